import type { Move } from "../../notation/index.js";
import type { CubePuzzle } from "../../puzzle/index.js";
import {
  actionsFor,
  AT_REST,
  canOverlap,
  gripsAfter,
  isPossible,
  readinessAfter,
  regripsFor,
  SIDES,
  type Hand,
  type HandAction,
  type Grips,
  type Posture,
  type Readiness,
  type Stroke,
  type HandStyle,
} from "./actions.js";
import type { Costs } from "./costs.js";
import { gripPrice, strokePrice } from "./pricing.js";
import {
  FINGERS,
  gestureIndex,
  GESTURES,
  KIND_BITS,
  LAYERS,
  OVERTURNED,
  type Gesture,
} from "./techniques.js";

/** Ticks per unit of effort (one U turn). Prices are whole numbers of ticks, so that sums are exact in any order. */
export const TICKS = 1000;

/** A transition is four numbers: the next grips, their price, its outcome's offset, and its index in `actions`. */
const TRANSITION_SIZE = 4;
/** An outcome is two numbers: the readiness that a stroke ends in, and its price. */
const OUTCOME_SIZE = 2;

/** How many kinds of move an alg may have before `newKind` applies. */
const FREE_KINDS = 2;

const GRIP_COUNT = 2 * OVERTURNED + 1;

/** A posture is numbered `(readiness << GRIP_BITS) + grips`. */
const GRIP_BITS = 5;
const GRIP_MASK = (1 << GRIP_BITS) - 1;
/** More than the number of readinesses that are reachable. */
const MAX_READINESSES = 1024;
const MAX_POSTURES = MAX_READINESSES << GRIP_BITS;

export interface PlannedMove {
  readonly index: number;
  readonly before: Posture;
  readonly action: HandAction;
  readonly ticks: number;
  /** Whether `ticks` includes the cost `newKind`. */
  readonly isNewKind: boolean;
}

/** The postures that a sequence of moves can end in, and the lowest price of each. */
export interface Frontier {
  readonly postures: readonly number[];
  readonly prices: readonly number[];
}

/** Finds the cheapest way to perform an alg, by dynamic programming over postures (the Viterbi algorithm). */
export class Planner {
  private readonly postures = new Postures();
  private readonly rest = atZeroPrice([this.postures.atRest]);
  /** Indexed by gesture, and built on first use. */
  private readonly transitions = GESTURES.map((): Transitions | undefined => undefined);

  /** The first `frontierSize` entries of `reached` and `prices` are the frontier of the moves so far. */
  private readonly reached = new Int32Array(MAX_POSTURES);
  private readonly prices = new Float64Array(MAX_POSTURES);
  private frontierSize = 0;

  /** Scratch space for `advance`, by posture: the lowest price, and the index in `reached` and the action that gave it. */
  private readonly offers = new Float64Array(MAX_POSTURES).fill(Infinity);
  private readonly sources = new Int32Array(MAX_POSTURES);
  private readonly choices = new Int32Array(MAX_POSTURES);
  private readonly offered = new Int32Array(MAX_POSTURES);

  constructor(
    private readonly style: HandStyle,
    private readonly costs: Costs,
  ) {}

  leastTicks(moves: readonly Move[], puzzle: CubePuzzle): number {
    this.start();
    let kinds = 0;
    for (const move of moves) {
      if (move.amount % 4 === 0) continue;
      const gesture = gestureIndex(move, puzzle);
      this.advance(gesture);
      kinds |= KIND_BITS[gesture]!;
    }
    return this.prices[this.cheapestIndex()]! + this.ticksForKinds(kinds);
  }

  /** The price of an alg's variety, which no posture changes. */
  ticksForKinds(kinds: number): number {
    let count = 0;
    for (let rest = kinds; rest !== 0; rest &= rest - 1) count++;
    return Math.max(0, count - FREE_KINDS) * Math.round(this.costs.newKind * TICKS);
  }

  /** The lowest price of some gestures, starting from rest or from a frontier. It leaves out `ticksForKinds`. */
  ticksAfter(gestures: readonly number[], from?: Frontier): number {
    this.start(from);
    for (const gesture of gestures) this.advance(gesture);
    return this.prices[this.cheapestIndex()]!;
  }

  frontierAfter(gestures: readonly number[], from?: Frontier): Frontier {
    this.ticksAfter(gestures, from);
    return this.frontier();
  }

  /** For each gesture, a zero-price frontier of every posture that it can end in within any alg made of these gestures. */
  frontiersAfterEach(gestures: readonly number[]): Frontier[] {
    const reachable = new Set(this.rest.postures);
    const after = (gesture: number): readonly number[] =>
      this.frontierAfter([gesture], atZeroPrice([...reachable])).postures;
    for (let size = 0; size < reachable.size;) {
      size = reachable.size;
      for (const posture of gestures.flatMap(after)) reachable.add(posture);
    }
    return gestures.map((gesture) => atZeroPrice(after(gesture)));
  }

