import * as vscode from "vscode";
import { SCRAMBLE_KINDS } from "../../core/scramble/index.js";
import type { Playable } from "../../protocol/preview.js";
import type { Context } from "../context.js";
import { questionCommand, type CursorLocation, type QuestionPrompt } from "./asking.js";
import { pickMoves, pickScramble, pickStage, STAGES } from "./choices.js";

/** A keybinding may pass `{ stage }`, `{ moves }` or `{ kind }` to skip that prompt. */
export function registerSearch({ server }: Context): vscode.Disposable {
  const sizeAt = async (at: CursorLocation): Promise<number> =>
    (await server.request("algsmith/playableAt", at))?.size ?? 3;
  const askers: Record<string, QuestionPrompt> = {
    "algsmith.solveFromHere": () => ({ type: "solve" }),
    "algsmith.solveOptimally": () => ({ type: "optimal" }),
    "algsmith.findShorter": () => ({ type: "shorter" }),
    "algsmith.scrambleCase": () => ({ type: "case-scramble" }),
    "algsmith.solveNextStage": async (_, at) => {
      const stage = await server.request("algsmith/nextStage", at);
      return stage ? { type: "stage", stage } : { type: "solve" };
    },
    "algsmith.solveStage": async (options, at) => {
      // Another puzzle has one first step at most, so there is nothing to choose.
      if ((await server.request("algsmith/playableAt", at))?.otherPuzzle)
        return { type: "stage", stage: STAGES[0]! };
      const stage =
        STAGES.find((known) => known === options.stage) ??
        (await pickStage(await server.request("algsmith/nextStage", at)));
      return stage && { type: "stage", stage };
    },
    "algsmith.findInOtherMoves": async (options, at) => {
      const moves =
        typeof options.moves === "string"
          ? options.moves
          : await pickMoves(await sizeAt(at), "Find this case in other moves");
      return moves === undefined ? undefined : { type: "other-moves", moves };
    },
    "algsmith.insertScramble": async (options, at) => {
      const { size = 3, otherPuzzle }: Partial<Playable> =
        (await server.request("algsmith/playableAt", at)) ?? {};
      // Only cubes have several kinds of scramble to choose from.
      const kind = SCRAMBLE_KINDS.find((known) => known === options.kind) ?? (otherPuzzle && "standard");
      const request = kind ? { size, kind } : await pickScramble(size);
      return request && { type: "scramble", request };
    },
  };
  return vscode.Disposable.from(
    ...Object.entries(askers).map(([id, ask]) => questionCommand(server, id, ask)),
  );
}
