// Reading, writing, watching and backing up a workbook's file.
import * as v from "valibot";
import * as vscode from "vscode";
import { AlgsmithError, encodeBase64, type Infer } from "../../core/util/index.js";
import { CellChangeSchema } from "../../protocol/workbook.js";
import type { Context } from "../context.js";
import { fileExists, readFileForServer } from "../files/fileSystem.js";

/** A file's bytes, and the hash that tells whether they have changed. */
export interface Contents {
  readonly bytes: Uint8Array;
  readonly hash: string;
}

export async function contentsOf(bytes: Uint8Array): Promise<Contents> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes.slice()));
  return { bytes, hash: Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") };
}

export async function readWorkbookFile(uri: vscode.Uri): Promise<Contents> {
  return contentsOf(await readFileForServer(uri));
}

/**
 * Saves local files through the server: VS Code writes in place, and a zip file truncated by a full disk is
 * unreadable.
 */
export async function writeWorkbookFile(
  { runtime, server }: Context,
  uri: vscode.Uri,
  bytes: Uint8Array,
): Promise<void> {
  if (!runtime.disk || uri.scheme !== "file") return vscode.workspace.fs.writeFile(uri, bytes);
  await vscode.workspace.fs.createDirectory(vscode.Uri.joinPath(uri, ".."));
  await server.request("algsmith/saveWorkbook", { path: uri.fsPath, base64: encodeBase64(bytes) });
}

export async function isReadOnly({ runtime }: Context, uri: vscode.Uri): Promise<boolean> {
  if (vscode.workspace.fs.isWritableFileSystem(uri.scheme) === false) return true;
  if (!(await fileExists(uri))) return false;
  if (runtime.disk && uri.scheme === "file") return runtime.disk.isReadOnly(uri.fsPath);
  return (await vscode.workspace.fs.stat(uri)).permissions === vscode.FilePermission.Readonly;
}

/** Also calls back when the window gets the focus, as some file systems cannot be watched. */
export function watchFile(uri: vscode.Uri, onChange: () => void): vscode.Disposable {
  // The file's own name might be taken for a pattern.
  const watcher = vscode.workspace.createFileSystemWatcher(
    new vscode.RelativePattern(vscode.Uri.joinPath(uri, ".."), "*"),
  );
  const notify = (changed: vscode.Uri): void => {
    if (changed.toString() === uri.toString()) onChange();
  };
  return vscode.Disposable.from(
    watcher,
    watcher.onDidChange(notify),
    watcher.onDidCreate(notify),
    vscode.window.onDidChangeWindowState(({ focused }) => focused && onChange()),
  );
}

/** Unsaved changes, with the bytes that they apply to, because the file may change while VS Code is closed. */
export type Backup = Infer<typeof BackupSchema>;
const BackupSchema = v.object({
  base64: v.string(),
  changes: v.array(CellChangeSchema),
  /** The hash of the file when it was last read or written. */
  fileHash: v.string(),
});

/** A backup that can be brought up to date until the editor deletes it. */
export class BackupFile implements vscode.CustomDocumentBackup {
  readonly id: string;
  private latest: Backup | undefined;
  private isDeleted = false;
  private lastTask: Promise<unknown> = Promise.resolve();

  constructor(private readonly uri: vscode.Uri) {
    this.id = uri.toString();
  }

  /** Writes are serialised, and a queued write is skipped if a newer one is waiting. */
  async write(backup: Backup): Promise<this> {
    const { fs } = vscode.workspace;
    this.latest = backup;
    const done = this.lastTask.then(async () => {
      if (this.isDeleted || backup !== this.latest) return;
      await fs.createDirectory(vscode.Uri.joinPath(this.uri, ".."));
      await fs.writeFile(this.uri, new TextEncoder().encode(JSON.stringify(backup)));
    });
    this.lastTask = done.catch(() => undefined);
    await done;
    return this;
  }

  delete(): void {
    this.isDeleted = true;
    this.lastTask.then(() => vscode.workspace.fs.delete(this.uri)).catch(() => undefined);
  }
}

export async function readBackup(id: string): Promise<Backup> {
  const bytes = await vscode.workspace.fs.readFile(vscode.Uri.parse(id));
  const backup: unknown = JSON.parse(new TextDecoder().decode(bytes));
  if (!v.is(BackupSchema, backup)) throw new AlgsmithError("their backup is damaged");
  return backup;
}
