// The FMC steps, judged by `cubing`'s cube and by brute force, with nothing of ours.
import { Alg } from "cubing/alg";
import { cube3x3x3 } from "cubing/puzzles";

const puzzle = await cube3x3x3.kpuzzle();

export const TURNS = [..."UDRLFB"].flatMap((face) => [face, `${face}2`, `${face}'`]);
/** Conjugating by one of these brings an axis to F/B, or to U/D. */
const TO_FRONT = { fb: "", rl: "y", ud: "x" };
const TO_TOP = { ud: "", rl: "z", fb: "x" };

export const inverted = (moves) => new Alg(moves).invert().toString();

/** The moves from solved to the cube on the normal side, given moves with those on the inverse in parentheses. */
export function positionAfter(scramble, moves) {
  const inverse = Array.from(moves.matchAll(/\(([^)]*)\)/g), ([, inside]) => inside).join(" ");
  return `${inverted(inverse)} ${scramble} ${moves.replace(/\([^)]*\)/g, " ")}`;
}

function piecesOf(position, rotation) {
  const { EDGES, CORNERS } = puzzle.algToTransformation(
    `${inverted(rotation)} ${position} ${rotation}`,
  ).transformationData;
  return { edges: EDGES, corners: CORNERS };
}

const isOriented = ({ orientationDelta }) => orientationDelta.every((turn) => turn === 0);

export const isEo = (position, axis) => isOriented(piecesOf(position, TO_FRONT[axis]).edges);

export function distanceFromDr(position, axis) {
  const { edges, corners } = piecesOf(position, TO_TOP[axis]);
  const outside = edges.permutation.slice(8).filter((edge) => edge < 8).length;
  return `${corners.orientationDelta.filter(Boolean).length}c${2 * outside}e`;
}

export const isDr = (position, axis) =>
  distanceFromDr(position, axis) === "0c0e" && isOriented(piecesOf(position, TO_TOP[axis]).edges);

const keyOf = ({ edges, corners }) => JSON.stringify([edges, corners]);

function closureOf(moves, key) {
  const found = new Map([[key(piecesOf("", "")), puzzle.identityTransformation()]]);
  for (const each of found.values()) {
    for (const next of moves.split(" ").map((move) => each.applyMove(move))) {
      const name = key({ edges: next.transformationData.EDGES, corners: next.transformationData.CORNERS });
      if (!found.has(name)) found.set(name, next);
    }
  }
  return found;
}

const HTR_CORNERS = closureOf("U2 D2 R2 L2 F2 B2", ({ corners }) => corners.permutation.join());
const FLOPPY = closureOf("R2 L2 F2 B2", keyOf);

export const isHtr = (position) =>
  ["ud", "rl", "fb"].every((axis) => isDr(position, axis)) &&
  HTR_CORNERS.has(piecesOf(position, "").corners.permutation.join());

export const isFr = (position, axis) => FLOPPY.has(keyOf(piecesOf(position, TO_TOP[axis])));

export function leavesSlice(position, axis) {
  const { edges, corners } = piecesOf(position, TO_TOP[axis]);
  const areHome = (pieces) => pieces.slice(0, 8).every((piece, place) => piece === place);
  return isDr(position, axis) && areHome(edges.permutation) && areHome(corners.permutation);
}

/** Every sequence of a length, with no face turned twice in a row and opposite faces in one order. */
export function sequencesOf(turns, length) {
  const face = (turn) => "UDRLFB".indexOf(turn[0]);
  const mayFollow = (last, next) => !last || (face(next) !== face(last) && face(next) !== (face(last) & ~1));
  if (length === 0) return [[]];
  return sequencesOf(turns, length - 1).flatMap((start) =>
    turns.filter((turn) => mayFollow(start.at(-1), turn)).map((turn) => [...start, turn]),
  );
}
