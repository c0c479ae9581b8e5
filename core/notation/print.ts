import { toPlain } from "./characters.js";
import { isJargon, isWord } from "./resemblance.js";
import {
  findAll,
  isOperation,
  isRepeatSpelling,
  withAmount,
  type Move,
  type MovePair,
  type Node,
  type Note,
  type Operation,
  type Repeat,
  type Sequence,
} from "./tree.js";

const SIGNS = { commutator: ", ", conjugate: ": ", slash: "/", sum: " + " } as const;
const PRECEDENCE = { sum: 0, conjugate: 1, commutator: 2, slash: 3 } as const;

/** Writes a tree out with even spacing. Every move keeps its spelling, and `prime` stands in for a straight one. */
export function print(root: Node, prime = "'"): string {
  const text = (node: Node, context: PrintContext): string => {
    switch (node.kind) {
      case "move":
        return moveText(node, prime);
      case "sequence":
        return sequenceText(node.items, context);
      case "group":
        return bracketed(node.body, node.bracket);
      case "niss":
        return node.marker + bracketed(node.body, "(");
      case "repeat":
        return joinSafely(
          needsBracketToRepeat(node) ? bracketed(node.body) : text(node.body, context),
          repeatSuffix(node).replace("'", prime === "i" ? "'" : prime),
        );
      case "commutator":
      case "conjugate":
        return operationText(node, context);
      case "slash":
        return looksLikeChoice(node, context) ? bracketed(node) : operationText(node, context);
      case "sum":
        return keepsPlus(node, context)
          ? operationText(node, context)
          : sequenceText([...node.left.items, ...node.right.items], context);
      case "together":
      case "either":
        return pairText(node, moveText(node.first, prime), moveText(node.second, prime), context);
      case "reference":
        return referenceText(node.label);
      case "note":
        return lacksLineEnd(node) ? `${node.text}\n` : node.text;
    }
  };

  /** Brackets are square by default, because round brackets mean NISS in `fmc`. */
  const bracketed = (node: Node, opener = "["): string =>
    joinSafely(joinSafely(opener, text(node, IN_BRACKET)), opener === "[" ? "]" : ")");

  const sequenceText = (items: readonly Node[], around: PrintContext): string => {
    const context = contextOfItems(items, around);
    let result = "";
    let separator = "";
    const lastActive = items.findLastIndex((item) => item.kind !== "note");
    for (const [index, item] of items.entries()) {
      result += separator;
      const needsBrackets = isOperation(item)
        ? items.length > 1
        : isTrailingRepeat(item) && (index > 0 || index < lastActive);
      result += needsBrackets
        ? bracketed(item)
        : text(avoidSecondsReading(avoidRepeatReading(item, items[index - 1]), items[index + 1]), context);
      separator = item.kind === "note" && endsLine(item) ? "" : " ";
    }
    return result;
  };

  const operationText = (node: Operation, context: PrintContext): string =>
    joinSafely(joinSafely(operand(node, "left", context), SIGNS[node.kind]), operand(node, "right", context));

  const operand = (parent: Operation, side: "left" | "right", around: PrintContext): string => {
    const context = contextOfOperand(parent, side, around);
    const only = loneOperationIn(parent[side]);
    if (!only) return text(parent[side], context);
    const chains =
      side === "right" &&
      only.kind === parent.kind &&
      PRECEDENCE[only.kind] <= PRECEDENCE.conjugate &&
      !looksLikeJoinedMoves(parent, only, context);
    return chains || PRECEDENCE[only.kind] > PRECEDENCE[parent.kind] ? text(only, context) : bracketed(only);
  };

  return text(root, WHOLE_ALG).replace(/\n$/, "");
}

export function moveText({ name, suffix, time }: Move, prime = "'"): string {
  return `${name}${prime === "'" ? suffix : suffix.replace("'", prime)}${time ? `@${time.ms}${time.unit}` : ""}`;
}

export function movesText(moves: readonly Move[]): string {
  return moves.map((move) => moveText(move)).join(" ");
}

