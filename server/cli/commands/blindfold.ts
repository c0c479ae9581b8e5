import type { Hands } from "../../../core/analysis/index.js";
import {
  AlgLibrary,
  coverageOf,
  coverageText,
  describeMethod,
  GROUP_TITLES,
  isEmptySheet,
  memoLines,
  reportMemo,
  reviewSolve,
  solveBlindfolded,
  sourceText,
  STEP_KINDS,
  type BlindMethod,
  type BlindSheet,
  type ScrambleAim,
} from "../../../core/blindfold/index.js";
import { WorkbookSheet } from "../../../core/exchange/index.js";
import { type CubePuzzle, holdName, movesOf, type Hold } from "../../../core/puzzle/index.js";
import type { ScrambleJob } from "../../../protocol/search.js";
import { blindSheetIn } from "../../../service/check/blindSheet.js";
import { blindScrambleJob, createAlgGenerator, methodOf } from "../../../service/practice/blindfold.js";
import { PracticeStore } from "../../../service/practice/store.js";
import { fileStorage } from "../../platform/node/fileLog.js";
import { homeFolder } from "../../platform/node/home.js";
import {
  answerEach,
  readAlgInput,
  readCubeOption,
  readStateInput,
  readsLines,
  withInputName,
  type AlgOptions,
} from "../algInput.js";
import { EXIT, printable, printLine, raiseExitCode, warn } from "../output.js";
import { SearchSession } from "../searchSession.js";
import { readSheet, type EncodingOption } from "../sheetInput.js";

export interface MethodOptions extends AlgOptions, EncodingOption {
  readonly sheet?: readonly string[];
  readonly hold?: Hold;
  readonly buffers?: string;
  readonly breakOrder?: string;
  readonly swap?: string;
}

export async function memo(words: readonly string[], options: MethodOptions): Promise<void> {
  const { method, library, puzzle } = await loadMethod(options);
  await answerEach(words, options, (text) => {
    const report = reportMemo(readStateInput(text, puzzle), method, library);
    printLines(options.json ? [JSON.stringify(report)] : memoLines(report), readsLines(words));
  });
}

export async function solve(
  words: readonly string[],
  options: MethodOptions & { readonly hands: Hands },
): Promise<void> {
  const { method, library, puzzle } = await loadMethod(options);
  await SearchSession.answerEach(words, options, async (text, session) => {
    const generate = createAlgGenerator(puzzle.cube.size, options.hands, (job) => session.solutionsOf(job));
    const report = await solveBlindfolded(readStateInput(text, puzzle), method, library, generate);
    if (options.json || readsLines(words)) {
      printLine(options.json ? JSON.stringify(report) : report.solution);
      return;
    }
    const steps = report.steps.map((step) => {
      const name = step.word ? `${step.name} (${step.word})` : step.name;
      // On a big cube, the sheet's own spelling of `r` may not be the standard one.
      const alg = puzzle.cube.size > 3 && step.place ? step.moves : step.alg;
      return `${alg} // ${name}: ${sourceText(step, (options.sheet?.length ?? 0) > 1)}`;
    });
    printLines([...(report.rotation ? [`${report.rotation} // hold`] : []), ...steps]);
  });
}

export async function review(scramble: string, moves: string, options: MethodOptions): Promise<void> {
  const { method, puzzle } = await loadMethod(options);
  const scrambled = withInputName("the scramble", () => readStateInput(scramble, puzzle));
  const turns = movesOf(withInputName("the moves", () => readAlgInput(moves, puzzle)));
  const { review: report } = reviewSolve(scrambled, turns, method);
  const { solved, steps, mistake } = report;
  if (!solved) raiseExitCode(EXIT.problemsFound);
  const lines = steps.map(
    ({ name, start, end }, index) => `${String(index + 1).padStart(2)}. ${name}: turns ${start} to ${end}`,
  );
  printLines(
    options.json
      ? [JSON.stringify(report)]
      : [...lines, mistake ? `Turn ${mistake.move}: ${mistake.message}` : "Solved."],
  );
}

export async function showMethod(options: MethodOptions): Promise<void> {
  const { method, library } = await loadMethod(options);
  const { groups, settings } = method;
  const coverage = coverageOf(method, library, STEP_KINDS);
  const report = {
    ...describeMethod(method),
    letters: Object.fromEntries(
      groups.toReversed().map(({ name, letters }) => [name, [...letters.values()]]),
    ),
    words: Object.keys(settings.words ?? {}).length,
    coverage,
  };
  const lines = [
    `Hold: ${report.hold}`,
    `Buffers: ${report.buffers}`,
    `Parity swap: ${report.swap}`,
    ...groups
      .toReversed()
      .map(
        ({ name, letters }) =>
          `Letters of ${GROUP_TITLES[name].toLowerCase()}: ${[...letters.values()].join(" ")}`,
      ),
    `Words: ${report.words}`,
    ...coverage.map(coverageText),
  ];
  printLines(options.json ? [JSON.stringify(report)] : lines);
}

/** The part of a scramble job that aims it. */
export async function aimOf(aim: ScrambleAim, options: MethodOptions): Promise<Pick<ScrambleJob, "aimed">> {
  const { method } = await loadMethod(options);
  const { aimed } = await blindScrambleJob(method, aim, () =>
    new PracticeStore(fileStorage(homeFolder())).reps(),
  );
  return { aimed };
}

async function loadMethod(
  options: MethodOptions,
): Promise<{ method: BlindMethod; library: AlgLibrary; puzzle: CubePuzzle }> {
  const puzzle = readCubeOption(options);
  const sheets: BlindSheet[] = [];
  for (const path of options.sheet ?? []) {
    const saved = await readSheet(path, options);
    const sheet = blindSheetIn(saved.workbook ? new WorkbookSheet(saved.workbook.tabs, saved.name) : saved);
    if (isEmptySheet(sheet)) warn(`${path} has no blindfold algs, settings or words.`);
    const size = sheet.algs[0]?.size ?? 0;
    if (size > puzzle.cube.size && sheet.algs.every((alg) => alg.size === size))
      warn(`${path} is for another cube. Add --puzzle ${size}x${size}x${size}.`);
    sheets.push(sheet);
  }
  const { hold, buffers, breakOrder, swap } = options;
  const chosen = { hold: hold && holdName(hold), buffers, breakOrder, swap };
  const method = withInputName(
    "the method",
    () => methodOf({ size: puzzle.cube.size, sheets, chosen }),
    "usage",
  );
  return { method, library: new AlgLibrary(method.cube, sheets), puzzle };
}

/** Letters and words are the user's text. */
function printLines(lines: readonly string[], isOneLine = false): void {
  printLine(lines.map(printable).join(isOneLine ? "\t" : "\n"));
}
