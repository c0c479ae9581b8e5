import type { Edit, Fix, Span } from "../notation/index.js";
import {
  automaticFixes,
  BREAK_IN_CELL,
  CELL_SEPARATOR,
  cellName,
  MAX_FIX_ROUNDS,
  rowLine,
  createDoubtFinder,
  Sheet,
  titleLine,
  type CheckCounts,
  type Finding,
  type FixDoubt,
  type SectionScope,
  type SheetAlg,
} from "../sheet/index.js";
import {
  linesOfTab,
  mergeCellChanges,
  textAt,
  whyNotWritable,
  withChanges,
  type CellAddress,
  type CellChange,
  type Tab,
  type TabLine,
} from "./workbook.js";

/** A workbook as a sheet with a section for each tab. It gives findings and fixes in terms of cells. */
export class WorkbookSheet {
  readonly sheet: Sheet;
  /** The row that each line of the sheet stands for. */
  private origins: readonly WorkbookLine[];

  constructor(
    private currentTabs: readonly Tab[],
    name: string,
  ) {
    this.origins = linesOf(currentTabs);
    this.sheet = new Sheet(this.origins.map(textOf).join("\n"), "workbook", name);
  }

  get tabs(): readonly Tab[] {
    return this.currentTabs;
  }

  /** Only the rows that differ are read again. */
  update(tabs: readonly Tab[]): void {
    [this.currentTabs, this.origins] = [tabs, linesOf(tabs)];
    const lines = this.origins.map(textOf);
    const { sheet } = this;
    const replace = (first: number, last: number, text: string): void =>
      sheet.edit({ start: { line: first, character: 0 }, end: { line: last, character: Infinity } }, text);
    if (lines.length === sheet.lineCount) {
      for (const [line, text] of lines.entries())
        if (text !== sheet.lineText(line)) replace(line, line, text);
    } else {
      replace(0, sheet.lineCount, lines.join("\n"));
    }
  }

  /** The cell of a finding, and the part of its text that is meant. */
  locate({ place, problem }: Finding): CellAddress & Span {
    return this.spanAt(place.line, problem);
  }

  cellOf({ place, entry }: SheetAlg): CellAddress {
    return this.spanAt(place.line, entry);
  }

  countsByTab(): CheckCounts[] {
    return this.scopesByTab().map((own) => this.sheet.counts(own));
  }

  scopesByTab(): SectionScope[][] {
    const scopes = this.tabs.map((): SectionScope[] => []);
    for (const scope of this.sheet.scopes) scopes[this.origins[scope.firstLine]?.tab ?? 0]?.push(scope);
    return scopes;
  }

  /** As a spreadsheet writes it: `UB!D16`. */
  nameOf({ tab, row, column }: CellAddress): string {
    return cellName(row, column, this.tabs[tab]?.name);
  }

  /** A finding's message, with rows in place of lines. */
  messageOf({ problem: { code, message } }: Finding): string {
    if (code !== "duplicate") return message;
    return message
      .replace("on this line", "in this row")
      .replace(/on line (\d+)/, (_, line: string) => `in row ${this.origins[Number(line) - 1]!.row + 1}`);
  }

  /** The cell with the fix made. Undefined if the cell cannot be written. */
  changeFor({ place }: Finding, fix: Fix): CellChange | undefined {
    return this.changeAt(place.line, fix);
  }

  /** The cells with these edits made. The edits must be in the order of the sheet, and must not overlap. */
  changesFor(edits: readonly (Edit & { readonly line: number })[]): CellChange[] {
    const changes = new Map<string, CellChange>();
    for (const edit of edits.toReversed()) {
      const cell = this.nameOf(this.spanAt(edit.line, edit));
      const change = this.changeAt(edit.line, edit, changes.get(cell)?.text);
      if (change) changes.set(cell, change);
    }
    return [...changes.values()];
  }

  /** Tests whether a fix is safe. The test is valid until the next update. */
  safetyTest(): (finding: Finding, fix: Fix) => boolean {
    const doubtAbout = this.doubtFinder();
    return (finding, fix) => !doubtAbout(finding, fix) && !!this.changeFor(finding, fix);
  }

  /** Like `createDoubtFinder`, with what only the workbook knows of a cell. It is valid until the next update. */
  doubtFinder(): (finding: Finding, fix: Fix) => FixDoubt | undefined {
    const doubtAbout = createDoubtFinder(this.sheet);
    return (finding, fix) => doubtAbout(finding, fix) ?? this.doubtAt(finding.place.line, fix);
  }

  /** Applies the safe fixes, or with `unsafe` every fix that is the only one for its problem. */
  autofix({ unsafe = false } = {}): { changes: CellChange[]; fixed: number } {
    let changes: CellChange[] = [];
    let fixed = 0;
    for (let round = 0; round < MAX_FIX_ROUNDS; round++) {
      const found = automaticFixes(this.sheet, unsafe).flatMap(({ range: { start, end }, newText }) => {
        const edit = { start: start.character, end: end.character, text: newText };
        return (unsafe || !this.doubtAt(start.line, edit) ? this.changeAt(start.line, edit) : []) ?? [];
      });
      const made = mergeCellChanges([], found);
      if (made.length === 0) break;
      this.update(withChanges(this.tabs, made));
      changes = mergeCellChanges(changes, made);
      fixed += made.length;
    }
    return { changes, fixed };
  }

  private spanAt(line: number, { start, end }: Span): CellAddress & Span {
    const { tab, row, cells } = this.origins[line] ?? { tab: 0, row: 0, cells: [] };
    if (cells.length === 0) return { tab, row, column: 0, start: 0, end: 0 };
    const before = this.sheet.lineText(line).slice(0, start).split(CELL_SEPARATOR);
    const offset = before.at(-1)!.length;
    return { tab, row, column: before.length - 1, start: offset, end: offset + end - start };
  }

  /** `edited` is the cell's text after the edits to the right of this one. */
  private changeAt(line: number, edit: Edit, edited?: string): CellChange | undefined {
    if (!this.origins[line]?.cells.length) return undefined;
    const { start, end, ...cell } = this.spanAt(line, edit);
    const tab = this.tabs[cell.tab]!;
    const old = edited ?? textAt(tab, cell);
    const text = old.slice(0, start) + edit.text.replaceAll(BREAK_IN_CELL, "\n") + old.slice(end);
    return end > old.length || whyNotWritable(tab, cell, text) ? undefined : { ...cell, text };
  }

  /** Hidden text is text that was masked or respelt before parsing. */
  private doubtAt(line: number, edit: Span): FixDoubt | undefined {
    const { tab, row, column } = this.spanAt(line, edit);
    if (this.tabs[tab]?.marks?.get(cellName(row, column)) === "struck out") return "struck-out";
    const around = (text = ""): string =>
      text.slice(Math.max(0, edit.start - 1), edit.end + 1).replace(/[\s*_~"]/g, " ");
    const visible = this.sheet.rowsBetween(line, line)[0]?.row.visible;
    return around(this.sheet.lineText(line)) === around(visible) ? undefined : "hidden-text";
  }
}

type WorkbookLine = TabLine & { readonly tab: number };

/** A blank line ends each tab. */
function linesOf(tabs: readonly Tab[]): WorkbookLine[] {
  return tabs.flatMap((each, tab) => {
    const lines = Array.from(linesOfTab(each, tab === 0), (line) => ({ tab, ...line }));
    return [...lines, { tab, row: (lines.at(-1)?.row ?? -1) + 1, cells: [] }];
  });
}

function textOf({ title, cells }: TabLine): string {
  return title === undefined ? rowLine(cells) : titleLine(title);
}
