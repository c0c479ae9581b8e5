import { AlgsmithError } from "../../../core/util/index.js";
import { MEGABYTE, wordsOf, type MemoryBlock } from "../engine/arena.js";
import type { JobRun, TableDefinition } from "../engine/run.js";
import { placeData, placeWords, type StateSpace } from "./space.js";

const MAX_FILTER_BYTES = 100 * MEGABYTE;
/** The false-positive rate is 1 in 15 at the minimum size, and 1 in 200 at the default. */
const [MIN_BYTES_PER_STATE, DEFAULT_BYTES_PER_STATE] = [0.75, 2];
/** Filters up to this size get extra room, which costs next to nothing. */
const SMALL_BYTES = 2 ** 17;
/** The fixed cost of building a filter, in look-ups. Adding a state costs about one more. */
const COST_OF_STARTING = 5000;
/** How many states one call of the kernel should add. */
const STATES_PER_CALL = 2 ** 16;

/** Indices of the statistics in a filter's header, after the kernels' own field. */
const [STATES, SPENT, IS_WHOLE] = [1, 2, 3];

/** For each distance up to `radius`, a Bloom filter of the states within that distance of a target. */
export class Filters {
  private readonly byRadius: MemoryBlock[] = [];
  private ball: Ball | undefined;
  private isAtLimit = false;

  constructor(
    private readonly run: JobRun,
    private readonly space: StateSpace,
  ) {}

  get radius(): number {
    return this.byRadius.length - 1;
  }

  /** The filter of every state that can reach a target at all, once there is one. */
  get whole(): MemoryBlock | undefined {
    return this.radius >= 0 && this.statistics[IS_WHOLE] ? this.byRadius.at(-1) : undefined;
  }

  /** The address of the filter for `left` remaining moves, or 0 if there is none. */
  addressFor(left: number): number {
    return (this.byRadius[left] ?? this.whole)?.address ?? 0;
  }

  /**
   * Makes ready for a search of one length. The next filter is built once the look-ups that it would have saved, in this
   * job and earlier ones, cost more than it does.
   */
  async prepareFor(length: number): Promise<void> {
    const { space } = this;
    const lookUps = (): number => space.startCount * space.automaton.count(length - this.radius);
    if (this.radius < 0) await this.extend();
    while (this.radius < length && !this.whole && !this.isAtLimit) {
      const states = this.statistics[STATES]! * space.automaton.branching;
      const isDue = this.statistics[SPENT]! + lookUps() > COST_OF_STARTING + states;
      const isWanted = isDue && states * MIN_BYTES_PER_STATE <= this.room;
      if (!isWanted && !this.run.engine.tables.isReady(this.identity(0))) break;
      await this.extend();
    }
  }

  /** Counts look-ups towards the next filter. */
  spend(lookUps: number): void {
    this.statistics[SPENT]! += lookUps;
  }

  private get statistics(): Float64Array {
    return statisticsOf(this.byRadius.at(-1)!);
  }

  private get room(): number {
    return Math.min(MAX_FILTER_BYTES, this.run.engine.tables.spareBytes / 2);
  }

  private identity(bytes: number): Pick<TableDefinition, "name" | "version" | "bytes"> {
    return { name: `general-${this.space.name}-${this.radius + 1}`, version: 1, bytes };
  }

  private async extend(): Promise<void> {
    const { run, space } = this;
    const radius = this.radius + 1;
    const ball = (this.ball ??= new Ball(run, space));
    if (!run.engine.tables.isReady(this.identity(0))) await ball.growTo(radius - 1);

    const reach = ball.isWhole ? 0 : radius - ball.radius;
    let fanOut = 0;
    for (let step = 0; step < reach; step++) fanOut += Math.max(1, space.automaton.branching) ** (step + 1);
    const states = ball.count + (ball.count - ball.outer) * fanOut;
    const wanted = Math.max(states * DEFAULT_BYTES_PER_STATE, Math.min(states * 16 + 512, SMALL_BYTES));
    const headerBytes = run.engine.constant("FILTER_HEADER_BYTES");
    const words = Math.max(1, Math.floor((Math.min(wanted, this.room) - headerBytes) / 8));
    let hasRoom = false as boolean;
    const build: TableDefinition["build"] = (block, part, onProgress) => {
      hasRoom = true;
      wordsOf(block)[0] = words;
      statisticsOf(block).set([states, 0, Number(ball.isWhole)], STATES);
      const share = Math.ceil(STATES_PER_CALL / (1 + fanOut));
      const fields = [space.address, block.address, ball.nodes.address, ball.count, share, ball.outer, reach];
      const args = [placeData(part, fields)];
      return part.spread({ kernel: "fillFilter", args, count: Math.ceil(ball.count / share), onProgress });
    };
    const title = "table of positions near the goal";
    try {
      this.byRadius.push(
        await run.table({ ...this.identity(headerBytes + 8 * words), title, isCached: false, build }),
      );
    } catch (error) {
      // Fragmentation can make the allocation fail. The search needs only the first filter.
      if (hasRoom || radius === 0 || !(error instanceof AlgsmithError)) throw error;
      this.isAtLimit = true;
    }
  }
}

