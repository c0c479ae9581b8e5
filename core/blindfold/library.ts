// The algs of a user's sheets, looked up by what they do to the cube. A label can be wrong, and the cube cannot.
import { inverse, type Permutation } from "../group/index.js";
import { isError, makeSequence, print, type Move } from "../notation/index.js";
import {
  CubePuzzle,
  moveFor,
  movesOf,
  orientationOf,
  readAlg,
  stateAfter,
  stickerNamed,
  upright,
  type Alg,
  type Cube,
} from "../puzzle/index.js";
import { kindAt } from "../sheet/index.js";
import { invert } from "../transform/index.js";
import type { AlgPlace, BlindSheet } from "./data.js";
import { placesOf, groupOf } from "./method.js";
import { effectOfTargets } from "./swaps.js";

export interface OwnAlg {
  readonly text: string;
  /** In standard notation. They end with the cube as it was held. */
  readonly moves: readonly Move[];
  readonly place: AlgPlace;
  readonly isInverse: boolean;
}

interface StoredAlg {
  readonly alg: Alg;
  readonly text: string;
  /** The size that it was written for. */
  readonly size: number;
  readonly place: AlgPlace;
}

export class AlgLibrary {
  private readonly algs = new Map<string, StoredAlg>();
  private readonly mistakes = new Map<string, AlgPlace>();

  /** An alg for another size counts where its moves do the same on this cube, as most corner algs do. */
  constructor(
    private readonly cube: Cube,
    sheets: readonly BlindSheet[],
  ) {
    sheets.forEach(({ name: file, algs, wrong }, sheet) => {
      for (const { text, size, isLowercaseSlice, place } of algs) {
        const { alg, problems } = readAlg(
          text,
          CubePuzzle.of(cube.size, isLowercaseSlice ? "slice" : "wide"),
        );
        if (problems.some(isError)) continue;
        const key = this.keyOf(upright(stateAfter(movesOf(alg), alg.puzzle)).stickers);
        const known = this.algs.get(key);
        if (!known || (size === cube.size && known.size !== size))
          this.algs.set(key, { alg, text, size, place: { ...place, sheet, file } });
      }
      for (const { cycle, place } of wrong) {
        const effect = effectOfNames(cube, cycle);
        if (effect) this.mistakes.set(this.keyOf(effect), { ...place, sheet, file });
      }
    });
  }

  has(effect: Permutation): boolean {
    return this.lookUp(effect) !== undefined;
  }

  /** The user's alg with this effect, or else the inverse of one, unless they have written this one wrong. */
  find(effect: Permutation): OwnAlg | undefined {
    const found = this.lookUp(effect);
    if (!found) return undefined;
    const { place, isInverse } = found;
    const alg = isInverse ? { ...found.alg, tree: invert(found.alg) } : found.alg;
    const text = isInverse ? print(alg.tree) : found.text;
    const written = movesOf(found.alg);
    const { rotations } = orientationOf(stateAfter(written, alg.puzzle));
    const turns = [...written, ...rotations.map(alg.puzzle.reverse).reverse()].map((move) =>
      alg.puzzle.turnOf(move),
    );
    const ordered = isInverse ? turns.map((turn) => ({ ...turn, amount: -turn.amount })).reverse() : turns;
    const moves = ordered.map((turn) => moveFor(turn, CubePuzzle.of(this.cube.size)));
    // The inverse of an alg that ends rotated starts rotated, which its text would not say.
    return {
      text: isInverse && rotations.length > 0 ? print(makeSequence(moves)) : text,
      moves,
      place,
      isInverse,
    };
  }

  /** The cell that should hold an alg with this effect, and has a wrong one. */
  mistakeAt(effect: Permutation): AlgPlace | undefined {
    return this.mistakes.get(this.keyOf(effect));
  }

  private lookUp(effect: Permutation): (StoredAlg & { readonly isInverse: boolean }) | undefined {
    const key = this.keyOf(effect);
    const own = this.algs.get(key);
    if (own) return { ...own, isInverse: false };
    const opposite = this.mistakes.has(key) ? undefined : this.algs.get(this.keyOf(inverse(effect)));
    return opposite && { ...opposite, isInverse: true };
  }

  /** Centres are solved first, so an alg for other pieces may shuffle those of one colour. */
  private keyOf(effect: Permutation): string {
    const { cube } = this;
    const moved = cube.stickers.filter(({ index }) => effect[index] !== index);
    const isForCentres = moved.every((sticker) => kindAt(cube, sticker) === "centre");
    return moved
      .filter(
        (sticker) =>
          isForCentres ||
          kindAt(cube, sticker) !== "centre" ||
          cube.stickers[effect[sticker.index]!]!.face !== sticker.face,
      )
      .map(({ index }) => `${index} ${effect[index]!}`)
      .join();
  }
}

function effectOfNames(cube: Cube, names: readonly string[]): Permutation | undefined {
  const stickers = names.flatMap((name) => stickerNamed(cube, name) ?? []);
  if (stickers.length !== 3) return undefined;
  // Either sticker may name a wing.
  const places = placesOf(cube, groupOf(cube, stickers[0]!));
  const [buffer, ...targets] = stickers.map((each) =>
    places.includes(each) ? each : cube.stickersOfPiece(each).find((side) => side !== each)!,
  );
  return buffer && targets.every(Boolean) ? effectOfTargets(cube, buffer, targets) : undefined;
}
