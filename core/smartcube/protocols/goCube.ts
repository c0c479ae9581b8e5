import { FACES, type CubeState, type Face } from "../../puzzle/index.js";
import {
  batteryReports,
  gyroReports,
  legalState,
  quarterTurn,
  type GattCommand,
  type Protocol,
  type DecoderReport,
} from "./protocol.js";

const SERVICE = "6e400001-b5a3-f393-e0a9-e50e24dcca9e";
const NOTIFY = { service: SERVICE, characteristic: "6e400003-b5a3-f393-e0a9-e50e24dcca9e" };
const WRITE = { service: SERVICE, characteristic: "6e400002-b5a3-f393-e0a9-e50e24dcca9e" };

const command = (byte: number): GattCommand => ({ address: WRITE, bytes: Uint8Array.of(byte) });
const [ASK_BATTERY, ASK_STATE, MARK_SOLVED, GYRO_ON] = [0x32, 0x33, 0x35, 0x38];

const FACE_ORDER = "BFUDRL";
const FRAME_START = 0x2a;
const [TURNS, STATE, GYRO, BATTERY] = [1, 2, 3, 5];
const GYRO_UNIT = 2 ** 14;
/** A frame includes the face's final angle, so one that equals the previous frame within this time is a duplicate. */
const DUPLICATE_WINDOW_MS = 50;

/** A face is sent as its centre, then these stickers clockwise. `RING_STARTS` gives the first, by default 0. */
const RING = [0, 1, 2, 5, 8, 7, 6, 3];
const RING_STARTS: Partial<Record<Face, number>> = { U: 6, D: 2 };

export const GOCUBE: Protocol = {
  id: "gocube",
  name: "GoCube",
  namePrefixes: ["GoCube", "Rubiks"],
  notifies: [NOTIFY],
  needsMac: false,

  decoderFor({ name }) {
    const hasGyro = /^GoCube(?!X)/.test(name);
    let lastTurns = { payload: "", at: -Infinity };

    function turnsIn(payload: Uint8Array, now: number): DecoderReport[] {
      const isDuplicate = payload.join() === lastTurns.payload && now - lastTurns.at < DUPLICATE_WINDOW_MS;
      lastTurns = { payload: payload.join(), at: now };
      if (isDuplicate) return [];
      const turns = Array.from({ length: payload.length >> 1 }, (_, pair) =>
        quarterTurn(FACE_ORDER, payload[2 * pair]!),
      );
      if (turns.length === 0 || turns.includes(undefined))
        return [{ type: "reply", command: command(ASK_STATE) }];
      return turns.map((turn) => ({ type: "turn", turn: turn! }));
    }

    return {
      greeting: [ASK_STATE, ASK_BATTERY, ...(hasGyro ? [GYRO_ON] : [])].map(command),
      askState: command(ASK_STATE),
      askBattery: command(ASK_BATTERY),
      markSolved: command(MARK_SOLVED),
      receive({ bytes }, now) {
        const sum = bytes.subarray(0, -3).reduce((total, byte) => total + byte, 0);
        if (bytes[0] !== FRAME_START || (sum & 0xff) !== bytes.at(-3)) return [];
        const payload = bytes.subarray(3, -3);
        switch (bytes[2]) {
          case TURNS:
            return turnsIn(payload, now);
          case STATE: {
            const state = stateIn(payload);
            return state ? [{ type: "state", state }] : [];
          }
          case GYRO: {
            const [x, y, z, w] = String.fromCharCode(...payload)
              .split("#")
              .map((part) => Number(part) / GYRO_UNIT);
            return gyroReports(x!, -z!, -y!, w!);
          }
          case BATTERY:
            return batteryReports(payload[0]);
          default:
            return [];
        }
      },
    };
  },
};

function stateIn(payload: Uint8Array): CubeState | undefined {
  return legalState(
    FACES.flatMap((face) => {
      const [centre, ...ring] = payload.subarray(9 * FACE_ORDER.indexOf(face));
      const colours = new Array<number | undefined>(9).fill(centre);
      const start = RING_STARTS[face] ?? 0;
      for (const step of RING.keys()) colours[RING[(start + step) % RING.length]!] = ring[step];
      return colours.map((colour) => FACE_ORDER[colour!]);
    }),
  );
}
