import * as vscode from "vscode";
import { hasFencedAlgs } from "../../core/sheet/index.js";
import { isRecord } from "../../core/util/index.js";
import { matchesGlob } from "./findFiles.js";

/** How much of a document is read as a sheet: all of it, or only its fenced `alg` blocks. */
export type SheetExtent = "whole" | "blocks";

/** The open documents that contain algs to check but whose language is not `alg`, such as Markdown or CSV. */
export class ForeignDocuments {
  private readonly changed = new vscode.EventEmitter<vscode.TextDocument>();
  /** Fires when a document is added or removed, or its extent changes. */
  readonly onDidChange = this.changed.event;

  private readonly edited = new vscode.EventEmitter<vscode.TextDocumentChangeEvent>();
  /** Each edit fires either this event or `onDidChange`, never both. */
  readonly onDidEdit = this.edited.event;

  readonly choices: SheetChoices;
  private readonly extents = new Map<vscode.TextDocument, SheetExtent>();

  constructor({ workspaceState, subscriptions }: vscode.ExtensionContext) {
    const updateAll = (): void => vscode.workspace.textDocuments.forEach((document) => this.update(document));
    this.choices = new SheetChoices(workspaceState, updateAll);
    subscriptions.push(
      this.choices.listeners,
      vscode.workspace.onDidOpenTextDocument((document) => this.update(document)),
      vscode.workspace.onDidCloseTextDocument((document) => this.set(document, undefined)),
      vscode.workspace.onDidChangeTextDocument((event) => this.handleEdit(event)),
    );
    updateAll();
  }

  get documents(): vscode.TextDocument[] {
    return [...this.extents.keys()];
  }

  extentOf(document: vscode.TextDocument): SheetExtent | undefined {
    return this.extents.get(document);
  }

  private handleEdit(event: vscode.TextDocumentChangeEvent): void {
    const { document, contentChanges } = event;
    if (contentChanges.length === 0) return;
    const before = this.extentOf(document);
    if (document.languageId === "markdown" && before !== "whole") this.update(document);
    if (before && before === this.extentOf(document)) this.edited.fire(event);
  }

  private update(document: vscode.TextDocument): void {
    this.set(document, this.computeExtent(document));
  }

  private computeExtent(document: vscode.TextDocument): SheetExtent | undefined {
    if (document.languageId === "alg" || document.isClosed) return undefined;
    if (isEditable(document) && this.choices.includes(document)) return "whole";
    const hasBlocks = document.languageId === "markdown" && hasFencedAlgs(document.getText());
    return hasBlocks && isEditable(document) ? "blocks" : undefined;
  }

  private set(document: vscode.TextDocument, extent: SheetExtent | undefined): void {
    if (extent === this.extentOf(document)) return;
    if (extent) this.extents.set(document, extent);
    else this.extents.delete(document);
    this.changed.fire(document);
  }
}

/** Old versions from source control are documents too, and would have every problem listed twice. */
export function isEditable({ isUntitled, uri: { scheme } }: vscode.TextDocument): boolean {
  return isUntitled || scheme === "file" || vscode.workspace.fs.isWritableFileSystem(scheme) === true;
}

const KEY = "checkedAsSheet";

/** CSV extensions register their own language ids, such as `csv (semicolon)`. */
export const TEXT_LANGUAGE = /^(markdown|plaintext|restructuredtext)$|\b[ct]sv\b/;
const MARKUP_LANGUAGE = /^(html|jsonc?|yaml|mdx)$/;

/** Tracks which files are checked as sheets. A per-file choice overrides the `algsmith.sheetFiles` setting. */
class SheetChoices {
  private readonly byUri: Map<string, boolean>;
  readonly listeners = vscode.Disposable.from(
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("algsmith.sheetFiles")) this.onChange();
    }),
    vscode.workspace.onDidRenameFiles(({ files }) => {
      for (const { oldUri, newUri } of files) this.move(oldUri, newUri);
    }),
    vscode.workspace.onDidDeleteFiles(({ files }) => files.forEach((uri) => this.move(uri, undefined))),
    vscode.workspace.onDidSaveTextDocument((document) => this.inheritFromUntitled(document)),
    vscode.workspace.onDidCloseTextDocument(({ isUntitled, isClosed, uri }) => {
      // The next new file gets the same name. A change of language fires this too, but closes nothing.
      if (isUntitled && isClosed) this.move(uri, undefined);
    }),
  );

  constructor(
    private readonly memory: vscode.Memento,
    private readonly onChange: () => void,
  ) {
    const saved = memory.get(KEY);
    this.byUri = new Map(Object.entries(isRecord(saved) ? saved : {}).map(([uri, on]) => [uri, on === true]));
  }

  includes(document: vscode.TextDocument): boolean {
    return this.byUri.get(document.uri.toString()) ?? isInSetting(document);
  }

  choose(document: vscode.TextDocument, isSheet: boolean): void {
    if (isSheet || isInSetting(document)) this.byUri.set(document.uri.toString(), isSheet);
    else this.byUri.delete(document.uri.toString());
    this.save();
  }

  /** Updates the choices for a file or folder that was renamed, or deleted if `to` is undefined. */
  private move(from: vscode.Uri, to: vscode.Uri | undefined): void {
    const old = from.toString();
    const moved = [...this.byUri].filter(([uri]) => `${uri}/`.startsWith(`${old}/`));
    for (const [uri, isSheet] of moved) {
      this.byUri.delete(uri);
      if (to) this.byUri.set(to.toString() + uri.slice(old.length), isSheet);
    }
    if (moved.length > 0) this.save();
  }

  /** No event says which file an untitled one was saved as, but for a moment both are open with the same text. */
  private inheritFromUntitled(saved: vscode.TextDocument): void {
    const words = (document: vscode.TextDocument): string => document.getText().replace(/\s+/g, "");
    const isOrigin = (other: vscode.TextDocument): boolean =>
      other.isUntitled && this.includes(other) && words(other) !== "" && words(other) === words(saved);
    if (vscode.workspace.textDocuments.some(isOrigin)) this.choose(saved, true);
  }

  private save(): void {
    void this.memory.update(KEY, Object.fromEntries(this.byUri));
    this.onChange();
  }
}

function isInSetting(document: vscode.TextDocument): boolean {
  if (![TEXT_LANGUAGE, MARKUP_LANGUAGE].some((language) => language.test(document.languageId))) return false;
  const globs = vscode.workspace.getConfiguration("algsmith", document.uri).get("sheetFiles");
  return (
    Array.isArray(globs) &&
    globs.some((glob) => typeof glob === "string" && glob !== "" && matchesGlob(document.uri, glob))
  );
}
