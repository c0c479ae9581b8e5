// Cuts a recorded 3x3x3 solve into its algs, and finds the first one that went wrong.
import { isIdentity, type Permutation } from "../group/index.js";
import type { Move } from "../notation/index.js";
import {
  applyTurns,
  pieceName,
  STANDARD_CUBE,
  stickerName,
  type CubeState,
  type Sticker,
} from "../puzzle/index.js";
import { untimedText } from "../smartcube/index.js";
import { AlgsmithError, groupBy } from "../util/index.js";
import { longestChain, type Step } from "./chain.js";
import type { PieceGroup } from "./data.js";
import type { Style } from "./judge.js";
import { turnToHold } from "./memo.js";
import { createMethod, mergeSettings, type BlindMethod } from "./method.js";
import { findMistake, type Mistake } from "./mistake.js";
import { closedChanges, firstTurnAfter } from "./runs.js";

const { cube } = STANDARD_CUBE;

const MAX_REVIEWED_TURNS = 2000;

export interface ReviewedStep {
  readonly name: string;
  readonly pieces: PieceGroup;
  readonly targets: readonly string[];
  /** Its first and last turn, counted from 1. */
  readonly start: number;
  readonly end: number;
  readonly moves: string;
  /** From its first turn to its last, if the turns are timed. */
  readonly ms: number | undefined;
}

export interface Review {
  readonly solved: boolean;
  /** The algs before the mistake. */
  readonly steps: readonly ReviewedStep[];
  readonly mistake: Mistake | null;
}

/** `effects` are those of the review's steps. The moves go on from the scramble, so they may start with a rotation. */
export function reviewSolve(
  scrambled: CubeState,
  moves: readonly Move[],
  method: BlindMethod,
): { review: Review; effects: readonly Permutation[] } {
  if (method.cube !== cube) throw new AlgsmithError("Only solves of the 3x3x3 can be reviewed.", "usage");
  if (moves.length > MAX_REVIEWED_TURNS)
    throw new AlgsmithError(`A solve to review has at most ${MAX_REVIEWED_TURNS} turns.`, "limit");
  let real = scrambled;
  const states = [real, ...moves.map((move) => (real = applyTurns(real, [STANDARD_CUBE.turnOf(move)])))].map(
    (state) => turnToHold(state, method).stickers,
  );
  const solved = isIdentity(states.at(-1)!);

  let best: { style: Style; steps: Step[] } | undefined;
  for (const style of stylesOf(states, method)) {
    if (best?.steps.every(({ isRight }) => isRight) && isIdentity(best.steps.at(-1)?.state ?? states[0]!))
      break;
    const steps = longestChain(states, style);
    // One more right alg could be luck.
    if (!best || scoreOf(steps) > scoreOf(best.steps) + 1) best = { style, steps };
  }
  const { steps, mistake } = solved
    ? { ...best!, mistake: null }
    : findMistake(states, best!.steps, best!.style);
  const reviewed = steps.map(({ name, group, targets, end }, index): ReviewedStep => {
    const first = firstTurnAfter(states, steps[index - 1]?.end ?? 0);
    const turns = moves.slice(first - 1, end);
    const [from, to] = [turns[0]?.time?.ms, turns.at(-1)?.time?.ms];
    return {
      name,
      pieces: group.name,
      targets: targets.map((sticker) => stickerName(cube, sticker)),
      start: first,
      end,
      moves: untimedText(turns),
      ms: from === undefined || to === undefined ? undefined : to - from,
    };
  });
  return {
    review: { solved, steps: reviewed, mistake },
    effects: steps.map(({ change }) => change.effect),
  };
}

/** The algs of a detour fit any method, so they count for less. */
function scoreOf(steps: readonly Step[]): number {
  return steps.reduce((score, { isRight }) => score + (isRight ? 1 : 0.5), 0);
}

/** The user's own method comes first. What it does not state is also guessed from the algs that were turned. */
function stylesOf(states: readonly Permutation[], method: BlindMethod): Style[] {
  const changes = closedChanges(states, 0);
  const swaps = changes.filter(({ corners }) => corners.length === 2);
  const shootsSingles = swaps.length > 2 && 2 * swaps.length > changes.length;
  const guesses = (pieces: readonly Sticker[]): string[] =>
    [...groupBy(pieces, (piece) => piece)]
      .sort(([, a], [, b]) => b.length - a.length)
      .slice(0, shootsSingles ? 3 : 1)
      .map(([piece]) => pieceName(cube, piece));
  const buffers = guesses(changes.flatMap(({ corners }) => corners)).flatMap((corner) =>
    guesses(changes.flatMap(({ edges }) => edges)).map((edge) => `${corner} ${edge}`),
  );
  const observed = swaps
    .slice(-1)
    .map(({ edges: [edge], effect }) =>
      [edge!, cube.stickers[effect[edge!.index]!]!].map((sticker) => stickerName(cube, sticker)).join(" "),
    );
  const settings = ["", ...buffers].flatMap((guess) =>
    (shootsSingles ? ["none"] : ["", ...observed, "none"]).map((swap) =>
      mergeSettings([method.settings, { buffers: guess, swap }]),
    ),
  );
  const styles = settings.map((each) => ({ method: createMethod(cube.size, each), shootsSingles }));
  const keyOf = ({ method: { groups, swap } }: Style): string =>
    [...groups.flatMap((group) => group.buffers), ...(swap ?? [])].map(({ index }) => index).join();
  return Array.from(groupBy(styles, keyOf).values(), ([first]) => first!);
}