  /** Leaves out moves that turn nothing, such as R4. */
  plan(moves: readonly Move[], puzzle: CubePuzzle): PlannedMove[] {
    this.start();
    let kinds = 0;
    const history = moves.flatMap((move, index) => {
      if (move.amount % 4 === 0) return [];
      const gesture = gestureIndex(move, puzzle);
      const before = this.frontier();
      this.advance(gesture);
      const sources = this.mapFrontier((posture) => this.sources[posture]!);
      const choices = this.mapFrontier((posture) => this.choices[posture]!);
      const earlier = kinds;
      kinds |= KIND_BITS[gesture]!;
      const variety = this.ticksForKinds(kinds) - this.ticksForKinds(earlier);
      return { index, gesture, before, sources, choices, variety };
    });

    let place = this.cheapestIndex();
    let total = this.prices[place]!;
    const backwards = history.reverse().map(({ index, gesture, before, sources, choices, variety }) => {
      const action = this.transitionsOf(gesture).actions[choices[place]!]!;
      place = sources[place]!;
      const ticks = total - before.prices[place]!;
      total -= ticks;
      const posture = this.postures.postureOf(before.postures[place]!);
      return { index, before: posture, action, ticks: ticks + variety, isNewKind: variety > 0 };
    });
    return backwards.reverse();
  }

  private frontier(): Frontier {
    return {
      postures: this.mapFrontier((posture) => posture),
      prices: this.mapFrontier((_, place) => this.prices[place]!),
    };
  }

  private mapFrontier(valueOf: (posture: number, place: number) => number): number[] {
    const values: number[] = [];
    for (let place = 0; place < this.frontierSize; place++) values.push(valueOf(this.reached[place]!, place));
    return values;
  }

  private start({ postures, prices }: Frontier = this.rest): void {
    this.frontierSize = postures.length;
    for (let place = 0; place < this.frontierSize; place++) {
      this.reached[place] = postures[place]!;
      this.prices[place] = prices[place]!;
    }
  }

  /** Extends the frontier by one gesture, keeping the cheapest way to reach each posture. */
  private advance(gesture: number): void {
    const { reached, prices, offers, offered, sources, choices } = this;
    const table = this.transitionsOf(gesture);
    let count = 0;
    for (let place = 0; place < this.frontierSize; place++) {
      const price = prices[place]!;
      const transitions = table.from(reached[place]!);
      const outcomes = table.outcomesFrom(reached[place]!);
      for (let offset = 0; offset < transitions.length; offset += TRANSITION_SIZE) {
        const outcome = transitions[offset + 2]!;
        const to = transitions[offset]! + outcomes[outcome]!;
        const offer = price + transitions[offset + 1]! + outcomes[outcome + 1]!;
        const lowest = offers[to]!;
        if (offer >= lowest) continue;
        if (lowest === Infinity) offered[count++] = to;
        offers[to] = offer;
        sources[to] = place;
        choices[to] = transitions[offset + 3]!;
      }
    }
    for (let place = 0; place < count; place++) {
      const to = offered[place]!;
      reached[place] = to;
      prices[place] = offers[to]!;
      offers[to] = Infinity;
    }
    this.frontierSize = count;
  }

  private transitionsOf(gesture: number): Transitions {
    return (this.transitions[gesture] ??= new Transitions(
      GESTURES[gesture]!,
      this.postures,
      this.style,
      this.costs,
    ));
  }

  private cheapestIndex(): number {
    let best = 0;
    for (let place = 1; place < this.frontierSize; place++)
      if (this.prices[place]! < this.prices[best]!) best = place;
    return best;
  }
}

function atZeroPrice(postures: readonly number[]): Frontier {
  return { postures, prices: postures.map(() => 0) };
}

/**
 * The posture transitions of one gesture, priced on first use. Pricing grips and strokes separately takes a sixth of
 * the work of pricing each action from each posture.
 */
class Transitions {
  readonly actions: readonly HandAction[];
  private readonly strokes: Stroke[] = [];
  private readonly strokeOfAction: readonly number[];
  /** Cached by busy hand and grips. */
  private readonly transitions = new Array<Int32Array | undefined>((SIDES.length + 1) << GRIP_BITS).fill(
    undefined,
  );
  /** Cached by readiness. Each stroke has an outcome without a regrip, then one after a regrip. */
  private readonly outcomes = new Array<Int32Array | undefined>(MAX_READINESSES).fill(undefined);

