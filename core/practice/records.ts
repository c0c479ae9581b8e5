// What the history holds, a record a line. docs/formats.md describes the format, which may only be added to.

/** A penalty is the milliseconds that are added, or this. */
export const DNF = -1;
export const PLUS_TWO = 2000;

/** `timer` is any cube with the space bar. */
export const INPUTS = ["timer", "keyboard", "smart"] as const;
export type Input = (typeof INPUTS)[number];

export const CONTESTS = ["ranked", "duel", "daily", "challenge"] as const;
export type Contest = (typeof CONTESTS)[number];

export interface Performance {
  /** Without the penalty. */
  readonly ms: number;
  readonly penalty: number;
  /** Each with its time, as in `R@0 U@120`. */
  readonly moves?: string | undefined;
}

/** A phase with no moves is a skip. */
export type Phase = readonly [
  name: string,
  endMs: number,
  recognitionMs: number,
  moves: number,
  caseName?: string,
];

export interface Solve extends Performance {
  readonly type: "solve";
  readonly id: string;
  readonly list: string;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly scramble: string;
  readonly input?: Input | undefined;
  readonly comment?: string | undefined;
  readonly phases?: readonly Phase[] | undefined;
  /** Why its moves do not bear it out. Unless it is a DNF it is kept, but counts for nothing. */
  readonly fault?: string | undefined;
  /** What only csTimer has a use for: its splits, and whatever followed the moves. */
  readonly csTimer?: { readonly splits: readonly number[]; readonly rest: readonly unknown[] };
}

/** A later record with the same id replaces it. */
export interface List {
  readonly type: "list";
  readonly id: string;
  readonly name: string;
  /** Null for an imported list of another puzzle. */
  readonly size: number | null;
  readonly isDeleted?: boolean | undefined;
  readonly csTimerOptions?: unknown;
}

export interface Edit {
  readonly type: "edit";
  readonly id: string;
  readonly penalty?: number | undefined;
  readonly comment?: string | undefined;
  readonly isDeleted?: boolean | undefined;
}

/** An attempt at a contest, saved before its scramble is shown. The solve with the same id closes it. */
export interface Opening {
  readonly type: "open";
  readonly id: string;
  readonly contest: Contest;
  readonly input: Input;
  readonly at: number;
  readonly scramble: string;
  /** The bot, or the sender of a challenge. */
  readonly rival?: Performance | undefined;
}

/** The answer to a challenge that was sent. */
export interface Reply {
  readonly type: "reply";
  readonly id: string;
  readonly rival: Performance;
}

export type HistoryRecord = Solve | List | Edit | Opening | Reply;

/** One go at a case in the trainer. */
export interface Rep {
  readonly type: "rep";
  readonly key: string;
  readonly at: number;
  readonly input: Input;
  /** Null when it was given up. */
  readonly ms: number | null;
}

export function counts({ fault, penalty }: Solve): boolean {
  return fault === undefined || penalty === DNF;
}
