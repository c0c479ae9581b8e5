import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { resultText } from "../../core/practice/index.js";
import { Button } from "../ui/button.js";
import { useFrames } from "../ui/hooks.js";
import type { KeptAttempt } from "./backup.js";
import { CONTEST_TITLES } from "./contest.js";

/** No solve takes this long, so the clock of an older one is of no use. */
const MAX_SOLVE_MS = 3_600_000;

interface InterruptedProps {
  readonly attempt: KeptAttempt;
  readonly onResume: (attempt: KeptAttempt) => void;
  readonly onDiscard: () => void;
}

/** Offers back the attempt that a reload or a closed tab cut short. */
export function InterruptedAttempt({ attempt, onResume, onDiscard }: InterruptedProps): JSX.Element {
  const { purpose, input, stage, since, scramble } = attempt;
  const [elapsed, setElapsed] = useState(Date.now() - since);
  const isContest = purpose.type === "contest" || purpose.type === "club";
  const isRunning = stage === "solving" && input !== "smart" && elapsed < MAX_SOLVE_MS;
  useFrames(isRunning, () => setElapsed(Date.now() - since));

  return (
    <section class="empty interrupted" aria-label="Interrupted attempt">
      <h1>{subjectOf(attempt)} was interrupted</h1>
      <p class="moves">{scramble}</p>
      {isRunning && (
        <p class="clock" role="timer">
          {resultText(Math.max(0, elapsed))}
        </p>
      )}
      <p class="muted">{explain(attempt, isRunning)}</p>
      <div class="toolbar" ref={focusFirstButton}>
        {isRunning || isContest ? (
          <Button primary onClick={() => onResume(attempt)}>
            Go On
          </Button>
        ) : (
          <Button
            primary
            onClick={() =>
              onResume({ ...attempt, stage: "waiting", penalty: 0, turns: [], memoMs: undefined })
            }
          >
            Try It Again
          </Button>
        )}
        <Button onClick={onDiscard}>{isContest ? "Give Up" : "Discard"}</Button>
      </div>
    </section>
  );
}

function subjectOf({ purpose }: KeptAttempt): string {
  if (purpose.type === "contest") return `${CONTEST_TITLES[purpose.opening.contest]}: your attempt`;
  return purpose.type === "club" ? "Your attempt at the club" : "Your solve";
}

function focusFirstButton(toolbar: HTMLElement | null): void {
  toolbar?.querySelector("button")?.focus();
}

function explain({ purpose, input }: KeptAttempt, isRunning: boolean): string {
  if (purpose.type === "contest" || purpose.type === "club")
    return "It goes on from where it was, and cannot be started again. Giving up is a DNF.";
  if (isRunning) return "The clock has kept running.";
  const cause =
    input === "smart" ? "The connection to the cube ended with the page" : "That was over an hour ago";
  return `${cause}, but you can have the same scramble again.`;
}
