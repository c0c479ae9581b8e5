import type { EngineHost, Thread, ThreadListener } from "../../../service/platform.js";
import type { SliceReport, ThreadStart } from "../../../service/search/engine/slices.js";
import { DATABASE_CHECKPOINTS, DATABASE_TABLES } from "./databaseCaches.js";
import { DATABASE_STORAGE } from "./databaseLog.js";
import { heapBytes } from "./memory.js";
import { download, workerScriptAt } from "./workerScript.js";

/** `folder` is where the build put the kernels and the threads' script. */
export async function browserEngineHost(folder: URL): Promise<EngineHost> {
  const kernels = await WebAssembly.compile(
    await (await download(new URL("kernels.wasm", folder))).arrayBuffer(),
  );
  // Without cross-origin isolation, shared memory cannot be sent to another worker.
  const threadScript = crossOriginIsolated
    ? await workerScriptAt(new URL("threadWorker.js", folder))
    : undefined;
  return {
    ...DATABASE_STORAGE,
    kernels,
    cores: threadScript ? navigator.hardwareConcurrency : 1,
    isFrugal: true,
    memoryAdvice: "Raise the search memory in the settings.",
    memoryBudget: heapBytes(),
    tables: DATABASE_TABLES,
    checkpoints: DATABASE_CHECKPOINTS,
    startThread: threadScript ? (start, listener) => startWorker(threadScript, start, listener) : undefined,
    pause: createPause(),
  };
}

function startWorker(script: string, start: ThreadStart, listener: ThreadListener): Thread {
  const worker = new Worker(script);
  const end = (cause: string): void => {
    worker.onerror = worker.onmessage = null;
    worker.terminate();
    listener.onExit(cause);
  };
  worker.onmessage = ({ data }: MessageEvent<SliceReport>) => listener.onReport(data);
  worker.onerror = (event) => {
    // Left unhandled, the error would also be one of the search worker, which would then be ended.
    event.preventDefault();
    end(event.message || "its script could not be loaded");
  };
  worker.postMessage(start);
  return {
    run: (slice) => worker.postMessage(slice),
    terminate: () => Promise.resolve().then(() => end("it was ended")),
  };
}

/** A message comes round at once, whereas a browser holds back repeated timers for 4 ms. */
function createPause(): () => Promise<void> {
  const waiting: (() => void)[] = [];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => waiting.shift()!();
  return () =>
    new Promise((resolve) => {
      waiting.push(resolve);
      port2.postMessage(null);
    });
}
