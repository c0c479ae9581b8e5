// Draws a Square-1. A bearing is in degrees from the front, towards the right.

import type { Permutation } from "../../../group/index.js";
import {
  bearing,
  centreOf,
  cross,
  dot,
  scaleVector,
  subtractVectors,
  UP,
  type Vector,
} from "../../geometry.js";
import type { Facet, Sweep, Tile } from "../../looks.js";
import {
  isCorner,
  isFlipped,
  isSecondHalf,
  LEFT_MIDDLE,
  RIGHT_HALF,
  RIGHT_MIDDLE,
  SLICE,
  SLOTS,
  SOLVED,
  turnEffect,
  type Turn,
} from "./wedges.js";

const [TOP, BOTTOM] = ["yellow", "white"];
/** From the front, towards the right. */
const SIDES = ["red", "green", "orange", "blue"];
const FRONT_OF_SLICE = -15;
const SLICE_AXIS = FRONT_OF_SLICE + 90;
/** How far the middle layer reaches above and below the centre. */
const MIDDLE_HEIGHT = 0.28;
/** How much of a flat layer shows its face. The rest shows its sides. */
const FACE_SHARE = 0.72;

/** A piece seen from above: a fan from the centre to its rim. */
interface Fan {
  readonly place: number;
  readonly rim: readonly Vector[];
  /** The colour between each point of the rim and the next. */
  readonly sides: readonly string[];
  readonly face?: string;
}

export function facetsOf(state: Permutation): Facet[] {
  return [
    ...layerFans(state, 0).flatMap((fan) => prism(fan, 1, MIDDLE_HEIGHT)),
    ...middleFans(state).flatMap((fan) => prism(fan, MIDDLE_HEIGHT, -MIDDLE_HEIGHT)),
    ...layerFans(state, SLOTS).flatMap((fan) => prism(fan, -1, -MIDDLE_HEIGHT)),
  ];
}

export function sweepsOfTurn([top, bottom]: Turn): Sweep[] {
  const angleOf = (slots: number): number => (-2 * Math.PI * slots) / SLOTS;
  return [
    { axis: UP, angle: angleOf(top), places: SOLVED.slice(0, SLOTS), effect: turnEffect([top, 0]) },
    {
      axis: scaleVector(UP, -1),
      angle: angleOf(bottom),
      places: SOLVED.slice(SLOTS, 2 * SLOTS),
      effect: turnEffect([0, bottom]),
    },
  ].filter(({ angle }) => angle !== 0);
}

export const SLICE_SWEEP: Sweep = {
  axis: bearing(SLICE_AXIS / 360, 0),
  angle: -Math.PI,
  places: [...RIGHT_HALF, RIGHT_MIDDLE],
  effect: SLICE,
};

/** The top from above with its front downwards, the bottom from below with its front upwards, and the middle's front. */
export function tilesOf(state: Permutation): Tile[] {
  const layers = [0, SLOTS].flatMap((first) => {
    const flat = ([x, , z]: Vector, scale = 1): readonly [number, number] =>
      first === 0 ? [scale * x - 1.5, scale * z] : [scale * x + 1.5, -scale * z];
    return layerFans(state, first).flatMap(({ rim, sides, face }): Tile[] => [
      ...sides.map((colour, index) => {
        const ends = rim.slice(index, index + 2);
        const outline = [
          ...ends.map((end) => flat(end)),
          ...ends.toReversed().map((end) => flat(end, FACE_SHARE)),
        ];
        return { outline, colour, hasBorder: true };
      }),
      { outline: [flat(UP), ...rim.map((point) => flat(point, FACE_SHARE))], colour: face!, hasBorder: true },
    ]);
  });
  const bar = (left: number, right: number, colour: string): Tile => ({
    outline: [
      [left, 1.45],
      [right, 1.45],
      [right, 1.75],
      [left, 1.75],
    ],
    colour,
    hasBorder: true,
  });
  const cut = Math.tan((FRONT_OF_SLICE * Math.PI) / 180);
  return [
    ...layers,
    bar(-1, cut, SIDES[0]!),
    isFlipped(state) ? bar(cut, 2 * cut + 1, SIDES[2]!) : bar(cut, 1, SIDES[0]!),
  ];
}

