// The FMC insertion finder. A skeleton solves all but a few pieces, and 3-cycles inserted into it solve the rest.

import { leftoversOf } from "../../cases/index.js";
import { compose } from "../../group/index.js";
import type { Move } from "../../notation/index.js";
import { asHeld, STANDARD_CUBE, stateAfter, type CubeState } from "../../puzzle/index.js";
import { AlgsmithError, Shortlist } from "../../util/index.js";
import type { MoveWord } from "../alphabet.js";
import type { Motion, CycleTask } from "../orbit.js";
import { CORNERS, EDGES, FACE_TURNS, textOfWord } from "../position.js";
import { CycleAlgs } from "./cycleAlgs.js";
import { CycleCounter, type Advance } from "./cycleCounter.js";

export interface Insertion {
  /** The skeleton so far, on each side of the insertion. */
  readonly before: string;
  readonly after: string;
  /** How many of the skeleton's moves come before the insertion. */
  readonly position: number;
  readonly moves: string;
  readonly cancelled: number;
  /** The length of the skeleton after this insertion. */
  readonly length: number;
}

export interface InsertedSolution {
  readonly moves: string;
  readonly length: number;
  readonly insertions: readonly Insertion[];
}

/** A skeleton with some of its insertions made. */
interface PartialSolution {
  readonly word: MoveWord;
  /** For each of `ORBITS`, where each sticker is at the end. */
  readonly left: readonly Motion[];
  readonly last?: {
    readonly into: PartialSolution;
    readonly before: MoveWord;
    readonly alg: MoveWord;
    readonly after: MoveWord;
  };
}

const ORBITS = [CORNERS, EDGES];
const MAX_PIECES = 5;
const MAX_INSERTIONS = 4;
const MAX_SKELETON_LENGTH = 80;
/** How many of the shortest skeletons the beam search keeps after each insertion. */
const BEAM_WIDTH = 2000;

/**
 * Finds where to put 3-cycles into a skeleton of face turns, so that the cube ends solved in the fewest moves. Yields
 * the fraction done, often enough to be cancelled.
 */
export function* searchInsertions(
  scrambled: CubeState,
  skeleton: readonly Move[],
  wanted: number,
): Generator<number, InsertedSolution[]> {
  const { start, count } = readSkeleton(scrambled, skeleton);
  const advances = new Map<string, Advance[]>();
  let drafts = [start];
  for (let insertionsMade = 0; insertionsMade < count; insertionsMade++) {
    const isLast = insertionsMade === count - 1;
    const shortest = new Shortlist(isLast ? wanted : BEAM_WIDTH, compareDrafts, ({ word }) =>
      FACE_TURNS.keyOf(word),
    );
    for (const [index, draft] of drafts.entries()) {
      for (const [kind, left] of draft.left.entries()) {
        const key = String.fromCharCode(kind, ...left);
        if (!advances.has(key)) advances.set(key, CycleCounter.of(ORBITS[kind]!).advances(left));
        for (const advance of advances.get(key)!) insertCycle(draft, kind, advance, isLast, shortest);
      }
      yield (insertionsMade + (index + 1) / drafts.length) / count;
    }
    drafts = shortest.items;
  }
  return drafts.map((draft) => ({
    moves: textOfWord(draft.word),
    length: draft.word.length,
    insertions: insertionsOf(draft),
  }));
}

function compareDrafts(a: PartialSolution, b: PartialSolution): number {
  return a.word.length - b.word.length || a.last!.alg.length - b.last!.alg.length;
}

