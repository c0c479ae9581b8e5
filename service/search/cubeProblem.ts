// The 3x3x3 in the format of native-wasm/cube/, for the two-phase and optimal solvers.

import { compose, inverse, isIdentity } from "../../core/group/index.js";
import { makeMove, movesText, type Move } from "../../core/notation/index.js";
import {
  applyTurns,
  asHeld,
  axisOf,
  CORNER_NAMES,
  cubiesOf,
  EDGE_NAMES,
  orientationOf,
  orientationPermutation,
  ORIENTATIONS,
  STANDARD_CUBE,
  stateAfter,
  turnsOf,
  upright,
  whyUnsolvable,
  type CubeState,
  type Cubies,
  type Face,
  type Orientation,
} from "../../core/puzzle/index.js";
import { AlgsmithError } from "../../core/util/index.js";
import type { Solution } from "../../protocol/search.js";
import { stateOfData, type StateData } from "../../protocol/values.js";
import type { Engine } from "./engine/engine.js";

type Pieces = Omit<Cubies, "so">;
/** For each side, the face that a rotation or a mirror brings there. */
type Symmetry = Readonly<Record<Face, Face>>;

export const CUBE_BYTES = 32;

/** No position needs more face turns. */
export const GODS_NUMBER = 20;

/** Indexed by the kernels' move number. */
export const FACE_TURNS: readonly Move[] = ["U", "D", "R", "L", "F", "B"].flatMap((face) =>
  [1, 2, -1].map((amount) => makeMove(face, amount)),
);

const ROTATIONS = ORIENTATIONS.toSorted((a, b) => axisOnTop(a) - axisOnTop(b));

const initialised = new WeakSet<Engine>();

/** A 3x3x3 to be solved in face turns, as it is held. */
export class CubeProblem {
  /** Any solution of this state leads from the start to the target. */
  private readonly state: CubeState;

  constructor({ solver, start, target }: { solver: string; start: StateData; target?: StateData }) {
    const held = readSolvableState(start, solver);
    const rotation = orientationPermutation(orientationOf(held), held.cube);
    const wanted = target && compose(upright(readSolvableState(target, solver)).stickers, rotation);
    this.state = wanted ? { ...held, stickers: compose(inverse(wanted), held.stickers) } : asHeld(held);
  }

  /** The state in the format of native-wasm/cube/cubies.ts. */
  get bytes(): number[] {
    return bytesOf(cubiesOf(this.state));
  }

  /** Checks the kernel's moves by replaying them on core's cube. */
  verify(moves: readonly Move[]): Solution {
    if (!isIdentity(applyTurns(this.state, turnsOf(moves, STANDARD_CUBE)).stickers)) {
      throw new AlgsmithError(
        "The solver gave moves that do not solve the cube, so they were thrown away.",
        "system",
      );
    }
    return { moves: movesText(moves), length: moves.length };
  }
}

function readSolvableState(data: StateData, solver: string): CubeState {
  const state = stateOfData(data);
  if (data.size !== 3)
    throw new AlgsmithError(`The ${solver} solver takes a 3x3x3, not a ${state.cube.name}.`);
  const reason = whyUnsolvable(state);
  if (reason) throw new AlgsmithError(reason.message);
  return state;
}

/** Puts the moves and the symmetries where the kernels expect them. */
export function writeCubeConstants(engine: Engine): void {
  if (initialised.has(engine)) return;
  initialised.add(engine);
  const write = (constant: string, cubes: readonly Pieces[]): void =>
    engine.arena.firstPage.set(cubes.flatMap(bytesOf), engine.constant(constant));
  write(
    "MOVES",
    FACE_TURNS.map((move) => cubiesOf(stateAfter([move], STANDARD_CUBE))),
  );
  write("SYMMETRIES", symmetries().map(piecesAfter));
}

function bytesOf({ cp, co, ep, eo }: Pieces): number[] {
  const lanes = (pieces: readonly number[], turns: readonly number[]): number[] =>
    Array.from({ length: 16 }, (_, place) => (pieces[place] ?? place) | ((turns[place] ?? 0) << 4));
  return [...lanes(cp, co), ...lanes(ep, eo)];
}

/** The kernels' number for a rotation. */
export function symmetryOf(rotation: Orientation): number {
  return 2 * ROTATIONS.indexOf(rotation);
}

function symmetries(): Symmetry[] {
  return ROTATIONS.flatMap(({ faceAt }) => [faceAt, { ...faceAt, R: faceAt.L, L: faceAt.R }]);
}

function axisOnTop({ faceAt }: Orientation): number {
  return (axisOf(faceAt.U) + 2) % 3;
}

function piecesAfter(symmetry: Symmetry): Pieces {
  const [cp, co] = arrivals(CORNER_NAMES, symmetry);
  const [ep, eo] = arrivals(EDGE_NAMES, symmetry);
  return { cp, co, ep, eo };
}

/** For each place, the piece that comes there, and the side on which its first sticker lands. */
function arrivals(names: readonly string[], symmetry: Symmetry): [pieces: number[], turns: number[]] {
  const origins = names.map((place) => Array.from(place, (side) => symmetry[side as Face]));
  const pieces = origins.map((faces) =>
    names.findIndex((name) => faces.every((face) => name.includes(face))),
  );
  return [
    pieces,
    origins.map((faces, place) => faces.findIndex((face) => names[pieces[place]!]!.startsWith(face))),
  ];
}
