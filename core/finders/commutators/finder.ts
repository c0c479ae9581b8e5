import { EffortMeter, type Hands } from "../../analysis/index.js";
import { makeGroup, makeOperation, print, type Move } from "../../notation/index.js";
import { AXES, moveFor, readMoveSet, type CubePuzzle } from "../../puzzle/index.js";
import { groupBy } from "../../util/index.js";
import { Alphabet, type MoveWord } from "../alphabet.js";
import {
  composeMotions,
  ORBIT_SIZE,
  IDENTITY_MOTION,
  TASK_KEY_COUNT,
  type StickerOrbit,
  type CycleTask,
} from "../orbit.js";
import { Shortlist, type ShortlistItem } from "../shortlist.js";
import { PureCommutators, type PureCommutator } from "./pure.js";

export interface FoundCommutator {
  /** In bracket notation: `[R: [R D R', U]]`. */
  readonly text: string;
  /** The expanded moves, after cancelling. */
  readonly moves: readonly Move[];
  readonly effort: number;
}

/** A commutator without its setup. A `floor` is a quick lower bound on effort. */
interface Core extends PureCommutator {
  readonly word: MoveWord;
  readonly floor: number;
}

/** Cores indexed by the key of their task. */
interface Cores {
  /** Each list is sorted by floor. */
  readonly lists: ReadonlyMap<number, readonly Core[]>;
  readonly lowestFloors: Float64Array;
}

/** A commutator with a setup. Its `score` is the lower bound on its effort. */
interface Candidate extends ShortlistItem {
  readonly setup: MoveWord;
  readonly core: Core;
  readonly word: MoveWord;
}

/** Candidates are shortlisted by a lower bound, so this many extra are kept for exact scoring. */
const SPARE_CANDIDATES = 60;
/** The assumed maximum effort saved when a setup merges with its commutator. */
const MAX_MERGE_SAVING = 2;

/** Finds the easiest commutators for one kind of piece, in one move set. */
class CommutatorFinder {
  private readonly meter: EffortMeter;
  private readonly setups: Setups;
  private readonly pure: PureCommutators;
  /** Built on first use: 3-cycles, twists or flips in place, and commutators without a one-move interchange. */
  private readonly cores: { cycling?: Cores; turning?: Cores; long?: Cores } = {};
  private readonly easiest = new Map<number, FoundCommutator | undefined>();

  constructor(
    readonly orbit: StickerOrbit,
    private readonly alphabet: Alphabet,
    hands: Hands,
  ) {
    this.meter = new EffortMeter(alphabet.moves, alphabet.puzzle, hands);
    const floorOf = (word: MoveWord): number => this.meter.floor(word);
    this.setups = new Setups(orbit, alphabet, floorOf);
    this.pure = new PureCommutators(orbit, alphabet, floorOf);
  }

  /** Up to `count` commutators for the task, easiest first. */
  find(task: CycleTask, count: number): FoundCommutator[] {
    const { cores, pure } = this;
    const capacity = count + SPARE_CANDIDATES;
    const usual =
      task.length === 3
        ? (cores.cycling ??= this.indexByTask(pure.withInterchange()))
        : (cores.turning ??= this.indexByTask(pure.turningInPlace()));
    let candidates = this.candidates(task, usual, capacity);
    if (candidates.length === 0)
      candidates = this.candidates(
        task,
        (cores.long ??= this.indexByTask(pure.withoutInterchange())),
        capacity,
      );
    return candidates
      .map((candidate) => ({ candidate, effort: this.meter.effort(candidate.word) }))
      .sort((a, b) => a.effort - b.effort || a.candidate.word.length - b.candidate.word.length)
      .slice(0, count)
      .map(({ candidate, effort }) => ({
        text: this.textOf(candidate),
        moves: this.alphabet.movesOf(candidate.word),
        effort,
      }));
  }

  best(task: CycleTask): FoundCommutator | undefined {
    const key = this.orbit.keyOf(task);
    if (!this.easiest.has(key)) this.easiest.set(key, this.find(task, 1)[0]);
    return this.easiest.get(key);
  }

  /** The candidates with the lowest floors. A setup transforms the task into one that some core does directly. */
  private candidates(task: CycleTask, { lists, lowestFloors }: Cores, capacity: number): Candidate[] {
    const { setups } = this;
    const shortlist = new Shortlist<Candidate>(capacity);
    for (let index = 0; index < setups.words.length; index++) {
      const key = setups.keyAfter(index, task);
      const floor = setups.floors[index]!;
      if (floor + lowestFloors[key]! - MAX_MERGE_SAVING < shortlist.limit)
        this.trySetup(setups.words[index]!, floor, lists.get(key)!, shortlist);
    }
    return shortlist.items;
  }

  private trySetup(
    setup: MoveWord,
    setupFloor: number,
    cores: readonly Core[],
    shortlist: Shortlist<Candidate>,
  ): void {
    const { alphabet } = this;
    const undo = alphabet.inverse(setup);
    for (const core of cores) {
      const sum = setupFloor + core.floor;
      if (sum - MAX_MERGE_SAVING >= shortlist.limit) return;
      if (sum >= shortlist.limit && !alphabet.cancel(setup, core.word) && !alphabet.cancel(core.word, undo))
        continue;
      const word = alphabet.joined(setup, core.word, undo);
      const score = this.meter.floor(word);
      if (score >= shortlist.limit) continue;
      const written = setup.length + core.left.length + core.right.length;
      shortlist.add({ key: alphabet.keyOf(word), score, written, setup, core, word });
    }
  }

