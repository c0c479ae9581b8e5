import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { Engine } from "../../service/search/engine/engine.js";
import { runJob } from "../../service/search/jobs.js";
import { builtEngine } from "./engine.js";

export const MEMORY_BUDGET = 2e9;

/** A platform with no file, thread or process. Two that are given the same `stored` share their journals. */
export function memoryPlatform(stored = new Map()) {
  const storage = { journal: (name) => memoryLog(name, stored), memoryBudget: MEMORY_BUDGET };
  let engine;
  return {
    ...storage,
    stored,
    replaceFile: async (path, contents) => void stored.set(path, contents),
    search: {
      run: async (job, listener?, limits?) =>
        runJob(await (engine ??= memoryEngine(storage, limits)), job, listener),
    },
  };
}

async function memoryEngine(storage, limits) {
  const checkpoints = new Map();
  return new Engine(
    {
      ...storage,
      kernels: new WebAssembly.Module(readFileSync(join(await builtEngine(), "kernels.wasm"))),
      cores: 1,
      pause: () => setImmediate(),
      tables: { has: async () => false, read: async () => false, write: async () => undefined },
      checkpoints: {
        saveEveryMs: 15_000,
        read: async (key) => checkpoints.get(key),
        write: async (key, checkpoint) => void checkpoints.set(key, structuredClone(checkpoint)),
      },
    },
    limits,
  );
}

function memoryLog(name, stored) {
  let lines;
  let linesRead = 0;
  return {
    location: name,
    bytes: 0,
    rewind() {
      this.bytes = linesRead = 0;
    },
    async readNew({ onLine, onRestart }) {
      if (lines !== stored.get(name)) {
        lines = stored.get(name);
        this.rewind();
        onRestart();
      }
      for (const line of lines?.slice(linesRead) ?? []) {
        onLine(line, linesRead + 1);
        linesRead++;
        this.bytes += new TextEncoder().encode(line).length + 1;
      }
    },
    async append(text) {
      if (!stored.has(name)) stored.set(name, []);
      stored.get(name).push(...text.split("\n").slice(0, -1));
    },
    remove: async () => void stored.delete(name),
  };
}
