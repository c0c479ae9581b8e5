import * as vscode from "vscode";
import { Cube, GOAL_NAMES, GOAL_TITLES } from "../../core/puzzle/index.js";
import {
  defaultLength,
  MAX_CROSS_LENGTH,
  MAX_RANDOM_MOVES,
  SCRAMBLE_TITLES,
  scrambleKindsFor,
  type ScrambleRequest,
} from "../../core/scramble/index.js";
import type { GoalStage } from "../../protocol/questions.js";
import { runPicker } from "../commands.js";
import { escapeUiText } from "../sheets/edits.js";

export const STAGES = GOAL_NAMES.filter((name) => name !== "solved");

const MOVE_SETS = ["R U", "R U D", "R U F", "R U L", "M U", "R r U F", "R r U M", "R U F D", "R U F L D B"];
const WCA_SIZES = [2, 3, 4, 5, 6, 7];

export async function pickStage(next: GoalStage | null): Promise<GoalStage | undefined> {
  const items = STAGES.toSorted((a, b) => Number(b === next) - Number(a === next)).map((stage) => ({
    stage,
    label: GOAL_TITLES[stage],
    description: stage === next ? "comes next" : "",
  }));
  return (await vscode.window.showQuickPick(items, { title: "Solve Cross, Pair or Block" }))?.stage;
}

export function pickMoves(size: number, title: string): Promise<string | undefined> {
  const picker = vscode.window.createQuickPick<vscode.QuickPickItem & { moves: string }>();
  const usual = MOVE_SETS.filter((moves) => size > 2 || !/[Mr]/.test(moves)).map((moves) => ({
    moves,
    label: `⟨${moves.replaceAll(" ", ", ")}⟩`,
  }));
  picker.title = title;
  picker.placeholder = "Choose the moves, or type your own: R U D2 S";
  picker.items = usual;
  picker.onDidChangeValue((typed) => {
    picker.items = typed.trim()
      ? [{ moves: typed, label: escapeUiText(typed), description: "as typed", alwaysShow: true }]
      : usual;
  });
  return runPicker(picker, (choose) =>
    picker.onDidAccept(() => choose(picker.value.trim() || picker.activeItems[0]?.moves)),
  );
}

export async function pickScramble(size: number): Promise<ScrambleRequest | undefined> {
  const kinds = scrambleKindsFor(size).map((scramble) => ({
    label: SCRAMBLE_TITLES[scramble],
    scramble,
    size,
  }));
  const others = WCA_SIZES.filter((other) => other !== size).map((other) => ({
    label: `${Cube.ofSize(other).name}…`,
    scramble: undefined,
    size: other,
  }));
  const picked = await vscode.window.showQuickPick([...kinds, ...others], {
    title: `Insert a scramble for the ${Cube.ofSize(size).name}`,
  });
  if (!picked) return undefined;
  return picked.scramble ? withDetails({ size, kind: picked.scramble }) : pickScramble(picked.size);
}

async function withDetails(request: ScrambleRequest): Promise<ScrambleRequest | undefined> {
  const title = SCRAMBLE_TITLES[request.kind];
  if (request.kind === "case") {
    const name = await vscode.window.showInputBox({
      title,
      prompt: "The name of a case, or an alg that solves it",
      placeHolder: "OLL 27",
    });
    return name ? { ...request, case: name } : undefined;
  }
  const usual = defaultLength(request);
  if (usual === undefined) return request;
  const [prompt, most] =
    request.kind === "moves"
      ? ["How many moves", MAX_RANDOM_MOVES]
      : ["The most moves that the cross may need", MAX_CROSS_LENGTH];
  const length = await vscode.window.showInputBox({
    title,
    prompt,
    value: String(usual),
    validateInput: (text) =>
      /^\d+$/.test(text.trim()) && Number(text) >= 1 && Number(text) <= most
        ? undefined
        : `Give a whole number from 1 to ${most}.`,
  });
  return length === undefined ? undefined : { ...request, length: Number(length) };
}
