import type { ComponentChildren, JSX } from "preact";
import { findRunStatus, type SolverRun } from "../../protocol/solver.js";
import { ErrorMessage, Warning } from "../ui/controls.js";
import { ProgressBar } from "../ui/progressBar.js";
import { statusOf } from "./status.js";

interface ProgressProps {
  readonly run: SolverRun;
  /** Controls for what has been found. */
  readonly children: ComponentChildren;
}

/** The line above a run's results, and whatever went wrong. */
export function RunProgress({ run, children }: ProgressProps): JSX.Element {
  const { text, fraction } = statusOf(run);
  const end = findRunStatus(run, "end")?.end;
  return (
    <div class="progress">
      {!end && <ProgressBar fraction={fraction} />}
      <div class="progress-line">
        {end?.ok === false ? (
          <ErrorMessage>{text}</ErrorMessage>
        ) : (
          <p role="status" aria-busy={!end}>
            {text}
          </p>
        )}
        {run.solutions.length > 0 && <div class="tools">{children}</div>}
      </div>
      {run.news.map((each) => each.type === "notice" && <Warning>{each.message}</Warning>)}
    </div>
  );
}
