import { join } from "node:path";
import { runInEditor } from "../scripts/lib/editorSuite.js";
import { readJson, temporaryFolder } from "../scripts/lib/project.js";
import type { Row } from "./measure.js";

/** The extension host's heap, after collecting garbage, as every panel is opened and closed again and again. */
export async function panels(): Promise<Row[]> {
  const file = join(temporaryFolder("panels"), "heaps.json");
  await runInEditor(["bench/panelOpenings.ts"], { ALGSMITH_RESULT: file });
  const { perRound, heaps } = readJson(file) as { perRound: number; heaps: number[] };
  return [5, 10, 15, heaps.length].map((rounds) => ({
    work: `The extension host's heap after ${rounds * perRound} openings`,
    ours: `${(heaps[rounds - 1]! / 1e6).toFixed(1)} MB`,
  }));
}
