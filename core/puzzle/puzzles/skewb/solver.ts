import type { Permutation } from "../../../group/index.js";
import type { Move } from "../../../notation/index.js";
import { stickersOfPiece } from "../../defined/piecePuzzle.js";
import { createStepTest, type KeptPieces } from "../../defined/shapes/keptPieces.js";
import type { SolidPuzzle } from "../../defined/shapes/solidPuzzle.js";
import { createStepSearch, DistanceTable } from "../../distanceTable.js";
import type { Picker, PuzzleSolver } from "../../puzzle.js";

/** WCA regulation 4b3. */
const MIN_SCRAMBLE_DISTANCE = 7;

/** Its four moves leave the corner URF alone, so the table has 3,149,280 states. */
export class SkewbSolver implements PuzzleSolver {
  readonly goals: PuzzleSolver["goals"];
  private knownTable: DistanceTable | undefined;

  constructor(
    private readonly puzzle: SolidPuzzle,
    private readonly names: readonly string[],
    layer: KeptPieces,
  ) {
    const solveLayer = createStepSearch(puzzle, names, () => createStepTest(puzzle, layer));
    this.goals = [
      { name: "solved", title: "the puzzle", isExhaustive: true, solutions: this.solutions.bind(this) },
      { name: "layer", title: "a layer", isExhaustive: true, solutions: solveLayer },
    ];
  }

  get table(): DistanceTable {
    const { shape } = this.puzzle;
    const stickersWith = (sides: number): number[] =>
      shape.pieces
        .filter(({ orientations }) => orientations === sides)
        .map((piece) => stickersOfPiece(shape, piece)[0]!);
    return (this.knownTable ??= new DistanceTable(this.puzzle, this.names, [
      stickersWith(3),
      stickersWith(1),
    ]));
  }

  whyUnsolvable(state: Permutation): string | undefined {
    return this.puzzle.whyUnsolvable(state);
  }

  scrambleTo(state: Permutation, pick: Picker): Move[] {
    return this.scrambleOf(this.table.indexOf(state), pick);
  }

  scramble(pick: Picker): Move[] {
    const { distances } = this.table;
    for (;;) {
      const index = pick(distances.length);
      if (distances[index]! >= MIN_SCRAMBLE_DISTANCE) return this.scrambleOf(index, pick);
    }
  }

  private *solutions(state: Permutation, maxLength: number): Generator<Move[]> {
    const index = this.table.indexOf(state);
    for (let length = 0; length <= (index === 0 ? 0 : maxLength); length++)
      yield* this.table.solutions(index, length);
  }

  /** It uses all four moves, so that it shows its notation wherever it is pasted. */
  private scrambleOf(index: number, pick: Picker): Move[] {
    return this.table.scrambleTo(
      index,
      pick,
      (moves) => new Set(moves.map(({ name }) => name)).size === this.names.length,
    );
  }
}
