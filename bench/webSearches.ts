// Searches in a page without cross-origin isolation, and so on one thread, against Node on one thread.
import type { Browser, Page } from "playwright-core";
import { readAlg, readStickerString, stateOf } from "../core/puzzle/index.js";
import { unwrap } from "../core/util/index.js";
import type { SearchJob } from "../protocol/search.js";
import { dataOfState } from "../protocol/values.js";
import type { Engine } from "../service/search/engine/engine.js";
import { runInPage, servePlatform } from "../test/support/servePlatform.js";
import { batchData } from "./algsets.js";
import { figure, median, type Row } from "./measure.js";
import { solutionsOf, solverData, timed, withEmptyHome, withEngine } from "./solvers.js";

const ROUNDS = 3;
const MAX_RATIO = 1.5;
const MAX_CANCEL_MS = 1000;
const SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

export async function webSearches(browser: Browser): Promise<Row[]> {
  const site = await servePlatform();
  try {
    const page = await browser.newPage();
    await page.goto(site.plain);
    const speeds = await withEmptyHome((home) => withEngine(1, home, (engine) => speedRows(page, engine)));
    const cancel = await cancelRow(page);
    return [...speeds, cancel];
  } finally {
    await site.close();
  }
}

async function speedRows(page: Page, engine: Engine): Promise<Row[]> {
  const session = await page.context().browser()!.newBrowserCDPSession();
  const cpuTimes = async (): Promise<Map<number, number>> => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return new Map(processInfo.map(({ id, cpuTime }) => [id, 1000 * cpuTime]));
  };
  /** Of the busiest process, which has the page, its workers and the compiler's threads. */
  const cpuSince = async (before: Map<number, number>): Promise<number> =>
    Math.max(...[...(await cpuTimes())].map(([id, time]) => time - (before.get(id) ?? time)));

  const compare = async (work: string, jobs: readonly SearchJob[], rounds = ROUNDS): Promise<Row> => {
    const inPage = await page.evaluateHandle((all) => all, jobs);
    const chromium: number[] = [];
    const node: number[] = [];
    for (let round = 0; round < rounds; round++) {
      const before = await cpuTimes();
      await inPage.evaluate(async (all) => {
        for (const job of all) {
          const end = await platformPage.platform.search.run(job);
          if (!end.ok) throw new Error(end.message);
        }
      });
      chromium.push((await cpuSince(before)) / jobs.length);
      const { cpu } = await timed(async () => {
        for (const job of jobs) await solutionsOf(engine, job);
      });
      node.push(cpu / jobs.length);
    }
    const ratio = median(chromium) / median(node);
    return {
      work,
      ours: figure(median(chromium), "ms"),
      peer: `Node ${figure(median(node), "ms")}, ours ${figure(ratio, "×")} that`,
      target: figure(MAX_RATIO, "×"),
      met: ratio <= MAX_RATIO,
    };
  };

  const solves = solverData("random-states.txt").map((text): SearchJob => ({
    solver: "two-phase",
    start: dataOfState(unwrap(readStickerString(text))),
  }));
  const pll = { solver: "algset", job: batchData("pll-ruf.algset.json"), start: "afresh" } as SearchJob;
  return [
    await compare(
      "Building the two-phase tables, on one thread",
      [{ solver: "table", table: "two-phase" }],
      1,
    ),
    await compare(`Two-phase, mean of ${solves.length} random states`, solves),
    await compare("The PLL job in ⟨R, U, F⟩", [pll], 5),
  ];
}

/** Each job is cancelled a while after the event that shows it to be at work. */
async function cancelRow(page: Page): Promise<Row> {
  const start = dataOfState(stateOf(readAlg(SUPERFLIP).alg));
  const algset = { ...batchData("pll-ruf.algset.json"), subgroups: [{ moves: "R U F D", depth: 20 }] };
  const jobs = {
    optimal: [{ solver: "optimal", start }, { depth: 13 }],
    general: [{ solver: "general", start, goal: "solved" }, { depth: 9 }],
    algset: [{ solver: "algset", job: algset }, { type: "generated" }],
    table: [{ solver: "table", table: "optimal" }, { title: "large optimal table" }],
    "two-phase": [{ solver: "two-phase", start, depth: 30, improveMs: 1e6 }, { type: "solutions" }],
  } as const;
  const times = new Map<string, number>();
  for (const [name, [job, cancelAt]] of Object.entries(jobs))
    times.set(name, (await runInPage(page, job, { cancelAt, cancelDelayMs: 1000 })).cancelMs);
  return {
    work: "Answering a cancel without threads, by the clock",
    ours: [...times].map(([name, time]) => `${name} ${figure(time, "ms")}`).join(", "),
    target: "1 s",
    met: Math.max(...times.values()) <= MAX_CANCEL_MS,
  };
}
