import type { AlgsetProblem, FoundAlg } from "../../../core/algset/index.js";
import { areEqual } from "../../../core/group/index.js";
import type { JobRun } from "../engine/run.js";
import { SubgroupLayout } from "./layout.js";
import { planSubgroups, totalNanoseconds, type DividedRound } from "./plan.js";
import type { JoinMethod, SubgroupSearch } from "./subgroupSearch.js";

export interface Shard {
  /** From 1 to `count`. */
  readonly index: number;
  readonly count: number;
}

export interface FindAlgsOptions {
  readonly shard?: Shard;
  /** By default the planner chooses. Tests force each method. */
  readonly method?: JoinMethod;
  /** Units that an earlier run with the same problem and shard finished. They are skipped. */
  readonly finished?: ReadonlySet<number>;
  /** Each alg is in exactly one unit, and a unit is delivered whole or not at all. Shorter algs tend to come first. */
  readonly onUnit: (unit: number, algs: readonly FoundAlg[]) => void;
  /** The share of the expected work that is done, and the depth that is being searched. */
  readonly onProgress?: (fraction: number, depth: number) => void;
}

type Decoder = (output: Uint8Array) => FoundAlg | undefined;

/** A round that is quicker than this would be over before a thread had started. */
const BRIEF_NANOSECONDS = 60e6;

/** Finds every solution of every case, as "Cases and solutions" in docs/reference/algsets.md defines them. */
export async function findAlgs(run: JobRun, problem: AlgsetProblem, options: FindAlgsOptions): Promise<void> {
  const { shard = { index: 1, count: 1 }, finished, onUnit, onProgress } = options;
  const plans = planSubgroups(problem, shard.count, options.method);
  const allRounds = plans.flatMap(({ rounds }) => rounds);
  if (!allRounds.every(isBrief)) run.engine.pool.warmUp();
  const total = totalNanoseconds(allRounds);
  let [firstUnit, spent] = [0, 0];

  for (const [subgroup, { search, rounds }] of plans.entries()) {
    if (rounds.length === 0) continue;
    const decode = createDecoder(run, problem, subgroup, search);
    await run.part(async (subgroupRun) => {
      const layout = new SubgroupLayout(subgroupRun, search);
      await subgroupRun.spread({ kernel: "indexStarts", args: [layout.judge], isBrief: true });
      for (const round of rounds) {
        const own = Array.from({ length: round.slices * round.parts }, (_, unit) => unit).filter(
          (unit) => (firstUnit + unit) % shard.count === shard.index - 1,
        );
        const units = own.filter((unit) => !finished?.has(firstUnit + unit));
        let left = units.length;
        const report = (): void =>
          onProgress?.(
            (spent + round.nanoseconds * (1 - left / Math.max(1, own.length))) / total,
            round.most * search.weightUnit,
          );
        report();
        const onOutputs = createUnitCollector(decode, (unit, algs) => {
          onUnit(firstUnit + unit, algs);
          left--;
          report();
        });
        if (units.length > 0) {
          await subgroupRun.part((part) => {
            const args = [layout.placeRound(part, round, units)];
            return part.spread({
              kernel: "joinHalves",
              args,
              count: units.length,
              isBrief: isBrief(round),
              onOutputs,
            });
          });
        }
        firstUnit += round.slices * round.parts;
        spent += round.nanoseconds;
      }
    });
  }
}

function isBrief({ nanoseconds }: DividedRound): boolean {
  return nanoseconds < BRIEF_NANOSECONDS;
}

/** Buffers each unit's solutions until the kernel emits the unit's number alone, which means that it is complete. */
function createUnitCollector(
  decode: Decoder,
  onUnit: FindAlgsOptions["onUnit"],
): (outputs: readonly Uint8Array[]) => void {
  const unfinished = new Map<number, FoundAlg[]>();
  return (outputs) => {
    for (const output of outputs) {
      const unit = wordAt(output, 0);
      if (!unfinished.has(unit)) unfinished.set(unit, []);
      if (output.length > 4) {
        const alg = decode(output);
        if (alg) unfinished.get(unit)!.push(alg);
      } else {
        onUnit(unit, unfinished.get(unit)!);
        unfinished.delete(unit);
      }
    }
  };
}

/** Decodes the kernel's solutions, dropping any that an earlier subgroup also finds. */
function createDecoder(
  { engine }: JobRun,
  { subgroups }: AlgsetProblem,
  subgroup: number,
  { moves: effects, starts, targets }: SubgroupSearch,
): Decoder {
  const headerBytes = engine.constant("SOLUTION_HEADER_BYTES");
  const earlier = subgroups.slice(0, subgroup).map(({ moves, depth }) => ({
    depth: Math.round(100 * depth),
    weights: effects.map((own) =>
      Math.round(100 * (moves.find(({ effect }) => areEqual(effect, own))?.weight ?? Infinity)),
    ),
  }));
  return (output) => {
    const moves = output.subarray(headerBytes);
    if (earlier.some(({ depth, weights }) => moves.reduce((sum, move) => sum + weights[move]!, 0) <= depth))
      return undefined;
    const [start, target] = [starts[wordAt(output, 4)]!, targets[wordAt(output, 8)]!];
    return { case: start.case, subgroup, before: start.adjustment, moves, after: target.adjustment };
  };
}

function wordAt(bytes: Uint8Array, offset: number): number {
  return bytes[offset]! | (bytes[offset + 1]! << 8) | (bytes[offset + 2]! << 16) | (bytes[offset + 3]! << 24);
}
