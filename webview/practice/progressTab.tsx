import type { JSX } from "preact";
import {
  resultText,
  type CaseFigures,
  type ListRecord,
  type PhaseFigures,
  type PracticeProgress,
  type Remark,
} from "../../core/practice/index.js";
import { Button } from "../ui/button.js";
import { counted, formatFigure } from "../ui/figures.js";
import { LineChart } from "./charts.js";
import { useQuery, usePractice } from "./pageContext.js";
import { SecondsField } from "./secondsField.js";
import { Table } from "./table.js";
import "./progressTab.css";

export function ProgressTab({ list }: { readonly list: ListRecord }): JSX.Element | null {
  const { ask, choices, revision } = usePractice();
  const goalMs = 1000 * choices.goalSeconds;
  const progress = useQuery(
    () => ask({ type: "progress", list: list.id, goalMs }),
    [list.id, goalMs, revision],
  );
  if (!progress) return null;
  return (
    <div class="cards">
      {progress.count > 0 ? (
        <ProgressCards {...{ list, progress }} />
      ) : (
        <p class="empty">This list has no solves yet. Time some, or import yours from csTimer.</p>
      )}
      <HistoryCard />
    </div>
  );
}

interface ProgressProps {
  readonly list: ListRecord;
  readonly progress: PracticeProgress;
}

function ProgressCards({ list, progress }: ProgressProps): JSX.Element {
  const { ask, choose } = usePractice();

  async function drill(): Promise<void> {
    const deck = await ask({ type: "deck", source: { type: "own", list: list.id } });
    if (deck) choose({ tab: "trainer", deck });
  }

  const { times, phaseChart, phases, cases, splitCount, remarks, coaching } = progress;
  const sample = <span class="muted">the last {counted(splitCount, "split solve")}</span>;
  return (
    <>
      <section>
        <h2>Times</h2>
        <LineChart label="A chart of times and averages" chart={times} startsWithDots />
      </section>
      {phaseChart && (
        <section>
          <h2>Phases</h2>
          <LineChart label="A chart of the mean time of each phase" chart={phaseChart} />
        </section>
      )}
      <section>
        <h2>What the solves say</h2>
        <Remarks remarks={remarks} />
      </section>
      <section>
        <h2>
          Coach
          <SecondsField label="Goal: sub" choice="goalSeconds" />
        </h2>
        <Remarks remarks={coaching} />
      </section>
      {phases.length > 0 && (
        <section>
          <h2>Mean phases {sample}</h2>
          <Table
            head={["Phase", "Time", "Looking", "Moves", "Share", "Skips"]}
            rows={phases.map(phaseCells)}
          />
        </section>
      )}
      {cases.length > 0 && (
        <section>
          <h2>
            Slowest cases {sample}
            <Button onClick={() => void drill()}>Drill These</Button>
          </h2>
          <Table head={["Case", "Met", "Mean", "To gain a solve"]} rows={cases.map(caseCells)} />
        </section>
      )}
    </>
  );
}

/** Carries the whole history to and from another device. */
function HistoryCard(): JSX.Element {
  const { host } = usePractice();
  return (
    <section class="history-card" aria-label="History">
      <h2>History</h2>
      <p class="muted">
        {host.hasEditor
          ? "Save your solves, lists, contests and reps to one file, and merge it in the web app or on another computer."
          : "Your solves, lists, contests and reps are only in this browser. Save them to one file, as a backup or to merge on another device."}{" "}
        Merging doubles nothing, and carries over edits and deletions.
      </p>
      <div class="toolbar">
        <Button icon="save" onClick={() => host.post({ type: "act", action: "saveHistory" })}>
          Save History
        </Button>
        <Button icon="git-merge" onClick={() => host.post({ type: "act", action: "mergeHistory" })}>
          Merge History
        </Button>
      </div>
    </section>
  );
}

function phaseCells({ name, meanMs, recognitionMs, moves, share, skips }: PhaseFigures): string[] {
  const times = [meanMs, recognitionMs].map(resultText);
  return [name, ...times, formatFigure(moves, 1), `${formatFigure(100 * share)}%`, String(skips)];
}

function caseCells({ name, count, meanMs, gainMs }: CaseFigures): string[] {
  return [name, String(count), resultText(meanMs), `${formatFigure(gainMs)} ms`];
}

function Remarks({ remarks }: { readonly remarks: readonly Remark[] }): JSX.Element {
  return (
    <dl class="remarks">
      {remarks.map(({ standing, text }) => (
        <>
          <dt>{standing}</dt>
          <dd>{text}</dd>
        </>
      ))}
    </dl>
  );
}
