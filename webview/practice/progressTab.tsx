import type { JSX } from "preact";
import {
  resultText,
  type CaseFigures,
  type ListRecord,
  type PhaseFigures,
  type Remark,
} from "../../core/practice/index.js";
import { Button } from "../ui/button.js";
import { counted, formatFigure } from "../ui/figures.js";
import { LineChart } from "./charts.js";
import { useQuery, usePractice } from "./pageContext.js";
import { SecondsField } from "./secondsField.js";
import { Table } from "./table.js";

export function ProgressTab({ list }: { readonly list: ListRecord }): JSX.Element {
  const { ask, choices, choose, revision } = usePractice();
  const goalMs = 1000 * choices.goalSeconds;
  const progress = useQuery(
    () => ask({ type: "progress", list: list.id, goalMs }),
    [list.id, goalMs, revision],
  );
  if (!progress?.count)
    return (
      <p class="empty">
        {progress && "This list has no solves yet. Time some, or import yours from csTimer."}
      </p>
    );

  async function drill(): Promise<void> {
    const deck = await ask({ type: "deck", source: { type: "own", list: list.id } });
    if (deck) choose({ tab: "trainer", deck });
  }

  const { times, phaseChart, phases, cases, splitCount, remarks, coaching } = progress;
  const sample = <span class="muted">the last {counted(splitCount, "split solve")}</span>;
  return (
    <div class="cards">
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
    </div>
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
