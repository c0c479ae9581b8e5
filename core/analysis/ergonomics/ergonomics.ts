// Estimates how hard an alg is to perform, from a model of two hands. See docs/dev/effort-model.md.

import type { Move } from "../../notation/index.js";
import type { CubePuzzle } from "../../puzzle/index.js";
import { getOrCompute } from "../../util/index.js";
import { regripsFor, type Hand, type HandStyle } from "./actions.js";
import { costsOf, nameOfHands, type Hands, type HandsName } from "./hands.js";
import { Planner, TICKS, type Frontier } from "./planner.js";
import { FINGERS, gestureIndex, KIND_BITS, techniqueName, type Finger } from "./techniques.js";

export interface Ergonomics {
  /** One U turn (a "flick") = 1. Rounded to one decimal. */
  readonly effort: number;
  /** The estimated time for a practised cuber, to two decimals. */
  readonly seconds: number;
  /** From 0 to 10, to one decimal: how easy the average move is, whatever the alg's length. */
  readonly comfort: number;
  readonly regrips: readonly Regrip[];
  /** One for each move, except moves that turn nothing, such as R4. */
  readonly steps: readonly FingeringStep[];
  /** How many layer turns each finger makes. Rotations are not counted. */
  readonly fingerUse: Readonly<Record<Hand, Readonly<Record<Finger, number>>>>;
  /** Each hand's share of the layer turns, from 0 to 1. Both are 0 when there are none. */
  readonly balance: Readonly<Record<Hand, number>>;
}

export interface Regrip {
  /** The index of the move that follows the regrip. */
  readonly before: number;
  readonly hand: Hand;
}

export interface FingeringStep {
  /** The index of its move. */
  readonly index: number;
  /** "both" only for a rotation in two hands. */
  readonly hand: Hand | "both";
  readonly finger: Finger;
  /** Such as "index flick", "ring double flick", "wrist turn" or "rotation". */
  readonly technique: string;
  /** Includes any regrip before the move. These add up to the alg's effort before it is rounded. */
  readonly effort: number;
}

const STYLES: Readonly<Record<HandsName, HandStyle>> = {
  right: { lead: "right", alone: false },
  left: { lead: "left", alone: false },
  "one-handed-left": { lead: "left", alone: true },
  "one-handed-right": { lead: "right", alone: true },
};

const SECONDS_PER_FLICK = 0.055;
/** How much longer a turn takes for each layer that a cube has over three. */
const SLOWING_PER_LAYER = 0.2;
/** Comfort halves each time the average move costs this many flicks more. */
const COMFORT_HALVING = 1.5;
/** How many moves a half turn counts as when averaging effort for `comfort`. */
const HALF_TURN_LENGTH = 1.5;

const MAX_PLANNERS = 8;
const planners = new Map<string, Planner>();

/** The effort of the easiest way to perform the moves, to one decimal. One U turn = 1. */
export function effortOf(moves: readonly Move[], puzzle: CubePuzzle, hands: Hands = "right"): number {
  return effortFrom(plannerFor(hands).leastTicks(moves, puzzle));
}

/** The easiest way to perform the moves. */
export function ergonomicsOf(moves: readonly Move[], puzzle: CubePuzzle, hands: Hands = "right"): Ergonomics {
  const plan = plannerFor(hands).plan(moves, puzzle);
  const ticks = plan.reduce((sum, move) => sum + move.ticks, 0);
  const { alone } = styleOf(hands);
  const costs = costsOf(hands);
  const steps = plan.map(({ index, action: { hand, technique }, ticks }): FingeringStep => {
    const rotates = technique.motion === "rotation" || technique.motion === "roll";
    return {
      index,
      hand: rotates && !alone ? "both" : hand,
      finger: technique.finger,
      technique: techniqueName(technique),
      effort: ticks / TICKS,
    };
  });
  const turns = steps.filter(({ index }) => puzzle.kindOf(moves[index]!.name) !== "rotation");
  const right = turns.filter(({ hand }) => hand === "right");
  const left = turns.filter(({ hand }) => hand === "left");
  const length = plan.reduce(
    (sum, { action }) => sum + (action.technique.amount % 2 === 0 ? HALF_TURN_LENGTH : 1),
    0,
  );
  const slowing = 1 + SLOWING_PER_LAYER * Math.max(0, puzzle.cube.size - 3);
  return {
    effort: effortFrom(ticks),
    seconds: roundTo((ticks / TICKS) * SECONDS_PER_FLICK * slowing, 2),
    comfort: comfortFrom(ticks / TICKS / (length || 1), alone ? costs.soloFlick : costs.flick),
    regrips: plan.flatMap(({ index, before, action }) =>
      regripsFor(before, action).map((hand) => ({ before: index, hand })),
    ),
    steps,
    fingerUse: { right: countFingers(right), left: countFingers(left) },
    balance: { right: right.length / (turns.length || 1), left: left.length / (turns.length || 1) },
  };
}

