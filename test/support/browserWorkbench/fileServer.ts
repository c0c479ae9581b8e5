import { once } from "node:events";
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join, posix } from "node:path";
import { buffer } from "node:stream/consumers";

/** The values of `vscode.FileType`. */
const typeOf = (entry) => (entry.isDirectory() ? 2 : 1);

/** Lets `helperExtension.ts` read and write the files under `root`, so that a test can see them on disk. */
export async function serveFiles(root: string) {
  const onDisk = (path: string) => join(root, posix.resolve("/", path));
  const operations = {
    readFile: (path) => readFile(path),
    writeFile,
    createDirectory: async (path) => void (await mkdir(path, { recursive: true })),
    delete: (path) => rm(path, { recursive: true }),
    rename: (path, target) => rename(path, onDisk(String(target))),
    async stat(path) {
      const stats = await stat(path);
      return JSON.stringify({ type: typeOf(stats), size: stats.size, ctime: 0, mtime: stats.mtimeMs });
    },
    async readDirectory(path) {
      const entries = await readdir(path, { withFileTypes: true });
      return JSON.stringify(entries.map((entry) => [entry.name, typeOf(entry)]));
    },
  };
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url!, "http://127.0.0.1");
    response.setHeader("Access-Control-Allow-Origin", "*");
    try {
      const path = onDisk(searchParams.get("path")!);
      response.end(await operations[pathname.slice(1)](path, await buffer(request)));
    } catch (error) {
      response.writeHead((error as NodeJS.ErrnoException).code === "ENOENT" ? 404 : 500).end(String(error));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}
