import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Severity } from "../../../core/notation/index.js";
import { describeCheckCounts } from "../../../core/sheet/index.js";
import { AlgsmithError, groupBy, withCommas } from "../../../core/util/index.js";
import { Button } from "../../ui/button.js";
import { Icon, Warning } from "../../ui/controls.js";
import { Tabs } from "../../ui/tabs.js";
import { attempt, notify } from "../notices.js";
import { addressOf } from "../pages.js";
import { keepBlindSheet } from "../practice/blindSheets.js";
import { writeStored } from "../stored.js";
import { askAbout } from "./askAbout.js";
import { Coverage } from "./coverage.js";
import { Grids } from "./grids.js";
import { MendBar } from "./mendBar.js";
import { printPage } from "./print.js";
import { ProblemList } from "./problemList.js";
import { forgetFile } from "./savedFiles.js";
import { useFixes } from "./useFixes.js";
import type { OpenAction, OpenFile } from "./useOpenFile.js";
import { useTask } from "./useTask.js";
import { verdictOn } from "./verdict.js";
import "./report.css";

interface ReportProps {
  readonly opened: OpenFile;
  readonly onOpen: OpenAction;
  readonly onClose: () => void;
}

export function Report({ opened, onOpen, onClose }: ReportProps): JSX.Element {
  const { file, summary } = opened;
  const { counts, problems, grids, sections, notes } = summary;
  const fixes = useFixes(opened);
  const { icon, headline } = useMemo(() => verdictOn(summary), []);
  const bySeverity = useMemo(() => groupBy([...problems.keys()], (index) => problems[index]!.severity), []);
  const countOf = (severity: Severity): number => bySeverity.get(severity)?.length ?? 0;
  const views = (
    [
      ["error", "Errors", countOf("error")],
      ["warning", "Warnings", countOf("warning")],
      ["grids", "Grids", grids.length],
      ["hint", "Hints", countOf("hint")],
    ] as const
  ).filter(([, , count]) => count > 0);
  const [view, setView] = useState(views[0]?.[0]);
  const [task, run] = useTask();

  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current!.focus({ preventScroll: true });
    heading.current!.closest(".app-page")!.scrollTo(0, 0);
  }, []);

  const print = async (): Promise<void> => {
    const page = await askAbout(file, "algsmith/printFile", { fixes: await fixes.finalChoices() });
    for (const text of page.notes) notify({ kind: "warning", text });
    await printPage(page.html);
  };
  const drill = (section?: number): void =>
    run("drill the sheet", async () => {
      const deck = await askAbout(file, "algsmith/fileDeck", { fixes: await fixes.finalChoices(), section });
      if (!writeStored("drill", deck))
        throw new AlgsmithError("this browser has no room for its cases, or refuses to keep them.", "system");
      location.assign(addressOf("practice"));
    });
  const solveBlindfolded = async (): Promise<void> => {
    keepBlindSheet(await askAbout(file, "algsmith/fileBlindSheet", { fixes: await fixes.finalChoices() }));
    location.assign(`${addressOf("practice")}#blindfold`);
  };

  return (
    <div class="report" data-report>
      <div class="report-file">
        <Button icon="arrow-left" onClick={onClose}>
          Another file
        </Button>
        <b title={file.name}>{file.name}</b>
        <div class="report-actions" aria-busy={task !== undefined}>
          {counts.algs > 0 && (
            <Button
              icon="file-pdf"
              tooltip="With pictures, and the ticked fixes made"
              disabled={!!task}
              onClick={() => run("print the sheet", print)}
            >
              Print
            </Button>
          )}
          {sections.some(({ isDrillable }) => isDrillable) && (
            <Button
              icon="watch"
              tooltip="With the ticked fixes made, and without the algs that stay wrong"
              disabled={!!task}
              onClick={() => drill()}
            >
              Drill
            </Button>
          )}
          {summary.isBlindfold && (
            <Button
              icon="eye-closed"
              tooltip="Memos, solves and a timer that use this sheet, with the ticked fixes made"
              disabled={!!task}
              onClick={() => run("use the sheet", solveBlindfolded)}
            >
              Blindfold
            </Button>
          )}
          <Button
            icon="trash"
            tooltip="Remove this browser's copy of the file, and your ticks"
            onClick={() => void attempt(`forget ${file.name}`, () => forgetFile(file.id).then(onClose))}
          >
            Forget
          </Button>
        </div>
      </div>

      <header class="verdict">
        <Icon name={icon} />
        <h1 ref={heading} tabIndex={-1}>
          {headline}
        </h1>
        <p>
          {describeCheckCounts(counts)} {counts.algs > 0 && view && <a href="#coverage">See by section</a>}
        </p>
      </header>

      <div class={view ? "report-columns" : "report-columns alone"}>
        <div class="findings">
          {notes.map((note) => (
            <Warning>{note}</Warning>
          ))}
          {counts.algs === 0 && (
            <p class="muted">
              Algsmith looks for moves such as <code>R U R' U'</code> or <code>[R U R', D]</code> in the text
              of cells and lines. It cannot read them from pictures.
            </p>
          )}
          {view && (
            <Tabs
              titles={views.map(([each, title, count]) => [each, `${title} ${withCommas(count)}`] as const)}
              current={view}
              onChange={setView}
            />
          )}
          {view === "hint" && <p class="muted">Hints are not mistakes, so none is ticked for you.</p>}
          {file.isPasted && problems.some(({ cell }) => cell) && (
            <p class="muted">A1 is the first cell that you pasted.</p>
          )}
          {view === "grids" ? (
            <Grids opened={opened} fixes={fixes} />
          ) : (
            view && <ProblemList key={view} opened={opened} fixes={fixes} indexes={bySeverity.get(view)!} />
          )}
        </div>
        {counts.algs > 0 && <Coverage summary={summary} onDrill={drill} />}
      </div>

      <MendBar opened={opened} fixes={fixes} onOpen={onOpen} />
    </div>
  );
}
