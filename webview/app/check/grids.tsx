import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../../core/util/index.js";
import type { FileGrid } from "../../../protocol/fileCheck.js";
import { headingsAt, type Coordinates, type GridCell } from "../../../protocol/grids.js";
import { cellAfterKey, findNextCell, isBad } from "../../grid/navigation.js";
import { Button } from "../../ui/button.js";
import { Checkbox, Select } from "../../ui/controls.js";
import { askAbout } from "./askAbout.js";
import { ProblemCard } from "./problemCard.js";
import { useAnswer } from "./useAnswer.js";
import type { Fixes } from "./useFixes.js";
import type { OpenFile } from "./useOpenFile.js";
import "./grids.css";

/** A wider grid starts with only the letters of its pairs, so that all of it is seen at once. */
const MAX_COLUMNS_WITH_ALGS = 6;

const NOTES: Partial<Record<GridCell["status"], string>> = {
  implied: "The inverse of its mirror cell.",
  missing: "This pair has no alg.",
};

interface GridsProps {
  readonly opened: OpenFile;
  readonly fixes: Fixes;
}

export function Grids({ opened, fixes }: GridsProps): JSX.Element {
  const { grids } = opened.summary;
  const [index, setIndex] = useState(() =>
    Math.max(
      0,
      grids.findIndex(({ errors }) => errors > 0),
    ),
  );
  const choices = grids.map(
    ({ title, errors }, each) => [each, errors > 0 ? `${title} (${errors} wrong)` : title] as const,
  );
  return (
    <>
      {grids.length > 1 && <Select label="Grid" value={index} choices={choices} onChange={setIndex} />}
      <LoadedGrid key={index} opened={opened} fixes={fixes} index={index} />
    </>
  );
}

function LoadedGrid({ index, ...props }: GridsProps & { readonly index: number }): JSX.Element | null {
  const grid = useAnswer("show the grid", () =>
    askAbout(props.opened.file, "algsmith/fileGrid", { grid: index }),
  );
  return grid ? <PairGrid {...props} grid={grid} /> : null;
}

function PairGrid({ opened, fixes, grid }: GridsProps & { readonly grid: FileGrid }): JSX.Element {
  const [at, select] = useState(() => firstCellOf(grid));
  const [showsAlgs, setShowsAlgs] = useState(grid.columns.length <= MAX_COLUMNS_WITH_ALGS);
  const cell = grid.cells[at.row]![at.column]!;
  const problems = grid.problems[at.row]![at.column]!;
  const badCells = grid.cells.flat().filter(isBad).length;
  return (
    <>
      <div class="grid-tools">
        <h2>
          {grid.title} <small>{grid.summary}</small>
        </h2>
        <Checkbox checked={showsAlgs} onChange={setShowsAlgs}>
          Show algs
        </Checkbox>
        {badCells > 0 && (
          <Button icon="arrow-right" onClick={() => select(findNextCell(grid, at, isBad))}>
            Next of {counted(badCells, "marked cell")}
          </Button>
        )}
      </div>
      <PairTable grid={grid} at={at} showsAlgs={showsAlgs} onSelect={select} />
      {!showsAlgs && grid.cells.flat().some(({ status }) => status in NOTES) && (
        <p class="muted">
          <s>AB</s> has no alg. <i>AB</i> is the inverse of its mirror cell.
        </p>
      )}
      <div class="grid-detail" aria-live="polite">
        {problems.map((index) => (
          <ProblemCard key={index} opened={opened} fixes={fixes} index={index} />
        ))}
        {problems.length === 0 && (
          <p>
            <b>{cell.pair ? `${cell.pair.letters} · ${cell.pair.stickers}` : headingsAt(grid, at)}</b>
            <code>{cell.inverse ?? cell.text}</code>
            <span class="muted">{NOTES[cell.status]}</span>
          </p>
        )}
      </div>
    </>
  );
}

interface PairTableProps {
  readonly grid: FileGrid;
  readonly at: Coordinates;
  readonly showsAlgs: boolean;
  readonly onSelect: (at: Coordinates) => void;
}

function PairTable({ grid, at, showsAlgs, onSelect }: PairTableProps): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scroller.current!.querySelector("#grid-cell")!.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [at, showsAlgs]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const next = event.key === "F8" ? findNextCell(grid, at, isBad) : cellAfterKey(grid, at, event);
    if (!next) return;
    event.preventDefault();
    onSelect(next);
  };
  return (
    <div class="pair-grid" ref={scroller}>
      <table
        role="grid"
        tabIndex={0}
        aria-label={grid.title}
        aria-activedescendant="grid-cell"
        class={showsAlgs ? "with-algs" : undefined}
        onKeyDown={onKeyDown}
      >
        <thead>
          <tr>
            <th>1st {grid.isColumnFirst ? "→" : "↓"}</th>
            {grid.columns.map(({ name }) => (
              <th scope="col">{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {grid.cells.map((cells, row) => (
            <tr>
              <th scope="row">{grid.rows[row]!.name}</th>
              {cells.map((cell, column) => {
                const isSelected = row === at.row && column === at.column;
                const alg = cell.inverse ?? cell.text;
                return (
                  <td
                    id={isSelected ? "grid-cell" : undefined}
                    class={cell.status}
                    aria-selected={isSelected}
                    aria-invalid={isBad(cell)}
                    title={[alg, ...cell.messages].join("\n")}
                    onClick={() => onSelect({ row, column })}
                  >
                    {showsAlgs ? alg : cell.status !== "none" && (cell.pair?.letters ?? "•")}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The first marked cell, or else the first with an alg. */
function firstCellOf(grid: FileGrid): Coordinates {
  const isWanted = grid.cells.flat().some(isBad) ? isBad : ({ status }: GridCell) => status === "written";
  const last = { row: grid.rows.length - 1, column: grid.columns.length - 1 };
  return findNextCell(grid, last, isWanted);
}
