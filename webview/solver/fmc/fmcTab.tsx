import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isSolved } from "../../../core/cases/index.js";
import { insertionLines } from "../../../core/finders/index.js";
import { describeStanding, focusBetween } from "../../../core/fmc/index.js";
import type { Palette } from "../../../core/picture/index.js";
import { inverseState, solved, STANDARD_CUBE, WHITE_TOP } from "../../../core/puzzle/index.js";
import { nextMarkerNumber } from "../../../core/sheet/index.js";
import { answerLines } from "../../../protocol/fmc.js";
import { endedAs } from "../../../protocol/jobs.js";
import type { DetailedSolution } from "../../../protocol/search.js";
import {
  findRunStatus,
  isRunning,
  type FmcTabJob,
  type FromSolver,
  type SolverRun,
} from "../../../protocol/solver.js";
import { paintsByHome } from "../../cube3d/paints.js";
import { Button } from "../../ui/button.js";
import { IconButton, Segments } from "../../ui/controls.js";
import { CopyButton } from "../../ui/copyButton.js";
import { FormRow, runKeys } from "../../ui/fields.js";
import { counted } from "../../ui/figures.js";
import { useDebounced } from "../../ui/hooks.js";
import { Showcase } from "../../ui/showcase.js";
import { bind, type FormProps } from "../inputs.js";
import { RunProgress } from "../progress.js";
import { Answers, Reviews } from "./answers.js";
import { bareScramble, jobFor, readAttempt, type TypedAttempt } from "./attempt.js";
import { FmcForm } from "./fmcForm.js";
import "./fmc.css";

interface FmcTabProps extends FormProps {
  readonly run: SolverRun<FmcTabJob> | undefined;
  readonly palette: Palette;
  readonly post: (message: FromSolver) => void;
}

const TYPING_PAUSE_MS = 200;
const ORDERS = [
  ["length", "Length", "Fewest moves first"],
  ["finish", "Finish", "Best finish first"],
] as const;
const SIDES = [
  ["normal", "Normal"],
  ["inverse", "Inverse"],
] as const;

/** An attempt, and what could come next. Each change starts the search again. */
export function FmcTab({ run: latest, inputs, change, palette, post }: FmcTabProps): JSX.Element {
  const { fmcScramble, fmcLines, fmcTask } = inputs;
  const { typed, problems } = useMemo(() => readAttempt(fmcScramble, fmcLines), [fmcScramble, fmcLines]);
  const [order, setOrder] = useState<"length" | "finish">("length");
  /** The lines before and after each answer was written. */
  const [history, setHistory] = useState<readonly { before: string; after: string }[]>([]);

  const isOver = typed && isSolved(typed.position) && (fmcTask === "steps" || fmcTask === "solve");
  const job = typed && !isOver ? jobFor(inputs, typed) : undefined;
  const key = JSON.stringify(job);
  const run = latest && JSON.stringify(latest.job) === key ? latest : undefined;
  const isCancelled = run && endedAs(findRunStatus(run, "end")?.end, "cancelled");
  const cancel = (): void => post({ type: "cancel", tab: "fmc" });
  const start = (): void => (job ? post({ type: "start", job }) : cancel());
  useDebounced(() => (!run || isCancelled) && start(), TYPING_PAUSE_MS, [key]);

  function write(solution: DetailedSolution): void {
    const { insertions, moves } = solution;
    const lines = insertions
      ? insertionLines(insertions, moves, nextMarkerNumber(typed!.solve))
      : answerLines(solution);
    const after = [fmcLines.trimEnd(), ...lines].filter(Boolean).join("\n");
    setHistory([...history, { before: fmcLines, after }]);
    change({ fmcLines: after, fmcTask: "steps", fmcStep: null });
  }

  function undo(): void {
    change({ fmcLines: history.at(-1)!.before });
    setHistory(history.slice(0, -1));
  }

  return (
    <>
      <div class="workspace" onKeyDown={runKeys(undefined, cancel)}>
        <FmcForm {...{ inputs, change, problems }}>
          {typed && (
            <FormRow label="">
              <p class="standing" role="status" aria-label="Where the attempt stands">
                {counted(typed.total, "move")} · {describeStanding(typed.position)}
              </p>
              <IconButton
                icon="discard"
                label="Take back the last choice"
                disabled={history.at(-1)?.after !== fmcLines}
                onClick={undo}
              />
              <CopyButton
                label="Copy the attempt"
                text={`Scramble: ${bareScramble(fmcScramble)}\n${fmcLines}`}
              />
            </FormRow>
          )}
        </FmcForm>
        {isOver && (
          <p class="note fmc-note">
            The cube is solved. Review says what you missed, and Insertions may shorten it.
          </p>
        )}
        {run && (
          <RunProgress run={run}>
            {fmcTask === "steps" && (
              <Segments label="Rank by" choices={ORDERS} value={order} onChange={setOrder} />
            )}
            {isRunning(run) && (
              <IconButton icon="debug-stop" label="Stop searching" keys="Escape" onClick={cancel} />
            )}
          </RunProgress>
        )}
        {isCancelled && (
          <p class="fmc-note">
            <Button icon="play" onClick={start}>
              Search Again
            </Button>
          </p>
        )}
        {run && fmcTask === "review" && <Reviews solutions={run.solutions} />}
        {run && fmcTask !== "review" && <Answers solutions={run.solutions} order={order} onChoose={write} />}
      </div>
      <AttemptCube {...{ inputs, change, typed, palette }} />
    </>
  );
}

function AttemptCube(
  props: FormProps & { readonly typed: TypedAttempt | undefined; readonly palette: Palette },
): JSX.Element {
  const { inputs, typed, palette } = props;
  const { pose, paints } = useMemo(() => {
    const position = typed?.position ?? solved(STANDARD_CUBE.cube);
    const before = typed?.solve.steps.at(-1)?.stateBefore;
    return {
      pose: { state: inputs.fmcSide === "normal" ? position : inverseState(position) },
      paints: paintsByHome(position, WHITE_TOP, (before && focusBetween(before, position)) ?? "none"),
    };
  }, [typed, inputs.fmcSide]);
  return (
    <aside class="viewer" aria-label="Cube">
      <div class="heading">
        <Segments label="Side" choices={SIDES} {...bind(props, "fmcSide")} />
      </div>
      <Showcase
        {...{ pose, paints, palette }}
        name="attempt"
        label={`The cube on the ${inputs.fmcSide} scramble`}
      />
    </aside>
  );
}
