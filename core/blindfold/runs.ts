// Finds where the algs of a recorded 3x3x3 solve close, also where two of them cancel into each other.
import { areEqual, compose, identity, inverse, isIdentity, type Permutation } from "../group/index.js";
import {
  applyTurns,
  AXES,
  isLeadingSticker,
  reducedAmount,
  samePoint,
  solved,
  STANDARD_CUBE,
  type Sticker,
  type Turn,
} from "../puzzle/index.js";
import { kindAt } from "../sheet/index.js";

const { cube } = STANDARD_CUBE;

/** One sticker of each corner and edge. */
const PIECES = cube.stickers.filter(
  (sticker) => kindAt(cube, sticker) !== "centre" && isLeadingSticker(cube, sticker),
);
const PLACES = PIECES.map(({ index }) => index);
const SOLVED = identity(cube.stickers.length);
/** LTCT changes the most. */
const MAX_PIECES = 5;
/** No alg is shorter, even with a move cancelled at each end. */
const MIN_TURNS = 2;
/** Room for the sum of two algs, from a cube that reports every quarter turn. */
const MAX_TURNS = 70;
const MAX_CANCELLED_RUN_TURNS = 36;
/** Few algs are longer, and few pairs of algs are shorter. */
export const USUAL_TURNS = 17;
const MAX_CANCELLED_IN_A_ROW = 3;
/** The longest setup whose undoing may cancel into the next alg. */
const MAX_SETUP_TURNS = 5;

/** What one alg does, piece by piece. */
export interface Change {
  readonly effect: Permutation;
  /** One sticker of each piece that goes elsewhere. */
  readonly corners: readonly Sticker[];
  readonly edges: readonly Sticker[];
  /** One sticker of each piece that turns in place. */
  readonly turned: readonly Sticker[];
}

/** A point between two algs. */
export interface Boundary {
  /** The number of turns before it. */
  readonly end: number;
  /** The cube at that point. Where turns cancel, the real cube was never in this state. */
  readonly state: Permutation;
  /** How many turns of the alg before it were not made, since they cancel. */
  readonly cancelled: number;
}

export interface Run extends Boundary {
  readonly change: Change;
}

interface Ending {
  readonly turns: readonly Turn[];
  readonly effect: Permutation;
}

/** No turn, or those of one axis, with what may follow on each other axis. */
interface FirstEnding extends Ending {
  readonly byAxis: readonly { readonly unmoved: readonly number[]; readonly sequels: readonly Ending[] }[];
}

let endings: readonly FirstEnding[] | undefined;

/** Undefined unless the effect is that of one alg: a 3-cycle, two swaps, or some twists or flips. */
export function changeOf(effect: Permutation): Change | undefined {
  const changed = PIECES.filter(({ index }) => effect[index] !== index);
  const turned = changed.filter(({ index, piece }) => samePoint(cube.stickers[effect[index]!]!.piece, piece));
  const moved = changed.filter((piece) => !turned.includes(piece));
  const corners = moved.filter((piece) => kindAt(cube, piece) === "corner");
  const edges = moved.filter((piece) => !corners.includes(piece));
  const isOneKind = (pieces: readonly Sticker[]): boolean =>
    new Set(pieces.map((each) => kindAt(cube, each))).size === 1;
  const isParity = corners.length === 2 && edges.length === 2 && turned.length <= 1;
  const isCycle = moved.length === 3 && turned.length === 0;
  const isTurning = moved.length === 0 && isOneKind(turned);
  return isParity || isCycle || isTurning ? { effect, corners, edges, turned } : undefined;
}

export function startOf(states: readonly Permutation[]): Boundary {
  return { end: 0, state: states[0]!, cancelled: 0 };
}

/** The runs from a boundary that close just as they were turned, the shortest first. `states[n]` is after n turns. */
export function* exactRuns(states: readonly Permutation[], from: Boundary): Generator<Run> {
  const undo = inverse(from.state);
  for (let end = from.end + MIN_TURNS; end < Math.min(states.length, from.end + MAX_TURNS); end++) {
    const state = states[end]!;
    const change = isNear(from.state, state, SOLVED) ? changeOf(compose(undo, state)) : undefined;
    if (change) yield { end, state, cancelled: 0, change };
  }
}

/**
 * The runs that would close with turns that were left out: those on up to two axes, and then the undoing of the run's
 * own first turns. Each effect is listed once, with the fewest such turns, and those with fewer come first.
 */
