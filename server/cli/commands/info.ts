import { METRICS } from "../../../core/analysis/metrics.js";
import { factsOf, type Facts } from "../../library/analyse.js";
import { answerAlgs, readsLines, type AlgOptions } from "../algInput.js";

export function info(words: readonly string[], options: AlgOptions): Promise<void> {
  return answerAlgs(words, options, (alg) => {
    const facts = factsOf(alg);
    if (options.json) return JSON.stringify(facts);
    const rows = rowsOf(facts);
    return readsLines(words)
      ? rows.map(([, value]) => value).join("\t")
      : rows.map(([name, value]) => name.padEnd(10) + value).join("\n");
  });
}

function rowsOf({ moves, metrics, order, cycles, effort, facelets, case: name }: Facts): [string, string][] {
  const rows: [string, string][] = [
    ["moves", moves],
    ["count", METRICS.map((metric) => `${metrics[metric]} ${metric.toUpperCase()}`).join(", ")],
    ["order", String(order)],
    ["cycles", cycles.join("; ")],
  ];
  if (effort === null || facelets === null) return rows;
  return [...rows, ["case", name ?? "none"], ["effort", effort.toFixed(1)], ["facelets", facelets]];
}
