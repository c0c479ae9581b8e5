import { readAlg, stateOf } from "../core/puzzle/index.js";
import { dataOfState } from "../protocol/values.js";
import { MEGABYTE } from "../service/search/engine/arena.js";
import type { Engine } from "../service/search/engine/engine.js";
import { cosetTable, optimalTable } from "../service/search/optimal/tables.js";
import { figure, mean, type Row } from "./measure.js";
import { solutionsOf, solverData, timed, withEmptyHome, withEngine, type Timing } from "./solvers.js";

/** Recorded for cubeopt-wasm with its 243 MB table, on one thread of an AMD Zen 2. It is not on npm. */
const PEER_SECONDS = { 15: 0.22, 16: 1.32, 17: 17, build: 158 };
/** How many times as fast as the peer a search should be. */
const LEAD = 1.3;

const TABLE = { solver: "table", table: "optimal" } as const;

export function optimal(): Promise<Row[]> {
  return withEmptyHome(async (home) => {
    const rows: Row[] = [];
    const alone = await withEngine(1, home, async (engine) => {
      const build = (await timed(() => solutionsOf(engine, TABLE))).cpu / 1000;
      const megabytes = (optimalTable(engine, "large").bytes + cosetTable(engine).bytes) / MEGABYTE;
      rows.push(
        { work: "Tables", ours: figure(megabytes, "MB"), target: "256 MB", met: megabytes <= 256 },
        besidePeer("  building them", build, PEER_SECONDS.build, 1),
      );
      const means = {
        15: await meanOf(engine, 15),
        16: await meanOf(engine, 16),
        17: await meanOf(engine, 17),
      };
      for (const depth of [15, 16, 17] as const) {
        const work = `Mean of 25 states that need ${depth} moves`;
        rows.push(besidePeer(work, means[depth].cpu / 1000, PEER_SECONDS[depth], LEAD));
      }
      return means[16];
    });
    const paired = await withEngine(2, home, async (engine) => {
      await solutionsOf(engine, TABLE);
      return meanOf(engine, 16);
    });
    const gain = alone.clock / paired.clock;
    return [
      ...rows,
      {
        work: "Two threads on those of 16, by the clock",
        ours: figure(gain, "×"),
        target: "1.5×",
        met: gain >= 1.5,
      },
    ];
  });
}

const RANDOM_STATES = 25;
const RANDOM_STATE_SECONDS = 20;

export function randomOptimal(): Promise<Row[]> {
  return withEmptyHome((home) =>
    withEngine(1, home, async (engine) => {
      const build = await timed(() => solutionsOf(engine, { solver: "table", table: "optimal-huge" }));
      const seconds: number[] = [];
      const request = { size: 3, kind: "standard" } as const;
      for (const { moves } of await solutionsOf(engine, {
        solver: "scramble",
        request,
        count: RANDOM_STATES,
      })) {
        const start = dataOfState(stateOf(readAlg(moves).alg));
        seconds.push((await timed(() => solutionsOf(engine, { solver: "optimal", start }))).cpu / 1000);
      }
      return [
        { work: "Building the huge table", ours: figure(build.cpu / 1000, "s") },
        {
          work: `${RANDOM_STATES} new random states, proven shortest`,
          ours: `mean ${figure(mean(seconds), "s")}, slowest ${figure(Math.max(...seconds), "s")}`,
          target: figure(RANDOM_STATE_SECONDS, "s"),
          met: mean(seconds) <= RANDOM_STATE_SECONDS,
        },
      ];
    }),
  );
}

async function meanOf(engine: Engine, depth: number): Promise<Timing> {
  const scrambles = solverData(`optimal-${depth}.txt`);
  const { cpu, clock } = await timed(async () => {
    for (const scramble of scrambles) {
      const start = dataOfState(stateOf(readAlg(scramble).alg));
      const [solution] = await solutionsOf(engine, { solver: "optimal", start });
      if (solution?.length !== depth)
        throw new Error(`${scramble} needs ${depth} moves, not ${solution?.length}.`);
    }
  });
  return { cpu: cpu / scrambles.length, clock: clock / scrambles.length };
}

function besidePeer(work: string, seconds: number, peer: number, lead: number): Row {
  return {
    work,
    ours: figure(seconds, "s"),
    peer: `cubeopt-wasm, recorded, ${figure(peer, "s")}`,
    target: figure(peer / lead, "s"),
    met: seconds <= peer / lead,
  };
}
