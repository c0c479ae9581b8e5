import {
  adjoined,
  IN_BRACKET,
  isTrailingRepeat,
  keepsPlus,
  loneOperationIn,
  looksLikeChoice,
  looksLikeJoinedMoves,
  needsBracketToRepeat,
  notARepeat,
  notSeconds,
  pairText,
  placeOfItems,
  placeOfOperand,
  repeatSuffix,
  WHOLE_ALG,
  type Place,
} from "./misreadings.js";
import { findAll, isOperation, type Move, type Node, type Note, type Operation } from "./tree.js";

const SIGNS = { commutator: ", ", conjugate: ": ", slash: "/", sum: " + " } as const;
const TIGHTNESS = { sum: 0, conjugate: 1, commutator: 2, slash: 3 } as const;

/** Writes a tree out with even spacing. Every move keeps its spelling, and `prime` stands in for a straight one. */
export function print(root: Node, prime = "'"): string {
  const text = (node: Node, place: Place): string => {
    switch (node.kind) {
      case "move":
        return moveText(node, prime);
      case "sequence":
        return sequenceText(node.items, place);
      case "group":
        return bracketed(node.body, node.bracket);
      case "niss":
        return node.marker + bracketed(node.body, "(");
      case "repeat":
        return adjoined(
          needsBracketToRepeat(node) ? bracketed(node.body) : text(node.body, place),
          repeatSuffix(node).replace("'", prime === "i" ? "'" : prime),
        );
      case "commutator":
      case "conjugate":
        return operationText(node, place);
      case "slash":
        return looksLikeChoice(node, place) ? bracketed(node) : operationText(node, place);
      case "sum":
        return keepsPlus(node, place)
          ? operationText(node, place)
          : sequenceText([...node.left.items, ...node.right.items], place);
      case "together":
      case "either":
        return pairText(node, moveText(node.first, prime), moveText(node.second, prime), place);
      case "reference":
        return referenceText(node.label);
      case "note":
        return lacksLineEnd(node) ? `${node.text}\n` : node.text;
    }
  };

  /** Square unless the writer chose otherwise, since in `fmc` round ones are NISS. */
  const bracketed = (node: Node, opener = "["): string =>
    adjoined(adjoined(opener, text(node, IN_BRACKET)), opener === "[" ? "]" : ")");

  const sequenceText = (items: readonly Node[], around: Place): string => {
    const place = placeOfItems(items, around);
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
        : text(notSeconds(notARepeat(item, items[index - 1]), items[index + 1]), place);
      separator = item.kind === "note" && endsLine(item) ? "" : " ";
    }
    return result;
  };

  const operationText = (node: Operation, place: Place): string =>
    adjoined(adjoined(operand(node, "left", place), SIGNS[node.kind]), operand(node, "right", place));

  const operand = (parent: Operation, side: "left" | "right", around: Place): string => {
    const place = placeOfOperand(parent, side, around);
    const only = loneOperationIn(parent[side]);
    if (!only) return text(parent[side], place);
    const chains =
      side === "right" &&
      only.kind === parent.kind &&
      TIGHTNESS[only.kind] <= TIGHTNESS.conjugate &&
      !looksLikeJoinedMoves(parent, only, place);
    return chains || TIGHTNESS[only.kind] > TIGHTNESS[parent.kind] ? text(only, place) : bracketed(only);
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
