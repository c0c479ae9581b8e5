import { inverse } from "../../group/index.js";
import {
  applyTurns,
  AXES,
  homeFaceAt,
  ORIENTATIONS,
  orientationPermutation,
  upright,
  wrongStickers,
  type Cube,
  type CubeState,
  type Orientation,
} from "../../puzzle/index.js";
import { memoize } from "../../util/index.js";

/** Whether every face is one colour, however the cube is held. */
export function isSolved(state: CubeState): boolean {
  const perFace = state.cube.size ** 2;
  return state.stickers.every(
    (_, place) => homeFaceAt(state, place) === homeFaceAt(state, place - (place % perFace)),
  );
}

/**
 * Whether at most a turn of the last layer is left. If only one layer was unsolved in `before`, it is the last layer.
 */
export function isSolvedButForAuf(state: CubeState, before: CubeState): boolean {
  const { cube } = state;
  const layers = AXES.flatMap((axis) =>
    [0, cube.size - 1].map((layer) => ({ axis, first: layer, last: layer })),
  );
  const wrong = wrongStickers(upright(before));
  const last = layers.filter(({ axis, first }) =>
    wrong.every(({ piece }) => cube.layerOf(piece, axis) === first),
  );
  // An even cube has no centres to tell its layers apart by.
  const candidates = last.length > 0 && cube.size % 2 === 1 ? last : layers;
  const held = upright(state);
  return candidates.some((layer) =>
    [0, 1, 2, 3].some((amount) => isSolved(applyTurns(held, [{ ...layer, amount }]))),
  );
}

/**
 * The position recoloured as `frame` holds the colours, and rotated so that the corner or edge sticker `anchor` is
 * at home. The centres may then be anywhere, as they are in a Roux solve.
 */
export function viewOf({ cube, stickers }: CubeState, frame: Orientation, anchor: number): CubeState {
  const rotations = rotationsOf(cube);
  const { forwards, backwards } = rotations[ORIENTATIONS.indexOf(frame)]!;
  const place = stickers.indexOf(forwards[anchor]!);
  const held = rotations.find((each) => each.forwards[anchor] === place)!.forwards;
  const view = held.slice();
  for (let index = 0; index < view.length; index++) view[index] = backwards[stickers[held[index]!]!]!;
  return { cube, stickers: view };
}

const rotationsOf = memoize((cube: Cube) =>
  ORIENTATIONS.map((each) => {
    const forwards = orientationPermutation(each, cube);
    return { forwards, backwards: inverse(forwards) };
  }),
);
