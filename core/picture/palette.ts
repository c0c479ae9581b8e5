import { COLOURS, type Colour } from "../puzzle/index.js";

/** Every value is `#rrggbb`. `masked` is a sticker that a mask hides, and `body` is the plastic. */
export type Palette = Readonly<Record<Colour | "masked" | "body", string>>;

export const PALETTE_NAMES = ["standard", "colour-blind"] as const;
export type PaletteName = (typeof PALETTE_NAMES)[number];

export const STANDARD_PALETTE: Palette = {
  white: "#fafafa",
  yellow: "#ffdd1f",
  green: "#1fbf55",
  blue: "#1f6ff2",
  red: "#e8262f",
  orange: "#ff8c1a",
  masked: "#63676e",
  body: "#141518",
};

/** Colours that colour-blind users confuse by hue are made to differ in lightness. */
const COLOUR_BLIND_PALETTE: Palette = {
  ...STANDARD_PALETTE,
  white: "#ffffff",
  yellow: "#fad900",
  green: "#1fb8b0",
  blue: "#2457f5",
  red: "#b3120f",
  orange: "#e67e22",
  masked: "#53565c",
};

/**
 * Reads the user's settings. An unknown name means the standard palette, and custom colours that are not hex are
 * ignored.
 */
export function paletteOf(name: unknown, custom?: unknown): Palette {
  const base = name === "colour-blind" ? COLOUR_BLIND_PALETTE : STANDARD_PALETTE;
  if (typeof custom !== "object" || custom === null) return base;
  const palette = { ...base };
  for (const colour of COLOURS) {
    palette[colour] = readHex((custom as Record<string, unknown>)[colour]) ?? base[colour];
  }
  return palette;
}

/** Takes the four CSS forms and drops any alpha. */
function readHex(value: unknown): string | undefined {
  if (typeof value !== "string" || !/^#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(value))
    return undefined;
  const long = value.length > 5 ? value : value.replace(/\w/g, "$&$&");
  return long.slice(0, 7).toLowerCase();
}

/** Takes a colour of the palette, such as `green`, or `#rrggbb`. */
export function cssColour(colour: string, palette: Palette): string {
  return colour.startsWith("#") ? colour : palette[colour as keyof Palette];
}
