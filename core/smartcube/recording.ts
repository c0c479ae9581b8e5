import { effortOf, type Hands } from "../analysis/index.js";
import { makeSequence, NO_REFERENCES, print, type Move } from "../notation/index.js";
import { STANDARD_CUBE } from "../puzzle/index.js";
import { markPauses, mergeSameLayers, untime } from "../transform/index.js";
import { Speller, type Spelling } from "./speller.js";
import { fittedTimes, timedMoves, withSlices, type TimedTurn } from "./stream.js";

export interface RecordingStyle {
  /** Whether wide turns, slices and rotations arrive as face turns, as they do from a smart cube. */
  readonly hasOnlyFaceTurns: boolean;
  readonly hands: Hands;
  readonly keepsTimes: boolean;
  readonly keepsPauses: boolean;
}

const MAX_SPELLINGS = 5;

/** Records the turns of one alg from the user's point of view, and suggests ways to write it. */
export class Recording {
  readonly turns: TimedTurn[] = [];
  private readonly speller: Speller;

  constructor(private readonly style: RecordingStyle) {
    this.speller = new Speller(style.hands);
  }

  /** The time from the first turn to the last. */
  get ms(): number {
    return fittedTimes(this.turns).at(-1) ?? 0;
  }

  /** The likeliest spelling while more turns may come. */
  guess(): Move[] {
    return this.style.hasOnlyFaceTurns ? this.speller.guess(this.simplifiedMoves()) : this.simplifiedMoves();
  }

  /** The ways to write the finished alg, likeliest first. */
  spellings(): Spelling[] {
    const moves = this.simplifiedMoves();
    if (this.style.hasOnlyFaceTurns) return this.speller.spellings(moves, MAX_SPELLINGS);
    return [{ moves, effort: effortOf(moves, STANDARD_CUBE, this.style.hands) }];
  }

  textOf(moves: readonly Move[]): string {
    const timed = makeSequence(moves);
    const alg = { tree: timed, puzzle: STANDARD_CUBE, resolve: NO_REFERENCES };
    const tree = this.style.keepsPauses ? markPauses(alg) : timed;
    return print(this.style.keepsTimes ? tree : untime({ tree }));
  }

  /** The turns as moves, with repeats merged and undone turns cancelled. */
  private simplifiedMoves(): Move[] {
    const moves = timedMoves(this.turns, STANDARD_CUBE, "lowercase");
    return mergeSameLayers(this.style.hasOnlyFaceTurns ? withSlices(moves) : moves, STANDARD_CUBE);
  }
}
