import { access, constants, mkdir } from "node:fs/promises";
import type { TableJob } from "../../../protocol/search.js";
import { MEGABYTE } from "../../../service/search/engine/arena.js";
import { homeFolder } from "../../platform/node/home.js";
import { TableFiles, type TableFile } from "../../platform/node/tableFiles.js";
import { EXIT, fileFailure, printable, printLine, raiseExitCode } from "../output.js";
import { SearchSession, type SessionOptions } from "../searchSession.js";

export async function buildTable(table: TableJob["table"], options: SessionOptions): Promise<void> {
  // Check that the folder is writable before spending minutes on the table.
  await withFiles("write", async ({ folder }) => {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
  });
  const outcome = await SearchSession.run(options, { solver: "table", table }, ({ type }) => {
    if (type === "notice") raiseExitCode(EXIT.wrongCall);
  });
  if (outcome === "done") await listTables();
}

export async function listTables(): Promise<void> {
  const tables = await withFiles("read", (files) => files.list());
  const width = Math.max(...tables.map(({ name }) => name.length));
  for (const table of tables) {
    printLine(printable(`${table.name.padEnd(width)}  ${sizeOf([table]).padStart(8)}  ${table.path}`));
  }
}

export async function clearTables(): Promise<void> {
  const tables = await withFiles("read", (files) => files.list());
  await withFiles("write", (files) => files.clear());
  printLine(`Freed ${sizeOf(tables)}.`);
}

function withFiles<Value>(
  verb: "read" | "write",
  use: (files: TableFiles) => Promise<Value>,
): Promise<Value> {
  const files = new TableFiles(homeFolder());
  return use(files).catch((error: unknown) => Promise.reject(fileFailure(verb, files.folder, error)));
}

function sizeOf(tables: readonly TableFile[]): string {
  return `${(tables.reduce((total, { bytes }) => total + bytes, 0) / MEGABYTE).toFixed(1)} MB`;
}
