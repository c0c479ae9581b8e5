import { invertCubeMove, type Move, type Sequence } from "../notation/index.js";
import { axisOf, isFace, oppositeOf, readMoveName, type Alg, type Axis } from "../puzzle/index.js";
import { mapEveryMove, renameMove } from "./rename.js";
import { mapTree } from "./rewrite.js";

/** Reflects an alg along an axis: 0 swaps left and right, 1 top and bottom, 2 front and back. */
export function mirror(alg: Alg, axis: Axis = 0): Sequence {
  const mirrorFace = (face: string): string =>
    isFace(face) && axisOf(face) === axis ? oppositeOf(face) : face;
  const tree = mapEveryMove(alg, (move) => [mirrorMove(move, axis)]);
  // A remark that names an F2L slot, such as `(FR)`, is mirrored too.
  return mapTree(tree, (node) => {
    const namesSlot = node.kind === "note" && /^\((?:[FB][RL]|[RL][FB])\)$/.test(node.text);
    return namesSlot ? [{ ...node, text: node.text.replace(/\w/g, mirrorFace) }] : undefined;
  });
}

export function mirrorMove(move: Move, axis: Axis): Move {
  const { kind, face } = readMoveName(move.name);
  if (axisOf(face) !== axis) return invertCubeMove(move);
  return kind === "layers" ? invertCubeMove(renameMove(move, oppositeOf)) : move;
}
