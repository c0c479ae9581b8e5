// Decides which syntax errors to report, so that a file in an unknown notation gets one warning, not hundreds.
import { counted, groupBy, quoted, listInWords } from "../../util/index.js";
import { findAll, problemAt, type Problem } from "../../notation/index.js";
import type { SheetAlg } from "../layout/block.js";
import { isInSentence, isSetup } from "../layout/roles.js";
import type { ScopeRules } from "../rules.js";
import { isSolveKind } from "../settings.js";
import type { CheckCounts } from "./counts.js";
import type { Finding } from "./finding.js";

const MIN_MOVES = 3;
const UNKNOWN_MOVE = /not a move\./;
/** Errors that would be valid in some other notation, such as a comma or a move of a bigger cube. */
const VALID_ELSEWHERE = /^This comma|is not a move (on a|of the)|^Moves are missing|^A commutator has/;
const MAX_LISTED_CAUSES = 5;
/** Thresholds for a flood: so many algs fail alike that the cause is an unknown notation, not typos. */
const FLOOD = {
  native: { algs: 10, share: 0.5 },
  foreign: { algs: 3, share: 0 },
  /** The commonest real slip, a bracket left open, is made in fewer algs than this. */
  sameMessage: { algs: 10, share: 0.05 },
  anyCause: { algs: 4, share: 0.25 },
};

/** A `quiet` problem is not reported by itself, but counts towards a warning that many algs could not be read. */
export type Loudness = "loud" | "quiet" | "ignored";

/** How to report a syntax error. In files not written for Algsmith, it counts only where an alg is clearly meant. */
export function syntaxErrorLoudness(
  problem: Problem,
  alg: SheetAlg,
  { verdict, settings, inferred }: ScopeRules,
): Loudness {
  if (verdict.isNative || (settings.otherPuzzle && !inferred.otherPuzzle) || problem.code === "limit")
    return "loud";
  const isSolve = isSolveKind(settings.kind);
  const isOtherPuzzle =
    verdict.strength === "off" && !settings.otherPuzzle && !isSolve && settings.kind !== "none";
  if (isOtherPuzzle || isInSentence(alg) || (isSetup(alg) && !isSolve) || !looksLikeAlg(alg, isSolve))
    return "ignored";
  const { problems, references } = alg.entry;
  // This may be `${NAME}` in a shell command.
  if (references.length > 0 && !problems.includes(problem)) return "ignored";
  // An unknown sign that occurs more than once in an alg is deliberate.
  const isRepeated = problems.some((other) => other !== problem && other.message === problem.message);
  if (isRepeated && UNKNOWN_MOVE.test(problem.message)) return "quiet";
  if (verdict.strength === "strict" || isSolve) return "loud";
  // One bracket the wrong way round leaves two open.
  const isOneSlip = problems.length <= 2 && problems.every(({ message }) => message === problem.message);
  return isOneSlip && (settings.size === 2 || !VALID_ELSEWHERE.test(problem.message)) ? "loud" : "quiet";
}

/** A few letters with no prime or half turn among them may as well be a diagram. */
function looksLikeAlg({ entry, place }: SheetAlg, isSolve: boolean): boolean {
  if (place.grid !== undefined || entry.cell.column > 0) return true;
  const moves = findAll(entry.tree, "move");
  return moves.length >= (isSolve || moves.some(({ amount }) => amount !== 1) ? MIN_MOVES : 2 * MIN_MOVES);
}

/** Where many algs fail to parse in the same way, replaces their errors with one warning that names the cause. */
export function collapseSyntaxErrors(
  findings: readonly Finding[],
  { algs }: CheckCounts,
  isNative: boolean,
): readonly Finding[] {
  if (isNative && findings.length < FLOOD.native.share * algs) return findings;
  const unreadable = findings.filter(({ problem, alg }) => alg && problem.code === "syntax");
  const isFlood = (group: readonly Finding[], limit: { algs: number; share: number }): boolean =>
    new Set(group.map(({ alg }) => alg)).size >= Math.max(limit.algs, limit.share * algs);
  if (isNative && unreadable.length < FLOOD.native.share * algs) return findings;
  const commonCauses = [...groupBy(unreadable, causeOf)].filter(
    ([cause, group]) => cause !== undefined && isFlood(group, isNative ? FLOOD.native : FLOOD.foreign),
  );
  const flooded = new Set(commonCauses.flatMap(([, group]) => group.map(({ alg }) => alg)));
  const others = unreadable.filter(({ alg }) => !flooded.has(alg));
  const alike = [...groupBy(others, ({ problem }) => problem.message).values()];
  const floods = [
    ...alike.filter((group) => isFlood(group, FLOOD.sameMessage)),
    ...[others].filter((group) => isFlood(group, FLOOD.anyCause)),
  ];
  for (const { alg } of isNative ? [] : floods.flat()) flooded.add(alg);
  const first = unreadable.find(({ alg }) => flooded.has(alg));
  if (!first) return findings.filter(({ isQuiet }) => !isQuiet);

  const causes = commonCauses.map(([cause]) => quoted(cause!));
  const reason =
    causes.length > 0
      ? `Algsmith does not know ${listInWords(causes, MAX_LISTED_CAUSES)} as ${causes.length > 1 ? "moves" : "a move"}`
      : "they seem to be in a notation that Algsmith does not know";
  const message = `${counted(flooded.size, "alg")}, from this one on, could not be read and were not checked: ${reason}.`;
  const warning = { problem: problemAt(first.problem, "unread", message), place: first.place };
  return findings.flatMap((finding) =>
    finding === first ? warning : flooded.has(finding.alg) || finding.isQuiet ? [] : finding,
  );
}

/** The unknown move behind an error. Bracket errors get no cause, because real bracket typos also recur. */
function causeOf({ problem: { start, end, message }, place }: Finding): string | undefined {
  return /not a move\b/.test(message) ? place.text.slice(start, Math.min(end, start + 40)) : undefined;
}
