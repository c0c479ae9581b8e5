import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Samples } from "./target.js";

/** A folder that is missing gives nothing. */
export function samplesIn(...folders: string[]): Samples {
  const paths = folders.filter(existsSync).flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .sort()
      .map((name) => join(folder, name)),
  );
  return (pattern) =>
    paths
      .filter((path) => pattern.test(path.replaceAll("\\", "/")))
      .map((path) => readFileSync(path, "utf8"));
}
