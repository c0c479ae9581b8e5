import type { JSX } from "preact";
import type { SolveSummary } from "../../core/practice/index.js";
import { Button } from "../ui/button.js";
import { formatFigure } from "../ui/figures.js";
import { SidePanel } from "./sidePanel.js";
import { Table, TableHead } from "./table.js";

interface SolveListProps {
  readonly summary: SolveSummary;
  readonly chosen: string | undefined;
  readonly onChoose: (id: string) => void;
  readonly onMore: () => void;
}

export function SolveList({ summary, chosen, onChoose, onMore }: SolveListProps): JSX.Element {
  const { count, finishedCount, mean, figures, rows } = summary;
  const records = figures.map(({ name, current, best }) => [name, current, best]);
  return (
    <SidePanel label="Solves">
      <Table label="Averages" head={["", "current", "best"]} rows={records} isCompact />
      <p class="muted">
        {count === 0
          ? "No solves yet."
          : `${formatFigure(finishedCount)}/${formatFigure(count)} solved, mean ${mean}`}
      </p>
      {count > 0 && (
        <table aria-label="Times">
          <TableHead names={["#", ...figures.slice(0, 3).map(({ name }) => name)]} />
          <tbody>
            {rows.map(({ id, number, time, averages, isCounted }) => (
              <tr key={id} class="choosable" aria-current={id === chosen} onClick={() => onChoose(id)}>
                <th>{number}</th>
                <td>
                  <button
                    class={isCounted ? undefined : "struck"}
                    title={isCounted ? undefined : "Its moves do not bear it out"}
                  >
                    {time}
                  </button>
                </td>
                {averages.map((average) => (
                  <td class="muted">{average}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {rows.length < count && <Button onClick={onMore}>Show More</Button>}
    </SidePanel>
  );
}
