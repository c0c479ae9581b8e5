import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { AlgsetCost, FromAlgset, ToAlgset } from "../../protocol/algsetPanel.js";
import { endedAs } from "../../protocol/jobs.js";
import { Warning } from "../ui/controls.js";
import { RunButton } from "../ui/fields.js";
import { formatFigure } from "../ui/figures.js";
import type { LastMessages } from "../ui/hooks.js";
import { hasSameSearch } from "./findings.js";
import type { Readings } from "./reader.js";
import { caseCountText, forecastText } from "./runStatus.js";

/** Whether and how the job can be started. */
export interface Launch {
  readonly isRunning: boolean;
  readonly resumes: boolean;
  readonly cost: AlgsetCost | undefined;
  /** The memory limit in megabytes, if the job is expected to exceed it. */
  readonly exceededLimit: number | undefined;
  /** Undefined if the job is invalid or too large. While the form is still being read, a start waits for the result. */
  readonly onStart: (() => void) | undefined;
  readonly onStartAnyway: () => void;
  readonly onCancel: () => void;
}

/** `reading` is the parsed job, and `isCurrent` says that it is of the form as it now stands. */
interface LaunchOptions extends Pick<Readings, "reading" | "isCurrent"> {
  readonly messages: LastMessages<ToAlgset>;
  readonly post: (message: FromAlgset) => void;
  readonly onStarted: () => void;
}

export function useLaunch({ reading, isCurrent, messages, post, onStarted }: LaunchOptions): Launch {
  const [wantsStart, setWantsStart] = useState(false);
  const { estimate } = messages;
  const run = messages.run?.run ?? undefined;
  const limit = messages.memoryLimit?.megabytes;
  const listed = isCurrent ? reading?.listing?.job : undefined;
  const job = listed?.subgroups?.length ? listed : undefined;

  const isRunning = run !== undefined && !run.end;
  const resumes =
    job !== undefined && run !== undefined && endedAs(run.end, "cancelled") && hasSameSearch(job, run.job);
  const isEstimated = job !== undefined && estimate !== undefined && hasSameSearch(job, estimate.job);
  const cost = isEstimated ? estimate.cost : undefined;
  const isTooLarge = cost !== undefined && limit !== undefined && cost.megabytes > limit;
  const mustWaitForEstimate = job !== undefined && limit !== undefined && !isEstimated;
  const shouldAskForEstimate =
    job !== undefined && !isEstimated && (!isRunning || (wantsStart && mustWaitForEstimate));

  function start(): void {
    if (!job) return;
    post(resumes ? { type: "resume" } : { type: "generate", job });
    onStarted();
  }

  useEffect(() => {
    if (shouldAskForEstimate) post({ type: "estimate", job });
  }, [job, shouldAskForEstimate]);
  // Enter may come before what was typed has been read, or before its size is known.
  useLayoutEffect(() => {
    if (!wantsStart || !isCurrent || mustWaitForEstimate) return;
    setWantsStart(false);
    if (!isTooLarge) start();
  }, [wantsStart, isCurrent, mustWaitForEstimate]);

  return {
    isRunning: isRunning || (wantsStart && mustWaitForEstimate),
    resumes,
    cost,
    exceededLimit: isTooLarge ? limit : undefined,
    onStart: !isCurrent || (job && !isTooLarge) ? () => setWantsStart(true) : undefined,
    onStartAnyway: start,
    onCancel(): void {
      setWantsStart(false);
      post({ type: "cancel" });
    },
  };
}

/** The Generate button, and what to expect of it. */
export function Launcher(props: Launch & Pick<Readings, "reading" | "isCurrent">): JSX.Element {
  const { reading, isCurrent, isRunning, resumes, cost, exceededLimit, onStart, onCancel } = props;
  return (
    <div class="launcher">
      {exceededLimit !== undefined && !isRunning && (
        <Warning>
          This job needs more than the {formatFigure(exceededLimit)} MB that this device can spare. Lower the
          depth, keep fewer algs a case (under “Ranking and weights”), or end the scramble with #1-100 to take
          some cases at a time.{" "}
          <button class="link" onClick={props.onStartAnyway}>
            Generate anyway
          </button>
        </Warning>
      )}
      <RunButton {...{ isRunning, onStart, onCancel }}>{resumes ? "Resume" : "Generate"}</RunButton>
      <p role="status" aria-busy={!isCurrent}>
        <strong>{caseCountText(reading)}</strong> <small>{forecastText(reading, cost)}</small>
      </p>
    </div>
  );
}
