import { problemText } from "../../../core/algset/job.js";
import { readJob } from "../../../core/algset/readJob.js";
import { generatedSheet } from "../../../core/exchange/generatedSet.js";
import type { AlgsetRequests } from "../../../protocol/algsetRequests.js";
import type { Settings } from "../../../protocol/settings.js";
import { written } from "../exchange/conversions.js";

type Export = AlgsetRequests["algsmith/exportAlgset"];

export async function exportedSet(
  { name, job, favourites: chosen, ...set }: Export["params"],
  settings: Settings,
): Promise<Export["result"]> {
  const { algset, problems } = readJob(job);
  if (!algset) return { refusal: problemText(problems[0]!) };
  const bySetup = new Map(chosen.map(({ setup, moves }) => [setup, moves]));
  const favourites = Object.fromEntries(
    algset.cases.flatMap(({ number, setup }) => (bySetup.has(setup) ? [[number, bySetup.get(setup)!]] : [])),
  );
  return written(generatedSheet({ ...set, algset, favourites }), name, settings);
}
