import { Cube, movesOf, turnsOf } from "../puzzle/index.js";
import { Line, Sheet, type Settings, type TextEdit, type TextRange } from "../sheet/index.js";

/** Lines to insert into a sheet, written for default settings apart from the puzzle. */
export interface Excerpt {
  readonly size: number;
  /** A puzzle other than a cube. It overrides `size`. */
  readonly otherPuzzle?: string | undefined;
  readonly text: string;
}

/**
 * Puts an excerpt into a sheet so that neither changes its meaning. It takes the place of `range` if it can stand there.
 * Otherwise it goes below, and the range is left alone.
 */
export function placeExcerpt(sheet: Sheet, range: TextRange, excerpt: Excerpt): TextEdit {
  const { start, end } = range;
  const before = sheet.lineText(start.line).slice(0, start.character);
  const after = sheet.lineText(end.line).slice(end.character);
  const isAlone = (before + after).trim() === "";
  const lastLine = isAlone ? end.line : lastLineOfCase(sheet, end.line);
  const overrides = overridesFor(excerpt, settingsAfter(sheet, lastLine));

  const isEmpty = start.line === end.line && start.character === end.character;
  if (!isAlone && !isEmpty && overrides.length === 0 && fitsBetween(before, after, excerpt)) {
    return { range, newText: excerpt.text };
  }
  const lines = [
    ...overrides.map(({ name, needed }) => `@${name} ${needed}`),
    excerpt.text,
    ...(endsSheet(sheet, lastLine) ? [] : overrides.map(({ name, present }) => `@${name} ${present}`)),
  ].join("\n");
  const lineEnd = { line: lastLine, character: sheet.lineText(lastLine).length };
  return isAlone
    ? { range: { start: { line: start.line, character: 0 }, end: lineEnd }, newText: lines }
    : { range: { start: lineEnd, end: lineEnd }, newText: `\n${lines}` };
}

export function standaloneSheet({ size, otherPuzzle, text }: Excerpt, ...settings: string[]): Sheet {
  return new Sheet([`@puzzle ${otherPuzzle ?? size}`, ...settings, text].join("\n"));
}

/** Equal for two sheets when their algs make the same turns. */
function meaningOf(sheet: Sheet): string {
  const algs = sheet.algs.map((each) => sheet.validAlg(each));
  return JSON.stringify(algs.map((alg) => alg && turnsOf(movesOf(alg), alg.puzzle)));
}

/** A setting that an excerpt needs, and the value that the sheet has. */
type Override = Readonly<Record<"name" | "needed" | "present", string>>;

function overridesFor(excerpt: Excerpt, { size = 3, otherPuzzle, lowercase, kind }: Settings): Override[] {
  const meaning = meaningOf(standaloneSheet(excerpt));
  const dialect = [
    { name: "lowercase", needed: "wide", present: lowercase ?? "wide" },
    { name: "kind", needed: "none", present: kind ?? "none" },
  ].filter(({ name, present }) => meaningOf(standaloneSheet(excerpt, `@${name} ${present}`)) !== meaning);
  const needed = excerpt.otherPuzzle ?? Cube.ofSize(excerpt.size).name;
  const present = otherPuzzle ?? Cube.ofSize(size).name;
  return needed === present ? dialect : [{ name: "puzzle", needed, present }, ...dialect];
}

function fitsBetween(before: string, after: string, excerpt: Excerpt): boolean {
  const { size, text } = excerpt;
  if (text.includes("\n") || (text.includes("//") && after.trim() !== "")) return false;
  return (
    meaningOf(standaloneSheet({ size, text: before + text + after })) === meaningOf(standaloneSheet(excerpt))
  );
}

/** Nothing may come between an alg and its continuation or alternatives, or a heading and its underline. */
function lastLineOfCase(sheet: Sheet, line: number): number {
  const alg = sheet.algsBetween(line, line).at(-1);
  const last = alg ? sheet.alternativesOf(alg).at(-1)!.place.lastLine : line;
  return new Line(sheet.lineText(last + 1)).role.kind === "rule" ? last + 1 : last;
}

/** A setting or heading line belongs to no scope, so this reads the scope of a blank line added after it. */
function settingsAfter(sheet: Sheet, line: number): Settings {
  const lines = Array.from({ length: line + 1 }, (_, index) => `${sheet.lineText(index)}\n`);
  return new Sheet(lines.join("")).scopeAt(line + 1)?.settings ?? {};
}

function endsSheet(sheet: Sheet, line: number): boolean {
  for (let next = line + 1; next < sheet.lineCount; next++)
    if (sheet.lineText(next).trim() !== "") return false;
  return true;
}
