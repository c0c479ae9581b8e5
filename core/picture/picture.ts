// A picture is a list of coloured polygons. `toSvg` writes it as SVG, and the service's `toPng` paints it.

/** At this width in pixels and below, a picture gives up detail to stay legible. */
export const ICON_SIZE = 40;

/** The puzzle's outline. It is translucent, so it shows on a dark page and fades into a light one. */
export const RIM_COLOUR = "#8889";

export type Point = readonly [x: number, y: number];

export type Polygon = readonly Point[];

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** As in SVG, a point goes to (ax + cy + e, bx + dy + f). */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

/** Shapes that are painted as one: where they overlap, a see-through colour is no darker. Colours are CSS hex. */
export interface PictureLayer {
  readonly shapes: readonly (Polygon | Box)[];
  readonly fill?: string;
  /** Painted over the fill, centred on the edge, with round corners. */
  readonly stroke?: { readonly colour: string; readonly width: number };
  /** Applies to the stroke too. */
  readonly transform?: Matrix | undefined;
}

export interface Picture {
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  /** The SVG view box, in the units of the layers. */
  readonly view: Box;
  /** In painting order, the bottom layer first. */
  readonly layers: readonly PictureLayer[];
}

export function createPicture(width: number, view: Box, layers: readonly PictureLayer[]): Picture {
  if (!Number.isFinite(width) || width <= 0)
    throw new RangeError(`A picture cannot be ${width} pixels wide.`);
  return { width, height: Math.ceil((width * view.height) / view.width - 1e-6), view, layers };
}

/** The document has no ids, classes or style sheet, so any number can be inlined in one page. */
export function toSvg({ width, height, view, layers }: Picture): string {
  let content = "";
  let openGroup = "";
  for (const { shapes, fill, stroke, transform } of layers) {
    const line = stroke ? ` stroke="${stroke.colour}" stroke-width="${round(stroke.width)}"` : "";
    // To keep the text short, a group holds what neighbouring layers share: a transform, or the lines between stickers.
    const isLineShared = fill !== undefined && fill !== stroke?.colour;
    const group =
      (transform ? ` transform="matrix(${formatNumbers(transform)})"` : "") + (isLineShared ? line : "");
    if (group !== openGroup) content += (openGroup && "</g>") + (group && `<g${group}>`);
    openGroup = group;
    content += `<path d="${shapes.map(formatShape).join("")}" fill="${fill ?? "none"}"${isLineShared ? "" : line}/>`;
  }
  if (openGroup) content += "</g>";
  const viewBox = formatNumbers([view.x, view.y, view.width, view.height]);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${viewBox}" stroke-linejoin="round">${content}</svg>`;
}

function formatShape(shape: Polygon | Box): string {
  if (!("width" in shape)) return `M${shape.map(([x, y]) => `${round(x)} ${round(y)}`).join(" ")}z`;
  const { x, y, width, height } = shape;
  return `M${round(x)} ${round(y)}h${round(width)}v${round(height)}h${round(-width)}z`;
}

function formatNumbers(values: readonly number[]): string {
  return values.map(round).join(" ");
}

function round(value: number): number {
  return Math.round(value * 1000) / 1000;
}
