import { CAPTURE_VERSION, CONNECTED, type Traffic } from "../core/smartcube/index.js";
import type { LinkStatus } from "../protocol/cubeLink.js";

/** About a quarter of an hour of a cube with a gyro. */
const MAX_ENTRIES = 20_000;
const MAX_OPENING_ENTRIES = 200;

/** The Bluetooth traffic of the last cube, for bug reports. */
export class TrafficLog {
  private entries: Traffic[] = [];
  private device: { name: string; mac?: string } = { name: "" };
  private isOver = true;

  get isEmpty(): boolean {
    return this.entries.length === 0;
  }

  onLink({ phase, name, mac }: LinkStatus): void {
    if (phase !== "off" && this.isOver) this.entries = [];
    if (phase !== "off") this.device = { name, mac: mac ?? undefined };
    this.isOver = phase === "off";
  }

  /** A full log drops its older half, except for the handshake. Decoding resumes at the next state packet. */
  add({ t, op, service, characteristic, data }: Traffic): void {
    if (this.entries.push({ t, op, service, characteristic, data }) <= MAX_ENTRIES) return;
    const opening =
      this.entries.slice(0, MAX_OPENING_ENTRIES).findIndex((entry) => entry.data === CONNECTED) + 1;
    this.entries.splice(opening, MAX_ENTRIES / 2);
  }

  text(): string {
    const start = this.entries[0]?.t ?? 0;
    const header = {
      format: "smartcube-fixture",
      version: CAPTURE_VERSION,
      capturedAt: new Date(start),
      device: this.device,
    };
    const traffic = this.entries.map((entry) => ({ ...entry, t: entry.t - start }));
    return `${JSON.stringify({ ...header, traffic }, null, 1)}\n`;
  }
}
