import type { PieceKind } from "../../puzzle/pieces.js";
import type { Block, Passage } from "../block.js";
import { Study } from "../study.js";
import { disturbancesOf } from "./inference.js";

const kindsByPassage = new WeakMap<Passage, Map<Block, PieceKind | undefined>>();

/**
 * The pieces of the last 3-cycle above a block in its passage, or else of the first in the passage. The bounds of
 * blocks are arbitrary, so the key of a memo that goes by this must hold it.
 */
export function kindAbove({ block }: Study): PieceKind | undefined {
  const { passage } = block;
  if (!kindsByPassage.has(passage)) kindsByPassage.set(passage, kindsAbove(passage));
  return kindsByPassage.get(passage)!.get(block);
}

function kindsAbove({ blocks }: Passage): Map<Block, PieceKind | undefined> {
  const lists = blocks.map((block) => disturbancesOf(Study.latestOf(block)));
  let kind = lists.find((list) => list.some((each) => each?.cycled))?.find((each) => each?.cycled)?.cycled;
  const kinds = new Map<Block, PieceKind | undefined>();
  blocks.forEach((block, index) => {
    kinds.set(block, kind);
    kind = lists[index]!.findLast((each) => each?.cycled)?.cycled ?? kind;
  });
  return kinds;
}
