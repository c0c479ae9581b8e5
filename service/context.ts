import type { RunJob } from "../protocol/jobs.js";
import type { Settings } from "../protocol/settings.js";
import type { CheckedFile } from "./check/checkedFile.js";
import type { Documents } from "./language/documents.js";
import type { OpenWorkbook } from "./language/workbook/openWorkbook.js";
import type { OpenFiles } from "./openFiles.js";
import type { Platform } from "./platform.js";
import type { PracticeStore } from "./practice/store.js";

export interface ServiceContext {
  readonly platform: Platform;
  readonly documents: Documents;
  readonly runJob: RunJob;
  readonly workbooks: OpenFiles<OpenWorkbook>;
  readonly checkedFiles: OpenFiles<CheckedFile>;
  readonly store: PracticeStore;
  settings: Settings;
  /** Called when inlay hints have changed for another reason than an edit. */
  refreshHints: () => void;
}
