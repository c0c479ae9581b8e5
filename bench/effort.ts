import { effortOf, ergonomicsOf } from "../core/analysis/index.js";
import { movesOf, readAlg, STANDARD_CUBE } from "../core/puzzle/index.js";
import { newEngine } from "../test/support/engine.js";
import { figure, medianTimes, randomAlg, seededRandom, type Row } from "./measure.js";
import { answerCases, answerCycles, popularCases, TARGETS, topShares, type Answered } from "./popular.js";

export async function effort(): Promise<Row[]> {
  const algs = popularCases().flatMap(({ chosen }) => chosen.flatMap(({ spellings }) => spellings));
  const many = Array.from({ length: 10 }, () => algs).flat();
  const [short, long] = [10_000, 100_000].map((length) =>
    movesOf(readAlg(randomAlg(seededRandom(3), length)).alg),
  );
  const [scoring, explaining, shortTime, longTime] = medianTimes([
    () => many.forEach((moves) => effortOf(moves, STANDARD_CUBE)),
    () => many.forEach((moves) => ergonomicsOf(moves, STANDARD_CUBE)),
    () => effortOf(short!, STANDARD_CUBE),
    () => effortOf(long!, STANDARD_CUBE),
  ]) as [number, number, number, number];
  const engine = await newEngine();
  const sets = await answerCases(engine, 20).finally(() => engine.close());
  return [
    ...rankRows("cases", sets, TARGETS.sets),
    ...rankRows("cycles", answerCycles(20), TARGETS.cycles),
    { work: "Effort of a real alg", ours: figure((scoring * 1000) / many.length, "µs") },
    { work: "  with its fingering and regrips", ours: figure((explaining * 1000) / many.length, "µs") },
    {
      work: "Effort of 10,000 → 100,000 random moves",
      ours: `${figure(shortTime, "ms")} → ${figure(longTime, "ms")}`,
    },
  ];
}

function rankRows(noun: string, answered: readonly Answered[], targets: readonly number[]): Row[] {
  const [heldOut, fitted] = [true, false].map((held) =>
    answered.filter(({ isHeldOut }) => isHeldOut === held),
  ) as [Answered[], Answered[]];
  const textOf = (shares: readonly number[]): string => shares.map((share) => `${share}%`).join(", ");
  return [
    {
      work: `The popular alg in the top 1, 5, 20: ${heldOut.length} held-out ${noun}`,
      ours: textOf(topShares(heldOut)),
      target: textOf(targets),
      met: topShares(heldOut).every((share, index) => share >= targets[index]!),
    },
    { work: `  the ${fitted.length} that the costs were fitted to`, ours: textOf(topShares(fitted)) },
  ];
}