/** Where a slot starts, or with a half added its middle. The bottom's slots run the other way round. */
function bearingOf(first: number, slot: number): number {
  return FRONT_OF_SLICE + (first === 0 ? -30 : 30) * slot;
}

function rimPoint(degrees: number, isTip: boolean): Vector {
  return scaleVector(bearing(degrees / 360, 0), isTip ? Math.SQRT2 : 1 / Math.cos(Math.PI / SLOTS));
}

function sideAt(degrees: number): string {
  return SIDES[Math.round(degrees / 90) & 3]!;
}

/** A corner that a blocked slice has cut in two is drawn as its halves. */
function layerFans(state: Permutation, first: number): Fan[] {
  const wedgeAt = (slot: number): number => state[first + ((slot + SLOTS) % SLOTS)]!;
  const joinsNext = (slot: number): boolean =>
    isSecondHalf(wedgeAt(slot + 1)) && wedgeAt(slot + 1) === wedgeAt(slot) + 1;
  return SOLVED.slice(0, SLOTS).flatMap((slot) => {
    if (joinsNext(slot - 1)) return [];
    const wedges = joinsNext(slot) ? [wedgeAt(slot), wedgeAt(slot + 1)] : [wedgeAt(slot)];
    const tips = [
      isSecondHalf(wedges[0]!),
      ...wedges.map((wedge) => isCorner(wedge) && !isSecondHalf(wedge)),
    ];
    return {
      place: first + slot,
      rim: tips.map((isTip, index) => rimPoint(bearingOf(first, slot + index), isTip)),
      sides: wedges.map((wedge) => sideAt(bearingOf(wedge < SLOTS ? 0 : SLOTS, (wedge % SLOTS) + 0.5))),
      face: wedges[0]! < SLOTS ? TOP : BOTTOM,
    };
  });
}

function middleFans(state: Permutation): Fan[] {
  const half = (place: number, bearings: readonly number[], isTurned: boolean): Fan => ({
    place,
    rim: bearings.map((degrees) =>
      rimPoint(isTurned ? 2 * SLICE_AXIS - degrees : degrees, degrees % 45 === 0),
    ),
    sides: bearings.slice(1).map((degrees, index) => sideAt((degrees + bearings[index]!) / 2)),
  });
  return [
    half(LEFT_MIDDLE, [-15, -45, -135, -195], false),
    half(RIGHT_MIDDLE, [-15, 45, 135, 165], isFlipped(state)),
  ];
}

/** A piece between two heights, of which the first has its face. */
function prism({ place, rim, sides, face }: Fan, outer: number, inner: number): Facet[] {
  const footprint: Vector[] = face ? [...rim, [0, 0, 0]] : [...rim];
  const at = (height: number): Vector[] => footprint.map(([x, , z]) => [x, height, z]);
  const [near, far] = [at(outer), at(inner)];
  const middle = centreOf([...near, ...far]);
  const facet = (outline: Vector[], colour: string | undefined): Facet => {
    const [a, b, c] = outline as [Vector, Vector, Vector];
    const isClockwise =
      dot(cross(subtractVectors(b, a), subtractVectors(c, a)), subtractVectors(a, middle)) < 0;
    return { place, outline: isClockwise ? outline : outline.toReversed(), colour };
  };
  const walls = footprint.map((_, index) => {
    const next = (index + 1) % footprint.length;
    return facet([near[index]!, near[next]!, far[next]!, far[index]!], sides[index]);
  });
  return [facet(near, face), facet(far, undefined), ...walls];
}
