// A beam search for insertions: perhaps one alg that swaps pieces, and then 3-cycles.

import { Shortlist } from "../../util/index.js";
import type { MoveWord } from "../alphabet.js";
import { composeMotions, IDENTITY_MOTION, invertMotion, type CycleTask, type Motion } from "../orbit.js";
import { CORNERS, EDGES, FACE_TURNS, textOfWord } from "../position.js";
import { CycleAlgs } from "./cycleAlgs.js";
import { CycleCounter, type Advance } from "./cycleCounter.js";
import { describeInsertion, type InsertedSolution, type Insertion, type Skeleton } from "./skeleton.js";
import { listSwapAlgs } from "./swapAlgs.js";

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
/** How many of the shortest skeletons are kept after each insertion, by the number of 3-cycles needed in all. */
const BEAM_WIDTHS = [2000, 2000, 2000, 400, 100, 30];
const MIN_BEAM_WIDTH = 8;
/** An insertion hardly ever shortens a skeleton by more. */
const MAX_GAIN = 2;

/**
 * Finds where to put algs into a skeleton, so that the cube ends solved in few moves. Yields the fraction done, often
 * enough to be cancelled. `toBeat` is the length of a solution that is known already.
 */
export function* searchInsertions(
  { word, end }: Skeleton,
  wanted: number,
  toBeat = Infinity,
): Generator<number, InsertedSolution[]> {
  const start: PartialSolution = { word, left: ORBITS.map((orbit) => orbit.motionOf(end.stickers)) };
  if (cyclesNeededBy(start) === 0) return [];
  const openings = [start, ...(cyclesNeededBy(start) > 1 ? withSwaps(start) : [])];
  const fewest = openings.reduce((least, draft) => Math.min(least, cyclesNeededBy(draft)), Infinity);
  const most = Number.isFinite(cyclesNeededBy(start)) ? cyclesNeededBy(start) : fewest + 1;
  // The drafts, by how many 3-cycles they still need.
  const beams = Array.from({ length: most + 1 }, (_, needed) => {
    const width = needed === 0 ? wanted : (BEAM_WIDTHS[most] ?? MIN_BEAM_WIDTH);
    return new Shortlist(width, compareDrafts, (draft) => FACE_TURNS.keyOf(draft.word));
  });
  for (const draft of openings) beams[cyclesNeededBy(draft)]?.add(draft);

  const advances = new Map<string, Advance[]>();
  for (let needed = most; needed > 0; needed--) {
    const drafts = beams[needed]!.items.filter(
      (draft) => draft === start || draft.word.length <= toBeat + MAX_GAIN,
    );
    for (const [index, draft] of drafts.entries()) {
      for (const [kind, left] of draft.left.entries()) {
        const key = String.fromCharCode(kind, ...left);
        if (!advances.has(key)) advances.set(key, CycleCounter.of(ORBITS[kind]!).advances(left));
        for (const advance of advances.get(key)!)
          insertCycle(draft, kind, advance, needed === 1, beams[needed - 1]!);
      }
      yield (most - needed + (index + 1) / drafts.length) / most;
    }
  }
  return beams[0]!.items.map((draft) => ({
    moves: textOfWord(draft.word),
    length: draft.word.length,
    insertions: insertionsOf(draft),
  }));
}

function compareDrafts(a: PartialSolution, b: PartialSolution): number {
  return a.word.length - b.word.length || (a.last?.alg.length ?? 0) - (b.last?.alg.length ?? 0);
}

/** Infinity where there is parity. */
function cyclesNeededBy({ left }: Pick<PartialSolution, "left">): number {
  return ORBITS.reduce((sum, orbit, kind) => sum + CycleCounter.of(orbit).needed(left[kind]!), 0);
}

/** The draft with each swapping alg in each gap where that leaves fewer 3-cycles to do, as it does when it mends parity. */
function withSwaps(draft: PartialSolution): PartialSolution[] {
  const needed = cyclesNeededBy(draft);
  const gapsByOrbit = ORBITS.map((orbit) =>
    gapsOf(
      draft.word,
      [...IDENTITY_MOTION],
      FACE_TURNS.turns.map((turn) => orbit.motionOfTurn(turn)),
    ),
  );
  const algs = listSwapAlgs(needed === Infinity);
  return gapsByOrbit[0]!.flatMap(({ word, index }, gap) => {
    const backToGap = gapsByOrbit.map((gaps) => Uint8Array.from(gaps[gap]!.cycle));
    const atGap = backToGap.map((motion, kind) => composeMotions(draft.left[kind]!, motion));
    const onToEnd = backToGap.map(invertMotion);
    const [before, after] = [word.slice(0, index), word.slice(index)];
    return algs.flatMap(({ motions, words }) => {
      const left = motions.map((motion, kind) =>
        atGap[kind]!.map((place) => onToEnd[kind]![motion[place]!]!),
      );
      if (cyclesNeededBy({ left }) >= needed) return [];
      return words.map((alg) => ({
        word: FACE_TURNS.joined(before, alg, after),
        left,
        last: { into: draft, before, alg, after },
      }));
    });
  });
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

function insertionsOf({ last }: PartialSolution): Insertion[] {
  return last ? [...insertionsOf(last.into), describeInsertion(last.before, last.alg, last.after)] : [];
}
