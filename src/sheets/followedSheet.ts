import * as vscode from "vscode";
import { lineAfter, type Anchor } from "./anchor.js";
import { assertNotMarkup, assertNotMisread, fileNameOf } from "./document.js";
import { openSheet } from "./showing.js";

const DEBOUNCE_MS = 80;

/** Tracks a panel's line through edits of the sheet, and calls `refresh` after them, debounced. */
export class FollowedSheet<Place extends Anchor> implements vscode.Disposable {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private generation = 0;
  private readonly listener = vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
    if (document.uri.toString() !== this.place.uri || contentChanges.length === 0) return;
    this.place = { ...this.place, line: lineAfter(this.place.line, contentChanges) };
    this.changed();
  });

  constructor(
    public place: Place,
    private readonly refresh: () => void,
  ) {}

  get fileName(): string {
    return fileNameOf(vscode.Uri.parse(this.place.uri));
  }

  /** Opens the document if necessary, because the server knows only open documents. */
  document(): PromiseLike<vscode.TextDocument> {
    return openSheet(this.place.uri);
  }

  /** Like `document`, but throws an `AlgsmithError` if algs cannot be added to it. */
  async documentToFill(): Promise<vscode.TextDocument> {
    const document = await this.document();
    assertNotMarkup(document);
    await assertNotMisread(document);
    return document;
  }

  /** Runs a request about the place. Returns undefined if an edit or a newer request has made the result stale. */
  async look<Answer>(ask: (place: Place) => Promise<Answer>): Promise<Answer | undefined> {
    const look = ++this.generation;
    await this.document();
    const answer = await ask(this.place);
    return look === this.generation ? answer : undefined;
  }

  changed(): void {
    this.generation++;
    clearTimeout(this.timer);
    this.timer = setTimeout(this.refresh, DEBOUNCE_MS);
  }

  dispose(): void {
    this.generation++;
    clearTimeout(this.timer);
    this.listener.dispose();
  }
}

/** Runs a command about a line of a sheet, which the user may go on editing meanwhile. */
export async function whileFollowing<Place extends Anchor>(
  place: Place,
  work: (sheet: FollowedSheet<Place>) => Promise<void>,
): Promise<void> {
  const sheet = new FollowedSheet(place, () => undefined);
  await work(sheet).finally(() => sheet.dispose());
}
