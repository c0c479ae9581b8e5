// A Square-1's moves: `(1,0)` or `1,0` turns the layers, and `/` slices.

import { makeMove, matchAt, type Move } from "../../../notation/index.js";
import { shortest, type Turn } from "./wedges.js";

const SLOTS = String.raw`([-+−–]?) ?(\d\d?)(?!\d)`;
const PAIR = `${SLOTS} ?, ?${SLOTS}`;
/** Numbers in the place of a turn. One digit is short for the top alone, and anything else is an error. */
const OTHER_NUMBERS = String.raw`\([-+−–\d ,.;:]{1,9}\)(?= ?/(?!/))|(?<=/ ?),?[-−–]?\d[-−–\d,]{0,5}(?= ?/(?!/))`;
/** Two slashes start a comment, unless a turn is joined on. Solvers write a backslash for a slice that goes down. */
const SLICE = String.raw`/(?![/*])|/(?=/\(?-?\d,)|\\(?= *\S)`;
const MOVE = new RegExp(String.raw`\( *${PAIR} *\)|(?! )${PAIR}|${OTHER_NUMBERS}|${SLICE}`, "y");
const TURN = new RegExp(String.raw`^\(? *(?:${PAIR}|([-+−–]?)(\d)) *\)?$`);

export const SLASH = makeMove("/", 1);

export function moveEnd(text: string, offset: number): number {
  return offset + (matchAt(MOVE, text, offset)?.[0].length ?? 0);
}

export function isSlice(name: string): boolean {
  return name === "/" || name === "\\";
}

export function turnOf(name: string): Turn | undefined {
  const [, topSign, top, bottomSign, bottom, loneSign, lone] = TURN.exec(name) ?? [];
  const slots = (sign = "", digits = ""): number =>
    sign === "" || sign === "+" ? Number(digits) : 0 - Number(digits);
  if (lone !== undefined) return [slots(loneSign, lone), 0];
  return top === undefined ? undefined : [slots(topSign, top), slots(bottomSign, bottom)];
}

/** A turn, with the parentheses and the space that `model` has. */
export function spell([top, bottom]: Turn, model = makeMove("(0,0)", 1)): Move {
  const pair = `${shortest(top)},${model.name.includes(", ") ? " " : ""}${shortest(bottom)}`;
  return { ...model, name: model.name.startsWith("(") ? `(${pair})` : pair };
}

/** The moves of some turns with a slice between each and the next. */
export function movesBetweenSlices(turns: readonly Turn[]): Move[] {
  return turns.flatMap((turn, index) => [
    ...(index > 0 ? [SLASH] : []),
    ...(turn.some((slots) => shortest(slots) !== 0) ? [spell(turn)] : []),
  ]);
}
