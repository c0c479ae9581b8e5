// Short algs that swap two pairs of pieces, which 3-cycles do only in more moves or, for parity, not at all.

import { getOrCompute, groupBy } from "../../util/index.js";
import type { MoveWord } from "../alphabet.js";
import { composeMotions, IDENTITY_MOTION, type Motion } from "../orbit.js";
import { CORNERS, EDGES, FACE_TURNS, wordOfText } from "../position.js";
import { faceSymmetries } from "./cycleAlgs.js";

/** Algs with one effect. */
interface SwapAlgs {
  /** On the corners, and on the edges. */
  readonly motions: readonly Motion[];
  readonly words: readonly MoveWord[];
}

/** The shortest J and T perms, which swap two corners and two edges. */
const PARITY_SEEDS = [
  "R2 D' R' D R' B2 L U' L' B2",
  "U F2 U' F2 D R2 B2 U B2 D' R2",
  "U F2 D' L2 U L2 F2 D R2 U' R2",
  "U F2 D' L2 D F2 R2 D B2 D' R2",
  "D R2 U' R2 U R2 B2 U B2 D' R2",
];
const EDGE_SWAP_SEEDS = ["R2 U2 R2 U2 R2 U2", "R2 L2 D2 R2 L2 U2"];

const algsBySeeds = new Map<readonly string[], SwapAlgs[]>();

/** The seeds from every side, mirrored, inverted, and started from each of their moves. */
export function listSwapAlgs(forParity: boolean): readonly SwapAlgs[] {
  return getOrCompute(algsBySeeds, forParity ? PARITY_SEEDS : EDGE_SWAP_SEEDS, (seeds) => {
    const symmetries = faceSymmetries();
    const words = seeds
      .map(wordOfText)
      .flatMap((word) => [word, FACE_TURNS.inverse(word)])
      .flatMap((word) => word.map((_, start) => FACE_TURNS.joined(word.slice(start), word.slice(0, start))))
      .flatMap((word) => symmetries.map((symmetry) => word.map((letter) => symmetry[letter]!)));
    const turnMotions = [CORNERS, EDGES].map((orbit) =>
      FACE_TURNS.turns.map((turn) => orbit.motionOfTurn(turn)),
    );
    const algs = Array.from(
      new Map(words.map((word) => [FACE_TURNS.keyOf(word), word])).values(),
      (word) => ({
        word,
        motions: turnMotions.map((motions) =>
          word.map((letter) => motions[letter]!).reduce(composeMotions, IDENTITY_MOTION),
        ),
      }),
    );
    return Array.from(groupBy(algs, ({ motions }) => motions.join()).values(), (alike) => ({
      motions: alike[0]!.motions,
      words: alike.map(({ word }) => word),
    }));
  });
}
