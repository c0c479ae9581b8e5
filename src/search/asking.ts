import * as vscode from "vscode";
import type { TextPosition } from "../../core/sheet/index.js";
import { AlgsmithError, fieldsOf } from "../../core/util/index.js";
import type { SearchAnswer, SearchQuestion } from "../../protocol/questions.js";
import type { SearchPlan } from "../../protocol/search.js";
import { inform, warn } from "../commands.js";
import type { Server } from "../server.js";
import { currentSettings } from "../settings.js";
import { sheetCommand } from "../sheets/activeSheet.js";
import { applyEdits, moveCursor } from "../sheets/edits.js";
import { Bookmark } from "./bookmark.js";
import { pickMoves } from "./choices.js";
import { runWithProgress } from "./progress.js";
import { ResultList, type Choice } from "./results.js";

/** Asks the solvers about a place in a sheet, and writes there the answer that the user chooses. */
export async function askAndInsert(server: Server, place: Bookmark, question: SearchQuestion): Promise<void> {
  const plan = await planAt(server, place, question);
  if (!plan) return;

  const isExact = "exact" in question && question.exact === true;
  const choice = await (question.type === "scramble"
    ? takeFirst(server, plan)
    : new ResultList(plan, isExact).show(server));
  if (!choice) return;
  const askAgain = (change: object): Promise<void> => askAndInsert(server, place, { ...question, ...change });
  if (choice.use === "other-strictness") return askAgain({ exact: !isExact });
  if (choice.use === "other-moves") {
    const moves = await pickMoves(plan.size, plan.title);
    return moves === undefined ? undefined : askAgain({ moves });
  }
  if (choice.use === "copy") return vscode.env.clipboard.writeText(choice.text);
  const { text: moves, solution, use: placement } = choice;
  await writeAnswer(server, place, { question, plan, moves, solution, placement });
}

/** Plans a search, or tells the user why there is none. */
export async function planAt(
  server: Server,
  place: Bookmark,
  question: SearchQuestion,
): Promise<SearchPlan | undefined> {
  const uri = place.document.uri.toString();
  const plan = await server.tryRequest("algsmith/planSearch", { uri, range: place.ranges[0]!, question });
  if (!plan.ok) return void inform(plan.message);
  return plan.value ?? undefined;
}

/** Choosing among scrambles would make them less random. */
async function takeFirst(server: Server, plan: SearchPlan): Promise<Choice | undefined> {
  const job = { solver: "plan", plan, hands: currentSettings().hands } as const;
  const events = await runWithProgress(server, plan.title, job, "found");
  if (events?.length === 0) throw new AlgsmithError(plan.whenNone);
  return events && { use: "insert", ...events[0]!.found };
}

type Chosen = Omit<SearchAnswer, "ranges" | "searches"> & { readonly plan: SearchPlan };

/** An answer that cannot be written goes to the clipboard, since it may have taken minutes to find. */
export async function writeAnswer(
  server: Server,
  { document, ranges }: Bookmark,
  { plan, ...answer }: Chosen,
): Promise<void> {
  const request = { ...answer, uri: document.uri.toString(), ranges, searches: plan.searches };
  const result = await server.tryRequest("algsmith/placeAnswer", request);
  const placed = result.ok ? result.value : null;
  if (placed && (await applyEdits(document, placed))) {
    const editor = vscode.window.activeTextEditor;
    if (editor?.document === document) moveCursor(editor, placed.cursor);
    return;
  }
  await vscode.env.clipboard.writeText(answer.moves);
  const reason = !result.ok ? result.message : placed ? "" : "The sheet was closed.";
  void warn(`${answer.moves} was copied, and not inserted. ${reason}`);
}

/** The `args` of a keybinding. */
export type CommandArgs = Readonly<Record<string, unknown>>;

export interface CursorLocation {
  readonly uri: string;
  readonly position: TextPosition;
}

export type QuestionPrompt = (
  options: CommandArgs,
  at: CursorLocation,
) => SearchQuestion | Promise<SearchQuestion | undefined>;

/** These commands open a new sheet if none is active. */
const NEED_NO_SHEET = ["algsmith.insertScramble", "algsmith.findCommutators"];

/** Registers a command that asks the solvers about the cursor. */
export function questionCommand(server: Server, id: string, prompt: QuestionPrompt): vscode.Disposable {
  const ask = ({ document, selection }: vscode.TextEditor, options: unknown): Promise<void> =>
    Bookmark.during(document, selection, async (place) => {
      const at = { uri: document.uri.toString(), position: place.ranges[0]!.end };
      const question = await prompt(fieldsOf(options), at);
      if (question) await askAndInsert(server, place, question);
    });
  return sheetCommand(server, id, "search", ask, NEED_NO_SHEET.includes(id));
}
