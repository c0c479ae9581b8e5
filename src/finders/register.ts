import * as vscode from "vscode";
import type { SearchQuestion } from "../../protocol/questions.js";
import { command } from "../commands.js";
import type { Context } from "../context.js";
import { questionCommand, type CommandArgs, type CursorLocation } from "../search/asking.js";
import { Bookmark } from "../search/bookmark.js";
import type { Server } from "../server.js";
import { currentSettings } from "../settings.js";
import { sheetCommand } from "../sheets/activeSheet.js";
import { emptyRange, escapeUiText } from "../sheets/edits.js";
import { solveByCommutators } from "./explain.js";
import { forget, showStatistics, solveWithMyAlgs, train } from "./learning.js";
import { newThreeStyleSheet } from "./pairs.js";

export function registerFinders({ server }: Context): vscode.Disposable {
  return vscode.Disposable.from(
    questionCommand(server, "algsmith.findCommutators", (options, at) =>
      commutatorQuestion(server, options, at),
    ),
    questionCommand(server, "algsmith.findInsertions", () => ({ type: "insertions" })),
    questionCommand(server, "algsmith.solveByLearning", () => ({
      type: "learnt",
      settings: currentSettings().learning,
    })),
    sheetCommand(server, "algsmith.solveWithMyAlgs", "solve with your algs", ({ document, selection }) =>
      Bookmark.during(document, selection, (place) => solveWithMyAlgs(server, place)),
    ),
    command("algsmith.newThreeStyleSheet", "make a 3-style sheet", (buffer) =>
      newThreeStyleSheet(server, buffer),
    ),
    command("algsmith.solveByCommutators", "solve by commutators", () => solveByCommutators(server)),
    command("algsmith.trainLearningSolver", "finish the training", () => train(server)),
    command("algsmith.showLearnt", "read the learning solver's memory", () => showStatistics(server)),
    command("algsmith.forgetLearnt", "forget", () => forget(server)),
  );
}

/** A keybinding may give `{ cycle }` and `{ moves }`. Otherwise the cycle is that at the cursor, or is asked for. */
async function commutatorQuestion(
  server: Server,
  options: CommandArgs,
  at: CursorLocation,
): Promise<SearchQuestion | undefined> {
  const { hands } = currentSettings();
  const moves = typeof options.moves === "string" ? options.moves : undefined;
  const questionFor = (cycle: string): SearchQuestion => ({ type: "commutator", cycle, hands, moves });
  const validateInput = async (cycle: string): Promise<string | undefined> => {
    const request = { uri: at.uri, range: emptyRange(at.position), question: questionFor(cycle) };
    const plan = await server.tryRequest("algsmith/planSearch", request);
    return plan.ok ? undefined : escapeUiText(plan.message);
  };
  const cycle =
    (typeof options.cycle === "string" ? options.cycle : await server.request("algsmith/cycleAt", at)) ??
    (await vscode.window.showInputBox({
      title: "Find Commutators",
      prompt:
        "Three stickers to cycle, a buffer and a letter pair, two pieces to twist or flip, or two swaps",
      placeHolder: "UFR UBR RDF",
      validateInput,
    }));
  return cycle === undefined ? undefined : questionFor(cycle);
}
