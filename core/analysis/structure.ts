import { childrenOf, findAll, isOperation, type Node, type Sequence } from "../notation/index.js";
import type { Alg } from "../puzzle/index.js";
import { foldings } from "../transform/index.js";

export interface AlgStructure {
  /** The shortest way to write the alg, which may be the way that it is written. */
  readonly folded: Sequence;
  readonly otherFoldings: readonly Sequence[];
  /** `A/B` counts as one. */
  readonly commutators: number;
  readonly conjugates: number;
  readonly repeats: number;
  /** The nesting depth of commutators, conjugates and repeats: 0 for plain moves, and 2 for `[F: [R, U]]`. */
  readonly depth: number;
}

export function structureOf(alg: Alg): AlgStructure {
  const [folded = alg.tree, ...otherFoldings] = foldings(alg);
  return {
    folded,
    otherFoldings,
    commutators: findAll(folded, "commutator").length + findAll(folded, "slash").length,
    conjugates: findAll(folded, "conjugate").length,
    repeats: findAll(folded, "repeat").filter(addsNesting).length,
    depth: depthOf(folded),
  };
}

function depthOf(node: Node): number {
  const within = childrenOf(node).reduce((deepest, child) => Math.max(deepest, depthOf(child)), 0);
  return within + (addsNesting(node) ? 1 : 0);
}

function addsNesting(node: Node): boolean {
  return node.kind === "repeat" ? Math.abs(node.count) > 1 : isOperation(node) && node.kind !== "sum";
}
