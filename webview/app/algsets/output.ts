import type { GeneratedAlgs } from "../../../client/algsetSession.js";
import { fileNameFor } from "../../../client/fileName.js";
import { EXCHANGE_FORMATS } from "../../../core/exchange/index.js";
import { AlgsmithError, decodeBase64 } from "../../../core/util/index.js";
import type { AlgsetOutput } from "../../../protocol/algsetPanel.js";
import { nameOf } from "../../algset/draft.js";
import { downloadFile } from "../files.js";
import { notify } from "../notices.js";
import { addressOf } from "../pages.js";
import { request } from "../service.js";
import { writeStored } from "../stored.js";

export async function downloadAlgs(output: AlgsetOutput, algs: GeneratedAlgs): Promise<void> {
  const name = fileNameFor(nameOf(algs.job, algs.title), EXCHANGE_FORMATS[output].extensions[0]);
  const { base64, notes } = await request("algsmith/exportAlgset", { ...algs, name });
  downloadFile(name, decodeBase64(base64));
  for (const text of notes) notify({ kind: "warning", text });
}

/** Opens the trainer on each case's favourite alg, or else its best. */
export async function drillAlgs(algs: GeneratedAlgs): Promise<void> {
  const name = "drill.alg";
  const results = algs.results.map((result) => ({ ...result, algs: result.algs.slice(0, 1) }));
  const { base64 } = await request("algsmith/exportAlgset", { ...algs, results, name });
  const deck = await request("algsmith/fileDeck", {
    id: `drill ${performance.now()}`,
    name,
    base64,
    fixes: [],
  });
  if (!deck?.cards.length) throw new AlgsmithError("none of them is a case that the trainer can set up.");
  if (!writeStored("drill", { ...deck, title: nameOf(algs.job, algs.title) }))
    throw new AlgsmithError("the browser's storage is full or turned off.", "system");
  location.assign(addressOf("practice"));
}
