// The learning solver's commands: train, show statistics, forget, and solve with the user's algs.
import * as vscode from "vscode";
import {
  MAX_LESSON_LENGTH,
  statisticsLines,
  type NamedSolution,
  type NamedStep,
  type TrainingCourse,
} from "../../core/finders/index.js";
import { counted } from "../../core/util/index.js";
import type { LearningTask } from "../../protocol/finders.js";
import type { SearchEvent } from "../../protocol/search.js";
import { confirm, inform, separator } from "../commands.js";
import { readClosedSheets } from "../files/closedSheets.js";
import { planAt, writeAnswer } from "../search/asking.js";
import type { Bookmark } from "../search/bookmark.js";
import { runWithProgress } from "../search/progress.js";
import type { Server } from "../server.js";
import { currentSettings } from "../settings.js";
import { emptyRange, escapeUiText } from "../sheets/edits.js";
import { focusSheet } from "../sheets/showing.js";

type Report = Extract<SearchEvent, { type: "statistics" }>;

const TRAINING = "Train the learning solver";

export async function train(server: Server): Promise<void> {
  const course = await askForCourse();
  if (!course) return;
  const { reach } = currentSettings().learning;
  const report = await runTask(server, "Training", { type: "train", course, reach });
  const message = report
    ? `Learnt ${counted(report.newStates, "state")}; the learning solver knows ${counted(report.statistics.states, "state")}.`
    : "Training was stopped. What was learnt is kept.";
  void inform(message);
}

export async function showStatistics(server: Server): Promise<void> {
  const report = await runTask(server, "Reading the learning solver's memory", { type: "statistics" });
  if (!report) return;
  const lines = statisticsLines(report.statistics).map((line) => line.replace(/^ +/, "$& \u2003"));
  const picked = await vscode.window.showQuickPick<vscode.QuickPickItem & { command?: string }>(
    [
      ...lines.map((line) => ({ label: escapeUiText(line) })),
      separator(),
      { label: "$(rocket) Train…", command: "algsmith.trainLearningSolver" },
      { label: "$(trash) Forget…", command: "algsmith.forgetLearnt" },
    ],
    {
      title: "The Learning Solver's Statistics",
      placeHolder: "What it knows, by the length of each solution",
    },
  );
  if (picked?.command) await vscode.commands.executeCommand(picked.command);
}

export async function forget(server: Server): Promise<void> {
  const detail =
    "Its states, its statistics and the sheets that it was taught are deleted. Your own files are not touched.";
  if (!(await confirm("Have the learning solver forget everything?", "Forget", detail))) return;
  if (await runTask(server, "Forgetting", { type: "forget" }))
    void inform("The learning solver has forgotten everything.");
}

/** Undefined if the user cancels. */
async function runTask(server: Server, title: string, task: LearningTask): Promise<Report | undefined> {
  const job = { solver: "learning", task, megabytes: currentSettings().learning.megabytes } as const;
  return (await runWithProgress(server, title, job, "statistics"))?.[0];
}

async function askForCourse(): Promise<TrainingCourse | undefined> {
  const lengths = await vscode.window.showInputBox({
    title: TRAINING,
    prompt: "The lengths of the scrambles",
    value: "1 to 4",
    validateInput: (text) =>
      parseLengths(text)
        ? undefined
        : `Give a length or a range, such as 1 to 4, within 1 to ${MAX_LESSON_LENGTH}.`,
  });
  if (lengths === undefined) return undefined;
  const count = await vscode.window.showInputBox({
    title: TRAINING,
    prompt: "How many new states of each length",
    value: "500",
    validateInput: (text) =>
      /^[1-9]\d{0,8}$/.test(text.trim()) ? undefined : "Give a whole number from 1 up.",
  });
  return count === undefined ? undefined : { ...parseLengths(lengths)!, count: Number(count) };
}

function parseLengths(text: string): Omit<TrainingCourse, "count"> | undefined {
  const [, first, last = first] = /^\s*(\d+)(?:\D+(\d+))?\s*$/.exec(text) ?? [];
  const [from, to] = [Number(first), Number(last)];
  return from >= 1 && from <= to && to <= MAX_LESSON_LENGTH ? { from, to } : undefined;
}

type Item = vscode.QuickPickItem & { readonly step?: NamedStep };

/** Solves the cube with the algs of the user's sheets, and offers to insert the solution or go to one of its algs. */
export async function solveWithMyAlgs(server: Server, place: Bookmark): Promise<void> {
  const algs = await server.request("algsmith/knownAlgs", { closed: await readClosedSheets(server) });
  const question = { type: "named", algs, settings: currentSettings().learning } as const;
  const plan = await planAt(server, place, question);
  const job = plan?.searches[0]?.job;
  if (!plan || job?.solver !== "learning") return;
  const events = await runWithProgress(server, plan.title, job, "solutions");
  if (!events) return;
  const solution = events[0]?.solutions[0];
  if (!solution?.named) {
    const advice = algs.length === 0 ? " None that is open or in the workspace has an alg with a name." : "";
    return void inform(plan.whenNone + advice);
  }

  const picked = await vscode.window.showQuickPick(itemsFor(solution.named), {
    title: plan.title,
    placeHolder: "Insert the solution, or go to one of its algs",
  });
  if (!picked) return;
  const { moves } = solution;
  if (!picked.step)
    return writeAnswer(server, place, { question, plan, moves, solution, placement: "insert" });
  const { uri, line } = picked.step.alg;
  await focusSheet(uri, emptyRange({ line, character: 0 }));
}

function itemsFor({ names, moves, length, steps }: NamedSolution): Item[] {
  return [
    { label: `$(insert) ${escapeUiText(names)}`, description: counted(length, "move"), detail: moves },
    separator("in your sheets"),
    ...steps.map((step) => ({
      step,
      label: `$(go-to-file) ${escapeUiText(step.alg.name)}`,
      description: escapeUiText(
        `${vscode.workspace.asRelativePath(vscode.Uri.parse(step.alg.uri))}, line ${step.alg.line + 1}`,
      ),
      detail: step.moves,
    })),
  ];
}
