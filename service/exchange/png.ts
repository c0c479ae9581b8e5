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

/** How much of each pixel a pass covers, and which pixels it covers at all. */
interface Stencil {
  readonly coverage: Float32Array;
  readonly touched: number[];
  readonly width: number;
  readonly height: number;
}

/** Paints a picture on white, at `zoom` times its size. Edges are smoothed by each pixel's distance from them. */
export function toPng(picture: Picture, zoom: number): Png {
  const [width, height] = [zoom * picture.width, zoom * picture.height];
  const { view } = picture;
  const scale = width / view.width;
  const data = new Uint8ClampedArray(3 * width * height).fill(255);
  const coverage = new Float32Array(width * height);
  for (const layer of picture.layers) {
    const [a, b, c, d, e, f] = layer.transform ?? [1, 0, 0, 1, 0, 0];
    const toPixels = [a, b, c, d, e - view.x, f - view.y].map((entry) => entry * scale);
    for (const pass of passesOf(layer)) {
      const stencil: Stencil = { coverage, touched: [], width, height };
      for (const shape of layer.shapes) cover(cornersOf(shape), toPixels, pass, stencil);
      const colour = channelsOf(pass.colour);
      for (const pixel of stencil.touched) {
        const share = (coverage[pixel]! * (colour[3] ?? 255)) / 255;
        for (let channel = 0, index = 3 * pixel; channel < 3; channel++, index++)
          data[index]! += share * (colour[channel]! - data[index]!);
        coverage[pixel] = 0;
      }
    }
  }
  return { bytes: encode({ width, height, data, channels: 3 }), width, height };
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

function cover(
  points: Polygon,
  matrix: readonly number[],
  { isFilled, reach }: Pass,
  { coverage, touched, width, height }: Stencil,
): void {
  const [a, b, c, d, e, f] = matrix as Matrix;
  const area = a * d - b * c;
  const scale = Math.sqrt(Math.abs(area));
  const margin = reach * Math.max(Math.hypot(a, c), Math.hypot(b, d)) + 1;
  const xs = points.map(([x, y]) => a * x + c * y + e);
  const ys = points.map(([x, y]) => b * x + d * y + f);
  const [left, right] = rangeOf(xs, margin, width);
  const [top, bottom] = rangeOf(ys, margin, height);

  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const x = column + 0.5 - e;
      const y = row + 0.5 - f;
      const distance = signedDistance(points, (d * x - c * y) / area, (a * y - b * x) / area);
      const share = Math.min(1, 0.5 - scale * ((isFilled ? distance : Math.abs(distance)) - reach));
      const pixel = row * width + column;
      if (share <= coverage[pixel]!) continue;
      if (coverage[pixel] === 0) touched.push(pixel);
      coverage[pixel] = share;
    }
  }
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
