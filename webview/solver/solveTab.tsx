import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Hands } from "../../core/analysis/index.js";
import type { Palette } from "../../core/picture/index.js";
import { endedAs } from "../../protocol/jobs.js";
import type { Solution, SolveJob } from "../../protocol/search.js";
import { findRunStatus, isRunning, type FromSolver, type SolverRun } from "../../protocol/solver.js";
import { dataOfState } from "../../protocol/values.js";
import { Button } from "../ui/button.js";
import { Icon, Segments } from "../ui/controls.js";
import { CopyButton } from "../ui/copyButton.js";
import { RunButton, runKeys } from "../ui/fields.js";
import { formatFigure } from "../ui/figures.js";
import { useCommonHost } from "../ui/page.js";
import { StartsTable } from "../ui/starts.js";
import { bind, type FormProps } from "./inputs.js";
import { goalOf, isJobOf, planSolve, solverFor, withLargeTable } from "./jobs.js";
import { RunProgress } from "./progress.js";
import { SearchForm } from "./searchForm.js";
import { SolutionList, solutionText, useRanking, type Ranked } from "./solutionList.js";
import { readingOf, useStart } from "./start.js";
import { StateForm, type Sources } from "./stateForm.js";
import { useReveal } from "./useReveal.js";
import { Viewer } from "./viewer.js";

interface SolveTabProps extends FormProps, Sources {
  readonly run: SolverRun<SolveJob> | undefined;
  readonly palette: Palette;
  readonly hands: Hands;
  readonly post: (message: FromSolver) => void;
}

const NO_SOLUTIONS: readonly Solution[] = [];
const ORDERS = [
  ["length", "Length", "Fewest moves first"],
  ["effort", "Effort", "Easiest to turn first"],
] as const;

export function SolveTab({ run: latest, hands, post, ...props }: SolveTabProps): JSX.Element {
  const { inputs, change, cursor, painter, palette } = props;
  const { hasEditor } = useCommonHost();
  const start = useStart(inputs, cursor, painter.painting);
  const { state, puzzle, problem } = start;
  const plan = useMemo(() => planSolve(inputs, start, hands), [inputs, start, hands]);
  const run = latest && !problem && isJobOf(plan, latest.job) ? latest : undefined;
  const isStarts = solverFor(inputs, puzzle) === "starts";
  const ranking = useRanking(
    run?.solutions ?? NO_SOLUTIONS,
    puzzle,
    hands,
    isStarts ? "length" : inputs.order,
  );
  const allText = useMemo(() => ranking.map(solutionText).join("\n"), [ranking]);
  const [picked, setPicked] = useState<{ readonly job: SolveJob; readonly number: number }>();
  const reveal = useReveal([run?.job, run?.news.length, ranking.length]);
  const cue = picked?.job === run?.job ? picked : undefined;

  const goal = goalOf(inputs, puzzle);
  const chosen = (cue && ranking.find(({ number }) => number === cue.number)) ?? ranking[0];

  const play = ({ number }: Ranked): void => setPicked({ job: run!.job, number });

  const search = (job: SolveJob): void => {
    if (inputs.source === "cursor") change({ pinned: inputs.pinned ?? cursor });
    if (inputs.source === "stickers") change({ showsNet: false });
    post({ type: "start", job });
    if (!hasEditor) reveal();
  };
  const { job } = plan;
  const onStart = job && !problem ? () => search(job) : undefined;
  const onCancel = (): void => post({ type: "cancel", tab: "solve" });
  const isStale = isRunning(latest) && !run;
  useEffect(() => {
    if (isStale) onCancel();
  }, [isStale]);

  function insert(): void {
    if (!chosen) return;
    const cursorState = inputs.source === "cursor" ? (inputs.pinned ?? cursor) : null;
    const isCase = cursorState !== null && readingOf(cursorState, inputs.reading) === "case";
    const hasTarget = run && "target" in run.job && run.job.target !== undefined;
    post({
      type: "insertSolution",
      start: dataOfState(state),
      origin: cursorState?.origin ?? null,
      scramble: (isCase ? undefined : cursorState?.moves) ?? start.scramble ?? null,
      // In a fewest-moves solve, parentheses would mean the inverse scramble.
      moves: isCase ? solutionText(chosen) : solutionText(chosen).replace(/[()]/g, ""),
      goal: typeof goal === "string" && !hasTarget ? goal : null,
    });
  }

  return (
    <>
      <div class="workspace" onKeyDown={runKeys(onStart, onCancel)}>
        <div class="form">
          <StateForm {...props} problem={problem} />
          <SearchForm {...{ inputs, change, puzzle, palette }} problems={plan.problems}>
            <RunButton isRunning={isRunning(run)} {...{ onStart, onCancel }}>
              Solve
            </RunButton>
          </SearchForm>
        </div>
        {run && (
          <>
            <RunProgress run={run}>
              {!isStarts && <Segments label="Rank by" choices={ORDERS} {...bind(props, "order")} />}
              <CopyButton label="Copy all" text={allText} />
            </RunProgress>
            <LargeTableOffer run={run} onAccept={search} />
          </>
        )}
        {chosen && isStarts && <StartsTable starts={ranking} {...{ palette, chosen }} onChoose={play} />}
        {chosen && !isStarts && (
          <SolutionList
            {...{ ranking, chosen }}
            onChoose={play}
            onEnter={hasEditor ? insert : () => play(chosen)}
          />
        )}
      </div>
      <Viewer
        {...{ inputs, change, start, goal, palette, chosen, cue }}
        painting={problem && inputs.source === "stickers" ? painter.painting : undefined}
        onInsert={insert}
      />
    </>
  );
}

interface OfferProps {
  readonly run: SolverRun<SolveJob>;
  readonly onAccept: (job: SolveJob) => void;
}

function LargeTableOffer({ run, onAccept }: OfferProps): JSX.Element | null {
  const { hasEditor } = useCommonHost();
  const wanted = findRunStatus(run, "largeTableWanted");
  if (!wanted || endedAs(findRunStatus(run, "end")?.end, "done")) return null;
  return (
    <div class="offer" role="status">
      <Icon name="info" />
      <p>
        A table of {formatFigure(wanted.megabytes)} MB makes deep searches much quicker.{" "}
        {hasEditor
          ? "It is built once, and kept on disk."
          : "Nothing is downloaded: this device builds it once, and the browser keeps it."}
      </p>
      <Button onClick={() => onAccept(withLargeTable(run.job))}>Build It</Button>
    </div>
  );
}
