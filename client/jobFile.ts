import { AlgsmithError } from "../core/util/index.js";
import type { FieldEdit, JobDraft, ToAlgset } from "../protocol/algsetPanel.js";
import { describeSyntaxError, readDraft, replacementFor, type Replacement } from "./jobText.js";

export const JOB_EXTENSION = "algset.json";

/** Where a job's text is kept: a document of the editor, or the browser's storage. */
export interface JobDocument {
  /** The job's name, unless it has one of its own. */
  readonly title: string;
  getText(): string;
  /** Changes the text as one undo step. */
  replace(replacement: Replacement): Promise<void> | void;
}

/** Runs a task, and tells the user "Could not <what>" if it fails. Never rejects. */
export type Attempt = (what: string, task: () => Promise<void>) => Promise<void>;

/** Keeps a page and its job's text in step. */
export class JobFile {
  private editsDone = 0;
  private edits = Promise.resolve();

  constructor(
    readonly document: JobDocument,
    private readonly post: (message: ToAlgset) => void,
    private readonly attempt: Attempt,
  ) {}

  /** Undefined while the file is not JSON. */
  get draft(): JobDraft | undefined {
    const reading = readDraft(this.document.getText());
    return "draft" in reading ? reading.draft : undefined;
  }

  /** The draft once the page's edits so far have been made. */
  async settledDraft(): Promise<JobDraft | undefined> {
    await this.edits;
    return this.draft;
  }

  /** Sends the file to a newly loaded page, which counts its edits from zero. */
  greet(): void {
    this.edits = this.edits.then(() => {
      this.editsDone = 0;
      this.send();
    });
  }

  editForPage(edits: readonly FieldEdit[]): void {
    this.edits = this.edits.then(async () => {
      await this.attempt("change the job", () => this.edit(edits));
      this.editsDone++;
      this.send();
    });
  }

  /** Applies the edits as one undo step. */
  async edit(edits: readonly FieldEdit[]): Promise<void> {
    if (!this.draft) throw new AlgsmithError("the file is not JSON.");
    await this.document.replace(replacementFor(this.document.getText(), edits));
  }

  /** Call this whenever something other than the page has changed the text. */
  send(): void {
    const text = this.document.getText();
    const reading = readDraft(text);
    this.post(
      "draft" in reading
        ? { type: "draft", draft: reading.draft, title: this.document.title, editsDone: this.editsDone }
        : { type: "unreadable", message: describeSyntaxError(text, reading) },
    );
  }
}

export function titleOfJobFile(fileName: string): string {
  return fileName.replace(/(?:\.algset)?\.json$/i, "");
}