  constructor(
    gesture: Gesture,
    private readonly postures: Postures,
    private readonly style: HandStyle,
    private readonly costs: Costs,
  ) {
    this.actions = actionsFor(gesture, style);
    this.strokeOfAction = this.actions.map((action) => {
      const known = this.strokes.findIndex((stroke) => isSameStroke(stroke, action));
      return known >= 0 ? known : this.strokes.push(action) - 1;
    });
  }

  from(posture: number): Int32Array {
    const key = (this.postures.busyHands[posture >> GRIP_BITS]! << GRIP_BITS) + (posture & GRIP_MASK);
    return (this.transitions[key] ??= this.priceGrips(posture));
  }

  outcomesFrom(posture: number): Int32Array {
    return (this.outcomes[posture >> GRIP_BITS] ??= this.priceStrokes(posture));
  }

  private priceGrips(from: number): Int32Array {
    const posture = this.postures.postureOf(from);
    const transitions: number[] = [];
    this.actions.forEach((action, index) => {
      if (!isPossible(posture, action)) return;
      const outcome = 2 * this.strokeOfAction[index]! + Math.sign(regripsFor(posture, action).length);
      const price = gripPrice(posture, action, this.style, this.costs);
      transitions.push(
        numberOfGrips(gripsAfter(action)),
        Math.round(price * TICKS),
        outcome * OUTCOME_SIZE,
        index,
      );
    });
    return new Int32Array(transitions);
  }

  private priceStrokes(from: number): Int32Array {
    const readiness = this.postures.postureOf(from);
    const outcomeOf = (stroke: Stroke, overlapped: boolean): number[] => [
      this.postures.numberOfReadiness(readinessAfter(readiness, stroke, overlapped)),
      Math.round(strokePrice(readiness, stroke, overlapped, this.style, this.costs) * TICKS),
    ];
    const outcomes: number[] = [];
    for (const stroke of this.strokes) {
      const withoutOverlap = outcomeOf(stroke, false);
      outcomes.push(
        ...(canOverlap(readiness, stroke) ? outcomeOf(stroke, true) : withoutOverlap),
        ...withoutOverlap,
      );
    }
    return new Int32Array(outcomes);
  }
}

function isSameStroke({ hand, technique: a }: Stroke, { hand: otherHand, technique: b }: Stroke): boolean {
  return (
    hand === otherHand &&
    a.finger === b.finger &&
    a.motion === b.motion &&
    a.cost === b.cost &&
    a.amount === b.amount
  );
}

/** Assigns numbers to postures on first use. */
class Postures {
  private readonly readinesses: Readiness[] = [];
  private readonly numbers = new Map<number, number>();
  /** By readiness: 0 for no busy hand, or one more than its index in `SIDES`. */
  readonly busyHands = new Uint8Array(MAX_READINESSES);
  readonly atRest = this.numberOfReadiness(AT_REST) + numberOfGrips(AT_REST.grips);

  /** The result is already shifted by `GRIP_BITS`. */
  numberOfReadiness(readiness: Readiness): number {
    const key = keyOf(readiness);
    let number = this.numbers.get(key);
    if (number === undefined) {
      number = this.readinesses.push(readiness) - 1;
      this.numbers.set(key, number);
      this.busyHands[number] = numberOfHand(readiness.busy);
    }
    return number << GRIP_BITS;
  }

  postureOf(number: number): Posture {
    const { busy, wrist, spent, slicing } = this.readinesses[number >> GRIP_BITS]!;
    const pair = number & GRIP_MASK;
    const grips = {
      right: Math.floor(pair / GRIP_COUNT) - OVERTURNED,
      left: (pair % GRIP_COUNT) - OVERTURNED,
    };
    return { grips, busy, wrist, spent, slicing };
  }
}

function numberOfGrips({ right, left }: Grips): number {
  return (right + OVERTURNED) * GRIP_COUNT + left + OVERTURNED;
}

function numberOfHand(hand: Hand | undefined): number {
  return hand ? 1 + SIDES.indexOf(hand) : 0;
}

function keyOf({ busy, wrist, spent, slicing }: Readiness): number {
  let key = 0;
  if (spent) {
    key = 1 + FINGERS.indexOf(spent.finger) * LAYERS.length + LAYERS.indexOf(spent.layer);
    key = key * 16 + (spent.hand === "right" ? 8 : 0) + (spent.direction > 0 ? 4 : 0);
    key += (spent.rested ? 2 : 0) + (spent.overlapped ? 1 : 0);
  }
  key = key * 3 + 1 + (wrist?.wound ?? 0);
  return key * 32 + 8 * numberOfHand(wrist?.hand) + 2 * numberOfHand(busy) + (slicing ? 1 : 0);
}
