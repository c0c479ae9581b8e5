// The move sets that presets pool. Nearly every popular alg ends with the wrists where they began, so it is a chain of
// triggers such as `R U R'`: tilt a hand, turn a layer, tilt back. A search by triggers reaches such algs at 21 moves.
import type { SetSubgroup } from "../definition.js";

/** Reads a list such as `R U F: 15, R U: 19`. */
export function inMoves(list: string): SetSubgroup[] {
  return list.split(", ").map((each) => {
    const [moves, depth] = each.split(": ") as [string, string];
    return { moves, depth: Number(depth) };
  });
}

const TOP = "R U R', R' U R";

const CHAINS = {
  bottom: { moves: "U", triggers: `${TOP}, R2 U R2, R D R', R' D R, R2 D R2` },
  front: { moves: "U F", triggers: `${TOP}, R' F R, R2 F R2` },
  frontAndBottom: { moves: "U F", triggers: `${TOP}, R' F R, R2 D R2` },
  wide: { moves: "U F", triggers: `${TOP}, R' F R, R2 F R2, r U r', r' U r, r' F r, M U M', M' U M` },
  wideAndBottom: {
    moves: "U",
    triggers: `${TOP}, R2 D R2, R2 r' U r R2, R2 r U r' R2, r U r', r' U r, r2 D r2`,
  },
  slice: { moves: "U F S f", triggers: `${TOP}, R' F R` },
  tiltedUp: { moves: "U", triggers: "x U x', x R' U R x', x D x', x R' D R x', x R2 D R2 x', x R U R' x'" },
  tiltedDown: { moves: "U", triggers: "x' U x, x' R U R' x, x' D x, x' R D R' x" },
};

/** `depths` says how many turns and triggers each kind of chain may have. */
export function inTriggers(depths: Partial<Record<keyof typeof CHAINS, number>>): SetSubgroup[] {
  return Object.entries(depths).map(([name, depth]) => ({ ...CHAINS[name as keyof typeof CHAINS], depth }));
}