export function cancelledRuns(
  states: readonly Permutation[],
  from: Boundary,
  last = Infinity,
  undoesSetup = true,
): Run[] {
  const undo = inverse(from.state);
  const runs = new Map<string, Run>();
  const lastEnd = Math.min(states.length - 1, last, from.end + MAX_CANCELLED_RUN_TURNS);
  /** Turns that are nearly an alg themselves are no setup. */
  let setupEnd = undoesSetup ? from.end + MAX_SETUP_TURNS : -1;
  for (let end = from.end + MIN_TURNS; end <= lastEnd; end++) {
    const setups = states.slice(from.end, Math.min(end - MIN_TURNS, setupEnd) + 1);
    for (const [setupTurns, setUp] of (from.cancelled > 0 ? [from.state, ...setups] : setups).entries()) {
      for (const { effect, turns } of endingsNear(setUp, states[end]!)) {
        const state = compose(compose(states[end]!, effect), compose(inverse(setUp), from.state));
        const change = changeOf(compose(undo, state));
        const [key, cancelled] = [state.join(), setupTurns + turns.length];
        if (!change || cancelled >= (runs.get(key)?.cancelled ?? Infinity)) continue;
        runs.set(key, { end, state, cancelled, change });
        if (cancelled <= 1) setupEnd = Math.min(setupEnd, end - 1);
      }
    }
  }
  return [...runs.values()]
    .filter(({ cancelled }) => cancelled > 0)
    .sort((a, b) => a.cancelled - b.cancelled || a.end - b.end);
}

/** The turns on up to two axes that bring `state` to within one alg of `other`. */
function endingsNear(other: Permutation, state: Permutation): Ending[] {
  const found: Ending[] = [];
  for (const first of (endings ??= listEndings())) {
    if (isNear(other, state, first.effect)) found.push(first);
    for (const { unmoved, sequels } of first.byAxis) {
      // An alg changes at most three of the four edges that the second axis leaves alone.
      if (!unmoved.some((place) => state[first.effect[place]!] === other[place])) continue;
      for (const ending of sequels) if (isNear(other, state, ending.effect)) found.push(ending);
    }
  }
  return found;
}

/** Each place where one more turn or slice would have made the turns solve the cube. */
export function findSlips(states: readonly Permutation[]): (Ending & { readonly after: number })[] {
  const undo = inverse(states.at(-1)!);
  return states.flatMap((state, after) => {
    const needed = compose(compose(inverse(state), undo), state);
    const slip = (endings ??= listEndings()).find(({ effect }) => areEqual(effect, needed));
    return slip ? { effect: slip.effect, turns: slip.turns, after } : [];
  });
}

/** The alg that follows a boundary, right or wrong. One that closes only by cancelling must be followed by another. */
export function firstRun(
  states: readonly Permutation[],
  from: Boundary,
  depth = MAX_CANCELLED_IN_A_ROW,
): Run | undefined {
  const [exact] = exactRuns(states, from);
  // A longer run that closes is likely two algs with a cancellation between them.
  if (depth === 0 || (exact && exact.end - from.end <= USUAL_TURNS)) return exact;
  const cancelled = cancelledRuns(states, from, exact?.end);
  return (
    cancelled.find(
      (run) => run.end + MIN_TURNS < (exact?.end ?? Infinity) && firstRun(states, run, depth - 1),
    ) ?? exact
  );
}

/** The algs that close without any cancelling, from some turn on. Turns that belong to none are passed over. */
export function closedChanges(states: readonly Permutation[], from: number): Change[] {
  const changes: Change[] = [];
  for (let end = from; end < states.length; end++) {
    const [run] = exactRuns(states, { end, state: states[end]!, cancelled: 0 });
    if (run) changes.push(run.change);
    if (run) end = run.end - 1;
  }
  return changes;
}

/** The number of the next turn that is not a rotation. */
export function firstTurnAfter(states: readonly Permutation[], end: number): number {
  const undo = inverse(states[end]!);
  const next = states.findIndex((state, index) => index > end && !isIdentity(compose(undo, state)));
  return next < 0 ? states.length : next;
}

/** Whether `state`, after some more turns, differs from `other` in few pieces. */
function isNear(other: Permutation, state: Permutation, turns: Permutation): boolean {
  let count = 0;
  for (const place of PLACES) if (state[turns[place]!] !== other[place] && ++count > MAX_PIECES) return false;
  return count > 0;
}

function listEndings(): FirstEnding[] {
  const endingOf = (turns: readonly Turn[]): Ending => ({
    turns,
    effect: applyTurns(solved(cube), turns).stickers,
  });
  const onAxes = AXES.map((axis) =>
    identity(16)
      .slice(1)
      .map((amounts) =>
        [0, 2]
          .map((layer): Turn => ({
            axis,
            first: layer,
            last: layer,
            amount: reducedAmount(amounts >> layer),
          }))
          .filter(({ amount }) => amount !== 0),
      ),
  );
  return [[], ...onAxes.flat()].map((turns) => ({
    ...endingOf(turns),
    byAxis: AXES.filter((axis) => turns.length > 0 && axis !== turns[0]!.axis).map((axis) => ({
      unmoved: PIECES.filter(({ piece }) => piece[axis] === 0).map(({ index }) => index),
      sequels: onAxes[axis]!.map((next) => endingOf([...turns, ...next])),
    })),
  }));
}
