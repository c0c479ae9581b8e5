import * as vscode from "vscode";
import { AXIS_IDS, FMC_STEP_NAMES, NISS_RULES, type FmcStepName } from "../../core/fmc/index.js";
import type { SearchQuestion } from "../../protocol/questions.js";
import type { Context } from "../context.js";
import { questionCommand, type CommandArgs } from "../search/asking.js";
import { currentSettings } from "../settings.js";
import { sheetCommand } from "../sheets/activeSheet.js";
import { ReviewNotes } from "./review.js";

const STEP_CHOICES: Readonly<Record<FmcStepName, vscode.QuickPickItem>> = {
  eo: { label: "EO", description: "Orient the edges" },
  rzp: { label: "RZP", description: "From EO, reach 4c4e, 4c2e or 3c2e" },
  dr: { label: "DR", description: "From EO, reduce to a domino" },
  htr: { label: "HTR", description: "From DR, reduce to half turns" },
  fr: { label: "FR", description: "From HTR, reduce to a floppy" },
  slice: { label: "Leave slice", description: "From DR, solve all but the middle edges" },
  finish: { label: "Finish", description: "From DR, solve the cube" },
};

export function registerFmc({ server }: Context): vscode.Disposable {
  const notes = new ReviewNotes();
  return vscode.Disposable.from(
    notes,
    questionCommand(server, "algsmith.nextFmcStep", (options) => stepQuestion(options)),
    questionCommand(server, "algsmith.findFmcStep", async (options) => {
      const items = FMC_STEP_NAMES.map((step) => ({ step, ...STEP_CHOICES[step] }));
      const picked = await vscode.window.showQuickPick(items, { title: "Find an FMC Step" });
      return picked && stepQuestion({ ...options, step: picked.step });
    }),
    questionCommand(server, "algsmith.solveFmc", () => ({
      type: "fmc-solve",
      limits: currentSettings().fmc,
    })),
    sheetCommand(server, "algsmith.reviewFmc", "review the attempt", (editor) =>
      notes.review(server, editor),
    ),
  );
}

/** A keybinding may give `{ step }`, `{ axis }` and `{ niss }`. */
function stepQuestion({ step, axis, niss }: CommandArgs): SearchQuestion {
  return {
    type: "fmc-step",
    step: FMC_STEP_NAMES.find((known) => known === step),
    axis: AXIS_IDS.find((known) => known === axis),
    niss: NISS_RULES.find((known) => known === niss) ?? currentSettings().fmc.niss,
  };
}
