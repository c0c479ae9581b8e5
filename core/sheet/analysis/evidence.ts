// Gathers evidence on what a list of algs is for. A "trait" is a property of an alg's effect (see `TRAIT`), and a
// "slip" is a typo in one move's amount, such as `R` for `R'`.
import { examine, isNothingToSolve } from "../../cases/index.js";
import { compose } from "../../group/index.js";
import type { Move } from "../../notation/index.js";
import { applyTurns, movesOf, solved, turnsOf, type CubePuzzle, type CubeState } from "../../puzzle/index.js";
import { memoize } from "../../util/index.js";
import type { SheetAlg } from "../layout/block.js";
import { hasNamedPart, isSetup } from "../layout/roles.js";
import type { BlockAnalysis } from "./blockAnalysis.js";
import type { Effect } from "./effect.js";
import { hasTrait, TRAIT, traitsOf } from "./traits.js";

/** Shorter algs are mostly triggers, so they are checked only against a written kind or a name. */
export const MIN_JUDGED_MOVES = 5;
/** Shorter algs are one typo away from too many things. */
const MIN_SLIP_MOVES = 6;
const MAX_WRAPPED_LINES = 3;
/** In place of traits, for an alg that has a parse problem or is a setup. */
export const UNKNOWN_TRAITS = -1;

const cachedTraitsOf = memoize(traitsOf);

/** The traits of each alg of a block. */
export function traitsIn(analysis: BlockAnalysis): Int32Array {
  const traitsAt = (effect: Effect | undefined, index: number): number =>
    effect && !isSetup(analysis.block.algs[index]!) ? cachedTraitsOf(effect.after) : UNKNOWN_TRAITS;
  return analysis.memo("traits", () => new Int32Array(analysis.certainEffects.map(traitsAt)));
}

/** Algs that give the same evidence about their list. Most algs of a list fall into a few such groups. */
export interface EvidenceGroup {
  readonly traits: number;
  /** The move count, capped at `MIN_JUDGED_MOVES`. */
  readonly length: number;
  readonly isQuoted: boolean;
  /** The indexes of the group's algs in their block. */
  readonly indexes: number[];
}

export function groupByEvidence(analysis: BlockAnalysis, indexes: Iterable<number>): EvidenceGroup[] {
  const [allTraits, { effects, block }] = [traitsIn(analysis), analysis];
  const groups = new Map<number, EvidenceGroup>();
  for (const index of indexes) {
    const traits = allTraits[index]!;
    if (traits === UNKNOWN_TRAITS) continue;
    const length = Math.min(effects[index]!.length, MIN_JUDGED_MOVES);
    const { isQuoted } = block.algs[index]!.entry;
    const key = 16 * traits + 2 * length + Number(isQuoted);
    const known = groups.get(key);
    if (known) known.indexes.push(index);
    else groups.set(key, { traits, length, isQuoted, indexes: [index] });
  }
  return [...groups.values()];
}

/** Whether a group counts for or against a trait of its list. Triggers and algs quoted in prose never count against. */
export function voteOnTrait(
  { traits, length, isQuoted }: EvidenceGroup,
  trait: number,
): "for" | "against" | undefined {
  const mayBeShort = trait & (TRAIT.usesOneSlot | TRAIT.usesOneCornerSlot | TRAIT.cyclesThree);
  if (traits & trait) return length >= (mayBeShort ? 3 : MIN_JUDGED_MOVES) ? "for" : undefined;
  // An F2L alg that uses a second slot speaks neither for nor against its list.
  const isNeutral = trait === TRAIT.usesOneSlot && traits & TRAIT.usesTwoSlots;
  return length >= MIN_JUDGED_MOVES && !isQuoted && !isNeutral ? "against" : undefined;
}

/** Whether changing one move's amount would make the alg's result pass `accepts`. */
export function isSlipOf(
  analysis: BlockAnalysis,
  index: number,
  accepts: (after: CubeState) => boolean,
): boolean {
  const alg = analysis.block.algs[index]!;
  if (analysis.effects[index]!.length < MIN_SLIP_MOVES || hasNamedPart(alg)) return false;
  return isOneSlipAway(movesOf(analysis.algAt(index)), analysis.cubePuzzle, accepts);
}

export function isSlipOfTrait(analysis: BlockAnalysis, index: number, trait: number): boolean {
  return analysis.memo(`slip ${index} ${trait}`, () =>
    isSlipOf(analysis, index, (state) => hasTrait(state, trait) && !doesNothing(state)),
  );
}

/** Whether an alg gains a trait when joined to neighbouring lines, and so is part of a line-wrapped alg. */
export function isPartOfLongerAlg(analysis: BlockAnalysis, index: number, trait: number): boolean {
  const { algs } = analysis.block;
  const traits = traitsIn(analysis);
  const continuesAt = (next: number): boolean =>
    next < algs.length &&
    !!analysis.effects[next] &&
    (algs[next]!.entry.labels.length === 0 || !!algs[next]!.head) &&
    !endsInName(algs[next - 1]!, algs[next]!) &&
    algs[next]!.place.context.captions === algs[next - 1]!.place.context.captions;
  if (traits[index]! & trait) return false;
  for (let first = index; first > index - MAX_WRAPPED_LINES && analysis.effects[first]; first--) {
    let after = analysis.effects[first]!.after;
    for (let last = first + 1; last < first + MAX_WRAPPED_LINES && continuesAt(last); last++) {
      after = { cube: after.cube, stickers: compose(after.stickers, analysis.effects[last]!.after.stickers) };
      if (last >= index && hasTrait(after, trait) && !doesNothing(after)) return true;
    }
  }
  return false;
}

/** A name or a note after an alg ends it, unless the next is in the same row. */
function endsInName({ entry, place }: SheetAlg, next: SheetAlg): boolean {
  const { texts, comments } = place.row;
  const hasText = entry.endsInNote || [...texts, ...comments].some(({ start }) => start >= entry.end);
  return hasText && place !== next.place;
}

/** Whether the effect is at most an AUF. An AUF has every trait, so being one slip away from it proves nothing. */
function doesNothing(after: CubeState): boolean {
  const both = TRAIT.permutesLastLayer | TRAIT.solvesLastSixEdges;
  return (traitsOf(after) & both) === both && isNothingToSolve(examine("pll", after).key);
}

const MAX_MOVES = 150;

/**
 * Whether another amount for one written move reaches a state that `accepts` passes. That is by far the commonest typo
 * ("slip"), and hardly ever turns unrelated moves into an alg, so an alg one slip from a target was meant to reach it.
 */
export function isOneSlipAway(
  moves: readonly Move[],
  puzzle: CubePuzzle,
  accepts: (state: CubeState) => boolean,
  start = solved(puzzle.cube),
): boolean {
  if (moves.length > MAX_MOVES) return false;
  const turns = turnsOf(moves, puzzle);
  let before = start;
  for (const [index, written] of moves.entries()) {
    const turn = turns[index]!;
    // A commutator or a repeat turns one written move several times, and some of those backwards.
    const isCopy = (move: Move): boolean => move.start === written.start && move.name === written.name;
    const isFirstCopy = moves.findIndex((move) => move.start === written.start) === index;
    for (const amount of [1, 2, 3].filter((each) => isFirstCopy && each !== (turn.amount & 3))) {
      const slipped = turns.map((each, at) =>
        isCopy(moves[at]!) ? { ...each, amount: each.amount === turn.amount ? amount : -amount } : each,
      );
      if (accepts(applyTurns(before, slipped.slice(index)))) return true;
    }
    before = applyTurns(before, [turn]);
  }
  return false;
}
