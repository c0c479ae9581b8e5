import assert from "node:assert/strict";
import { isSolved } from "../core/cases/index.js";
import {
  runLessons,
  SolutionMemory,
  describeRoute,
  positionOf,
  findAlgRoute,
  textOfWord,
  listAlgUses,
  type TrainingCourse,
} from "../core/finders/index.js";
import { randomScramble } from "../core/finders/learning/training.js";
import { SOLVED, applyFaceTurns } from "../core/finders/position.js";
import { compose } from "../core/group/index.js";
import { followedBy, type CubeState } from "../core/puzzle/index.js";
import { knownAlgsIn, Sheet } from "../core/sheet/index.js";
import { finish, stateAfterText, TWO_LOOK, TWO_LOOK_SHEET } from "../test/support/finders.js";
import { cpuTime, figure, mean, medianTimes, seededRandom, type Row } from "./measure.js";

const REACH = { reach: 4 };
const LENGTHS = [5, 6, 7, 8, 9, 10];
const SCRAMBLES = 300;
const LAST_LAYERS = 62_208;
/** Each comes on top of those before it. */
const COURSES: readonly TrainingCourse[] = [
  { from: 1, to: 4, count: 500 },
  { from: 3, to: 5, count: 3000 },
  { from: 5, to: 7, count: 5000 },
];

export function learning(): Row[] {
  const choose = seededRandom(5);
  const scrambles = LENGTHS.map((length) =>
    Array.from({ length: SCRAMBLES }, () => randomScramble(length, choose)),
  );
  const memory = new SolutionMemory();
  const sharesSolved = (): number[] =>
    scrambles.map((words) =>
      mean(
        words.map((word) => {
          const solution = finish(memory.solve(applyFaceTurns(SOLVED, word), REACH));
          assert.ok(!solution || isSolved(stateAfterText(`${textOfWord(word)} ${textOfWord(solution)}`)));
          return solution ? 1 : 0;
        }),
      ),
    );
  const percents = (shares: number[]): string =>
    shares.map((share) => `${(100 * share).toFixed(1)}%`.padStart(7)).join("");
  const far = applyFaceTurns(SOLVED, randomScramble(30, choose));

  let before = sharesSolved();
  const rows: Row[] = [
    { work: `Share solved of ${SCRAMBLES} scrambles of 5 to 10, untrained`, ours: percents(before) },
  ];
  for (const course of COURSES) {
    const ms = cpuTime(() => finish(runLessons(memory, course, REACH.reach, choose)));
    const shares = sharesSolved();
    const [search] = medianTimes([() => finish(memory.solve(far, REACH))]) as [number];
    rows.push(
      {
        work: `  after ${course.count} of ${course.from} to ${course.to} (${figure(ms / 1000, "s")}; ${memory.size} states)`,
        ours: percents(shares),
        target: "rising",
        met: shares.every((share, index) => share >= before[index]!) && mean(shares) > mean(before),
      },
      { work: "    a whole four-move search", ours: figure(search, "ms"), target: "50 ms", met: search < 50 },
    );
    before = shares;
  }
  return [...rows, lastLayersByName()];
}

function lastLayersByName(): Row {
  const uses = listAlgUses(knownAlgsIn(new Sheet(TWO_LOOK_SHEET), "two-look.alg"));
  const states = lastLayers();
  const counts: number[] = [];
  let ms = 0;
  for (const state of states) {
    let route;
    ms += cpuTime(() => (route = finish(findAlgRoute(positionOf(state.stickers), uses))));
    const named = route && describeRoute(route);
    if (named && isSolved(followedBy(state, stateAfterText(named.moves)))) counts.push(named.steps.length);
  }
  return {
    work: `Solve all ${states.length} last layers with a two-look sheet`,
    ours: `${counts.length} solved, in ${mean(counts).toFixed(2)} algs and ${figure(ms / states.length, "ms")} each`,
    target: "all",
    met: counts.length === LAST_LAYERS,
  };
}

function lastLayers(): CubeState[] {
  const generators = ["U", TWO_LOOK.Line, TWO_LOOK.Sune, TWO_LOOK.Headlights, TWO_LOOK.Y].map(stateAfterText);
  const start = stateAfterText("");
  const found = new Map([[String.fromCharCode(...start.stickers), start]]);
  for (const { cube, stickers } of found.values()) {
    for (const generator of generators) {
      const next = compose(stickers, generator.stickers);
      found.set(String.fromCharCode(...next), { cube, stickers: next });
    }
  }
  return [...found.values()];
}
