// Finds the quick fixes for a finding, by trying candidate edits on the cube.
import { isSolved } from "../../cases/index.js";
import {
  expandedLength,
  findAll,
  fixAt,
  flatten,
  moveText,
  parse,
  primeOf,
  type Fix,
  type Move,
} from "../../notation/index.js";
import { movesOf, ORIENTATIONS, stateAfter, type Alg, type CubePuzzle } from "../../puzzle/index.js";
import { faceTurns, mergeSameLayers } from "../../transform/index.js";
import { memoize } from "../../util/index.js";
import { disturbanceOf } from "../analysis/threeCycle.js";
import type { Expectation } from "../check/expectation.js";
import type { Finding, PuzzleTarget, SolveTarget } from "../check/finding.js";
import { fitEditToCell, type SheetAlg } from "../layout/block.js";
import type { References } from "../layout/references.js";
import type { Entry } from "../read/entry.js";
import { assembleSolution, NO_MOVES } from "../solves/skeleton.js";
import { isSolvedWhenHeldOtherwise, isUnderstood, positionAfter, type SolveStep } from "../solves/step.js";
import {
  amountEdits,
  moveEdits,
  reversalEdits,
  signEdits,
  splitEdits,
  touchesNotes,
  turnsKey,
} from "./candidates.js";

/** The quick fixes for a finding. They are searched for on first request and cached, so typing never waits. */
export const fixesFor = memoize((finding: Finding): readonly Fix[] =>
  findFixes(finding).filter((fix) => finding.alg?.place.allows(fix) ?? true),
);

function findFixes({ problem, alg, target }: Finding): readonly Fix[] {
  if (!target || !alg) return problem.fixes;
  if ("step" in target) return findSolveFixes(target);
  if ("slips" in target) return findPuzzleFixes(alg, target);
  const { analysis, index, expectation } = target;
  if (problem.code === "syntax" && !expectation.isExact) return problem.fixes;
  const after = analysis.effects[index]?.after;
  const isBeyondDoubt =
    (expectation.isBeyondDoubt?.(after) ?? false) &&
    !(problem.code === "breaks-solved" && passesInAnyOrientation(analysis.algAt(index), expectation));
  return findAlgFixes({ alg, references: analysis.references, expectation, isBeyondDoubt }, problem.fixes);
}

/** Whether the alg passes in some other orientation, which the file may state in words that we cannot read. */
function passesInAnyOrientation(alg: Alg, { diagnose }: Expectation): boolean {
  const moves = movesOf(alg);
  return ORIENTATIONS.some(({ rotations }) => !diagnose(stateAfter([...rotations, ...moves], alg.puzzle)));
}

const MAX_FIXES = 3;
const MAX_ALG_LENGTH = 200;
const MAX_MOVES = 100;
/** The search budget: candidates times stickers, so that it takes about as long on any cube. A 3x3x3 never runs out. */
const SEARCH_BUDGET = 400_000;

interface FixSearch {
  readonly alg: SheetAlg;
  readonly references: References;
  readonly expectation: Expectation;
  readonly isBeyondDoubt: boolean;
}

type EditGenerator = (alg: SheetAlg) => Iterable<Fix>;

/**
 * The single edits after which an alg meets its expectation. The likelier kinds of slip are tried first, and only the
 * first kind that works is offered. `suggested` are the parser's own fixes.
 */
function findAlgFixes(search: FixSearch, suggested: readonly Fix[]): Fix[] {
  const { alg, expectation, isBeyondDoubt } = search;
  if (alg.entry.end - alg.entry.start > MAX_ALG_LENGTH) return [];
  // If any case of the kind would do, some edit makes almost any alg pass, so only small edits are tried.
  const kinds: EditGenerator[] = expectation.isExact
    ? [() => suggested, splitEdits, reversalEdits, signEdits, moveEdits]
    : [splitEdits, signEdits, amountEdits];
  const budget = { tries: SEARCH_BUDGET / alg.place.scope.puzzle.cube.stickers.length };
  for (const [index, kind] of kinds.entries()) {
    const found = fixesByResult(search, kind, budget);
    if (found.size === 0) continue;
    const fixes = [...found.values()].filter((fix) => alg.place.allows(fix));
    if (!expectation.isExact) return fixes.length > MAX_FIXES ? [] : fixes;
    const hasCompetingFix = (other: EditGenerator): boolean =>
      [...fixesByResult(search, other, budget).keys()].some((result) => !found.has(result));
    // A backwards commutator has the right pieces, so other ways to reverse it do not make the fix ambiguous.
    const others =
      kind === reversalEdits && alg.place.options.dialect.style === "comms" ? [] : kinds.slice(index + 1);
    const isProven =
      isBeyondDoubt &&
      fixes.length === 1 &&
      found.size === 1 &&
      !touchesNotes(alg, fixes[0]!) &&
      !others.some(hasCompetingFix) &&
      budget.tries >= 0;
    return isProven ? [{ ...fixes[0]!, isProven }] : fixes.slice(0, MAX_FIXES);
  }
  return [];
}

/** The edits of one kind that fix the alg, keyed by the resulting turns. The first edit for each result is kept. */
function fixesByResult(search: FixSearch, kind: EditGenerator, budget: { tries: number }): Map<string, Fix> {
  const { alg } = search;
  const { entry, place } = alg;
  const { visible } = place.row;
  const found = new Map<string, Fix>();
  for (const fix of kind(alg)) {
    if (--budget.tries < 0) break;
    const text = visible.slice(entry.start, fix.start) + fix.text + visible.slice(fix.end, entry.end);
    const parts = text.split("!").map((part) => confirmedMoves(part, search));
    if (!parts.every((moves) => moves !== undefined)) continue;
    const result = parts.map((moves) => normalisedKey(moves, place.scope.puzzle)).join("!");
    // An edit that the file's markup forbids still makes the others ambiguous.
    const known = found.get(result);
    const isWanted = place.allows(fix)
      ? !(known && place.allows(known)) && readsBack(alg, fix, parts.length)
      : !known;
    if (isWanted) found.set(result, fix);
  }
  return found;
}

