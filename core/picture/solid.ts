import {
  centreOf,
  colourOn,
  cross,
  subtractVectors,
  dot,
  isSamePoint,
  scaleVector,
  sumVectors,
  unitVector,
  UP,
  type Face,
  type Hold,
  type Solid,
  type SolidFace,
  type SolidSticker,
  type SolidStyle,
  type Vector,
} from "../puzzle/index.js";
import { groupBy } from "../util/index.js";
import { cssColour, type Palette } from "./palette.js";
import { createPicture, ICON_SIZE, type Picture, type Point, type Polygon } from "./picture.js";
import { bodyLayers, grow } from "./scene.js";

/** Every layout is scaled to this width, at which coordinates can be rounded to integers. */
const WIDTH = 900;

interface SolidScene {
  readonly view: "top" | "net";
  /** By sticker. */
  readonly fills: readonly string[];
  readonly palette: Palette;
  /** The picture's width in pixels. */
  readonly size: number;
}

/** Where each sticker is drawn. */
interface Layout {
  readonly height: number;
  /** The outline of each panel. */
  readonly outlines: readonly Polygon[];
  readonly tiles: Panel;
  /** The side of a square as large as the average sticker. */
  readonly pitch: number;
}

const layouts = { top: new WeakMap<Solid, Layout>(), net: new WeakMap<Solid, Layout>() };

/** A picture of a puzzle that is not a cube. The gaps between stickers are their strokes. */
export function composeSolid(
  solid: Solid,
  style: SolidStyle,
  { view, fills, palette, size }: SolidScene,
): Picture {
  if (!layouts[view].has(solid)) {
    const panels = view === "top" ? [projectTop(solid, style.top)] : projectNet(solid, style.net);
    layouts[view].set(solid, fitLayout(panels));
  }
  const { height, outlines, tiles, pitch } = layouts[view].get(solid)!;
  const pixel = WIDTH / size;
  // Lines between stickers under two pixels wide would dull their colours.
  const gap = pitch < 2 * pixel ? 0 : Math.round(Math.max(pitch / 12, pixel / 3));
  const border = Math.round(size <= ICON_SIZE ? pixel / 3 : gap / 2 + pixel / 2);
  const rim = size <= ICON_SIZE ? 0 : Math.round(pixel);

  const layers = bodyLayers({ palette }, outlines, { gap, border, rim });
  for (const [fill, group] of groupBy(tiles, ({ sticker }) => fills[sticker]!)) {
    const shapes = group.map(({ corners }) => corners);
    layers.push({ shapes, fill, ...(gap > 0 && { stroke: { colour: palette.body, width: gap } }) });
  }
  return createPicture(size, grow({ x: 0, y: 0, width: WIDTH, height }, border + rim), layers);
}

export function faceColour({ colours }: SolidStyle, face: string, palette: Palette, hold: Hold): string {
  return cssColour(colours?.[face] ?? colourOn(face as Face, hold), palette);
}

function fitLayout(panels: readonly Panel[]): Layout {
  const tiles = panels.flat();
  const points = tiles.flatMap(({ corners }) => corners);
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const scale = WIDTH / (Math.max(...xs) - left);
  const fit = (corners: Polygon): Polygon =>
    corners.map(([x, y]) => [Math.round((x - left) * scale), Math.round((y - top) * scale)]);
  const area = tiles.reduce((total, { corners }) => total + areaOf(corners), 0);
  return {
    height: Math.round((Math.max(...ys) - top) * scale),
    outlines: panels.map((panel) => fit(convexHull(panel.flatMap(({ corners }) => corners)))),
    tiles: tiles.map(({ sticker, corners }) => ({ sticker, corners: fit(corners) })),
    pitch: scale * Math.sqrt(area / tiles.length),
  };
}

function areaOf(corners: readonly Point[]): number {
  const fan = corners.slice(2).map((corner, index) => doubleArea(corners[0]!, corners[index + 1]!, corner));
  return Math.abs(fan.reduce((a, b) => a + b)) / 2;
}

