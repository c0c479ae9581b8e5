// Helpers for rewriting an alg's syntax tree while keeping its brackets and comments.

import {
  childrenOf,
  findAll,
  isOperation,
  makeGroup,
  type Move,
  type MovePair,
  type Node,
  type Note,
  type Operation,
  type Repeat,
  type Sequence,
} from "../notation/index.js";

/** Returns the nodes that replace a node: none, one or several. */
export type Replacer = (node: Node) => readonly Node[];

export function withItems(sequence: Sequence, items: readonly Node[]): Sequence {
  return { ...sequence, items };
}

export function mapItems(sequence: Sequence, replace: Replacer): Sequence {
  return withItems(sequence, sequence.items.flatMap(replace));
}

/** Rewrites a tree from the top down. Where `replace` returns undefined, the node stays and its children are visited. */
export function mapTree(
  tree: Sequence,
  replace: (node: Node, visit: Replacer) => readonly Node[] | undefined,
): Sequence {
  const visit: Replacer = (node) => replace(node, visit) ?? mapChildren(node, visit);
  return mapItems(tree, visit);
}

/** Replaces the items between the leading and trailing comments and remarks, or from the first to the last that `isInner`. */
export function mapBetweenNotes(
  tree: Sequence,
  replace: (items: readonly Node[]) => readonly Node[],
  isInner = ({ kind }: Node): boolean => kind !== "note",
): Sequence {
  const { items } = tree;
  const [first, end] = [items.findIndex(isInner), items.findLastIndex(isInner) + 1];
  if (first < 0) return tree;
  const inner = replace(items.slice(first, end));
  return withItems(tree, [...items.slice(0, first), ...inner, ...items.slice(end)]);
}

export function appendNodes(tree: Sequence, added: readonly Node[]): Sequence {
  return hasMoves(tree)
    ? mapBetweenNotes(tree, (items) => [...items, ...added])
    : withItems(tree, [...added, ...tree.items]);
}

/** Replaces every move and keeps the structure around it. */
export function mapMoves(tree: Sequence, replace: (move: Move) => readonly Node[]): Sequence {
  return mapTree(tree, (node) => (node.kind === "move" ? replace(node) : undefined));
}

/** Rebuilds a node from its replaced children. Brackets and operators that are left with no moves fall away. */
export function mapChildren(node: Node, replace: Replacer): readonly Node[] {
  if (node.kind === "repeat") return rebuildRepeat(node, replace(node.body));
  if (node.kind === "together" || node.kind === "either")
    return rebuildPair(node, replace(node.first), replace(node.second));
  return mapSequences(node, (sequence) => mapItems(sequence, replace));
}

/** Like `mapChildren`, for changes that need to see a whole sequence at once. */
export function mapSequences(node: Node, change: (sequence: Sequence) => Sequence): readonly Node[] {
  switch (node.kind) {
    case "sequence":
      return [change(node)];
    case "group":
    case "niss": {
      const body = change(node.body);
      const lostItsOperator =
        node.kind === "group" && node.body.items.some(isOperation) && !body.items.some(isOperation);
      return hasMoves(body) && !lostItsOperator ? [{ ...node, body }] : body.items;
    }
    case "repeat":
      return rebuildRepeat(node, mapSequences(node.body, change));
    default:
      return isOperation(node) ? rebuildOperation(node, change(node.left), change(node.right)) : [node];
  }
}

export function withoutNotes(tree: Sequence, isDropped: (note: Note) => boolean = () => true): Sequence {
  return mapTree(tree, (node) => (node.kind === "note" && isDropped(node) ? [] : undefined));
}

export function hasMoves({ items }: Sequence): boolean {
  return items.some((item) => item.kind !== "note");
}

/** Whether the alg has an FMC insertion marker. */
export function hasMarker(tree: Sequence): boolean {
  return findAll(tree, "note").some(({ role }) => role === "marker");
}

function rebuildRepeat(original: Repeat, body: readonly Node[]): readonly Node[] {
  const [only] = body;
  if (!only || body.every((node) => node.kind === "note")) return body;
  if (only.kind === "sequence" && !hasMoves(only)) return only.items;
  const takesSuffix = body.length === 1 && ["group", "sequence", "reference"].includes(only.kind);
  return [{ ...original, body: takesSuffix ? only : makeGroup("(", body) }];
}

function rebuildOperation(original: Operation, left: Sequence, right: Sequence): readonly Node[] {
  if (hasMoves(left) && hasMoves(right)) return [{ ...original, left, right }];
  const { kind, start, end } = original;
  if (kind === "sum" || (kind === "conjugate" && hasMoves(right))) return [...left.items, ...right.items];
  if (kind === "slash" && hasMoves(left)) {
    return [
      { kind: "repeat", body: makeGroup("(", left.items), count: 4, suffix: "4", start, end },
      ...right.items,
    ];
  }
  return [...findAll(left, "note"), ...findAll(right, "note")];
}

/**
 * Rebuilds a pair of moves. An `either` pair whose sides are no longer single moves has no notation, so it is left
 * unchanged.
 */
function rebuildPair(original: MovePair, first: readonly Node[], second: readonly Node[]): readonly Node[] {
  const [a, b] = [first[0], second[0]];
  if (first.length === 1 && second.length === 1 && a?.kind === "move" && b?.kind === "move")
    return [{ ...original, first: a, second: b }];
  return original.kind === "either" ? [original] : [...first, ...second];
}

/** Returns the replacement for each move of a run of consecutive moves. */
type RunChange = (moves: readonly Move[]) => readonly (readonly Node[])[];

/**
 * Changes each run of consecutive moves. A run continues across comments and plain groups. It ends at a construct that
 * repeats or reorders moves, such as a commutator, whose parts are separate runs.
 */
export function mapRuns(tree: Sequence, change: RunChange): Sequence {
  const runs: Move[][] = [[]];
  for (const leaf of leavesOf(tree)) {
    if (leaf.kind === "move") runs.at(-1)!.push(leaf);
    else runs.push([]);
  }
  const replacements = runs.flatMap(change);
  let next = 0;
  return mapLeaves(tree, (leaf) =>
    leaf.kind === "move" ? replacements[next++]! : mapSequences(leaf, (part) => mapRuns(part, change)),
  );
}

/** The moves, commutators, repeats and references of a node, in order, looking inside plain groups. */
export function leavesOf(node: Node): Node[] {
  return isTransparent(node) ? childrenOf(node).flatMap(leavesOf) : [node];
}

export function mapLeaves(tree: Sequence, replace: (leaf: Node, index: number) => readonly Node[]): Sequence {
  let index = 0;
  return mapTree(tree, (node) => (isTransparent(node) ? undefined : replace(node, index++)));
}

/** Whether a run of moves continues through this node, as it does through a plain group or a comment. */
export function isTransparent(node: Node): boolean {
  if (node.kind === "group") return !node.body.items.some(isOperation);
  // Moves will be inserted at a marker, so the moves on either side of it are not adjacent.
  if (node.kind === "note") return node.role !== "marker";
  return node.kind === "sequence" || node.kind === "together";
}
