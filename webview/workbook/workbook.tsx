import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isSameCell, whyNotWritable } from "../../core/exchange/index.js";
import { cellName, describeCheckCounts } from "../../core/sheet/index.js";
import { counted, groupBy } from "../../core/util/index.js";
import type { CellProblem, FromWorkbook, ToWorkbook, WorkbookAction } from "../../protocol/workbook.js";
import { FixButtons } from "../grid/editing.js";
import { isSaveKey } from "../grid/navigation.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/controls.js";
import { useDocumentEvent } from "../ui/hooks.js";
import type { Host } from "../ui/host.js";
import { consume } from "../ui/keys.js";
import { LongList } from "../ui/longList.js";
import { CellTable } from "./cells.js";
import { nextProblem, worstOf } from "./problems.js";
import { useWorkbook, type WorkbookModel } from "./useWorkbook.js";
import "../ui/tabs.css";
import "../grid/grid.css";
import "./workbook.css";

interface PartProps {
  readonly model: WorkbookModel;
}

export function WorkbookPage({ host }: { readonly host: Host<ToWorkbook, FromWorkbook> }): JSX.Element {
  const { state, whyUnreadable, model, retry } = useWorkbook(host);
  useDocumentEvent("keydown", (event) => {
    if (model && handleKey(model, event)) consume(event);
  });

  if (!model) {
    return (
      <main class="empty-page">
        <p>
          {state &&
            (whyUnreadable
              ? `Could not read ${state.fileName}: ${whyUnreadable}`
              : `Reading ${state.fileName}…`)}
        </p>
        {whyUnreadable && (
          <p class="retry">
            <Button onClick={retry}>Try Again</Button>
          </p>
        )}
      </main>
    );
  }
  const { isDirty, isReadOnly, hasConflict, fileName } = model.state;
  const problems = model.report?.problems ?? [];
  const handlerFor = (action: WorkbookAction) => (): void => {
    model.act(action);
    model.returnFocus();
  };
  return (
    <main class="grid workbook">
      <header class="title-bar">
        <Summary model={model} />
        {model.whyUnchecked && <Button onClick={retry}>Try Again</Button>}
        {isDirty && !isReadOnly && !hasConflict && (
          <Button
            icon="save"
            tooltip={`${fileName} has unsaved changes (Ctrl+S)`}
            primary
            onClick={handlerFor("save")}
          >
            Save
          </Button>
        )}
        {/* Fix All stays after the last problem is fixed, or Save would slide under the pointer. */}
        {(problems.length > 0 || (model.report?.counts.algs ?? 0) > 0) && (
          <Button
            icon="lightbulb-autofix"
            tooltip="Make the safe fixes in all tabs"
            onClick={handlerFor("fixAll")}
          >
            {model.isFixing ? "Fixing…" : "Fix All"}
          </Button>
        )}
      </header>
      {hasConflict ? (
        <div class="notice" role="alert">
          <p>
            <Icon name="warning" /> Another program has changed {fileName}, and you have unsaved changes here.
          </p>
          <Button onClick={handlerFor("saveAs")}>Save Mine As…</Button>
          {!isReadOnly && <Button onClick={handlerFor("overwrite")}>Overwrite the File</Button>}
          <Button onClick={handlerFor("revert")}>Discard Mine</Button>
        </div>
      ) : (
        isReadOnly && (
          <div class="notice">
            <p>
              <Icon name="lock" /> {fileName} is read-only. Changes can be saved as a copy.
            </p>
            {isDirty && <Button onClick={handlerFor("saveAs")}>Save As…</Button>}
          </div>
        )
      )}
      <div class="panes">
        <CellTable model={model} />
        {problems.length > 0 && <ProblemList model={model} />}
      </div>
      <TabStrip model={model} />
      <CellDetail model={model} />
    </main>
  );
}

function Summary({ model: { report, isChecking, whyUnchecked } }: PartProps): JSX.Element {
  if (!report) return <h1>{whyUnchecked ? `Not checked: ${whyUnchecked}` : "Checking…"}</h1>;
  const { counts, problems } = report;
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const tally = [
    counted(counts.algs, "alg"),
    counted(errors, "error"),
    counted(problems.length - errors, "warning"),
  ];
  return (
    <h1 aria-busy={isChecking}>
      {(counts.algs > 0 || problems.length > 0) && tally.join(", ")}{" "}
      <small>{describeCheckCounts(counts)}</small>
    </h1>
  );
}

