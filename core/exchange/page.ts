import { drawCube, toSvg, type Palette } from "../picture/index.js";
import { isError } from "../notation/index.js";
import type { Sheet, SheetAlg } from "../sheet/index.js";
import {
  caseNameOf,
  casesIn,
  composeSheetAlg,
  isBlank,
  isGridRow,
  isInSolve,
  runsOf,
  widthOf,
  type SheetItem,
  type RowItem,
} from "./items.js";
import { sheetText } from "./sheetText.js";
import { nativeName, type Source } from "./source.js";
import { TEMPLATE_HINTS } from "./templateHints.js";
import { atUsualAngle, type AlgAtUsualAngle } from "./usualAngle.js";

const PICTURE_SIZE = 72;
/** A spreadsheet exports its checkboxes as these words. */
const CHECKBOXES = new Map([
  ["TRUE", "☑"],
  ["FALSE", "☐"],
]);
const HINTS = new Set(Object.values(TEMPLATE_HINTS).flat());
const SHEET_START = '<pre id="algsmith-sheet" hidden>\n';
const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** A self-contained HTML page with no script. It embeds its sheet in a hidden element, so it can be imported again. */
export function printablePage(
  items: readonly SheetItem[],
  sheet: Sheet,
  title: string,
  palette: Palette,
  isLaidOut: boolean,
): string {
  const writer = new PageWriter(sheet, palette);
  // Laying out a web page or a program's data makes comments of its markup and its other fields.
  const isForEditor = (item: SheetItem): boolean =>
    item.kind === "row" &&
    item.algs.length === 0 &&
    (isLaidOut ? item.cells[0]?.startsWith("//") === true : HINTS.has(item.cells[0]!));
  const body = runsOf(items.filter((item) => !isForEditor(item))).map((run) => {
    if (Array.isArray(run)) return writer.renderRows(run);
    return run.kind === "setting" ? "" : element(`h${Math.min(run.level, 6)}`, escapeHtml(run.title));
  });
  if (!body.some((html) => /^<h\d>/.test(html))) body.unshift(element("h1", escapeHtml(title)));
  return `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<style>${PAGE_STYLE}</style>
</head>
<body>
${body.filter((html) => html !== "").join("\n")}
${SHEET_START}${escapeHtml(sheetText(items))}</pre>
</body>
</html>
`;
}

/** The sheet embedded in a page that `printablePage` wrote. */
export function pageSource(html: string, name: string): Source | undefined {
  const page = html.replace(/\r\n?/g, "\n");
  const start = page.indexOf(SHEET_START) + SHEET_START.length;
  const end = page.indexOf("</pre>", start);
  if (start < SHEET_START.length || end < 0) return undefined;
  const characters = new Map(Object.entries(ENTITIES).map(([character, entity]) => [entity, character]));
  const text = page.slice(start, end).replace(/&\w+;/g, (entity) => characters.get(entity) ?? entity);
  const firstLine = page.slice(0, start).split("\n").length - 1;
  return {
    text,
    format: "sheet",
    name: nativeName(name),
    locate: ({ line, column }) => ({ line: firstLine + line, column }),
  };
}

class PageWriter {
  /** The first error of each alg that has one. */
  private readonly errors = new Map<SheetAlg, string>();

  constructor(
    private readonly sheet: Sheet,
    private readonly palette: Palette,
  ) {
    for (const { alg, problem } of sheet.findings.toReversed())
      if (alg && isError(problem)) this.errors.set(alg, problem.message);
  }

  /** Consecutive rows become a table if they are a grid, and otherwise a card or a paragraph each. */
  renderRows(rows: readonly RowItem[]): string {
    if (isBlank(rows[0]!)) return "";
    return rows.some(isGridRow) ? this.renderGrid(rows) : rows.map((row) => this.renderRow(row)).join("\n");
  }

  private renderRow(row: RowItem): string {
    const { cells, algs } = row;
    if (algs.length === 0)
      return cells[0]?.startsWith("```") ? "" : element("p", escapeHtml(joinCells(cells)));
    if (algs.every(isInSolve))
      return `<p class="step">${algsHtml(row.written ?? joinCells(cells))}</p>${this.errorsOf(row)}`;

    const first = row.algColumns[0]!;
    const label = joinCells(cells.slice(0, first));
    const cases = casesIn(this.sheet, row);
    const name = cases[0] && caseNameOf(this.sheet, cases[0]);
    const heading = [
      label && element("b", escapeHtml(label)),
      name && name !== label && element("small", escapeHtml(name)),
    ];
    const turned = new Map(algs.map((alg) => [alg, atUsualAngle(this.sheet, alg)]));
    const printed = withAufs(row, [...turned.values()]);
    const rest = (printed ?? cells).slice(first).flatMap((cell, offset) => {
      if (cell === "") return [];
      return row.algColumns.includes(first + offset)
        ? `<div class="algs">${algsHtml(cell)}</div>`
        : `<div class="note">${CHECKBOXES.get(cell) ?? escapeHtml(cell)}</div>`;
    });
    const pictures = cases.map((alg) => {
      const own = printed && turned.get(alg);
      if (!own) return toSvg(composeSheetAlg(this.sheet, alg, this.palette, PICTURE_SIZE));
      // Algs for one case may differ in their final AUF, and so in the colours of their pictures.
      const { state, style } = [...turned.values()].find((each) => each?.named === own.named)!;
      return drawCube(state, { ...style, palette: this.palette, size: PICTURE_SIZE });
    });
    const text = element("header", heading.filter(Boolean).join(" ")) + rest.join("") + this.errorsOf(row);
    return element("article", element("figure", [...new Set(pictures)].join("")) + element("div", text));
  }

