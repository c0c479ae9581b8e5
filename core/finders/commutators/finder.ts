import type { Hands } from "../../analysis/ergonomics/hands.js";
import { EffortMeter } from "../../analysis/ergonomics/meter.js";
import { print } from "../../notation/print.js";
import { makeGroup, makeOperation, type Move } from "../../notation/tree.js";
import type { Alphabet, Word } from "../alphabet.js";
import { chained, PLACES, type Motion, type Orbit, type Task } from "../orbit.js";
import { PureCommutators, type PureCommutator } from "./pure.js";

export interface Commutator {
  /** Folded: `[R: [R D R', U]]`. */
  readonly text: string;
  /** As they are turned, after cancelling. */
  readonly moves: readonly Move[];
  readonly effort: number;
}

/** A `floor` is never more than the effort, and far quicker to find. */
interface Core extends PureCommutator {
  readonly word: Word;
  readonly floor: number;
}

interface Setup {
  readonly word: Word;
  readonly undoing: Word;
  readonly motion: Motion;
  /** Of both ways. */
  readonly floor: number;
}

interface Candidate {
  readonly setup: Setup;
  readonly core: Core;
  readonly word: Uint8Array;
  readonly floor: number;
}

/** By the key of their task, the lowest floor first. */
type Cores = ReadonlyMap<number, readonly Core[]>;

const MOST_SETUPS = 60_000;
const LONGEST_SETUP = 8;
/** How many more candidates than are wanted get their true effort worked out. */
const SPARE_CANDIDATES = 80;
/** The most effort that is taken to be saved when a setup merges with its commutator. */
const MERGING_SAVES = 2;

/** Finds the easiest commutators for one kind of piece, in one move set. */
export class CommutatorFinder {
  private readonly meter: EffortMeter;
  private readonly setups: readonly Setup[];
  private readonly sources: Readonly<Record<"cycling" | "turning" | "long", () => Cores>>;
  private readonly easiest = new Map<number, Commutator | undefined>();

  constructor(
    readonly orbit: Orbit,
    private readonly alphabet: Alphabet,
    hands: Hands,
  ) {
    this.meter = new EffortMeter(alphabet.moves, alphabet.puzzle, hands);
    this.setups = this.listSetups();
    const pure = new PureCommutators(orbit, alphabet);
    const cycling = once(() => pure.withInterchange());
    this.sources = {
      cycling: once(() => this.indexed(cycling())),
      turning: once(() => this.indexed(pure.turningInPlace(cycling()))),
      long: once(() => this.indexed(pure.withoutInterchange())),
    };
  }

  /** The easiest first. */
  find(task: Task, count: number): Commutator[] {
    const { cycling, turning, long } = this.sources;
    const room = count + SPARE_CANDIDATES;
    const usual = this.candidates(task, task.length === 3 ? cycling() : turning(), room);
    return (usual.length > 0 ? usual : this.candidates(task, long(), room))
      .map((candidate) => ({ candidate, effort: this.meter.effort(candidate.word) }))
      .sort((a, b) => a.effort - b.effort || a.candidate.word.length - b.candidate.word.length)
      .slice(0, count)
      .map(({ candidate, effort }) => ({
        text: this.textOf(candidate),
        moves: this.alphabet.movesOf([...candidate.word]),
        effort,
      }));
  }

  best(task: Task): Commutator | undefined {
    const key = this.orbit.keyOf(task);
    if (!this.easiest.has(key)) this.easiest.set(key, this.find(task, 1)[0]);
    return this.easiest.get(key);
  }

  /** Those of the lowest floors. A setup carries the task to one that some core does as it is. */
  private candidates(task: Task, cores: Cores, room: number): Candidate[] {
    const { alphabet, orbit } = this;
    const { axes } = alphabet;
    let lowestCore = Infinity;
    for (const [first] of cores.values()) lowestCore = Math.min(lowestCore, first!.floor);
    let kept: Candidate[] = [];
    let limit = Infinity;
    for (const setup of this.setups) {
      if (setup.floor + lowestCore - MERGING_SAVES >= limit) break;
      const axis = axes[setup.word.at(-1) ?? -1];
      for (const core of cores.get(orbit.keyOf(task.map((place) => setup.motion[place]!))) ?? []) {
        const sum = setup.floor + core.floor;
        if (sum - MERGING_SAVES >= limit) break;
        if (sum >= limit && axes[core.word[0]!] !== axis && axes[core.word.at(-1)!] !== axis) continue;
        const word = Uint8Array.from(alphabet.joined(setup.word, core.word, setup.undoing));
        const floor = this.meter.floor(word);
        if (floor >= limit || kept.push({ setup, core, word, floor }) < 2 * room) continue;
        kept = this.lowest(kept, room);
        limit = kept[room - 1]?.floor ?? Infinity;
      }
    }
    return this.lowest(kept, room);
  }

  /** Of several ways to write the same moves, only the shortest stays. */
  private lowest(candidates: Candidate[], count: number): Candidate[] {
    const written = ({ setup, core }: Candidate): number =>
      setup.word.length + core.left.length + core.right.length;
    const distinct = new Map<string, Candidate>();
    for (const candidate of candidates) {
      const key = this.alphabet.keyOf([...candidate.word]);
      const rival = distinct.get(key);
      if (!rival || written(candidate) < written(rival)) distinct.set(key, candidate);
    }
    return [...distinct.values()].sort((a, b) => a.floor - b.floor).slice(0, count);
  }

  private listSetups(): Setup[] {
    const { alphabet, orbit } = this;
    const motions = alphabet.turns.map((turn) => orbit.motionOfTurn(turn));
    const setupOf = (word: Word, motion: Motion): Setup => {
      const undoing = alphabet.inverse(word);
      return { word, undoing, motion, floor: this.floorOf(word) + this.floorOf(undoing) };
    };
    let longest = [setupOf([], Uint8Array.from(Array(PLACES).keys()))];
    let all = longest;
    for (let length = 1; length <= LONGEST_SETUP; length++) {
      if (longest.length * alphabet.letters.length > MOST_SETUPS) break;
      longest = longest.flatMap(({ word, motion }) =>
        alphabet
          .sequelsOf(word)
          .map((letter) => setupOf([...word, letter], chained(motion, motions[letter]!))),
      );
      all = all.concat(longest);
    }
    return all.sort((a, b) => a.floor - b.floor);
  }

  private indexed(commutators: readonly PureCommutator[]): Cores {
    const { alphabet, orbit } = this;
    const cores = new Map<number, Core[]>();
    for (const { left, right, task } of commutators) {
      const word = alphabet.joined(left, right, alphabet.inverse(left), alphabet.inverse(right));
      const key = orbit.keyOf(task);
      if (!cores.has(key)) cores.set(key, []);
      cores.get(key)!.push({ left, right, task, word, floor: this.floorOf(word) });
    }
    for (const each of cores.values()) each.sort((a, b) => a.floor - b.floor);
    return cores;
  }

  private floorOf(word: Word): number {
    return this.meter.floor(Uint8Array.from(word));
  }

  private textOf({ setup, core }: Candidate): string {
    const moves = (word: Word): Move[] => this.alphabet.movesOf(word);
    const pure = makeGroup("[", [makeOperation("commutator", moves(core.left), moves(core.right))]);
    if (setup.word.length === 0) return print(pure);
    return print(makeGroup("[", [makeOperation("conjugate", moves(setup.word), [pure])]));
  }
}

function once<Value>(compute: () => Value): () => Value {
  let known: Value | undefined;
  return () => (known ??= compute());
}
