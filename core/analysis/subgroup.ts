import { StabiliserChain, type Permutation } from "../group/index.js";
import type { Move } from "../notation/index.js";
import {
  applyTurns,
  axisOf,
  faceAt,
  ORIENTATIONS,
  orientationPermutation,
  pieceKindOf,
  rotateOrientation,
  signOf,
  solved,
  turnsOf,
  UPRIGHT,
  type Cube,
  type Orientation,
  type CubePuzzle,
  type Turn,
} from "../puzzle/index.js";

/** The stickers of a 5x5x5. With more, Schreier–Sims is too slow for interactive use. */
const MAX_STICKERS = 150;

export interface SubgroupSize {
  /** How many positions the generators reach, however the cube is held; none past `MAX_STICKERS`. */
  readonly positions: bigint | undefined;
  /** Whether the count distinguishes centres of the same colour. */
  readonly tellsCentresApart: boolean;
}

/**
 * Each block of layers that the moves turn, as it lies before any rotation, in order of first use. It is a half turn
 * when the moves only ever turn that block by halves.
 */
export function generatorsOf(moves: readonly Move[], puzzle: CubePuzzle): Turn[] {
  const { cube } = puzzle;
  const generators = new Map<string, Turn>();
  let orientation = UPRIGHT;
  for (const turn of turnsOf(moves, puzzle)) {
    if (cube.isRotation(turn)) {
      orientation = rotateOrientation(orientation, turn);
    } else if (turn.amount % 4 !== 0) {
      const { axis, first, last } = undoRotation(turn, orientation, cube);
      const key = `${axis} ${first} ${last}`;
      const isHalf = turn.amount % 2 === 0 && generators.get(key)?.amount !== 1;
      generators.set(key, { axis, first, last, amount: isHalf ? 2 : 1 });
    }
  }
  return [...generators.values()];
}

export function subgroupOf(generators: readonly Turn[], cube: Cube): SubgroupSize {
  const turns = generators.map((turn) => applyTurns(solved(cube), [turn]).stickers);
  const centres = cube.stickers.filter((sticker) => pieceKindOf(cube, sticker) === "centre");
  const mixesCentres = turns.some((turn) =>
    centres.some(({ index, face }) => cube.stickers[turn[index]!]!.face !== face),
  );
  const tellsCentresApart = mixesCentres && cube.size > 3;

  const ignored = new Set(mixesCentres ? [] : centres.map(({ index }) => index));
  const isCounted = (place: number): boolean =>
    !ignored.has(place) && turns.some((turn) => turn[place] !== place);
  const moved = solved(cube).stickers.filter(isCounted);
  if (moved.length > MAX_STICKERS) return { positions: undefined, tellsCentresApart };

  const chain = StabiliserChain.of(turns.map((turn) => restrict(turn, moved)));
  const reachableRotations = ORIENTATIONS.map((orientation) => orientationPermutation(orientation, cube))
    .filter((rotation) => rotation.every((source, place) => source === place || isCounted(place)))
    .filter((rotation) => chain.has(restrict(rotation, moved)));
  return { positions: chain.size / BigInt(reachableRotations.length), tellsCentresApart };
}

function undoRotation(turn: Turn, orientation: Orientation, { size }: Cube): Omit<Turn, "amount"> {
  const face = orientation.faceAt[faceAt(turn.axis, 1)];
  const [first, last] =
    signOf(face) > 0 ? [turn.first, turn.last] : [size - 1 - turn.last, size - 1 - turn.first];
  return { axis: axisOf(face), first, last };
}

/** Restricts a permutation to places that it maps onto themselves, renumbering them from 0. */
function restrict(permutation: Permutation, places: readonly number[]): Permutation {
  return places.map((place) => places.indexOf(permutation[place]!));
}