/** The convex hull, by Andrew's monotone chain. */
function convexHull(points: readonly Point[]): Point[] {
  const sorted = points.toSorted(([ax, ay], [bx, by]) => (Math.abs(ax - bx) > 1e-6 ? ax - bx : ay - by));
  return [sorted, sorted.toReversed()].flatMap((sweep) => {
    const chain: Point[] = [];
    for (const point of sweep) {
      while (chain.length > 1 && doubleArea(chain.at(-2)!, chain.at(-1)!, point) < 1e-6) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  });
}

/** Twice the signed area of a triangle. */
function doubleArea([ax, ay]: Point, [bx, by]: Point, [cx, cy]: Point): number {
  return (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
}

/** Stickers, laid flat, that together fill a convex shape. */
type Panel = readonly { readonly sticker: number; readonly corners: Polygon }[];

type Projection = (point: Vector) => Point;

function projectTop({ stickers }: Solid, { above, spread }: SolidStyle["top"]): Panel {
  return panelOf(
    stickers.filter(({ centre }) => centre[1] > above),
    ([x, y, z]) => {
      const scale = 1 + spread * Math.sqrt(Math.max(0, 1 - y));
      return [x * scale, z * scale];
    },
  );
}

function projectNet(solid: Solid, net: SolidStyle["net"]): Panel[] {
  if ("between" in net) return projectFrontAndBack(solid, net.between, net.apart);
  const chains = net.chains.map((chain) => chain.split(" ").map((face) => faceNamed(solid, face)));
  const root = chains[0]![0]!;
  const placed = new Map([[root, facing(root.normal, root.name === "U" ? [0, 0, -1] : UP)]]);
  for (const chain of chains) {
    for (const [index, face] of chain.slice(1).entries())
      placed.set(face, unfold(face, chain[index]!, placed.get(chain[index]!)!));
  }
  return Array.from(placed, ([face, project]) =>
    panelOf(
      solid.stickers.filter((sticker) => sticker.face === face),
      project,
    ),
  );
}

function projectFrontAndBack(
  solid: Solid,
  [upper, lower]: readonly [string, string],
  apart: number,
): Panel[] {
  const [top, front] = [faceNamed(solid, upper).normal, faceNamed(solid, lower).normal];
  const corner = unitVector(sumVectors(top, front));
  return [corner, scaleVector(corner, -1)].map((eye, index) => {
    const project = facing(eye, subtractVectors(top, front));
    return panelOf(
      solid.stickers.filter(({ face }) => dot(face.normal, eye) > 0),
      (point) => [project(point)[0] + apart * index, project(point)[1]],
    );
  });
}

/** An orthographic projection, looking from `eye` at the centre. */
function facing(eye: Vector, up: Vector): Projection {
  const right = unitVector(cross(up, eye));
  const down = cross(right, eye);
  return (point) => [dot(point, right), dot(point, down)];
}

/** Lays a face flat beside a neighbour, hinged on the edge that they share. */
function unfold(face: SolidFace, neighbour: SolidFace, placeNeighbour: Projection): Projection {
  const hinge = face.corners.filter((corner) =>
    neighbour.corners.some((other) => isSamePoint(corner, other)),
  );
  const middle = centreOf(hinge);
  const along = unitVector(subtractVectors(hinge[0]!, middle));
  const inwards = unitVector(subtractVectors(face.normal, middle));
  const outwards = unitVector(subtractVectors(middle, neighbour.normal));
  return (point) => {
    const offset = subtractVectors(point, middle);
    return placeNeighbour(
      sumVectors(middle, scaleVector(along, dot(offset, along)), scaleVector(outwards, dot(offset, inwards))),
    );
  };
}

function panelOf(stickers: readonly SolidSticker[], project: Projection): Panel {
  return stickers.map(({ index, corners }) => ({ sticker: index, corners: corners.map(project) }));
}

function faceNamed({ faces }: Solid, name: string): SolidFace {
  return faces.find((face) => face.name === name)!;
}
