import * as vscode from "vscode";
import { packMoves } from "../../protocol/moves.js";
import { movesDoneAt, type Playable, type PreviewPlace, type ToPreview } from "../../protocol/preview.js";
import { reasonOf } from "../commands.js";
import type { Server } from "../server.js";
import { editorRange, plainPosition } from "../sheets/edits.js";
import { openSheet } from "../sheets/showing.js";
import type { DocumentPosition, MoveLocation, SheetCursor } from "./cursor.js";
import { offsetAfter } from "./positions.js";

interface FoundAlg extends DocumentPosition {
  readonly playable: Playable;
}

export interface MoveOnPage {
  readonly revision: number;
  readonly index: number;
}

/** Typing reports the edit and the cursor separately; waiting this long makes them one update. */
const SETTLE_MS = 10;

/**
 * Tells the page which alg is at the cursor, and at which move. The last alg stays shown while the cursor is on
 * prose.
 */
export class AlgFollower implements vscode.Disposable {
  private shown: FoundAlg | undefined;
  private revision = 0;
  /** The first revision that had the alg's present text. */
  private unchangedSince = 0;
  private index = 0;
  /** The start of the last alg, tracked through edits so that it can be found while the cursor is on prose. */
  private anchor: { readonly document: vscode.TextDocument; offset: number } | undefined;

  private isSuspended = true;
  private isOutdated = true;
  private updating: Promise<void> | undefined;
  private readonly listeners: vscode.Disposable;

  constructor(
    private readonly server: Server,
    private readonly cursor: SheetCursor,
    private readonly post: (message: ToPreview) => void,
  ) {
    this.listeners = vscode.Disposable.from(
      cursor.onDidMove(() => this.invalidate()),
      vscode.workspace.onDidChangeTextDocument((event) => this.handleEdit(event)),
    );
  }

  async restore({ uri, line, character }: PreviewPlace): Promise<void> {
    try {
      const document = await openSheet(uri);
      const position = new vscode.Position(line, character);
      if (!this.server.serves(document)) return;
      this.anchor = { document, offset: document.offsetAt(position) };
      this.cursor.spot ??= { document, position };
    } catch {
      // The sheet is gone, so the preview starts empty.
    }
  }

  /** Resends the current alg to a freshly loaded page. */
  resume(): void {
    this.isSuspended = false;
    if (this.shown) this.sendAlg(this.shown);
    this.catchUp();
  }

  suspend(): void {
    this.isSuspended = true;
  }

  /** Records how far the page has played. Returns the location of the last move played, unless the text has changed. */
  reach({ revision, index }: MoveOnPage): MoveLocation | undefined {
    if (!this.shown || revision !== this.revision || !isCurrent(this.shown)) return undefined;
    this.index = index;
    const move = this.shown.playable.alg?.moves[index - 1];
    return move && { document: this.shown.document, range: editorRange(move.range) };
  }

  /** Like `reach`, but waits for a pending update, and accepts an older revision if the alg's text is unchanged. */
  async pick({ revision, index }: MoveOnPage): Promise<MoveLocation | undefined> {
    await this.updating;
    if (revision < this.unchangedSince) return undefined;
    // A later revision has put the page back where it was.
    if (revision < this.revision) this.post({ type: "cursorMoved", index });
    return this.reach({ revision: this.revision, index });
  }

  dispose(): void {
    this.suspend();
    this.listeners.dispose();
  }

  private handleEdit({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (contentChanges.length === 0) return;
    const { anchor } = this;
    if (anchor?.document === document) anchor.offset = offsetAfter(anchor.offset, contentChanges);
    if (anchor?.document === document || this.cursor.spot?.document === document) this.invalidate();
  }

  private invalidate(): void {
    this.isOutdated = true;
    this.catchUp();
  }

  /** One request at a time, however fast the cursor moves. */
  private catchUp(): void {
    if (this.isOutdated && !this.isSuspended) this.updating ??= this.updateUntilCurrent();
  }

  private async updateUntilCurrent(): Promise<void> {
    while (this.isOutdated && !this.isSuspended) {
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      this.isOutdated = false;
      await this.update().catch((error: unknown) => this.post({ type: "failed", reason: reasonOf(error) }));
    }
    this.updating = undefined;
  }

  private async update(): Promise<void> {
    const atCursor = this.cursor.spot && (await this.find(this.cursor.spot));
    const alg = atCursor?.playable.alg;
    if (alg) this.show(atCursor, movesDoneAt(alg, atCursor.position));
    else if (!this.shown?.playable.alg || !isCurrent(this.shown)) await this.showLastAlg(atCursor);
  }

  /** Shows the last alg again or, if it is gone, the solved puzzle that applies at the cursor. */
  private async showLastAlg(atCursor: FoundAlg | undefined): Promise<void> {
    const { document, offset = 0 } = this.anchor ?? {};
    const kept = document && (await this.find({ document, position: document.positionAt(offset) }));
    const length = kept?.playable.alg?.moves.length;
    if (kept && length !== undefined) this.show(kept, this.shown ? Math.min(this.index, length) : length);
    else if (atCursor) this.show(atCursor, 0);
  }

  private async find({ document, position }: DocumentPosition): Promise<FoundAlg | undefined> {
    const { shown } = this;
    const range = shown?.document === document && isCurrent(shown) && shown.playable.alg?.range;
    if (range && editorRange(range).contains(position)) return { ...shown, position };
    const at = { uri: document.uri.toString(), position: plainPosition(position) };
    const playable = await this.server.request("algsmith/playableAt", at);
    return playable ? { document, position, playable } : undefined;
  }

  private show(found: FoundAlg, index: number): void {
    // The edit that made this result stale has already triggered another request.
    if (!isCurrent(found)) return;
    const isKnown = this.shown !== undefined && isSameAlg(this.shown, found);
    const { document, playable } = found;
    if (this.shown?.document !== document || this.shown.playable.alg?.text !== playable.alg?.text)
      this.unchangedSince = this.revision + 1;
    this.shown = found;
    this.index = index;
    this.anchor = playable.alg
      ? { document, offset: document.offsetAt(editorRange(playable.alg.range).start) }
      : undefined;
    if (!isKnown) this.sendAlg(found);
    else this.post({ type: "cursorMoved", index });
  }

  private sendAlg({ document, position, playable }: FoundAlg): void {
    const { size, lowercase, otherPuzzle, hold, alg } = playable;
    const { line, character } = alg?.range.start ?? position;
    this.post({
      type: "alg",
      index: this.index,
      alg: {
        revision: ++this.revision,
        place: { uri: document.uri.toString(), line, character },
        size,
        lowercase,
        otherPuzzle,
        hold,
        label: alg?.label ?? null,
        text: alg?.text ?? null,
        error: alg?.error ?? null,
        moves: packMoves(alg?.moves ?? []),
        solve: alg?.solve
          ? { setup: packMoves(alg.solve.setup), side: alg.solve.side, focus: alg.solve.focus }
          : null,
      },
    });
  }
}

function isCurrent({ document, playable }: FoundAlg): boolean {
  return playable.version === document.version;
}

function isSameAlg(first: FoundAlg, second: FoundAlg): boolean {
  const [a, b] = [first.playable, second.playable];
  if (first.document !== second.document || a.version !== b.version || !a.alg || !b.alg) return false;
  return editorRange(a.alg.range).isEqual(editorRange(b.alg.range));
}
