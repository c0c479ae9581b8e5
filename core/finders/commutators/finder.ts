import { EffortMeter, type Hands } from "../../analysis/index.js";
import { makeGroup, makeOperation, print, type Move, type Node } from "../../notation/index.js";
import { AXES, moveFor, readMoveSet, type CubePuzzle } from "../../puzzle/index.js";
import { groupBy, Shortlist } from "../../util/index.js";
import { Alphabet, type MoveWord } from "../alphabet.js";
import {
  composeMotions,
  ORBIT_SIZE,
  IDENTITY_MOTION,
  TASK_KEY_COUNT,
  type StickerOrbit,
  type CycleTask,
  type Motion,
} from "../orbit.js";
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

/** A commutator with a setup. */
interface Candidate {
  readonly setup: MoveWord;
  readonly core: Core;
  readonly word: MoveWord;
  readonly effort: number;
}

/**
 * The most that cancelling may take off the floors of a setup and its core. A commutator that cancels more nearly always
 * has a shorter setup too, and is never listed. That makes the search exact, so no result depends on how many are wanted.
 */
const MAX_SAVING = 6;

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
    const usual =
      task.length === 3
        ? (cores.cycling ??= this.indexByTask([...pure.withInterchange(), ...pure.squares()]))
        : (cores.turning ??= this.indexByTask(pure.turningInPlace()));
    let found = this.easiestWith(usual, task, count);
    if (found.length === 0)
      found = this.easiestWith((cores.long ??= this.indexByTask(pure.withoutInterchange())), task, count);
    return found.map((candidate) => ({
      text: this.textOf(candidate),
      moves: this.alphabet.movesOf(candidate.word),
      effort: candidate.effort,
    }));
  }

  best(task: CycleTask): FoundCommutator | undefined {
    const key = this.orbit.keyOf(task);
    if (!this.easiest.has(key)) this.easiest.set(key, this.find(task, 1)[0]);
    return this.easiest.get(key);
  }

  /** A branch and bound. A setup transforms the task into one that some core does directly. */
  private easiestWith({ lists, lowestFloors }: Cores, task: CycleTask, count: number): Candidate[] {
    const { setups, alphabet } = this;
    const shortlist = new Shortlist<Candidate>(count, compareCandidates, ({ word }) =>
      alphabet.turningKeyOf(word),
    );
    for (let index = 0; index < setups.words.length; index++) {
      const key = setups.keyAfter(index, task);
      const floor = setups.floors[index]!;
      const mayDo = floor + lowestFloors[key]! - MAX_SAVING <= (shortlist.worst?.effort ?? Number.MAX_VALUE);
      if (mayDo && !setups.isPadded(index, task))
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
    const { alphabet, meter } = this;
    const undo = alphabet.inverse(setup);
    for (const core of cores) {
      const least = setupFloor + core.floor - MAX_SAVING;
      const most = shortlist.worst?.effort ?? Infinity;
      if (least > most) return;
      const word = alphabet.joined(setup, core.word, undo);
      if (meter.floor(word) > most) continue;
      const effort = meter.effort(word);
      if (least <= effort && effort <= most) shortlist.add({ setup, core, word, effort });
    }
  }

  private indexByTask(commutators: readonly PureCommutator[]): Cores {
    const { alphabet, orbit } = this;
    const cores = commutators.map(({ left, right, task }): Core => {
      const word =
        right.length === 0
          ? alphabet.joined(left, left)
          : alphabet.joined(left, right, alphabet.inverse(left), alphabet.inverse(right));
      return { left, right, task, word, floor: this.meter.floor(word) };
    });
    const lists = groupBy(cores, ({ task }) => orbit.keyOf(task));
    const lowestFloors = new Float64Array(TASK_KEY_COUNT).fill(Infinity);
    for (const [key, list] of lists) lowestFloors[key] = list.sort((a, b) => a.floor - b.floor)[0]!.floor;
    return { lists, lowestFloors };
  }

  /** Rewrites `[D2, D R U' R' D']` as `[D: [D2, R U' R']]`, which are the same moves. */
  private withPlainInsertion(candidate: Candidate): Candidate {
    const { alphabet } = this;
    const { setup, core } = candidate;
    const side = core.left.length > core.right.length ? "left" : "right";
    const [insertion, interchange] = [core[side], core[side === "left" ? "right" : "left"]];
    const first = insertion.slice(0, 1);
    const isWrapped =
      interchange.length === 1 &&
      insertion.length > 3 &&
      alphabet.axes[first[0]!] === alphabet.axes[interchange[0]!] &&
      alphabet.inverse(first)[0] === insertion.at(-1);
    if (!isWrapped) return candidate;
    return {
      ...candidate,
      setup: alphabet.joined(setup, first),
      core: { ...core, [side]: insertion.slice(1, -1) },
    };
  }

  private textOf(candidate: Candidate): string {
    const { setup, core } = this.withPlainInsertion(candidate);
    const moves = (word: MoveWord): Move[] => this.alphabet.movesOf(word);
    const [left, right] = [moves(core.left), moves(core.right)];
    const pure: Node =
      right.length === 0
        ? { kind: "repeat", body: makeGroup("(", left), count: 2, suffix: "2", start: 0, end: 0 }
        : makeGroup("[", [makeOperation("commutator", left, right)]);
    if (setup.length === 0) return print(pure);
    return print(makeGroup("[", [makeOperation("conjugate", moves(setup), [pure])]));
  }
}

