import type { Platform } from "../../../service/platform.js";
import { DATABASE_STORAGE } from "./databaseLog.js";
import { heapBytes } from "./memory.js";
import { SearchWorkers } from "./searchWorkers.js";

/** For a service in a web worker. `engineFolder` is the address of `dist/engine/`, with its closing slash. */
export function browserPlatform(engineFolder: URL): Platform {
  return { ...DATABASE_STORAGE, search: new SearchWorkers(engineFolder), memoryBudget: heapBytes() };
}
