// Infers the buffers, target order and lettering of a list of commutators, by a vote among its named 3-cycles.

import { pieceName, stickerName, type Cube, type PieceKind, type Sticker } from "../../puzzle/index.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import { cycleClaimsOf, targetsOf } from "../analysis/cycleClaims.js";
import { findSticker, hasOwnLetters } from "../analysis/stickers.js";
import { disturbancesOf, doesCycle, kindAt, type Disturbance } from "../analysis/threeCycle.js";
import type { EnabledChecks, Lettering } from "../rules.js";
import { letterSchemesOf, type Settings } from "../settings.js";
import { isClear, totalOf, type Evidence } from "./hypotheses.js";

const LETTERINGS: readonly Lettering[] = ["speffz", "mirrored-wings"];

/** One interpretation of a named 3-cycle, and the number of algs that support it. */
interface Vote {
  readonly cube: Cube;
  /** Where the name stands in relation to its alg: see `NameCandidate`. */
  readonly slot: string;
  readonly spelling: "stickers" | Lettering;
  readonly kind: PieceKind;
  /** Undefined if the alg does not cycle its two targets in either order. */
  readonly isForwards: boolean | undefined;
  readonly buffer: Sticker | undefined;
  readonly count: number;
}

export type CycleVotes = readonly Vote[];

/** A scope with fewer votes than this uses the votes of the whole file. */
const MIN_OWN_VOTES = 5;

export function cycleVotesIn(analysis: BlockAnalysis, settings: Settings): CycleVotes {
  const letters = letterSchemesOf(settings);
  return analysis.memo(`votes ${JSON.stringify(letters)}`, () => findVotes(analysis, settings));
}

function findVotes(analysis: BlockAnalysis, settings: Settings): CycleVotes {
  const disturbances = disturbancesOf(analysis);
  const votes: Vote[] = [];
  for (const [index, claim] of cycleClaimsOf(analysis).entries()) {
    const disturbance = disturbances[index];
    const kind = disturbance?.cycled;
    if (!claim || !kind) continue;
    const { cube } = disturbance.state;
    const vote = (spelling: Vote["spelling"], targets: readonly Sticker[] = []): void => {
      const [first, second] = targets.slice(-2);
      const forwards = first && second && bufferBefore(first, second, disturbance);
      const buffer = forwards ?? (first && second && bufferBefore(second, first, disturbance));
      const isForwards = buffer && forwards !== undefined;
      votes.push({ cube, slot: claim.slot, spelling, kind, isForwards, buffer, count: 1 });
    };
    if (claim.spelling === "stickers") vote("stickers", claim.stickers);
    for (const lettering of claim.spelling === "letters" ? LETTERINGS : [])
      vote(lettering, targetsOf(claim, cube, kind, settings, lettering));
  }
  return poolVotes([votes]);
}

export function poolVotes(all: readonly CycleVotes[]): CycleVotes {
  const pool: Vote[] = [];
  for (const votes of all) {
    for (const vote of votes) {
      const same = pool.findIndex(
        ({ buffer, isForwards, spelling, kind, slot, cube }) =>
          vote.buffer === buffer &&
          vote.isForwards === isForwards &&
          vote.spelling === spelling &&
          vote.kind === kind &&
          vote.slot === slot &&
          vote.cube === cube,
      );
      if (same < 0) pool.push(vote);
      else pool[same] = { ...vote, count: vote.count + pool[same]!.count };
    }
  }
  return pool;
}

/** Infers the buffers, the order of targets and which names to trust, from what the commutators really cycle. */
export function inferCycles(
  written: Settings,
  hints: Settings,
  analyses: readonly BlockAnalysis[],
  sectionVotes: CycleVotes,
  fileVotes: CycleVotes,
  isNative: boolean,
): { settings: Settings } & Pick<EnabledChecks, "targetSlots" | "letters" | "anyDirection"> {
  const { cube } = analyses[0]!;
  const ownCount = countVotes(sectionVotes.filter(({ spelling }) => spelling !== "mirrored-wings"));
  const all = ownCount >= MIN_OWN_VOTES ? sectionVotes : fileVotes.filter((vote) => vote.cube === cube);

  const letters = trustedLettering(all, written, analyses);
  const named = all.filter(({ spelling }) => spelling === "stickers" || spelling === letters);
  const targetSlots = trustedSlots(named, isNative);
  const votes = named.filter((vote) => cyclesTargets(vote) && targetSlots.includes(vote.slot));

  const buffers = [...new Set(all.map(({ kind }) => kind))].flatMap((kind) => {
    const isOfKind = (vote: Vote): boolean => vote.kind === kind;
    const hinted = hints.buffers
      ?.map((name) => findSticker(cube, name))
      .find((sticker) => sticker && kindAt(cube, sticker) === kind);
    const buffer = chooseBuffer(votes.filter(isOfKind), sectionVotes.filter(isOfKind), hinted);
    return buffer ? stickerName(cube, buffer) : [];
  });
  const { isBackwards, anyDirection } = chooseDirection(votes, isNative);
  const order = analyses.some(({ block }) => block.contextBelow.grid) ? "column" : "reversed";
  return {
    settings: { ...(buffers.length > 0 && { buffers }), ...(isBackwards && { order }) },
    targetSlots,
    letters,
    anyDirection,
  };
}

