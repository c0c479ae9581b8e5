import { endsInsideQuotes, type Delimiter } from "../cells.js";
import type { SheetFormat } from "../format.js";
import { joinLines, Line } from "../line.js";
import { parseOptionsFor, type ParseOptions } from "../parseOptions.js";
import { readRow } from "../row.js";

/** Reads plain text, CSV and TSV: one row for each line, or for each group of continued lines. */
export function readText(lines: readonly Line[], delimiter: Delimiter): Line[] {
  const rows: Line[] = [];
  const joiner = new LineJoiner(lines, delimiter);
  const underlines: string[] = [];
  for (let index = 0; index < lines.length;) {
    const line = joiner.lineAt(index);
    const below = lines[index + 1]?.role;
    index += line.height;
    if (below?.kind !== "rule" || delimiter || !canBeUnderlined(line)) {
      rows.push(line);
      continue;
    }
    // As in reStructuredText, each new kind of underline is one level deeper.
    if (!underlines.includes(below.character)) underlines.push(below.character);
    rows.push(asHeading(line, underlines.indexOf(below.character) + 1));
  }
  return rows;
}

export function asHeading(line: Line, level: number): Line {
  const heading = { title: line.text.trim(), level };
  return line.replacedBy(
    `heading ${level}`,
    () => new Line(line.text, { role: { kind: "heading", heading } }),
  );
}

function canBeUnderlined(line: Line): boolean {
  if (line.role.kind !== "content" || line.height > 1) return false;
  const { entries, cells, comments } = line.read(parseOptionsFor({}));
  return cells.length === 1 && comments.length === 0 && entries.every(({ tree }) => tree.items.length === 1);
}

/** A stray quotation mark must not swallow the rest of the file. */
const MAX_CELL_LINES = 50;

/** Joins lines that are continued by a backslash, a block comment or a quoted cell. */
class LineJoiner {
  private readonly options: ParseOptions;
  private hasCommentEnd = true;

  constructor(
    private readonly lines: readonly Line[],
    private readonly delimiter: Delimiter,
  ) {
    this.options = parseOptionsFor({}, { delimiter });
  }

  /** The line at `index`, joined with its continuation lines. */
  lineAt(index: number): Line {
    const line = this.lines[index]!;
    if (!line.mayContinue) return line;
    let last = this.quotationEnd(index) ?? index;
    for (let next = this.continuationEnd(last); next !== undefined; next = this.continuationEnd(last))
      last = next;
    if (last === index) return line;
    const text = joinLines(this.lines.slice(index, last + 1));
    return line.replacedBy(text, () => new Line(text, { height: last - index + 1 }));
  }

  private quotationEnd(first: number): number | undefined {
    let text = this.lines[first]!.text;
    if (!endsInsideQuotes(text, this.delimiter)) return undefined;
    for (const [offset, line] of this.lines.slice(first + 1, first + MAX_CELL_LINES).entries()) {
      text += `\n${line.text}`;
      const quote = line.text.replaceAll('""', "").split('"', 2)[1];
      if (quote === undefined) continue;
      if (quote.trim() !== "" && !quote.startsWith(this.delimiter ?? "\t")) return undefined;
      if (!endsInsideQuotes(text, this.delimiter)) return first + 1 + offset;
    }
    return undefined;
  }

  private continuationEnd(index: number): number | undefined {
    const line = this.lines[index]!;
    if (!line.mayContinue || this.delimiter) return undefined;
    if (opensComment(line.text)) return this.commentEnd(index);
    return this.continuesAlg(line, this.lines[index + 1]) ? index + 1 : undefined;
  }

  private commentEnd(first: number): number | undefined {
    for (let index = first + 1; this.hasCommentEnd && index < this.lines.length; index++) {
      const { text } = this.lines[index]!;
      const close = text.indexOf("*/");
      if (close >= 0 && !text.slice(0, close).includes("/*")) return index;
      // This line opens a comment of its own, so the first was never closed.
      if (text.includes("/*")) return undefined;
    }
    this.hasCommentEnd = false;
    return undefined;
  }

