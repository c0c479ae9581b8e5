// Judges algs by their puzzle's own case sets, by their alternatives, and by whether they can be turned at all.

import { problemAt, type Move, type Problem } from "../../notation/index.js";
import {
  movesOf,
  positionSolvedBy,
  type Blockage,
  type PuzzleCase,
  type PuzzleCaseSet,
} from "../../puzzle/index.js";
import { quoted } from "../../util/index.js";
import { agreementsOf } from "../analysis/agreements.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import { blockagesIn, examinationsIn, examineMoves, partNamesOf, slipsOf } from "../analysis/puzzleCases.js";
import { isLabelledScramble, type SheetAlg } from "../layout/block.js";
import type { PuzzleChecks } from "../rules.js";
import { activeSpan, type PuzzleTarget } from "./finding.js";
import { replaySolves } from "./puzzleSolves.js";

export interface PuzzleJudgement {
  readonly outcome: "right" | "wrong" | "unjudged";
  readonly isNamed: boolean;
  readonly mistake?: { readonly problem: Problem; readonly target?: PuzzleTarget | undefined };
}

const UNJUDGED: PuzzleJudgement = { outcome: "unjudged", isNamed: false };
const OTHER_CASE = "This solves another case than its alternatives.";
const UNSOLVED =
  "The puzzle does not end solved. It would with one move of this line turned by another amount.";
const LAYERS = ["top", "bottom"];
const SIDE = /\b(?:left|right|[lr])\b/gi;

export function judgeOnPuzzle(analysis: BlockAnalysis, checks: PuzzleChecks): PuzzleJudgement[] {
  const set = analysis.puzzle.caseSets.find(({ name }) => name === checks.kind);
  return analysis.block.algs.map((alg, index) => {
    const agreement = checks.comparesAlternatives ? agreementsOf(analysis, set)[index] : undefined;
    if (set && examinationsIn(analysis, set)[index])
      return judgeCase(analysis, index, set, checks, agreement?.commonest);
    const blockage = checks.reportsBlockages ? blockagesIn(analysis)[index] : undefined;
    const replayed = checks.replaysSolves ? replaySolves(analysis).get(alg) : undefined;
    if (blockage) return wrong(blockedProblem(blockage), replayed ?? undefined);
    if (replayed) return wrong(problemAt(activeSpan(alg), "unsolved", UNSOLVED), replayed);
    if (replayed === null) return { outcome: "right", isNamed: true };
    if (!agreement)
      return blockage === null && isLabelledScramble(alg) ? { outcome: "right", isNamed: false } : UNJUDGED;
    return agreement.own === agreement.commonest
      ? { outcome: "right", isNamed: false }
      : wrong(problemAt(alg.entry, "wrong-case", OTHER_CASE));
  });
}

function judgeCase(
  analysis: BlockAnalysis,
  index: number,
  set: PuzzleCaseSet,
  checks: PuzzleChecks,
  keyOfAlternatives: string | undefined,
): PuzzleJudgement {
  const owner = analysis.block.algs[index]!;
  const alg = analysis.algOnAnyPuzzle(index);
  const examined = examinationsIn(analysis, set)[index]!;
  const whyOtherCase = (parts: PuzzleCase): string | undefined =>
    whyMisnamed(owner, parts, set, checks) ??
    (keyOfAlternatives === undefined || keyOfAlternatives === parts.join() ? undefined : OTHER_CASE);
  const accepts = (moves: readonly Move[]): boolean => {
    const other = examineMoves(moves, alg.puzzle, set);
    return other.ok && whyOtherCase(other.value) === undefined;
  };
  const target = { slips: () => slipsOf(alg, accepts) };

  if (examined.ok) {
    const message = whyOtherCase(examined.value);
    if (message) return wrong(problemAt(activeSpan(owner), "wrong-case", message), target);
    const claims = claimsOf(owner, examined.value, set, checks);
    return { outcome: "right", isNamed: claims.length > 0 && claims.length === examined.value.length };
  }
  const { blockage } = positionSolvedBy(alg.puzzle, movesOf(alg));
  const isEvident = blockage
    ? checks.reportsBlockages && !!blockagesIn(analysis)[index]
    : !target.slips().next().done;
  if (!checks.isStrict && !isEvident) return UNJUDGED;
  const message = `This ${examined.message}, so it is no ${set.title} alg.`;
  return wrong(
    blockage ? blockedProblem(blockage) : problemAt(activeSpan(owner), "breaks-solved", message),
    target,
  );
}

function whyMisnamed(
  alg: SheetAlg,
  parts: PuzzleCase,
  set: PuzzleCaseSet,
  checks: PuzzleChecks,
): string | undefined {
  const denials = [parts, ...(set.isNamedEitherWayUp ? [parts.toReversed()] : [])].map(
    (order) => claimsOf(alg, order, set, checks).find(({ holds }) => !holds)?.denial,
  );
  return denials.includes(undefined) ? undefined : denials[0];
}

/** What the label says of each part of the case, where the meaning of its name is known. */
function claimsOf(
  alg: SheetAlg,
  parts: PuzzleCase,
  { names }: PuzzleCaseSet,
  { learntNames }: PuzzleChecks,
): { holds: boolean; denial: string }[] {
  return partNamesOf(alg, parts.length).flatMap((name, part) => {
    const [key, layer] = [parts[part]!, LAYERS[part]!];
    const isCalled = (known: readonly string[] = []): boolean =>
      known.some((each) => each.toLowerCase() === name.replace(SIDE, "").trim().toLowerCase());
    const actual = names?.get(key)?.[0];
    if ([...(names?.values() ?? [])].some(isCalled) && !isCalled(names?.get(key)))
      return {
        holds: false,
        denial: `The ${layer} layer of the case that this solves is ${actual ? `${actual}, ` : ""}not ${name}.`,
      };
    const learnt = learntNames[`${part} ${name.toLowerCase()}`];
    if (learnt === undefined && !isCalled(names?.get(key))) return [];
    const denial = `The ${layer} layer of the case that this solves is not what ${quoted(name)} means in the other algs here.`;
    return { holds: learnt === undefined || learnt === key, denial };
  });
}

function blockedProblem({ move, reason }: Blockage): Problem {
  return problemAt(move, "blocked", `This move is blocked: ${reason}.`);
}

function wrong(problem: Problem, target?: PuzzleTarget): PuzzleJudgement {
  return { outcome: "wrong", isNamed: false, mistake: { problem, target } };
}
