import { chained, STILL, type Motion, type Orbit, type Task } from "../orbit.js";

/** A 3-cycle that brings what is left one nearer to solved. */
export interface Advance {
  readonly cycle: Task;
  readonly left: Motion;
}

const known = new Map<Orbit, CycleCounter>();

/** Counts the 3-cycles that pieces need. That depends only on the lengths and twists of their cycles: their shape. */
export class CycleCounter {
  static of(orbit: Orbit): CycleCounter {
    if (!known.has(orbit)) known.set(orbit, new CycleCounter(orbit));
    return known.get(orbit)!;
  }

  private readonly cycles: readonly { cycle: Task; motion: Motion }[];
  private readonly counts = new Map<number, number>();
  /** One motion of each shape that needs the most cycles so far. */
  private frontier: Motion[];
  private depth = 0;

  private constructor(private readonly orbit: Orbit) {
    this.cycles = orbit.cycles().map((cycle) => ({ cycle, motion: orbit.motionOfCycle(cycle) }));
    this.frontier = [STILL];
    this.counts.set(this.shapeOf(this.frontier[0]!), 0);
  }

  /** Infinity for an odd permutation. */
  needed(left: Motion): number {
    const shape = this.shapeOf(left);
    while (!this.counts.has(shape) && this.frontier.length > 0) this.deepen();
    return this.counts.get(shape) ?? Infinity;
  }

  advances(left: Motion): Advance[] {
    const fewer = this.needed(left) - 1;
    if (fewer < 0) return [];
    return this.cycles.flatMap(({ cycle, motion }) => {
      const after = chained(left, motion);
      return this.counts.get(this.shapeOf(after)) === fewer ? { cycle, left: after } : [];
    });
  }

  private deepen(): void {
    const reached: Motion[] = [];
    this.depth++;
    for (const before of this.frontier) {
      for (const { motion } of this.cycles) {
        const after = chained(before, motion);
        const shape = this.shapeOf(after);
        if (this.counts.has(shape)) continue;
        this.counts.set(shape, this.depth);
        reached.push(after);
      }
    }
    this.frontier = reached;
  }

  /** A product of primes, one for each cycle by its length and twist. */
  private shapeOf(motion: Motion): number {
    const { orbit } = this;
    let shape = 1;
    let seen = 0;
    for (const start of orbit.pieces) {
      let [place, length] = [start, 0];
      for (; (seen & (1 << orbit.pieceOf[place]!)) === 0; place = motion[place]!, length++)
        seen |= 1 << orbit.pieceOf[place]!;
      if (length > 0) shape *= PRIMES[3 * (length - 1) + orbit.twistAt(place)]!;
    }
    return shape;
  }
}

const PRIMES = Array.from({ length: 150 }, (_, index) => index + 2).filter((number, _, all) =>
  all.every((divisor) => divisor >= number || number % divisor !== 0),
);
