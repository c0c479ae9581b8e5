import { stickerString } from "../../../core/puzzle/index.js";
import {
  CONNECTED,
  Driver,
  isPocketCube,
  macBytes,
  macsSuggestedBy,
  MARKED_SOLVED,
  createMarker,
  trafficOf,
  type CubeEvent,
  type DriverOutput,
  type Packet,
  type Traffic,
} from "../../../core/smartcube/index.js";
import { AlgsmithError } from "../../../core/util/index.js";
import {
  NO_LINK,
  type FromLink,
  type KnownMac,
  type LinkStatus,
  type SentEvent,
} from "../../../protocol/cubeLink.js";
import { now } from "../../ui/clock.js";
import { advertisedMac, canWatch, Gatt, type GattListener } from "./gatt.js";

export interface LinkOptions {
  readonly knownMacs: readonly KnownMac[];
  readonly post: (message: FromLink) => void;
  /** Resolves after some milliseconds, even in a hidden page. */
  readonly sleep: (ms: number) => Promise<void>;
  readonly waits?: typeof WAITS;
}

type Phase = LinkStatus["phase"];

/** In milliseconds. */
const WAITS = { connection: 15_000, answer: 2500, advertisement: 10_000, retry: 1000, tick: 50 };
const MAX_CONNECTION_ATTEMPTS = 3;
const MAX_RECONNECTIONS = 5;
const CONNECTION_ADVICE =
  "Turn a face to wake the cube, close any app that is connected to it, and try again.";

/** Manages the connection to one cube: finds its MAC address, polls it, and reconnects until it is ended. */
export class CubeLink {
  private readonly name: string;
  private readonly waits: typeof WAITS;
  private readonly driver = new Driver();
  private readonly ending = new AbortController();
  private readonly ended = new Promise<void>((resolve) =>
    this.ending.signal.addEventListener("abort", () => resolve()),
  );
  private link: LinkStatus = NO_LINK;
  private gatt: Gatt | undefined;
  private onReady: (() => void) | undefined;

  constructor(
    private readonly device: BluetoothDevice,
    private readonly options: LinkOptions,
  ) {
    this.name = (device.name ?? "").trim();
    this.waits = options.waits ?? WAITS;
    const { signal } = this.ending;
    void this.poll();
    device.addEventListener("gattserverdisconnected", () => void this.onLost(), { signal });
  }

  /** Tries saved MAC addresses, then those that the name suggests, then the advertised one, and finally asks the user. */
  connect(): Promise<void> {
    return this.endOnError(async () => {
      if (isPocketCube(this.name))
        throw new Error("It is a 2x2x2, and only 3x3x3 smart cubes are supported.");
      this.setPhase("connecting");
      const { protocol } = await this.attach(MAX_CONNECTION_ATTEMPTS);
      if (!protocol.needsMac) {
        if (!(await this.handshake(null))) this.end("The cube does not answer.");
        return;
      }
      const saved = this.options.knownMacs.filter(({ name }) => name === this.name).map(({ mac }) => mac);
      for (const mac of new Set([...saved, ...macsSuggestedBy(this.name)]))
        if (await this.handshake(mac)) return;
      if (canWatch(this.device)) {
        this.detach();
        const mac = await advertisedMac(this.device, this.options.sleep(this.waits.advertisement));
        if (mac && (await this.handshake(mac))) return;
      }
      this.setPhase("needsMac");
    });
  }

  tryMac(mac: string): Promise<void> {
    return this.endOnError(async () => {
      if (!(await this.handshake(mac))) this.setPhase("needsMac", mac, `The cube did not answer to ${mac}.`);
    });
  }

  markSolved(): void {
    this.forward(createMarker(now(), MARKED_SOLVED), this.driver.markSolved());
  }

  end(problem: string | null = null): void {
    if (this.ending.signal.aborted) return;
    this.setPhase("off", null, problem);
    this.ending.abort();
    this.detach();
  }

