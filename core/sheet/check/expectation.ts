import type { CaseKey, CaseKind } from "../../cases/index.js";
import type { ProblemCode } from "../../notation/index.js";
import { homeFaceAt, pieceName, upright, type CubeState, type Sticker } from "../../puzzle/index.js";
import { counted, listInWords } from "../../util/index.js";
import { findSticker } from "../analysis/stickers.js";
import { disturbanceOf, isOfBlindfoldKind, strayPieces, type Disturbance } from "../analysis/threeCycle.js";
import type { BlindfoldKind } from "../settings.js";

export interface Diagnosis {
  readonly code: ProblemCode;
  readonly message: string;
}

/** What an expectation asks for, as far as it can be drawn. A case has no key if any of its kind will do. */
export type Aim =
  | { readonly type: "case"; readonly kind: CaseKind; readonly key?: CaseKey | undefined }
  | { readonly type: "cycle"; readonly cycle?: readonly Sticker[] };

/** What one alg of a sheet is meant to do. */
export interface Expectation {
  /** Why the alg fails, if it does. `after` is a solved cube after the alg. */
  readonly diagnose: (after: CubeState) => Diagnosis | undefined;
  /** A faster `!diagnose(after)`, which builds no message. */
  readonly accepts?: (after: CubeState) => boolean;
  /** Whether one specific case or cycle is expected, and not just any of its kind. */
  readonly isExact: boolean;
  readonly aim?: Aim;
  /**
   * Whether the alg, not its name, must be the mistake. A correct alg for another case leaves doubt. `after` is
   * undefined if the alg cannot be read.
   */
  readonly isBeyondDoubt?: (after: CubeState | undefined) => boolean;
}

/** For a blindfold alg whose cell or label names no cycle: it only has to be of its kind. */
export function blindfoldExpectation(kind: BlindfoldKind): Expectation {
  return {
    isExact: false,
    aim: { type: "cycle" },
    diagnose: (after) => diagnoseBlindfold(kind, disturbanceOf(after)),
  };
}

function diagnoseBlindfold(kind: BlindfoldKind, disturbance: Disturbance): Diagnosis | undefined {
  if (isOfBlindfoldKind(kind, disturbance)) return undefined;
  const names = (pieces: readonly Sticker[]): string =>
    listInWords(pieces.map((piece) => pieceName(disturbance.state.cube, piece)));
  if (kind === "flips" || kind === "twists") {
    const aim = kind === "flips" ? "flip edges" : "twist corners";
    const message = `This should only ${aim} in place, but disturbs ${names(strayPieces(kind, disturbance))}.`;
    return { code: "breaks-solved", message };
  }
  const { pieces } = disturbance;
  const aim = kind === "comms" ? "cycle three pieces" : "swap two corners and two edges";
  const list = pieces.length > 0 ? `: ${names(pieces)}` : "";
  const message = `This should ${aim}, but disturbs ${counted(pieces.length, "piece")}${list}.`;
  return { code: "wrong-cycle", message };
}

/** For `@keep`: the named pieces must look unchanged after the alg. */
export function keepExpectation(pieces: readonly string[]): Expectation {
  const diagnose = (after: CubeState): Diagnosis | undefined => {
    const state = upright(after);
    const broken = pieces.filter((name) => {
      const sticker = findSticker(state.cube, name);
      const sides = sticker ? state.cube.stickersOfPiece(sticker) : [];
      return sides.some(({ index, face }) => homeFaceAt(state, index) !== face);
    });
    return broken.length > 0
      ? { code: "breaks-solved", message: `This disturbs ${listInWords(broken)}, which @keep names.` }
      : undefined;
  };
  return { isExact: false, diagnose };
}
