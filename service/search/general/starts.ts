import { rankSolutions, scoreSolution } from "../../../core/analysis/index.js";
import { QUARTER_TURNS, viewOf } from "../../../core/cases/index.js";
import { compose } from "../../../core/group/index.js";
import { movesText } from "../../../core/notation/index.js";
import {
  asHeld,
  axisOf,
  colourOn,
  CubePuzzle,
  homeFaceAt,
  movesOf,
  orientationPermutation,
  ORIENTATIONS,
  patternOf,
  patternsFor,
  readAlg,
  readHold,
  rotateOrientation,
  SOLVING_STEPS,
  stickerNamed,
  UPRIGHT,
  WHITE_TOP,
  type Colour,
  type Hold,
  type CubeState,
  type GoalPatterns,
  type Orientation,
} from "../../../core/puzzle/index.js";
import { renameMove, sideOf } from "../../../core/transform/index.js";
import { AlgsmithError, counted, groupBy, unwrap } from "../../../core/util/index.js";
import type { Solution, StartGoal, StartsJob } from "../../../protocol/search.js";
import { dataOfState, stateOfData } from "../../../protocol/values.js";
import type { JobRun } from "../engine/run.js";
import { searchFor } from "./solve.js";

/** One way to hold the cube, and the goal as it then looks. */
interface Grip {
  readonly rotation: Orientation;
  readonly colour: Colour;
  readonly goal: GoalPatterns;
}

const DEFAULT_LIMIT = 3;
/** The most solutions to score in one grip. */
const MAX_CANDIDATES = 500;
/** Roux solvers build the first block with these. */
const BLOCK_MOVES = "U D R F B r M";
/** A solution of these goals is still one after a y rotation, with its moves renamed. */
const SYMMETRIC_GOALS: readonly StartGoal[] = ["cross", "x-cross", "xx-cross"];

const FEWEST_ROTATIONS_FIRST = ORIENTATIONS.toSorted((a, b) => a.rotations.length - b.rotations.length);

export async function solveStarts(run: JobRun, job: StartsJob): Promise<void> {
  const { goal, colours, hands, depth, limit = DEFAULT_LIMIT } = job;
  const start = stateOfData(job.start);
  const { size, name } = start.cube;
  unwrap(patternsFor(goal, start));
  if (size > 3) throw new AlgsmithError(`Starts are found for a 2x2x2 or a 3x3x3, not a ${name}.`);
  const hold = readHold(job.hold) ?? WHITE_TOP;
  const grips = FEWEST_ROTATIONS_FIRST.flatMap((frame) => gripsFor(goal, start, frame, hold));
  // ZZ solvers keep to one axis for orienting edges, so each gets a row of its own.
  const axisOfGrip = ({ rotation }: Grip): number => (goal.startsWith("eo") ? axisOf(rotation.faceAt.F) : 0);
  for (const colour of colours) {
    const own = grips.filter((grip) => grip.colour === colour);
    for (const row of groupBy(own, axisOfGrip).values()) {
      const scored = (await shortestIn(row, run, job)).map((each) =>
        scoreSolution({ ...each, colour }, CubePuzzle.of(size), hands),
      );
      const ranked = rankSolutions(scored, "effort");
      const solutions = ranked.filter(({ rotation }) => rotation === ranked[0]!.rotation).slice(0, limit);
      if (solutions.length > 0) run.report({ type: "solutions", solutions });
      else
        run.report({
          type: "notice",
          message: `On ${colour} there is no solution of at most ${counted(depth!, "move")}.`,
        });
    }
  }
}

/** The grips in which to build the start that a cube held in `frame` would have on its bottom. */
function gripsFor(name: StartGoal, start: CubeState, frame: Orientation, hold: Hold): Grip[] {
  const { cube } = start;
  const rotate = ({ stickers }: CubeState, by: Orientation): CubeState => ({
    cube,
    stickers: compose(stickers, orientationPermutation(by, cube)),
  });
  const state = rotate(start, frame);
  // The bottom colour is that of the centre. A 2x2x2 has none, but turns of U, R and F leave its DBL corner alone.
  const anchor = stickerNamed(cube, cube.size === 2 ? "DBL" : "D")!.index;
  const colour = colourOn(homeFaceAt(state, anchor), hold);
  if (cube.size === 2) {
    const home = ORIENTATIONS.find(
      (each) => orientationPermutation(each, cube)[anchor] === state.stickers[anchor],
    )!;
    const goal = { held: viewOf(state, home, anchor), patterns: [patternOf(SOLVING_STEPS.firstFace, cube)] };
    return [{ rotation: frame, colour, goal }];
  }
  const [held, { patterns }] = [asHeld(state), unwrap(patternsFor(name, state))];
  // A first block has only its left centre, so the others may start anywhere around that.
  return (name === "first-block" ? QUARTER_TURNS : [0]).map((amount) => ({
    rotation: rotateOrientation(frame, { axis: 0, amount }),
    colour,
    goal: { held: rotate(held, rotateOrientation(UPRIGHT, { axis: 0, amount })), patterns },
  }));
}

/** The shortest solutions over all the grips, each with its rotation. */
async function shortestIn(grips: readonly Grip[], run: JobRun, job: StartsJob): Promise<Solution[]> {
  const { goal, depth } = job;
  const typed = job.moves?.trim();
  const moves = typed ? typed : goal === "first-block" ? BLOCK_MOVES : undefined;
  const isSymmetric = !moves && SYMMETRIC_GOALS.includes(goal);
  let found: Solution[] = [];
  for (const grip of isSymmetric ? grips.slice(0, 1) : grips) {
    const own: Solution[] = [];
    await searchFor(
      run,
      {
        solver: "general",
        start: dataOfState(grip.goal.held),
        goal,
        moves,
        find: "shortest",
        depth: found[0]?.length ?? depth,
        limit: MAX_CANDIDATES,
      },
      (solutions) => own.push(...solutions),
      grip.goal,
    );
    if (own[0] && own[0].length < (found[0]?.length ?? Infinity)) found = [];
    for (const other of isSymmetric ? grips : [grip])
      found.push(...own.map((solution) => translate(solution, grip, other)));
  }
  return found;
}

/** Renames the moves of a solution in one grip for another. Only face turns need that. */
function translate({ moves, length }: Solution, from: Grip, to: Grip): Solution {
  const rotation = movesText(to.rotation.rotations);
  if (from === to) return { moves, length, rotation };
  const renamed = movesOf(readAlg(moves).alg).map((move) =>
    renameMove(move, (face) => sideOf(from.rotation.faceAt[face], to.rotation)),
  );
  return { moves: movesText(renamed), length, rotation };
}