  /** Asks the cube for its state and its battery whenever they are due. */
  private async poll(): Promise<void> {
    while (!this.ending.signal.aborted) {
      void this.gatt?.send(this.driver.commandsDue(now()));
      await this.options.sleep(this.waits.tick);
    }
  }

  private async handshake(mac: string | null, phase: Phase = "connecting"): Promise<boolean> {
    this.setPhase(phase, mac);
    const gatt = await this.attach(phase === "reconnecting" ? 1 : MAX_CONNECTION_ATTEMPTS);
    const decoder = gatt.protocol.decoderFor({ name: this.name, mac: macBytes(mac ?? undefined) });
    const isAnswered = await new Promise<boolean>((resolve) => {
      void this.options.sleep(this.waits.answer).then(() => resolve(false));
      this.onReady = () => resolve(true);
      void gatt.send(this.driver.start(decoder));
    });
    // The cube may have answered just after the timeout.
    return isAnswered || this.link.phase === "connected";
  }

  private onPacket(packet: Packet): void {
    const [time, wasReady] = [now(), this.driver.isReady];
    const outcome = this.driver.receive(packet, time);
    if (this.driver.isReady && !wasReady) {
      this.forward(createMarker(time, CONNECTED));
      this.setPhase("connected", this.link.mac);
      this.onReady?.();
    }
    this.forward(trafficOf(time, "notify", packet.address, packet.bytes), outcome);
  }

  private async onLost(): Promise<void> {
    const { phase, mac } = this.link;
    this.gatt?.close();
    this.gatt = undefined;
    if (phase !== "connected") return;
    this.forward(createMarker(now(), "disconnected"));
    for (let attempt = 0; attempt < MAX_RECONNECTIONS && !this.ending.signal.aborted; attempt++) {
      if (await this.handshake(mac, "reconnecting").catch(() => false)) return;
      await this.options.sleep(this.waits.retry);
      if (this.link.phase === "connected") return;
    }
    this.end(`${this.name} has gone. Turn a face to wake it, and connect again.`);
  }

  private async attach(attempts: number): Promise<Gatt> {
    this.ending.signal.throwIfAborted();
    const listener: GattListener = {
      onPacket: (packet) => this.onPacket(packet),
      onTraffic: (op, address, bytes) => this.forward(trafficOf(now(), op, address, bytes)),
    };
    try {
      this.gatt ??= await Gatt.open(this.device, listener, this.timeout());
    } catch (error) {
      // Only the browser's own errors are worth another attempt.
      if (error instanceof AlgsmithError) throw error;
      if (attempts === 1)
        throw new Error(`${(error as Error).message} ${CONNECTION_ADVICE}`, { cause: error });
      await this.options.sleep(this.waits.retry);
      return this.attach(attempts - 1);
    }
    if (this.ending.signal.aborted) this.detach();
    this.ending.signal.throwIfAborted();
    return this.gatt;
  }

  /** Also resolves when the link ends, because a later timeout would disconnect the next link to the same cube. */
  private timeout(): Promise<void> {
    return Promise.race([this.options.sleep(this.waits.connection), this.ended]);
  }

  private detach(): void {
    this.gatt?.close();
    this.gatt = undefined;
    this.device.gatt?.disconnect();
  }

  private async endOnError(task: () => Promise<void>): Promise<void> {
    await task().catch((error: unknown) =>
      this.end(`Could not connect to ${this.name}. ${(error as Error).message}`),
    );
  }

  private forward(traffic: Traffic, { events, commands }: DriverOutput = { events: [], commands: [] }): void {
    if (this.ending.signal.aborted) return;
    this.options.post({ type: "traffic", traffic, events: events.map(toSentEvent) });
    void this.gatt?.send(commands);
  }

  private setPhase(phase: Phase, mac: string | null = null, problem: string | null = null): void {
    if (this.ending.signal.aborted) return;
    this.link = { phase, name: this.name, mac, problem };
    this.options.post({ type: "link", link: this.link });
  }
}

function toSentEvent(event: CubeEvent): SentEvent {
  return event.type === "state"
    ? { type: "state", stickers: stickerString(event.state), cause: event.cause }
    : event;
}
