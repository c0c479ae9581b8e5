import { isOdd } from "../group/index.js";
import { quoted, type Failure } from "../util/index.js";
import { Cube, MAX_SIZE, MIN_SIZE, type CubeState, type Sticker } from "./cube.js";
import { cubiesOf } from "./cubies.js";
import { FACES, type Face } from "./geometry.js";
import { orientationPermutation, ORIENTATIONS } from "./orientation.js";
import { pieceKindOf, pieceName, stickerNamed } from "./pieces.js";

export type StateResult = { readonly ok: true; readonly value: CubeState } | StateFailure;

/** Why a sticker string is not a solvable cube. */
export interface StateFailure extends Failure {
  readonly cause:
    | "letter"
    | "length"
    | "colour-counts"
    | "centres"
    | "no-such-piece"
    | "repeated-piece"
    | "twisted-corner"
    | "flipped-edge"
    | "parity";
  /** One sticker of each piece that the message names. */
  readonly pieces?: readonly Sticker[];
}

/** Formats a list of colours for an error message. */
export type ColourNames = (colours: readonly Face[]) => string;

interface PaintedCube {
  readonly cube: Cube;
  readonly colours: readonly Face[];
  readonly named: ColourNames;
}

/**
 * The reverse of `stickerString`, for any size and any way of holding the cube. White space is ignored.
 * A big cube's centres of one colour look alike, so they are assigned in an arbitrary order.
 */
export function readStickerString(
  text: string,
  named: ColourNames = (faces) => faces.join(" "),
): StateResult {
  const stray = /[^URFDLB\s]/u.exec(text);
  if (stray) {
    const message = `${quoted(stray[0])} at character ${stray.index + 1} is not one of U, R, F, D, L and B.`;
    return stateFailure("letter", message);
  }
  const colours = Array.from(text.replace(/\s/g, "")) as Face[];
  const size = Math.sqrt(colours.length / 6);
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE)
    return lengthFailure(colours.length, size);

  const painted = { cube: Cube.ofSize(size), colours, named };
  const state = checkCounts(painted) ?? checkCentres(painted) ?? assemble(painted);
  return state.ok ? (whyUnsolvable(state.value) ?? state) : state;
}

function stateFailure(cause: StateFailure["cause"], message: string, pieces?: Sticker[]): StateFailure {
  return { ok: false, code: "invalid", message, cause, pieces };
}

/** Checks the twist, flip and parity of a cube that has all its pieces. Wings and inner centres may be in any order. */
export function whyUnsolvable(state: CubeState): StateFailure | undefined {
  const { cp, co, ep, eo } = cubiesOf(state);
  const twist = sum(co) % 3;
  if (twist !== 0) {
    const way = twist === 1 ? "clockwise" : "anticlockwise";
    return stateFailure("twisted-corner", `A corner is twisted ${way}, which no turns can undo.`);
  }
  if (sum(eo) % 2 !== 0) return stateFailure("flipped-edge", "An edge is flipped, which no turns can undo.");
  if (ep.length > 0 && isOdd(cp) !== isOdd(ep))
    return stateFailure("parity", "The parity is wrong: two pieces are swapped, which no turns can undo.");
  return undefined;
}

function lengthFailure(length: number, size: number): StateFailure {
  const nearest = Cube.ofSize(Math.min(Math.max(Math.round(size), MIN_SIZE), MAX_SIZE));
  const message = `A ${nearest.name} has ${nearest.stickers.length} stickers, not ${length}.`;
  return stateFailure("length", message);
}

function checkCounts({ cube, colours, named }: PaintedCube): StateFailure | undefined {
  const wrong = FACES.flatMap((face) => {
    const count = colours.filter((colour) => colour === face).length;
    return count === cube.size ** 2 ? [] : `${named([face])} has ${count}`;
  });
  if (wrong.length === 0) return undefined;
  return stateFailure(
    "colour-counts",
    `Each colour needs ${cube.size ** 2} stickers, but ${wrong.join(", ")}.`,
  );
}

function checkCentres({ cube, colours, named }: PaintedCube): StateFailure | undefined {
  const centres = FACES.flatMap((face) => stickerNamed(cube, face) ?? []);
  if (homesOf(cube, centres, colours).length > 0) return undefined;
  const shown = named(centres.map(({ index }) => colours[index]!));
  return stateFailure("centres", `No way of holding a cube puts the centres ${shown} on U R F D L B.`);
}

function assemble({ cube, colours, named }: PaintedCube): StateResult {
  const stickers = new Array<number>(colours.length);
  const placeOf = new Map<number, Sticker>();
  for (const sticker of cube.stickers) {
    if (sticker.index in stickers) continue;
    const piece = cube.stickersOfPiece(sticker);
    const homes = homesOf(cube, piece, colours);
    const home = homes.find(([first]) => !placeOf.has(first!));
    if (!home) return pieceFailure({ cube, colours, named }, sticker, homes[0] && placeOf.get(homes[0][0]!));
    piece.forEach((place, side) => {
      stickers[place.index] = home[side]!;
      placeOf.set(home[side]!, place);
    });
  }
  return { ok: true, value: { cube, stickers } };
}

/**
 * Where these stickers may belong. A piece can reach only the places that a rotation takes it to, so mirrored
 * corners and flipped wings need no rule of their own.
 */
function homesOf(cube: Cube, places: readonly Sticker[], colours: readonly Face[]): number[][] {
  return ORIENTATIONS.filter(({ faceAt }) =>
    places.every(({ face, index }) => faceAt[face] === colours[index]),
  )
    .map((orientation) => orientationPermutation(orientation, cube))
    .map((rotation) => places.map(({ index }) => rotation[index]!));
}

/** `duplicate` is another place that shows the same piece. Without it, the colours match no piece at all. */
function pieceFailure(
  { cube, colours, named }: PaintedCube,
  place: Sticker,
  duplicate?: Sticker,
): StateFailure {
  const kind = pieceKindOf(cube, place);
  const name = pieceName(cube, place);
  const sides = cube.stickersOfPiece(place).sort((a, b) => name.indexOf(a.face) - name.indexOf(b.face));
  const shown = named(sides.map(({ index }) => colours[index]!));
  if (!duplicate) {
    const message = `The ${kind} at ${name} shows ${shown}, and there is no such piece.`;
    return stateFailure("no-such-piece", message, [place]);
  }
  const message =
    kind === "centre"
      ? `The centre at ${name} is the fifth of its kind to show ${shown}, and a cube has four.`
      : `The ${kind} at ${name} shows ${shown}, the same piece as at ${pieceName(cube, duplicate)}.`;
  return stateFailure("repeated-piece", message, kind === "centre" ? [place] : [place, duplicate]);
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
