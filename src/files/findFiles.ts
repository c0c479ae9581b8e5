import * as vscode from "vscode";

const MAX_FILES_PER_GLOB = 500;
/** In a virtual workspace, reading a folder may be a request over the network. */
const MAX_FOLDERS = 500;
const SKIPPED_FOLDER = /^(?:\.git|node_modules)$/;

/** The workspace's files that match each glob in turn, so a file may come twice. */
export async function findFiles(globs: readonly string[]): Promise<vscode.Uri[]> {
  const folders = vscode.workspace.workspaceFolders ?? [];
  // The editor's own search waits for ever on a file system that has no search provider.
  const isSearchable = folders.some(({ uri }) => uri.scheme === "file");
  const listed = isSearchable ? undefined : await listFiles(folders.map(({ uri }) => uri));
  const find = async (glob: string): Promise<vscode.Uri[]> =>
    listed?.filter((uri) => matchesGlob(uri, glob)).slice(0, MAX_FILES_PER_GLOB) ??
    vscode.workspace.findFiles(glob, undefined, MAX_FILES_PER_GLOB);
  return (await Promise.all(globs.map((glob) => find(glob).catch(() => [])))).flat();
}

/** The glob is relative to the file's workspace folder. */
export function matchesGlob(uri: vscode.Uri, glob: string): boolean {
  const folder = vscode.workspace.getWorkspaceFolder(uri);
  const pattern = folder ? new vscode.RelativePattern(folder, glob) : glob;
  // The API matches globs only against documents, but a pattern looks at nothing more than the Uri.
  return vscode.languages.match({ pattern }, { uri } as vscode.TextDocument) > 0;
}

/** Lists the shallowest folders first, and skips those that cannot be read. */
async function listFiles(roots: readonly vscode.Uri[]): Promise<vscode.Uri[]> {
  const folders = [...roots];
  const files: vscode.Uri[] = [];
  for (const folder of folders) {
    const entries = await Promise.resolve(vscode.workspace.fs.readDirectory(folder)).catch(() => []);
    for (const [name, type] of entries) {
      const uri = vscode.Uri.joinPath(folder, name);
      if (type & vscode.FileType.File) files.push(uri);
      else if (!SKIPPED_FOLDER.test(name) && folders.length < MAX_FOLDERS) folders.push(uri);
    }
  }
  return files;
}
