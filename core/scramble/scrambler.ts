import { compose, inverse } from "../group/index.js";
import { makeMove, type Move } from "../notation/index.js";
import {
  CubePuzzle,
  followedBy,
  inverseState,
  moveFor,
  orientationOf,
  ORIENTATIONS,
  readCubeSize,
  STANDARD_CUBE,
  stateAfter,
  upright,
  type CubeState,
  type Turn,
} from "../puzzle/index.js";
import { mergeSameLayers } from "../transform/index.js";
import { AlgsmithError, quoted } from "../util/index.js";
import { randomEdges, randomParity } from "./bigCubes.js";
import {
  defaultLength,
  isFmcKind,
  MAX_CROSS_LENGTH,
  MAX_RANDOM_MOVES,
  scrambleKindsFor,
  standardMoveCount,
  type ScrambleRequest,
} from "./kinds.js";
import { pocketScramble } from "./pocketCube.js";
import { randomItem, type Random } from "./random.js";
import { changesAxis, neverMerges, randomTurns } from "./randomTurns.js";
import { createStateSource, type StateSource } from "./states.js";

/** Makes one scramble. The state is drawn first, so it does not depend on what the solver answers. */
export type Scrambler = (random: Random) => Move[] | Promise<Move[]>;

interface ScramblerOptions {
  /** Replaces the kind's own states. */
  readonly states?: StateSource | undefined;
  /** A seed's states never change, and on a 4x4x4 those of `standard` and `bld` come from random moves. */
  readonly isSeeded?: boolean;
}

/** Throws if the request is invalid. */
export function createScrambler(
  request: ScrambleRequest,
  solve: ScrambleSolver,
  { states, isSeeded = false }: ScramblerOptions = {},
): Scrambler {
  const error = whyInvalid(request);
  if (error) throw new AlgsmithError(error);
  const { size, kind, length = standardMoveCount(size) } = request;
  const puzzle = CubePuzzle.of(size);
  const named = (turns: readonly Turn[]): Move[] => turns.map((turn) => moveFor(turn, puzzle));
  const ending = (random: Random): Move[] => (kind === "bld" ? randomEnding(size, random) : []);
  if (size > 3 && kind === "edges") return (random) => randomEdges(size, random);
  if (size > 3 && kind === "ll") {
    const lastLayer = createScrambler({ size: 3, kind }, solve);
    return async (random) =>
      mergeSameLayers([...randomParity(size, random), ...(await lastLayer(random))], puzzle);
  }
  if (kind === "state" || (size === 4 && kind !== "moves" && !isSeeded)) {
    return async (random) => {
      const { randomRevengeState, scrambleRevenge } = await import("./revenge/scramble.js");
      return [...(await scrambleRevenge(randomRevengeState(random), solve)), ...ending(random)];
    };
  }
  if (kind === "moves" || size > 3) {
    const mayFollow = kind === "moves" ? changesAxis : neverMerges;
    return (random) => [...named(randomTurns(puzzle.cube, length, mayFollow, random)), ...ending(random)];
  }
  const draw = states ?? createStateSource({ ...request, kind });
  if (size === 2) return (random) => named(pocketScramble(draw(random), random));
  if (kind === "bld") return (random) => createBlindScramble(draw(random), solve, random);
  if (isFmcKind(kind)) return (random) => createFmcScramble(draw(random), solve, random);
  return (random) => createDisguisedScramble(draw(random), kind === "standard" ? 0 : 1, solve, random);
}

