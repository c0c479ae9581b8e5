// Moves solves between the history and the user's files.
import { dayOf, describeUnreadable } from "../core/practice/index.js";
import { AlgsmithError, counted } from "../core/util/index.js";
import { MAX_FILE_BYTES, type AskPractice, type Imported, type Merged } from "../protocol/practiceQueries.js";

/** What the editor and the web app each do in their own way. */
export interface PracticeShell {
  readonly ask: AskPractice;
  /** Undefined if the user cancels. */
  pickFile(dialog: FileDialog): Promise<PickedFile | undefined>;
  /** False if the user cancels. */
  saveFile(dialog: FileDialog, name: string, text: string): Promise<boolean>;
  /** Runs a task and shows a failure as "Could not <what>: <reason>". */
  attempt(what: string, task: () => Promise<unknown>): Promise<void>;
  withProgress<Value>(title: string, work: Promise<Value>): PromiseLike<Value>;
  notify(notice: PracticeNotice): void;
  /** Has the Practice page read the history again, and show the list if one is given. */
  refresh(list?: string): unknown;
}

export interface FileDialog {
  readonly title: string;
  /** Extensions, by the name of their format. */
  readonly filters: Record<string, string[]>;
}

export interface PickedFile {
  readonly size: number;
  text(): Promise<string>;
}

export interface PracticeNotice {
  readonly kind: "info" | "warning";
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => unknown };
}

export type FileActions = Record<"import" | "export" | "saveHistory" | "mergeHistory", () => Promise<void>>;

const CSTIMER_FILTERS = { csTimer: ["txt", "json"] };
const HISTORY_FILTERS = { "Algsmith history": ["jsonl"] };

export function createFileActions(shell: PracticeShell): FileActions {
  return {
    import: () => shell.attempt("import the file", () => importCsTimer(shell)),
    export: () => shell.attempt("export the solves", () => exportCsTimer(shell)),
    saveHistory: () => shell.attempt("save the history", () => saveHistory(shell)),
    mergeHistory: () => shell.attempt("merge the file", () => mergeHistory(shell)),
  };
}

async function importCsTimer(shell: PracticeShell): Promise<void> {
  const text = await pickText(shell, { title: "Import Solves from csTimer", filters: CSTIMER_FILTERS });
  if (text !== undefined) await importText(shell, text, false);
}

async function importText(shell: PracticeShell, text: string, restoresDeleted: boolean): Promise<void> {
  const importing = shell.ask({ type: "import", text, restoresDeleted });
  const imported = await shell.withProgress("Importing solves", importing);
  const restore = {
    label: "Restore Deleted Solves",
    run: () => shell.attempt("restore the solves", () => importText(shell, text, true)),
  };
  shell.notify({
    kind: imported.faulty + imported.unreadable.length > 0 ? "warning" : "info",
    text: describeImport(imported),
    ...(imported.deleted > 0 && { action: restore }),
  });
  if (imported.lastList) await shell.refresh(imported.lastList);
}

function describeImport({ added, updated, known, deleted, faulty, unreadable }: Imported): string {
  return sentences(
    `Imported ${counted(added, "solve")}.`,
    updated > 0 && `Updated the penalty or comment of ${updated}.`,
    known > 0 && `You had ${known} already.`,
    deleted > 0 && `Left out ${deleted} that you had deleted.`,
    faulty > 0 && `Struck out ${faulty} whose moves disagree with the scramble or the time.`,
    unreadable.length > 0 && `In the file, ${describeUnreadable(unreadable)}.`,
  );
}

async function exportCsTimer(shell: PracticeShell): Promise<void> {
  const { text, exported, leftOut } = await shell.ask({ type: "export" });
  const dialog = { title: "Export Solves for csTimer", filters: CSTIMER_FILTERS };
  if (!(await shell.saveFile(dialog, "algsmith-for-cstimer.txt", text))) return;
  const omitted = leftOut > 0 ? `, and left out ${leftOut} struck out` : "";
  shell.notify({
    kind: "warning",
    text:
      `In csTimer, choose "Import session(s) from other timers", which adds to your history there. ` +
      `"Import from file" would erase it. Exported ${counted(exported, "solve")}${omitted}.`,
  });
}

async function saveHistory(shell: PracticeShell): Promise<void> {
  const { text, solves, reps } = await shell.withProgress(
    "Saving the history",
    shell.ask({ type: "historyFile" }),
  );
  const name = `algsmith-history-${dayOf(Date.now())}.jsonl`;
  if (!(await shell.saveFile({ title: "Save History", filters: HISTORY_FILTERS }, name, text))) return;
  const contents = counted(solves, "solve") + (reps > 0 ? ` and ${counted(reps, "rep")}` : "");
  shell.notify({
    kind: "info",
    text: `The file has ${contents}. On your other device, choose “Merge History”.`,
  });
}

async function mergeHistory(shell: PracticeShell): Promise<void> {
  const text = await pickText(shell, { title: "Merge History", filters: HISTORY_FILTERS });
  if (text === undefined) return;
  const merged = await shell.withProgress("Merging the history", shell.ask({ type: "merge", text }));
  const problems = describeMergeProblems(merged);
  shell.notify({ kind: problems ? "warning" : "info", text: sentences(describeMerge(merged), problems) });
  await shell.refresh();
}

function describeMerge({
  added,
  updated,
  deleted,
  addedLists,
  changedLists,
  contests,
  reps,
}: Merged): string {
  const additions = Object.entries({ solve: added, list: addedLists, "contest result": contests, rep: reps })
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => counted(count, noun));
  const changes = sentences(
    additions.length > 0 && `Added ${new Intl.ListFormat("en-GB").format(additions)}.`,
    updated > 0 && `Updated ${counted(updated, "solve")}.`,
    deleted > 0 && `Deleted ${counted(deleted, "solve")} that you had deleted there.`,
    changedLists > 0 && `Renamed or deleted ${counted(changedLists, "list")}.`,
  );
  return changes || "Found nothing new in the file.";
}

function describeMergeProblems({ faulty, damaged, firstDamaged, unknown, missing }: Merged): string {
  return sentences(
    faulty > 0 &&
      `Struck out ${counted(faulty, "solve")} whose moves disagree with the scramble or the time.`,
    damaged === 1 && `Line ${firstDamaged!} is damaged, and was left out.`,
    damaged > 1 && `Line ${firstDamaged!} and ${damaged - 1} more are damaged, and were left out.`,
    unknown > 0 &&
      `Left out ${counted(unknown, "record")} of a kind that this version of Algsmith does not know.`,
    missing > 0 &&
      `The file is incomplete: it lacks ${counted(missing, "record")}. Save it again, and merge that.`,
  );
}

async function pickText(shell: PracticeShell, dialog: FileDialog): Promise<string | undefined> {
  const file = await shell.pickFile(dialog);
  if (file && file.size > MAX_FILE_BYTES)
    throw new AlgsmithError(`it is larger than ${MAX_FILE_BYTES / 1e6} MB`, "limit");
  return file?.text();
}

function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(" ");
}