/** What a skeleton leaves, and how many insertions that needs. Throws if there is nothing to search for. */
function readSkeleton(
  scrambled: CubeState,
  skeleton: readonly Move[],
): { start: PartialSolution; count: number } {
  const { cube, stickers } = asHeld(scrambled);
  if (cube !== STANDARD_CUBE.cube)
    throw new AlgsmithError(`Insertions are found for the 3x3x3, and this is a ${cube.name}.`);
  const word = FACE_TURNS.joined(FACE_TURNS.wordOf(skeleton));
  if (word.length > MAX_SKELETON_LENGTH)
    throw new AlgsmithError(
      `This skeleton has ${word.length} moves, and a solution may have only ${MAX_SKELETON_LENGTH}.`,
    );
  const end = { cube, stickers: compose(stickers, stateAfter(skeleton, STANDARD_CUBE).stickers) };
  const left = ORBITS.map((orbit) => orbit.motionOf(end.stickers));
  const [corners, edges] = ORBITS.map(
    (orbit, index) => orbit.pieces.filter((place) => left[index]![place] !== place).length,
  ) as [number, number];
  const { text } = leftoversOf(end);
  if (corners + edges === 0)
    throw new AlgsmithError("This skeleton solves the cube, so there is nothing to insert.");
  if (corners > MAX_PIECES || edges > MAX_PIECES)
    throw new AlgsmithError(
      `This skeleton leaves too much: ${corners} corners and ${edges} edges. Insertions solve up to ${MAX_PIECES} of each.`,
    );
  const count = ORBITS.reduce((sum, orbit, index) => sum + CycleCounter.of(orbit).needed(left[index]!), 0);
  if (count === Infinity)
    throw new AlgsmithError(
      `This skeleton leaves ${text}, which has parity, so no 3-cycles can solve it. It needs one more quarter turn.`,
    );
  if (count > MAX_INSERTIONS)
    throw new AlgsmithError(
      `This skeleton leaves too much: ${text} needs ${count} insertions, and up to ${MAX_INSERTIONS} are searched.`,
    );
  return { start: { word, left }, count };
}

/** Tries each alg for a cycle of `ORBITS[kind]` in each gap of the draft. */
function insertCycle(
  draft: PartialSolution,
  kind: number,
  advance: Advance,
  isLast: boolean,
  shortest: Shortlist<PartialSolution>,
): void {
  const library = CycleAlgs.of(ORBITS[kind]!);
  const left = draft.left.with(kind, advance.left);
  // For the last insertion, ties are kept too: one may reach the same solution with a shorter alg.
  const minGain = isLast ? 0 : 1;
  for (const { word, index, cycle } of gapsOf(draft.word, advance.cycle, library.motions)) {
    for (const alg of isLast ? library.algs(cycle) : library.shortAlgs(cycle)) {
      const longest = (shortest.worst?.word.length ?? Infinity) - minGain;
      if (minLengthAfterInsertion(word, index, alg) > longest) continue;
      const [before, after] = [word.slice(0, index), word.slice(index)];
      const joined = FACE_TURNS.joined(before, alg, after);
      if (joined.length > longest) continue;
      const last = { into: draft, before, alg, after };
      shortest.add({ word: joined, left, last });
    }
  }
}

/**
 * Every insertion point, with `cycle` traced back from the end to that point. Adjacent parallel moves are tried in
 * both orders.
 */
function gapsOf(
  word: MoveWord,
  cycle: CycleTask,
  motions: readonly Motion[],
): { word: MoveWord; index: number; cycle: CycleTask }[] {
  const undone = (places: CycleTask, letter: number): CycleTask =>
    places.map((place) => motions[letter]!.indexOf(place));
  const gaps = [{ word, index: word.length, cycle }];
  for (let index = word.length - 1, places = cycle; index >= 0; index--) {
    const [before, letter] = [word[index - 1], word[index]!];
    if (before !== undefined && FACE_TURNS.axes[before] === FACE_TURNS.axes[letter])
      gaps.push({ word: word.toSpliced(index - 1, 2, letter, before), index, cycle: undone(places, before) });
    places = undone(places, letter);
    gaps.push({ word, index, cycle: places });
  }
  return gaps.reverse();
}

/** A quick lower bound on the length after inserting `alg`: moves can cancel only as far as their axes agree. */
function minLengthAfterInsertion(word: MoveWord, index: number, alg: MoveWord): number {
  const { axes } = FACE_TURNS;
  const { length } = alg;
  let [front, back] = [0, 0];
  while (front < length && front < index && axes[alg[front]!] === axes[word[index - 1 - front]!]) front++;
  while (
    back < length &&
    index + back < word.length &&
    axes[alg[length - 1 - back]!] === axes[word[index + back]!]
  )
    back++;
  return front + back >= length - 1 ? 0 : word.length + length - 2 * (front + back);
}

function insertionsOf({ word, last }: PartialSolution): Insertion[] {
  if (!last) return [];
  const { into, before, alg, after } = last;
  const insertion = {
    before: textOfWord(before),
    after: textOfWord(after),
    position: before.length,
    moves: textOfWord(alg),
    cancelled: into.word.length + alg.length - word.length,
    length: word.length,
  };
  return [...insertionsOf(into), insertion];
}
