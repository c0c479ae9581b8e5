import {
  definitionOf,
  examine,
  isNothingToSolve,
  resizeState,
  type CaseKind,
  type KindWith,
} from "../cases/index.js";
import { inverse } from "../group/index.js";
import {
  applyTurns,
  Cube,
  inverseState,
  PIECE_SETS,
  solved,
  SOLVING_STEPS,
  stickerNamed,
  union,
  type CubeState,
  type SolvingStep,
  type Turn,
} from "../puzzle/index.js";
import { caseStates } from "./cases.js";
import { defaultLength, type ScrambleKind, type ScrambleRequest } from "./kinds.js";
import { anchorAtDbl, isSolvableIn } from "./pocketCube.js";
import { randomItem, drawUntil, type Random } from "./random.js";
import { randomStateIn } from "./randomStates.js";
import { outerTurnsOf } from "./randomTurns.js";

export type StateSource = (random: Random) => CubeState;

type StateKind = Exclude<ScrambleKind, "moves" | "state">;

/** Competitions reject a 2x2x2 state that can be solved in this many moves or fewer. */
const TOO_FEW_MOVES = 3;

/** Samples uniformly from the 2x2x2 or 3x3x3 states that a request asks for. Throws if there are none. */
export function createStateSource(request: ScrambleRequest & { kind: StateKind }): StateSource {
  const source = sourceFor(request);
  if (request.size === 3) return source;
  return (random) =>
    drawUntil(
      () => anchorAtDbl(source(random)),
      (state) => request.kind !== "standard" || !isSolvableIn(TOO_FEW_MOVES, state),
    );
}

/** The scramble kinds that are not case sets. With `solves`, states with nothing to solve in that set are rejected. */
const STARTS = {
  standard: { from: SOLVING_STEPS.scrambled },
  bld: { from: SOLVING_STEPS.scrambled },
  fmc: { from: SOLVING_STEPS.scrambled },
  "fmc-eo": { from: { ...SOLVING_STEPS.eo, solved: PIECE_SETS.centres } },
  "fmc-dr": { from: { ...SOLVING_STEPS.dr, solved: PIECE_SETS.centres } },
  f2l: { from: SOLVING_STEPS.cross },
  "last-slot": { from: SOLVING_STEPS.threePairs, solves: "f2l" },
  edges: { from: { solved: union(PIECE_SETS.corners, PIECE_SETS.centres) } },
  corners: { from: SOLVING_STEPS.edges },
} as const;

function startOf(kind: Exclude<StateKind, "case" | "easy-cross" | "fmc-htr">): {
  from: SolvingStep;
  solves?: CaseKind;
} {
  const isSet = (name: string): name is KindWith<"hasScrambles"> => !(name in STARTS);
  return isSet(kind) ? { from: definitionOf(kind).from, solves: kind } : STARTS[kind];
}

function sourceFor(request: ScrambleRequest & { kind: StateKind }): StateSource {
  const { size, kind, length } = request;
  if (kind === "case") return caseStates(request);
  if (kind === "easy-cross") return easyCrossStates(length ?? defaultLength(request)!);
  if (kind === "fmc-htr") return htrState;
  const { from, solves } = startOf(kind);
  return (random) =>
    drawUntil(
      () => resizeState(randomStateIn(from, random), Cube.ofSize(size)),
      (state) => !solves || !isNothingToSolve(examine(solves, inverseState(state)).key),
    );
}

/** A random walk of half turns is evenly spread long before this many steps. */
const HTR_WALK_STEPS = 400;

/** Some steps stand still, or only an even number of half turns would ever be made. */
function htrState(random: Random): CubeState {
  const cube = Cube.ofSize(3);
  const steps = [[], ...outerTurnsOf(cube).flatMap((turn) => (turn.amount === 2 ? [[turn]] : []))];
  return applyTurns(
    solved(cube),
    Array.from({ length: HTR_WALK_STEPS }, () => randomItem(steps, random)).flat(),
  );
}

/** Samples uniformly from the states whose cross on D can be solved in at most `maxMoves` face turns. */
function easyCrossStates(maxMoves: number): (random: Random) => CubeState {
  const cube = Cube.ofSize(3);
  const crosses = crossesWithin(cube, maxMoves);
  return (random) => {
    const turns: Turn[] = [];
    for (let path = randomItem(crosses, random); path; path = path.earlier) turns.unshift(path.turn);
    return applyTurns(randomStateIn(SOLVING_STEPS.cross, random), turns);
  };
}

/** A linked list of the turns that lead from a solved cross to another, last turn first. */
interface TurnPath {
  readonly turn: Turn;
  readonly earlier: TurnPath | undefined;
}

/** A cross is packed into an integer as the places of its four D stickers. */
const BITS_PER_PLACE = 6;
const PLACE_MASK = 2 ** BITS_PER_PLACE - 1;

/** One path to each cross, including the solved one, by breadth-first search. */
function crossesWithin(cube: Cube, maxMoves: number): (TurnPath | undefined)[] {
  const steps = outerTurnsOf(cube).map((turn) => ({
    turn,
    destinations: inverse(applyTurns(solved(cube), [turn]).stickers),
  }));
  const home = ["DF", "DR", "DB", "DL"]
    .map((name) => stickerNamed(cube, name)!.index)
    .reduce((cross, place) => (cross << BITS_PER_PLACE) | place);
  const isSeen = new Uint8Array(2 ** (4 * BITS_PER_PLACE));
  isSeen[home] = 1;
  const crosses = [home];
  const paths: (TurnPath | undefined)[] = [undefined];
  for (let moves = 0, next = 0; moves < maxMoves; moves++) {
    for (const end = crosses.length; next < end; next++) {
      for (const { turn, destinations } of steps) {
        const cross = moveCross(crosses[next]!, destinations);
        if (isSeen[cross]) continue;
        isSeen[cross] = 1;
        crosses.push(cross);
        paths.push({ turn, earlier: paths[next] });
      }
    }
  }
  return paths;
}

function moveCross(cross: number, destinations: readonly number[]): number {
  let result = 0;
  for (let shift = 0; shift < 4 * BITS_PER_PLACE; shift += BITS_PER_PLACE)
    result |= destinations[(cross >> shift) & PLACE_MASK]! << shift;
  return result;
}