export function referenceText(label: string): string {
  return /^[\p{L}\p{N}_]+(?:-[\p{L}\p{N}_]+)*$/u.test(label) ? `$${label}` : `\${${label}}`;
}

/** The prime that the writer of this alg uses, so that new moves can match. */
export function primeOf(tree: Node): string {
  const primes = findAll(tree, "move").map((move) => move.suffix.replace(/\d+/, ""));
  return primes.find((prime) => prime !== "") ?? "'";
}

function endsLine({ role, text }: Note): boolean {
  return role === "break" || text.startsWith("//");
}

function lacksLineEnd(note: Note): boolean {
  return endsLine(note) && !note.text.includes("\n");
}

// The rest of this file finds where the plainest spelling would parse as a different tree, and what to write instead.

/** The surroundings of a node, which decide how `pairingAt` reads a slash or a plus between two moves. */
interface PrintContext {
  readonly isInBracket: boolean;
  readonly isInSetup: boolean;
  /** Whether a comma or a slash may come earlier in the same bracket. */
  readonly isAfterComma: boolean;
  readonly isBeforeComma: boolean;
}

const WHOLE_ALG: PrintContext = {
  isInBracket: false,
  isInSetup: false,
  isAfterComma: false,
  isBeforeComma: false,
};
const IN_BRACKET: PrintContext = { ...WHOLE_ALG, isInBracket: true };

function contextOfOperand(
  { kind, left, right }: Operation,
  side: "left" | "right",
  around: PrintContext,
): PrintContext {
  const isComma = kind === "commutator" || kind === "slash";
  if (side === "right")
    return { ...around, isAfterComma: around.isAfterComma || isComma || hasBareComma(left) };
  return {
    ...around,
    isInSetup: kind === "slash" ? around.isInSetup : kind === "conjugate",
    isBeforeComma: around.isBeforeComma || isComma || hasBareComma(right),
  };
}

function contextOfItems(items: readonly Node[], around: PrintContext): PrintContext {
  return items.some(isChoice) ? { ...around, isAfterComma: true, isBeforeComma: true } : around;
}

function pairText(pair: MovePair, first: string, second: string, context: PrintContext): string {
  const { kind, joiner } = pair;
  // In a bracket the slash would make a commutator, and there is no other way to write a choice.
  if (kind === "either")
    return context.isInBracket && !context.isInSetup
      ? `${first} /* or ${second} */`
      : first + joiner + second;
  if (pair.first.name === pair.second.name) return `${first} ${second}`;
  if (joiner === "") return needsSpace(first, second, context) ? `${first} ${second}` : first + second;
  if (!context.isAfterComma) return first + joiner + second;
  return first + (context.isBeforeComma || context.isInSetup ? " " : joiner.trim()) + second;
}

/** Whether two moves would be misread without a space: as a word, a wide turn, or a layer count on a big cube. */
function needsSpace(first: string, second: string, { isInBracket }: PrintContext): boolean {
  const couldBeWide = isInBracket && first.length === 1 && first.toLowerCase() === second.toLowerCase();
  const couldBeLayers = /(?:[3-9]|\d\d)$/.test(first) && /^(?:[urfdlbmes]|.w)/.test(second);
  const joined = first + second;
  return /^\d/.test(second) || couldBeWide || couldBeLayers || isWord(joined) || isJargon(joined);
}

/** Whether the commutator `A/B` needs brackets, to avoid being read as a choice like `L / r`. */
function looksLikeChoice({ left, right, couldBeChoice }: Operation, context: PrintContext): boolean {
  const allowsChoice = context.isInSetup || (couldBeChoice === true && !context.isInBracket);
  const [last, next] = [left.items.at(-1)?.kind, right.items[0]?.kind];
  return allowsChoice && isMoves(last) && (isMoves(next) || next === "either");
}

