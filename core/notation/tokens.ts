import type { Move, Note, Reference, Span } from "./tree.js";

/** Punctuation that the grammar knows. */
export interface Sign extends Span {
  readonly kind: "(" | "[" | ")" | "]" | "," | ":" | "/" | "+" | "^";
}

/** A count with no move of its own: `3'` after a bracket, `* 4`, `×2`. */
export interface Count extends Span {
  readonly kind: "amount" | "times";
  readonly count: number;
}

/** Text that is not notation. */
export interface Stray extends Span {
  readonly kind: "word" | "junk";
  readonly text: string;
}

export type Token = Move | Note | Reference | Sign | Count | Stray;

export function isOpenBracket(token: Token | undefined): boolean {
  return token?.kind === "(" || token?.kind === "[";
}

export function isCloseBracket(token: Token | undefined): boolean {
  return token?.kind === ")" || token?.kind === "]";
}

/** Whether two spans are adjacent, with no space between them. */
export function areAdjacent(first: Span | undefined, second: Span | undefined): boolean {
  return first !== undefined && first.end === second?.start;
}

/** The indexes of the wanted tokens that no bracket encloses. */
export function outsideBrackets(tokens: readonly Token[], isWanted: (token: Token) => boolean): number[] {
  const indexes: number[] = [];
  let depth = 0;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index]!;
    if (token.kind === "move") continue;
    if (isOpenBracket(token)) depth++;
    else if (isCloseBracket(token)) depth = Math.max(0, depth - 1);
    else if (depth === 0 && isWanted(token)) indexes.push(index);
  }
  return indexes;
}

/** Splits tokens at these indexes, leaving out the tokens at them. */
export function splitAt(tokens: readonly Token[], indexes: readonly number[]): Token[][] {
  return [-1, ...indexes].map((after, position) => tokens.slice(after + 1, indexes[position]));
}

/** The move names of a puzzle, which are all that the parser needs to know about it. */
export interface MoveNames {
  /** Where the move name that starts at `offset` ends, or `offset` itself when none starts there. */
  nameEnd(text: string, offset: number): number;
  /** Like `nameEnd`, for moves whose name holds their amount: `R++`, `(1,0)`, `UR3+`. These are looked for first. */
  wholeMoveEnd?(text: string, offset: number): number;
  /** The error message if a well-formed name is not a move of this puzzle. */
  nameError(name: string): string | undefined;
  areParallel(first: string, second: string): boolean;
  /** Whether the digits that start this name more likely count layers than turns of the move before. */
  claimsDigits(name: string): boolean;
}

/** Parsing options, as the same text means different things in different kinds of sheet. */
export interface Dialect {
  readonly names: MoveNames;
  /** `comms`: a bare `A/B` is a commutator and a trailing `x2` repeats. `fmc`: parentheses are NISS. */
  readonly style?: "comms" | "fmc" | undefined;
  /** Whether `A, B` without brackets or a setup passes for a commutator without a warning. */
  readonly bareCommas?: boolean;
}

/** The text being scanned, and the puzzle whose moves it has. */
export interface Source {
  /** As the user wrote it. */
  readonly written: string;
  /** `written` after `toPlain`, with the same offsets. */
  readonly text: string;
  readonly names: MoveNames;
}