function statisticsOf({ bytes }: MemoryBlock): Float64Array {
  return new Float64Array(bytes.buffer, bytes.byteOffset, IS_WHOLE + 1);
}

const MAX_BALL_BYTES = 64 * MEGABYTE;
/** The index of `count` in the `Growth` of native-wasm/general/ball.ts. */
const COUNT_FIELD = 4;

/**
 * Every state within `radius` moves of a target, found breadth first. Filters are filled from it. It lasts for one job.
 */
class Ball {
  radius = 0;
  /** Whether the ball holds every state that can reach a target. */
  isWhole = false;
  nodes: MemoryBlock;
  /** The number of the first node of each layer, and then the count of all. */
  private readonly bounds: number[];
  private isAtLimit = false;

  constructor(
    private readonly run: JobRun,
    private readonly space: StateSpace,
  ) {
    const { targets, nodeBytes, stateBytes } = space;
    this.nodes = run.allocate(targets.length * nodeBytes);
    targets.forEach((state, number) => this.nodes.bytes.set(state, (number + 1) * nodeBytes - stateBytes));
    this.bounds = [0, targets.length];
  }

  get count(): number {
    return this.bounds.at(-1)!;
  }

  /** The number of the first node of the last layer. */
  get outer(): number {
    return this.bounds.at(-2)!;
  }

  /** Stops short of `radius` if memory runs out. */
  async growTo(radius: number): Promise<void> {
    while (this.radius < radius && !this.isWhole && !this.isAtLimit)
      await this.run.part((run) => this.grow(run));
  }

  private async grow(part: JobRun): Promise<void> {
    const { count, outer, space } = this;
    const inner = this.bounds.at(-3) ?? 0;
    const room = Math.floor(Math.min(MAX_BALL_BYTES, part.engine.tables.spareBytes / 4) / space.nodeBytes);
    const capacity = Math.min(room, count + (count - outer) * space.automaton.choices[0]!.length + 1);
    const expected = this.radius < 2 ? 0 : (count - outer) ** 2 / (outer - inner);
    const slotCount = 2 * (capacity - inner);
    const nodes = count + expected < capacity && tryToAllocate(this.run, capacity * space.nodeBytes);
    const slots = nodes && tryToAllocate(part, 4 * slotCount);
    this.isAtLimit = !slots;
    if (!nodes || !slots) return;

    nodes.bytes.set(this.nodes.bytes.subarray(0, count * space.nodeBytes));
    part.engine.arena.free(this.nodes);
    this.nodes = nodes;
    const fields = [space.address, nodes.address, inner, outer, count, capacity, slots.address, slotCount];
    const growth = placeWords(part, fields);
    await part.spread({ kernel: "growBall", args: [growth.address] });
    const grown = wordsOf(growth)[COUNT_FIELD]!;
    this.isWhole = grown === count;
    this.isAtLimit = grown === capacity;
    if (this.isWhole || this.isAtLimit) return;
    this.bounds.push(grown);
    this.radius++;
  }
}

/** Allocation can fail within `spareBytes`, because of fragmentation. */
function tryToAllocate(run: JobRun, bytes: number): MemoryBlock | undefined {
  try {
    return run.allocate(bytes);
  } catch (error) {
    if (error instanceof AlgsmithError) return undefined;
    throw error;
  }
}
