import type { RunJob } from "../protocol/jobs.js";
import type { Settings } from "../protocol/settings.js";
import type { Documents } from "./language/documents.js";
import type { Workbooks } from "./language/workbook/workbooks.js";
import type { Platform } from "./platform.js";
import type { PracticeStore } from "./practice/store.js";

export interface ServiceContext {
  readonly platform: Platform;
  readonly documents: Documents;
  readonly runJob: RunJob;
  readonly workbooks: Workbooks;
  readonly store: PracticeStore;
  settings: Settings;
  /** Called when inlay hints have changed for another reason than an edit. */
  refreshHints: () => void;
}