  private indexByTask(commutators: readonly PureCommutator[]): Cores {
    const { alphabet, orbit } = this;
    const cores = commutators.map(({ left, right, task }): Core => {
      const word = alphabet.joined(left, right, alphabet.inverse(left), alphabet.inverse(right));
      return { left, right, task, word, floor: this.meter.floor(word) };
    });
    const lists = groupBy(cores, ({ task }) => orbit.keyOf(task));
    const lowestFloors = new Float64Array(TASK_KEY_COUNT).fill(Infinity);
    for (const [key, list] of lists) lowestFloors[key] = list.sort((a, b) => a.floor - b.floor)[0]!.floor;
    return { lists, lowestFloors };
  }

  private textOf({ setup, core }: Candidate): string {
    const moves = (word: MoveWord): Move[] => this.alphabet.movesOf(word);
    const pure = makeGroup("[", [makeOperation("commutator", moves(core.left), moves(core.right))]);
    if (setup.length === 0) return print(pure);
    return print(makeGroup("[", [makeOperation("conjugate", moves(setup), [pure])]));
  }
}

/** Each finder holds some tens of megabytes. */
const MAX_CACHED_FINDERS = 4;
/** The largest move set. A larger one has too many pairs of parts to try. */
export const MAX_COMMUTATOR_MOVE_SET = 120;

const finderCache = new Map<string, CommutatorFinder>();

/** A finder, from an LRU cache. `moves` defaults to the moves that blindfold solvers use for such pieces. */
export function getCommutatorFinder(
  orbit: StickerOrbit,
  puzzle: CubePuzzle,
  hands: Hands,
  moves?: readonly Move[],
): CommutatorFinder {
  const chosen = moves ?? defaultMoves(orbit, puzzle);
  const names = chosen.map(({ name, suffix }) => name + suffix);
  const key = [orbit.cube.size, puzzle.lowercase, orbit.stickers[0]!.index, hands, names].join();
  const finder = finderCache.get(key) ?? new CommutatorFinder(orbit, new Alphabet(chosen, puzzle), hands);
  finderCache.delete(key);
  finderCache.set(key, finder);
  if (finderCache.size > MAX_CACHED_FINDERS) finderCache.delete(finderCache.keys().next().value!);
  return finder;
}

/** The faces, the slices that the pieces lie in, and on a 3x3x3 the common wide turns. */
function defaultMoves({ cube, kind, stickers }: StickerOrbit, puzzle: CubePuzzle): readonly Move[] {
  const layers = new Set(stickers.map(({ piece }) => cube.layerOf(piece, 0)));
  const slices = [...layers]
    .filter((layer) => layer > 0 && layer < cube.size - 1)
    .flatMap((layer) =>
      AXES.map((axis) => moveFor({ axis, first: layer, last: layer, amount: 1 }, puzzle).name),
    );
  const wide = cube.size !== 3 ? "" : kind === "corner" ? "r l" : "r l u f";
  return readMoveSet(`R U D F L B ${slices.join(" ")} ${wide}`, puzzle).moves;
}

const MAX_SETUPS = 60_000;
const MAX_SETUP_LENGTH = 8;

/** Every short setup, sorted by floor. Each search reads thousands, so they are stored in flat arrays. */
class Setups {
  readonly words: readonly MoveWord[];
  /** The floor of each setup plus that of its inverse. */
  readonly floors: Float64Array;
  /** One `Motion` per setup, concatenated. */
  private readonly motions: Uint8Array;

  constructor(
    private readonly orbit: StickerOrbit,
    alphabet: Alphabet,
    floorOf: (word: MoveWord) => number,
  ) {
    const turns = alphabet.turns.map((turn) => orbit.motionOfTurn(turn));
    let frontier = [{ word: [] as MoveWord, motion: IDENTITY_MOTION }];
    let all = frontier;
    for (
      let length = 1;
      length <= MAX_SETUP_LENGTH && frontier.length * turns.length <= MAX_SETUPS;
      length++
    ) {
      frontier = frontier.flatMap(({ word, motion }) =>
        alphabet
          .sequelsOf(word)
          .map((letter) => ({ word: [...word, letter], motion: composeMotions(motion, turns[letter]!) })),
      );
      all = all.concat(frontier);
    }
    const sorted = all
      .map(({ word, motion }) => ({ word, motion, floor: floorOf(word) + floorOf(alphabet.inverse(word)) }))
      .sort((a, b) => a.floor - b.floor);
    this.words = sorted.map(({ word }) => word);
    this.floors = Float64Array.from(sorted, ({ floor }) => floor);
    this.motions = new Uint8Array(sorted.length * ORBIT_SIZE);
    sorted.forEach(({ motion }, index) => this.motions.set(motion, index * ORBIT_SIZE));
  }

  /** The key of the task that remains after a setup. */
  keyAfter(index: number, task: CycleTask): number {
    const { motions, orbit } = this;
    const start = index * ORBIT_SIZE;
    const a = motions[start + task[0]!]!;
    const b = motions[start + task[1]!]!;
    return task.length === 2 ? orbit.keyOf([a, b]) : orbit.keyOfCycle(a, b, motions[start + task[2]!]!);
  }
}
