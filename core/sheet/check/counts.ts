import { withCommas } from "../../util/index.js";

/** How much of a file or a section was checked. */
export interface CheckCounts {
  readonly algs: number;
  /** Algs that were checked against any expectation. */
  readonly judged: number;
  /** Algs that were checked against the exact case, cycle or scramble that the file names. */
  readonly named: number;
}

export function totalCounts(all: readonly CheckCounts[]): CheckCounts {
  const sum = (field: keyof CheckCounts): number => all.reduce((total, each) => total + each[field], 0);
  return { algs: sum("algs"), judged: sum("judged"), named: sum("named") };
}

/** The counts as a sentence, so that "0 errors" reads differently for a checked file and an unchecked one. */
export function describeCheckCounts({ algs, judged, named }: CheckCounts): string {
  if (algs === 0) return "No alg was found, so nothing was checked.";
  if (judged === 0) return "Nothing was checked on the cube, as it is not clear what the moves should do.";
  if (named === 0)
    return `${withCommas(judged)} of ${withCommas(algs)} checked on the cube, but not against case names, as none were found.`;
  return `${withCommas(judged)} of ${withCommas(algs)} checked on the cube, ${withCommas(named)} against a named case, cycle or scramble.`;
}
