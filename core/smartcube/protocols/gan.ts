// The cipher, state layout and gyro format that all generations of GAN's protocol share.
import { identity } from "../../group/index.js";
import { stateOfCubies, whyUnsolvable, type CubeState } from "../../puzzle/index.js";
import { fieldsAt } from "./bytes.js";
import { gyroReports, type Device, type DecoderReport } from "./protocol.js";
import { saltedCipher, type Cipher } from "./saltedCipher.js";

const GAN_CIPHER = { key: "01024228319116072005185442111253", iv: "11033228210176272095781432120243" };
const MOYU_AI_CIPHER = { key: "05120245020129561278127681010803", iv: "01442806862122285105083182022106" };

/** The encoded solved state, which the "mark as solved" commands send. */
export const SOLVED_PIECES = "05 39 77 00 00 01 23 45 67 89 AB";

/** The bits at which a state's corners, twists, edges and flips start. */
export type StateLayout = readonly [number, number, number, number];

export function ganCipher({ name, mac }: Device): Cipher {
  return saltedCipher(name.startsWith("AiCube") ? MOYU_AI_CIPHER : GAN_CIPHER, mac);
}

/** Decodes a state. The packet omits the last corner and edge, which follow from the rest. */
export function ganState(
  bytes: Uint8Array,
  [corners, twists, edges, flips]: StateLayout,
): CubeState | undefined {
  const cp = withMissingPiece(fieldsAt(bytes, corners, 3, 7));
  const ep = withMissingPiece(fieldsAt(bytes, edges, 4, 11));
  const co = withLastOrientation(fieldsAt(bytes, twists, 2, 7), 3);
  const eo = withLastOrientation(fieldsAt(bytes, flips, 1, 11), 2);
  if (cp.length !== co.length || ep.length !== eo.length || co.includes(3)) return undefined;
  const state = stateOfCubies({ cp, co, ep, eo, so: identity(6) });
  return whyUnsolvable(state) ? undefined : state;
}

/** Decodes a quaternion of four 16-bit sign-and-magnitude numbers. */
export function ganGyro(bytes: Uint8Array, start: number): DecoderReport[] {
  const [w, x, y, z] = fieldsAt(bytes, start, 16, 4).map(
    (field) => ((field & 0x7fff) / 0x7fff) * (field >> 15 ? -1 : 1),
  );
  return gyroReports(x!, y!, z!, w!);
}

/** Appends the omitted piece. The result is too long if a piece is repeated or out of range. */
function withMissingPiece(pieces: readonly number[]): number[] {
  return [...pieces, ...identity(pieces.length + 1).filter((piece) => !pieces.includes(piece))];
}

/** Appends the twist or flip that makes the total a multiple of `sides`. */
function withLastOrientation(turns: readonly number[], sides: number): number[] {
  return [...turns, (sides - (turns.reduce((sum, each) => sum + each) % sides)) % sides];
}
