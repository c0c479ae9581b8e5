// A written solve as an FMC attempt.
import type { Attempt, AttemptLine } from "../../fmc/index.js";
import type { CubeState } from "../../puzzle/index.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import type { SectionScope } from "../layout/block.js";
import { isSolveKind } from "../settings.js";
import { movesIn, NO_MOVES } from "./skeleton.js";
import { solvesIn } from "./solves.js";
import type { SolveStep, WrittenSolve } from "./step.js";

/** The part of a `Sheet` that holds its solves. */
interface ScopedAnalyses {
  readonly scopes: readonly SectionScope[];
  analysesOf(scope: SectionScope): readonly BlockAnalysis[];
}

/** The attempt up to the end of a step, or with no step just its scramble. */
export function attemptAt(scrambled: CubeState, step: SolveStep | undefined): Attempt {
  const { normal, inverse } = step?.skeleton ?? NO_MOVES;
  return { scrambled, normal: movesIn(normal), inverse: movesIn(inverse) };
}

/** The steps of a 3x3x3 solve whose position is known, without the lines that only restate them. */
export function attemptLinesOf({ scramble, steps }: WrittenSolve): AttemptLine[] {
  const lineOf = (step: SolveStep): number => step.line.source.place.line;
  return steps
    .filter(({ path, state }) => state?.cube.size === 3 && path.every(({ role }) => role === "step"))
    .map((step) => ({
      line: lineOf(step),
      attempt: attemptAt(scramble!.effect!.after, step),
      parent: step.parent && lineOf(step.parent),
    }));
}

/** Every solve of a sheet. */
export function solvesOf(sheet: ScopedAnalyses): WrittenSolve[] {
  return sheet.scopes.flatMap((scope) =>
    isSolveKind(scope.settings.kind) ? solvesIn(scope, sheet.analysesOf(scope)) : [],
  );
}

/** The first number that no insertion marker such as `[1]` has yet. */
export function nextMarkerNumber({ steps }: WrittenSolve): number {
  const taken = steps.flatMap(({ line }) =>
    Array.from(line.source.place.text.matchAll(/\[(\d{1,2})\]/g), ([, digits]) => Number(digits)),
  );
  return Math.max(0, ...taken) + 1;
}
