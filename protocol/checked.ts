// Requests behind the code lens that says how many algs of a section were checked.

import * as v from "valibot";
import { PUZZLE_NAMES } from "../core/puzzle/index.js";
import { KINDS, type CheckCounts, type SectionSettings } from "../core/sheet/index.js";
import { CountSchema, type Infer } from "../core/util/index.js";
import { request, requestOf } from "./requestTable.js";
import type { VersionedEdits } from "./transforms.js";
import { SizeSchema } from "./values.js";

export type SectionAddress = Infer<typeof SectionAddressSchema>;
export const SectionAddressSchema = v.object({
  uri: v.string(),
  line: CountSchema,
  /** Tells apart the sections that start on one line. Null means the innermost section there. */
  title: v.nullable(v.string()),
});

const StatementSchema: v.GenericSchema<SectionSettings> = v.object({
  kind: v.optional(v.picklist(KINDS)),
  size: v.optional(SizeSchema),
  otherPuzzle: v.optional(v.picklist([...PUZZLE_NAMES, "custom"])),
});

export const CHECKED_REQUESTS = {
  "algsmith/checkedSections": request({ uri: v.string() }).returns<readonly CheckedSection[] | null>(),
  "algsmith/checkedSection": requestOf(SectionAddressSchema).returns<CheckedSection | null>(),
  "algsmith/stateSection": request({ ...SectionAddressSchema.entries, statement: StatementSchema }).returns<
    (SettingEdits & { readonly lostChecks: number }) | null
  >(),
};

export interface CheckedNotifications {
  /** Sent after a document's diagnostics. `counts` is null once the document is closed. */
  "algsmith/checked": { uri: string; counts: CheckCounts | null };
}

export interface CheckedSection {
  readonly address: SectionAddress;
  /** Empty for the lines above the first heading. */
  readonly title: string;
  readonly counts: CheckCounts;
  /** The counts in a few words. */
  readonly summary: string;
  /** Whether nothing was checked because the kind of the algs is unknown. */
  readonly isUnknown: boolean;
  readonly takesSettings: boolean;
}

export interface SettingEdits extends VersionedEdits {
  /** Whether the edits add rows to the data of a CSV or TSV file. */
  readonly addsRows: boolean;
}
