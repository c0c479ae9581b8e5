// Builds a puzzle's stickers and moves from geometry, by cutting a regular polyhedron with planes.

import { identity, type Permutation } from "../../../group/index.js";
import {
  centreOf,
  cross,
  subtractVectors,
  dot,
  isSamePoint,
  scaleVector,
  sumVectors,
  rotateAbout,
  unitVector,
  type Vector,
} from "../../geometry.js";

const TOLERANCE = 1e-9;

/** The points whose height along `normal`, a unit vector, is `height`. */
export interface Plane {
  readonly normal: Vector;
  readonly height: number;
}

export interface SolidFace {
  readonly name: string;
  readonly normal: Vector;
  /** Clockwise from outside, as a sticker's are. */
  readonly corners: readonly Vector[];
}

export interface SolidSticker {
  readonly index: number;
  readonly face: SolidFace;
  readonly corners: readonly Vector[];
  readonly centre: Vector;
  /** Identifies the sticker's piece: one digit for each cut, saying which side of the cut it lies on. */
  readonly cell: string;
}

/** A polyhedron whose faces are all 1 from its centre, cut into stickers. */
export interface Solid {
  readonly faces: readonly SolidFace[];
  readonly stickers: readonly SolidSticker[];
}

/** The slab between two heights along `axis`, a unit vector. A full revolution takes `steps` steps. */
export interface SolidLayer {
  readonly axis: Vector;
  readonly steps: number;
  readonly from: number;
  readonly to?: number;
}

export function cutSolid(normals: Readonly<Record<string, Vector>>, cuts: readonly Plane[]): Solid {
  const bounds = Object.values(normals).map((normal) => ({ normal, height: 1 }));
  const faces = Object.entries(normals).map(([name, normal]) => ({
    name,
    normal,
    corners: bounds.reduce(clipBelow, largeTriangle(normal)),
  }));
  const stickers: SolidSticker[] = [];
  for (const face of faces) {
    let parts = [face.corners];
    for (const cut of cuts) parts = parts.flatMap((part) => split(part, cut));
    for (const corners of parts) {
      const centre = centreOf(corners);
      const cell = cuts.map((cut) => Number(heightOver(centre, cut) > 0)).join("");
      stickers.push({ index: stickers.length, face, corners, centre, cell });
    }
  }
  return { faces, stickers };
}

export function stickersIn({ stickers }: Solid, { axis, from, to = Infinity }: SolidLayer): SolidSticker[] {
  return stickers.filter(({ centre }) => dot(centre, axis) > from && dot(centre, axis) < to);
}

/** One clockwise step. */
export function turnLayer(solid: Solid, layer: SolidLayer): Permutation {
  return permuteByMotion(solid, stickersIn(solid, layer), (point) =>
    rotateAbout(point, layer.axis, 1 / layer.steps),
  );
}

/** Every rotation of a regular solid: one for each way of mapping its first face onto any face. */
export function rotationsOf(solid: Solid): Permutation[] {
  const frames = solid.faces.flatMap(({ normal, corners }) =>
    corners.map((corner) => {
      const spoke = unitVector(subtractVectors(corner, normal));
      return [normal, spoke, cross(normal, spoke)];
    }),
  );
  return frames.map((frame) =>
    permuteByMotion(solid, solid.stickers, (point) =>
      sumVectors(...frame.map((axis, index) => scaleVector(axis, dot(point, frames[0]![index]!)))),
    ),
  );
}

export function reflectionOf(solid: Solid, normal: Vector): Permutation {
  return permuteByMotion(solid, solid.stickers, (point) =>
    subtractVectors(point, scaleVector(normal, 2 * dot(point, normal))),
  );
}

/** The permutation that a rigid motion induces on `moved`, which it must map onto itself. */
function permuteByMotion(
  solid: Solid,
  moved: readonly SolidSticker[],
  motion: (point: Vector) => Vector,
): Permutation {
  const effect = identity(solid.stickers.length);
  for (const { index, centre } of moved) {
    const arrival = motion(centre);
    effect[moved.find((sticker) => isSamePoint(sticker.centre, arrival))!.index] = index;
  }
  return effect;
}

/** A triangle in the plane of a face, larger than any face, to be clipped to shape. */
function largeTriangle(normal: Vector): Vector[] {
  const spoke = scaleVector(unitVector(cross(normal, [1, 2, 4])), 10);
  return [0, 1, 2].map((third) => sumVectors(normal, rotateAbout(spoke, normal, third / 3)));
}

function split(polygon: Vector[], cut: Plane): Vector[][] {
  const heights = polygon.map((point) => heightOver(point, cut));
  if (Math.min(...heights) > -TOLERANCE || Math.max(...heights) < TOLERANCE) return [polygon];
  const flipped = { normal: scaleVector(cut.normal, -1), height: -cut.height };
  return [clipBelow(polygon, cut), clipBelow(polygon, flipped)];
}

/** The part of a convex polygon that is not above a plane. */
function clipBelow(polygon: readonly Vector[], plane: Plane): Vector[] {
  return polygon.flatMap((point, index) => {
    const next = polygon[(index + 1) % polygon.length]!;
    const [from, to] = [heightOver(point, plane), heightOver(next, plane)];
    const kept = from < TOLERANCE ? [point] : [];
    if (Math.min(from, to) > -TOLERANCE || Math.max(from, to) < TOLERANCE) return kept;
    return [...kept, sumVectors(point, scaleVector(subtractVectors(next, point), from / (from - to)))];
  });
}

function heightOver(point: Vector, { normal, height }: Plane): number {
  return dot(point, normal) - height;
}
