import { AlgsmithError, quoted } from "../../util/index.js";
import {
  isLeadingSticker,
  isStickerName,
  pieceKindOf,
  pieceName,
  samePoint,
  STANDARD_CUBE,
  stickerName,
  stickerNamed,
  type Cube,
  type Sticker,
} from "../../puzzle/index.js";
import { isFaceCentre, StickerOrbit, type CycleTask } from "../orbit.js";
import type { SwapRequest } from "./swaps.js";

export interface CycleRequest {
  readonly orbit: StickerOrbit;
  readonly task: CycleTask;
  readonly stickers: readonly Sticker[];
}

const SEPARATORS = /[\s,;+<>→↔/()[\]-]+/;
const ARTICLES = { corner: "a corner", edge: "an edge", wing: "a wing", centre: "a centre" } as const;

/** Reads three stickers to cycle, or two pieces to twist or flip. */
export function readCycleRequest(text: string, cube: Cube): CycleRequest {
  const names = text.split(SEPARATORS).filter((name) => name !== "");
  if (names.length < 2 || names.length > 3)
    throw new AlgsmithError(
      "Name three stickers to cycle, such as UFR UBR RDF, or two pieces to twist or flip.",
    );
  const stickers: Sticker[] = [];
  for (const name of names) {
    const sticker = readSticker(name, cube);
    const error = stickers.map((other) => whyIncompatible(other, sticker, cube)).find(Boolean);
    if (error) throw new AlgsmithError(error);
    stickers.push(sticker);
  }
  const orbit = StickerOrbit.of(cube, stickers[0]!);
  if (stickers.length === 2 && orbit.kind !== "corner" && orbit.kind !== "edge")
    throw new AlgsmithError(`A ${orbit.kind} cannot turn in place, so name three of them to cycle.`);
  return { orbit, stickers, task: stickers.map((sticker) => orbit.placeOf(sticker)) };
}

/** Reads two swaps, `UFR RDF, UF UR`, and perhaps a corner to untwist, `[LUB]`. Undefined for fewer than four names. */
export function readSwapRequest(text: string, { size }: Cube): SwapRequest | undefined {
  const names = text.split(SEPARATORS).filter((name) => name !== "");
  if (names.length < 4) return undefined;
  const { cube } = STANDARD_CUBE;
  const stickers = names.map((name) => readSticker(name, cube));
  const [corners, edges] = ["corner", "edge"].map((kind) =>
    stickers.filter((sticker) => pieceKindOf(cube, sticker) === kind),
  ) as [Sticker[], Sticker[]];
  const [first, second, twisted] = corners;
  if (size < 3 || !first || !second || corners.length > 3 || edges.length !== 2)
    throw new AlgsmithError(
      "Name three stickers to cycle, or swap two corners and two edges: UFR RDF, UF UR.",
    );
  const error = [corners, edges]
    .flatMap((all) => all.flatMap((a, index) => all.slice(index + 1).map((b) => whyIncompatible(a, b, cube))))
    .find(Boolean);
  if (error) throw new AlgsmithError(error);
  if (twisted && isLeadingSticker(cube, twisted))
    throw new AlgsmithError("Name the twisted corner by the side that shows its U or D colour, such as LUB.");
  return { corners: [first, second], edges: [edges[0]!, edges[1]!], twisted };
}

/** Parses a sticker's name. Throws unless a commutator can move that sticker. */
export function readSticker(name: string, cube: Cube): Sticker {
  const sticker =
    stickerNamed(cube, name) ?? (/[A-Z]/.test(name) ? undefined : stickerNamed(cube, name.toUpperCase()));
  if (!sticker) {
    throw new AlgsmithError(
      isStickerName(name)
        ? `A ${cube.name} has no sticker ${name}. Check which puzzle is selected.`
        : `${quoted(name)} is not a sticker. Name its own face first, as in UFR, RDF or UF.`,
    );
  }
  if (isFaceCentre(sticker))
    throw new AlgsmithError(`${name} is the centre of a face, which no commutator moves.`);
  return sticker;
}

function whyIncompatible(first: Sticker, second: Sticker, cube: Cube): string | undefined {
  const [a, b] = [first, second].map((sticker) => stickerName(cube, sticker)) as [string, string];
  if (first === second) return `${a} is named twice.`;
  if (samePoint(first.piece, second.piece))
    return `${a} and ${b} are on the same piece, ${pieceName(cube, first)}.`;
  const [kind, otherKind] = [pieceKindOf(cube, first), pieceKindOf(cube, second)];
  if (kind !== otherKind)
    return `${a} is on ${ARTICLES[kind]} and ${b} on ${ARTICLES[otherKind]}, so neither can take the other's place.`;
  if (StickerOrbit.of(cube, first) === StickerOrbit.of(cube, second)) return undefined;
  return `${a} and ${b} are ${kind}s of different kinds, so neither can take the other's place.`;
}
