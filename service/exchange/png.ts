// A small polygon rasteriser, for the pictures in workbooks.
import { encode } from "fast-png";
import type { Box, PictureLayer, Matrix, Picture, Polygon } from "../../core/picture/index.js";

export interface Png {
  readonly bytes: Uint8Array;
  readonly width: number;
  readonly height: number;
}

/** One colour of a layer: its fill, its stroke, or both. */
interface Pass {
  readonly colour: string;
  readonly isFilled: boolean;
  /** Half the width of the stroke. */
  readonly reach: number;
}

/** The pixels that a shape touches, and how much of each it covers. */
interface Stencil {
  readonly pixels: readonly number[];
  readonly shares: readonly number[];
}

type Size = Pick<Png, "width" | "height">;

/** Paints pictures on white. Those of one puzzle differ in little but colour, so it keeps each shape's stencil. */
export class PngPainter {
  private readonly stencils = new Map<string, Stencil>();

  /** `zoom` is the number of pixels for each of a picture's own. */
  constructor(private readonly zoom: number) {}

  paint(picture: Picture): Png {
    const [width, height] = [this.zoom * picture.width, this.zoom * picture.height];
    const { view } = picture;
    const scale = width / view.width;
    const data = new Uint8ClampedArray(3 * width * height).fill(255);
    const coverage = new Float32Array(width * height);
    for (const layer of picture.layers) {
      const [a, b, c, d, e, f] = layer.transform ?? [1, 0, 0, 1, 0, 0];
      const toPixels = [a, b, c, d, e - view.x, f - view.y].map((entry) => entry * scale);
      for (const pass of passesOf(layer)) {
        const stencils = layer.shapes.map((shape) =>
          this.stencilOf(cornersOf(shape), toPixels, pass, { width, height }),
        );
        blend(data, stencils, channelsOf(pass.colour), coverage);
      }
    }
    return { bytes: encode({ width, height, data, channels: 3 }), width, height };
  }

  private stencilOf(points: Polygon, matrix: readonly number[], pass: Pass, size: Size): Stencil {
    const key = [points, matrix, pass.isFilled, pass.reach, size.width, size.height].join(" ");
    if (!this.stencils.has(key)) this.stencils.set(key, cutStencil(points, matrix, pass, size));
    return this.stencils.get(key)!;
  }
}

/** Paints through stencils, once where they overlap. `coverage` is scratch space, all zeros before and after. */
function blend(
  data: Uint8ClampedArray,
  stencils: readonly Stencil[],
  colour: readonly number[],
  coverage: Float32Array,
): void {
  for (const { pixels, shares } of stencils) {
    for (let index = 0; index < pixels.length; index++)
      coverage[pixels[index]!] = Math.max(coverage[pixels[index]!]!, shares[index]!);
  }
  const opacity = (colour[3] ?? 255) / 255;
  for (const { pixels } of stencils) {
    for (const pixel of pixels) {
      const share = coverage[pixel]! * opacity;
      for (let channel = 0, index = 3 * pixel; channel < 3; channel++, index++)
        data[index]! += share * (colour[channel]! - data[index]!);
      coverage[pixel] = 0;
    }
  }
}

function passesOf({ fill, stroke }: PictureLayer): Pass[] {
  const passes = fill && fill !== stroke?.colour ? [{ colour: fill, isFilled: true, reach: 0 }] : [];
  if (stroke)
    passes.push({ colour: stroke.colour, isFilled: fill === stroke.colour, reach: stroke.width / 2 });
  return passes;
}

function cornersOf(shape: Polygon | Box): Polygon {
  if (!("width" in shape)) return shape;
  const { x, y, width, height } = shape;
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

/** Edges are smoothed by each pixel's distance from them. */
function cutStencil(
  points: Polygon,
  matrix: readonly number[],
  { isFilled, reach }: Pass,
  { width, height }: Size,
): Stencil {
  const [a, b, c, d, e, f] = matrix as Matrix;
  const area = a * d - b * c;
  const scale = Math.sqrt(Math.abs(area));
  const margin = reach * Math.max(Math.hypot(a, c), Math.hypot(b, d)) + 1;
  const xs = points.map(([x, y]) => a * x + c * y + e);
  const ys = points.map(([x, y]) => b * x + d * y + f);
  const [left, right] = rangeOf(xs, margin, width);
  const [top, bottom] = rangeOf(ys, margin, height);

  const pixels: number[] = [];
  const shares: number[] = [];
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const x = column + 0.5 - e;
      const y = row + 0.5 - f;
      const distance = signedDistance(points, (d * x - c * y) / area, (a * y - b * x) / area);
      const share = Math.min(1, 0.5 - scale * ((isFilled ? distance : Math.abs(distance)) - reach));
      if (share <= 0) continue;
      pixels.push(row * width + column);
      shares.push(share);
    }
  }
  return { pixels, shares };
}

/** The distance from a polygon's edge, negative inside it. */
function signedDistance(points: Polygon, x: number, y: number): number {
  let minSquared = Infinity;
  let isInside = false;
  let from = points[points.length - 1]!;
  for (const to of points) {
    const edgeX = to[0] - from[0];
    const edgeY = to[1] - from[1];
    const offsetX = x - from[0];
    const offsetY = y - from[1];
    const projected = (offsetX * edgeX + offsetY * edgeY) / (edgeX * edgeX + edgeY * edgeY || 1);
    const along = Math.max(0, Math.min(1, projected));
    const awayX = offsetX - along * edgeX;
    const awayY = offsetY - along * edgeY;
    minSquared = Math.min(minSquared, awayX * awayX + awayY * awayY);
    if (from[1] > y !== to[1] > y && offsetX < (offsetY * edgeX) / edgeY) isInside = !isInside;
    from = to;
  }
  return isInside ? -Math.sqrt(minSquared) : Math.sqrt(minSquared);
}

function rangeOf(values: readonly number[], margin: number, limit: number): [number, number] {
  return [
    Math.max(0, Math.floor(Math.min(...values) - margin)),
    Math.min(limit, Math.ceil(Math.max(...values) + margin)),
  ];
}

/** Red, green, blue and perhaps opacity, from a hex colour of any length. */
function channelsOf(colour: string): number[] {
  const digits = colour.length <= 5 ? colour.replace(/\w/g, "$&$&") : colour;
  return digits.match(/\w\w/g)!.map((pair) => parseInt(pair, 16));
}
