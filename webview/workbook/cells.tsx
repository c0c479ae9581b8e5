import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { textAt } from "../../core/exchange/index.js";
import { cellName } from "../../core/sheet/index.js";
import { groupBy, truncate } from "../../core/util/index.js";
import { CellEditor, useCellTable } from "../grid/editing.js";
import { Icon } from "../ui/controls.js";
import { CELL_PADDING, columnsOf, ROW_HEIGHT, rowsOf, measureColumns } from "./axis.js";
import { worstOf } from "./problems.js";
import type { WorkbookModel } from "./useWorkbook.js";

/** In pixels. */
const [DIGIT_WIDTH, OVERSCAN_PIXELS] = [9, 300];
const MAX_SHOWN_CHARACTERS = 600;

/** The selected tab as a virtualised table, which renders only the cells in view. */
export function CellTable({ model }: { readonly model: WorkbookModel }): JSX.Element {
  const { tab, savedTab, at, draft, report } = model;
  const scroller = useRef<HTMLDivElement>(null);
  const gauge = useRef<HTMLElement>(null);
  const [view, setView] = useState({ top: 0, left: 0, width: 0, height: 0, characterWidth: 7 });
  const rows = useMemo(() => rowsOf(tab), [tab]);
  const headingWidth = DIGIT_WIDTH * (String(rows.length).length + 2);
  // Widths come from the saved tab, so that columns do not resize while cells are edited.
  const widths = useMemo(() => measureColumns(savedTab), [savedTab]);
  const columns = useMemo(() => columnsOf(tab, widths, view.characterWidth), [tab, view.characterWidth]);
  const problemsByCell = useMemo(
    () =>
      groupBy(report?.problems.filter((each) => each.tab === at.tab) ?? [], ({ row, column }) =>
        cellName(row, column),
      ),
    [report, at.tab],
  );

  const measure = (): void => {
    const { scrollTop: top, scrollLeft: left, clientWidth: width, clientHeight: height } = scroller.current!;
    setView({ top, left, width, height, characterWidth: gauge.current!.getBoundingClientRect().width });
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(scroller.current!);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const box = scroller.current!;
    box.scrollTop = rows.scrolledTo(at.row, box.scrollTop, box.clientHeight - ROW_HEIGHT);
    box.scrollLeft = columns.scrolledTo(at.column, box.scrollLeft, box.clientWidth - headingWidth);
    measure();
  }, [savedTab, at.row, at.column, draft, view.width, view.characterWidth]);

  // Undo and redo are left to the workbench.
  const [attributes, finish] = useCellTable(model, { rows, columns });
  const shownRows = rows.between(view.top - OVERSCAN_PIXELS, view.top + view.height + OVERSCAN_PIXELS);
  const shownColumns = columns.between(view.left - OVERSCAN_PIXELS, view.left + view.width + OVERSCAN_PIXELS);
  const cellAt = (row: number, column: number): JSX.Element => {
    const name = cellName(row, column);
    const text = truncate(textAt(tab, { row, column }), MAX_SHOWN_CHARACTERS);
    const problems = problemsByCell.get(name) ?? [];
    const severity = worstOf(problems);
    const isSelected = row === at.row && column === at.column;
    return (
      <td
        key={column}
        id={isSelected ? "selected" : undefined}
        class={severity}
        data-cell={name}
        aria-colindex={column + 2}
        aria-selected={isSelected}
        aria-invalid={severity !== undefined}
        title={[text, ...problems.map(({ message }) => message)].join("\n").trim()}
        onClick={() => model.select({ row, column })}
        onDblClick={() => model.startEditing()}
      >
        <div style={{ maxHeight: `${rows.sizeOf(row) - CELL_PADDING.down}px` }}>
          {severity && <Icon name={severity} />}
          {tab.marks?.get(name) === "struck out" ? <s>{text}</s> : text}
        </div>
      </td>
    );
  };
  const [firstRow, firstColumn] = [shownRows[0]!, shownColumns[0]!];
  return (
    <div ref={scroller} class="scroller" onScroll={measure}>
      <code ref={gauge} class="gauge" aria-hidden />
      <div
        class="extent"
        style={{
          width: `${headingWidth + columns.startOf(columns.length)}px`,
          height: `${ROW_HEIGHT + rows.startOf(rows.length)}px`,
          padding: `${rows.startOf(firstRow)}px 0 0 ${columns.startOf(firstColumn)}px`,
        }}
      >
        <table
          {...attributes}
          aria-label={tab.name}
          aria-rowcount={rows.length + 1}
          aria-colcount={columns.length + 1}
          style={{
            "--heading-width": `${headingWidth}px`,
            width: `${headingWidth + columns.startOf(firstColumn + shownColumns.length) - columns.startOf(firstColumn)}px`,
          }}
        >
          <thead>
            <tr aria-rowindex={1}>
              <th />
              {shownColumns.map((column) => (
                <th
                  key={column}
                  scope="col"
                  class={column === at.column ? "current" : undefined}
                  style={{ width: `${columns.sizeOf(column)}px` }}
                >
                  {cellName(0, column).slice(0, -1)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shownRows.map((row) => (
              <tr key={row} aria-rowindex={row + 2} style={{ height: `${rows.sizeOf(row)}px` }}>
                <th scope="row" class={row === at.row ? "current" : undefined}>
                  {row + 1}
                </th>
                {shownColumns.map((column) => cellAt(row, column))}
              </tr>
            ))}
          </tbody>
        </table>
        {/* Outside the table, so that scrolling its cell out of view does not end the editing. */}
        {draft && (
          <div
            class="draft"
            style={{
              top: `${ROW_HEIGHT + rows.startOf(at.row)}px`,
              left: `${headingWidth + columns.startOf(at.column)}px`,
              width: `${columns.sizeOf(at.column)}px`,
              height: `${rows.sizeOf(at.row)}px`,
            }}
          >
            <CellEditor
              label={cellName(at.row, at.column)}
              draft={draft}
              onType={model.type}
              onFinish={finish}
            />
          </div>
        )}
      </div>
    </div>
  );
}