  private renderGrid(rows: readonly RowItem[]): string {
    const width = widthOf(rows);
    const [header, ...body] = rows.map(({ cells, algColumns, algs }) => {
      const algCells = [...new Set(algs.map(({ entry }) => entry.cell))];
      const wrong = algs
        .filter((alg) => this.errors.has(alg))
        .map(({ entry }) => algColumns[algCells.indexOf(entry.cell)]);
      const html = Array.from({ length: width }, (_, column) => {
        const cell = cells[column] ?? "";
        if (algColumns.includes(column))
          return `<td${wrong.includes(column) ? ' class="wrong"' : ""}>${algsHtml(cell)}</td>`;
        return element(column === 0 || algs.length === 0 ? "th" : "td", escapeHtml(cell));
      });
      return element("tr", html.join(""));
    });
    const head = rows[0]!.algs.length === 0 ? element("thead", header!) : header!;
    return `<table${width > 8 ? ' class="wide"' : ""}>${[head, ...body].join("\n")}</table>`;
  }

  private errorsOf({ algs }: RowItem): string {
    const messages = algs.flatMap((alg) => this.errors.get(alg) ?? []);
    return messages.map((message) => `<div class="error">${escapeHtml(message)}</div>`).join("");
  }
}

/** The row's cells with each alg as it is to be printed. Undefined if some alg cannot be found in them. */
function withAufs(
  { cells, algColumns }: RowItem,
  algs: readonly (AlgAtUsualAngle | undefined)[],
): string[] | undefined {
  const left = algs.filter((alg) => alg !== undefined);
  const printed = cells.map((cell, column) => {
    let [done, rest] = ["", cell];
    while (algColumns.includes(column) && left[0] && rest.includes(left[0].written)) {
      const { written, printed } = left.shift()!;
      const start = rest.indexOf(written);
      [done, rest] = [done + rest.slice(0, start) + printed, rest.slice(start + written.length)];
    }
    return done + rest;
  });
  return left.length === 0 ? printed : undefined;
}

/** Puts each alternative alg of a cell on its own line. */
function algsHtml(cell: string): string {
  const lines = cell.split(/\n|<br\s*\/?>/i).map((line) => {
    const [, alg, comment] = /^(.*?)((?<!:)\/\/.*)?$/s.exec(line)!;
    return element("code", escapeHtml(alg!) + (comment ? element("i", escapeHtml(comment)) : ""));
  });
  return lines.join("");
}

function joinCells(cells: readonly string[]): string {
  return cells.filter((cell) => cell !== "").join(" · ");
}

function element(name: string, html: string): string {
  return `<${name}>${html}</${name}>`;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character]!);
}

/** Cases flow in two columns. No case is split between pages, and a wide grid turns its pages sideways. */
const PAGE_STYLE = `
@page { margin: 12mm; }
@page wide { size: landscape; margin: 8mm; }
body {
  max-width: 62rem; margin: 1.5rem auto; padding: 0 1rem;
  font: 10pt/1.35 system-ui, sans-serif; color: #1a1a1a; background: #fff;
  print-color-adjust: exact; overflow-wrap: anywhere;
}
h1, h2, h3, h4, h5, h6 { margin: 1.1em 0 0.4em; break-after: avoid; }
h1 { font-size: 17pt; border-bottom: 1.5pt solid; }
h2 { font-size: 13pt; }
p { margin: 0.35em 0; white-space: pre-line; }
code { display: block; font: inherit; word-spacing: 0.15em; }
code i, small, .note { color: #5c5c5c; font-size: 8.5pt; word-spacing: normal; }
.step { margin: 0; }
article {
  display: inline-flex; gap: 0.8em; align-items: center; vertical-align: top;
  box-sizing: border-box; width: 49%; padding: 0.4em 0.8em 0.4em 0; break-inside: avoid;
}
figure { flex: none; width: 72px; margin: 0; }
figure svg { display: block; }
.algs code { padding-left: 1em; text-indent: -1em; }
.algs + .algs { margin-top: 0.25em; padding-top: 0.25em; border-top: 0.5pt solid #ccc; }
.error { color: #b3261e; font-size: 8.5pt; }
table { margin: 0.6em 0; border-collapse: collapse; overflow-wrap: normal; }
tr { break-inside: avoid; }
th, td { padding: 0.2em 0.3em; border: 0.5pt solid #bbb; text-align: center; }
th { background: #f0f0f0; }
.wrong { color: #b3261e; background: #fdecea; text-decoration: underline; }
.wide { font-size: 8pt; }
.wide code { word-spacing: normal; }
@media screen {
  body:has(.wide) { max-width: none; }
}
@media screen and (max-width: 40rem) {
  article { width: 100%; }
}
@media print {
  body { max-width: none; margin: 0; padding: 0; }
  body:has(.wide) { page: wide; }
  .wide { width: 100%; table-layout: fixed; font-size: 6pt; overflow-wrap: anywhere; }
}
`;
