import { arrayOf, isCount, isString, messagesWith, objectWith, oneOf, orNull } from "./guards.js";

/** A line of a sheet. A code lens also says which of the sections around that line it means, and which set. */
export interface MissingAddress {
  readonly uri: string;
  readonly line: number;
  readonly level: number | null;
  readonly topic: string | null;
}

export interface Missing {
  /** The section and set that were found, spelt out. */
  readonly address: MissingAddress;
  /** For 3-style, a line of its grid or list. */
  readonly pairsLine: number;
  readonly title: string;
  readonly topic: keyof typeof FILLERS;
  readonly count: number;
  readonly total: number;
  readonly groups: readonly MissingGroup[];
}

export interface MissingGroup {
  readonly title: string;
  readonly items: readonly MissingItem[];
}

/** A case with its nickname and picture, or a letter pair with its stickers. */
export interface MissingItem {
  readonly name: string;
  readonly detail: string;
  readonly svg: string | null;
}

export type ToMissing =
  | { readonly type: "missing"; readonly fileName: string; readonly missing: Missing }
  | { readonly type: "nothing"; readonly reason: string };

export type FromMissing =
  | { readonly type: "ready" }
  | { readonly type: "generate" }
  | { readonly type: "pairPicked"; readonly stickers: string };

/** What finds the algs that a section lacks. */
export const FILLERS = {
  cases: { title: "Generate algs for the missing cases", command: "algsmith.generateMissing" },
  pairs: { title: "Fill the missing pairs", command: "algsmith.fillMissingPairs" },
} as const;

export const isMissingAddress = objectWith<MissingAddress>({
  uri: isString,
  line: isCount,
  level: orNull(isCount),
  topic: orNull(isString),
});

const isItem = objectWith<MissingItem>({ name: isString, detail: isString, svg: orNull(isString) });

const isMissing = objectWith<Missing>({
  address: isMissingAddress,
  pairsLine: isCount,
  title: isString,
  topic: oneOf(["cases", "pairs"]),
  count: isCount,
  total: isCount,
  groups: arrayOf(objectWith<MissingGroup>({ title: isString, items: arrayOf(isItem) })),
});

export const isToMissing = messagesWith<ToMissing>({
  missing: { fileName: isString, missing: isMissing },
  nothing: { reason: isString },
});

export const isFromMissing = messagesWith<FromMissing>({
  ready: {},
  generate: {},
  pairPicked: { stickers: isString },
});
