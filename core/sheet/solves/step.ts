import { isSolved } from "../../cases/index.js";
import { withAmount, type Move } from "../../notation/index.js";
import {
  followedBy,
  ORIENTATIONS,
  stateAfter,
  type Alg,
  type CubePuzzle,
  type CubeState,
} from "../../puzzle/index.js";
import { mapValues } from "../../util/index.js";
import type { SolveLine } from "./lines.js";
import {
  extendSkeleton,
  insertAtMarker,
  markerOf,
  movesIn,
  NO_MOVES,
  premovesFor,
  sidesOf,
  type Skeleton,
  type SkeletonItem,
} from "./skeleton.js";

export interface WrittenSolve {
  /** Undefined for FMC lines whose scramble is not in their scope. */
  readonly scramble: SolveLine | undefined;
  readonly isFmc: boolean;
  /** In written order. Their parents make a tree of them. */
  readonly steps: SolveStep[];
}

/** A `skeleton` or `solution` line restates all moves from the scramble, which other lines may have given in parts. */
export type StepRole = "step" | "insertion" | "skeleton" | "solution";

export interface StepLink {
  readonly role: StepRole;
  /** The step that this one follows; undefined if it starts from the scramble. */
  readonly parent: SolveStep | undefined;
  /** Whether the parent is a guess, or moves are missing in between. No mistake is reported on the basis of a guess. */
  readonly isGuess: boolean;
  /** Whether words above it hint that it is on the inverse scramble, where no parentheses say so. */
  readonly hidesSide?: boolean;
  /** Whether a blank line or prose stands right above it. */
  readonly startsParagraph?: boolean;
}

/** One line of a solve, linked to the line that it follows. */
export class SolveStep {
  readonly role: StepRole;
  readonly parent: SolveStep | undefined;
  readonly startsParagraph: boolean;
  /** The steps of this branch, from its first step to this one. */
  readonly path: readonly SolveStep[];
  /** Whether all the moves up to here could be read. */
  readonly isReadable: boolean;
  /** Whether the path is readable, and no link in it is a guess. */
  readonly isCertain: boolean;
  readonly hidesSide: boolean;
  private cache: { own?: Skeleton; skeleton?: Skeleton; state?: CubeState | undefined } = {};

  constructor(
    readonly solve: WrittenSolve,
    readonly line: SolveLine,
    { role, parent, isGuess, hidesSide = false, startsParagraph = false }: StepLink,
  ) {
    this.role = role;
    this.startsParagraph = startsParagraph;
    this.parent = parent;
    this.path = [...(parent?.path ?? []), this];
    this.isReadable = line.effect !== undefined && (parent?.isReadable ?? true);
    this.hidesSide = hidesSide;
    this.isCertain = this.isReadable && !isGuess && (parent?.isCertain ?? true);
  }

  get puzzle(): CubePuzzle {
    return this.line.alg.puzzle;
  }

  /** The moves of this line alone; none if it cannot be read. */
  get own(): Skeleton {
    return (this.cache.own ??= this.line.effect ? this.withMoves(this.line.alg) : NO_MOVES);
  }

  /** What `own` would be if the line had these moves. */
  withMoves(alg: Alg): Skeleton {
    const { source, isSwitched } = this.line;
    const sides = mapValues(sidesOf(alg), (items) => items.map(({ node }) => ({ node, source })));
    return isSwitched ? { normal: sides.inverse, inverse: sides.normal } : sides;
  }

  /** All the moves up to here. */
  get skeleton(): Skeleton {
    return (this.cache.skeleton ??= this.added(this.parent?.skeleton ?? NO_MOVES, this.own));
  }

  /** The moves of `own`, on both sides. */
  get ownMoves(): Move[] {
    return movesIn(itemsOf(this.own));
  }

  /** The moves of `skeleton`, on both sides. */
  get allMoves(): Move[] {
    return movesIn(itemsOf(this.skeleton));
  }

  /** The insertion markers that are still to be filled. */
  get openMarkers(): string[] {
    return itemsOf(this.skeleton).flatMap((item) => markerOf(item) ?? []);
  }

