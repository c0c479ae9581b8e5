import { AlgsmithError, counted } from "../../core/util/index.js";
import { missingAlgLines, type MissingAlg } from "../../protocol/algset.js";
import type { MissingAddress } from "../../protocol/missing.js";
import { inform, showStatus, warn } from "../commands.js";
import { runWithProgress } from "../search/progress.js";
import type { Server } from "../server.js";
import { currentSettings } from "../settings.js";
import { applyEdits, emptyRange } from "../sheets/edits.js";
import type { FollowedSheet } from "../sheets/followedSheet.js";
import { focusSheet, showNewSheet } from "../sheets/showing.js";

/** Finds an alg for each case that a section lacks, and writes them into it as one step of undo. */
export async function generateMissing(server: Server, sheet: FollowedSheet<MissingAddress>): Promise<void> {
  await sheet.documentToFill();
  const missing = await server.request("algsmith/missingJobs", sheet.place);
  if (!missing)
    throw new AlgsmithError(`this part of ${sheet.fileName} is no known set of cases. Name one with @kind.`);
  const { count: wanted, jobs } = missing;
  if (wanted === 0) return void inform(`No case is missing in this part of ${sheet.fileName}.`);

  const job = { solver: "missing-cases", jobs, hands: currentSettings().hands } as const;
  const title = `Generating algs for ${counted(wanted, "case")}`;
  const algs = (await runWithProgress(server, title, job, "missingAlgs"))?.[0]?.algs;
  if (!algs) return;
  if (algs.length > 0) await insert(server, sheet, algs);
  if (algs.length < wanted) void warn(`No alg was found for ${counted(wanted - algs.length, "case")}.`);
}

async function insert(
  server: Server,
  sheet: FollowedSheet<MissingAddress>,
  algs: readonly MissingAlg[],
): Promise<void> {
  const document = await sheet.document();
  const placed = await server.tryRequest("algsmith/placeMissing", { ...sheet.place, algs });
  if (!placed.ok || !placed.value) {
    const content = `${algs.flatMap(missingAlgLines).join("\n")}\n`;
    await showNewSheet(content);
    const reason = placed.ok ? "The section is gone." : placed.message;
    void warn(`The algs are in a new sheet. ${reason}`);
  } else if (await applyEdits(document, placed.value)) {
    await focusSheet(sheet.place.uri, emptyRange(placed.value.cursor));
    showStatus(`Added algs for ${counted(placed.value.count, "case")} to ${sheet.fileName}.`);
  }
}
