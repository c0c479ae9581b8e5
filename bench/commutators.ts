import assert from "node:assert/strict";
import { countMoves, effortOf } from "../core/analysis/index.js";
import { isSolved } from "../core/cases/index.js";
import { ThreeStyleSheet } from "../core/exchange/index.js";
import { getCommutatorFinder, readCycleRequest, commutatorSolveSteps } from "../core/finders/index.js";
import type { Move } from "../core/notation/index.js";
import { followedBy, movesOf, readAlg, STANDARD_CUBE, stateOf, stickerNamed } from "../core/puzzle/index.js";
import { disturbanceOf } from "../core/sheet/index.js";
import { doesCycle } from "../core/sheet/analysis/threeCycle.js";
import { mergeSameLayers } from "../core/transform/index.js";
import { commutatorCells } from "../test/corpus/data.js";
import { cpuTime, figure, mean, randomAlg, seededRandom, type Row } from "./measure.js";

const GRIDS = { UFR: "3style-ufr-half-grid.csv", UF: "3style-uf-grid.csv" };
const STATES = 1000;
const { cube } = STANDARD_CUBE;

export function commutators(): Row[] {
  const rows: Row[] = [];
  let [count, ms] = [0, 0];
  for (const [buffer, file] of Object.entries(GRIDS)) {
    const { cycles } = ThreeStyleSheet.of(cube, stickerNamed(cube, buffer)!)!;
    const requests = cycles.map((cycle) => readCycleRequest(cycle, cube));
    let texts: string[] = [];
    ms += cpuTime(
      () =>
        (texts = requests.map(
          ({ orbit, task }) => getCommutatorFinder(orbit, STANDARD_CUBE, "right").find(task, 1)[0]!.text,
        )),
    );
    count += texts.length;
    const algs = texts.map((text) => readAlg(text).alg);
    algs.forEach((alg, index) =>
      assert.ok(doesCycle(disturbanceOf(stateOf(alg)), requests[index]!.stickers), cycles[index]),
    );

    const cells = commutatorCells().flatMap(({ where, alg }) => (where.startsWith(file) && alg) || []);
    const [ours, theirs] = [algs, cells].map((each) => meansOf(each.map(movesOf))) as [Means, Means];
    const said = ({ effort, moves }: Means): string =>
      `effort ${effort.toFixed(2)}, ${moves.toFixed(2)} moves`;
    rows.push({
      work: `Mean of the ${algs.length} commutators from ${buffer}`,
      ours: said(ours),
      peer: `the grid's ${cells.length}: ${said(theirs)}`,
      target: "no more effort",
      met: ours.effort <= theirs.effort,
    });
  }
  return [
    {
      work: `Find all ${count}, from a cold start`,
      ours: figure(ms / 1000, "s"),
      target: "10 s",
      met: count === 818 && ms < 10_000,
    },
    ...rows,
    solving(),
  ];
}

interface Means {
  readonly effort: number;
  readonly moves: number;
}

/** Of the moves as they are turned, after cancelling. */
function meansOf(algs: readonly Move[][]): Means {
  const turned = algs.map((moves) => mergeSameLayers(moves, STANDARD_CUBE));
  return {
    effort: mean(turned.map((moves) => effortOf(moves, STANDARD_CUBE, "right"))),
    moves: mean(turned.map((moves) => countMoves(moves, STANDARD_CUBE).stm)),
  };
}

function solving(): Row {
  const random = seededRandom(9);
  const states = Array.from({ length: STATES }, (_, index) =>
    stateOf(readAlg(randomAlg(random, 100 + (index % 2))).alg),
  );
  let solutions: string[][] = [];
  const ms = cpuTime(
    () =>
      (solutions = states.map((state) =>
        Array.from(commutatorSolveSteps(state, STANDARD_CUBE, "right"), ({ text }) => text),
      )),
  );
  const solved = states.filter((state, index) =>
    isSolved(followedBy(state, stateOf(readAlg(solutions[index]!.join(" ")).alg))),
  );
  return {
    work: "Solve 1,000 random states by commutators",
    ours: `${solved.length} solved, in ${mean(solutions.map(({ length }) => length)).toFixed(1)} steps and ${figure(ms / STATES, "ms")} each`,
    target: "all",
    met: solved.length === STATES,
  };
}
