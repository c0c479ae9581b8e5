import * as vscode from "vscode";
import { listPresets, newJob, type AlgsetJob } from "../../core/algset/index.js";
import { AlgsmithError } from "../../core/util/index.js";
import { askWhereToSave, fileExists } from "../files/fileSystem.js";
import { fileNameFor } from "../../client/fileName.js";
import { JOB_EXTENSION, type JobFile } from "../../client/jobFile.js";
import { formatJob } from "../../client/jobText.js";

const KEPT_FIELDS = ["$schema", "favourites"];

/** Asks for a preset and a place, and writes the file. */
export async function newJobFile(): Promise<vscode.Uri | undefined> {
  const job = await pickPreset("New Algset");
  if (!job) return undefined;
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  const name = fileNameFor(job.name?.toLowerCase() ?? "new", JOB_EXTENSION);
  const chosen = await askWhereToSave(folder, name, { title: "New Algset" });
  if (!chosen) return undefined;
  const file = chosen.with({ path: chosen.path.replace(/(?:\.algset)?(?:\.json)?$/i, `.${JOB_EXTENSION}`) });
  // The dialog has asked about overwriting only the name that it was given.
  if (file.path !== chosen.path && (await fileExists(file)))
    throw new AlgsmithError(`${file.fsPath} exists already.`);
  await vscode.workspace.fs.writeFile(file, new TextEncoder().encode(formatJob(job)));
  return file;
}

/** Replaces every field of a job but its favourites, as one step of undo. */
export async function usePreset(file: JobFile): Promise<void> {
  const job = await pickPreset("Use a Preset");
  if (!job) return;
  const dropped = Object.keys(file.draft ?? {}).filter(
    (name) => !KEPT_FIELDS.includes(name) && !(name in job),
  );
  await file.edit([
    ...Object.entries<unknown>({ ...job }).map(([name, value]) => ({ path: [name], value })),
    ...dropped.map((name) => ({ path: [name] })),
  ]);
}

async function pickPreset(title: string): Promise<AlgsetJob | undefined> {
  const items = [...listPresets(), { name: "Blank", description: "A set of your own", job: newJob() }].map(
    ({ name, description, job }) => ({ label: name, description, job }),
  );
  return (await vscode.window.showQuickPick(items, { title, matchOnDescription: true }))?.job;
}
