// The state machine of one timed solve: waiting, inspecting, solving, over.
import { movesText, type Move } from "../notation/index.js";
import { applyTurns, CubePuzzle, readAlg, stateOf, type CubeState } from "../puzzle/index.js";
import { timedMoves, type TimedTurn } from "../smartcube/index.js";
import { DNF, PLUS_TWO, type Performance } from "./records.js";

export interface AttemptTask {
  readonly size: number;
  /** For anything but one cube: one of `PUZZLE_NAMES`, or `custom`. It is timed by hand, and `state` means nothing. */
  readonly otherPuzzle?: string | undefined;
  readonly scramble: string;
  /** Whether the 15-second inspection limit applies. */
  readonly inspects: boolean;
  /** The inspection counts from this moment of the page's clock, if it has not been started by then. */
  readonly inspectsFrom?: number;
  /** The clock runs from the start of the memo, which the first turn ends. */
  readonly isBlind?: boolean;
  readonly isDone: (state: CubeState) => boolean;
}

/** One timed attempt at a task. Every input goes through it, so only it decides when the cube is solved. */
export interface Attempt {
  readonly task: AttemptTask;
  readonly stage: "waiting" | "inspecting" | "solving" | "over";
  /** When the stage began, on the clock of the page that shows the attempt. */
  readonly since: number;
  readonly state: CubeState;
  /** Includes the rotations made during inspection. */
  readonly turns: readonly TimedTurn[];
  readonly penalty: number;
  /** Set once the memo of a blindfold attempt has ended. */
  readonly memoMs?: number | undefined;
  readonly result?: Performance;
}

export interface Inspection {
  /** The whole seconds left, or the penalty. */
  readonly text: string;
  /** The latest warning that a WCA judge would have called, in seconds. */
  readonly call: 8 | 12 | undefined;
  /** The penalty for starting the solve now. */
  readonly penalty: number;
}

const [ALLOWED_MS, DNF_FROM_MS] = [15_000, 17_000];

export function createAttempt(task: AttemptTask): Attempt {
  const state = stateOf(readAlg(task.otherPuzzle ? "" : task.scramble, CubePuzzle.of(task.size)).alg);
  return { task, stage: "waiting", since: 0, state, turns: [], penalty: 0 };
}

export function startInspection(attempt: Attempt, now: number): Attempt {
  return { ...attempt, stage: "inspecting", since: Math.min(now, attempt.task.inspectsFrom ?? now) };
}

export function startSolving(attempt: Attempt, now: number): Attempt {
  const isLimited = attempt.task.inspects && attempt.stage === "inspecting";
  const turns = attempt.turns.map(({ turn }) => ({ turn, time: now }));
  const penalty = isLimited ? inspectionAfter(now - attempt.since).penalty : 0;
  return { ...attempt, stage: "solving", since: now, turns, penalty };
}

/**
 * The first turn other than a rotation starts the clock, and the one that completes the task stops it.
 * A smart cube's turns are stamped by another page's clock, so `arrivedAt` gives the time on this page's clock.
 */
export function applyAttemptTurn(
  attempt: Attempt,
  timed: TimedTurn & { readonly arrivedAt?: number },
): Attempt {
  if (attempt.stage === "waiting" || attempt.stage === "over") return attempt;
  const now = timed.arrivedAt ?? timed.time;
  const isTurn = !attempt.state.cube.isRotation(timed.turn);
  const started = attempt.stage === "inspecting" && isTurn ? startSolving(attempt, now) : attempt;
  const before = isTurn && isMemorising(started) ? endMemo(started, now, timed.time) : started;
  const after = { ...before, state: applyTurns(before.state, [timed.turn]), turns: [...before.turns, timed] };
  if (after.stage !== "solving" || !after.task.isDone(after.state)) return after;
  const moves = timedMovesOf(after);
  return finish(after, { ms: moves.at(-1)!.time!.ms, penalty: after.penalty, moves: movesText(moves) });
}

export function isMemorising({ task, stage, memoMs }: Attempt): boolean {
  return task.isBlind === true && stage === "solving" && memoMs === undefined;
}

/** Stops the clock by hand, so the result has no moves. During a memo, it only ends the memo. */
export function stopClock(attempt: Attempt, now: number): Attempt {
  if (isMemorising(attempt)) return endMemo(attempt, now, now);
  return finish(attempt, { ms: Math.round(now - attempt.since), penalty: attempt.penalty });
}

export function abandonAttempt(attempt: Attempt, now: number): Attempt {
  const { stage, since, turns } = attempt;
  if (stage !== "solving") return finish(attempt, { ms: 0, penalty: DNF });
  const moves = turns.length > 0 ? movesText(timedMovesOf(attempt)) : undefined;
  return finish(attempt, { ms: Math.max(0, Math.round(now - since)), penalty: DNF, moves });
}

export function inspectionAfter(ms: number): Inspection {
  const call = ms >= 12_000 ? 12 : ms >= 8000 ? 8 : undefined;
  if (ms >= DNF_FROM_MS) return { text: "DNF", call, penalty: DNF };
  if (ms >= ALLOWED_MS) return { text: "+2", call, penalty: PLUS_TWO };
  return { text: String(Math.ceil((ALLOWED_MS - Math.max(0, ms)) / 1000)), call, penalty: 0 };
}

/** The rotations made during the memo count as made at `turnTime`, with the first turn. */
function endMemo(attempt: Attempt, now: number, turnTime: number): Attempt {
  const turns = attempt.turns.map(({ turn }) => ({ turn, time: turnTime }));
  return { ...attempt, turns, memoMs: Math.max(0, Math.round(now - attempt.since)) };
}

/** Timed from the start of the clock. */
function timedMovesOf({ turns, task, memoMs = 0 }: Attempt): Move[] {
  return timedMoves(turns, CubePuzzle.of(task.size)).map((move) => ({
    ...move,
    time: { ...move.time!, ms: move.time!.ms + memoMs },
  }));
}

function finish(attempt: Attempt, result: Performance): Attempt {
  const memo = attempt.task.isBlind && { memoMs: attempt.memoMs ?? result.ms };
  return { ...attempt, stage: "over", result: { ...result, ...memo } };
}
