import { effortOf, nameOfHands, plannerFor, TICKS, type Hands } from "../analysis/index.js";
import { makeMove, movesText, type Move } from "../notation/index.js";
import {
  moveFor,
  ORIENTATIONS,
  rotateOrientation,
  STANDARD_CUBE,
  UPRIGHT,
  type Orientation,
  type Turn,
} from "../puzzle/index.js";
import { mirrorMove, orientationAfter } from "../transform/index.js";
import { turnAsSeen } from "./holder.js";

/** One way to write the turns that a smart cube reported: its `L` may have been the user's `r`. */
export interface Spelling {
  readonly moves: readonly Move[];
  readonly effort: number;
}

/** Moves that may have been made, and how the cube is held after them. */
interface Interpretation {
  readonly moves: readonly Move[];
  readonly held: Orientation;
}

/** A spelling of the first few moves that the cube reported. */
interface Draft extends Interpretation {
  readonly earlier: Draft | undefined;
  /** The index of the reported move that its own `moves` stand for, or lead up to. */
  readonly index: number;
  readonly effort: number;
  /** The sum of the penalties for unusual moves, in units of effort (one U turn = 1). */
  readonly penalty: number;
}

const EMPTY: Draft = { earlier: undefined, moves: [], index: -1, held: UPRIGHT, effort: 0, penalty: 0 };

/**
 * Extra effort for moves that right-handed cubers use less often than their effort suggests. Without it, algs would
 * be rewritten into ones that are easier than what was turned. docs/reference/accuracy.md says how these were fitted.
 */
// prettier-ignore
const MOVE_PENALTIES: Readonly<Record<string, number>> = {
  L: -0.5, B: 2.5, D: 0.5, r: 0.5, l: 3.5, f: 1, u: 3, d: 3, b: 4, E: 1, x: 1, y: 3, z: 4,
};
/** Penalties for a rotation after the first move, and for ending with another face on top (`tipped`) or in front (`spun`). */
const PENALTIES = { lateRotation: 2, tipped: 2, spun: 2 };

/** A move's effort depends mostly on the few moves before it, so only these are planned again. */
const CONTEXT_STEPS = 4;
const DRAFTS_PER_ORIENTATION = 2;
/** How many of the best drafts also try a rotation before each move. */
const DRAFTS_ROTATED = 2;
/** Drafts that score this much worse than the best are pruned. */
const BEAM_MARGIN = 12;

const ROTATIONS = ["x", "y", "z"].flatMap((name) => [1, -1].map((amount) => makeMove(name, amount)));
const interpretationCache = new Map(
  ORIENTATIONS.map((held) => [held, new Map<string, readonly Interpretation[]>()]),
);

/**
 * A smart cube reports `r` as `L`, and no rotations. This finds the ways to write its turns that a person is likely
 * to have made, by a beam search over the ways of holding the cube. It keeps its work, so one more turn costs little.
 */
export class Speller {
  private readonly steps: { readonly reported: Move; readonly drafts: readonly Draft[] }[] = [];

  constructor(private readonly hands: Hands) {}

  /** The best spelling of an alg that is still being turned. `reported` comes from `withSlices`. */
  guess(reported: readonly Move[]): Move[] {
    return timedMovesOf(this.draftsFor(reported)[0]!, reported);
  }

  /** Up to `maxCount` spellings, likeliest first. Each ends with the same face on top as at the start. */
  spellings(reported: readonly Move[], maxCount: number): Spelling[] {
    const plain = reported.reduce(
      (draft, move, index) => this.extend(draft, interpretationsOf(move, draft.held)[0]!, index),
      EMPTY,
    );
    const scored = [...this.draftsFor(reported), plain].map((draft) => {
      const ending = restoreTop(draft.held);
      const moves = timedMovesOf({ ...draft, ...ending, earlier: draft }, reported);
      const penalty =
        draft.penalty +
        PENALTIES.tipped * ending.moves.length +
        (ending.held === UPRIGHT ? 0 : PENALTIES.spun);
      return { moves, score: penalty + this.effortOf(timedMovesOf(draft, reported)) };
    });
    const byText = new Map(
      scored.sort((a, b) => a.score - b.score).map(({ moves }) => [movesText(moves), moves]),
    );
    return [...byText.values()].slice(0, maxCount).map((moves) => ({ moves, effort: this.effortOf(moves) }));
  }

  private draftsFor(reported: readonly Move[]): readonly Draft[] {
    const { steps } = this;
    reported.forEach((move, index) => {
      if (steps[index]?.reported.name === move.name && steps[index].reported.amount === move.amount) return;
      const drafts = this.advanceBeam(steps[index - 1]?.drafts ?? [EMPTY], move, index);
      steps.splice(index, Infinity, { reported: move, drafts });
    });
    steps.length = reported.length;
    return steps.at(-1)?.drafts ?? [EMPTY];
  }

