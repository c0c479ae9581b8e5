import { findAll, flatten, makeSequence, type Move, type Node, type Sequence } from "../notation/index.js";
import {
  FACES,
  movesOf,
  rotateOrientation,
  UPRIGHT,
  type Alg,
  type Axis,
  type CubePuzzle,
  type Face,
  type Orientation,
} from "../puzzle/index.js";
import { unniss } from "./invert.js";
import { mapEveryMove, renameMove } from "./rename.js";
import {
  hasMarker,
  hasMoves,
  mapBetweenNotes,
  mapChildren,
  mapRuns,
  mapTree,
  appendNodes,
} from "./rewrite.js";

export function isRotation({ name }: Move, puzzle: CubePuzzle): boolean {
  return puzzle.kindOf(name) === "rotation";
}

export function orientationAfter(rotations: readonly Move[], puzzle: CubePuzzle): Orientation {
  return rotations.reduce((held, move) => rotateOrientation(held, puzzle.turnOf(move)), UPRIGHT);
}

/** Renames the moves for a cube that is held in another orientation. */
export function translate(alg: Alg, orientation: Orientation): Sequence {
  return mapEveryMove(alg, (move) => [renameMove(move, (face) => sideOf(face, orientation))]);
}

/** Renames moves from fixed centres, as a smart cube reports them, to the holder's point of view. */
export function translateToPointOfView(alg: Alg): Sequence {
  const rotates = (move: Move): boolean => isRotation(move, alg.puzzle);
  return followRotations(alg, rotates, "keep").tree;
}

/** Moves all rotations, or only those about `onlyAxis`, to the end: `y F U` becomes `R U y`. */
export function degrip(alg: Alg, onlyAxis?: Axis): Sequence {
  const { puzzle } = alg;
  const rotates = (move: Move): boolean =>
    isRotation(move, puzzle) && (onlyAxis ?? puzzle.turnOf(move).axis) === puzzle.turnOf(move).axis;
  const moves = movesOf(alg);
  const firstRotation = moves.findIndex(rotates);
  if (firstRotation < 0 || moves.slice(firstRotation).every(rotates) || hasMarker(alg.tree)) return alg.tree;
  const { tree, held } = followRotations(alg, rotates, "remove");
  return appendNodes(tree, held.rotations);
}

/** Moves all rotations to the front: `R U y` becomes `y F U`. */
export function rotateFirst(alg: Alg): Sequence {
  const rotates = (move: Move): boolean => isRotation(move, alg.puzzle);
  const moves = movesOf(alg);
  if (moves.slice(0, moves.findLastIndex(rotates) + 1).every(rotates) || hasMarker(alg.tree)) return alg.tree;
  const { tree, held } = followRotations(alg, rotates, "remove");
  const renamedTurns = translate({ ...alg, tree }, held);
  return hasMoves(renamedTurns)
    ? mapBetweenNotes(renamedTurns, (items) => [...held.rotations, ...items])
    : appendNodes(renamedTurns, held.rotations);
}

/** Any run of rotations becomes at most two. */
export function compressRotations({ tree, puzzle }: Alg): Sequence {
  const compressed = mapRuns(tree, (moves) => {
    const result = moves.map((move): Move[] => [move]);
    for (let start = 0, end = 0; start < moves.length; start = ++end) {
      while (end < moves.length && isRotation(moves[end]!, puzzle)) end++;
      const run = moves.slice(start, end);
      const { rotations } = orientationAfter(run, puzzle);
      if (rotations.length >= run.length && run.every(({ amount }) => Math.abs(amount) <= 2)) continue;
      result.fill([], start, end)[start] = rotations.map((move) => ({ ...move, time: run[0]!.time }));
    }
    return result;
  });
  // The plus of `F+z` joins turns about one axis, and would mean something else in `F+y`.
  return mapTree(compressed, (node) => {
    const isCrossed = node.kind === "together" && !puzzle.areParallel(node.first.name, node.second.name);
    return isCrossed ? [node.first, node.second] : undefined;
  });
}

export function removeRotations(alg: Alg): Sequence {
  return mapEveryMove(alg, (move) => (isRotation(move, alg.puzzle) ? [] : [move]));
}

/** Renames each turn by the rotations before it. Brackets stay, unless a rotation inside makes their parts differ. */
function followRotations(
  alg: Alg,
  rotates: (move: Move) => boolean,
  rotations: "keep" | "remove",
): { tree: Sequence; held: Orientation } {
  const { puzzle, resolve } = alg;
  const keep = rotations === "keep";
  const hasRotation = (node: Node): boolean => flatten(node, resolve).some(rotates);
  if (!hasRotation(alg.tree)) return { tree: alg.tree, held: UPRIGHT };
  let held = UPRIGHT;

  const tree = mapTree(unniss(alg), (node, visit) => {
    if (node.kind === "move" && rotates(node)) {
      held = rotateOrientation(held, puzzle.turnOf(node));
      return keep ? [node] : [];
    }
    if (!hasRotation(node)) {
      const now = held;
      return mapEveryMove({ ...alg, tree: makeSequence([node]) }, (move) => [
        renameMove(move, (face) => (keep ? sideOf(face, now) : now.faceAt[face])),
      ]).items;
    }
    if (node.kind === "conjugate" && !hasRotation(node.right)) {
      const before = held;
      const result = mapChildren(node, visit);
      held = before;
      return result;
    }
    if (node.kind === "group" || node.kind === "sum") return undefined;
    return [...flatten(node, resolve), ...findAll(node, "note")].flatMap(visit);
  });
  return { tree, held };
}

/** The side that a face is on in this orientation. */
export function sideOf(face: Face, { faceAt }: Orientation): Face {
  return FACES.find((side) => faceAt[side] === face)!;
}
