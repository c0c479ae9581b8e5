import { DNF, PLUS_TWO } from "./records.js";

export interface Inspection {
  /** The whole seconds left, or the penalty. */
  readonly text: string;
  /** The last call that a judge has made. */
  readonly call: 8 | 12 | undefined;
  /** For starting now. */
  readonly penalty: number;
}

const [ALLOWED_MS, DNF_FROM_MS] = [15_000, 17_000];

export function inspectionAfter(ms: number): Inspection {
  const call = ms >= 12_000 ? 12 : ms >= 8000 ? 8 : undefined;
  if (ms >= DNF_FROM_MS) return { text: "DNF", call, penalty: DNF };
  if (ms >= ALLOWED_MS) return { text: "+2", call, penalty: PLUS_TWO };
  return { text: String(Math.ceil((ALLOWED_MS - Math.max(0, ms)) / 1000)), call, penalty: 0 };
}
