import { inverse } from "../../core/group/index.js";
import type { Paint } from "../../core/picture/index.js";
import {
  colourOn,
  CubePuzzle,
  followedBy,
  IGNORED,
  patternsFor,
  pieceKindOf,
  pieceName,
  readAlg,
  stateOf,
  stickerNamed,
  type Cube,
  type CubeState,
  type Hold,
  type SearchGoal,
  type Sticker,
} from "../../core/puzzle/index.js";
import type { Solution } from "../../protocol/search.js";
import { pieceNamesIn } from "./jobs.js";

/**
 * Colours the centres and the stickers that the goal constrains, indexed by home place. An invalid goal masks
 * nothing.
 */
export function goalPaints(start: CubeState, hold: Hold, goal: SearchGoal, chosen?: Solution): Paint[] {
  // A start on another colour is judged as its rotation holds the cube.
  const state = followedBy(
    start,
    stateOf(readAlg(chosen?.rotation ?? "", CubePuzzle.of(start.cube.size)).alg),
  );
  const { cube, stickers } = state;
  const meaning = patternsFor(goal, state);
  const matters = (place: number): boolean =>
    !meaning.ok ||
    meaning.value.patterns.some(({ colours }) => colours[meaning.value.held.stickers[place]!] !== IGNORED);
  return inverse(stickers).map((place, home) => {
    const sticker = cube.stickers[home]!;
    return pieceKindOf(cube, sticker) === "centre" || matters(place)
      ? colourOn(sticker.face, hold)
      : "masked";
  });
}

/** Adds a sticker's piece to a list of piece names, or removes it under any of its spellings. */
export function withPieceToggled(text: string, cube: Cube, sticker: Sticker): string {
  const names = pieceNamesIn(text);
  const sides: (Sticker | undefined)[] = cube.stickersOfPiece(sticker);
  const others = names.filter((name) => !sides.includes(stickerNamed(cube, name)));
  return (others.length < names.length ? others : [...names, pieceName(cube, sticker)]).join(" ");
}
