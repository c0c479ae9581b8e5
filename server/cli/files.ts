import { createReadStream, existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { whyNotJson } from "../../core/exchange/index.js";
import { AlgsmithError } from "../../core/util/index.js";
import { fileFailure } from "./output.js";

/** Returns undefined for a file larger than `maxBytes`. A pipe has no size, so it is read only that far. */
export async function readBytes(path: string, maxBytes: number): Promise<Buffer | undefined> {
  try {
    const stats = await stat(path);
    if (stats.isFile()) return stats.size > maxBytes ? undefined : await readFile(path);
    const bytes = Buffer.concat((await createReadStream(path, { end: maxBytes }).toArray()) as Buffer[]);
    return bytes.length > maxBytes ? undefined : bytes;
  } catch (error) {
    throw fileFailure("read", path, error);
  }
}

export async function readJson(path: string, maxBytes: number): Promise<unknown> {
  const bytes = await readBytes(path, maxBytes);
  if (!bytes) throw fileFailure("read", path, `it is larger than ${Math.floor(maxBytes / 1e6)} MB`);
  const text = new TextDecoder().decode(bytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw fileFailure("read", path, whyNotJson(text, error as SyntaxError));
  }
}

/** Runs `work`, and names the file in the message of any `AlgsmithError` that does not name it yet. */
export async function withFileName<Value>(
  verb: "read" | "write",
  path: string,
  work: () => Value | Promise<Value>,
): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof AlgsmithError && error.code !== "usage" ? fileFailure(verb, path, error) : error;
  }
}

/** Compares inodes, so links and differences of letter case do not matter. */
export async function isSameFile(...paths: [string, string]): Promise<boolean> {
  const [a, b] = await Promise.all(paths.map((path) => stat(path, { bigint: true }).catch(() => undefined)));
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}

/**
 * Expands `*`, `?` and `**` in file arguments, which no shell on Windows does. Brackets and braces are literal. An
 * argument that names a file, or matches none, stays as it is.
 */
export async function expandWildcards(args: readonly string[]): Promise<string[]> {
  return (await Promise.all(args.map(expand))).flat();
}

async function expand(argument: string): Promise<string[]> {
  if (!/[*?]/.test(argument) || existsSync(argument)) return [argument];
  const { escape, glob } = await import("glob");
  const syntax = { windowsPathsNoEscape: true, nobrace: true, noext: true };
  const pattern = argument.replace(/[^*?]+/g, (literal) => escape(literal, syntax));
  const files = await glob(pattern, { ...syntax, nodir: true });
  return files.length > 0 ? files.sort() : [argument];
}
