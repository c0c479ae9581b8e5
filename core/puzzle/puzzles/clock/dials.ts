// A Clock's state, and its picture. Each dial is a ring of twelve stickers, of which the one from noon is its hand.

import { identity, type Permutation } from "../../../group/index.js";
import type { Tile } from "../../looks.js";

export const HOURS = 12;
const DIALS = 9;
/** The four sides of the frame have a sticker each, to say where noon is once the puzzle has been rotated. */
const FRAME = DIALS * HOURS;
const PER_SIDE = FRAME + 4;
export const STICKER_COUNT = 2 * PER_SIDE;

const CORNERS = [0, 2, 6, 8];
/** By dial, row by row: where a clockwise quarter turn of its side takes it. */
const QUARTER_TURN = [2, 5, 8, 1, 4, 7, 0, 3, 6];

/** Hands, blank hours and each part of the frame look alike on one side. */
export const LOOKS = identity(STICKER_COUNT).map((sticker) => {
  const within = sticker % PER_SIDE;
  return (sticker < PER_SIDE ? 0 : 4) + (within >= FRAME ? 2 : 0) + (within % HOURS === 0 ? 1 : 0);
});

/** Turns some dials of the front. The wheels turn the corners of the back the other way. */
export function turnDials(dials: readonly number[], hours: number): Permutation {
  const behind = dials
    .filter((dial) => CORNERS.includes(dial))
    .map((dial) => (dial % 3 === 0 ? dial + 2 : dial - 2));
  return effectOf((side, dial, hour) => {
    const by = side === 0 ? (dials.includes(dial) ? hours : 0) : behind.includes(dial) ? -hours : 0;
    return placeOf(side, dial, hour + by);
  });
}

export const FLIP = identity(STICKER_COUNT).map((place) => (place + PER_SIDE) % STICKER_COUNT);

/** The whole puzzle, a quarter turn clockwise from the front. */
export const SPIN = effectOf(
  (side, dial, hour) =>
    side === 0 ? placeOf(0, QUARTER_TURN[dial]!, hour + 3) : placeOf(1, QUARTER_TURN.indexOf(dial), hour - 3),
  (side, edge) => (edge + (side === 0 ? 1 : 3)) % 4,
);

/** The hours of each side, row by row, counted from that side's noon. */
export function describeDials(state: Permutation): string[] {
  return ["Front", "Back"].map((title, side) => {
    const hours = identity(DIALS).map(
      (dial) => (handAt(state, side, dial) - noonAt(state, side) + HOURS) % HOURS || HOURS,
    );
    return `${title}: ${[0, 3, 6].map((first) => hours.slice(first, first + 3).join(" ")).join(" / ")}`;
  });
}

const STYLES = [
  { plate: "#1d3557", dial: "#f4f6fa", hand: "#1d3557", mark: "#c8d3e6" },
  { plate: "#dfe7f5", dial: "#1d3557", hand: "#f4f6fa", mark: "#1d3557" },
];
const NOON_COLOUR = "#e63946";
const PLATE_RADIUS = 2.02;

/** The front on the left and the back on the right, with the dials one unit apart. */
export function drawDials(state: Permutation): Tile[] {
  return [0, 1].flatMap((side) => {
    const style = STYLES[state[side * PER_SIDE + FRAME]! < PER_SIDE ? 0 : 1]!;
    const middle = side * 2.1 * PLATE_RADIUS;
    const around = (dial: number, hour: number, radius: number): readonly [number, number] => [
      middle + (dial % 3) - 1 + radius * Math.sin((2 * Math.PI * hour) / HOURS),
      Math.floor(dial / 3) - 1 - radius * Math.cos((2 * Math.PI * hour) / HOURS),
    ];
    const circle = (dial: number, radius: number, corners: number): Tile["outline"] =>
      identity(corners).map((corner) => around(dial, (corner * HOURS) / corners, radius));
    const onEachDial = (colour: string, outlinesOf: (dial: number) => Tile["outline"][]): Tile[] =>
      identity(DIALS)
        .flatMap(outlinesOf)
        .map((outline) => ({ outline, colour, hasBorder: false }));
    const mark = (dial: number, hour: number, width: number): Tile["outline"] => [
      around(dial, hour, 0.38),
      around(dial, hour - width, 0.48),
      around(dial, hour + width, 0.48),
    ];
    const noon = noonAt(state, side);
    return [
      { outline: circle(4, PLATE_RADIUS, 48), colour: style.plate, hasBorder: true },
      ...onEachDial(style.dial, (dial) => [circle(dial, 0.35, 20)]),
      ...onEachDial(style.mark, (dial) =>
        identity(HOURS - 1).map((hour) => mark(dial, noon + hour + 1, 0.1)),
      ),
      ...onEachDial(NOON_COLOUR, (dial) => [mark(dial, noon, 0.3)]),
      ...onEachDial(style.hand, (dial) => {
        const hour = handAt(state, side, dial);
        return [
          [
            around(dial, hour, 0.34),
            ...[3, 4.5, 6, 7.5, 9].map((offset) => around(dial, hour + offset, 0.09)),
          ],
        ];
      }),
    ];
  });
}

function placeOf(side: number, dial: number, hour: number): number {
  return side * PER_SIDE + dial * HOURS + (((hour % HOURS) + HOURS) % HOURS);
}

function handAt(state: Permutation, side: number, dial: number): number {
  return identity(HOURS).find((hour) => LOOKS[state[placeOf(side, dial, hour)]!]! % 2 === 1)!;
}

function noonAt(state: Permutation, side: number): number {
  return 3 * identity(4).find((edge) => LOOKS[state[side * PER_SIDE + FRAME + edge]!]! % 2 === 1)!;
}

/** The permutation of a motion, given where it takes each hour of each dial and each edge of the frame. */
function effectOf(
  moveHour: (side: number, dial: number, hour: number) => number,
  moveEdge = (_side: number, edge: number): number => edge,
): Permutation {
  const effect = identity(STICKER_COUNT);
  for (let place = 0; place < STICKER_COUNT; place++) {
    const [side, within] = [Math.floor(place / PER_SIDE), place % PER_SIDE];
    const arrival =
      within < FRAME
        ? moveHour(side, Math.floor(within / HOURS), within % HOURS)
        : side * PER_SIDE + FRAME + moveEdge(side, within - FRAME);
    effect[arrival] = place;
  }
  return effect;
}
