import { execFileSync } from "node:child_process";
import { readAlg, stateOf } from "../core/puzzle/index.js";
import { DEFAULT_CHAIN_LIMITS, type AttemptData, type FmcStepsJob } from "../protocol/fmc.js";
import { dataOfState } from "../protocol/values.js";
import type { Engine } from "../service/search/engine/engine.js";
import { figure, mean, median, type Row } from "./measure.js";
import { solutionsOf, timed, withEmptyHome, withEngine } from "./solvers.js";

interface Comparison {
  readonly work: string;
  readonly job: Omit<FmcStepsJob, "solver" | "attempt">;
  readonly nissyArguments: string;
  /** Milliseconds for nissy 2.0.8, built natively, on another day. */
  readonly recorded: number;
  /** How many times as fast as nissy it should be. */
  readonly lead: number;
}

const SCRAMBLES = 20;
const ROUNDS = 3;
const ROUND_MS = 4000;
const MEAN_LENGTH = 21;

const EOS: Comparison = {
  work: "All EOs of up to 5 moves, three axes, with NISS",
  job: { step: "eo", niss: "within", depth: 5 },
  nissyArguments: "eo -M 5 -N",
  recorded: 640,
  lead: 20,
};
const DR: Comparison = {
  work: "Shortest DR from an EO",
  job: { step: "dr", axis: "ud", niss: "never" },
  nissyArguments: "drud-eofb",
  recorded: 3.3,
  lead: 1,
};
const FINISH: Comparison = {
  work: "Shortest finish from a DR",
  job: { step: "finish", axis: "ud", niss: "never" },
  nissyArguments: "drudfin",
  recorded: 10,
  lead: 3,
};

/** With `NISSY` set to the path of nissy's binary, that is run too. We list every shortest step, and nissy finds one. */
export function fmc(): Promise<Row[]> {
  return withEmptyHome((home) =>
    withEngine(1, home, async (engine) => {
      const request = { size: 3, kind: "fmc" } as const;
      const scrambles = (await solutionsOf(engine, { solver: "scramble", request, count: SCRAMBLES })).map(
        ({ moves }) => moves,
      );
      await engine.settled();
      const tables = await timed(() => stepsAfter(engine, "U", FINISH.job));
      const eos = await extended(engine, scrambles, { step: "eo", axis: "fb", niss: "never" });
      const drs = await extended(engine, eos, DR.job);
      return [
        { work: "Building the tables of the steps", ours: figure(tables.cpu, "ms") },
        await compare(engine, EOS, scrambles),
        await compare(engine, DR, eos),
        await compare(engine, FINISH, drs),
        await solveAll(engine, scrambles),
      ];
    }),
  );
}

async function compare(engine: Engine, comparison: Comparison, positions: readonly string[]): Promise<Row> {
  const { work, job, nissyArguments, recorded, lead } = comparison;
  const { NISSY } = process.env;
  // Quick searches are repeated, to stand out from the time that nissy takes to load.
  const repeated = Array.from(
    { length: Math.ceil(ROUND_MS / (recorded * positions.length)) },
    () => positions,
  ).flat();
  const ours: number[] = [];
  const theirs: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const { cpu } = await timed(async () => {
      for (const moves of repeated) await stepsAfter(engine, moves, job);
    });
    ours.push(cpu / repeated.length);
    theirs.push(NISSY ? timeNissy(NISSY, nissyArguments, repeated) : recorded);
  }
  const ratio = median(theirs) / median(ours);
  return {
    work,
    ours: `${figure(median(ours), "ms")}, ${figure(ratio, "×")}`,
    peer: `nissy, ${NISSY ? "in this run" : "recorded"}, ${figure(median(theirs), "ms")}`,
    target: figure(lead, "×"),
    met: ratio >= lead,
  };
}

/** Milliseconds of CPU time for one position. A run with a single position gives the time to load the tables. */
function timeNissy(binary: string, options: string, positions: readonly string[]): number {
  const cpuOf = (lines: readonly string[]): number => {
    const script = `"$0" solve ${options} -t 1 -i >/dev/null && times`;
    const output = execFileSync("bash", ["-c", script, binary], {
      input: `${lines.join("\n")}\n`,
      encoding: "utf8",
      stdio: "pipe",
    });
    const ofChildren = [...output.matchAll(/(\d+)m([\d.]+)s/g)].slice(2);
    return ofChildren.reduce(
      (sum, [, minutes, seconds]) => sum + 60_000 * Number(minutes) + 1000 * Number(seconds),
      0,
    );
  };
  return (cpuOf([positions[0]!, ...positions]) - cpuOf([positions[0]!])) / positions.length;
}

async function solveAll(engine: Engine, scrambles: readonly string[]): Promise<Row> {
  const lengths: number[] = [];
  const { cpu } = await timed(async () => {
    for (const scramble of scrambles) {
      const solutions = await solutionsOf(engine, {
        solver: "fmc-solve",
        attempt: attemptOf(scramble),
        limits: DEFAULT_CHAIN_LIMITS,
      });
      lengths.push(solutions.at(-1)!.length);
    }
  });
  return {
    work: `Solve ${scrambles.length} new scrambles by EO and DR`,
    ours: `mean ${mean(lengths).toFixed(2)} moves, longest ${Math.max(...lengths)}, ${figure(cpu / 1000 / scrambles.length, "s")} each`,
    target: `${MEAN_LENGTH} moves`,
    met: mean(lengths) <= MEAN_LENGTH,
  };
}

/** Each position, followed by a shortest step. */
async function extended(
  engine: Engine,
  positions: readonly string[],
  job: Comparison["job"],
): Promise<string[]> {
  const longer: string[] = [];
  for (const moves of positions) longer.push(`${moves} ${(await stepsAfter(engine, moves, job))[0]!.moves}`);
  return longer;
}

function stepsAfter(engine: Engine, moves: string, job: Comparison["job"]): ReturnType<typeof solutionsOf> {
  return solutionsOf(engine, { solver: "fmc-steps", attempt: attemptOf(moves), ...job });
}

function attemptOf(scramble: string): AttemptData {
  return { scrambled: dataOfState(stateOf(readAlg(scramble).alg)), normal: "", inverse: "" };
}
