import {
  asHeld,
  isInTopLayer,
  pieceKindOf,
  regionOf,
  rotateQuarters,
  samePoint,
  type Cube,
  type CubeState,
  type Sticker,
  type Vector,
} from "../puzzle/index.js";
import { groupBy } from "../util/index.js";
import {
  createPicture,
  ICON_SIZE,
  type PictureLayer,
  type Picture,
  type Point,
  type Polygon,
} from "./picture.js";
import {
  bodyLayers,
  grow,
  lineWidthsFor,
  STICKER_PITCH,
  stickerLayers,
  type Scene,
  type Tile,
} from "./scene.js";

/** From where a piece is to where it belongs, in the coordinates of `Sticker.piece`. */
export interface Arrow {
  readonly from: Vector;
  readonly to: Vector;
  readonly kind: "corner" | "edge";
}

/** The top face from above, with the top layer's side stickers folded out around it. */
export function composeTop(scene: Scene, arrows: readonly Arrow[]): Picture {
  const side = scene.cube.size * STICKER_PITCH;
  // In an icon the side stickers carry most of the information, so they are wider.
  const flap = scene.size <= ICON_SIZE ? side / 4 : Math.max(4.6, side / 9);
  const span = side + 2 * flap;
  const lines = lineWidthsFor(scene, span);
  const outline = [
    { x: -side / 2, y: -span / 2, width: side, height: span },
    { x: -span / 2, y: -side / 2, width: span, height: side },
  ];
  const view = grow({ x: 0, y: 0, width: 0, height: 0 }, span / 2 + lines.border + lines.rim);
  return createPicture(scene.size, view, [
    ...bodyLayers(scene, outline, lines),
    ...stickerLayers(scene, topTiles(scene.cube, flap), lines),
    ...arrowLayers(scene, arrows),
  ]);
}

function topTiles(cube: Cube, flap: number): Tile[] {
  return cube.stickers
    .filter((sticker) => isInTopLayer(cube, sticker))
    .map(({ index, piece, normal }) => {
      const [x, y] = fromAbove(piece);
      const width = normal[0] === 0 ? STICKER_PITCH : flap;
      const height = normal[2] === 0 ? STICKER_PITCH : flap;
      const outwards = (STICKER_PITCH + flap) / 2;
      const [midX, midY] = [x + normal[0] * outwards, y + normal[2] * outwards];
      return { place: index, x: midX - width / 2, y: midY - height / 2, width, height };
    });
}

function fromAbove([x, , z]: Vector): Point {
  return [(x * STICKER_PITCH) / 2, (z * STICKER_PITCH) / 2];
}

/** Each arrow has a halo in the top colour, which separates it from the gaps and arrows that it crosses. */
function arrowLayers({ cube, palette, paints }: Scene, arrows: readonly Arrow[]): PictureLayer[] {
  const weight = Math.sqrt(cube.size / 3);
  const halo = palette[paints[Math.floor(cube.size / 2) * (cube.size + 1)]!];
  // Ends sit a little outside the middles of their stickers, which leaves room where arrows cross.
  const spread = 1 + 0.36 / (cube.size - 1);
  const endAt = ([x, y, z]: Vector): Point => fromAbove([x * spread, y, z * spread]);
  return arrows.flatMap(({ from, to }, index) => {
    const back = arrows.findIndex((other) => samePoint(other.from, to) && samePoint(other.to, from));
    if (back >= 0 && back < index) return [];
    const shapes = [arrowOutline(endAt(from), endAt(to), back >= 0, weight)];
    return [
      { shapes, stroke: { colour: halo, width: 1.1 * weight } },
      { shapes, fill: palette.body },
    ];
  });
}

/** Stops short of both points, so that the arrows of a cycle do not touch. */
export function arrowOutline([x, y]: Point, [toX, toY]: Point, isSwap: boolean, weight: number): Polygon {
  const length = Math.hypot(toX - x, toY - y);
  const [dx, dy] = [(toX - x) / length, (toY - y) / length];
  const [shaft, barb, head] = [0.5 * weight, 1.9 * weight, Math.min(3.6 * weight, length / 3.5)];
  const start = Math.min(1.4, length / 10);
  const end = length - start;
  const tail: Point[] = isSwap
    ? [
        [start, 0],
        [start + head, barb],
        [start + head, shaft],
      ]
    : [[start, shaft]];
  const half: Point[] = [...tail, [end - head, shaft], [end - head, barb], [end, 0]];
  const whole = [...half, ...half.toReversed().map(([along, across]): Point => [along, -across])];
  return whole.map(([along, across]) => [x + along * dx - across * dy, y + along * dy + across * dx]);
}

/**
 * How the top layer's pieces must move, leaving to a final turn of U whatever it can do, so that a T perm is two swaps
 * whatever its AUF. `visible` is indexed by place, and a piece with no visible sticker has no arrow.
 */
export function topLayerArrows(state: CubeState, visible: readonly boolean[]): Arrow[] {
  const { cube, stickers } = asHeld(state);
  const displacements = cube.stickers
    .filter((place) => place.face === "U" && pieceKindOf(cube, place) !== "centre")
    .filter((place) => cube.stickersOfPiece(place).some(({ index }) => visible[index]))
    .map((place) => ({ place, home: cube.stickers[stickers[place.index]!]! }))
    .filter(({ home }) => isInTopLayer(cube, home));
  const arrows = joinEdges(cube, displacements);
  const choices = [0, 1, 2, 3].map((turns) =>
    arrows
      .map((arrow) => ({ ...arrow, to: rotateQuarters(arrow.to, 1, turns) }))
      .filter(({ from, to }) => !samePoint(from, to)),
  );
  return choices.sort(compareSimplicity)[0]!;
}

interface Displacement {
  readonly place: Sticker;
  readonly home: Sticker;
}

/** A big cube's edge that travels in one piece gets one arrow, from its middle. */
function joinEdges(cube: Cube, displacements: readonly Displacement[]): Arrow[] {
  const middleOf = (sticker: Sticker): Vector => {
    const [x, y, z] = regionOf(cube, sticker);
    return [x * (cube.size - 1), y * (cube.size - 1), z * (cube.size - 1)];
  };
  const routes = groupBy(displacements, ({ place, home }) => [...middleOf(place), ...middleOf(home)].join());
  return [...routes.values()].flatMap((together): Arrow | Arrow[] => {
    const { place, home } = together[0]!;
    const kind = pieceKindOf(cube, place) === "corner" ? "corner" : "edge";
    if (together.length === cube.size - 2) return { from: middleOf(place), to: middleOf(home), kind };
    return together.map((each) => ({ from: each.place.piece, to: each.home.piece, kind }));
  });
}

/** The tie-breaks give the usual diagrams: a G perm as two 3-cycles, and an H perm as edges. */
function compareSimplicity(a: readonly Arrow[], b: readonly Arrow[]): number {
  const corners = (arrows: readonly Arrow[]): number => arrows.filter(({ kind }) => kind === "corner").length;
  const imbalance = (arrows: readonly Arrow[]): number => Math.abs(arrows.length - 2 * corners(arrows));
  return a.length - b.length || imbalance(a) - imbalance(b) || corners(a) - corners(b);
}
