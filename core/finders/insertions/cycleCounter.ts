import { composeMotions, IDENTITY_MOTION, type Motion, type StickerOrbit, type CycleTask } from "../orbit.js";

/** A 3-cycle that reduces the number of 3-cycles needed, and the motion that is left after it. */
export interface Advance {
  readonly cycle: CycleTask;
  readonly left: Motion;
}

const countersByOrbit = new Map<StickerOrbit, CycleCounter>();

/**
 * Counts the 3-cycles needed to solve an orbit, by breadth-first search over cycle types (the cycles' lengths and
 * twists).
 */
export class CycleCounter {
  static of(orbit: StickerOrbit): CycleCounter {
    if (!countersByOrbit.has(orbit)) countersByOrbit.set(orbit, new CycleCounter(orbit));
    return countersByOrbit.get(orbit)!;
  }

  private readonly cycles: readonly { cycle: CycleTask; motion: Motion }[];
  private readonly counts = new Map<number, number>();
  /** One motion of each cycle type at the current depth. */
  private frontier: Motion[];
  private depth = 0;

  private constructor(private readonly orbit: StickerOrbit) {
    this.cycles = orbit.cycles().map((cycle) => ({ cycle, motion: orbit.motionOfCycle(cycle) }));
    this.frontier = [IDENTITY_MOTION];
    this.counts.set(this.cycleTypeOf(this.frontier[0]!), 0);
  }

  /** How many 3-cycles solve this motion. Infinity for an odd permutation. */
  needed(left: Motion): number {
    const cycleType = this.cycleTypeOf(left);
    while (!this.counts.has(cycleType) && this.frontier.length > 0) this.deepen();
    return this.counts.get(cycleType) ?? Infinity;
  }

  /** Every 3-cycle that brings the pieces one cycle closer to solved. */
  advances(left: Motion): Advance[] {
    const fewer = this.needed(left) - 1;
    if (fewer < 0) return [];
    return this.cycles.flatMap(({ cycle, motion }) => {
      const after = composeMotions(left, motion);
      return this.counts.get(this.cycleTypeOf(after)) === fewer ? { cycle, left: after } : [];
    });
  }

  private deepen(): void {
    const reached: Motion[] = [];
    this.depth++;
    for (const before of this.frontier) {
      for (const { motion } of this.cycles) {
        const after = composeMotions(before, motion);
        const cycleType = this.cycleTypeOf(after);
        if (this.counts.has(cycleType)) continue;
        this.counts.set(cycleType, this.depth);
        reached.push(after);
      }
    }
    this.frontier = reached;
  }

  /**
   * Encodes the cycle type as a product of primes, with one prime for each length and twist, so that order is ignored.
   */
  private cycleTypeOf(motion: Motion): number {
    const { orbit } = this;
    let cycleType = 1;
    let seen = 0;
    for (const start of orbit.pieces) {
      let [place, length] = [start, 0];
      for (; (seen & (1 << orbit.pieceOf[place]!)) === 0; place = motion[place]!, length++)
        seen |= 1 << orbit.pieceOf[place]!;
      if (length > 0) cycleType *= PRIMES[3 * (length - 1) + orbit.twistAt(place)]!;
    }
    return cycleType;
  }
}

const PRIMES = Array.from({ length: 150 }, (_, index) => index + 2).filter((number, _, all) =>
  all.every((divisor) => divisor >= number || number % divisor !== 0),
);