function whyInvalid(request: ScrambleRequest): string | undefined {
  const { kind, length } = request;
  const read = readCubeSize(String(request.size));
  if (!read.ok) return read.message;
  const size = read.value;
  const kinds = scrambleKindsFor(size);
  if (!kinds.includes(kind)) {
    return `A ${CubePuzzle.of(size).cube.name} has no scramble of the kind ${quoted(kind)}. It has ${kinds.join(", ")}.`;
  }
  if (length === undefined) return undefined;
  if (defaultLength(request) === undefined) return "Only random moves and an easy cross take a length.";
  const max = kind === "moves" ? MAX_RANDOM_MOVES : MAX_CROSS_LENGTH;
  const isInRange = Number.isInteger(length) && length >= 1 && length <= max;
  return isInRange ? undefined : `The length must be a whole number from 1 to ${max}, not ${length}.`;
}

/** Turns that leave the cube held in any of the 24 ways: wide ones, or rotations on an even cube. */
function randomEnding(size: number, random: Random): Move[] {
  const wide = (face: string): string => `${size > 3 ? (size + 1) / 2 : ""}${face}w`;
  const names: Record<string, string> = size % 2 === 0 ? {} : { x: wide("R"), y: wide("U"), z: wide("F") };
  return randomItem(ORIENTATIONS, random).rotations.map(({ name, amount }) =>
    makeMove(names[name] ?? name, amount),
  );
}

/** A scramble that ends in wide turns, and gives the state once the cube is turned upright again. */
async function createBlindScramble(state: CubeState, solve: ScrambleSolver, random: Random): Promise<Move[]> {
  const ending = randomEnding(3, random);
  const before = followedBy(state, inverseState(upright(stateAfter(ending, STANDARD_CUBE))));
  return [...(await createDisguisedScramble(before, 0, solve, random)), ...ending];
}

const FMC_PADDING = [makeMove("R", -1), makeMove("U", -1), makeMove("F", 1)];

/** A scramble that starts and ends with `R' U' F`. No move next to those is on the same axis, so nothing cancels. */
async function createFmcScramble(state: CubeState, solve: ScrambleSolver, random: Random): Promise<Move[]> {
  const undone = inverseState(stateAfter(FMC_PADDING, STANDARD_CUBE));
  const between = followedBy(followedBy(undone, state), undone);
  for (let padding = 0; ; padding = 1) {
    const moves = await createDisguisedScramble(between, padding, solve, random);
    if (!/[FB]/.test(moves[0]!.name) && !/[RL]/.test(moves.at(-1)!.name))
      return [...FMC_PADDING, ...moves, ...FMC_PADDING];
  }
}

/** Solves an upright 3x3x3 in face turns. */
export type ScrambleSolver = (state: CubeState) => Promise<readonly Move[]>;

/** A shorter scramble could give its case away, by looking like a known alg in reverse. */
const MIN_MOVES = 16;
const TRIES_BEFORE_MORE_PADDING = 4;

/**
 * A scramble for a 3x3x3 state that does not give the state away. It starts and ends with `padding` random moves,
 * so that one state has many scrambles. The padding grows while the result is too short. Face turns cannot move
 * centres, so a state whose centres are elsewhere ends with a rotation.
 */
async function createDisguisedScramble(
  state: CubeState,
  padding: number,
  solve: ScrambleSolver,
  random: Random,
): Promise<Move[]> {
  const { cube, stickers } = upright(state);
  const randomMoves = (count: number): Move[] =>
    randomTurns(cube, count, changesAxis, random).map((turn) => moveFor(turn, STANDARD_CUBE));
  const inverseEffect = (moves: readonly Move[]): number[] =>
    inverse(stateAfter(moves, STANDARD_CUBE).stickers);
  for (let tries = 0; ; tries++) {
    const count = padding + Math.floor(tries / TRIES_BEFORE_MORE_PADDING);
    const [first, last] = [randomMoves(count), randomMoves(count)];
    const between = { cube, stickers: compose(compose(inverseEffect(first), stickers), inverseEffect(last)) };
    const moves = mergeSameLayers(
      [...first, ...(await solve(inverseState(between))), ...last],
      STANDARD_CUBE,
    );
    if (moves.length >= MIN_MOVES) return [...moves, ...orientationOf(state).rotations];
  }
}
