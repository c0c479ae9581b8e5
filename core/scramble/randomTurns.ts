import { AXES, type Cube, type Turn } from "../puzzle/index.js";
import { sameLayers } from "../transform/index.js";
import { randomItem, drawUntil, type Random } from "./random.js";

/** Whether a turn may follow the run of turns before it that share its axis. */
export type TurnFilter = (run: readonly Turn[], next: Turn) => boolean;

export const changesAxis: TurnFilter = (run) => run.length === 0;
export const neverMerges: TurnFilter = (run, next) => !run.some((turn) => sameLayers(turn, next));

export function randomTurns(cube: Cube, count: number, mayFollow: TurnFilter, random: Random): Turn[] {
  const choices = outerTurnsOf(cube);
  const turns: Turn[] = [];
  let run: Turn[] = [];
  const runBefore = ({ axis }: Turn): Turn[] => (run[0]?.axis === axis ? run : []);
  while (turns.length < count) {
    const turn = drawUntil(
      () => randomItem(choices, random),
      (next) => mayFollow(runBefore(next), next),
    );
    turns.push(turn);
    run = [...runBefore(turn), turn];
  }
  return turns;
}

/** The outer and wide turns that scrambles use: at most half the cube deep, and exactly half only from R, U or F. */
export function outerTurnsOf({ size }: Cube): Turn[] {
  const blocks = Array.from({ length: size - 1 }, (_, cut) =>
    cut + 1 <= size / 2 ? { first: 0, last: cut } : { first: cut + 1, last: size - 1 },
  );
  return AXES.flatMap((axis) =>
    blocks.flatMap((block) => [1, 2, -1].map((amount) => ({ axis, ...block, amount }))),
  );
}
