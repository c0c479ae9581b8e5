// Jobs in and out of the page, as `.algset.json` files.
import { JOB_EXTENSION, titleOfJobFile } from "../../../client/jobFile.js";
import { describeSyntaxError, readDraft } from "../../../client/jobText.js";
import { fileNameFor } from "../../../client/fileName.js";
import { AlgsmithError } from "../../../core/util/index.js";
import { nameOf } from "../../algset/draft.js";
import { downloadFile } from "../files.js";
import { addJob, type SavedJob } from "./savedJobs.js";

/** All of a site's small values share about 5 MB. */
const MAX_JOB_BYTES = 1_000_000;

/** Saves the file's job, and returns its id. Mistakes in its fields are left for the form to show. */
export async function importJob(file: File): Promise<string> {
  if (file.size > MAX_JOB_BYTES)
    throw new AlgsmithError("it is over 1 MB, which is too large for a job.", "limit");
  const text = await file.text();
  const reading = readDraft(text);
  if (!("draft" in reading))
    throw new AlgsmithError(`it is not an algset job in JSON. ${describeSyntaxError(text, reading)}`);
  if (!("puzzle" in reading.draft || "scramble" in reading.draft))
    throw new AlgsmithError("it is not an algset job, since it has neither a “puzzle” nor a “scramble”.");
  return addJob(titleOfJobFile(file.name), text);
}

export function downloadJob(job: SavedJob): void {
  downloadFile(fileNameFor(nameOfSaved(job), JOB_EXTENSION), job.text);
}

export function nameOfSaved({ text, title }: SavedJob): string {
  const reading = readDraft(text);
  return "draft" in reading ? nameOf(reading.draft, title) : title;
}
