import { countedMoves, countMoves, METRICS, type Metric } from "../../analysis/index.js";
import { fixAt, problemAt, type Note, type Problem } from "../../notation/index.js";
import { movesOf, type Alg, type Puzzle } from "../../puzzle/index.js";
import { mergeSameLayers } from "../../transform/index.js";

/** Matches a move count such as `12 HTM` or `9f`, but not `1H` or `2H`, which mean one- and two-handed. */
const STATED_COUNT =
  /(?<![\d./])(?![12] ?h(?!tm))(\d{1,6}) ?(htm|qtm|stm|qstm|sqtm|etm|o?btm|moves?|[fqh](?![a-z]))/di;
const METRIC_NAMES: Readonly<Record<string, Metric>> = {
  f: "htm",
  h: "htm",
  q: "qtm",
  obtm: "htm",
  btm: "stm",
  sqtm: "qstm",
};

/** Reports stated move counts that match no metric, with or without adjustments and cancellations. */
export function checkStatedCounts(alg: Alg<Puzzle>): Problem[] {
  const { items } = alg.tree;
  const last = items.findLastIndex(({ kind }) => kind !== "note");
  // A count in the middle of an alg is of a part of it.
  const notes = last < 0 ? [] : (items.slice(last + 1) as Note[]);
  return notes.filter(({ role }) => role === "remark").flatMap((remark) => wrongCount(remark, alg) ?? []);
}

function wrongCount(remark: Note, alg: Alg<Puzzle>): Problem | undefined {
  const match = STATED_COUNT.exec(remark.text);
  const unit = match?.[2]!.toLowerCase();
  // A longer word makes it a remark about something else: `(saves 2 moves)`.
  if (!match || !unit || /[a-z]{5}/i.test(remark.text.replace(/moves/i, ""))) return undefined;
  const { puzzle } = alg;
  const counts = [countedMoves(alg), movesOf(alg)]
    .flatMap((moves) => [moves, mergeSameLayers(moves, puzzle)])
    .map((moves) => countMoves(moves, puzzle));
  const stated = Number(match[1]);
  if (counts.some((each) => METRICS.some((metric) => metric !== "rtm" && each[metric] === stated)))
    return undefined;
  const metric = METRIC_NAMES[unit] ?? METRICS.find((known) => known === unit) ?? "stm";
  const actualCount = counts[0]![metric];
  const [start, end] = match.indices![1]!.map((offset) => remark.start + offset) as [number, number];
  const message = `This alg has ${actualCount} moves in ${metric.toUpperCase()}, and ${stated} in no metric.`;
  const fix = fixAt({ start, end }, `Change to ${actualCount}`, String(actualCount));
  return problemAt(remark, "wrong-count", message, fix);
}