  private advanceBeam(drafts: readonly Draft[], move: Move, index: number): Draft[] {
    const rotated = drafts.slice(0, DRAFTS_ROTATED).flatMap((draft) =>
      rotationsFrom(draft.held)
        // A rotation is written as early as it can be.
        .filter(
          ({ moves }) => !draft.moves.some(({ name }) => STANDARD_CUBE.areParallel(name, moves[0]!.name)),
        )
        .map((rotation) => this.extend(draft, rotation, index, index > 0 ? PENALTIES.lateRotation : 0)),
    );
    const scoreOf = ({ effort, penalty }: Draft): number => effort + penalty;
    const all = [...drafts, ...rotated]
      .flatMap((draft) => interpretationsOf(move, draft.held).map((way) => this.extend(draft, way, index)))
      .sort((a, b) => scoreOf(a) - scoreOf(b));
    const counts = new Map<Orientation, number>();
    return all.filter((draft) => {
      counts.set(draft.held, (counts.get(draft.held) ?? 0) + 1);
      return (
        counts.get(draft.held)! <= DRAFTS_PER_ORIENTATION && scoreOf(draft) < scoreOf(all[0]!) + BEAM_MARGIN
      );
    });
  }

  private extend(earlier: Draft, { moves, held }: Interpretation, index: number, penalty = 0): Draft {
    const recent = ancestryOf(earlier, CONTEXT_STEPS).flatMap((draft) => draft.moves);
    const ticksOf = (some: readonly Move[]): number => plannerFor(this.hands).leastTicks(some, STANDARD_CUBE);
    const effort = earlier.effort + (ticksOf([...recent, ...moves]) - ticksOf(recent)) / TICKS;
    const names = moves.map((move) => (nameOfHands(this.hands) === "left" ? mirrorMove(move, 0) : move).name);
    const total = names.reduce((sum, name) => sum + (MOVE_PENALTIES[name] ?? 0), earlier.penalty + penalty);
    return { earlier, moves, index, held, effort, penalty: total };
  }

  private effortOf(moves: readonly Move[]): number {
    return effortOf(moves, STANDARD_CUBE, this.hands);
  }
}

/** The draft and its ancestors, at most `maxCount` of them, oldest first. */
function ancestryOf(draft: Draft, maxCount = Infinity): Draft[] {
  const drafts: Draft[] = [];
  for (let each = draft; each.earlier && drafts.length < maxCount; each = each.earlier) drafts.push(each);
  return drafts.reverse();
}

function timedMovesOf(draft: Draft, reported: readonly Move[]): Move[] {
  return ancestryOf(draft).flatMap(({ moves, index }) =>
    moves.map((move) => ({ ...move, time: reported[index]!.time })),
  );
}

/** The ways to make a move that is named by fixed centres, the plainest first. */
function interpretationsOf(move: Move, held: Orientation): readonly Interpretation[] {
  return memoise(held, `${move.name}${move.amount}`, () => {
    const turn = turnAsSeen(STANDARD_CUBE.turnOf(move), held);
    const others = (first: number, last: number): Turn => ({ ...turn, first, last, amount: -turn.amount });
    if (turn.first !== 1) return [[turn], [turn.first === 0 ? others(1, 2) : others(0, 1)]];
    // Of opposite faces, only U and D are ever turned at once.
    return turn.axis === 1 ? [[others(0, 0), others(2, 2)], [turn]] : [[turn]];
  });
}

/** Every quarter rotation, since a smart cube reports none. */
function rotationsFrom(held: Orientation): readonly Interpretation[] {
  return memoise(held, "rotations", () => ROTATIONS.map((move) => [STANDARD_CUBE.turnOf(move)]));
}

/** The fewest rotations that bring the first top face back on top. */
function restoreTop(held: Orientation): Interpretation {
  return memoise(held, "restoreTop", () => {
    const restoresTop = ({ rotations }: Orientation): boolean =>
      orientationAfter([...held.rotations, ...rotations], STANDARD_CUBE).faceAt.U === "U";
    const [fewest] = ORIENTATIONS.filter(restoresTop).sort((a, b) => a.rotations.length - b.rotations.length);
    return [fewest!.rotations.map((move) => STANDARD_CUBE.turnOf(move))];
  })[0]!;
}

function memoise(held: Orientation, key: string, list: () => Turn[][]): readonly Interpretation[] {
  const byKey = interpretationCache.get(held)!;
  const interpret = (turns: readonly Turn[]): Interpretation => ({
    moves: turns.map((turn) => moveFor(turn, STANDARD_CUBE, "lowercase")),
    held: turns.filter(({ first, last }) => first <= 1 && last >= 1).reduce(rotateOrientation, held),
  });
  if (!byKey.has(key)) byKey.set(key, list().map(interpret));
  return byKey.get(key)!;
}
