// What scripts/fuzz.js starts: one target, tried until its time is up.
import { parentPort, workerData } from "node:worker_threads";
import { fuzz } from "./fuzz.js";
import { samplesIn } from "./samples.js";
import { TARGETS } from "./targets.js";

export { TARGETS };

if (parentPort) {
  const { name, seconds, seed } = workerData;
  const tally = fuzz(TARGETS[name], samplesIn("examples", "../shared/data"), seed, seconds, {
    onInput: (input) => parentPort!.postMessage({ input }),
    onFailure: (failure) => parentPort!.postMessage({ failure }),
  });
  parentPort.postMessage({ tally });
}
