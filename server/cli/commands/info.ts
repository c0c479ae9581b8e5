import { METRICS } from "../../../core/analysis/index.js";
import { factsOf, type Facts } from "../../library/analyse.js";
import { answerAlgs, readsLines, type AlgOptions } from "../algInput.js";

export function info(words: readonly string[], options: AlgOptions): Promise<void> {
  return answerAlgs(words, options, (alg) => {
    const facts = factsOf(alg);
    if (options.json) return JSON.stringify(facts);
    const rows = rowsOf(facts);
    const cancelled = countsText(facts.metricsAfterCancelling);
    // Scripts pick these columns by number, so the newest one comes last.
    if (readsLines(words)) return [...rows.map(([, value]) => value), cancelled].join("\t");
    const others = facts.cases.filter((name) => name !== facts.case).join(", ");
    if (others) rows.splice(5, 0, ["also", others]);
    return rows
      .toSpliced(2, 0, ["cancelled", cancelled])
      .map(([name, value]) => name.padEnd(10) + value)
      .join("\n");
  });
}

function countsText(counts: Facts["metrics"]): string {
  return METRICS.map((metric) => `${counts[metric]} ${metric.toUpperCase()}`).join(", ");
}

function rowsOf({ moves, metrics, order, cycles, effort, facelets, case: name }: Facts): [string, string][] {
  const rows: [string, string][] = [
    ["moves", moves],
    ["count", countsText(metrics)],
    ["order", String(order)],
    ["cycles", cycles.join("; ")],
  ];
  if (effort === null || facelets === null) return rows;
  return [...rows, ["case", name ?? "none"], ["effort", effort.toFixed(1)], ["facelets", facelets]];
}