  /** Markdown ends prose with a backslash too, so only a backslash after moves or a label continues a line. */
  private continuesAlg(line: Line, next: Line | undefined): boolean {
    const text = line.text.trimEnd();
    if (!text.endsWith("\\") || next?.role.kind !== "content") return false;
    const following = next.read(this.options);
    if (following.bulleted || following.entries[0]?.labels.length) return false;
    return line.read(this.options).entries.at(-1)?.end === text.length || /[:=] *\\$/.test(text);
  }
}

function opensComment(text: string): boolean {
  const open = text.lastIndexOf("/*");
  return open >= 0 && !text.includes("*/", open + 2) && !text.slice(0, open + 1).includes("//");
}

/** Without a delimiter, a line splits at tabs and bars. */
const DELIMITERS: readonly Delimiter[] = [undefined, ",", ";", "\t"];
const SAMPLE_LINES = 60;
const MAX_SAMPLE_LENGTH = 2000;

const scoresByLine = new WeakMap<Line, readonly number[]>();

/** Detects the delimiter: the one that the extension suggests, unless far more text parses as algs with another. */
export function detectDelimiter(format: SheetFormat, lines: readonly Line[], isNative: boolean): Delimiter {
  if (format === "sheet" && isNative) return undefined;
  const sample = lines.slice(0, SAMPLE_LINES);
  const declared = /^\ufeff?"?sep=([,;\t])/.exec(sample[0]!.text)?.[1] as Delimiter;
  if (declared && format === "csv") return declared;
  const usual = format === "csv" ? delimiterOfCsv(sample) : format === "tsv" ? "\t" : undefined;
  const totals = DELIMITERS.map((_, index) => sample.reduce((sum, line) => sum + scoresOf(line)[index]!, 0));
  const best = Math.max(...totals);
  return best > 1.5 * totals[DELIMITERS.indexOf(usual)]! + 4 ? DELIMITERS[totals.indexOf(best)] : usual;
}

/** Guesses a CSV file's delimiter. Commutators are full of commas, so a tab or semicolon on most lines wins. */
function delimiterOfCsv(sample: readonly Line[]): Delimiter {
  const text = sample.map((line) => line.text.slice(0, MAX_SAMPLE_LENGTH)).join("\n");
  const rows = text.replace(/"[^"]*"/g, "").split("\n");
  const delimited = rows.filter((row) => /[,;\t]/.test(row));
  const isUsed = (delimiter: string): boolean =>
    2 * delimited.filter((row) => hasDelimiter(row, delimiter)).length > delimited.length;
  return (["\t", ";"] as const).find(isUsed) ?? ",";
}

/** A semicolon with a space on both sides starts a comment. */
function hasDelimiter(text: string, delimiter: string): boolean {
  return text.replaceAll(" ; ", " ").includes(delimiter);
}

/** For each delimiter, how many characters of the line are algs with no problem. Halves of a bare commutator do not count. */
function scoresOf(line: Line): readonly number[] {
  let scores = scoresByLine.get(line);
  if (!scores) {
    const text = line.role.kind === "content" ? line.text.slice(0, MAX_SAMPLE_LENGTH) : "";
    scores = DELIMITERS.map((candidate) => {
      // A line without the delimiter speaks neither for it nor against it.
      const delimiter = candidate && hasDelimiter(text, candidate) ? candidate : undefined;
      if (!delimiter && !/[\t|[]/.test(text) && /\w[,;]\w/.test(text)) return 0;
      if (delimiter === "," && /['\dRUFDLBMES], [RUFDLBMES]/.test(text.replace(/"[^"]*"/g, ""))) return 0;
      const { entries } = readRow(text, parseOptionsFor({ kind: "comms" }, { delimiter }));
      return entries.reduce(
        (sum, { start, end, problems }) => sum + (problems.length > 0 ? 0 : end - start),
        0,
      );
    });
    scoresByLine.set(line, scores);
  }
  return scores;
}
