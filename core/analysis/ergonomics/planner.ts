import type { Move } from "../../notation/tree.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Action, Posture, Style } from "./actions.js";
import type { Costs } from "./costs.js";
import { gestureIndex, GESTURES } from "./gestures.js";
import { MOST_POSTURES, Postures } from "./postures.js";
import { WAY_SIZE, Ways } from "./ways.js";

export interface PlannedMove {
  readonly index: number;
  readonly before: Posture;
  readonly action: Action;
  readonly ticks: number;
}

/** Finds the shortest path through the postures, a move at a time. */
export class Planner {
  private readonly postures = new Postures();
  private readonly rest = [this.postures.atRest];
  /** By gesture, once it has been met. */
  private readonly ways = GESTURES.map((): Ways | undefined => undefined);

  /** The postures that the moves so far can end in, and the least price of each, in their first `width` places. */
  private readonly reached = new Int32Array(MOST_POSTURES);
  private readonly prices = new Float64Array(MOST_POSTURES);
  private width = 0;

  /** By posture, while a move is weighed: the least price, and the place in `reached` and action that gave it. */
  private readonly offers = new Float64Array(MOST_POSTURES).fill(Infinity);
  private readonly sources = new Int32Array(MOST_POSTURES);
  private readonly choices = new Int32Array(MOST_POSTURES);
  private readonly offered = new Int32Array(MOST_POSTURES);

  constructor(
    private readonly style: Style,
    private readonly costs: Costs,
  ) {}

  leastTicks(moves: readonly Move[], puzzle: Puzzle): number {
    this.start();
    for (const move of moves) if (move.amount % 4 !== 0) this.advance(gestureIndex(move, puzzle));
    return this.prices[this.cheapestPlace()]!;
  }

  /** The least price of some gestures, from rest or from whichever of the postures in `starts` suits them best. */
  ticksAfter(gestures: readonly number[], starts?: readonly number[]): number {
    this.start(starts);
    for (const gesture of gestures) this.advance(gesture);
    return this.prices[this.cheapestPlace()]!;
  }

  /** For each of these gestures, every posture that it can end in, in any alg that is made of them. */
  posturesAfterEach(gestures: readonly number[]): number[][] {
    const met = new Set(this.rest);
    for (let size = 0; size < met.size;) {
      size = met.size;
      for (const gesture of gestures)
        for (const posture of this.posturesAfter([...met], gesture)) met.add(posture);
    }
    return gestures.map((gesture) => this.posturesAfter([...met], gesture));
  }

  /** Leaves out moves that turn nothing, such as R4. */
  plan(moves: readonly Move[], puzzle: Puzzle): PlannedMove[] {
    this.start();
    const trail = moves.flatMap((move, index) => {
      if (move.amount % 4 === 0) return [];
      const gesture = gestureIndex(move, puzzle);
      const [before, paid] = [this.reached.slice(0, this.width), this.prices.slice(0, this.width)];
      this.advance(gesture);
      const after = this.reached.subarray(0, this.width);
      const [sources, choices] = [after.map((to) => this.sources[to]!), after.map((to) => this.choices[to]!)];
      return { index, gesture, before, paid, sources, choices };
    });

    let place = this.cheapestPlace();
    let total = this.prices[place]!;
    const backwards = trail.reverse().map(({ index, gesture, before, paid, sources, choices }) => {
      const action = this.waysOf(gesture).actions[choices[place]!]!;
      place = sources[place]!;
      const ticks = total - paid[place]!;
      total -= ticks;
      return { index, before: this.postures.postureOf(before[place]!), action, ticks };
    });
    return backwards.reverse();
  }

  private posturesAfter(starts: readonly number[], gesture: number): number[] {
    this.start(starts);
    this.advance(gesture);
    return Array.from(this.reached.subarray(0, this.width));
  }

  private start(postures: readonly number[] = this.rest): void {
    postures.forEach((posture, place) => {
      this.reached[place] = posture;
      this.prices[place] = 0;
    });
    this.width = postures.length;
  }

  private advance(gesture: number): void {
    const { reached, prices, offers, offered, sources, choices } = this;
    const waysOfGesture = this.waysOf(gesture);
    let count = 0;
    for (let place = 0; place < this.width; place++) {
      const price = prices[place]!;
      const ways = waysOfGesture.from(reached[place]!);
      const outcomes = waysOfGesture.outcomesFrom(reached[place]!);
      for (let way = 0; way < ways.length; way += WAY_SIZE) {
        const outcome = ways[way + 2]!;
        const to = ways[way]! + outcomes[outcome]!;
        const offer = price + ways[way + 1]! + outcomes[outcome + 1]!;
        if (offer >= offers[to]!) continue;
        if (offers[to] === Infinity) offered[count++] = to;
        offers[to] = offer;
        sources[to] = place;
        choices[to] = ways[way + 3]!;
      }
    }
    for (let place = 0; place < count; place++) {
      const to = offered[place]!;
      reached[place] = to;
      prices[place] = offers[to]!;
      offers[to] = Infinity;
    }
    this.width = count;
  }

  private waysOf(gesture: number): Ways {
    return (this.ways[gesture] ??= new Ways(GESTURES[gesture]!, this.postures, this.style, this.costs));
  }

  private cheapestPlace(): number {
    let best = 0;
    for (let place = 1; place < this.width; place++)
      if (this.prices[place]! < this.prices[best]!) best = place;
    return best;
  }
}