  get stateBefore(): CubeState | undefined {
    return this.parent ? this.parent.state : this.solve.scramble?.effect?.after;
  }

  /** The position on the normal scramble, where moves turned on the inverse are premoves. */
  get state(): CubeState | undefined {
    return (this.cache.state ??= this.findState());
  }

  get isSolved(): boolean {
    return this.state !== undefined && isSolved(this.state);
  }

  /** Adds `moves` to a skeleton where this line's own moves go: at its marker, or at the end. */
  added(skeleton: Skeleton, moves: Skeleton): Skeleton {
    const { marker } = this.line;
    return marker && this.role === "insertion"
      ? insertAtMarker(skeleton, marker, moves)
      : extendSkeleton(skeleton, moves);
  }

  private findState(): CubeState | undefined {
    const { stateBefore, line } = this;
    if (!stateBefore || !line.effect) return undefined;
    // Most steps only append moves, whose effect is already known.
    const usesInverse = line.isSwitched === true || line.alg.tree.items.some(({ kind }) => kind === "niss");
    if (this.role !== "insertion" && !usesInverse) return followedBy(stateBefore, line.effect.after);
    return positionAfter(this.solve.scramble!.effect!.after, this.skeleton, this.puzzle);
  }
}

function itemsOf({ normal, inverse }: Skeleton): SkeletonItem[] {
  return [...normal, ...inverse];
}

export function positionAfter(
  scrambled: CubeState,
  { normal, inverse }: Skeleton,
  puzzle: CubePuzzle,
): CubeState {
  const premoves = stateAfter(premovesFor(inverse, puzzle), puzzle);
  return followedBy(followedBy(premoves, scrambled), stateAfter(movesIn(normal), puzzle));
}

/** The whole branch through a step: its path, extended by the first continuation at each fork. */
export function branchThrough(step: SolveStep): readonly SolveStep[] {
  let last = step;
  for (const next of step.solve.steps) if (next.parent === last && next.role === "step") last = next;
  return last.path;
}

/** Whether every line of a solve was read with no problem, and its place among the others is no guess. */
export function isUnderstood({ scramble, steps }: WrittenSolve): boolean {
  const isClean = ({ source, effect }: SolveLine): boolean => !!effect && source.entry.problems.length === 0;
  return !!scramble && isClean(scramble) && steps.every((step) => step.isCertain && isClean(step.line));
}

const MAX_SLIP_SEARCH_MOVES = 400;

/** The step of a branch in which changing one move's amount gives a final state that `accepts` passes. */
export function findSlipStep(last: SolveStep, accepts: (state: CubeState) => boolean): SolveStep | undefined {
  const { skeleton, puzzle, solve } = last;
  const items = itemsOf(skeleton);
  if (items.length > MAX_SLIP_SEARCH_MOVES) return undefined;
  // A commutator or a repeat turns one written move several times, and some of those backwards.
  const isCopy = (a: SkeletonItem, b: SkeletonItem): boolean =>
    a.source === b.source && a.node.start === b.node.start;
  for (const item of items.toReversed()) {
    const written = item.node;
    if (written.kind !== "move") continue;
    for (const amount of [1, 2, -1].filter((each) => (each & 3) !== (written.amount & 3))) {
      const changed = (each: SkeletonItem): SkeletonItem =>
        each.node.kind === "move" && isCopy(each, item)
          ? { ...each, node: withAmount(each.node, each.node.amount === written.amount ? amount : -amount) }
          : each;
      const sides = { normal: skeleton.normal.map(changed), inverse: skeleton.inverse.map(changed) };
      if (accepts(positionAfter(solve.scramble!.effect!.after, sides, puzzle)))
        return last.path.find(({ line }) => line.source === item.source);
    }
  }
  return undefined;
}

export function isSolvedWhenHeldOtherwise(
  { solve, skeleton, puzzle }: SolveStep,
  isFinished: (state: CubeState) => boolean,
): boolean {
  return ORIENTATIONS.some(({ rotations }) => {
    const rotated = followedBy(solve.scramble!.effect!.after, stateAfter(rotations, puzzle));
    return isFinished(positionAfter(rotated, skeleton, puzzle));
  });
}
