// csTimer's names for puzzles and kinds of scramble.
import { fieldsOf } from "../util/index.js";
import { findEvent, type TimedEvent } from "./events.js";
import { isText, type ListRecord, type SolveRecord } from "./records.js";

/** The 3x3x3 types whose names do not start with `333`. */
const TYPES_OF_3X3X3 = new Set(
  [
    "edges corners nocache_333bldspec nocache_333patspec",
    "easyc easyxc eoline eocross f2l lsll lsll2 zbls eols vls wvls",
    "ll oll pll cll ell coll zbll zzll 2gll",
    "sbrx cmll lse lsemu",
    "mt3qb mteole mttdr mt6cp mtcdrll mtl5ep ttll",
    "2gen 2genl 3gen_F 3gen_L roux RrU half",
  ].flatMap((family) => family.split(" ")),
);

/** By event: the type of its competition scrambles, and a pattern for its other types. */
const EVENT_TYPES: Readonly<Record<string, readonly [usual: string, others?: RegExp]>> = {
  2: ["222so"],
  3: ["333"],
  4: ["444wca"],
  5: ["555wca"],
  6: ["666wca"],
  7: ["777wca"],
  oh: ["333oh"],
  bld3: ["333ni"],
  bld4: ["444bld"],
  bld5: ["555bld"],
  multi: ["r3ni"],
  fmc: ["333fm"],
  pyraminx: ["pyrso", /^pyr/],
  skewb: ["skbso", /^skb/],
  megaminx: ["mgmp", /^(?:mgm|minx2g$|mlsll$)/],
  "square-1": ["sqrs", /^sq[r1]/],
  clock: ["clkwca", /^clk/],
  fto: ["ftoso", /^fto/],
};

/** Undefined for an imported list of a puzzle that has no event here. */
export function eventOf({ id, event, size, csTimerOptions }: ListRecord): TimedEvent | undefined {
  const type = scrambleTypeIn(csTimerOptions) ?? "";
  const imported = Object.entries(EVENT_TYPES).find(
    ([, [usual, others]]) => usual === type || others?.test(type),
  );
  return findEvent(event ?? id) ?? findEvent(imported?.[0]) ?? findEvent(String(size));
}

export function scrambleTypeIn(options: unknown): string | undefined {
  const { scrType } = fieldsOf(options);
  return isText(scrType) ? scrType : undefined;
}

/** Null for any puzzle but the cubes from 2x2x2 to 7x7x7. */
export function cubeSizeOfType(type: string): number | null {
  if (TYPES_OF_3X3X3.has(type)) return 3;
  if (type === "RrUu") return 4;
  const size = /^([2-7])(?:\1\1|edge)/.exec(type)?.[1];
  return size ? Number(size) : null;
}

/** A session may have changed its puzzle, so the puzzle named in an imported solve overrides the list's. */
export function cubeSizeOfSolve(
  { csTimer }: Pick<SolveRecord, "csTimer">,
  listSize: number | null,
): number | null {
  const puzzle = csTimer?.rest[0];
  return listSize !== null && isText(puzzle) ? cubeSizeOfType(puzzle) : listSize;
}

/** The scramble type to export a list with. Without one, csTimer would use the type of its open session. */
export function scrambleTypeFor(list: ListRecord): string {
  return scrambleTypeIn(list.csTimerOptions) ?? EVENT_TYPES[eventOf(list)?.id ?? ""]?.[0] ?? "input";
}
