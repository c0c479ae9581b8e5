import type { MoveByName, PuzzleMoves } from "../../puzzle/index.js";
import { quoted } from "../../util/index.js";
import { numberRanges } from "../results/result.js";
import type { Field, FieldToken } from "./field.js";
import { readMoves } from "./moves.js";

/** A parsed scramble. The steps apply from left to right, each mapping a list of states to a new list. */
export type ScrambleSteps = readonly ScrambleStep[];

/** A `branch` is `[A, B]`: each part in turn. A `closure` is `<A, B>`: every state that the parts generate. */
export type ScrambleStep =
  | { readonly type: "moves"; readonly moves: readonly MoveByName[] }
  | { readonly type: "branch" | "closure"; readonly parts: readonly ScrambleSteps[] };

export interface ParsedScramble {
  readonly steps: ScrambleSteps;
  readonly selection: readonly CaseRange[];
}

const CLOSERS: Readonly<Record<string, string>> = { "[": "]", "<": ">", "⟨": "⟩" };
const MAX_NESTING = 20;

export function readScramble(field: Field, notation: PuzzleMoves): ParsedScramble {
  const [body] = field.tokens(/^[^#]*/g);
  const [selection] = field.tokens(/#[^]*/g);
  if (body!.text.trim() === "") {
    field.report("Write the moves that set up the cases, such as <R U R' U R U2 R', U>.");
  }
  return {
    steps: readSteps(field, body!, notation),
    selection: selection ? readSelection(field, selection) : [],
  };
}

function readSteps(field: Field, body: FieldToken, notation: PuzzleMoves): ScrambleSteps {
  const topLevelSteps: ScrambleStep[] = [];
  const open: { bracket: FieldToken; parts: ScrambleStep[][] }[] = [];
  for (const token of field.tokens(/[[\]<>⟨⟩,]|[^[\]<>⟨⟩,\s][^[\]<>⟨⟩,\n]*/g, body)) {
    const { text } = token;
    const inner = open.at(-1);
    const steps = inner?.parts.at(-1) ?? topLevelSteps;
    if (Object.hasOwn(CLOSERS, text)) {
      if (open.length === MAX_NESTING) {
        field.report(`Brackets may be nested ${MAX_NESTING} deep at most.`, token);
        return [];
      }
      const parts = [[]];
      steps.push({ type: text === "[" ? "branch" : "closure", parts });
      open.push({ bracket: token, parts });
    } else if (Object.values(CLOSERS).includes(text)) {
      if (!inner) field.report(`This “${text}” closes nothing.`, token);
      else if (CLOSERS[inner.bracket.text] !== text)
        field.report(`This “${text}” cannot close “${inner.bracket.text}”.`, token);
      open.pop();
    } else if (text === ",") {
      if (inner) inner.parts.push([]);
      else field.report("A comma belongs inside [A, B] or <A, B>.", token);
    } else {
      append(steps, readMoves(field, token, notation));
    }
  }
  for (const { bracket } of open) field.report(`This “${bracket.text}” is never closed.`, bracket);
  return topLevelSteps;
}

/** Appends moves, merging them into the last step if that is also plain moves. */
function append(steps: ScrambleStep[], moves: readonly MoveByName[]): void {
  const last = steps.at(-1);
  if (last?.type === "moves") steps[steps.length - 1] = { type: "moves", moves: [...last.moves, ...moves] };
  else steps.push({ type: "moves", moves });
}

/** `3`, `7-9` or `51+`, whose `last` is infinite. */
export interface CaseRange {
  readonly first: number;
  readonly last: number;
  readonly token: FieldToken;
}

/** Reads `#3,7-9,51+`. */
function readSelection(field: Field, selection: FieldToken): CaseRange[] {
  const tokens = field.tokens(/\d+\s*[-–]\s*\d+|[^\s,#]+/g, selection);
  if (tokens.length === 0) field.report("After “#” go the numbers of cases, as in #3,7-9,51+.", selection);
  return tokens.flatMap((token) => {
    const [, from, to, plus] = /^(\d+)(?:\s*[-–]\s*(\d+)|(\+))?$/.exec(token.text) ?? [];
    const [first, last] = [Number(from), plus ? Infinity : Number(to ?? from)];
    if (from === undefined) field.report(`${quoted(token.text)} picks no case. Write 3, 7-9 or 51+.`, token);
    else if (first === 0) field.report("Cases are numbered from 1.", token);
    else if (last < first) field.report(`${quoted(token.text)} runs backwards.`, token);
    else return { first, last, token };
    return [];
  });
}

/** The selected case numbers, in order. An empty list of ranges selects all `total` cases. */
export function selectedNumbers(field: Field, ranges: readonly CaseRange[], total: number): number[] {
  const isPicked = new Uint8Array(total + 1).fill(Number(ranges.length === 0), 1);
  for (const { first, last, token } of ranges) {
    const greatest = last === Infinity ? first : last;
    if (greatest > total) field.report(`There is no case ${greatest}: the last is ${total}.`, token);
    isPicked.fill(1, first, last + 1);
  }
  return [...isPicked.keys()].filter((number) => isPicked[number]);
}

/** The scramble with `#3,7-9` for these cases at its end, in place of any selection that it had. */
export function withSelection(scramble: string, numbers: readonly number[]): string {
  const selection = numberRanges([...new Set(numbers)].sort((a, b) => a - b));
  return `${withoutSelection(scramble)} #${selection}`;
}

/** The scramble without its comments and its `#…`. */
export function withoutSelection(scramble: string): string {
  const [body] = scramble.replace(/\/\/.*/g, "").split("#");
  return body!.trim();
}
