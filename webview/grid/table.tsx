import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { TableHeading } from "../../core/sheet/index.js";
import type { GridCell } from "../../protocol/grids.js";
import { Icon } from "../ui/controls.js";
import { isCommandKey, undoStepOf } from "../ui/keys.js";
import { CellEditor, useCellTable } from "./editing.js";
import { isBad, findNextCell } from "./navigation.js";
import type { GridModel } from "./useGrid.js";

/** Column widths, in characters. */
const [MIN_WIDTH, MAX_WIDTH] = [10, 30];

export function GridTable({ model }: { readonly model: GridModel }): JSX.Element {
  const { grid, at, draft } = model;
  const [attributes, finish] = useCellTable(model, grid, (event) => handleGridKey(model, event));
  useLayoutEffect(() => {
    document.getElementById("selected")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [at.row, at.column]);
  const width = useMemo(() => columnWidth(grid.cells.flat()), [grid.title, grid.rows.length]);

  return (
    <div class="scroller">
      <table
        {...attributes}
        aria-label={grid.title}
        style={{ "--width": `${width}ch`, "--columns": grid.columns.length }}
      >
        <thead>
          <tr>
            <th title={`The ${grid.isColumnFirst ? "column" : "row"} is the first target`}>
              1st {grid.isColumnFirst ? "→" : "↓"}
            </th>
            {grid.columns.map((each, column) => heading(each, "col", column === at.column))}
          </tr>
        </thead>
        <tbody>
          {grid.cells.map((cells, row) => (
            <tr>
              {heading(grid.rows[row]!, "row", row === at.row)}
              {cells.map((cell, column) => {
                const isSelected = row === at.row && column === at.column;
                return (
                  <td
                    id={isSelected ? "selected" : undefined}
                    class={cell.status}
                    aria-selected={isSelected}
                    aria-invalid={isBad(cell)}
                    title={[cell.inverse ?? cell.text, ...cell.messages].join("\n")}
                    onClick={() => !(isSelected && draft) && model.select({ row, column })}
                    onDblClick={() => !draft && model.startEditing()}
                  >
                    <div>
                      {isBad(cell) && <Icon name={cell.status} />}
                      {cell.inverse ?? cell.text}
                    </div>
                    {isSelected && draft && (
                      <CellEditor label="Alg" draft={draft} onType={model.type} onFinish={finish} />
                    )}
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

function heading({ name, otherName }: TableHeading, scope: "row" | "col", isCurrent: boolean): JSX.Element {
  return (
    <th scope={scope} class={isCurrent ? "current" : undefined}>
      {name} <small>{otherName}</small>
    </th>
  );
}

/** Handles the keys that a workbook lacks or treats otherwise. Returns whether the key was handled. */
function handleGridKey(model: GridModel, event: KeyboardEvent): boolean {
  const step = undoStepOf(event);
  if (step) model.post({ type: "history", step });
  else if (isCommandKey(event) && event.key === "Enter") model.showInEditor();
  else if (isCommandKey(event)) return false;
  else if (event.key === "F8") model.select(findNextCell(model.grid, model.at, isBad));
  else if (event.key === " ") model.startEditing("");
  else return false;
  return true;
}

/** The 90th percentile of the cells' lengths, within the limits. */
function columnWidth(cells: readonly GridCell[]): number {
  const lengths = cells.flatMap(({ text }) => (text.length > 1 ? text.length : [])).sort((a, b) => a - b);
  return Math.min(MAX_WIDTH, Math.max(MIN_WIDTH, lengths[Math.floor(lengths.length * 0.9)] ?? MAX_WIDTH));
}
