// The interface that each maker's Bluetooth protocol implements, and helpers for their decoders.
import { readStickerString, STANDARD_CUBE, type CubeState, type Turn } from "../../puzzle/index.js";
import { fromGyro, type Quaternion } from "../quaternion.js";

/** A GATT characteristic, by full UUIDs in lower case. */
export interface GattAddress {
  readonly service: string;
  readonly characteristic: string;
}

export interface Packet {
  readonly address: GattAddress;
  readonly bytes: Uint8Array;
}

/** A write, or without `bytes` a read, whose answer counts as a notification. */
export interface GattCommand {
  readonly address: GattAddress;
  readonly bytes?: Uint8Array;
}

export type DecoderReport =
  /** `cubeMs` is on the cube's clock. `msAgo` is the age of a turn that arrived late, along with a newer turn. */
  | { readonly type: "turn"; readonly turn: Turn; readonly cubeMs?: number; readonly msAgo?: number }
  /** The state after every turn reported so far, and after any lost since. */
  | { readonly type: "state"; readonly state: CubeState }
  | { readonly type: "battery"; readonly percent: number }
  | { readonly type: "gyro"; readonly attitude: Quaternion }
  | { readonly type: "reply"; readonly command: GattCommand };

/** Decodes one connection's packets. It has no clock or timer of its own, and never throws. */
export interface Decoder {
  /** The commands to send once notifications are on. */
  readonly greeting: readonly GattCommand[];
  readonly askState: GattCommand;
  readonly askBattery: GattCommand;
  readonly markSolved: GattCommand;
  receive(packet: Packet, now: number): DecoderReport[];
}

export interface Device {
  readonly name: string;
  /** Six bytes, in the order in which they are written. Zeros for a protocol that needs none. */
  readonly mac: Uint8Array;
}

export interface Protocol {
  readonly id: string;
  readonly name: string;
  readonly namePrefixes: readonly string[];
  /** The characteristics to subscribe to. The first identifies the protocol, and a cube may lack the others. */
  readonly notifies: readonly [GattAddress, ...GattAddress[]];
  readonly needsMac: boolean;
  decoderFor(device: Device): Decoder;
}

/** The full form of a four-digit UUID. */
export function uuid(short: string): string {
  return `0000${short}-0000-1000-8000-00805f9b34fb`;
}

/** Decodes `2 * face + direction`, where direction 1 is anticlockwise. Undefined if there is no such face. */
export function quarterTurn(faces: string, code: number): Turn | undefined {
  const name = faces[code >> 1];
  return name === undefined ? undefined : STANDARD_CUBE.turnOf({ name, amount: code & 1 ? -1 : 1 });
}

/** Undefined unless the stickers form a solvable 3x3x3. */
export function legalState(stickers: readonly (string | undefined)[]): CubeState | undefined {
  const state = readStickerString(stickers.join(""));
  return state.ok && state.value.cube === STANDARD_CUBE.cube ? state.value : undefined;
}

export function batteryReports(percent: number | undefined): DecoderReport[] {
  return percent !== undefined && percent <= 100 ? [{ type: "battery", percent }] : [];
}

/** Takes the axes as `fromGyro` does. */
export function gyroReports(x: number, y: number, z: number, w: number): DecoderReport[] {
  const attitude = fromGyro(x, y, z, w);
  return attitude ? [{ type: "gyro", attitude }] : [];
}

/** The steps that a wrapping 8-bit counter has made since `earlier`. */
export function stepsSince(earlier: number, counter: number): number {
  return (counter - earlier) & 0xff;
}

/** Whether a packet's counter is slightly behind the latest, as when it is out of order or repeated. */
export function isStale(counter: number, latest: number): boolean {
  return stepsSince(latest, counter) > 0xff - 16;
}
