import { KIND_TITLES, kindsWith, type CaseKind, type KindWith } from "../cases/index.js";

export const SCRAMBLE_TITLES = {
  standard: "Standard",
  moves: "Random moves",
  "easy-cross": "Easy cross",
  f2l: "F2L",
  "last-slot": "Last slot and last layer",
  ...titlesOfSets(),
  edges: "Edges only",
  corners: "Corners only",
  state: "Random state, also with a seed",
  bld: "Blindfolded",
  fmc: "Fewest moves",
  "fmc-eo": "Fewest moves, from EO",
  "fmc-dr": "Fewest moves, from DR",
  "fmc-htr": "Fewest moves, from HTR",
  case: "A chosen case",
} as const;

export type ScrambleKind = keyof typeof SCRAMBLE_TITLES;
export const SCRAMBLE_KINDS = Object.keys(SCRAMBLE_TITLES) as readonly ScrambleKind[];

export interface ScrambleRequest {
  readonly size: number;
  readonly kind: ScrambleKind;
  /** For `moves`, the number of moves. For `easy-cross`, the cross's maximum length. See `defaultLength`. */
  readonly length?: number;
  /** For `case`: a name such as `PLL Ua` or `OLL 27`, or an alg that solves the case. */
  readonly case?: string;
  /** Overrides the kind inferred from `case`. `exact` means just the state that the alg solves. */
  readonly caseKind?: CaseKind | "exact";
}

/** Every cross can be solved in this many face turns. */
export const MAX_CROSS_LENGTH = 8;
export const MAX_RANDOM_MOVES = 10_000;

const KINDS_OF_2X2X2: readonly ScrambleKind[] = ["standard", "moves", "ll", "oll", "pll", "case"];

/** The kinds that a cube of this size has. */
export function scrambleKindsFor(size: number): readonly ScrambleKind[] {
  if (size === 3) return SCRAMBLE_KINDS.filter((kind) => kind !== "state");
  if (size === 2) return KINDS_OF_2X2X2;
  const kinds = ["standard", "moves", "ll", "edges"] as const;
  return size === 4 ? [...kinds, "state", "bld"] : size === 5 ? [...kinds, "bld"] : kinds;
}

export function isFmcKind(kind: ScrambleKind): boolean {
  return kind.startsWith("fmc");
}

/** The kind that a request means if it names none. */
export function impliedKind(request: Pick<ScrambleRequest, "case" | "length">): ScrambleKind {
  if (request.case !== undefined) return "case";
  return request.length === undefined ? "standard" : "moves";
}

/** Undefined for the kinds that take no length. */
export function defaultLength({ size, kind }: ScrambleRequest): number | undefined {
  if (kind === "easy-cross") return 4;
  return kind === "moves" ? standardMoveCount(size) : undefined;
}

/** How many random moves mix a cube well. */
export function standardMoveCount(size: number): number {
  return size < 4 ? 25 : 20 * (size - 2);
}

function titlesOfSets(): Record<KindWith<"hasScrambles">, string> {
  const entries = kindsWith("hasScrambles").map((kind) => [kind, KIND_TITLES[kind]] as const);
  return Object.fromEntries(entries) as Record<KindWith<"hasScrambles">, string>;
}
