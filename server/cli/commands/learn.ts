// `algsmith learn`: trains and uses the learning solver, which remembers the states that it has solved.

import { pathToFileURL } from "node:url";
import { sheetOf } from "../../../core/exchange/index.js";
import { statisticsLines } from "../../../core/finders/index.js";
import { STANDARD_CUBE } from "../../../core/puzzle/index.js";
import { knownAlgsIn } from "../../../core/sheet/index.js";
import { AlgsmithError, counted } from "../../../core/util/index.js";
import type { LearningTask } from "../../../protocol/finders.js";
import type { SearchEvent } from "../../../protocol/search.js";
import { dataOfState } from "../../../protocol/values.js";
import { readStateInput } from "../algInput.js";
import { expandWildcards } from "../files.js";
import { printable, printLine, refuseCall } from "../output.js";
import { SearchSession } from "../searchSession.js";
import { readSheet, type EncodingOption } from "../sheetInput.js";

interface LearnOptions {
  readonly reach: number;
  /** In megabytes. */
  readonly cap: number;
  readonly seed?: string;
  readonly best?: boolean;
  readonly json?: boolean;
}

type Report = Extract<SearchEvent, { type: "statistics" }>;

export function train(from: number, to: number, count: number, options: LearnOptions): Promise<void> {
  const { reach, seed, cap } = options;
  if (to < from) refuseCall(`The lengths go from ${from} down to ${to}. Give the shorter first.`);
  return runLearningTask(
    { type: "train", course: { from, to, count }, reach, seed },
    cap,
    ({ newStates, statistics }) =>
      printLine(`Learnt ${counted(newStates, "state")}; it knows ${counted(statistics.states, "state")}.`),
  );
}

export async function teach(files: readonly string[], options: LearnOptions & EncodingOption): Promise<void> {
  for (const file of await expandWildcards(files)) {
    const source = await readSheet(file, options);
    const uri = pathToFileURL(file).href;
    const algs = knownAlgsIn(sheetOf(source), uri);
    if (algs.length === 0)
      throw new AlgsmithError(
        `${file} has no right 3x3x3 alg with a name, such as “Sune: R U R' U R U2 R'”.`,
      );
    await runLearningTask({ type: "teach", uri, algs }, options.cap);
    printLine(`Learnt ${counted(algs.length, "alg")} from ${printable(file)}.`);
  }
}

export function solve(words: readonly string[], options: LearnOptions): Promise<void> {
  const { reach, best: wantsBest, cap, json } = options;
  return SearchSession.answerEach(words, options, async (text, session) => {
    const start = dataOfState(readStateInput(text, STANDARD_CUBE));
    const task = { type: "solve", start, reach, wantsBest } as const;
    const [found] = await session.solutionsOf({ solver: "learning", task, megabytes: cap });
    if (!found)
      throw new AlgsmithError(
        `It knows no way to solve this, from a sheet or within ${counted(reach, "move")} of a state that it has learnt.`,
      );
    const { moves: solution, length, named } = found;
    const steps = named?.steps.map(({ adjustment, moves, alg: { name, uri, line } }) => ({
      name,
      adjustment,
      moves,
      uri,
      line: line + 1,
    }));
    if (json) printLine(JSON.stringify({ solution, length, names: named?.names, steps }));
    else printLine(named?.steps.length ? `${solution} // ${printable(named.names)}` : solution);
  });
}

export function stats({ json }: LearnOptions): Promise<void> {
  return runLearningTask({ type: "statistics" }, undefined, ({ statistics }) =>
    printLine(json ? JSON.stringify(statistics) : statisticsLines(statistics).map(printable).join("\n")),
  );
}

export async function forget(): Promise<void> {
  await runLearningTask({ type: "forget" });
  printLine("It has forgotten all that it learnt.");
}

async function runLearningTask(
  task: LearningTask,
  megabytes?: number,
  onReport?: (report: Report) => void,
): Promise<void> {
  const job = { solver: "learning", task, megabytes } as const;
  await SearchSession.run({}, job, (event) => event.type === "statistics" && onReport?.(event));
}