export function plannerFor(hands: Hands): Planner {
  const key = typeof hands === "string" ? hands : JSON.stringify(hands);
  if (planners.size >= MAX_PLANNERS && !planners.has(key)) planners.clear();
  return getOrCompute(planners, key, () => new Planner(styleOf(hands), costsOf(hands)));
}

export function styleOf(hands: Hands): HandStyle {
  return STYLES[nameOfHands(hands)];
}

function effortFrom(ticks: number): number {
  return Math.round(ticks / (TICKS / 10)) / 10;
}

function comfortFrom(averageEffort: number, flick: number): number {
  if (averageEffort <= flick) return 10;
  return roundTo(10 * 0.5 ** ((averageEffort / flick - 1) / COMFORT_HALVING), 1);
}

function countFingers(steps: readonly FingeringStep[]): Record<Finger, number> {
  const counts = Object.fromEntries(FINGERS.map((finger) => [finger, 0])) as Record<Finger, number>;
  for (const { finger } of steps) counts[finger]++;
  return counts;
}

function roundTo(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals;
}

/** The size of the cache of chunk prices, which determines the length of a chunk. */
const MAX_CHUNKS = 2 ** 17;

/** Measures the effort of many algs over one small move set, with caching. An alg is a list of indices into that set. */
export class EffortMeter {
  private readonly planner: Planner;
  private readonly gestures: readonly number[];
  private readonly chunkLength: number;
  /** The lowest price of each chunk plus one, keyed by its moves and the move before it. 0 means not yet priced. */
  private readonly chunkTicks = new Int32Array(MAX_CHUNKS);
  /** Cached frontiers, keyed by the first few moves of an alg. */
  private readonly openings = new Map<number, Frontier>();
  private frontiersAfter: Frontier[] | undefined;

  /** No move may be a whole number of revolutions, such as R4. */
  constructor(moves: readonly Move[], puzzle: CubePuzzle, hands: Hands) {
    this.planner = plannerFor(hands);
    this.gestures = moves.map((move) => gestureIndex(move, puzzle));
    this.chunkLength = Math.floor(Math.log2(MAX_CHUNKS) / Math.log2(moves.length + 1)) - 1;
  }

  /** Gives the same result as `effortOf`. */
  effort(alg: ArrayLike<number>): number {
    const { planner, openings } = this;
    const end = Math.min(this.chunkLength + 1, alg.length);
    const code = this.encode(alg, 0, end);
    if (!openings.has(code)) openings.set(code, planner.frontierAfter(this.gesturesOf(alg, 0, end)));
    const ticks = planner.ticksAfter(this.gesturesOf(alg, end, alg.length), openings.get(code));
    return effortFrom(ticks + this.ticksForKinds(alg));
  }

  /**
   * A lower bound on the effort, far faster once the cache is warm. The alg is cut into short chunks, and each is
   * priced as if the move before had left the hands in the best posture for it.
   */
  floor(alg: ArrayLike<number>): number {
    const base = this.gestures.length + 1;
    let ticks = this.ticksForKinds(alg);
    for (let start = 0; start < alg.length; start += this.chunkLength) {
      const end = Math.min(start + this.chunkLength, alg.length);
      const code = this.encode(alg, start, end) * base + (start === 0 ? 0 : alg[start - 1]! + 1);
      ticks += (this.chunkTicks[code] ||= this.priceChunk(alg, start, end) + 1) - 1;
    }
    return effortFrom(ticks);
  }

  private ticksForKinds(alg: ArrayLike<number>): number {
    let kinds = 0;
    for (let index = 0; index < alg.length; index++) kinds |= KIND_BITS[this.gestures[alg[index]!]!]!;
    return this.planner.ticksForKinds(kinds);
  }

  private priceChunk(alg: ArrayLike<number>, start: number, end: number): number {
    this.frontiersAfter ??= this.planner.frontiersAfterEach(this.gestures);
    const from = start === 0 ? undefined : this.frontiersAfter[alg[start - 1]!];
    return this.planner.ticksAfter(this.gesturesOf(alg, start, end), from);
  }

  private encode(alg: ArrayLike<number>, start: number, end: number): number {
    let code = 0;
    for (let index = start; index < end; index++) code = code * (this.gestures.length + 1) + alg[index]! + 1;
    return code;
  }

  private gesturesOf(alg: ArrayLike<number>, start: number, end: number): number[] {
    const gestures: number[] = [];
    for (let index = start; index < end; index++) gestures.push(this.gestures[alg[index]!]!);
    return gestures;
  }
}
