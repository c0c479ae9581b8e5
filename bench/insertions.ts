import assert from "node:assert/strict";
import { isSolved } from "../core/cases/index.js";
import { leftoversOf } from "../core/fmc/index.js";
import { CycleAlgs } from "../core/finders/insertions/cycleAlgs.js";
import { readSkeleton, searchInsertions, type InsertedSolution } from "../core/finders/index.js";
import { CORNERS, EDGES, FACE_TURNS } from "../core/finders/position.js";
import type { Engine } from "../service/search/engine/engine.js";
import {
  finish,
  shortestWithOneAlg,
  shortestWithTwoCommutators,
  stateAfterText,
} from "../test/support/finders.js";
import { inverseOf } from "../test/support/solving.js";
import { movesIn } from "../test/support/turning.js";
import { cpuTime, figure, mean, median, randomAlg, seededRandom, type Row } from "./measure.js";
import { solutionsOf, withEmptyHome, withEngine } from "./solvers.js";

interface Attempt {
  readonly scramble: string;
  readonly skeleton: string;
}

const CYCLES = { c: "[R' D' R, U]", e: "R2 U R U R' U' R' U' R' U R'" };
const TARGETS = { "3c": 200, "5c": 5000, "3e": undefined, "5e": undefined };
const SKELETONS = 20;
const SKELETON_LENGTH = 22;
const random = seededRandom(4);

export function insertions(): Promise<Row[]> {
  return withEmptyHome((home) => withEngine(1, home, insertionsOn));
}

/** The engine does the brute force that the finder is compared with. */
export async function insertionsOn(engine: Engine): Promise<Row[]> {
  const tables = [CORNERS, EDGES].map((orbit) => ({
    work: `List the algs for 3 ${orbit.kind}s, once a process`,
    ours: figure(
      cpuTime(() => CycleAlgs.of(orbit)),
      "ms",
    ),
  }));
  const rows = Object.entries(TARGETS).map(([left, target]): Row => {
    const lengths: number[] = [];
    const times = attempts(left, SKELETON_LENGTH, SKELETONS).map((attempt) =>
      cpuTime(() => lengths.push(bestFor(attempt).length)),
    );
    const slowest = Math.max(...times);
    return {
      work: `${left} in ${SKELETONS} skeletons of ${SKELETON_LENGTH}`,
      ours: `median ${figure(median(times), "ms")}, slowest ${figure(slowest, "ms")}, ${(mean(lengths) - SKELETON_LENGTH).toFixed(1)} moves added`,
      ...(target && { target: figure(target / 1000, "s"), met: slowest < target }),
    };
  });
  const singles = [...attempts("3c", 6, 6), ...attempts("3e", 6, 6)];
  const shortest = [];
  for (const { scramble, skeleton } of singles)
    shortest.push(await shortestWithOneAlg(scramble, skeleton, (job) => solutionsOf(engine, job)));
  const ofOne = comparison("every alg of up to 10 moves in every gap", singles, shortest);
  const some = attempts("5c", 6, 6);
  const lengths = some.map(({ scramble, skeleton }) => shortestWithTwoCommutators(scramble, skeleton));
  return [...tables, ...rows, ofOne, comparison("every two 8-move commutators in any gaps", some, lengths)];
}

function comparison(brute: string, some: readonly Attempt[], lengths: readonly number[]): Row {
  const signs = some.map((attempt, index) => Math.sign(bestFor(attempt).length - lengths[index]!));
  const [shorter, equal, longer] = [-1, 0, 1].map((sign) => signs.filter((each) => each === sign).length);
  return {
    work: `Against ${brute}`,
    ours: `shorter ${shorter}, equal ${equal}, longer ${longer}`,
    target: "never longer",
    met: longer === 0,
  };
}

function bestFor({ scramble, skeleton }: Attempt): InsertedSolution {
  const [best] = finish(searchInsertions(readSkeleton(stateAfterText(scramble), movesIn(skeleton)), 10));
  assert.ok(isSolved(stateAfterText(`${scramble} ${best.moves}`)), scramble);
  return best;
}

/** Random skeletons, each with a scramble after which it leaves such a cycle of random pieces. */
function attempts(left: string, length: number, count: number): Attempt[] {
  const cycle = (): string => `[${randomAlg(random, 12)}: ${CYCLES[left.at(-1) as "c" | "e"]}]`;
  const found: Attempt[] = [];
  while (found.length < count) {
    const [skeleton, alg] = [
      randomAlg(random, length),
      left.startsWith("3") ? cycle() : `${cycle()} ${cycle()}`,
    ];
    const isPlain = FACE_TURNS.joined(FACE_TURNS.wordOf(movesIn(skeleton))).length === length;
    if (isPlain && leftoversOf(stateAfterText(alg)).text === left)
      found.push({ scramble: `${alg} ${inverseOf(skeleton)}`, skeleton });
  }
  return found;
}
