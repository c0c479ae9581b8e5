import * as vscode from "vscode";
import type { TextPosition, TextRange } from "../../core/sheet/index.js";
import { offsetAfter } from "../preview/positions.js";
import { plainPosition } from "../sheets/edits.js";

/** A place in a document, which follows the edits around it. */
export class Bookmark implements vscode.Disposable {
  static async during(
    document: vscode.TextDocument,
    range: vscode.Range,
    work: (place: Bookmark) => Promise<void>,
  ): Promise<void> {
    const place = new Bookmark(document, range);
    await work(place).finally(() => place.dispose());
  }

  /** Two start and end pairs: one anchored to the text after the place, and one to the text before it. */
  private offsets: number[];
  private readonly listener = vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
    if (document === this.document)
      this.offsets = this.offsets.map((offset) => offsetAfter(offset, contentChanges));
  });

  constructor(
    readonly document: vscode.TextDocument,
    { start, end }: vscode.Range,
  ) {
    const [from, to] = [document.offsetAt(start), document.offsetAt(end)];
    this.offsets = [from, to, from - 1, to - 1];
  }

  /** Both candidates for the range, since text typed exactly at the bookmark could belong before or after it. */
  get ranges(): TextRange[] {
    const [from, to, beforeFrom, beforeTo] = this.offsets as [number, number, number, number];
    const at = (offset: number): TextPosition => plainPosition(this.document.positionAt(offset));
    return [
      { start: at(from), end: at(from === to ? to : beforeTo + 1) },
      { start: at(beforeFrom + 1), end: at(beforeTo + 1) },
    ];
  }

  dispose(): void {
    this.listener.dispose();
  }
}
