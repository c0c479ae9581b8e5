// How someone solves blindfolded: their hold, buffers, letters and words.
import { readSticker } from "../finders/index.js";
import {
  Cube,
  holdName,
  isLeadingSticker,
  readHold,
  samePoint,
  STANDARD_CUBE,
  stickerName,
  WHITE_TOP,
  type Hold,
  type PieceKind,
  type Sticker,
} from "../puzzle/index.js";
import { kindAt, SPEFFZ, speffzStickers } from "../sheet/index.js";
import { AlgsmithError, getOrCompute, quoted } from "../util/index.js";
import { BLIND_SIZES, PIECE_GROUPS, type MethodSettings, type PieceGroup } from "./data.js";

/** It has every kind of piece. */
export const LARGEST_CUBE = Cube.ofSize(5);

export const KINDS = {
  xCentres: "centre",
  tCentres: "centre",
  wings: "wing",
  edges: "edge",
  corners: "corner",
} as const;
const USUAL_BUFFERS = { xCentres: "Ubl", tCentres: "Uf", wings: "UFr", edges: "UF", corners: "UFR" };
const USUAL_SWAP = "UF UR";

export interface BlindMethod {
  readonly cube: Cube;
  readonly hold: Hold;
  /** In the order of solving. */
  readonly groups: readonly GroupMethod[];
  /** Stickers of a 3x3x3. Without them, the parity alg solves the last edge target too. */
  readonly swap: readonly [Sticker, Sticker] | undefined;
  readonly words: ReadonlyMap<string, string>;
  readonly settings: MethodSettings;
}

export interface GroupMethod {
  readonly name: PieceGroup;
  readonly kind: PieceKind;
  readonly buffers: readonly Sticker[];
  /** One sticker of every piece, in the order of preference. */
  readonly breaks: readonly Sticker[];
  /** For each of the 24 places. */
  readonly letters: ReadonlyMap<Sticker, string>;
}

/** Throws an `AlgsmithError` for a setting that makes no sense. */
export function createMethod(size: number, settings: MethodSettings = {}): BlindMethod {
  if (!BLIND_SIZES.some((known) => known === size))
    throw new AlgsmithError("Blindfold solving is for the 3x3x3, 4x4x4 and 5x5x5.", "usage");
  const cube = Cube.ofSize(size);
  const hold = settings.hold ? readHold(settings.hold) : WHITE_TOP;
  if (!hold)
    throw new AlgsmithError(`${quoted(settings.hold!)} is not a hold, such as “yellow green”.`, "usage");
  const groups = PIECE_GROUPS.filter((name) => placesOf(cube, name).length > 0).map((name) =>
    groupMethodOf(cube, name, settings),
  );
  const written = Object.entries(settings.words ?? {});
  // Headings may be in lower case where the letters are capitals.
  const words = new Map([...written.map(([pair, word]) => [pair.toUpperCase(), word] as const), ...written]);
  return { cube, hold, groups, swap: readSwap(settings.swap, cube), words, settings };
}

/** Joins the settings of several sheets. Where they differ the first decides, and `chosen` overrides them all. */
export function mergeSettings(
  sheets: readonly MethodSettings[],
  chosen: MethodSettings = {},
): MethodSettings {
  const first = (field: "hold" | "swap" | "breakOrder"): string | undefined =>
    [chosen, ...sheets].map((settings) => settings[field]?.trim()).find(Boolean);
  const all = (field: "letters" | "words"): Record<string, string> =>
    Object.fromEntries(sheets.toReversed().flatMap((settings) => Object.entries(settings[field] ?? {})));
  const taken = new Set<string>();
  // A kind of piece takes its buffers from one source, since more would mean floating.
  const buffers = [chosen, ...sheets].flatMap((settings) => {
    const stickers = readStickers(settings.buffers, LARGEST_CUBE).filter(
      (each) => !taken.has(groupOf(LARGEST_CUBE, each)),
    );
    for (const sticker of stickers) taken.add(groupOf(LARGEST_CUBE, sticker));
    return stickers.map((sticker) => stickerName(LARGEST_CUBE, sticker));
  });
  return {
    hold: first("hold"),
    swap: first("swap"),
    breakOrder: first("breakOrder"),
    buffers: buffers.join(" "),
    letters: all("letters"),
    words: all("words"),
  };
}