/** Whether a setup within a setup needs brackets around it, since `R: U: F` is three plain moves. */
function looksLikeJoinedMoves(outer: Operation, inner: Operation, { isInBracket }: PrintContext): boolean {
  if (isInBracket || outer.kind !== "conjugate" || inner.kind !== "conjugate") return false;
  const innermost = loneOperationIn(inner.right);
  const third = innermost?.kind === "conjugate" ? innermost.left : inner.right;
  return [outer.left.items.toReversed(), inner.left.items, third.items].every(
    ([first, neighbour]) => first?.kind === "move" && (!neighbour || neighbour.kind === "note"),
  );
}

/**
 * Whether to print a sum's `+`. It is kept after a bare commutator, and before a lone `x2`, which could be read as a
 * repeat. Otherwise it is dropped, as `U + D` would be read as two moves turned together.
 */
function keepsPlus({ left, right }: Operation, { isInBracket }: PrintContext): boolean {
  const only = loneOperationIn(left);
  const moves = right.items.filter(({ kind }) => kind !== "note");
  return (
    (only !== undefined && only.kind !== "sum" && hasBareComma(left, !isInBracket)) ||
    (moves.length === 1 && isRepeatSpelling(moves[0]!, 2))
  );
}

/** A pause needs a space on each side, and two slashes would start a comment. */
function joinSafely(left: string, right: string): string {
  const joint = toPlain(left.slice(-1) + right.charAt(0));
  return /^(?:\.\S|\S\.|\/\/)$/.test(joint) ? `${left} ${right}` : left + right;
}

/** After a bracket `x3` would be read back as a repeat, so the rotation is spelt the other way round. */
function avoidRepeatReading(node: Node, before: Node | undefined): Node {
  if (!before || !(before.kind === "group" || isOperation(before) || isTrailingRepeat(before))) return node;
  if ("joiner" in node) return { ...node, first: respellRotation(node.first) };
  return node.kind === "move" ? respellRotation(node) : node;
}

function respellRotation(move: Move): Move {
  return isRepeatSpelling(move, 3) ? withAmount(move, (move.amount % 4) - 4) : move;
}

/** Brackets a time that precedes the move `S`, because `1.5 S` would be read as 1.5 seconds. */
function avoidSecondsReading(node: Node, next: Node | undefined): Node {
  if (node.kind !== "note" || node.role !== "remark" || !/\d$/.test(node.text)) return node;
  const move = next && "joiner" in next ? next.first : next;
  return move?.kind === "move" && /^s$/i.test(move.name) ? { ...node, text: `(${node.text})` } : node;
}

/** Puts a space before a trailing `x2`, because `Rx2` would be read as two moves turned together. */
function repeatSuffix(repeat: Repeat): string {
  return isTrailingRepeat(repeat) ? repeat.suffix.replace(/^x/i, " $&") : repeat.suffix;
}

/** Whether a repeat's body needs brackets: `R (U) * 2` repeats only `(U)`, and `R * 2 * 2` is an error. */
function needsBracketToRepeat({ body, suffix }: Repeat): boolean {
  if (body.kind !== "sequence") return isTrailingRepeat(body);
  if (body.items.some(isTrailingRepeat)) return true;
  if (body.items.length < 2 || /^\s*x2$/i.test(suffix)) return false;
  const last = body.items.at(-1)!;
  return last.kind === "group" || last.kind === "reference" || isOperation(last);
}

function isTrailingRepeat(node: Node): boolean {
  return node.kind === "repeat" && node.body.kind === "sequence";
}

function loneOperationIn({ items }: Sequence): Operation | undefined {
  return items.length === 1 && isOperation(items[0]!) ? items[0] : undefined;
}

/** Whether the sequence prints a comma or a slash outside all brackets. */
function hasBareComma(sequence: Sequence, includesChoices = true): boolean {
  const only = loneOperationIn(sequence);
  if (!only) return includesChoices && sequence.items.some(isChoice);
  const isComma = only.kind === "commutator" || only.kind === "slash";
  return isComma || hasBareComma(only.left, includesChoices) || hasBareComma(only.right, includesChoices);
}

function isMoves(kind: Node["kind"] | undefined): boolean {
  return kind === "move" || kind === "together";
}

function isChoice({ kind }: Node): boolean {
  return kind === "either";
}
