import type { JSX } from "preact";
import { headingsAt, type FromGrid, type GridCell, type ToGrid } from "../../protocol/grids.js";
import { Button } from "../ui/button.js";
import { Icon, IconButton } from "../ui/controls.js";
import { useDocumentEvent } from "../ui/hooks.js";
import type { Host } from "../ui/host.js";
import { FixButtons } from "./editing.js";
import { isBad, isMissing, isSaveKey, findNextCell } from "./navigation.js";
import { GridTable } from "./table.js";
import { useGrid, type GridModel } from "./useGrid.js";
import "./grid.css";

export function GridPage({ host }: { readonly host: Host<ToGrid, FromGrid> }): JSX.Element {
  const { reason, model } = useGrid(host);
  useDocumentEvent("keydown", (event) => {
    if (!isSaveKey(event)) return;
    event.preventDefault();
    host.post({ type: "save" });
  });

  if (!model) return <main class="empty-page">{reason}</main>;
  const { grid, fileName, isDirty, at, returnFocus } = model;
  const save = (): void => {
    host.post({ type: "save" });
    returnFocus();
  };
  const jumpButtons = [
    { word: "wrong", icon: "error", isWanted: isBad },
    { word: "missing", icon: "circle-large-outline", isWanted: isMissing },
  ];
  return (
    <main class="grid">
      <header class="title-bar">
        <h1 title={fileName}>
          {grid.title} <small>{[grid.summary, fileName].filter(Boolean).join(" · ")}</small>
        </h1>
        {isDirty && (
          <Button icon="save" tooltip={`${fileName} has unsaved changes (Ctrl+S)`} primary onClick={save}>
            Save
          </Button>
        )}
        {jumpButtons.map(({ word, icon, isWanted }) => {
          const count = grid.cells.flat().filter(isWanted).length;
          const selectNext = (): void => {
            model.select(findNextCell(grid, at, isWanted));
            returnFocus();
          };
          return (
            count > 0 && (
              <Button key={word} icon={icon} tooltip={`Go to the next ${word} cell`} onClick={selectNext}>
                {count} {word}
              </Button>
            )
          );
        })}
      </header>
      <GridTable model={model} />
      <CellDetail model={model} />
    </main>
  );
}

/** All about the selected cell: its whole text, what is wrong with it, and the fixes. */
function CellDetail({ model }: { readonly model: GridModel }): JSX.Element {
  const { grid, at, cell, draft, fixes, pasteRefusal } = model;
  const writeOut = (): void => {
    model.write(model.text);
    model.returnFocus();
  };
  const refusal = draft?.refusal ?? (pasteRefusal && `Nothing was pasted. ${pasteRefusal}`);
  const messages = refusal ? [refusal] : cell.messages;
  return (
    <footer aria-live="polite">
      <div class="cell">
        <b>{cell.pair?.letters}</b>
        <small>{cell.pair?.stickers ?? headingsAt(grid, at)}</small>
        <code>{model.text}</code>
        {cell.ranges.length > 0 && (
          <IconButton
            icon="go-to-file"
            label="Show in the editor"
            keys="Ctrl+Enter"
            onClick={model.showInEditor}
          />
        )}
      </div>
      {messages.map((message) => (
        <p>
          <Icon name={cell.status === "warning" ? "warning" : "error"} /> {message}
        </p>
      ))}
      {messages.length === 0 && <p class="note">{noteOn(cell)}</p>}
      <div class="actions">
        {isBad(cell) && <FixButtons key={headingsAt(grid, at)} model={model} />}
        {cell.inverse !== null && (
          <Button icon="edit" onClick={writeOut}>
            Write It Out
          </Button>
        )}
        {/* Shown only after the fixes arrive, or they would push it from under the pointer. */}
        {cell.pair && grid.buffer && (!isBad(cell) || fixes) && (
          <Button icon="search" onClick={() => model.post({ type: "commutatorsWanted", at })}>
            Find Commutators…
          </Button>
        )}
      </div>
    </footer>
  );
}

function noteOn({ status, text }: GridCell): string {
  if (status === "implied") return "The inverse of its mirror cell.";
  if (status === "missing")
    return text ? "Missing: this is taken for a note. Type to replace it." : "Missing. Type to fill it in.";
  return status === "written" ? "Press Enter or double-click to edit." : "";
}
