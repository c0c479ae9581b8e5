// Where the plainest spelling of a tree would be read back as another tree, and what `print` writes instead.
import { toPlain } from "./characters.js";
import {
  isOperation,
  isRepeatSpelling,
  withAmount,
  type Move,
  type MovePair,
  type Node,
  type Operation,
  type Repeat,
  type Sequence,
} from "./tree.js";
import { isJargon, isWord } from "./words.js";

/** What `pairingAt` goes by when it meets a slash or a plus between two moves. */
export interface Place {
  readonly isInBracket: boolean;
  readonly isInSetup: boolean;
  /** Whether a comma or a slash may come earlier in the same bracket. */
  readonly isAfterComma: boolean;
  readonly isBeforeComma: boolean;
}

export const WHOLE_ALG: Place = {
  isInBracket: false,
  isInSetup: false,
  isAfterComma: false,
  isBeforeComma: false,
};
export const IN_BRACKET: Place = { ...WHOLE_ALG, isInBracket: true };

export function placeOfOperand(
  { kind, left, right }: Operation,
  side: "left" | "right",
  around: Place,
): Place {
  const isComma = kind === "commutator" || kind === "slash";
  if (side === "right")
    return { ...around, isAfterComma: around.isAfterComma || isComma || showsComma(left) };
  return {
    ...around,
    isInSetup: kind === "slash" ? around.isInSetup : kind === "conjugate",
    isBeforeComma: around.isBeforeComma || isComma || showsComma(right),
  };
}

export function placeOfItems(items: readonly Node[], around: Place): Place {
  return items.some(isChoice) ? { ...around, isAfterComma: true, isBeforeComma: true } : around;
}

export function pairText(pair: MovePair, first: string, second: string, place: Place): string {
  const { kind, joiner } = pair;
  // In a bracket the slash would make a commutator, and there is no other way to write a choice.
  if (kind === "either")
    return place.isInBracket && !place.isInSetup ? `${first} /* or ${second} */` : first + joiner + second;
  if (pair.first.name === pair.second.name) return `${first} ${second}`;
  if (joiner === "") return needsSpace(first, second, place) ? `${first} ${second}` : first + second;
  if (!place.isAfterComma) return first + joiner + second;
  return first + (place.isBeforeComma || place.isInSetup ? " " : joiner.trim()) + second;
}

/** Joined, two moves may spell a word, a wide turn, or on a big cube the layers of the second. */
function needsSpace(first: string, second: string, { isInBracket }: Place): boolean {
  const couldBeWide = isInBracket && first.length === 1 && first.toLowerCase() === second.toLowerCase();
  const couldBeLayers = /(?:[3-9]|\d\d)$/.test(first) && /^(?:[urfdlbmes]|.w)/.test(second);
  const joined = first + second;
  return /^\d/.test(second) || couldBeWide || couldBeLayers || isWord(joined) || isJargon(joined);
}

/** Whether a commutator's slash needs brackets around it, not to be read as `L / r` is. */
export function looksLikeChoice({ left, right, couldBeChoice }: Operation, place: Place): boolean {
  const allowsChoice = place.isInSetup || (couldBeChoice === true && !place.isInBracket);
  const [last, next] = [left.items.at(-1)?.kind, right.items[0]?.kind];
  return allowsChoice && isMoves(last) && (isMoves(next) || next === "either");
}

/** Whether a setup within a setup needs brackets around it, since `R: U: F` is three plain moves. */
export function looksLikeJoinedMoves(outer: Operation, inner: Operation, { isInBracket }: Place): boolean {
  if (isInBracket || outer.kind !== "conjugate" || inner.kind !== "conjugate") return false;
  const innermost = loneOperationIn(inner.right);
  const third = innermost?.kind === "conjugate" ? innermost.left : inner.right;
  return [outer.left.items.toReversed(), inner.left.items, third.items].every(
    ([first, neighbour]) => first?.kind === "move" && (!neighbour || neighbour.kind === "note"),
  );
}

/** With no comma before it, the plus of `U + D` turns the two together. Without its plus, a last `x2` may repeat. */
export function keepsPlus({ left, right }: Operation, { isInBracket }: Place): boolean {
  const only = loneOperationIn(left);
  const moves = right.items.filter(({ kind }) => kind !== "note");
  return (
    (only !== undefined && only.kind !== "sum" && showsComma(left, !isInBracket)) ||
    (moves.length === 1 && isRepeatSpelling(moves[0]!, 2))
  );
}

/** A pause needs a space on each side, and two slashes would start a comment. */
export function adjoined(left: string, right: string): string {
  const joint = toPlain(left.slice(-1) + right.charAt(0));
  return /^(?:\.\S|\S\.|\/\/)$/.test(joint) ? `${left} ${right}` : left + right;
}

/** After a bracket `x3` would be read back as a repeat, so the rotation is spelt the other way round. */
export function notARepeat(node: Node, before: Node | undefined): Node {
  if (!before || !(before.kind === "group" || isOperation(before) || isTrailingRepeat(before))) return node;
  if ("joiner" in node) return { ...node, first: unlikeRepeat(node.first) };
  return node.kind === "move" ? unlikeRepeat(node) : node;
}

function unlikeRepeat(move: Move): Move {
  return isRepeatSpelling(move, 3) ? withAmount(move, (move.amount % 4) - 4) : move;
}

/** Before the move `S`, a bare time would take it for its unit. */
export function notSeconds(node: Node, next: Node | undefined): Node {
  if (node.kind !== "note" || node.role !== "remark" || !/\d$/.test(node.text)) return node;
  const move = next && "joiner" in next ? next.first : next;
  return move?.kind === "move" && /^s$/i.test(move.name) ? { ...node, text: `(${node.text})` } : node;
}

/** An `x2` that touches a lone `R` would be turned together with it. */
export function repeatSuffix(repeat: Repeat): string {
  return isTrailingRepeat(repeat) ? repeat.suffix.replace(/^x/i, " $&") : repeat.suffix;
}

/** In `R (U) * 2` only the bracket is repeated, unless by the `x2` of `comms`. And `R * 2 * 2` is an error. */
export function needsBracketToRepeat({ body, suffix }: Repeat): boolean {
  if (body.kind !== "sequence") return isTrailingRepeat(body);
  if (body.items.some(isTrailingRepeat)) return true;
  if (body.items.length < 2 || /^\s*x2$/i.test(suffix)) return false;
  const last = body.items.at(-1)!;
  return last.kind === "group" || last.kind === "reference" || isOperation(last);
}

export function isTrailingRepeat(node: Node): boolean {
  return node.kind === "repeat" && node.body.kind === "sequence";
}

export function loneOperationIn({ items }: Sequence): Operation | undefined {
  return items.length === 1 && isOperation(items[0]!) ? items[0] : undefined;
}

/** Whether it is written with a comma or a slash that no bracket of its own encloses. */
function showsComma(sequence: Sequence, showsChoices = true): boolean {
  const only = loneOperationIn(sequence);
  if (!only) return showsChoices && sequence.items.some(isChoice);
  const isComma = only.kind === "commutator" || only.kind === "slash";
  return isComma || showsComma(only.left, showsChoices) || showsComma(only.right, showsChoices);
}

function isMoves(kind: Node["kind"] | undefined): boolean {
  return kind === "move" || kind === "together";
}

function isChoice({ kind }: Node): boolean {
  return kind === "either";
}
