import {
  amountText,
  findAll,
  invertCubeMove,
  type Move,
  type Niss,
  type Node,
  type MoveInverter,
  type Sequence,
} from "../notation/index.js";
import type { Alg } from "../puzzle/index.js";
import { mapBetweenNotes, mapMoves, withItems } from "./rewrite.js";

export function invert({ tree }: Pick<Alg, "tree">, reverse: MoveInverter = invertCubeMove): Sequence {
  const niss = tree.items.find((item) => item.kind === "niss");
  const hasNormalMoves = tree.items.some(({ kind }) => kind !== "niss" && kind !== "note");
  // Moves that are all on the inverse scramble stay there, or inverting twice would lose their brackets.
  return niss && hasNormalMoves ? swapSides(tree, niss) : reverseTimes(invertSequence(tree, reverse));
}

/** Comments and remarks at either end describe the whole alg, so they stay where they are. */
function invertSequence(sequence: Sequence, reverse: MoveInverter = invertCubeMove): Sequence {
  const invertItems = (items: readonly Node[]): Node[] =>
    items.toReversed().map((node) => invertNode(node, reverse));
  return mapBetweenNotes(sequence, invertItems, isReversible);
}

function isReversible(node: Node): boolean {
  return node.kind !== "note" || node.role === "pause" || node.role === "marker";
}

export function invertNode(node: Node, reverse: MoveInverter = invertCubeMove): Node {
  const inverted = (sequence: Sequence): Sequence => invertSequence(sequence, reverse);
  switch (node.kind) {
    case "move":
      return reverse(node);
    case "sequence":
      return inverted(node);
    case "group":
    case "niss":
      return { ...node, body: inverted(node.body) };
    case "repeat":
      if (node.body.kind !== "reference") return { ...node, body: invertNode(node.body, reverse) };
      return node.count === -1 ? node.body : { ...node, count: -node.count, suffix: amountText(-node.count) };
    case "reference":
      return { kind: "repeat", body: node, count: -1, suffix: "'", start: node.start, end: node.end };
    case "commutator":
      return { ...node, left: node.right, right: node.left };
    case "conjugate":
      return { ...node, right: inverted(node.right) };
    case "slash":
      return { ...node, left: inverted(node.left) };
    case "sum":
      return { ...node, left: inverted(node.right), right: inverted(node.left) };
    case "together":
    case "either":
      return { ...node, first: reverse(node.first), second: reverse(node.second) };
    case "note":
      return node;
  }
}

/** Inverts a NISS alg by swapping its sides. Normal moves N and inverse moves I mean N I', whose inverse is I N'. */
function swapSides(tree: Sequence, style: Niss): Sequence {
  const items: Node[] = [];
  let normal: Node[] = [];
  const closeNormal = (): void => {
    const end = normal.findLastIndex(isReversible) + 1;
    if (end > 0) items.push({ ...style, body: withItems(tree, normal.slice(0, end)) });
    items.push(...normal.slice(end));
    normal = [];
  };
  for (const item of tree.items) {
    if (item.kind === "niss") closeNormal();
    if (item.kind === "niss") items.push(...item.body.items);
    else normal.push(item);
  }
  closeNormal();
  return withItems(tree, items);
}

/** Reverses the timestamps within the same interval. */
function reverseTimes(tree: Sequence): Sequence {
  const times = findAll(tree, "move").flatMap((move) => move.time?.ms ?? []);
  if (times.length === 0) return tree;
  const ends = times[0]! + times.at(-1)!;
  const mirrored = ({ time }: Move): Move["time"] => time && { ...time, ms: Math.abs(ends - time.ms) };
  return mapMoves(tree, (move) => [{ ...move, time: mirrored(move) }]);
}

/** Writes out NISS: the moves on the inverse scramble go to the end, inverted. */
export function unniss({ tree }: Pick<Alg, "tree">): Sequence {
  const onInverse = tree.items.flatMap((item) => (item.kind === "niss" ? item.body.items : []));
  const end = tree.items.findLastIndex((item) => item.kind !== "note") + 1;
  return withItems(tree, [
    ...tree.items.slice(0, end).filter((item) => item.kind !== "niss"),
    ...invertSequence(withItems(tree, onInverse)).items,
    ...tree.items.slice(end),
  ]);
}
