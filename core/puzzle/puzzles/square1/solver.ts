// A two-phase solver: first to the cube shape without parity, and then within that shape.

import { areEqual, compose, type Permutation } from "../../../group/index.js";
import type { Move } from "../../../notation/index.js";
import type { Picker, PuzzleSolver } from "../../puzzle.js";
import { CubeShapeSolver } from "./cubeShape.js";
import { movesBetweenSlices } from "./notation.js";
import { hasParity, isCubeShaped, ShapeGraph, type Step } from "./shapes.js";
import {
  isCanonical,
  isCorner,
  isSecondHalf,
  LEFT_MIDDLE,
  layersOf,
  piecesOf,
  RIGHT_MIDDLE,
  SLICE,
  SLOTS,
  SOLVED,
  turned,
  type Turn,
} from "./wedges.js";

/** WCA regulation 4b3, under which a turn and a slice each count as a move. */
const MIN_SCRAMBLE_MOVES = 11;
/** About the length of the WCA's own scrambles. Every so many ways to the cube shape, one more slice is allowed. */
const [GOOD_SLICES, TRIES_PER_LENGTH] = [12, 100];
/** A longer second phase takes longer to search than many other first phases. */
const QUICK_SECOND_PHASE = 7;
const MAX_SHAPE_SLICES = 7;

export class SquareOneSolver implements PuzzleSolver {
  readonly goals: PuzzleSolver["goals"] = [
    {
      name: "solved",
      title: "the puzzle",
      isExhaustive: false,
      solutions: (state, maxLength) =>
        [this.solve(state)].filter(({ length }) => length - 1 <= maxLength).map(movesBetweenSlices),
    },
    { name: "shape", title: "the shape", isExhaustive: true, solutions: this.shapeSolutions.bind(this) },
  ];
  private knownShapes: ShapeGraph | undefined;
  private knownCubeShape: CubeShapeSolver | undefined;

  private get shapes(): ShapeGraph {
    return (this.knownShapes ??= new ShapeGraph());
  }

  whyUnsolvable(state: Permutation): string | undefined {
    const isWhole = (layer: readonly number[]): boolean =>
      layer.every(
        (wedge, slot) => wedge < LEFT_MIDDLE && (!isSecondHalf(wedge) || layer.at(slot - 1) === wedge - 1),
      );
    const hasAllPieces = areEqual(
      state.toSorted((a, b) => a - b),
      SOLVED,
    );
    return hasAllPieces && layersOf(state).every(isWhole)
      ? undefined
      : "A slice on the way to this state is blocked.";
  }

  scrambleTo(state: Permutation): Move[] {
    return movesBetweenSlices(
      this.solve(state)
        .map(([top, bottom]): Turn => [-top, -bottom])
        .reverse(),
    );
  }

  scramble(pick: Picker): Move[] {
    for (;;) {
      const state = this.randomState(pick);
      if (!this.isWithin(state, MIN_SCRAMBLE_MOVES - 1)) return this.scrambleTo(state);
    }
  }

  /** Any state that can be sliced. Shapes are in the order of their patterns, so that a seed outlasts the solver. */
  randomState(pick: Picker): Permutation {
    const shapes = this.shapes.patterns;
    const shape = shapes[pick(shapes.length)]!;
    const pieces = piecesOf(SOLVED.slice(0, 2 * SLOTS));
    const [corners, edges] = [pieces.filter(isCorner), pieces.filter((piece) => !isCorner(piece))];
    const take = (pool: number[]): number => pool.splice(pick(pool.length), 1)[0]!;
    const wedges = Array.from(shape).flatMap((kind) => {
      const piece = take(kind === "c" ? corners : edges);
      return kind === "c" ? [piece, piece + 1] : [piece];
    });
    return [...wedges, ...(pick(2) ? [LEFT_MIDDLE, RIGHT_MIDDLE] : [RIGHT_MIDDLE, LEFT_MIDDLE])];
  }

  /** Whether so many moves solve a state. Canonical turns, which may add a move, rule out nearly all states quickly. */
  isWithin(state: Permutation, moves: number): boolean {
    const { shapes } = this;
    const search = (now: Permutation, steps: readonly Step[], left: number, isExact: boolean): boolean => {
      const last = turned(now, [-now.indexOf(0), -now.indexOf(SLOTS)]);
      if (areEqual(left > 0 || !isExact ? last : now, SOLVED)) return true;
      return steps.some(({ turn, to }) => {
        const after = left - (isExact && turn[0] === 0 && turn[1] === 0 ? 1 : 2);
        if (2 * shapes.toEvenCube[to]! > after) return false;
        if (!isExact && !isCanonical(turn) && shapes.toEvenCube[to]! > 0) return false;
        // The first step is a slice with no turn before it, which would undo this one.
        return search(
          compose(turned(now, turn), SLICE),
          after < 2 ? [] : shapes.steps[to]!.slice(1),
          after,
          isExact,
        );
      });
    };
    const steps = shapes.stepsFrom(state);
    return search(state, steps, moves + 1, false) && search(state, steps, moves, true);
  }

  /** The turns before, between and after the slices of a short solution. */
  private solve(state: Permutation): Turn[] {
    const cubeShape = (this.knownCubeShape ??= new CubeShapeSolver());
    let tries = 0;
    for (const path of this.waysToEvenCube(state)) {
      const allowance = Math.floor(tries++ / TRIES_PER_LENGTH);
      const maxSlices = Math.min(GOOD_SLICES + allowance - path.length, QUICK_SECOND_PHASE);
      const shaped = path.reduce((sofar, turn) => compose(turned(sofar, turn), SLICE), state);
      const rest = cubeShape.solve(shaped, maxSlices);
      if (rest) return [...path, ...rest];
    }
    throw new RangeError("Every state has a solution.");
  }

  private *waysToEvenCube(state: Permutation): Generator<Turn[]> {
    const { shapes } = this;
    if (isCubeShaped(state) && !hasParity(state)) yield [];
    const steps = shapes.stepsFrom(state);
    for (let slices = 1; ; slices++) yield* shapes.paths(steps, shapes.toEvenCube, slices);
  }

  private *shapeSolutions(state: Permutation, maxLength: number): Generator<Move[]> {
    if (isCubeShaped(state)) {
      yield [];
      return;
    }
    const steps = this.shapes.stepsFrom(state);
    for (let slices = 1; slices <= Math.min(maxLength, MAX_SHAPE_SLICES); slices++)
      for (const path of this.shapes.paths(steps, this.shapes.toCube, slices))
        yield movesBetweenSlices([...path, [0, 0]]);
  }
}
