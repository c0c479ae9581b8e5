import { countMoves } from "../../analysis/index.js";
import { aufText, QUARTER_TURNS_BY_SIZE, uTurn, yTurn } from "../../cases/index.js";
import { compose } from "../../group/index.js";
import { makeMove, movesText, invertCubeMove, type Move } from "../../notation/index.js";
import {
  isInTopLayer,
  movesOf,
  orientationOf,
  readAlg,
  reducedAmount,
  STANDARD_CUBE,
  stateAfter,
  upright,
} from "../../puzzle/index.js";
import type { Motion } from "../orbit.js";
import { motionOf } from "../position.js";

/** An alg that the user knows, and where it is written. */
export interface KnownAlg {
  readonly name: string;
  /** As `readAlg` reads it for a 3x3x3. */
  readonly moves: string;
  readonly uri: string;
  /** Zero-based. */
  readonly line: number;
}

/** An alg together with the y rotation and AUF that come before it. */
export interface AlgUse {
  readonly alg: KnownAlg;
  /** The alg's moves, then the rotations that restore the cube's orientation. */
  readonly moves: readonly Move[];
  /** Quarter turns of y and of U. */
  readonly spin: number;
  readonly auf: number;
  readonly motion: Motion;
  /** Whether the alg preserves the first two layers, and so needs no rotation. */
  readonly isForLastLayer: boolean;
}

/** A sequence of algs that solves a state, and the final AUF. */
export interface AlgRoute {
  readonly uses: readonly AlgUse[];
  readonly auf: number;
}

export interface NamedSolution {
  /** `(U) Sune, then (U2) Ua`. */
  readonly names: string;
  readonly moves: string;
  readonly length: number;
  readonly steps: readonly NamedStep[];
  /** The turn of U at the end, or nothing. */
  readonly auf: string;
}

export interface NamedStep {
  /** `y U2`, or nothing. */
  readonly adjustment: string;
  /** The alg's moves, without the adjustment. */
  readonly moves: string;
  readonly alg: KnownAlg;
}

const { cube } = STANDARD_CUBE;

/** Every distinct way to use these algs. Among equal effects, the smallest adjustment wins, and then the earliest alg. */
export function listAlgUses(algs: readonly KnownAlg[]): AlgUse[] {
  const parsed = algs.flatMap((alg) => {
    const written = movesOf(readAlg(alg.moves).alg);
    const after = stateAfter(written, STANDARD_CUBE);
    const back = orientationOf(after).rotations.map(invertCubeMove).reverse();
    const effect = upright(after).stickers;
    const changed = cube.stickers.filter(({ index }) => effect[index] !== index);
    const isForLastLayer = changed.every((sticker) => isInTopLayer(cube, sticker));
    return changed.length > 0 ? { alg, moves: [...written, ...back], effect, isForLastLayer } : [];
  });
  const uses = new Map<string, AlgUse>();
  for (const spin of QUARTER_TURNS_BY_SIZE) {
    for (const auf of QUARTER_TURNS_BY_SIZE) {
      const adjustment = compose(yTurn(cube, spin), uTurn(cube, auf));
      const back = yTurn(cube, -spin);
      for (const { effect, ...use } of parsed) {
        if (spin !== 0 && use.isForLastLayer) continue;
        const motion = motionOf(compose(compose(adjustment, effect), back));
        const key = String.fromCharCode(...motion);
        if (!uses.has(key)) uses.set(key, { ...use, spin, auf, motion });
      }
    }
  }
  return [...uses.values()];
}

export function lengthOf({ uses, auf }: AlgRoute): number {
  return uses.reduce((sum, use) => sum + use.moves.length + Number(use.auf !== 0), Number(auf !== 0));
}

/** Writes out a route. The cube is rotated only for an alg that needs it, and is not rotated back. */
export function describeRoute(route: AlgRoute): NamedSolution {
  let held = 0;
  // After a rotation, a last-layer alg needs extra U turns to face its side. `owed` is the turns that undo them.
  let owed = 0;
  const steps = route.uses.map(({ alg, moves, spin, auf, isForLastLayer }): NamedStep => {
    const side = isForLastLayer ? held : spin;
    const offset = isForLastLayer ? -held : 0;
    const adjustment = [...turnsOf("y", side - held), ...turnsOf("U", owed + auf + offset)];
    [held, owed] = [side, -offset];
    return { adjustment: movesText(adjustment), moves: movesText(moves), alg };
  });
  const auf = aufText(route.auf + owed);
  const named = steps.map(({ adjustment, alg }) => (adjustment ? `(${adjustment}) ${alg.name}` : alg.name));
  const moves = [...steps.flatMap(({ adjustment, moves }) => [adjustment, moves]), auf]
    .filter(Boolean)
    .join(" ");
  return {
    names: [named.join(", then "), auf && `(${auf})`].filter(Boolean).join(" "),
    moves,
    length: countMoves(movesOf(readAlg(moves).alg), STANDARD_CUBE).stm,
    steps,
    auf,
  };
}

function turnsOf(name: string, quarters: number): Move[] {
  return reducedAmount(quarters) === 0 ? [] : [makeMove(name, reducedAmount(quarters))];
}
