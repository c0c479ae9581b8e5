import { countedMoves, countMoves, describeEffect, effortOf, orderOn } from "../../core/analysis/index.js";
import { caseTitlesOf, recognise } from "../../core/cases/index.js";
import { movesText } from "../../core/notation/index.js";
import { cubiesOf, isCube, movesOf, stickerString, type Alg, type Puzzle } from "../../core/puzzle/index.js";
import { simplifyMoves } from "../../core/transform/index.js";
import { requirePuzzle, requireAlg, requireTurnable } from "./input.js";
import type { PuzzleOptions } from "./options.js";
import type { Cubies } from "./states.js";

/** A field that needs a cube is null for the other puzzles. */
export interface Facts {
  /** With every bracket expanded. */
  readonly moves: string;
  /** A solved cube after the alg, as a sticker string and as pieces. */
  readonly facelets: string | null;
  readonly cubies: Cubies | null;
  readonly metrics: Readonly<Record<"htm" | "qtm" | "stm" | "qstm" | "etm" | "rtm", number>>;
  /** The counts once moves have cancelled and merged, as `expand,simplify` leaves them. */
  readonly metricsAfterCancelling: Facts["metrics"];
  /** How many repetitions return the puzzle to its starting state. */
  readonly order: number;
  /** What it does to the pieces, as a few lines of text. */
  readonly cycles: readonly string[];
  /** The case that it solves, such as `PLL Ua`, if that has a name. */
  readonly case: string | null;
  /** Its names in every set that has the case, the narrowest first: `ZBLL T 37`, `COLL T 5`, `OLL 24`. */
  readonly cases: readonly string[];
  /** For a right-handed cuber. */
  readonly effort: number | null;
}

/** Counts an alg's moves and says what it does. */
export function analyse(alg: string, options: PuzzleOptions = {}): Facts {
  return factsOf(requireAlg(alg, requirePuzzle(options)));
}

/** @internal */
export function factsOf(alg: Alg<Puzzle>): Facts {
  const { puzzle } = requireTurnable(alg, "effect");
  const [moves, counted] = [movesOf(alg), countedMoves(alg)];
  const effect = puzzle.apply(moves);
  const state = puzzle.cube && { cube: puzzle.cube, stickers: effect };
  return {
    moves: movesText(moves),
    facelets: state ? stickerString(state) : null,
    cubies: state ? cubiesOf(state) : null,
    metrics: countMoves(counted, puzzle),
    metricsAfterCancelling: countMoves(simplifyMoves(counted, puzzle), puzzle),
    order: orderOn(puzzle, effect),
    cycles: describeEffect(puzzle, effect),
    case: (state && recognise(state)?.named.title) ?? null,
    cases: state ? caseTitlesOf(state) : [],
    effort: isCube(puzzle) ? effortOf(counted, puzzle) : null,
  };
}
