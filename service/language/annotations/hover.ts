import { MarkupKind, type Hover } from "vscode-languageserver-types";
import {
  countedMoves,
  countMoves,
  describeEffect,
  ergonomicsOf,
  METRICS,
  orderOn,
  profileOf,
  type Hands,
} from "../../../core/analysis/index.js";
import { caseTitlesOf, type RecognisedCase } from "../../../core/cases/index.js";
import { applyAlg, findBlockage, isCubeAlg, movesOf, type Alg } from "../../../core/puzzle/index.js";
import { offsetIn, rangeIn, type Sheet, type TextPosition } from "../../../core/sheet/index.js";
import { counted, encodeBase64, truncate } from "../../../core/util/index.js";
import type { Settings } from "../../../protocol/settings.js";
import { memoHoverLines } from "../blindfold.js";
import type { EditorCapabilities } from "../editor.js";
import { caseLabel } from "../names.js";
import { caseOfAlg, casePicture, expandedText, foldedText, puzzleCaseName } from "./describeAlg.js";

const PICTURE_SIZE = 128;
const MAX_CYCLE_LINES = 4;

/** The hover card of an alg. The picture is omitted for editors that would print its data URI as text. */
export function hover(
  sheet: Sheet,
  position: TextPosition,
  settings: Settings,
  editor: Pick<EditorCapabilities, "prefersMarkdown" | "drawsPictures" | "drawsTables">,
): Hover | undefined {
  const sheetAlg = sheet.algNear(position);
  const alg = sheetAlg && sheet.validAlgOnAnyPuzzle(sheetAlg);
  if (!alg) return undefined;
  const { entry, place } = sheetAlg;
  const offset = offsetIn(place, position);
  const hoveredSpan = [entry, ...entry.labels].find(({ start, end }) => start <= offset && offset <= end);
  if (!hoveredSpan) return undefined;

  const markup = editor.prefersMarkdown ? MARKDOWN : PLAIN_TEXT;
  const { puzzle } = alg;
  const effect = applyAlg(alg);
  const recognised = puzzle.cube && caseOfAlg(sheetAlg, { cube: puzzle.cube, stickers: effect });
  const caseName = puzzle.cube
    ? recognised && caseLine(recognised)
    : [puzzle.title, puzzleCaseName(sheetAlg, alg)].filter(Boolean).join(" · ");
  const forms = [expandedText(alg), foldedText(alg)];
  const counts = countMoves(countedMoves(alg), puzzle);
  const cycles = describeEffect(puzzle, effect).slice(0, MAX_CYCLE_LINES);
  const isBlocked = findBlockage(puzzle, movesOf(alg)) !== undefined;
  const otherNames = recognised
    ? caseTitlesOf({ cube: puzzle.cube, stickers: effect }).filter((name) => name !== recognised.named.title)
    : [];
  const lines = [
    ...(otherNames.length > 0 ? [`Also ${otherNames.join(", ")}`] : []),
    METRICS.map((metric) => `${markup.bold(counts[metric])} ${metric.toUpperCase()}`).join(" · "),
    ...(isBlocked
      ? []
      : [
          `Order ${markup.bold(orderOn(puzzle, effect))}`,
          ...cycles.map((line) => markup.text(truncate(line, 100))),
        ]),
    ...(isCubeAlg(alg) ? [effortLine(alg, settings.hands, markup)] : []),
  ];
  const label = caseLabel(sheetAlg);
  const title = [label && markup.bold(markup.text(truncate(label, 60))), caseName].filter(Boolean);
  const memo = isCubeAlg(alg) ? memoHoverLines(sheet, sheetAlg, alg) : [];
  let paragraphs = [
    ...(title.length > 0 ? [title.join(" · ")] : []),
    ...(memo.length > 0 ? [memo.map(markup.text).join(markup.lineBreak)] : []),
    forms.flatMap((text) => (text ? markup.code(text) : [])).join(markup.lineBreak),
    lines.join(markup.lineBreak),
  ];
  if (editor.prefersMarkdown && editor.drawsPictures) {
    const svg = casePicture(sheet, sheetAlg, alg, { palette: settings.palette, size: PICTURE_SIZE });
    const picture = `![The case](data:image/svg+xml;base64,${encodeBase64(new TextEncoder().encode(svg))})`;
    // An HTML table puts the picture beside the text.
    paragraphs = editor.drawsTables
      ? [
          `<table><tr><td width="${PICTURE_SIZE + 8}">`,
          picture,
          "</td><td>",
          ...paragraphs,
          "</td></tr></table>",
        ]
      : [picture, ...paragraphs];
  }
  const kind = editor.prefersMarkdown ? MarkupKind.Markdown : MarkupKind.PlainText;
  return { range: rangeIn(place, hoveredSpan), contents: { kind, value: paragraphs.join("\n\n") } };
}

function caseLine({ named, aufBefore, aufAfter }: RecognisedCase): string {
  const aufs = [aufBefore && `${aufBefore} before`, aufAfter && `${aufAfter} after`]
    .filter(Boolean)
    .join(" and ");
  return [named.title, named.nickname, aufs ? `AUF ${aufs}` : "no AUF"].filter(Boolean).join(", ");
}

function effortLine(alg: Alg, hands: Hands, { bold }: Markup): string {
  const { adjustments } = profileOf(alg);
  const { effort, seconds, regrips } = ergonomicsOf(countedMoves(alg), alg.puzzle, hands);
  const estimate = `Estimated effort ${bold(effort.toFixed(1))}, ${seconds.toFixed(1)} s, ${counted(regrips.length, "regrip")}`;
  return adjustments > 0 ? `${estimate} · ${counted(adjustments, "adjustment")} not counted` : estimate;
}

/** How the parts of a hover are written. */
interface Markup {
  /** Escapes text that the user wrote. */
  readonly text: (text: string) => string;
  readonly code: (text: string) => string;
  readonly bold: (markup: string | number) => string;
  readonly lineBreak: string;
}

const MARKDOWN: Markup = { text: escapeMarkdown, code, bold: (markup) => `**${markup}**`, lineBreak: "  \n" };

const PLAIN_TEXT: Markup = { text: oneLine, code: oneLine, bold: String, lineBreak: "\n" };

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ");
}

/** Escapes the user's text, so that it cannot become emphasis, a link, HTML or an icon. */
function escapeMarkdown(text: string): string {
  return oneLine(text).replace(/[!-/:-@[-`{-~]/g, (mark) => (mark === "'" ? mark : `\\${mark}`));
}

/** Notation as a code span. It may hold users' comments, so nothing in it may end the span or open a tag. */
function code(text: string): string {
  return `\`${oneLine(text).replaceAll("`", "'").replaceAll("<", "‹")}\``;
}