/** Handles the keys that work wherever the focus is. Returns whether the key was handled. */
function handleKey({ report, at, draft, select, act }: WorkbookModel, event: KeyboardEvent): boolean {
  if (isSaveKey(event)) {
    act("save");
    return true;
  }
  if (event.key !== "F8" || draft) return false;
  select(nextProblem(report?.problems ?? [], at, event.shiftKey ? -1 : 1) ?? at);
  return true;
}

/** The workbook's tabs, each with the number of its problems, and a mark if nothing in it was checked. */
function TabStrip({ model: { titles, at, report, select, returnFocus } }: PartProps): JSX.Element {
  const strip = useRef<HTMLElement>(null);
  const problemsByTab = useMemo(() => groupBy(report?.problems ?? [], ({ tab }) => tab), [report]);
  useLayoutEffect(() => {
    strip.current!.children[at.tab]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [at.tab, report === undefined]);
  return (
    <nav ref={strip} class="tabs" aria-label="Tabs">
      {titles.map(({ name, isHidden }, tab) => {
        const problems = problemsByTab.get(tab) ?? [];
        const [severity, counts] = [worstOf(problems), report?.countsByTab[tab]];
        const facts = [
          isHidden && "A hidden tab.",
          severity && `${counted(problems.length, "problem")}.`,
          counts && describeCheckCounts(counts),
        ];
        const open = (): void => {
          if (tab !== at.tab) select({ tab, row: 0, column: 0 });
          returnFocus();
        };
        return (
          <button
            aria-current={tab === at.tab && "page"}
            title={facts.filter(Boolean).join(" ")}
            onClick={open}
          >
            {isHidden && <Icon name="eye-closed" />}
            {name}
            {counts?.judged === 0 && (
              <small class="unchecked">{counts.algs === 0 ? "no algs" : "not checked"}</small>
            )}
            {severity && (
              <small>
                <Icon name={severity} />
                {problems.length}
              </small>
            )}
          </button>
        );
      })}
    </nav>
  );
}

/** The problems of all tabs. Choosing one selects its cell. */
function ProblemList({ model: { at, titles, report, select, returnFocus } }: PartProps): JSX.Element {
  const { problems } = report!;
  const [chosen, setChosen] = useState(-1);
  // A cell may have several problems, so keep the chosen problem while its cell is selected.
  useLayoutEffect(() => {
    const problem = problems[chosen];
    if (!problem || !isSameCell(problem, at)) setChosen(problems.findIndex((each) => isSameCell(each, at)));
  }, [problems, at.tab, at.row, at.column]);
  const item = ({ tab, row, column, severity, message }: CellProblem): JSX.Element => (
    <>
      <b>
        <Icon name={severity} /> {cellName(row, column, titles[tab]?.name)}
      </b>
      <span title={message}>{message}</span>
    </>
  );
  return (
    <LongList
      label="Problems"
      itemClass="problem"
      count={problems.length}
      chosen={chosen}
      followsChosen
      tallest={item(problems[0]!)}
      onChoose={(index) => {
        setChosen(index);
        select(problems[index]!);
      }}
      onEnter={returnFocus}
    >
      {(index) => item(problems[index]!)}
    </LongList>
  );
}

/** All about the selected cell: its whole text, what is wrong with it, and the fixes. */
function CellDetail({ model }: PartProps): JSX.Element {
  const { tab, at, text, problemsHere, refusal, isChecking } = model;
  const whyLocked = whyNotWritable(tab, at);
  const { start, end } = (isChecking ? undefined : problemsHere[0]) ?? { start: 0, end: 0 };
  return (
    <footer aria-live="polite">
      <div class="cell">
        <b>{cellName(at.row, at.column)}</b>
        <code>
          {text.slice(0, start)}
          {start < end && <mark class={problemsHere[0]!.severity}>{text.slice(start, end)}</mark>}
          {text.slice(end)}
        </code>
      </div>
      {refusal && (
        <p role="alert">
          <Icon name="error" /> {refusal}
        </p>
      )}
      {problemsHere.map(({ severity, message }) => (
        <p>
          <Icon name={severity} /> {message}
        </p>
      ))}
      {!refusal && (whyLocked !== undefined || problemsHere.length === 0) && (
        <p class="note">{whyLocked ?? "Press Enter or double-click to edit."}</p>
      )}
      {problemsHere.length > 0 && !whyLocked && (
        <div class="actions">
          <FixButtons key={`${at.tab} ${at.row} ${at.column}`} model={model} />
        </div>
      )}
    </footer>
  );
}
