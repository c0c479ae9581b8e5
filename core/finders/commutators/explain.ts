import { PIECE_KINDS, type Hands } from "../../analysis/index.js";
import { compose, isOdd } from "../../group/index.js";
import { moveText, type Move } from "../../notation/index.js";
import {
  applyTurns,
  asHeld,
  AXES,
  homeFaceAt,
  inverseState,
  moveFor,
  pieceName,
  stateAfter,
  stickerName,
  type Cube,
  type CubePuzzle,
  type CubeState,
  type Turn,
} from "../../puzzle/index.js";
import { isFaceCentre, StickerOrbit, ORBIT_SIZE, type Motion, type CycleTask } from "../orbit.js";
import { getCommutatorFinder, type FoundCommutator } from "./finder.js";

export interface ExplainedStep {
  readonly text: string;
  readonly moves: readonly Move[];
  /** What the step moves, and which pieces that solves. */
  readonly explanation: string;
}

/** Among the tasks that solve the most pieces, how many are compared for their effort. */
const MAX_COMPARED = 6;
const PLACE_LIST = [...Array(ORBIT_SIZE).keys()];
const LIST = new Intl.ListFormat("en-GB");

/** Solves any state: a quarter turn for each odd permutation, and then one commutator a step. */
export function* commutatorSolveSteps(
  start: CubeState,
  puzzle: CubePuzzle,
  hands: Hands,
): Generator<ExplainedStep> {
  let state = asHeld(start);
  const applyStep = (step: ExplainedStep): ExplainedStep => {
    state = { cube: state.cube, stickers: compose(state.stickers, stateAfter(step.moves, puzzle).stickers) };
    return step;
  };
  const orbits = orbitsOf(state.cube);
  for (const orbit of orbits) if (hasParity(orbit, state)) yield applyStep(parityStep(orbit, state, puzzle));
  for (const orbit of orbits) {
    for (;;) {
      const homes = homesOf(orbit, state);
      const options = bestTasks(orbit, homes).map((task): [CycleTask, FoundCommutator] => [
        task,
        getCommutatorFinder(orbit, puzzle, hands).best(task)!,
      ]);
      if (options.length === 0) break;
      const [task, { text, moves }] = options.reduce((a, b) => (b[1].effort < a[1].effort ? b : a));
      yield applyStep({ text, moves, explanation: explanationOf(orbit, homes, task) });
    }
  }
}

function orbitsOf(cube: Cube): StickerOrbit[] {
  const stickers = cube.stickers.filter((sticker) => sticker.face === "U" && !isFaceCentre(sticker));
  return [...new Set(stickers.map((sticker) => StickerOrbit.of(cube, sticker)))].sort(
    (a, b) => PIECE_KINDS.indexOf(a.kind) - PIECE_KINDS.indexOf(b.kind),
  );
}

/** For each place, where its sticker belongs. */
function homesOf(orbit: StickerOrbit, state: CubeState): Motion {
  return orbit.motionOf(inverseState(state).stickers);
}

/** Centres of one colour are alike, so they have no parity. */
function hasParity(orbit: StickerOrbit, state: CubeState): boolean {
  const { pieces, pieceOf, kind } = orbit;
  if (kind === "centre") return false;
  const homes = homesOf(orbit, state);
  return isOdd(pieces.map((place) => pieces.indexOf(pieceOf[homes[place]!]!)));
}

/** Fixes parity: an outer turn for corners and edges, a slice for wings. Picks the turn that leaves the most solved. */
function parityStep(
  { cube, kind, stickers }: StickerOrbit,
  state: CubeState,
  puzzle: CubePuzzle,
): ExplainedStep {
  const depth = kind === "wing" ? Math.max(...stickers.map(({ piece }) => depthOf(cube, piece[0]))) : 0;
  const turns = AXES.flatMap((axis) =>
    [depth, cube.size - 1 - depth].flatMap((layer) =>
      [1, -1].map((amount): Turn => ({ axis, first: layer, last: layer, amount })),
    ),
  );
  const inPlace = (turn: Turn): number => {
    const after = applyTurns(state, [turn]);
    return cube.stickers.filter(({ index, face }) => homeFaceAt(after, index) === face).length;
  };
  const best = turns.reduce((a, b) => (inPlace(b) > inPlace(a) ? b : a));
  const move = moveFor(best, puzzle);
  const explanation = `parity: the ${kind}s are an odd number of swaps from home, which no 3-cycle can fix`;
  return { text: moveText(move), moves: [move], explanation };
}

function depthOf({ size }: Cube, coordinate: number): number {
  return (size - 1 - Math.abs(coordinate)) / 2;
}

/** The tasks that solve the most: cycles while any piece is misplaced, then twists or flips. Empty when all is solved. */
function bestTasks(orbit: StickerOrbit, homes: Motion): CycleTask[] {
  const { pieceOf, pieces, kind } = orbit;
  const unsolved = (place: number): boolean => !isSolvedAt(orbit, homes, place, place);
  const misplaced = PLACE_LIST.filter(
    (place) => unsolved(place) && pieceOf[homes[place]!] !== pieceOf[place],
  );
  const thirds = kind === "centre" ? PLACE_LIST : misplaced;
  const threeCycles = misplaced
    .filter((first) => pieceOf[first] === first)
    .flatMap((first) =>
      misplaced
        .filter((second) => isSolvedAt(orbit, homes, first, second))
        .flatMap((second) =>
          thirds
            .filter((third) => pieceOf[third] !== first && pieceOf[third] !== pieceOf[second])
            .map((third) => [first, second, third]),
        ),
    );
  const twisted = pieces.filter(unsolved);
  const tasks =
    misplaced.length > 0
      ? threeCycles
      : twisted.flatMap((a) => twisted.filter((b) => b !== a).map((b) => [a, b]));
  const gains = tasks.map(
    (task) => solvedBy(orbit, homes, task).length - task.length + task.filter(unsolved).length,
  );
  const maxGain = Math.max(...gains);
  return tasks.filter((_, index) => gains[index] === maxGain).slice(0, MAX_COMPARED);
}

/** Whether the sticker at `from` would be solved at `to`. */
function isSolvedAt({ kind, stickers }: StickerOrbit, homes: Motion, from: number, to: number): boolean {
  return kind === "centre" ? stickers[homes[from]!]!.face === stickers[to]!.face : homes[from] === to;
}

/** The places of a task that are solved after it. */
function solvedBy(orbit: StickerOrbit, homes: Motion, task: CycleTask): number[] {
  if (task.length === 3) return task.filter((to, index) => isSolvedAt(orbit, homes, task.at(index - 1)!, to));
  return task.filter((place, index) => orbit.kind === "edge" || orbit.twistAt(homes[place]!) === index + 1);
}

function explanationOf(orbit: StickerOrbit, homes: Motion, task: CycleTask): string {
  const { cube, stickers, kind } = orbit;
  const piece = (place: number): string => pieceName(cube, stickers[place]!);
  const [first, second] = task.map(piece) as [string, string];
  if (task.length === 2)
    return kind === "edge"
      ? `flips ${first} and ${second}`
      : `twists ${first} clockwise and ${second} anticlockwise`;
  const cycle = task.map((place) => stickerName(cube, stickers[place]!)).join(" → ");
  const newlySolved = solvedBy(orbit, homes, task).filter((place) => !isSolvedAt(orbit, homes, place, place));
  return `cycles ${cycle}, which solves ${LIST.format(newlySolved.map(piece))}`;
}