/** Of two spellings of one alg that are as easy, the one that is written in fewer moves comes first. */
function compareCandidates(a: Candidate, b: Candidate): number {
  const written = ({ setup, core }: Candidate): number => setup.length + core.left.length + core.right.length;
  return a.effort - b.effort || a.word.length - b.word.length || written(a) - written(b);
}

/** Each finder holds some tens of megabytes. A 5x5x5 has this many kinds of piece. */
const MAX_CACHED_FINDERS = 5;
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
  const key = [
    orbit.cube.size,
    puzzle.lowercase,
    orbit.stickers[0]!.index,
    JSON.stringify(hands),
    names,
  ].join();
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
/** Setups that turn only these faces may be this long in any move set, as in `[R' U' D' R: [R U' R', D]]`. */
const QUICK_FACES = ["R", "U", "D"];
const QUICK_SETUP_LENGTH = 5;

interface Setup {
  readonly word: MoveWord;
  readonly motion: Motion;
}

/** Every short setup, sorted by floor. Each search reads thousands, so they are stored in flat arrays. */
class Setups {
  readonly words: readonly MoveWord[];
  /** The floor of each setup plus that of its inverse. */
  readonly floors: Float64Array;
  /** One `Motion` per setup, concatenated. */
  private readonly motions: Uint8Array;
  /** By letter. */
  private readonly turns: readonly Motion[];

  constructor(
    private readonly orbit: StickerOrbit,
    alphabet: Alphabet,
    floorOf: (word: MoveWord) => number,
  ) {
    const turns = (this.turns = alphabet.turns.map((turn) => orbit.motionOfTurn(turn)));
    const extend = (setups: readonly Setup[], letters?: MoveWord): Setup[] =>
      setups.flatMap(({ word, motion }) =>
        alphabet
          .sequelsOf(word)
          .filter((letter) => letters?.includes(letter) ?? true)
          .map((letter) => ({ word: [...word, letter], motion: composeMotions(motion, turns[letter]!) })),
      );
    let frontier: Setup[] = [{ word: [], motion: IDENTITY_MOTION }];
    let all = frontier;
    let length = 0;
    for (; length < MAX_SETUP_LENGTH && frontier.length * turns.length <= MAX_SETUPS; length++)
      all = all.concat((frontier = extend(frontier)));
    const quick = alphabet.letters.filter((letter) => QUICK_FACES.includes(alphabet.moves[letter]!.name));
    frontier = frontier.filter(({ word }) => word.every((letter) => quick.includes(letter)));
    for (; length < QUICK_SETUP_LENGTH; length++) all = all.concat((frontier = extend(frontier, quick)));
    const sorted = all
      .map(({ word, motion }) => ({ word, motion, floor: floorOf(word) + floorOf(alphabet.inverse(word)) }))
      .sort((a, b) => a.floor - b.floor);
    this.words = sorted.map(({ word }) => word);
    this.floors = Float64Array.from(sorted, ({ floor }) => floor);
    this.motions = new Uint8Array(sorted.length * ORBIT_SIZE);
    sorted.forEach(({ motion }, index) => this.motions.set(motion, index * ORBIT_SIZE));
  }

  /** Whether the setup would do as well without one of its moves, as the E of `[M2 U E: [M, U2]]`. */
  isPadded(index: number, task: CycleTask): boolean {
    const word = this.words[index]!;
    const placeAfter = (start: number, skipped: number): number =>
      word.reduce(
        (place, letter, position) => (position === skipped ? place : this.turns[letter]![place]!),
        start,
      );
    return word.some((_, skipped) =>
      task.every((place) => placeAfter(place, skipped) === placeAfter(place, -1)),
    );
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
