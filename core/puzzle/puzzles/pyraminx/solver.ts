import { compose, type Permutation } from "../../../group/index.js";
import { makeMove, negateMove, type Move } from "../../../notation/index.js";
import { stickersOfPiece } from "../../defined/piecePuzzle.js";
import { createStepTest, type KeptPieces } from "../../defined/shapes/keptPieces.js";
import type { SolidPuzzle } from "../../defined/shapes/solidPuzzle.js";
import { createStepSearch, DistanceTable } from "../../distanceTable.js";
import type { Picker, PuzzleSolver, SolverGoal } from "../../puzzle.js";

const LAYERS = ["U", "L", "R", "B"];

/** WCA regulation 4b3. Tips count, as in the WCA's own scrambler. */
const MIN_SCRAMBLE_DISTANCE = 6;

interface FirstStep extends Pick<SolverGoal, "name" | "title"> {
  readonly pieces: KeptPieces;
}

/** Tips turn independently of everything else, so the table has the 933,120 states of the edges and centres only. */
export class PyraminxSolver implements PuzzleSolver {
  readonly goals: PuzzleSolver["goals"];
  private knownTable: DistanceTable | undefined;

  constructor(
    private readonly puzzle: SolidPuzzle,
    steps: readonly FirstStep[],
  ) {
    this.goals = [
      { name: "solved", title: "the puzzle", isExhaustive: true, solutions: this.solutions.bind(this) },
      ...steps.map(({ pieces, ...step }) => ({
        ...step,
        isExhaustive: true,
        solutions: createStepSearch(puzzle, LAYERS, () => createStepTest(puzzle, pieces)),
      })),
    ];
  }

  get table(): DistanceTable {
    const { pieces } = this.puzzle.shape;
    return (this.knownTable ??= new DistanceTable(this.puzzle, LAYERS, [
      pieces.filter(({ orientations }) => orientations === 2).map(({ name }) => this.stickerOf(name)),
      LAYERS.map((layer) => this.stickerOf(layer.repeat(3))),
    ]));
  }

  whyUnsolvable(state: Permutation): string | undefined {
    return this.puzzle.whyUnsolvable(state);
  }

  scrambleTo(state: Permutation, pick: Picker): Move[] {
    return [
      ...this.table.scrambleTo(this.table.indexOf(state), pick),
      ...this.solveTips(state).map(negateMove),
    ];
  }

  *solutions(state: Permutation, maxLength: number): Generator<Move[]> {
    const index = this.table.indexOf(state);
    const tips = this.solveTips(state);
    const maxLayerTurns = Math.min(maxLength - tips.length, index === 0 ? 0 : Infinity);
    for (let length = 0; length <= maxLayerTurns; length++)
      for (const turns of this.table.solutions(index, length)) yield [...turns, ...tips];
  }

  /** A random-state scramble. The state is picked before the moves, so a seed always gives the same state. */
  scramble(pick: Picker): Move[] {
    const { table } = this;
    for (;;) {
      const index = pick(table.distances.length);
      const tips = LAYERS.map((layer) => makeMove(layer.toLowerCase(), pick(3) - 1)).filter(
        ({ amount }) => amount !== 0,
      );
      if (table.distances[index]! + tips.length >= MIN_SCRAMBLE_DISTANCE)
        return [...table.scrambleTo(index, pick), ...tips];
    }
  }

  /** The turns that line each tip up with its centre. */
  private solveTips(state: Permutation): Move[] {
    return LAYERS.flatMap((layer) => {
      const [centre, tip] = [this.stickerOf(layer.repeat(3)), this.stickerOf(`T${layer}${layer}`)];
      const { homeFaces } = this.puzzle;
      return [1, -1]
        .map((amount) => makeMove(layer.toLowerCase(), amount))
        .filter((move) => {
          const after = compose(state, this.puzzle.apply([move]));
          return homeFaces[after[tip]!] === homeFaces[after[centre]!];
        });
    });
  }

  private stickerOf(pieceName: string): number {
    const { shape } = this.puzzle;
    return stickersOfPiece(shape, shape.pieceNamed(pieceName)!)[0]!;
  }
}
