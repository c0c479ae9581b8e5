import { FACES, type CubeState } from "../../puzzle/index.js";
import { bytesFromHex, fieldsAt, dataViewOf } from "./bytes.js";
import {
  batteryReports,
  gyroReports,
  legalState,
  quarterTurn,
  type GattCommand,
  type Protocol,
} from "./protocol.js";
import { saltedCipher } from "./saltedCipher.js";
import { TurnCounter } from "./turnCounter.js";

const SERVICE = "0783b03e-7735-b5a0-1760-a305d2795cb0";
const NOTIFY = { service: SERVICE, characteristic: "0783b03e-7735-b5a0-1760-a305d2795cb1" };
const WRITE = { service: SERVICE, characteristic: "0783b03e-7735-b5a0-1760-a305d2795cb2" };
const CIPHER = { key: "15773A5C670E2D1F17672A139B675257", iv: "11232625862A2C3B55067F317E672157" };

const PACKET_BYTES = 20;
const FACE_ORDER = "FBUDLR";
const TURNS_REPEATED = 5;
const GAP_OVERFLOW = 0xffff;
const [STATE, BATTERY, TURNS, GYRO] = [0xa3, 0xa4, 0xa5, 0xab];

export const MOYU: Protocol = {
  id: "moyu32",
  name: "MoYu32",
  namePrefixes: ["WCU_MY3"],
  notifies: [NOTIFY],
  needsMac: true,

  decoderFor({ mac }) {
    const cipher = saltedCipher(CIPHER, mac);
    const command = (hex: string): GattCommand => ({
      address: WRITE,
      bytes: cipher.encrypt(bytesFromHex(hex, PACKET_BYTES)),
    });
    const askState = command("A3");
    const counter = new TurnCounter(askState);

    return {
      // Cheap models are said to wake only when asked twice. AC switches the gyro on.
      greeting: ["A1", "A3", "A4", "A1", "A3", "A4", "AC 00 01", "A3"].map(command),
      askState,
      askBattery: command("A4"),
      markSolved: command("A2 000000 249249 492492 6DB6DB 924924 B6DB6D"),
      receive({ bytes: wire }, now) {
        if (wire.length !== PACKET_BYTES) return [];
        const bytes = cipher.decrypt(wire);
        switch (bytes[0]) {
          case STATE:
            return counter.onState(bytes[19]!, stateIn(bytes));
          case BATTERY:
            return batteryReports(bytes[1]);
          case TURNS: {
            const turns = fieldsAt(bytes, 96, 5, TURNS_REPEATED).map((code) => quarterTurn(FACE_ORDER, code));
            const gaps = fieldsAt(bytes, 8, 16, TURNS_REPEATED).map((gap) =>
              gap < GAP_OVERFLOW ? gap : undefined,
            );
            return counter.onTurns({ counter: bytes[11]!, turns, gaps }, now);
          }
          case GYRO: {
            const at = (index: number): number => dataViewOf(bytes).getInt32(1 + 4 * index, true) / 2 ** 30;
            return gyroReports(at(1), at(2), at(3), at(0));
          }
          default:
            return [];
        }
      },
    };
  },
};

/** Each face is eight stickers, without its centre. */
function stateIn(bytes: Uint8Array): CubeState | undefined {
  return legalState(
    FACES.flatMap((face) =>
      fieldsAt(bytes, 8 + 24 * FACE_ORDER.indexOf(face), 3, 8)
        .map((colour) => FACE_ORDER[colour])
        .toSpliced(4, 0, face),
    ),
  );
}
