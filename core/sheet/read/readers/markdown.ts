import MarkdownIt, { type Token } from "markdown-it";
import { BLANK, CONTENT, joinLines, Line, splitLines } from "../line.js";
import { readHtml } from "./html.js";
import { asHeading, readText } from "./text.js";

/** Code blocks in these languages are skipped. */
const PROGRAMMING_LANGUAGE =
  /^\s*(?:[jt]sx?|javascript|typescript|py(?:thon)?|rust|c|c\+\+|cpp|csharp|java|kotlin|go|ruby|css|scss|mermaid|latex|tex|math|dot|sql|haskell)\b/i;

const SCRAMBLE = /(?:[RUFDLB]w?['’2]{0,2} ){14}/;
const STEP = /^(?:[^:]{1,20}: *)?(?:[RUFDLBMESrufdlbxyz]w?['’2]{0,2}(?: +|$))+(?:\/\/|$)/;

let parser: MarkdownIt | undefined;

/** Reads Markdown as plain text, with special handling for front matter, HTML and code blocks. */
export function readMarkdown(source: readonly Line[]): Line[] {
  const lines = withSolvesAsText(withoutFrontMatter(source));
  const result: Line[][] = [];
  let next = 0;
  const replace = (start: number, end: number, replacement: Line[]): void => {
    result.push(readText(lines.slice(next, start), undefined), replacement);
    next = end;
  };
  const blocks = blocksOfMarkdown(lines).filter(({ map }) => map);
  for (const { type, map, info, content } of blocks) {
    const [start, end] = [map![0], Math.min(map![1], lines.length)];
    if (start < next) continue;
    if (type === "html_block" && isPageMarkup(content)) {
      const last = endOfTable(lines, start, end);
      replace(start, last, readHtml(joinLines(lines.slice(start, last))));
    } else if (type === "fence" && PROGRAMMING_LANGUAGE.test(info)) {
      replace(start, end, Array<Line>(end - start).fill(BLANK));
    }
  }
  replace(lines.length, lines.length, []);
  return result.flat();
}

/** Markdown's blocks, each with its range of lines. What is inside a line is left to the row reader. */
export function blocksOfMarkdown(lines: readonly Line[]): Token[] {
  parser ??= new MarkdownIt({ html: true });
  const tokens: Token[] = [];
  parser.block.parse(`${joinLines(lines)}\n`, parser, {}, tokens);
  return tokens;
}

/** Turns headings that are scrambles, or the steps after one, back into plain lines. */
function withSolvesAsText(lines: readonly Line[]): Line[] {
  let isInSolve = false;
  return lines.map((line) => {
    if (line.role.kind !== "heading") return line;
    isInSolve = SCRAMBLE.test(line.text) || (isInSolve && STEP.test(line.role.heading.title));
    if (!isInSolve) return line;
    const text = line.text.replace(/^\s*#+/, (marks) => " ".repeat(marks.length));
    return line.replacedBy("solve", () => new Line(text));
  });
}

/**
 * Whether to read an HTML block as HTML. CommonMark also counts as HTML the plain lines below a lone `<img>` or
 * `<summary>`, and MDX's code spans; those stay lines of text.
 */
function isPageMarkup(html: string): boolean {
  if (/^\s*<(?:!--|script|style|svg|table|pre)/im.test(html)) return true;
  return !html.includes("`") && !/^\s*[^\s<].*\n\s*[^\s<]/m.test(html);
}

/** A blank line ends a block of HTML, but not the table that it has opened. */
function endOfTable(lines: readonly Line[], start: number, end: number): number {
  const html = joinLines(lines.slice(start, end)).toLowerCase();
  if (html.lastIndexOf("<table") <= html.lastIndexOf("</table")) return end;
  for (let index = end; index < lines.length; index++) {
    if (/<\/table/i.test(lines[index]!.text)) return index + 1;
    if (/<table/i.test(lines[index]!.text)) break;
  }
  return end;
}

/** The last line of the front matter, or -1. */
export function endOfFrontMatter(lines: readonly Line[]): number {
  const fence = /^(?:---|\+\+\+)\s*$/.exec(lines[0]!.text)?.[0];
  const end = fence ? lines.slice(0, 100).findIndex(({ text }, index) => index > 0 && text === fence) : -1;
  return end > 0 && /^\w+ *[:=]/.test(lines[1]!.text) && lines[1]!.role === CONTENT ? end : -1;
}

/** Blanks out the front matter, except for its title, which becomes the top heading. */
function withoutFrontMatter(lines: readonly Line[]): readonly Line[] {
  const end = endOfFrontMatter(lines);
  if (end < 0) return lines;
  return lines.map((line, index) => {
    const title = index < end ? /^title *[:=] *["']?([^"']+)/i.exec(line.text)?.[1] : undefined;
    if (title === undefined) return index > end ? line : BLANK;
    return line.replacedBy(
      title,
      () => new Line(title, { role: { kind: "heading", heading: { title, level: 0.5 } } }),
    );
  });
}

/** Whether what follows the opening of a fence names our language. */
export function isAlgFence(info: string): boolean {
  return /^\s*algs?(?:\s|$)/i.test(info);
}

/** Whether Markdown has a non-empty `alg` block. Cheap enough to call on every keystroke. */
export function hasFencedAlgs(markdown: string): boolean {
  if (!/(?:```|~~~)[ \t]*alg/i.test(markdown)) return false;
  return blocksOfMarkdown(splitLines(markdown)).some(
    ({ type, info, content }) => type === "fence" && isAlgFence(info) && content !== "",
  );
}

/** A Markdown file of which only the headings and the insides of the `alg` blocks are read. */
export function readFenced(lines: readonly Line[]): Line[] {
  const kept = Array<Line>(lines.length).fill(BLANK);
  const frontMatterEnd = endOfFrontMatter(lines);
  for (const { type, map, info, content, markup, tag } of blocksOfMarkdown(lines)) {
    const [start, end] = map ?? [0, 0];
    if (start <= frontMatterEnd) continue;
    if (type === "heading_open" && markup.startsWith("#") && lines[start]!.role.kind === "heading") {
      kept[start] = lines[start]!;
    } else if (type === "heading_open" && end - start === 2) {
      kept[start] = asHeading(lines[start]!, Number(tag[1]));
    } else if (type === "fence" && isAlgFence(info)) {
      const last = Math.min(start + content.split("\n").length, lines.length);
      for (let index = start + 1; index < last; index++) kept[index] = lines[index]!;
    }
  }
  return readText(kept, undefined);
}
