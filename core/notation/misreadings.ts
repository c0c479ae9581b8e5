// Where the plainest spelling of a tree would be read back as another tree, and what `print` writes instead.
import { toPlain } from "./characters.js";
import {
  isOperation,
  isRepeatSpelling,
  withAmount,
  type MovePair,
  type Node,
  type Operation,
  type Repeat,
  type Sequence,
} from "./tree.js";
import { isWord } from "./words.js";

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
  if (joiner === "") {
    const couldBeWide =
      place.isInBracket && first.length === 1 && first.toLowerCase() === second.toLowerCase();
    return /^\d/.test(second) || isWord(first + second) || couldBeWide
      ? `${first} ${second}`
      : first + second;
  }
  return first + (place.isAfterComma ? (place.isBeforeComma ? " " : joiner.trim()) : joiner) + second;
}

/** Whether a commutator's slash needs brackets around it, not to be read as `L / r` is. */
export function looksLikeChoice({ left, right, couldBeChoice }: Operation, place: Place): boolean {
  const allowsChoice = place.isInSetup || (couldBeChoice === true && !place.isInBracket);
  const next = right.items[0];
  return (
    allowsChoice && left.items.at(-1)?.kind === "move" && !!next && (next.kind === "move" || "joiner" in next)
  );
}

/** With no comma before it, the plus of `U + D` turns the two together. Without its plus, a last `x2` may repeat. */
export function keepsPlus({ left, right }: Operation): boolean {
  const only = loneOperationIn(left);
  const moves = right.items.filter(({ kind }) => kind !== "note");
  return (
    (only !== undefined && only.kind !== "sum" && showsComma(left)) ||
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
  if (node.kind !== "move" || !isRepeatSpelling(node, 3)) return node;
  return before && (before.kind === "group" || isOperation(before) || isTrailingRepeat(before))
    ? withAmount(node, (node.amount % 4) - 4)
    : node;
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

/** The `* 2` of `R (U) * 2` goes to the bracket alone. So does any `x` but the `x2` that repeats in `comms`. */
export function wouldRepeatLastOnly({ body, suffix }: Repeat): boolean {
  if (body.kind !== "sequence" || body.items.length < 2 || /^\s*x2$/i.test(suffix)) return false;
  const last = body.items.at(-1)!;
  return last.kind === "group" || last.kind === "reference" || isOperation(last) || isTrailingRepeat(last);
}

export function isTrailingRepeat(node: Node): boolean {
  return node.kind === "repeat" && node.body.kind === "sequence";
}

export function loneOperationIn({ items }: Sequence): Operation | undefined {
  return items.length === 1 && isOperation(items[0]!) ? items[0] : undefined;
}

/** Whether it is written with a comma or a slash that no bracket of its own encloses. */
function showsComma(sequence: Sequence): boolean {
  const only = loneOperationIn(sequence);
  if (!only) return sequence.items.some(isChoice);
  return (
    only.kind === "commutator" || only.kind === "slash" || showsComma(only.left) || showsComma(only.right)
  );
}

function isChoice({ kind }: Node): boolean {
  return kind === "either";
}
