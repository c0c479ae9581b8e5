import { bytesFromHex, fieldsAt, dataViewOf } from "./bytes.js";
import { ganCipher, ganGyro, ganState, SOLVED_PIECES } from "./gan.js";
import {
  batteryReports,
  quarterTurn,
  uuid,
  type GattAddress,
  type GattCommand,
  type Decoder,
  type Device,
  type Protocol,
  type DecoderReport,
} from "./protocol.js";
import { BLOCK_BYTES } from "./saltedCipher.js";
import { TurnQueue } from "./turnQueue.js";

/** Both generations send records of a type, a length and a payload. These are the ways in which they differ. */
interface Dialect {
  readonly write: GattAddress;
  readonly commandBytes: number;
  readonly commands: Readonly<Record<"state" | "battery" | "markSolved" | "history", string>>;
  /** The bytes before the record. */
  readonly prefix: readonly number[];
  readonly types: Readonly<Record<"state" | "history" | "battery", number> & { gyro?: number }>;
  /** The index of the battery level in the payload; negative counts from the end. */
  readonly percentAt: number;
}

const GEN3_SERVICE = "8653000a-43e6-47b7-9cb0-5fc21d4ae340";
const GEN3: Dialect = {
  write: { service: GEN3_SERVICE, characteristic: "8653000c-43e6-47b7-9cb0-5fc21d4ae340" },
  commandBytes: 16,
  commands: { state: "68 01", battery: "68 07", markSolved: "68 05", history: "68 03" },
  prefix: [0x55],
  types: { state: 0x02, history: 0x06, battery: 0x10 },
  percentAt: 0,
};

const GEN4_SERVICE = "00000010-0000-fff7-fff6-fff5fff4fff0";
const GEN4: Dialect = {
  write: { service: GEN4_SERVICE, characteristic: uuid("fff5") },
  commandBytes: 20,
  commands: { state: "DD 04 00 ED", battery: "DD 04 00 EF", markSolved: "D2 0D", history: "D1 04" },
  prefix: [],
  types: { state: 0xed, history: 0xd1, battery: 0xef, gyro: 0xec },
  percentAt: -1,
};

const TURN = 0x01;
const TURN_BYTES = 9;
/** A turn sets the bit of its face, and the history gives that bit's number. */
const FACE_ORDER = "DUBFLR";
const ANTICLOCKWISE = 0x40;

export const GAN_GEN3: Protocol = {
  id: "gan-gen3",
  name: "GAN Gen3",
  namePrefixes: ["GAN"],
  notifies: [{ service: GEN3_SERVICE, characteristic: "8653000b-43e6-47b7-9cb0-5fc21d4ae340" }],
  needsMac: true,
  decoderFor: (device) => decoderFor(device, GEN3),
};

export const GAN_GEN4: Protocol = {
  id: "gan-gen4",
  name: "GAN Gen4",
  namePrefixes: ["GAN"],
  notifies: [{ service: GEN4_SERVICE, characteristic: uuid("fff6") }],
  needsMac: true,
  decoderFor: (device) => decoderFor(device, GEN4),
};

function decoderFor(device: Device, dialect: Dialect): Decoder {
  const { write, commandBytes, commands, prefix, types, percentAt } = dialect;
  const cipher = ganCipher(device);
  const command = (hex: string, ...rest: number[]): GattCommand => {
    const bytes = bytesFromHex(hex, commandBytes);
    bytes.set(rest, bytesFromHex(hex).length);
    return { address: write, bytes: cipher.encrypt(bytes) };
  };
  const [askState, askBattery] = [command(commands.state), command(commands.battery)];
  const queue = new TurnQueue((newest, count) => command(commands.history, newest, 0, count));

  /** Decodes a turn record. On Gen4, two simultaneous turns may share a packet. */
  function turnsIn(record: Uint8Array, now: number): DecoderReport[] {
    if (record.length < TURN_BYTES || record[0] !== TURN) return [];
    const face = Math.log2(record[8]! & (ANTICLOCKWISE - 1));
    const turn =
      Number.isInteger(face) && quarterTurn(FACE_ORDER, 2 * face + Math.sign(record[8]! & ANTICLOCKWISE));
    if (!turn) return [];
    const reports = queue.onTurn(record[6]!, turn, dataViewOf(record).getUint32(2, true), now);
    return dialect === GEN4 ? [...reports, ...turnsIn(record.subarray(TURN_BYTES), now)] : reports;
  }

  return {
    greeting: [askState, askBattery],
    askState,
    askBattery,
    markSolved: command(`${commands.markSolved} ${SOLVED_PIECES}`),
    receive({ bytes: wire }, now): DecoderReport[] {
      if (wire.length < BLOCK_BYTES) return [];
      const bytes = cipher.decrypt(wire);
      if (prefix.some((byte, index) => bytes[index] !== byte)) return [];
      const record = bytes.subarray(prefix.length);
      const payload = record.subarray(2, 2 + record[1]!);
      if (payload.length === 0) return [];
      switch (record[0]) {
        case types.state:
          return queue.onState(payload[0]!, ganState(record, [32, 53, 69, 113]), now);
        case types.history: {
          const codes = fieldsAt(payload, 8, 4, 2 * (payload.length - 1));
          const turns = codes.map((code) => quarterTurn(FACE_ORDER, code));
          return queue.onHistory(payload[0]!, turns, now);
        }
        case types.battery:
          return batteryReports(payload.at(percentAt));
        case types.gyro:
          return ganGyro(payload, 0);
        default:
          return turnsIn(record, now);
      }
    },
  };
}
