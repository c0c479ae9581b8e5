import type { Node, Sequence } from "../notation/index.js";
import type { Alg } from "../puzzle/index.js";
import { mapMoves, mapTree, withoutNotes } from "./rewrite.js";

const PAUSE_MS = 400;

export function untime({ tree }: Pick<Alg, "tree">): Sequence {
  return mapMoves(tree, (move) => [{ ...move, time: undefined }]);
}

/** Puts a `.` in each long gap between timed moves that has none yet. */
export function markPauses({ tree }: Alg): Sequence {
  let lastMs: number | undefined;
  return mapTree(tree, (node) => {
    if (isPause(node)) lastMs = undefined;
    if (node.kind !== "move") return undefined;
    const isLate = node.time && lastMs !== undefined && node.time.ms - lastMs > PAUSE_MS;
    lastMs = node.time?.ms;
    return isLate
      ? [{ kind: "note", role: "pause", text: ".", start: node.start, end: node.start }, node]
      : [node];
  });
}

export function unpause({ tree }: Alg): Sequence {
  return withoutNotes(tree, isPause);
}

function isPause(node: Node): boolean {
  return node.kind === "note" && node.role === "pause";
}
