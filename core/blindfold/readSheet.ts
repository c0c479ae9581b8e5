// Reads a blindfold solver's method and algs out of their sheet.
import { isError } from "../notation/index.js";
import {
  holdName,
  isLeadingSticker,
  samePoint,
  stickerName,
  type Cube,
  type Sticker,
} from "../puzzle/index.js";
import {
  disturbanceOf,
  findSticker,
  isSetup,
  isSolveKind,
  kindAt,
  pathFrom,
  positionIn,
  expectedCycles,
  type Sheet,
  type SheetAlg,
} from "../sheet/index.js";
import { printStandalone } from "../transform/index.js";
import { groupBy } from "../util/index.js";
import { BLIND_SIZES, type BlindSheet, type MethodSettings } from "./data.js";
import { readLetters, readWords, writtenLetters, type BlindAlg } from "./letters.js";
import { groupOf, LARGEST_CUBE, mergeSettings, placesOf } from "./method.js";

/** A parity alg on a 5x5x5 that also twists a corner moves the most. */
const MAX_PIECES = 9;
const MAX_ALG_LENGTH = 200;
/** A buffer that no setting or label names needs this many algs. */
const MIN_ALGS_OF_BUFFER = 5;
const MIN_ALGS_OF_SWAP = 3;

/** `nameOf` gives the cell of an alg, where the file has cells. */
export function readBlindSheet(
  sheet: Sheet,
  nameOf: (alg: SheetAlg) => string | undefined = () => undefined,
): BlindSheet {
  const placeOf = (alg: SheetAlg): BlindSheet["algs"][number]["place"] => {
    const position = positionIn(alg.place, alg.entry.start);
    return { name: nameOf(alg) ?? `line ${position.line + 1}`, ...position };
  };
  const flagged = flaggedAlgsIn(sheet);
  const algs = blindAlgsIn(sheet, flagged);
  const wrong = sheet.scopes.flatMap((scope) =>
    (scope.settings.kind === "comms" ? sheet.analysesOf(scope) : []).flatMap((analysis) => {
      const cycles = expectedCycles(analysis, scope);
      return analysis.block.algs.flatMap((alg, index) => {
        const cycle = flagged.has(alg) ? cycles[index] : undefined;
        return cycle
          ? { cycle: cycle.map((sticker) => stickerName(analysis.cube, sticker)), place: placeOf(alg) }
          : [];
      });
    }),
  );
  return {
    name: sheet.name,
    settings: settingsFrom(sheet, algs),
    algs: algs.map(({ alg }) => {
      const written = sheet.validAlg(alg)!;
      const { cube, lowercase } = written.puzzle;
      const slices = lowercase === "slice" && { isLowercaseSlice: true };
      return { text: printStandalone(written), size: cube.size, ...slices, place: placeOf(alg) };
    }),
    wrong,
  };
}

export function isEmptySheet({
  algs,
  settings: { buffers, hold, letters = {}, words = {} },
}: BlindSheet): boolean {
  return algs.length === 0 && !buffers && !hold && Object.keys({ ...letters, ...words }).length === 0;
}

function flaggedAlgsIn({ findings }: Sheet): Set<SheetAlg> {
  return new Set(findings.flatMap(({ problem, alg }) => (alg && isError(problem) ? alg : [])));
}

function blindAlgsIn(sheet: Sheet, flagged: ReadonlySet<SheetAlg>): BlindAlg[] {
  const scopes = sheet.scopes.filter(
    ({ settings, puzzle }) =>
      !isSolveKind(settings.kind) && BLIND_SIZES.some((size) => size === puzzle.cube.size),
  );
  return scopes.flatMap((scope) =>
    sheet.analysesOf(scope).flatMap(({ block, effects }) =>
      block.algs.flatMap((alg, index) => {
        const effect = effects[index];
        if (!effect || effect.length > MAX_ALG_LENGTH || flagged.has(alg) || isSetup(alg)) return [];
        const { state, pieces, cycled } = disturbanceOf(effect.after);
        const isBlind = pieces.length > 1 && pieces.length <= MAX_PIECES;
        return isBlind ? { alg, after: state, pieces, isCycle: cycled !== undefined } : [];
      }),
    ),
  );
}

