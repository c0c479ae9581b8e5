import { randomScrambleForEvent } from "cubing/scramble";
import { setSearchDebug } from "cubing/search";
import type { SearchJob } from "../protocol/search.js";
import { figure, mean, type Row } from "./measure.js";
import { solutionsOf, timed, withEmptyHome, withEngine } from "./solvers.js";

const COUNT = 50;
const PEER_COUNT = 5;

const forPuzzle = (puzzle: string): SearchJob => ({ solver: "puzzle-scramble", puzzle });
const EVENTS: readonly (readonly [title: string, event: string, job: SearchJob, maxMs: number])[] = [
  ["Pyraminx", "pyram", forPuzzle("pyraminx"), 200],
  ["Skewb", "skewb", forPuzzle("skewb"), 200],
  ["Square-1", "sq1", forPuzzle("square-1"), 200],
  ["Clock", "clock", forPuzzle("clock"), 200],
  ["4x4x4", "444", { solver: "scramble", request: { size: 4, kind: "standard" } }, 2000],
];

/** New random states each time. The first scramble of each puzzle builds its tables, and is timed apart. */
export function scrambles(): Promise<Row[]> {
  setSearchDebug({ logPerf: false, scramblePrefetchLevel: "none" });
  return withEmptyHome((home) =>
    withEngine(1, home, async (engine) => {
      const rows: Row[] = [];
      for (const [title, event, job, maxMs] of EVENTS) {
        const lengths: number[] = [];
        const [first, ...times] = await timesOf(COUNT + 1, async () =>
          lengths.push((await solutionsOf(engine, job))[0]!.length),
        );
        const [, ...peerTimes] = await timesOf(PEER_COUNT + 1, () => randomScrambleForEvent(event));
        rows.push({
          work: `${title}: ${mean(lengths).toFixed(1)} moves, the first after ${figure(first!, "ms")}`,
          ours: `mean ${figure(mean(times), "ms")}, slowest ${figure(Math.max(...times), "ms")}`,
          peer: `cubing ${figure(mean(peerTimes), "ms")}`,
          target: `${maxMs} ms`,
          met: Math.max(...times) < maxMs,
        });
      }
      return rows;
    }),
  );
}

async function timesOf(count: number, work: () => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  while (times.length < count) times.push((await timed(work)).cpu);
  return times;
}
