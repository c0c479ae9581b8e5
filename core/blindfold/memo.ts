// Traces a scrambled cube into the targets that a blindfold solver memorises.
import { compose, inverse, type Permutation } from "../group/index.js";
import {
  isLeadingSticker,
  orientationOf,
  orientationPermutation,
  ORIENTATIONS,
  samePoint,
  type Cube,
  type CubeState,
  type Orientation,
  type Sticker,
} from "../puzzle/index.js";
import { groupNamed, type BlindMethod, type GroupMethod } from "./method.js";
import { sidesOf, swapPieces, withHomesSwapped } from "./swaps.js";

export interface Target {
  readonly sticker: Sticker;
  readonly buffer: Sticker;
  readonly isBreak: boolean;
}

export interface GroupMemo {
  readonly group: GroupMethod;
  readonly targets: readonly Target[];
  /** For each piece that is home but turned, the sticker that shows its U or D colour, or else its F or B colour. */
  readonly turned: readonly Sticker[];
  /** The buffer at the end. It makes up for the turned pieces, so it is never among them. */
  readonly buffer: Sticker;
}

export interface Memo {
  /** The rotation from the scrambled cube to the solver's hold. */
  readonly rotation: Orientation;
  /** In the order of solving. */
  readonly groups: readonly GroupMemo[];
  readonly hasParity: boolean;
}

/** `scrambled` was solved with white on top and green in front. */
export function memoOf(scrambled: CubeState, method: BlindMethod): Memo {
  const { rotation, stickers } = turnToHold(scrambled, method);
  return { rotation, ...traceHeld(stickers, method) };
}

/** Traces a cube that is in the solver's hold already. */
export function traceHeld(stickers: Permutation, method: BlindMethod): Omit<Memo, "rotation"> {
  const corners = trace(stickers, groupNamed(method, "corners"), method.cube);
  const hasParity = corners.targets.length % 2 === 1;
  const seen = hasParity ? withHomesSwapped(stickers, method) : stickers;
  const groups = method.groups.map((group) =>
    group === corners.group ? corners : trace(seen, group, method.cube),
  );
  return { groups, hasParity };
}

/**
 * The cube in the solver's hold, with each sticker named after its place in that hold. A 4x4x4 has no fixed centres,
 * so it is turned to where most centres are solved.
 */
export function turnToHold(
  scrambled: CubeState,
  { cube, hold, groups }: BlindMethod,
): { rotation: Orientation; stickers: Permutation } {
  const renamed = compose(inverse(orientationPermutation(hold, cube)), scrambled.stickers);
  const turned = (rotation: Orientation): Permutation =>
    compose(renamed, orientationPermutation(rotation, cube));
  if (cube.size % 2 === 1) {
    const undo = inverse(orientationPermutation(orientationOf({ cube, stickers: renamed }), cube));
    const rotation = ORIENTATIONS.find((each) =>
      orientationPermutation(each, cube).every((from, to) => from === undo[to]),
    )!;
    return { rotation, stickers: turned(rotation) };
  }
  const centres = groups[0]!.breaks;
  const options = ORIENTATIONS.map((rotation) => {
    const stickers = turned(rotation);
    const solved = centres.filter(({ index, face }) => cube.stickers[stickers[index]!]!.face === face).length;
    return { rotation, stickers, solved };
  });
  return options.reduce((best, option) => (option.solved > best.solved ? option : best));
}

function trace(start: Permutation, group: GroupMethod, cube: Cube): GroupMemo {
  const stickers = [...start];
  const homeAt = ({ index }: Sticker): Sticker => cube.stickers[stickers[index]!]!;
  const isCentre = group.kind === "centre";
  const isMisplaced = (place: Sticker): boolean =>
    isCentre ? homeAt(place).face !== place.face : !samePoint(homeAt(place).piece, place.piece);
  const targets: Target[] = [];
  let buffer = group.buffers[0]!;

  /** A centre may go to any unsolved place of its colour. One that holds the buffer's colour is left for last. */
  function placeForCentre(): Sticker | undefined {
    const { face } = homeAt(buffer);
    const open = group.breaks.filter(
      (place) => place !== buffer && place.face === face && isMisplaced(place),
    );
    return open.find((place) => homeAt(place).face !== buffer.face) ?? open[0];
  }

  for (;;) {
    const home = isCentre ? placeForCentre() : isMisplaced(buffer) ? homeAt(buffer) : undefined;
    const mayFloat = !home && targets.length % 2 === 0 && (isCentre || homeAt(buffer) === buffer);
    const next = mayFloat
      ? group.buffers.slice(group.buffers.indexOf(buffer) + 1).find(isMisplaced)
      : undefined;
    if (next) {
      buffer = next;
      continue;
    }
    const sticker = home ?? group.breaks.find(isMisplaced);
    if (!sticker) break;
    targets.push({ sticker, buffer, isBreak: !home });
    swapPieces(stickers, cube, buffer, sticker);
  }

  if (isCentre && targets.length % 2 === 1) {
    // Centres have no parity: a solved one of the buffer's colour completes the pair.
    const sticker = group.breaks.find((place) => place !== buffer && place.face === buffer.face)!;
    targets.push({ sticker, buffer, isBreak: false });
  }
  const turned = group.breaks
    .filter((place) => !isCentre && homeAt(place) !== place && !samePoint(place.piece, buffer.piece))
    .map((place) => sidesOf(place, cube).find((side) => isLeadingSticker(cube, homeAt(side)))!);
  return { group, targets, turned, buffer };
}

/** The targets two at a time. A last one may be alone. */
export function pairsIn<Item>(targets: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(targets.length / 2) }, (_, pair) =>
    targets.slice(2 * pair, 2 * pair + 2),
  );
}

export function lettersOf(stickers: readonly Sticker[], { letters }: GroupMethod): string {
  const names = stickers.map((sticker) => letters.get(sticker)!);
  // Sticker names stand in for letters that are not known.
  return names.join(names.some(({ length }) => length > 1) ? "-" : "");
}
