import type { OptimalJob } from "../../../protocol/search.js";
import { CUBE_BYTES, CubeProblem, FACE_TURNS, GODS_NUMBER } from "../cubeProblem.js";
import type { JobRun } from "../engine/run.js";
import { cosetTable, optimalTable, type OptimalFilter } from "./tables.js";

/** One call of the kernel searches this many moves beyond the filter's radius, in well under a millisecond. */
const MOVES_BEYOND_RADIUS = 3;
/** The number of prefixes must stay below 2³¹. */
const MAX_PREFIX_LENGTH = 7;

export async function solveOptimally(run: JobRun, job: OptimalJob): Promise<void> {
  const problem = new CubeProblem(job);
  const cosets = await run.table(cosetTable(run.engine));
  const start = run.allocate(CUBE_BYTES);
  start.bytes.set(problem.bytes);
  const filters = new FilterChoice(run, job.mayBuildLargeTable ?? false);

  let found = 0;
  for (let depth = 0; depth <= Math.min(job.depth ?? GODS_NUMBER, GODS_NUMBER) && found === 0; depth++) {
    await run.part(async (part) => {
      const filter = await filters.bestFor(depth);
      const { address } = await part.table(filter);
      const prefixLength = Math.min(
        Math.max(depth - filter.radius - MOVES_BEYOND_RADIUS, 0),
        MAX_PREFIX_LENGTH,
      );
      part.report({ type: "depth", depth, fraction: 0 });
      await part.spread({
        kernel: "searchOptimal",
        args: [cosets.address, address, start.address, depth, prefixLength, job.all ? 0 : 1],
        count: FACE_TURNS.length ** prefixLength,
        onProgress: (fraction) => part.report({ type: "depth", depth, fraction }),
        onOutputs(outputs) {
          const solutions = outputs.map((output) =>
            problem.verify(Array.from(output, (move) => FACE_TURNS[move]!)),
          );
          found += solutions.length;
          part.report({ type: "solutions", solutions });
        },
      });
    });
  }
}

/** Starts on the smallest filter, and takes a larger one when the next depth would cost more than getting it. */
export class FilterChoice {
  private hasAsked = false;

  constructor(
    private readonly run: JobRun,
    private readonly mayBuildLarge: boolean,
  ) {}

  async bestFor(depth: number): Promise<OptimalFilter> {
    const { engine } = this.run;
    const { tables } = engine;
    const large = optimalTable(engine, "large");
    for (const filter of [
      optimalTable(engine, "huge"),
      large,
      optimalTable(engine, "medium"),
      optimalTable(engine, "light"),
    ]) {
      if (tables.isReady(filter)) return filter;
      if (depth < filter.worthLoadingAt || filter.bytes + filter.workingBytes > tables.spareBytes) continue;
      if (await engine.host.tables.has(filter)) return filter;
      if (depth < filter.worthBuildingAt) continue;
      if (filter !== large || this.mayBuildLarge) return filter;
      if (!this.hasAsked) this.run.report({ type: "largeTableWanted", megabytes: filter.megabytes });
      this.hasAsked = true;
    }
    return optimalTable(engine, "small");
  }
}
