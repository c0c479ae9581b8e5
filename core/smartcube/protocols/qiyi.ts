import { ecb } from "@noble/ciphers/aes";
import {
  applyTurns,
  areSameState,
  solved,
  STANDARD_CUBE,
  type CubeState,
  type Turn,
} from "../../puzzle/index.js";
import { bytesFromHex, dataViewOf } from "./bytes.js";
import {
  batteryReports,
  gyroReports,
  legalState,
  quarterTurn,
  uuid,
  type GattAddress,
  type GattCommand,
  type Decoder,
  type Device,
  type Packet,
  type Protocol,
  type DecoderReport,
} from "./protocol.js";
import { BLOCK_BYTES } from "./saltedCipher.js";

const ADDRESS: GattAddress = { service: uuid("fff0"), characteristic: uuid("fff6") };
const KEY = bytesFromHex("57B1F9ABCD5AE8A79CB98CE7578C5108");

const FACE_ORDER = "LRDUFB";
const TICKS_PER_MS = 1.6;
const [FRAME_START, GYRO_START] = [0xfe, 0xcc];
const [GREETED, TURNED, OVERWRITTEN, ASKED] = [2, 3, 4, 5];
const [STICKERS_AT, TURN_AT, PERCENT_AT, HISTORY_AT, SOLVED_FLAG_AT] = [7, 34, 35, 36, 91];
const SLOT_BYTES = 5;
const SOLVED_STICKERS = "33333333 13 11111111 44444444 24 22222222 00000000 50 55555555";

export const QIYI: Protocol = {
  id: "qiyi",
  name: "QiYi",
  namePrefixes: ["QY-QYSC", "XMD-TornadoV4"],
  notifies: [ADDRESS],
  needsMac: true,
  decoderFor: (device) => new QiYiDecoder(device),
};

interface TickedTurn {
  readonly turn: Turn;
  readonly ticks: number;
}

class QiYiDecoder implements Decoder {
  readonly askState: GattCommand;
  readonly askBattery: GattCommand;
  readonly greeting: readonly GattCommand[];
  readonly markSolved = command(bytesFromHex(`04 17 88 8B 31 ${SOLVED_STICKERS} 00 00`));
  private last: { readonly state: CubeState; readonly ticks: number } | undefined;

  constructor({ mac }: Device) {
    // Repeating the greeting is the only state request that captured traffic confirms.
    const hello = command([...bytesFromHex("00 6B 01 00 00 22 06 00 02 08 00"), ...mac.toReversed()]);
    this.greeting = [(this.askState = this.askBattery = hello)];
  }

  receive({ bytes: wire }: Packet): DecoderReport[] {
    if (wire.length === 0 || wire.length % BLOCK_BYTES !== 0) return [];
    const bytes = ecb(KEY, { disablePadding: true }).decrypt(Uint8Array.from(wire));
    const frame = bytes.subarray(0, bytes[1]);
    if (frame.length < BLOCK_BYTES || checksumOf(frame) !== 0) return [];
    if (frame[0] === GYRO_START) return gyroIn(frame);

    const state = frame[0] === FRAME_START ? stateIn(frame) : undefined;
    if (!state) return [];
    const [type, ticks] = [frame[2], dataViewOf(frame).getUint32(3)];
    const acknowledgement: DecoderReport = { type: "reply", command: command(frame.subarray(2, 7)) };
    const battery = batteryReports(frame[PERCENT_AT]);
    if (type === GREETED) return [acknowledgement, ...this.onState(state, ticks), ...battery];
    if (type === OVERWRITTEN || type === ASKED) return this.onState(state, ticks);
    if (type !== TURNED || frame.length <= SOLVED_FLAG_AT) return [];
    // Trust the solved flag over the stickers, which can lag one turn behind it.
    if (!frame[SOLVED_FLAG_AT]) return [...this.onTurns(turnsIn(frame), state), ...battery];
    return [acknowledgement, ...this.onTurns(turnsIn(frame), solved(STANDARD_CUBE.cube)), ...battery];
  }

  private onState(state: CubeState, ticks: number): DecoderReport[] {
    if (this.last && ticks < this.last.ticks) return [];
    this.last = { state, ticks };
    return [{ type: "state", state }];
  }

  private onTurns(recent: readonly TickedTurn[], state: CubeState): DecoderReport[] {
    const { last } = this;
    const later = recent.filter(({ ticks }) => last && ticks > last.ticks);
    if (!last || later.length === 0) return [];
    const after = (turns: readonly TickedTurn[]): CubeState =>
      applyTurns(
        last.state,
        turns.map(({ turn }) => turn),
      );

    // An earlier state may already include the first turn, and the stickers may not yet include the last.
    const newTurns = [later, later.slice(1)].find((turns) => areSameState(after(turns), state)) ?? later;
    const turnsMatchState = [newTurns, newTurns.slice(0, -1)].some((turns) =>
      areSameState(after(turns), state),
    );
    const { ticks: newest } = later.at(-1)!;
    this.last = { state: turnsMatchState ? after(newTurns) : state, ticks: newest };
    const reports = newTurns.map(({ turn, ticks }): DecoderReport => {
      return { type: "turn", turn, cubeMs: ticks / TICKS_PER_MS, msAgo: (newest - ticks) / TICKS_PER_MS };
    });
    return [...reports, { type: "state", state: this.last.state }];
  }
}

function command(body: Iterable<number>): GattCommand {
  const start = [FRAME_START, [...body].length + 4, ...body];
  const checksum = checksumOf(start);
  const frame = new Uint8Array(Math.ceil(start[1]! / BLOCK_BYTES) * BLOCK_BYTES);
  frame.set([...start, checksum & 0xff, checksum >> 8]);
  return { address: ADDRESS, bytes: ecb(KEY, { disablePadding: true }).encrypt(frame) };
}

/** CRC-16/MODBUS. It is 0 for bytes that end with their own checksum. */
function checksumOf(bytes: Iterable<number>): number {
  let checksum = 0xffff;
  for (const byte of bytes) {
    checksum ^= byte;
    for (let bit = 0; bit < 8; bit++) checksum = (checksum >> 1) ^ (checksum & 1 ? 0xa001 : 0);
  }
  return checksum;
}

function stateIn(frame: Uint8Array): CubeState | undefined {
  const pairs = Array.from(frame.subarray(STICKERS_AT, TURN_AT));
  return legalState(pairs.flatMap((pair) => [FACE_ORDER[pair & 0xf], FACE_ORDER[pair >> 4]]));
}

/** The frame's own turn and those of its history, in order. */
function turnsIn(frame: Uint8Array): TickedTurn[] {
  const places = [{ ticksAt: 3, codeAt: TURN_AT }];
  for (let at = HISTORY_AT; at < SOLVED_FLAG_AT; at += SLOT_BYTES)
    places.push({ ticksAt: at, codeAt: at + 4 });
  const byIdentity = new Map<string, TickedTurn>();
  for (const { ticksAt, codeAt } of places) {
    const [ticks, code] = [dataViewOf(frame).getUint32(ticksAt), frame[codeAt]!];
    // Codes count from 1, anticlockwise first.
    const turn = quarterTurn(FACE_ORDER, (code - 1) ^ 1);
    if (turn) byIdentity.set(`${ticks} ${code}`, { turn, ticks });
  }
  return [...byIdentity.values()].sort((a, b) => a.ticks - b.ticks);
}

function gyroIn(frame: Uint8Array): DecoderReport[] {
  const at = (index: number): number => dataViewOf(frame).getInt16(6 + 2 * index) / 1000;
  return gyroReports(at(0), -at(2), at(1), at(3));
}
