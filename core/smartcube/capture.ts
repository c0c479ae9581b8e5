// Logs of Bluetooth traffic: writing entries, reading a saved log, and replaying it through the driver.
import { bytesToHex } from "@noble/ciphers/utils";
import * as v from "valibot";
import { AlgsmithError, fieldsOf, readField } from "../util/index.js";
import { Driver } from "./driver.js";
import { macBytes, readMac } from "./mac.js";
import { bytesFromHex } from "./protocols/bytes.js";
import type { GattAddress } from "./protocols/protocol.js";
import { protocolOf } from "./protocols/protocols.js";
import type { CubeEvent } from "./stream.js";

export const CAPTURE_VERSION = 1;

export const OPERATIONS = ["discover-service", "discover-char", "write", "read", "notify", "marker"] as const;

export interface Traffic {
  /** Milliseconds. */
  readonly t: number;
  readonly op: (typeof OPERATIONS)[number];
  readonly service: string;
  readonly characteristic?: string | undefined;
  /** The bytes as sent, in hexadecimal, or a marker's name. */
  readonly data?: string | undefined;
}

/** Saved Bluetooth traffic. */
interface Capture {
  readonly device: { readonly name: string; readonly mac?: string | undefined };
  readonly traffic: readonly Traffic[];
}

/** The marker that ends the search for the MAC address. */
export const CONNECTED = "connected";
export const MARKED_SOLVED = "marked-solved";

export function trafficOf(t: number, op: Traffic["op"], address: GattAddress, bytes?: Uint8Array): Traffic {
  return { t: Math.round(t), op, ...address, data: bytes && bytesToHex(bytes).toUpperCase() };
}

export function createMarker(t: number, name: string): Traffic {
  return { t: Math.round(t), op: "marker", service: "marker", data: name };
}

/** Decodes a log into the cube's events. Turns made before the `CONNECTED` marker are left out. */
export function replayTraffic({ device, traffic }: Capture): CubeEvent[] {
  const name = device.name.trim();
  const protocol = protocolOf(name, [...new Set(traffic.map(({ service }) => service.toLowerCase()))]);
  if (!protocol) throw new AlgsmithError("it holds no traffic of a cube that Algsmith knows");
  const mac = readMac(device.mac ?? "");
  if (protocol.needsMac && !mac)
    throw new AlgsmithError(`${protocol.name} traffic cannot be read without a MAC address in device.mac`);

  const driver = new Driver();
  const restart = (): unknown => driver.start(protocol.decoderFor({ name, mac: macBytes(mac) }));
  const connectedAt = traffic.findIndex(({ op, data }) => op === "marker" && data === CONNECTED);
  const events: CubeEvent[] = [];
  restart();
  for (const [index, { t, op, characteristic, data = "" }] of traffic.entries()) {
    const address = protocol.notifies.find((each) => each.characteristic === characteristic?.toLowerCase());
    if (op === "discover-char" && address === protocol.notifies[0]) restart();
    if (op === "marker" && data === MARKED_SOLVED) events.push(...driver.markSolved().events);
    if (!address || (op !== "notify" && op !== "read")) continue;
    if (!/^(?:[\da-f]{2}){0,512}$/i.test(data))
      throw new AlgsmithError(`traffic[${index}].data is not a packet in hexadecimal`);
    const received = driver.receive({ address, bytes: bytesFromHex(data) }, t).events;
    events.push(...received.filter(({ type }) => type !== "turn" || index > connectedAt));
  }
  if (events.length > 0) return events;
  throw new AlgsmithError(
    `the cube never sent a legal state${protocol.needsMac ? ", so its MAC address may be wrong" : ""}`,
  );
}

const EntrySchema = v.object({
  t: v.pipe(v.number(), v.transform(Math.trunc), v.safeInteger()),
  /** Operations that this version does not know are skipped when the log is replayed. */
  op: v.string(),
  service: v.string(),
  characteristic: v.optional(v.string()),
  data: v.optional(v.string()),
});

/** Validates parsed JSON. Throws an error that says where the log is malformed. */
export function readCapture(json: unknown): Capture {
  const { version, device, traffic } = fieldsOf(json);
  if (!Array.isArray(traffic))
    throw new AlgsmithError("it is not a Bluetooth log, which has a list named traffic");
  if (typeof version === "number" && version > CAPTURE_VERSION)
    throw new AlgsmithError("it is from a newer version of Algsmith", "newer-format");
  const name = readField(device, "name", v.string());
  if (name === undefined) throw new AlgsmithError("device.name is missing");
  const invalidIndex = traffic.findIndex((entry) => !v.is(EntrySchema, entry));
  if (invalidIndex >= 0)
    throw new AlgsmithError(
      `traffic[${invalidIndex}] needs a time t in milliseconds, and text for op, service and any characteristic and data`,
    );
  return { device: { name, mac: readField(device, "mac", v.string()) }, traffic: traffic as Traffic[] };
}
