// Reads the Fewest moves tab's two fields as a sheet, and makes its jobs.

import { positionOf, solutionOf, type Attempt } from "../../../core/fmc/index.js";
import { isError, movesText } from "../../../core/notation/index.js";
import { readAlg, STANDARD_CUBE, type CubeState } from "../../../core/puzzle/index.js";
import {
  attemptAt,
  attemptLinesOf,
  countOf,
  Sheet,
  solvesOf,
  type WrittenSolve,
} from "../../../core/sheet/index.js";
import { dataOfAttempt, dataOfLines } from "../../../protocol/fmc.js";
import type { FmcTabJob } from "../../../protocol/solver.js";
import { dataOfState } from "../../../protocol/values.js";
import type { FieldProblems, Inputs } from "../inputs.js";

/** The attempt up to its last line. */
export interface TypedAttempt {
  readonly solve: WrittenSolve;
  readonly attempt: Attempt;
  readonly position: CubeState;
  readonly total: number;
}

/** The lines of the sheet above those that the user typed. */
export const HEAD_LINES = 2;

const INSERTION_CHOICES = 10;
const MIN_SCRAMBLE_MOVES = 14;
const MAX_CHARACTERS = 20_000;

/** A line may have a problem, such as a wrong count, and still be read. */
export function readAttempt(
  scrambleField: string,
  lines: string,
): { typed?: TypedAttempt; problems: FieldProblems } {
  const scramble = bareScramble(scrambleField);
  if (scramble === "")
    return { problems: lines.trim() === "" ? {} : { fmcScramble: "The moves need their scramble." } };
  if (scramble.length + lines.length > MAX_CHARACTERS)
    return { problems: { fmcLines: "This is too long for one attempt." } };
  const scrambleError = readAlg(scramble).problems.find(isError);
  if (scrambleError) return { problems: { fmcScramble: scrambleError.message } };

  const sheet = new Sheet(`@kind fmc\nScramble: ${scramble}\n${lines}`);
  const finding = sheet.findings.find(
    ({ place, problem }) => place.line >= HEAD_LINES && (isError(problem) || problem.code === "wrong-count"),
  );
  const problems = {
    fmcLines: finding && `Line ${finding.place.line - HEAD_LINES + 1}: ${finding.problem.message}`,
  };
  const solve = solvesOf(sheet).at(-1);
  const [scrambled, last] = [solve?.scramble?.effect?.after, solve?.steps.at(-1)];
  if (!solve || scrambled?.cube !== STANDARD_CUBE.cube)
    return { problems: { fmcScramble: "This is no scramble of a 3x3x3." } };
  if (last && !last.isReadable) return { problems };
  const attempt = attemptAt(scrambled, last);
  return {
    typed: { solve, attempt, position: positionOf(attempt), total: last ? countOf(last, "htm").total : 0 },
    problems,
  };
}

/** Shares a whole attempt, pasted into one field, between the two. Its steps start with the first line that has a remark. */
export function splitPasted(text: string): Pick<Inputs, "fmcScramble" | "fmcLines"> | undefined {
  const lines = text.trim().split(/\r?\n/);
  const firstStep = lines.findIndex((line) => /[(#]|\/\//.test(line));
  const fmcScramble = bareScramble(lines.slice(0, Math.max(0, firstStep)).join(" "));
  const isScramble = fmcScramble.split(" ").length >= MIN_SCRAMBLE_MOVES;
  return isScramble ? { fmcScramble, fmcLines: lines.slice(firstStep).join("\n") } : undefined;
}

/** On one line, and without the label that it may have been copied with. */
export function bareScramble(text: string): string {
  return text
    .replace(/^\s*scramble\s*:/i, "")
    .replace(/\s+/g, " ")
    .trim();
}

export function jobFor(
  { fmcTask, fmcStep, fmcLimits: limits }: Inputs,
  { solve, attempt }: TypedAttempt,
): FmcTabJob {
  const { niss } = limits;
  switch (fmcTask) {
    case "steps":
      return { solver: "fmc-suggest", attempt: dataOfAttempt(attempt), step: fmcStep ?? undefined, niss };
    case "solve":
      return { solver: "fmc-solve", attempt: dataOfAttempt(attempt), limits };
    case "review":
      return { solver: "fmc-review", lines: dataOfLines(attemptLinesOf(solve)), niss };
    case "insertions": {
      const skeleton = movesText(solutionOf(attempt));
      return {
        solver: "insertions",
        scrambled: dataOfState(attempt.scrambled),
        skeleton,
        count: INSERTION_CHOICES,
      };
    }
  }
}
