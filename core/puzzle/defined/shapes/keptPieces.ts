// The cases of a cut solid in which some pieces are solved already, such as a first layer.

import { compose, identity, order, power, type Permutation } from "../../../group/index.js";
import { fail, groupBy, listInWords, ok, type Result } from "../../../util/index.js";
import type { PuzzleCase, PuzzleCaseSet, PuzzleKind } from "../../caseSet.js";
import { pieceOfSticker } from "../piecePuzzle.js";
import type { SolidSticker } from "./solid.js";
import type { SolidPuzzle } from "./solidPuzzle.js";

export interface KeptPieces {
  /** The stickers that are solved before and after an alg. */
  readonly isKept: (sticker: SolidSticker) => boolean;
  /** Other stickers that must show their own colour, as the top does in PLL. */
  readonly isOriented?: (sticker: SolidSticker) => boolean;
  /** What a sticker looks like in a case. Its face by default. */
  readonly lookOf?: (sticker: SolidSticker) => string;
  /** Whether the kept pieces may be on any side, and not only turned about the vertical axis. */
  readonly isHeldAnyWay?: boolean;
}

export function createKeptSet(puzzle: SolidPuzzle, kind: PuzzleKind, pieces: KeptPieces): PuzzleCaseSet {
  let examine: PuzzleCaseSet["examine"] | undefined;
  return { ...kind, examine: (position) => (examine ??= createExaminer(puzzle, pieces))(position) };
}

/** Returns a test of whether the kept pieces are solved on any side of the puzzle, in any colours. */
export function createStepTest(
  { shape, symmetries, homeFaces }: SolidPuzzle,
  { isKept }: KeptPieces,
): (state: Permutation) => boolean {
  const byFace = [...groupBy(shape.solid.stickers.filter(isKept), ({ face }) => face).values()];
  const sides = symmetries.map((view) => byFace.map((group) => group.map(({ index }) => view[index]!)));
  return (state) =>
    sides.some((groups) =>
      groups.every((places) =>
        places.every((place) => homeFaces[state[place]!] === homeFaces[state[places[0]!]!]),
      ),
    );
}

function createExaminer(puzzle: SolidPuzzle, pieces: KeptPieces): PuzzleCaseSet["examine"] {
  const {
    isKept,
    isOriented = () => false,
    lookOf = ({ face }: SolidSticker): string => face.name,
    isHeldAnyWay,
  } = pieces;
  const { shape, symmetries, homeFaces, adjustment } = puzzle;
  const { stickers } = shape.solid;
  const [kept, oriented] = [stickers.filter(isKept), stickers.filter(isOriented)];
  const looks = stickers.map(lookOf);
  const powersOf = (name: string): Permutation[] => {
    const step = puzzle.apply([{ name, amount: 1 }]);
    return identity(order(step)).map((times) => power(step, times));
  };
  const views = isHeldAnyWay ? symmetries : powersOf("y");
  const adjustments =
    puzzle.kindOf(adjustment) === "rotation" ? symmetries.slice(0, 1) : powersOf(adjustment);

  const countWrong = (state: Permutation): number =>
    kept.filter(({ index }) => state[index] !== index).length;
  const keyOf = (state: Permutation): string[] =>
    adjustments.flatMap((last) =>
      adjustments.map((first) =>
        compose(compose(last, state), first)
          .map((home) => looks[home])
          .join(),
      ),
    );

  return (position): Result<PuzzleCase> => {
    // An alg may end with the puzzle held another way, which only changes the colours of its case.
    const seen = views.flatMap((view) => {
      const viewed = compose(position, view);
      const recolourings = symmetries.filter((colours) =>
        [kept[0]!, kept.at(-1)!].some(({ index }) => colours[viewed[index]!] === index),
      );
      return recolourings.map((colours) => compose(colours, viewed));
    });
    const valid = seen.filter((state) => countWrong(state) === 0);
    const [state] = valid;
    if (!state) {
      const nearest = seen.reduce((a, b) => (countWrong(b) < countWrong(a) ? b : a), position);
      const wrong = kept.filter(({ index }) => nearest[index] !== index);
      const names = wrong.map(({ index, face }) => pieceOfSticker(shape, index)?.name ?? face.name);
      return fail(`disturbs ${listInWords([...new Set(names)])}`);
    }
    if (oriented.some(({ index }) => homeFaces[state[index]!] !== homeFaces[index]))
      return fail("twists or flips pieces of the last layer");
    return ok([valid.flatMap(keyOf).reduce((least, key) => (key < least ? key : least))]);
  };
}
