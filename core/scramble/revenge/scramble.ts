// Random-state scrambles of a 4x4x4.

import { compose, identity, inverse, type Permutation } from "../../group/index.js";
import type { Move } from "../../notation/index.js";
import {
  asHeld,
  cross,
  dot,
  FACE_FRAMES,
  readStickerString,
  stickerString,
  type CubeState,
  type Sticker,
} from "../../puzzle/index.js";
import { mergeSameLayers } from "../../transform/index.js";
import { unwrap } from "../../util/index.js";
import { randomBelow, shuffled, type Random } from "../random.js";
import { reduce } from "./reduction.js";
import { CENTRES, CORNERS, REVENGE, WINGS } from "./tables.js";

/** The rows and columns that stand for those of a 3x3x3. */
const LINES_OF_3X3X3 = [0, 1, 3];

/** Every state is equally likely. */
export function randomRevengeState(random: Random): Permutation {
  const { cube } = REVENGE;
  const state = identity(cube.stickers.length);
  const place = (places: readonly Sticker[], twistOf = (_position: number): number => 0): void =>
    shuffled(places, random).forEach((home, position) => {
      const [from, twist] = [ringOf(home), twistOf(position)];
      ringOf(places[position]!).forEach((at, side) => (state[at] = from[(side + twist) % from.length]!));
    });
  const twists = Array.from({ length: 7 }, () => randomBelow(3, random));
  twists.push(twists.reduce((left, twist) => left - twist, 21) % 3);
  place(CENTRES);
  place(WINGS);
  place(
    CORNERS.filter(({ face }) => "UD".includes(face)),
    (position) => twists[position]!,
  );
  return state;
}

/** The stickers of a piece, all in one sense of rotation from this one. */
function ringOf(first: Sticker): number[] {
  const sideOf = ({ face }: Sticker): number =>
    dot(cross(FACE_FRAMES[first.face].normal, FACE_FRAMES[face].normal), first.piece);
  const others = REVENGE.cube.stickersOfPiece(first).filter((sticker) => sticker !== first);
  return [first, ...others.sort((a, b) => sideOf(a) - sideOf(b))].map(({ index }) => index);
}

/** Moves that reach a state, perhaps held another way. `solve` takes an upright 3x3x3. */
export async function scrambleRevenge(
  state: Permutation,
  solve: (state: CubeState) => Promise<readonly Move[]>,
): Promise<Move[]> {
  const start = inverse(state);
  const reduction = reduce(start);
  const { cube } = REVENGE;
  const letters = stickerString({ cube, stickers: compose(start, REVENGE.apply(reduction)) });
  const small = cube.stickers.filter(
    ({ row, column }) => LINES_OF_3X3X3.includes(row) && LINES_OF_3X3X3.includes(column),
  );
  const reduced = unwrap(readStickerString(small.map(({ index }) => letters[index]).join("")));
  return mergeSameLayers([...reduction, ...(await solve(asHeld(reduced)))], REVENGE);
}
