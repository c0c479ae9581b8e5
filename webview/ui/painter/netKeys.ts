import { NET } from "../../../core/picture/index.js";
import {
  colourOn,
  FACES,
  type Cube,
  type Face,
  type Hold,
  type Sticker,
} from "../../../core/puzzle/index.js";
import { ARROW_STEPS } from "../keys.js";
import { BLANK, type Brush } from "./painting.js";

/** The faces of the net in reading order. */
export const NET_ORDER: readonly Face[] = ["U", "L", "F", "R", "B", "D"];

/** Where an arrow key leads on the net. It stops at the outline. */
export function placeAfterArrow(cube: Cube, place: number, key: string): number | undefined {
  const step = ARROW_STEPS[key];
  if (!step) return undefined;
  const cellOf = ({ face, row, column }: Sticker): number[] => [
    NET[face][0] * cube.size + column,
    NET[face][1] * cube.size + row,
  ];
  const wanted = cellOf(cube.stickers[place]!).map((coordinate, axis) => coordinate + step[axis]!);
  return (
    cube.stickers.find((sticker) => cellOf(sticker).every((each, axis) => each === wanted[axis]))?.index ??
    place
  );
}

/** The next or the previous sticker for someone who types a cube in, face by face and row by row. */
export function placeInOrder(cube: Cube, place: number, direction: 1 | -1): number {
  const order = NET_ORDER.flatMap((face) => cube.stickers.filter((sticker) => sticker.face === face));
  return order[order.indexOf(cube.stickers[place]!) + direction]?.index ?? place;
}

/** A colour's initial, or a full stop for no colour. */
export function brushForKey(key: string, hold: Hold): Brush | undefined {
  return key === BLANK ? BLANK : FACES.find((face) => colourOn(face, hold).charAt(0) === key.toLowerCase());
}
