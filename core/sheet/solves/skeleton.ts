// FMC skeletons: the moves on the normal and the inverse scramble, with insertions.
import { solutionOf } from "../../fmc/index.js";
import { flatten, invertCubeMove, type Move, type Node, type Note } from "../../notation/index.js";
import type { Alg, CubePuzzle } from "../../puzzle/index.js";
import { faceTurns } from "../../transform/index.js";
import type { SheetAlg } from "../layout/block.js";
import { markerName } from "../read/markers.js";

export type ScrambleSide = "normal" | "inverse";

/** A move or an insertion marker, and the line that it is written on. */
export interface SkeletonItem {
  readonly node: Move | Note;
  readonly source: SheetAlg;
}

type UnplacedItem = Pick<SkeletonItem, "node">;

/** What has been turned so far on the scramble and on its inverse. */
export type Skeleton = Readonly<Record<ScrambleSide, readonly SkeletonItem[]>>;

export const NO_MOVES: Skeleton = { normal: [], inverse: [] };

export function sidesOf({ tree, resolve }: Alg): Record<ScrambleSide, UnplacedItem[]> {
  const itemsOf = (nodes: readonly Node[]): UnplacedItem[] =>
    nodes
      .flatMap((item): (Move | Note)[] =>
        item.kind === "note" && item.role === "marker" ? [item] : flatten(item, resolve),
      )
      .map((node) => ({ node }));
  return {
    normal: itemsOf(tree.items.filter(({ kind }) => kind !== "niss")),
    inverse: itemsOf(tree.items.flatMap((item) => (item.kind === "niss" ? item.body.items : []))),
  };
}

export function extendSkeleton(skeleton: Skeleton, more: Skeleton): Skeleton {
  return { normal: [...skeleton.normal, ...more.normal], inverse: [...skeleton.inverse, ...more.inverse] };
}

/** Replaces a marker with an insertion's moves. NISS moves are inverted if the marker is on the normal side. */
export function insertAtMarker(skeleton: Skeleton, marker: string, { normal, inverse }: Skeleton): Skeleton {
  const into = (side: ScrambleSide, items: readonly SkeletonItem[]): SkeletonItem[] =>
    skeleton[side].flatMap((item) => (markerOf(item) === marker ? items : item));
  const backwards = inverse
    .map(({ node, source }) => ({ node: node.kind === "move" ? invertCubeMove(node) : node, source }))
    .reverse();
  return {
    normal: into("normal", [...normal, ...backwards]),
    inverse: into("inverse", [...normal, ...inverse]),
  };
}

export function movesIn(items: readonly UnplacedItem[]): Move[] {
  return items.flatMap(({ node }) => (node.kind === "move" ? node : []));
}

/** Turns moves made on one side into premoves for the other side's scramble. */
export function premovesFor(items: readonly UnplacedItem[], puzzle: CubePuzzle): Move[] {
  return faceTurns(movesIn(items), puzzle).map(invertCubeMove).reverse();
}

/** The solution as it would be handed in: face turns on the normal scramble, after cancelling. */
export function assembleSolution(
  { normal, inverse }: Record<ScrambleSide, readonly UnplacedItem[]>,
  puzzle: CubePuzzle,
): Move[] {
  return solutionOf({ normal: movesIn(normal), inverse: movesIn(inverse) }, puzzle);
}

export function markerOf({ node }: SkeletonItem): string | undefined {
  return node.kind === "note" ? markerName(node.text) : undefined;
}
