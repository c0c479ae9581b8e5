import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import min2phase from "min2phase.js";
import { readStickerString } from "../core/puzzle/index.js";
import { unwrap } from "../core/util/index.js";
import { dataOfState } from "../protocol/values.js";
import { MEGABYTE } from "../service/search/engine/arena.js";
import type { Engine } from "../service/search/engine/engine.js";
import { largeTwoPhaseTable, smallTwoPhaseTable } from "../service/search/twoPhase/tables.js";
import { figure, mean, median, type Row } from "./measure.js";
import { solutionsOf, timed, withEmptyHome, withEngine } from "./solvers.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const STATES = 600;
const ROUNDS = 3;
const COLD_STARTS = 15;

export async function twoPhase(): Promise<Row[]> {
  const states = Array.from({ length: STATES }, () => min2phase.randomCube());
  const warm = await withEmptyHome((home) =>
    withEngine(1, home, (engine) => withTablesReady(engine, states)),
  );
  return [...warm, await fromColdStart(states.slice(0, COLD_STARTS))];
}

async function withTablesReady(engine: Engine, states: readonly string[]): Promise<Row[]> {
  const build = await timed(() => solutionsOf(engine, { solver: "table", table: "two-phase" }));
  const megabytes = (smallTwoPhaseTable(engine).bytes + largeTwoPhaseTable(engine).bytes) / MEGABYTE;
  min2phase.initFull();
  const peer = new min2phase.Search();
  const ourLengths: number[] = [];
  const peerLengths: number[] = [];
  const ourTimes: number[] = [];
  const peerTimes: number[] = [];
  // Both start from the sticker string.
  const ours = async (): Promise<void> => {
    for (const text of states) {
      const start = dataOfState(unwrap(readStickerString(text)));
      ourLengths.push((await solutionsOf(engine, { solver: "two-phase", start }))[0]!.length);
    }
  };
  const theirs = (): void => {
    for (const text of states) peerLengths.push(peer.solution(text, 20).trim().split(/\s+/).length);
  };
  for (let round = 0; round < ROUNDS; round++) {
    ourTimes.push((await timed(ours)).cpu / states.length);
    peerTimes.push((await timed(theirs)).cpu / states.length);
  }
  const ratio = median(peerTimes) / median(ourTimes);
  return [
    {
      work: `Mean of ${states.length} random states, at most 20 moves`,
      ours: figure(median(ourTimes), "ms"),
      peer: `min2phase.js ${figure(median(peerTimes), "ms")}, ${figure(ratio, "×")}`,
      target: "5×",
      met: ratio >= 5 && Math.max(...ourLengths) <= 20,
    },
    {
      work: "  mean length",
      ours: mean(ourLengths).toFixed(2),
      peer: `min2phase.js ${mean(peerLengths).toFixed(2)}`,
    },
    { work: "  tables", ours: figure(megabytes, "MB"), target: "100 MB", met: megabytes <= 100 },
    { work: "  building them", ours: figure(build.cpu / 1000, "s") },
  ];
}

async function fromColdStart(states: readonly string[]): Promise<Row> {
  const ourTimes: number[] = [];
  const peerTimes: number[] = [];
  for (const text of states) {
    const call = ["dist/cli.js", "solve", text, "--threads", "1"];
    ourTimes.push(await withEmptyHome((home) => processCpuTime(call, { ALGSMITH_HOME: home })));
    peerTimes.push(processCpuTime(["-e", `new (require("min2phase.js").Search)().solution("${text}", 20)`]));
  }
  const ratio = median(ourTimes) / median(peerTimes);
  return {
    work: "First solution of a new process, with no cached table",
    ours: figure(median(ourTimes), "ms"),
    peer: `min2phase.js ${figure(median(peerTimes), "ms")}, ours ${figure(ratio, "×")} that`,
    target: "less",
    met: ratio < 1,
  };
}

/** Of a whole Node process, which reports it as its last line of output. */
function processCpuTime(args: readonly string[], variables: Record<string, string> = {}): number {
  const report = `process.on("exit",()=>{const{user,system}=process.cpuUsage();console.log((user+system)/1000)})`;
  const output = execFileSync(process.execPath, ["--import", `data:text/javascript,${report}`, ...args], {
    cwd: ROOT,
    env: { ...process.env, ...variables },
    encoding: "utf8",
  });
  return Number(output.trim().split("\n").at(-1));
}
