import * as v from "valibot";
import * as vscode from "vscode";
import { definitionOf } from "../../core/cases/index.js";
import { PUZZLE_DEFINITIONS } from "../../core/puzzle/index.js";
import { describeCheckCounts, isCaseKind, KINDS, type SectionSettings } from "../../core/sheet/index.js";
import { AlgsmithError, counted, quoted } from "../../core/util/index.js";
import type { SectionAddress, SettingEdits } from "../../protocol/checked.js";
import { InferredSettingsSchema } from "../../protocol/grids.js";
import { confirm, inform, separator } from "../commands.js";
import type { Server } from "../server.js";
import { fileNameOf, markupOf } from "../sheets/document.js";
import { applyEdits, escapeUiText } from "../sheets/edits.js";
import type { FollowedSheet } from "../sheets/followedSheet.js";
import { openSheet } from "../sheets/showing.js";

/** Asks what the algs of a section are, and writes that down as settings. */
export async function describeSection(server: Server, sheet: FollowedSheet<SectionAddress>): Promise<void> {
  const document = await sheet.document();
  const section = await server.request("algsmith/checkedSection", sheet.place);
  if (!section) throw new AlgsmithError(`no alg is read in this part of ${sheet.fileName}.`);
  const words = describeCheckCounts(section.counts);
  if (!section.takesSettings) return void inform(`${words} ${adviceWithoutSettings(document)}`);

  const where = section.title === "" ? sheet.fileName : quoted(section.title);
  const statement = await pickStatement(escapeUiText(`What are the algs of ${where}?`), words);
  if (!statement) return;
  const answer = await server.request("algsmith/stateSection", { ...sheet.place, statement });
  if (!answer) throw new AlgsmithError("the section has changed. Try again.");
  if ((await confirmRows(document, answer)) && (await confirmLoss(answer.lostChecks)))
    await applyEdits(document, answer);
}

/** Writes the inferred settings of a code lens into the sheet. Asks first if that changes the diagnostics. */
export async function writeInferred(server: Server, note: unknown): Promise<void> {
  if (!v.is(InferredSettingsSchema, note))
    throw new AlgsmithError("this command is for the code lens above a section.");
  const document = await openSheet(note.uri);
  const answer = await server.request("algsmith/writeInferred", note);
  if (!answer) throw new AlgsmithError("the sheet has changed. Try again.");
  if (answer.edits.length === 0)
    throw new AlgsmithError("this section has no place where a setting would be read.");
  if (answer.changedProblems > 0) {
    const question = `Writing this down adds or removes ${counted(answer.changedProblems, "problem")}.`;
    const detail = "A written setting is held more strictly: a @kind also checks algs of under five moves.";
    if (!(await confirm(question, "Write It Down", detail))) return;
  }
  if (await confirmRows(document, answer)) await applyEdits(document, answer);
}

function adviceWithoutSettings(document: vscode.TextDocument): string {
  const markup = markupOf(document) ?? "This format";
  return `${markup} has no place for a setting, so Algsmith goes by names: have a word such as “PLL” or “4x4” in the name of ${fileNameOf(document.uri)}, or in the key above the algs.`;
}

async function confirmLoss(lostChecks: number): Promise<boolean> {
  if (lostChecks === 0) return true;
  const question = `${counted(lostChecks, "alg")} in other sections would no longer be checked.`;
  const detail = "A setting reaches into subsections, so those of no known kind get “@kind none”.";
  return confirm(question, "Write It Down", detail);
}

interface StatementItem extends vscode.QuickPickItem {
  readonly statement?: SectionSettings;
}

const OTHER_KINDS = {
  comms: { title: "Commutators", description: "Blindfold: cycle three pieces, as in 3-style" },
  flips: { title: "Flips", description: "Blindfold: flip edges in place" },
  twists: { title: "Twists", description: "Blindfold: twist corners in place" },
  "bld-parity": {
    title: "Blindfold parity",
    description: "Blindfold: swap two corners and two edges, or two wings",
  },
  solve: { title: "Reconstruction", description: "A scramble and the steps that solve it" },
  fmc: { title: "FMC", description: "A fewest-moves attempt" },
  none: { title: "None of these", description: "Triggers, patterns or scrambles: check only the spelling" },
};

const KIND_ITEMS: readonly StatementItem[] = KINDS.map((kind) => {
  const { title, description } = isCaseKind(kind) ? definitionOf(kind) : OTHER_KINDS[kind];
  return { label: title, description, statement: { kind } };
});

const PUZZLE_ITEMS: readonly StatementItem[] = [
  ...[2, 3, 4, 5, 6, 7].map((size) => ({ label: `${size}x${size}x${size}`, statement: { size } })),
  ...PUZZLE_DEFINITIONS.map(({ name, title }) => ({ label: title, statement: { otherPuzzle: name } })),
  {
    label: "Another puzzle or notation",
    description: "Do not read these as algs",
    statement: { otherPuzzle: "custom" },
  },
];

/** Asks for a kind or a puzzle, and after a cube for the kind as well. */
async function pickStatement(title: string, placeHolder: string): Promise<SectionSettings | undefined> {
  const pick = async (items: readonly StatementItem[], hint: string): Promise<SectionSettings | undefined> =>
    (await vscode.window.showQuickPick(items, { title, placeHolder: hint, matchOnDescription: true }))
      ?.statement;

  const first = await pick(
    [separator("Kinds"), ...KIND_ITEMS, separator("Puzzles"), ...PUZZLE_ITEMS],
    placeHolder,
  );
  if (!first?.size) return first;
  const inferring = { label: "Let Algsmith infer the kind", statement: {} };
  const second = await pick([inferring, ...KIND_ITEMS], "What are they meant to do?");
  return second && { ...first, ...second };
}

/** In a CSV or TSV file a setting is a row like any other, so the user is asked first. */
async function confirmRows({ uri }: vscode.TextDocument, { addsRows }: SettingEdits): Promise<boolean> {
  if (!addsRows) return true;
  const question = `Add a row for each setting to ${fileNameOf(uri)}?`;
  const detail =
    "Other programs will read those rows as data, and may take the first for the header. " +
    "To leave the file as it is, put a word such as “PLL” or “4x4” in its name instead.";
  return confirm(question, "Add Rows", detail);
}
