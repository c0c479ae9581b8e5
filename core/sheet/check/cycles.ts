// Decides which 3-cycle each commutator should do, and says why it does not.
import { samePoint, type PieceKind, type Sticker } from "../../puzzle/index.js";
import { counted } from "../../util/index.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import { cycleClaimsOf, kindAbove, targetsOf, type CycleClaim } from "../analysis/cycleClaims.js";
import { findSticker } from "../analysis/stickers.js";
import {
  cycleText,
  disturbanceOf,
  disturbancesOf,
  inverseOf,
  kindAt,
  matchesCycle,
  pathFrom,
  type Disturbance,
} from "../analysis/threeCycle.js";
import { learntCycle, symbolsIn } from "../infer/learntSchemes.js";
import type { ScopeRules } from "../rules.js";
import type { Diagnosis, Expectation } from "./expectation.js";

/** Checks a commutator against the cycle that its cell or label names. */
export function cycleExpectation(
  cycle: readonly Sticker[],
  anyDirection = false,
  isStated = true,
): Expectation {
  return {
    isExact: true,
    aim: { type: "cycle", cycle },
    isBeyondDoubt: (after) =>
      isStated && !anyDirection && isBeyondDoubt(after && disturbanceOf(after), cycle),
    accepts: (after) => matchesCycle(disturbanceOf(after), cycle, anyDirection),
    diagnose: (after) => diagnose(disturbanceOf(after), cycle),
  };
}

/** The cycle that each alg should do, buffer first. Where the buffer is not known there are only the two targets. */
export function expectedCycles(
  analysis: BlockAnalysis,
  rules: ScopeRules,
): (readonly Sticker[] | undefined)[] {
  let latest: PieceKind | undefined;
  const latestKinds = disturbancesOf(analysis).map((disturbance) => (latest = disturbance?.cycled ?? latest));
  const buffers = buffersOf(rules);
  const usualKind = (index: number): PieceKind | undefined =>
    buffers.length === 1
      ? kindAt(rules.puzzle.cube, buffers[0]!)
      : (latestKinds[index] ?? kindAbove(analysis));
  return cycleClaimsOf(analysis).map((claim, index) => {
    if (!claim || !rules.checks.targetSlots.includes(claim.slot)) return undefined;
    const kind = claim.spelling === "letters" ? usualKind(index) : undefined;
    return cycleFor(claim, kind, rules, analysis.block.algs[index]!.place.grid !== undefined);
  });
}

/** The cycle that each alg should do, inferred from the algs that share its letters, or its row and its column. */
export function inferredCycles(
  analysis: BlockAnalysis,
  { checks, puzzle }: ScopeRules,
): (Sticker[] | undefined)[] {
  const { learntSchemes: schemes = [] } = checks;
  if (schemes.length === 0) return [];
  let kind = schemes.length === 1 ? schemes[0]!.kind : kindAbove(analysis);
  return symbolsIn(analysis).map((symbols, index) => {
    const cycled = disturbancesOf(analysis)[index]?.cycled;
    kind = cycled ?? kind;
    const scheme = schemes.find((each) => each.kind === kind);
    const cycle =
      scheme && symbols && learntCycle(scheme, symbols)?.map((place) => puzzle.cube.stickers[place]!);
    return cycle && !samePoint(cycle[1]!.piece, cycle[2]!.piece) ? cycle : undefined;
  });
}

export function cycleFor(
  claim: Omit<CycleClaim, "slot">,
  kind: PieceKind | undefined,
  rules: ScopeRules,
  isInGrid: boolean,
): readonly Sticker[] | undefined {
  const { settings, checks, puzzle } = rules;
  if (claim.spelling === "letters" && !checks.letters) return undefined;
  const targets = targetsOf(claim, puzzle.cube, kind, settings, checks.letters ?? "speffz");
  if (!targets) return undefined;
  const isBackwards = settings.order === "reversed" || (settings.order === "column" && isInGrid);
  if (targets.length === 3) return isBackwards ? [targets[0]!, targets[2]!, targets[1]!] : targets;
  const pair = isBackwards ? targets.slice(-2).reverse() : targets.slice(-2);
  const isFor = (buffer: Sticker): boolean =>
    kindAt(puzzle.cube, buffer) === kindAt(puzzle.cube, pair[0]!) &&
    !pair.some(({ piece }) => samePoint(piece, buffer.piece));
  const buffer = buffersOf(rules).find(isFor);
  return buffer ? [buffer, ...pair] : pair;
}

export function buffersOf({ settings, puzzle }: Pick<ScopeRules, "settings" | "puzzle">): Sticker[] {
  return (settings.buffers ?? []).flatMap((name) => findSticker(puzzle.cube, name) ?? []);
}

/**
 * Whether the alg, not its label, must be the mistake. Another 3-cycle from the buffer may belong in another cell. So
 * may the inverse, but writing the inverse is the usual slip.
 */
function isBeyondDoubt(written: Disturbance | undefined, cycle: readonly Sticker[]): boolean {
  if (!written?.cycled || matchesCycle(written, inverseOf(cycle))) return true;
  return cycle.length === 3 && !written.pieces.some(({ piece }) => samePoint(piece, cycle[0]!.piece));
}

function diagnose(disturbance: Disturbance, cycle: readonly Sticker[]): Diagnosis | undefined {
  if (matchesCycle(disturbance, cycle)) return undefined;
  const { state, pieces } = disturbance;
  const wanted = cycleText(state.cube, cycle);
  const start = [...cycle, ...pieces].find((sticker) =>
    pieces.some(({ piece }) => samePoint(piece, sticker.piece)),
  );
  const done =
    start && disturbance.cycled ? cycleText(state.cube, pathFrom(state, start).slice(0, 3)) : undefined;
  if (matchesCycle(disturbance, inverseOf(cycle))) {
    const message = `This does the inverse: it cycles ${done ?? "the other way"}, not ${wanted}.`;
    return { code: "inverse-cycle", message };
  }
  const message = done
    ? `This cycles ${done}, not ${wanted}.`
    : `This disturbs ${counted(pieces.length, "piece")}, but should cycle only ${wanted}.`;
  return { code: "wrong-cycle", message };
}