/** The lettering that fits best, if four in five algs confirm it. Otherwise the letters may be a private scheme. */
function trustedLettering(
  votes: CycleVotes,
  written: Settings,
  analyses: readonly BlockAnalysis[],
): Lettering | undefined {
  const evidenceFor = (lettering: Lettering): Evidence =>
    tallyVotes(votes.filter(({ spelling }) => spelling === lettering));
  const best = LETTERINGS.reduce((first, other) =>
    evidenceFor(other).confirmed > evidenceFor(first).confirmed ? other : first,
  );
  const { confirmed, refuted } = evidenceFor(best);
  const isStated = (["corner", "edge", "wing", "centre"] as const).some((kind) =>
    hasOwnLetters(kind, written),
  );
  const isEmpty = analyses.every(({ block }) => block.algs.length === 0);
  return isStated || isEmpty || (confirmed > 0 && confirmed >= 4 * refuted) ? best : undefined;
}

/** The places whose text names targets: those where at most about a quarter of the names are wrong, plus two. */
function trustedSlots(votes: CycleVotes, isNative: boolean): string[] {
  return [...new Set(["label", "grid", ...votes.map(({ slot }) => slot)])].filter((slot) => {
    const isStandardSlot = slot === "label" || slot === "grid";
    if (isStandardSlot && isNative) return true;
    const { confirmed, refuted } = tallyVotes(votes.filter((vote) => vote.slot === slot));
    return (isStandardSlot || confirmed > 1) && refuted <= 2 + confirmed / 3;
  });
}

/** The buffer with a clear majority of votes, among the buffers that this section's commutators use. */
function chooseBuffer(
  votes: CycleVotes,
  sectionVotes: CycleVotes,
  hinted: Sticker | undefined,
): Sticker | undefined {
  const ownBuffers = sectionVotes.flatMap(({ buffer }) => buffer ?? []);
  const candidates = [...new Set(votes.map(({ buffer }) => buffer))].filter(
    (buffer) => ownBuffers.length === 0 || ownBuffers.includes(buffer!),
  );
  // A heading may as well name the first target, so it counts only where some commutator starts from it.
  return (
    candidates.find((each) => isClear(tallyVotes(votes, (vote) => vote.buffer === each))) ??
    candidates.find((each) => each === hinted)
  );
}

/** Whether names list the second target first. If over a fifth, and over four, go each way, both orders pass. */
function chooseDirection(
  votes: CycleVotes,
  isNative: boolean,
): { isBackwards: boolean; anyDirection: boolean } {
  const backwards = tallyVotes(votes, ({ isForwards }) => !isForwards);
  // A native sheet has a default order, which takes clear evidence to override. Elsewhere a simple majority decides.
  if (isNative) return { isBackwards: isClear(backwards), anyDirection: false };
  const { confirmed, refuted } = backwards;
  const isMixed = Math.min(confirmed, refuted) > Math.max(4, 0.2 * totalOf(backwards));
  return {
    isBackwards: confirmed > refuted,
    anyDirection: isMixed || (confirmed > 0 && confirmed === refuted),
  };
}

function tallyVotes(votes: CycleVotes, agrees = cyclesTargets): Evidence {
  const confirmed = countVotes(votes.filter(agrees));
  return { confirmed, slips: 0, refuted: countVotes(votes) - confirmed };
}

function countVotes(votes: CycleVotes): number {
  return votes.reduce((sum, { count }) => sum + count, 0);
}

function cyclesTargets({ isForwards }: Vote): boolean {
  return isForwards !== undefined;
}

/** The buffer from which the alg shoots to these two targets in this order, if it does. */
function bufferBefore(first: Sticker, second: Sticker, disturbance: Disturbance): Sticker | undefined {
  const { cube, stickers } = disturbance.state;
  const source = cube.stickers[stickers[first.index]!]!;
  const buffer = kindAt(cube, source) === "wing" ? findSticker(cube, pieceName(cube, source))! : source;
  return doesCycle(disturbance, [buffer, first, second]) ? buffer : undefined;
}
