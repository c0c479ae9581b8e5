import { isOperation, type Move, type Node, type Sequence } from "../notation/index.js";
import type { Alg, CubePuzzle } from "../puzzle/index.js";
import { leavesOf, mapItems, mapLeaves, withItems } from "./rewrite.js";
import { isRotation } from "./rotations.js";
import { sameLayers } from "./simplify.js";

export type TrimEnd = "start" | "end" | "both";

export function trimRotations(alg: Alg, end: TrimEnd): Sequence {
  return trim(alg, end, (move) => isRotation(move, alg.puzzle));
}

export function removeAuf(alg: Alg): Sequence {
  return trim(alg, "both", ({ name }) => name === "U");
}

/** Drops the U turns and y rotations at either end. */
export function trimCfop(alg: Alg): Sequence {
  return trim(alg, "both", ({ name }) => /^[UyY]$/.test(name));
}

/** Removes a setup and its undoing: `F R U F'` and `[F: R U]` both become `R U`. */
export function trimSetup({ tree, puzzle }: Alg): Sequence {
  const leaves = leavesOf(tree);
  const [only] = leaves;
  if (only && leaves.length === 1)
    return mapItems(tree, (item) => (item === only ? withoutSetup(item) : [item]));
  let count = 0;
  while (2 * count + 2 < leaves.length && undoes(leaves[count]!, leaves.at(-1 - count)!, puzzle)) count++;
  return keepLeaves(tree, count, leaves.length - count);
}

function withoutSetup(node: Node): readonly Node[] {
  if (node.kind === "conjugate") return node.right.items;
  const [inside, ...others] = node.kind === "group" ? node.body.items : [];
  if (node.kind !== "group" || inside?.kind !== "conjugate" || others.length > 0) return [node];
  const { items } = inside.right;
  return items.some(isOperation) ? [{ ...node, body: withItems(node.body, items) }] : items;
}

function trim({ tree }: Alg, end: TrimEnd, isDropped: (move: Move) => boolean): Sequence {
  const leaves = leavesOf(tree);
  const stays = (leaf: Node): boolean => leaf.kind !== "move" || !isDropped(leaf);
  if (!leaves.some(stays)) return keepLeaves(tree, 0, 0);
  return keepLeaves(
    tree,
    end === "end" ? 0 : leaves.findIndex(stays),
    end === "start" ? leaves.length : leaves.findLastIndex(stays) + 1,
  );
}

function keepLeaves(tree: Sequence, start: number, end: number): Sequence {
  return mapLeaves(tree, (leaf, index) => (start <= index && index < end ? [leaf] : []));
}

function undoes(first: Node, second: Node, puzzle: CubePuzzle): boolean {
  if (first.kind !== "move" || second.kind !== "move") return false;
  const [a, b] = [puzzle.turnOf(first), puzzle.turnOf(second)];
  return sameLayers(a, b) && (a.amount + b.amount) % 4 === 0;
}
