import { basename } from "node:path";
import {
  readSides,
  type AxisId,
  type FmcStepName,
  type NissRule,
  type Sides,
} from "../../../core/fmc/index.js";
import { isError } from "../../../core/notation/index.js";
import { solved, STANDARD_CUBE, stateAfter } from "../../../core/puzzle/index.js";
import { attemptLinesOf, formatOfFile, Sheet, solvesOf } from "../../../core/sheet/index.js";
import { AlgsmithError } from "../../../core/util/index.js";
import {
  answerLines,
  dataOfAttempt,
  dataOfLines,
  nameWithAxis,
  stepLine,
  summariseReview,
  type ChainLimits,
} from "../../../protocol/fmc.js";
import type { DetailedSolution } from "../../../protocol/search.js";
import { readAlgInput, readsLines } from "../algInput.js";
import { EXIT, printable, printLine, raiseExitCode, warn, type JsonOption } from "../output.js";
import { SearchSession, type SessionOptions } from "../searchSession.js";
import { readTextFile, type EncodingOption } from "../sheetInput.js";

type FmcOptions = SessionOptions & JsonOption & { readonly niss: NissRule };

interface StepsOptions extends FmcOptions {
  readonly step?: FmcStepName;
  readonly axis?: AxisId;
  readonly depth?: number;
}

/** Nothing says where the scramble ends, so its moves are taken as part of the attempt. The position is the same. */
export function steps(words: readonly string[], options: StepsOptions): Promise<void> {
  const { step, axis, niss, depth, json } = options;
  return SearchSession.answerEach(words, options, async (text, session) => {
    const attempt = dataOfAttempt({ scrambled: solved(STANDARD_CUBE.cube), ...readAttemptInput(text) });
    const solutions = await session.solutionsOf({ solver: "fmc-steps", attempt, step, axis, niss, depth });
    const found = solutions.map((solution) => solution.steps![0]!);
    if (found.length === 0 && !json)
      throw new AlgsmithError("No such step is that short. Without --depth, you get the shortest.");
    const fields = found.map(({ moves, length, axis, name }) => ({ moves, length, axis, name }));
    const lines = found.map((each) => `${each.moves} // ${nameWithAxis(each)} (${each.length})`.trim());
    printLine(json ? JSON.stringify({ steps: fields }) : lines.join(readsLines(words) ? "\t" : "\n"));
  });
}

export function solve(words: readonly string[], options: FmcOptions & ChainLimits): Promise<void> {
  const { niss, eo, dr, seconds, json } = options;
  return SearchSession.answerEach(words, options, async (text, session) => {
    const { normal, inverse } = readAttemptInput(text);
    if (inverse.length > 0)
      throw new AlgsmithError(
        "A scramble has no moves in parentheses. To finish an attempt, use “algsmith search fmc-solve FILE:LINE”.",
      );
    const attempt = dataOfAttempt({ scrambled: stateAfter(normal, STANDARD_CUBE), normal: [], inverse: [] });
    let best: DetailedSolution | undefined;
    await session.run({ solver: "fmc-solve", attempt, limits: { niss, eo, dr, seconds } }, (event) => {
      if (event.type === "solutions") best = event.solutions.at(-1);
    });
    if (!best) throw new AlgsmithError("Stopped before a solution was found.", "interrupted");
    printLine(
      json ? JSON.stringify(jsonOfSolution(best)) : answerLines(best).join(readsLines(words) ? "\t" : "\n"),
    );
  });
}

export async function review(path: string, options: FmcOptions & EncodingOption): Promise<void> {
  const sheet = new Sheet(await readTextFile(path, options), formatOfFile(path), basename(path));
  for (const { problem, place } of sheet.findings.filter((finding) => isError(finding.problem))) {
    warn(`${path}:${place.line + 1}: ${problem.message}`);
    raiseExitCode(EXIT.problemsFound);
  }
  const lines = dataOfLines(solvesOf(sheet).flatMap(attemptLinesOf));
  if (lines.length === 0)
    throw new AlgsmithError(`${path} has no attempt: a 3x3x3 scramble with steps below it.`);
  const reviews: DetailedSolution[] = [];
  await SearchSession.run(options, { solver: "fmc-review", lines, niss: options.niss }, (event) => {
    if (event.type !== "solutions") return;
    reviews.push(...event.solutions);
    if (!options.json) for (const each of event.solutions) printReview(path, sheet, each);
  });
  if (options.json) printLine(JSON.stringify({ reviews: reviews.map(jsonOfReview) }));
}

function readAttemptInput(text: string): Sides {
  if (text.trim() === "") throw new AlgsmithError("There is no scramble here.");
  return readSides(readAlgInput(text, STANDARD_CUBE, "fmc"));
}

function printReview(path: string, sheet: Sheet, solution: DetailedSolution): void {
  const { line, missed = [] } = solution.review!;
  printLine(printable(`${path}:${line + 1}: ${sheet.lineText(line).trim()}`));
  printLine(`  ${summariseReview(solution.review!, solution.length)}`);
  for (const text of answerLines(solution)) printLine(`  best:   ${text}`);
  for (const step of missed) printLine(`  missed: ${stepLine(step)}`);
}

function jsonOfSolution({ moves, length, steps }: DetailedSolution): object {
  return { solution: moves, length, steps };
}

function jsonOfReview(solution: DetailedSolution): object {
  const { line, step, total, missed = null, isComplete } = solution.review!;
  return { line: line + 1, step, total, best: jsonOfSolution(solution), missed, complete: isComplete };
}