/** The hold, buffers and swap that are in force, whether given or the usual ones. */
export function describeMethod({
  cube,
  hold,
  groups,
  swap,
}: BlindMethod): Record<"hold" | "buffers" | "swap", string> {
  return {
    hold: holdName(hold),
    buffers: groups
      .toReversed()
      .flatMap(({ buffers }) => buffers.map((each) => stickerName(cube, each)))
      .join(" "),
    swap: swap?.map((each) => stickerName(STANDARD_CUBE.cube, each)).join(" ") ?? "none",
  };
}

export function groupNamed({ groups }: BlindMethod, name: PieceGroup): GroupMethod {
  return groups.find((group) => group.name === name)!;
}

export function groupOf(cube: Cube, sticker: Sticker): PieceGroup {
  const kind = kindAt(cube, sticker);
  return kind === "centre" ? (sticker.piece.includes(0) ? "tCentres" : "xCentres") : `${kind}s`;
}

const placeLists = new Map<string, readonly Sticker[]>();

/** A group's places in Speffz order, or none if the cube has no such pieces. A T-centre is lettered like its edge. */
export function placesOf(cube: Cube, name: PieceGroup): readonly Sticker[] {
  return getOrCompute(placeLists, `${cube.size} ${name}`, () => {
    if (name !== "tCentres") return speffzStickers(cube, KINDS[name], "speffz");
    if (cube.size !== 5) return [];
    return placesOf(cube, "edges").map(({ piece, normal }) => {
      const [x, y, z] = piece.map((coordinate, axis) => (normal[axis] === 0 ? coordinate / 2 : coordinate));
      return cube.stickerAt([x!, y!, z!], normal)!;
    });
  });
}

/** Reads names that may be of pieces which only a larger cube has, so that one setting serves every size. */
function readStickers(text: string | undefined, cube: Cube): Sticker[] {
  return (text?.match(/[^\s,]+/g) ?? []).flatMap((name) => {
    if (name.length === 1)
      throw new AlgsmithError(
        `Name a sticker, such as UBR, in place of the letter ${quoted(name)}.`,
        "usage",
      );
    const sticker = readSticker(name, LARGEST_CUBE);
    const group = groupOf(LARGEST_CUBE, sticker);
    return placesOf(cube, group).length > 0 ? readSticker(name, cube) : [];
  });
}

function groupMethodOf(cube: Cube, name: PieceGroup, settings: MethodSettings): GroupMethod {
  const ofGroup = (names: string | undefined): Sticker[] =>
    readStickers(names, cube).filter((sticker) => groupOf(cube, sticker) === name);
  const own = Object.entries(settings.letters ?? {}).flatMap(([sticker, letter]) =>
    ofGroup(sticker).map((each) => [each, letter] as const),
  );
  const chosen = ofGroup(settings.buffers);
  const buffers = chosen.length > 0 ? chosen : ofGroup(USUAL_BUFFERS[name]);
  const usual = placesOf(cube, name);
  // A wing has one lettered sticker, and people differ on which.
  const isMirrored = !usual.includes(own[0]?.[0] ?? buffers[0]!);
  const places = isMirrored ? speffzStickers(cube, "wing", "mirrored-wings") : usual;
  const lettered = (sticker: Sticker): Sticker =>
    places.includes(sticker) ? sticker : places.find(({ piece }) => samePoint(piece, sticker.piece))!;
  const distinct = (stickers: readonly Sticker[]): Sticker[] =>
    stickers
      .map(lettered)
      .filter(({ piece }, index, all) => all.findIndex((other) => samePoint(other.piece, piece)) === index);

  const leading = places.filter((place) => name === "wings" || isLeadingSticker(cube, place));
  return {
    name,
    kind: KINDS[name],
    buffers: distinct(buffers),
    breaks: distinct([...ofGroup(settings.breakOrder), ...leading]),
    letters: new Map([
      ...places.map((place, index) => [place, SPEFFZ[index]!] as const),
      ...own.map(([sticker, letter]) => [lettered(sticker), letter] as const),
    ]),
  };
}

function readSwap(text: string | undefined, { size }: Cube): BlindMethod["swap"] {
  // A larger cube has no alg that swaps two corners and leaves the wings alone.
  if (text?.trim().toLowerCase() === "none")
    return size === 3 ? undefined : readSwap(USUAL_SWAP, Cube.ofSize(size));
  const { cube } = STANDARD_CUBE;
  const [a, b, ...more] = readStickers(text?.trim() ? text : USUAL_SWAP, cube);
  const areEdges = a && b && [a, b].every((sticker) => kindAt(cube, sticker) === "edge");
  if (!areEdges || more.length > 0 || samePoint(a.piece, b.piece))
    throw new AlgsmithError("The parity swap is two edges, such as UF UR, or none.", "usage");
  return [a, b];
}