function settingsFrom(sheet: Sheet, algs: readonly BlindAlg[]): MethodSettings {
  const cycles = groupBy(
    algs.filter(({ isCycle }) => isCycle),
    ({ after, pieces }) => groupOf(after.cube, pieces[0]!),
  );
  const groups = Array.from(cycles.values(), (all) => {
    // The same pieces may have algs for several sizes of cube.
    const own = mostCommon(all, ({ after }) => after.cube);
    const { cube } = own[0]!.after;
    const buffers = buffersOf(own, cube);
    return {
      names: buffers.map((sticker) => stickerName(cube, sticker)),
      letters: readLetters(own, buffers[0]),
    };
  });
  const written = sheet.scopes.flatMap(({ settings, inferred }) =>
    inferred.buffers ? [] : (settings.buffers ?? []),
  );
  const hold = sheet.scopes.find(({ settings }) => settings.hold)?.settings.hold;
  return {
    ...mergeSettings([
      { buffers: groups.flatMap(({ names }) => names).join(" ") },
      { buffers: written.filter(isBufferName).join(" ") },
    ]),
    hold: hold && holdName(hold),
    swap: swapOf(algs),
    letters: Object.fromEntries([...groups.flatMap(({ letters }) => letters), ...writtenLetters(sheet)]),
    words: readWords(sheet),
  };
}

/** The buffer with the most algs, and then each floating buffer that has algs for at least half of its pairs. */
function buffersOf(algs: readonly BlindAlg[], cube: Cube): Sticker[] {
  const moves = ({ after }: BlindAlg, { index }: Sticker): boolean => after.stickers[index] !== index;
  const group = groupOf(cube, algs[0]!.pieces[0]!);
  const places = placesOf(cube, group);
  const stated = algs.flatMap(
    (each) =>
      (each.alg.place.scope.settings.buffers ?? [])
        .flatMap((name) => findSticker(cube, name) ?? [])
        .find((buffer) => groupOf(cube, buffer) === group && moves(each, buffer)) ?? [],
  );
  if (stated.length === 0) {
    const shared = places.filter(
      (place) =>
        (group === "wings" || isLeadingSticker(cube, place)) &&
        algs.filter((each) => moves(each, place)).length >= 0.8 * algs.length,
    );
    return algs.length >= MIN_ALGS_OF_BUFFER && shared.length === 1 ? shared : [];
  }
  const buffers: Sticker[] = [];
  const byUse = [...groupBy(stated, (buffer) => buffer)].sort(([, a], [, b]) => b.length - a.length);
  for (const [buffer] of byUse) {
    const open = places.filter(
      ({ piece }) => ![...buffers, buffer].some((other) => samePoint(other.piece, piece)),
    );
    // A cycle and its inverse count as one.
    const cycles = algs
      .filter((each) => moves(each, buffer) && !buffers.some((other) => moves(each, other)))
      .map(({ after }) =>
        pathFrom(after, buffer)
          .map(({ index }) => index)
          .sort()
          .join(),
      );
    const wanted =
      (open.length * (open.length - places.filter(({ piece }) => samePoint(piece, buffer.piece)).length)) / 2;
    if (buffers.length === 0 || (cycles.length > 0 && new Set(cycles).size >= wanted / 2))
      buffers.push(buffer);
  }
  return buffers;
}

/** The two edges that most of the parity algs swap. A sheet of PLLs has such algs too, and says nothing by them. */
function swapOf(algs: readonly BlindAlg[]): string | undefined {
  const swaps = algs.flatMap(({ alg, after, pieces }) => {
    const edges = pieces.filter((piece) => kindAt(after.cube, piece) === "edge");
    if (alg.place.scope.settings.kind !== "bld-parity" || edges.length !== 2) return [];
    const start = after.cube.stickersOfPiece(edges[0]!).find((side) => isLeadingSticker(after.cube, side))!;
    const path = pathFrom(after, start);
    const isSwap = path.length === 2 && !samePoint(path[0]!.piece, path[1]!.piece);
    return isSwap
      ? path
          .map((sticker) => stickerName(after.cube, sticker))
          .sort()
          .join(" ")
      : [];
  });
  const most = mostCommon(swaps, (swap) => swap);
  return most.length >= MIN_ALGS_OF_SWAP && 2 * most.length > swaps.length ? most[0] : undefined;
}

function mostCommon<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  return [...groupBy(items, keyOf).values()].reduce(
    (most, each) => (each.length > most.length ? each : most),
    [],
  );
}

function isBufferName(name: string): boolean {
  return name.length > 1 && findSticker(LARGEST_CUBE, name) !== undefined;
}
