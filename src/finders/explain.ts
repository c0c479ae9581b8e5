import * as vscode from "vscode";
import { isSolved } from "../../core/cases/index.js";
import { isError, movesText } from "../../core/notation/index.js";
import { applyScramble, readAlg, scrambleMovesOf } from "../../core/puzzle/index.js";
import type { ExplainJob } from "../../protocol/finders.js";
import { dataOfState, stateOfData } from "../../protocol/values.js";
import { runWithProgress } from "../search/progress.js";
import type { Server } from "../server.js";
import { currentSettings } from "../settings.js";
import { focusedSheet } from "../sheets/activeSheet.js";
import { escapeUiText, moveCursor, plainRange } from "../sheets/edits.js";
import { showNewSheet } from "../sheets/showing.js";

type Scrambled = Pick<ExplainJob, "start" | "scramble" | "lowercase">;

const TITLE = "Solve by commutators";

/** Opens a sheet that solves the cube at the cursor, or else a scramble that is asked for, with the preview beside it. */
export async function solveByCommutators(server: Server): Promise<void> {
  const scrambled = (await scrambleAtCursor(server)) ?? (await askForScramble());
  if (!scrambled) return;
  const job = { solver: "explain", ...scrambled, hands: currentSettings().hands } as const;
  const text = (await runWithProgress(server, TITLE, job, "sheet"))?.[0]?.text;
  if (text === undefined) return;
  const editor = await showNewSheet(text);
  const firstStep = text.split("\n").findIndex((line) => line.startsWith("Scramble:")) + 1;
  moveCursor(editor, { line: firstStep, character: 0 });
  await vscode.commands.executeCommand("algsmith.openPreview");
}

async function scrambleAtCursor(server: Server): Promise<Scrambled | undefined> {
  const editor = focusedSheet(server);
  if (!editor) return undefined;
  const at = { uri: editor.document.uri.toString(), position: plainRange(editor.selection).end };
  const here = await server.request("algsmith/stateAt", at);
  if (!here || isSolved(stateOfData(here.state))) return undefined;
  return { start: here.state, scramble: here.moves, lowercase: here.lowercase };
}

async function askForScramble(): Promise<Scrambled | undefined> {
  const validateInput = (text: string): string | undefined => {
    const error = readAlg(text).problems.find(isError);
    return error && escapeUiText(error.message);
  };
  const text = await vscode.window.showInputBox({
    title: TITLE,
    prompt: "A scramble for the 3x3x3",
    validateInput,
  });
  if (!text) return undefined;
  const { alg } = readAlg(text);
  return { start: dataOfState(applyScramble(alg)), scramble: movesText(scrambleMovesOf(alg)) };
}
