import * as v from "valibot";
import type { TextRange } from "../core/sheet/index.js";
import type { Infer } from "../core/util/index.js";

export type ClosedSheet = Infer<typeof ClosedSheetSchema>;
export const ClosedSheetSchema = v.object({ uri: v.string(), text: v.string() });

export interface FoundInSheet {
  readonly uri: string;
  readonly range: TextRange;
  readonly label: string | null;
  /** The alg without its timestamps. */
  readonly text: string;
  /** The moves to do before the alg. */
  readonly adjustment: string;
  /** The time from the first move to the last, if the alg has timestamps. */
  readonly ms: number | null;
}
