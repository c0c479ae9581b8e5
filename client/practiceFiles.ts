// Moves solves between the history and the user's files.
import { describeUnreadable } from "../core/practice/index.js";
import { AlgsmithError, counted } from "../core/util/index.js";
import { MAX_FILE_BYTES, type AskPractice, type Imported } from "../protocol/practiceQueries.js";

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

export type FileActions = Record<"import" | "export", () => Promise<void>>;

const CSTIMER_FILTERS = { csTimer: ["txt", "json"] };

export function createFileActions(shell: PracticeShell): FileActions {
  return {
    import: () => shell.attempt("import the file", () => importCsTimer(shell)),
    export: () => shell.attempt("export the solves", () => exportCsTimer(shell)),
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

async function pickText(shell: PracticeShell, dialog: FileDialog): Promise<string | undefined> {
  const file = await shell.pickFile(dialog);
  if (file && file.size > MAX_FILE_BYTES)
    throw new AlgsmithError(`it is larger than ${MAX_FILE_BYTES / 1e6} MB`, "limit");
  return file?.text();
}

function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(" ");
}
