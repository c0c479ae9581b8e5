// Splits a scope into solves, each a scramble and a tree of steps.
import { isSolved } from "../../cases/index.js";
import { followedBy, type Alg } from "../../puzzle/index.js";
import type { SectionScope, PlacedRow } from "../layout/block.js";
import { memoize, fastFlatMap } from "../../util/index.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import { withoutPads } from "../read/structure.js";
import { linkOf, type Gap } from "./branching.js";
import {
  hasFmcPadding,
  hintsAtNiss,
  isMixed,
  isProse,
  roleNamedBy,
  solveLinesOf,
  switchIn,
  type SolveLine,
} from "./lines.js";
import { SolveStep, type WrittenSolve } from "./step.js";
import {
  namesAside,
  namesOpening,
  namesScramble,
  namesSkeleton,
  namesSolution,
  normaliseStepName,
} from "../read/solveWords.js";

/** Lines beyond this many are taken for some other list, and ignored. */
const MAX_STEPS = 300;
/** Prose that leaves the position as it was: `O: skip`, a comment, the rule of a table. */
const NEUTRAL_PROSE = /^\s*\/[/*]|\bskip\b|^\W*switch\W*$|^[\s|:-]*$/i;

/** A scramble and the lines up to the next one, before it is known how they follow one another. */
export interface ScrambleRun {
  /** Undefined for the lines above the first scramble. */
  readonly scramble: SolveLine | undefined;
  readonly lines: SolveLine[];
  /** Indexed like `lines`. `hidesSide` is set where prose hints that a line may be on the inverse scramble. */
  readonly contexts: { readonly gap: Gap; readonly hidesSide: boolean }[];
}

const solvesByScramble = new WeakMap<Alg, { run: ScrambleRun; solve: WrittenSolve }>();

export const solvesIn = memoize(
  (scope: SectionScope, analyses: readonly BlockAnalysis[]): readonly WrittenSolve[] => {
    const isFmc = scope.settings.kind === "fmc";
    return splitAtScrambles(analyses).flatMap((run) => (run.scramble || isFmc ? solveOf(run, isFmc) : []));
  },
);

/** Whether a line starts a new solve. `current` is the scramble of the solve so far. */
function isScramble(line: SolveLine, current: SolveLine | undefined): boolean {
  const { isLikeScramble, effect, names, count, marker } = line;
  if (line.namedAs === "scramble") return true;
  if (count || marker !== undefined || !isLikeScramble) return false;
  if (names.some(namesFirstLine)) return false;
  if (!current?.effect) return true;
  if (names.length > 0 && current.names.length === 0 && !hasFmcPadding(line)) return false;
  const after = followedBy(current.effect.after, effect!.after);
  if (isSolved(after) || !isMixed(after)) return false;
  // If the last scramble had a label, the next needs one too, unless it has FMC's `R' U' F` padding.
  return current.namedAs !== "scramble" || hasFmcPadding(line);
}

/** Names an unnamed line after the row above it, if that row is a label such as `Scramble:`. */
function withHeading(line: SolveLine, above: PlacedRow | undefined): SolveLine {
  const name =
    above && line.names.length === 0 && !line.count ? normaliseStepName(withoutPads(above.row.visible)) : "";
  const isHeading = namesScramble(name) || restatesAllMoves(name) || namesAside(name);
  return isHeading ? { ...line, names: [name], namedAs: roleNamedBy([name]) } : line;
}

/** Splits lines into one run per scramble, after a first run that has none. Reads at most `maxAlgs` algs. */
export function splitAtScrambles(analyses: readonly BlockAnalysis[], maxAlgs = Infinity): ScrambleRun[] {
  const runs: ScrambleRun[] = [{ scramble: undefined, lines: [], contexts: [] }];
  let prose: PlacedRow[] = [];
  let [hidesSide, isSwitched, algs] = [false, false, 0];
  for (const each of fastFlatMap(analyses, solveLinesOf)) {
    if (isProse(each)) {
      prose.push(each);
      isSwitched = isSwitched !== switchIn(each) >= 0;
      continue;
    }
    if (++algs > maxAlgs) break;
    const { place, entry } = each.source;
    const switchAt = switchIn(place);
    const switchesFirst = switchAt >= 0 && switchAt <= entry.start;
    const named = withHeading(each, prose.at(-1));
    isSwitched = isSwitched !== switchesFirst && !named.names.some(restatesAllMoves);
    const line = isSwitched ? { ...named, isSwitched } : named;
    isSwitched = isSwitched !== (switchAt >= 0 && !switchesFirst);
    const run = runs.at(-1)!;
    hidesSide ||= line.hintsAtNiss || prose.some(({ row }) => hintsAtNiss(row.visible));
    if (isScramble(line, run.scramble)) {
      runs.push({ scramble: line, lines: [], contexts: [] });
      hidesSide = isSwitched = false;
    } else {
      if (!isAside(line) && line.alg.tree.items.some(({ kind }) => kind === "niss")) hidesSide = false;
      run.lines.push(line);
      run.contexts.push({ gap: gapBefore(place, prose), hidesSide });
    }
    prose = [];
  }
  return runs;
}

/** Cached by scramble, so that an edit elsewhere in the scope keeps the solve and all that was computed for it. */
function solveOf(run: ScrambleRun, isFmc: boolean): WrittenSolve {
  const { scramble, lines, contexts } = run;
  const known = scramble && solvesByScramble.get(scramble.alg);
  if (known && isSameRun(known.run, run)) return known.solve;
  const solve: WrittenSolve = { scramble, isFmc, steps: [] };
  for (const [index, line] of lines.entries()) {
    if (isAside(line) || solve.steps.length === MAX_STEPS) continue;
    const { gap, hidesSide } = contexts[index]!;
    const link = linkOf(solve, line, gap);
    const isGuess = link.isGuess || (hidesSide && link.role !== "solution");
    solve.steps.push(
      new SolveStep(solve, line, { ...link, isGuess, hidesSide, startsParagraph: gap !== "none" }),
    );
  }
  if (scramble) solvesByScramble.set(scramble.alg, { run, solve });
  return solve;
}

function isSameRun(first: ScrambleRun, second: ScrambleRun): boolean {
  const isUnchanged = ({ alg, names, isSwitched }: SolveLine, index: number): boolean => {
    const [other, a, b] = [second.lines[index]!, first.contexts[index]!, second.contexts[index]!];
    const isSameLine = alg === other.alg && names[0] === other.names[0] && isSwitched === other.isSwitched;
    return isSameLine && a.gap === b.gap && a.hidesSide === b.hidesSide;
  };
  return first.lines.length === second.lines.length && first.lines.every(isUnchanged);
}

export function namesFirstLine(name: string): boolean {
  return namesOpening(name) || restatesAllMoves(name);
}

function restatesAllMoves(name: string): boolean {
  return namesSolution(name) || namesSkeleton(name);
}

function isAside({ namedAs, count }: SolveLine): boolean {
  return !count && namedAs === "aside";
}

function gapBefore(place: PlacedRow, prose: readonly PlacedRow[]): Gap {
  const blanks = [place, ...prose].reduce((sum, { blanksAbove }) => sum + blanksAbove, 0);
  if (blanks > 2 || prose.some(({ row }) => !NEUTRAL_PROSE.test(row.visible))) return "prose";
  return blanks > 0 ? "blank" : "none";
}
