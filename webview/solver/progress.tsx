import type { ComponentChildren, JSX } from "preact";
import type { Failure } from "../../core/util/index.js";
import { findRunStatus, type SolverRun } from "../../protocol/solver.js";
import { Button } from "../ui/button.js";
import { ErrorMessage, Warning } from "../ui/controls.js";
import { useCommonHost } from "../ui/page.js";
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
      {end?.ok === false && <MemoryAdvice failure={end} />}
      {run.news.map((each) => each.type === "notice" && <Warning>{each.message}</Warning>)}
    </div>
  );
}

/** What a user of the web app can do about a search that ran out of memory. */
function MemoryAdvice({ failure: { code, message } }: { readonly failure: Failure }): JSX.Element | null {
  const { openSettings } = useCommonHost();
  if (!openSettings || !/memory|\bMB\b/.test(message)) return null;
  return (
    <div class="advice">
      <p class="muted">
        {code === "limit"
          ? "A smaller goal, or fewer kinds of move, also needs less."
          : "Close other tabs and apps, or choose less Search memory in the settings."}
      </p>
      <Button icon="settings-gear" onClick={openSettings}>
        Open Settings
      </Button>
    </div>
  );
}