/** Equal for algs that differ only in their AUFs, their rotations and how wide their turns are. */
function normalisedKey(moves: readonly Move[], puzzle: CubePuzzle): string {
  const isAdjustment = ({ name }: Move): boolean => /^[Udyxz]$/.test(name);
  const start = moves.findIndex(({ name }) => !/^[Udy]$/.test(name));
  const turns = mergeSameLayers(faceTurns(moves.slice(Math.max(0, start)), puzzle), puzzle);
  return turnsKey(turns.slice(0, turns.findLastIndex((move) => !isAdjustment(move)) + 1), puzzle);
}

/** The moves of an edited alg, if they meet the expectation. */
function confirmedMoves(
  text: string,
  { alg: { place }, references, expectation }: FixSearch,
): Move[] | undefined {
  const { puzzle } = place.scope;
  const { dialect } = place.options;
  const { tree, problems } = parse(text, { ...dialect, bareCommas: true });
  if (problems.length > 0 || expandedLength(tree) > MAX_MOVES) return undefined;
  if (text.includes("/") && findAll(tree, "either").length > 0) return undefined;
  const used = text.includes("$") ? findAll(tree, "reference") : [];
  if (references.problemsOf({ tree, problems, references: used }, puzzle).length > 0) return undefined;
  const moves = flatten(tree, references.resolve);
  const after = stateAfter(moves, puzzle);
  const isAccepted = expectation.accepts?.(after) ?? !expectation.diagnose(after);
  return isAccepted && disturbanceOf(after).pieces.length > 0 ? moves : undefined;
}

/** The entries of an alg's row once it is fixed, from that alg on. */
export function entriesAfterFix(alg: SheetAlg, fix: Fix): Entry[] {
  const { entry, place } = alg;
  return place.entriesAfter([fitEditToCell(alg, fix)]).slice(place.row.entries.indexOf(entry));
}

/** Whether the fixed alg also parses in its row, where a new colon might end a label or a new comma be ambiguous. */
function readsBack(alg: SheetAlg, fix: Fix, algCount: number): boolean {
  const { entry, place } = alg;
  const reread = entriesAfterFix(alg, fix).slice(0, algCount);
  const length = entry.end - entry.start + fix.text.length - (fix.end - fix.start);
  return (
    reread.length === algCount &&
    reread.every(({ problems }) => problems.length === 0) &&
    (place.structure !== undefined || reread.at(-1)!.end - reread[0]!.start === length)
  );
}

/** None is proven, since the label seldom pins down the whole case. */
function findPuzzleFixes({ entry, place }: SheetAlg, { slips }: PuzzleTarget): Fix[] {
  const fixes = Array.from(slips(), (move) => {
    const text = moveText(move, primeOf(entry.tree));
    return fixAt(move, `Change ${place.row.visible.slice(move.start, move.end)} to ${text}`, text);
  });
  return fixes.length > MAX_FIXES ? [] : fixes;
}

const MAX_STEP_LENGTH = 400;

interface StepFix {
  readonly fix: Fix;
  /** False when an AUF is left. */
  readonly solves: boolean;
}

/** The one-move edits of `step` that finish the branch ending at `last`. Edits that leave no AUF are preferred. */
function findSolveFixes(target: SolveTarget): Fix[] {
  const { step, last } = target;
  const all = findStepFixes(target, moveEdits);
  const best = all.some(({ solves }) => solves) ? all.filter(({ solves }) => solves) : all;
  const [only] = best;
  // If a step ends with the face that the next starts with, the typo could be in either step.
  const hasCompetingFix = (other: SolveStep): boolean =>
    other !== step && findStepFixes({ ...target, step: other }, amountEdits).some(({ solves }) => solves);
  const isOnlyWay = (): boolean =>
    !last.path.some(hasCompetingFix) && !isSolvedWhenHeldOtherwise(last, target.isFinished);
  if (best.length === 1 && only!.solves && isUnderstood(last.solve) && isOnlyWay())
    return [{ ...only!.fix, isProven: true }];
  return best.slice(0, MAX_FIXES).map(({ fix }) => fix);
}

function findStepFixes({ step, last, isFinished }: SolveTarget, edits: EditGenerator): StepFix[] {
  const { source } = step.line;
  if (source.entry.end - source.entry.start > MAX_STEP_LENGTH) return [];
  const found = new Map<string, StepFix>();
  for (const fix of edits(source)) {
    const [edited] = entriesAfterFix(source, fix);
    if (edited?.problems.length !== 0) continue;
    const fixed = step.withMoves({ ...step.line.alg, tree: edited.tree });
    let skeleton = NO_MOVES;
    for (const each of last.path) skeleton = each.added(skeleton, each === step ? fixed : each.own);
    const state = positionAfter(step.solve.scramble!.effect!.after, skeleton, step.puzzle);
    if (!isFinished(state)) continue;
    const moves = turnsKey(assembleSolution(skeleton, step.puzzle), step.puzzle);
    if (!found.has(moves)) found.set(moves, { fix, solves: isSolved(state) });
  }
  return [...found.values()];
}
