import { ok, toFailure, unwrap, type Result } from "../core/util/index.js";
import { REQUESTS, type Requests } from "../protocol/requests.js";
import { readParams } from "../protocol/requestTable.js";
import { readSettings } from "../protocol/settings.js";
import type { ServiceContext } from "./context.js";
import { HANDLERS } from "./handlers.js";
import { Documents } from "./language/documents.js";
import { OpenFiles } from "./openFiles.js";
import type { Platform } from "./platform.js";
import { PracticeStore } from "./practice/store.js";

/** The application. All its I/O goes through the platform. */
export interface Service extends ServiceContext {
  /** The params are checked, since they may come from another program. A handler fails by throwing an `AlgsmithError`. */
  request<Method extends keyof Requests>(
    method: Method,
    params: Requests[Method]["params"],
  ): Promise<Result<Requests[Method]["result"]>>;
}

export function createService(platform: Platform): Service {
  const service: Service = {
    platform,
    documents: new Documents(platform.memoryBudget),
    // Imported on demand, to keep the libraries that read files out of start-up.
    workbooks: new OpenFiles(platform.memoryBudget, async (...file) => {
      const { OpenWorkbook } = await import("./language/workbook/openWorkbook.js");
      return new OpenWorkbook(...file);
    }),
    checkedFiles: new OpenFiles(platform.memoryBudget, async (...file) => {
      const { CheckedFile } = await import("./check/checkedFile.js");
      return CheckedFile.open(...file);
    }),
    store: new PracticeStore(platform),
    settings: readSettings(undefined),
    refreshHints: () => undefined,
    runJob: (job, listener) => platform.search.run(job, listener, service.settings.search),
    async request(method, params) {
      try {
        return ok(await HANDLERS[method](unwrap(readParams(REQUESTS, method, params)), service));
      } catch (error) {
        return toFailure(error);
      }
    },
  };
  return service;
}
