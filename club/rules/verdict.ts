// Turns the moves that a member sends, and the server's own stamps, into a result.
import { DNF, inspectionAfter, verifySolve, type Performance } from "../../core/practice/index.js";
import { movesOf, readAlg } from "../../core/puzzle/index.js";
import type { ClubInput } from "../../protocol/clubValues.js";

/** An attempt that is still open this long after its scramble was issued is a DNF. */
export const MAX_ATTEMPT_MS = 3_600_000;

/** Taken off the inspection, for the scramble's way out and the moves' way back. */
const NETWORK_MS = 1500;
/** A smart cube must be scrambled by hand before it can be inspected. */
const SCRAMBLING_MS = 60_000;
/** How far a member's clock may run ahead of the server's: a fixed part, and a share of the solve. */
const [CLOCK_SLACK_MS, CLOCK_DRIFT] = [250, 0.01];

export interface Issued {
  readonly scramble: string;
  readonly input: ClubInput;
  readonly openedAt: Date;
  /** When the member said that their smart cube was scrambled. */
  readonly readyAt: Date | null;
}

export interface Verdict extends Performance {
  /** Why there is a penalty. */
  readonly reason: string | null;
  /** Whether the moves solve the scramble, so that they can be replayed. */
  readonly isVerified: boolean;
}

export function judge(attempt: Issued, moves: string, receivedAt: number): Verdict {
  if (moves === "") return forfeit("It was given up.");
  const ms = movesOf(readAlg(moves).alg).at(-1)?.time?.ms ?? 0;
  const verified = verifySolve(attempt.scramble, { ms, penalty: 0, moves }, 3);
  if (!verified.ok) return forfeit(verified.message);
  const elapsed = receivedAt - attempt.openedAt.getTime();
  if (ms > elapsed * (1 + CLOCK_DRIFT) + CLOCK_SLACK_MS)
    return forfeit("Its moves take longer than the attempt was open.");

  const inspectedMs = receivedAt - inspectionStart(attempt) - ms - NETWORK_MS;
  const { penalty } = inspectionAfter(inspectedMs);
  const reason = `By the club's clock, the inspection and the network took ${(inspectedMs / 1000).toFixed(1)} s.`;
  return { ms, penalty, reason: penalty === 0 ? null : reason, isVerified: true };
}

/** Whether a solve that began only now would be a DNF. */
export function isTooLateToStart(attempt: Omit<Issued, "scramble">, now: number): boolean {
  return inspectionAfter(now - inspectionStart(attempt) - NETWORK_MS).penalty === DNF;
}

export function forfeit(reason: string): Verdict {
  return { ms: 0, penalty: DNF, reason, isVerified: false };
}

/** It may lie in the future, while a smart cube is being scrambled. */
export function inspectionStart({ input, openedAt, readyAt }: Omit<Issued, "scramble">): number {
  if (input === "keyboard") return openedAt.getTime();
  return Math.min(readyAt?.getTime() ?? Infinity, openedAt.getTime() + SCRAMBLING_MS);
}
