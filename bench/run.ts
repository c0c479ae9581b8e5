import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { algsets } from "./algsets.js";
import { blindfold } from "./blindfold.js";
import { checking } from "./checking.js";
import { club } from "./club.js";
import { commutators } from "./commutators.js";
import { editing } from "./editing.js";
import { effort } from "./effort.js";
import { exporting } from "./exporting.js";
import { fmc } from "./fmc.js";
import { folding } from "./folding.js";
import { general } from "./general.js";
import { insertions } from "./insertions.js";
import { learning } from "./learning.js";
import { memory } from "./memory.js";
import { optimal, randomOptimal } from "./optimal.js";
import { panels } from "./panels.js";
import { parsing } from "./parsing.js";
import { practice } from "./practice.js";
import { presets } from "./presets.js";
import { scaling } from "./scaling.js";
import { scrambles } from "./scrambles.js";
import { smartCube } from "./smartCube.js";
import { twoPhase } from "./twoPhase.js";
import { web } from "./web.js";

const BENCHMARKS = {
  parsing,
  editing,
  memory,
  checking,
  scaling,
  folding,
  effort,
  exporting,
  twoPhase,
  optimal,
  randomOptimal,
  fmc,
  scrambles,
  general,
  algsets,
  presets,
  smartCube,
  practice,
  commutators,
  blindfold,
  insertions,
  learning,
  panels,
  web,
  club,
};
const ALONE = "--alone";

const wanted = process.argv.slice(2);
const chosen = Object.entries(BENCHMARKS).filter(([name]) => wanted.length === 0 || wanted.includes(name));
if (!wanted.includes(ALONE))
  console.log(`CPU time on ${cpus()[0]?.model ?? "an unknown processor"}, Node ${process.versions.node}\n`);
for (const [name, run] of chosen) {
  // Each gets a process of its own, so that none is timed on the heap that another has left.
  if (chosen.length > 1) {
    const args = [...process.execArgv, process.argv[1]!, name, ALONE];
    if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
    continue;
  }
  console.log(name);
  for (const { work, ours, peer, target, met } of await run()) {
    const verdict = target ? `[${met ? "meets" : "MISSES"} ${target}]` : undefined;
    console.log(`  ${work.padEnd(56)}${[ours, peer, verdict].filter(Boolean).join("   ")}`);
  }
}
