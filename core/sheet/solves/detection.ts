// Infers whether a scope holds solves, and not a list of algs.
import { isSolved, mayProgress, progressOf } from "../../cases/index.js";
import type { Move } from "../../notation/index.js";
import { followedBy, movesOf } from "../../puzzle/index.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import { isOneSlipAway, traitsIn, UNKNOWN_TRAITS } from "../analysis/evidence.js";
import { TRAIT } from "../analysis/traits.js";
import { namesSkeleton, soundsLikeSpeedSolve } from "../read/solveWords.js";
import { isCaseKind, isSolveKind, type Kind } from "../settings.js";
import { hasCount, hasFmcPadding, isMixed, looksLikeScramble } from "./lines.js";
import { namesFirstLine, splitAtScrambles, type ScrambleRun } from "./solves.js";

/** Detection reads only a scope's first `algs`, and replays at most `runs` scrambles, to these numbers of lines. */
const SAMPLE = { algs: 300, steps: 12, solutionLines: 40, runs: 10 };

/** Whether a scope holds solves, and of which sort. */
export function solveKindOf(analyses: readonly BlockAnalysis[], hinted: Kind | undefined): Kind | undefined {
  return memoByFirstBlocks(analyses, `solve kind ${hinted ?? ""}`, (firstBlocks) =>
    kindOfFirstBlocks(firstBlocks, hinted),
  );
}

function kindOfFirstBlocks(
  firstBlocks: readonly BlockAnalysis[],
  hinted: Kind | undefined,
): Kind | undefined {
  if (!isSolveKind(hinted) && !firstBlocks.some(mayHoldSolve)) return undefined;
  const runs = splitAtScrambles(firstBlocks, SAMPLE.algs);
  const lines = runs.flatMap((run) => run.lines);
  const isConfirmed =
    runs.some(hasRunningCounts) ||
    (2 * runs[0]!.lines.length <= lines.length + runs.length && hasSolve(runs.slice(1), hinted)) ||
    (isSolveKind(hinted) &&
      lines.some(({ names, marker }) => marker !== undefined || names.some(namesFirstLine)));
  if (!isConfirmed) return undefined;
  if (hinted === "fmc") return hinted;
  const isFmc =
    runs.some(hasRunningCounts) ||
    runs.some(({ scramble }) => scramble && hasFmcPadding(scramble)) ||
    lines.some(({ names }) => names.some(soundsLikeFmc));
  return isFmc && !soundsLikeSpeedSolve(lines.flatMap(({ names }) => names)) ? "fmc" : "solve";
}

/** How many of a scope's first scrambles its lines solve. */
export function solvedScramblesIn(analyses: readonly BlockAnalysis[]): number {
  const isSolved = (run: ScrambleRun): boolean =>
    !!run.scramble?.effect && run.lines.length > 0 && endsSolved(run, true);
  return memoByFirstBlocks(analyses, "solved scrambles", (firstBlocks) =>
    firstBlocks.some(mayHoldSolve) ? splitAtScrambles(firstBlocks, SAMPLE.algs).filter(isSolved).length : 0,
  );
}

/** Computes a value from the first blocks of a scope, cached for as long as those blocks are unchanged. */
function memoByFirstBlocks<Value>(
  analyses: readonly BlockAnalysis[],
  key: string,
  compute: (firstBlocks: readonly BlockAnalysis[]) => Value,
): Value {
  let count = 0;
  for (let algs = 0; count < analyses.length && algs < SAMPLE.algs; count++)
    algs += analyses[count]!.block.algs.length;
  const firstBlocks = analyses.slice(0, count);
  const known = firstBlocks[0]!.memo(
    key,
    (): { firstBlocks?: readonly BlockAnalysis[]; result?: Value } => ({}),
  );
  if (
    known.firstBlocks?.length !== count ||
    known.firstBlocks.some((each, index) => each !== firstBlocks[index])
  )
    Object.assign(known, { firstBlocks, result: compute(firstBlocks) });
  return known.result as Value;
}

function mayHoldSolve(analysis: BlockAnalysis): boolean {
  return analysis.memo(
    "may hold a solve",
    () =>
      !traitsIn(analysis).every(isOfListedAlg) &&
      (analysis.block.rows.some(({ row }) => /scr|打乱/i.test(row.visible) || hasCount(row.visible)) ||
        analysis.effects.some((effect, index) => looksLikeScramble(analysis.block.algs[index]!, effect))),
  );
}

function isOfListedAlg(traits: number): boolean {
  return traits !== UNKNOWN_TRAITS && (traits & (TRAIT.keepsTwoLayers | TRAIT.cyclesThree)) !== 0;
}

/**
 * Whether the run has move counts, which start like `(4/4)`. So may dates and scores, so without a scramble the second
 * count must add up too.
 */
function hasRunningCounts({ scramble, lines }: ScrambleRun): boolean {
  const [first, second] = lines.flatMap(({ count }) => count ?? []);
  if (!first || first.moves !== first.total) return false;
  return scramble !== undefined || first.total + (second?.moves ?? NaN) === second?.total;
}

function hasSolve(runs: readonly ScrambleRun[], hinted: Kind | undefined): boolean {
  // Under the name of a set of cases, a "scramble" that only sets up a case belongs to a list of algs.
  const candidates = runs.filter(
    ({ scramble, lines }) =>
      lines.length > 0 && (!isCaseKind(hinted) || !scramble!.effect || isMixed(scramble!.effect.after)),
  );
  const isAnnounced = ({ scramble, lines }: ScrambleRun): boolean =>
    isSolveKind(hinted) ||
    scramble!.namedAs === "scramble" ||
    hasFmcPadding(scramble!) ||
    lines[0]!.names.some(namesFirstLine);
  return (
    candidates.some(isAnnounced) ||
    candidates
      .slice(0, SAMPLE.runs)
      // The typo search is slow, so only the first solve gets it. Among several solves, one is likely to be right.
      .some((run, index) => run.scramble!.effect && (makesProgress(run) || endsSolved(run, index === 0)))
  );
}

function makesProgress({ scramble, lines }: ScrambleRun): boolean {
  const states = [scramble!.effect!.after];
  for (const { effect, source } of lines.slice(0, SAMPLE.steps)) {
    if (!effect || source.head) break;
    states.push(followedBy(states.at(-1)!, effect.after));
  }
  // A listed alg with a slip in it mixes the cube too, but leaves a cross or a block.
  return (
    mayProgress(states.slice(1)) &&
    !progressOf([states[0]!]).method &&
    progressOf(states).achieved.some(Boolean)
  );
}

/** Whether the lines solve the scramble, or with `maySlip` come within one slip of it. */
function endsSolved({ scramble, lines }: ScrambleRun, maySlip: boolean): boolean {
  const { puzzle } = scramble!.alg;
  const moves: Move[] = [];
  let state = scramble!.effect!.after;
  for (const [position, { effect, alg }] of lines.slice(0, SAMPLE.solutionLines).entries()) {
    if (!effect) return false;
    // Offsets identify moves, so those of different lines are made distinct.
    for (const move of movesOf(alg)) moves.push({ ...move, start: move.start + position * 1e6 });
    state = followedBy(state, effect.after);
    if (isSolved(state)) return true;
  }
  return maySlip && isOneSlipAway(moves, puzzle, isSolved, scramble!.effect!.after);
}

function soundsLikeFmc(name: string): boolean {
  return namesSkeleton(name) || /^(?:dr|htr)\b(?! edge)/.test(name);
}
