import * as vscode from "vscode";
import { ThreeStyleSheet } from "../../core/exchange/index.js";
import { readSticker } from "../../core/finders/index.js";
import { Cube } from "../../core/puzzle/index.js";
import { AlgsmithError, catchFailure, counted } from "../../core/util/index.js";
import type { CommutatorJob } from "../../protocol/finders.js";
import type { MissingAddress } from "../../protocol/missing.js";
import { inform } from "../commands.js";
import { runWithProgress } from "../search/progress.js";
import type { Server } from "../server.js";
import { currentSettings } from "../settings.js";
import { applyEdits, escapeUiText } from "../sheets/edits.js";
import type { FollowedSheet } from "../sheets/followedSheet.js";
import { showNewSheet } from "../sheets/showing.js";
import { fillSummary } from "./fillSummary.js";

const COMMON_BUFFERS = [
  { label: "UFR", description: "corners" },
  { label: "UF", description: "edges" },
  { label: "UBL", description: "corners" },
  { label: "DF", description: "edges" },
  { label: "UR", description: "edges" },
  { label: "UFr", description: "wings of a 4x4x4" },
  { label: "Ubl", description: "centres of a 4x4x4" },
];
const OTHER_BUFFER = { label: "Another buffer…", description: "" };

/** Finds a commutator for each pair that a section lacks, and writes them into it as one step of undo. */
export async function fillMissingPairs(server: Server, sheet: FollowedSheet<MissingAddress>): Promise<void> {
  const document = await sheet.documentToFill();
  const missing = await server.request("algsmith/missingPairs", sheet.place);
  if (!missing)
    throw new AlgsmithError(
      `this part of ${sheet.fileName} has no letter pairs of a known buffer. Name it with @buffer, or start with New 3-Style Sheet.`,
    );
  const { occupied, placeless, ...wanted } = missing;
  const found = wanted.cycles.length > 0 ? await findEasiest(server, wanted) : [];
  if (!found) return;
  const algs = wanted.cycles.flatMap((cycle, index) => (found[index] ? { cycle, moves: found[index] } : []));
  const filled =
    algs.length > 0 ? await server.request("algsmith/fillPairs", { ...sheet.place, algs }) : null;
  if (filled && !(await applyEdits(document, filled))) return;
  const count = filled?.count ?? 0;
  const summary = fillSummary({
    filled: count,
    placeless: placeless + algs.length - count,
    unsolved: wanted.cycles.length - algs.length,
    occupied,
  });
  void inform(`${summary} (${sheet.fileName})`);
}

/** A keybinding may give the buffer. */
export async function newThreeStyleSheet(server: Server, given: unknown): Promise<void> {
  const buffer = typeof given === "string" ? given : await pickBuffer();
  if (buffer === undefined) return;
  const sheet = sheetFor(buffer);
  const { cube, lowercase } = sheet.puzzle;
  const algs = await findEasiest(server, { size: cube.size, lowercase, cycles: sheet.cycles });
  if (algs) await showNewSheet(sheet.text(algs));
}

/** Undefined if the user cancels. */
async function findEasiest(
  server: Server,
  wanted: Pick<CommutatorJob, "size" | "lowercase" | "cycles">,
): Promise<(string | undefined)[] | undefined> {
  const { length } = wanted.cycles;
  const job = { solver: "commutators", ...wanted, hands: currentSettings().hands, count: 1 } as const;
  const title = `Finding commutators for ${counted(length, "pair")}`;
  return (await runWithProgress(server, title, job, "solutions"))?.map(
    ({ solutions }) => solutions[0]?.moves,
  );
}

async function pickBuffer(): Promise<string | undefined> {
  const title = "New 3-Style Sheet";
  const picked = await vscode.window.showQuickPick([...COMMON_BUFFERS, OTHER_BUFFER], {
    title,
    placeHolder: "Choose your buffer",
    matchOnDescription: true,
  });
  if (picked !== OTHER_BUFFER) return picked?.label;
  const validateInput = (name: string): string | undefined => {
    const sheet = catchFailure(() => sheetFor(name));
    return sheet.ok ? undefined : escapeUiText(sheet.message);
  };
  return vscode.window.showInputBox({
    title,
    prompt: "The buffer's sticker, its own face first",
    placeHolder: "FU",
    validateInput,
  });
}

/** A mixed-case name, such as `UFr`, is a wing or a centre of the 4x4x4. */
function sheetFor(typed: string): ThreeStyleSheet {
  const name = typed.trim();
  const cube = Cube.ofSize(/[A-Z].*[a-z]/.test(name) ? 4 : 3);
  const sheet = ThreeStyleSheet.of(cube, readSticker(name, cube));
  if (!sheet) throw new AlgsmithError(`Speffz has no letters for pieces like ${name}.`);
  return sheet;
}
