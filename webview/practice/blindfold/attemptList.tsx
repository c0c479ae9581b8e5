import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button.js";
import { usePractice, useQuery } from "../pageContext.js";
import { SidePanel } from "../sidePanel.js";
import { Table, TableHead } from "../table.js";

const INITIAL_ROWS = 100;

export function AttemptList({ size }: { readonly size: number }): JSX.Element {
  const { ask, choices, choose, revision } = usePractice();
  const [rows, setRows] = useState(INITIAL_ROWS);
  const summary = useQuery(() => ask({ type: "blindAttempts", size, rows }), [size, rows, revision]);

  async function review(id: string): Promise<void> {
    const solve = (await ask({ type: "solve", id }))?.solve;
    if (solve)
      choose({ blindMode: "study", study: { size, scramble: solve.scramble, moves: solve.moves ?? "", id } });
  }

  if (!summary?.rows.length)
    return <SidePanel label="Attempts">{summary && <p class="muted">No attempts yet.</p>}</SidePanel>;
  const { count, successes, best, bestMean, memo, execution } = summary;
  const current = choices.blindMode === "study" ? choices.study.id : undefined;
  return (
    <SidePanel label="Attempts">
      <p>
        {successes} of {count} solved{count > 0 && ` (${Math.round((100 * successes) / count)}%)`}
      </p>
      <Table label="Figures" head={["best", "best mo3"]} rows={[[best, bestMean]]} isCompact />
      <Table
        label="Means of the successes"
        head={["mean memo", "execution"]}
        rows={[[memo, execution]]}
        isCompact
      />
      <table aria-label="Times">
        <TableHead names={["#", "time", "memo"]} />
        <tbody>
          {summary.rows.map((row) => (
            <tr
              key={row.id}
              class="choosable"
              aria-current={row.id === current}
              onClick={() => void review(row.id)}
            >
              <th>{row.number}</th>
              <td>
                <button>{row.time}</button>
              </td>
              <td class="muted">{row.memo}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {summary.rows.at(-1)!.number > 1 && <Button onClick={() => setRows(5 * rows)}>Show More</Button>}
    </SidePanel>
  );
}
