import type { Target } from "./target.js";
import { chain } from "./targets/chain.js";
import { challenge } from "./targets/challenge.js";
import { definition } from "./targets/definition.js";
import { edits } from "./targets/edits.js";
import { csTimer, history } from "./targets/history.js";
import { job } from "./targets/job.js";
import { jsonAlgset } from "./targets/jsonAlgset.js";
import { link } from "./targets/link.js";
import { notation } from "./targets/notation.js";
import { fixes, formatting, sheet } from "./targets/sheet.js";
import { capture, packets } from "./targets/smartCube.js";
import { stickers } from "./targets/stickers.js";

export const TARGETS: Readonly<Record<string, Target>> = {
  notation,
  chain,
  stickers,
  sheet,
  formatting,
  fixes,
  edits,
  definition,
  job,
  link,
  "json-algset": jsonAlgset,
  challenge,
  history,
  cstimer: csTimer,
  packets,
  capture,
};
