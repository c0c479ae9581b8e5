import { cyclesOf, describeCycles } from "../../../core/analysis/cycles.js";
import { ergonomicsOf, type Hands } from "../../../core/analysis/ergonomics/ergonomics.js";
import {
  countedMoves,
  countMoves,
  METRICS,
  profileOf,
  type MoveCounts,
  type Profile,
} from "../../../core/analysis/metrics.js";
import { describeOtherCycles, orderOn } from "../../../core/analysis/otherCycles.js";
import type { Recognised } from "../../../core/cases/names.js";
import { counted, shortened } from "../../../core/notation/problem.js";
import { drawOtherCase } from "../../../core/picture/drawOtherCase.js";
import { isCubeAlg, permutationOf, stateOf, type Alg, type OtherAlg } from "../../../core/puzzle/alg.js";
import { orderOf } from "../../../core/puzzle/state.js";
import type { SheetAlg } from "../../../core/sheet/block.js";
import { offsetIn, rangeIn, type Position, type Range } from "../../../core/sheet/position.js";
import type { Sheet } from "../../../core/sheet/sheet.js";
import type { Settings } from "../../../protocol/settings.js";
import type { Editor } from "../capabilities.js";
import { caseOfAlg } from "./caseName.js";
import { casePicture } from "./casePicture.js";
import { code, escaped, image } from "./markdown.js";
import { expandedText, foldedText } from "./otherForm.js";

export interface HoverCard {
  readonly range: Range;
  readonly svg: string;
  /** Markdown. */
  readonly paragraphs: readonly string[];
}

const PICTURE_SIZE = 128;
const MOST_CYCLE_LINES = 4;

/** What depends on the puzzle. */
interface Facts {
  readonly svg: string;
  readonly caseName?: string | undefined;
  readonly forms: readonly (string | undefined)[];
  readonly lines: readonly string[];
}

export function hover(sheet: Sheet, position: Position, settings: Settings): HoverCard | undefined {
  const sheetAlg = sheet.algNear(position);
  const alg = sheetAlg && sheet.soundOnAnyPuzzle(sheetAlg);
  if (!alg) return undefined;
  const { entry, place, head } = sheetAlg;
  const offset = offsetIn(place, position);
  const under = [entry, ...entry.labels].find(({ start, end }) => start <= offset && offset <= end);
  if (!under) return undefined;

  const { svg, caseName, forms, lines } = isCubeAlg(alg)
    ? cubeFacts(sheet, sheetAlg, alg, settings)
    : otherFacts(alg, settings);
  const label = (head ?? sheetAlg).entry.labels[0]?.text;
  const title = [label && `**${escaped(shortened(label, 60))}**`, caseName].filter(Boolean);
  return {
    range: rangeIn(place, under),
    svg,
    paragraphs: [
      ...(title.length > 0 ? [title.join(" · ")] : []),
      forms.flatMap((text) => (text ? code(text) : [])).join("  \n"),
      lines.join("  \n"),
    ],
  };
}

/** With tables in HTML the picture can stand beside the text. A terminal would print a screenful of its data. */
export function hoverMarkdown(
  { svg, paragraphs }: HoverCard,
  { drawsPictures, drawsTables }: Pick<Editor, "drawsPictures" | "drawsTables">,
): string {
  if (!drawsPictures) return paragraphs.join("\n\n");
  const picture = image(svg, "The case");
  if (!drawsTables) return [picture, ...paragraphs].join("\n\n");
  return [
    `<table><tr><td width="${PICTURE_SIZE + 8}">`,
    picture,
    "</td><td>",
    ...paragraphs,
    "</td></tr></table>",
  ].join("\n\n");
}

function cubeFacts(sheet: Sheet, sheetAlg: SheetAlg, alg: Alg, { palette, hands }: Settings): Facts {
  const after = stateOf(alg);
  const profile = profileOf(alg);
  const recognised = caseOfAlg(sheetAlg, after);
  return {
    svg: casePicture(sheet, sheetAlg, after, { palette, size: PICTURE_SIZE }),
    caseName: recognised && caseLine(recognised),
    forms: [expandedText(alg), foldedText(alg)],
    lines: [
      countsLine(profile.counts, orderOf(after)),
      ...cycleLines(describeCycles(cyclesOf(after))),
      effortLine(alg, profile, hands),
    ],
  };
}

function otherFacts(alg: OtherAlg, { palette }: Settings): Facts {
  const { puzzle } = alg;
  const effect = permutationOf(alg);
  return {
    svg: drawOtherCase(alg, { palette, size: PICTURE_SIZE }),
    caseName: puzzle.title,
    forms: [expandedText(alg)],
    lines: [
      countsLine(countMoves(countedMoves(alg), puzzle), orderOn(puzzle, effect)),
      ...cycleLines(describeOtherCycles(puzzle, effect)),
    ],
  };
}

function cycleLines(lines: readonly string[]): string[] {
  return lines.slice(0, MOST_CYCLE_LINES).map((line) => escaped(shortened(line, 100)));
}

function caseLine({ named, aufBefore, aufAfter }: Recognised): string {
  const aufs = [aufBefore && `${aufBefore} before`, aufAfter && `${aufAfter} after`]
    .filter(Boolean)
    .join(" and ");
  return [named.title, named.nickname, aufs ? `AUF ${aufs}` : "no AUF"].filter(Boolean).join(", ");
}

function countsLine(counts: MoveCounts, order: number): string {
  const metrics = METRICS.map((metric) => `**${counts[metric]}** ${metric.toUpperCase()}`);
  return `${metrics.join(" · ")}  \nOrder **${order}**`;
}

function effortLine(alg: Alg, { adjustments }: Profile, hands: Hands): string {
  const { effort, seconds, regrips } = ergonomicsOf(countedMoves(alg), alg.puzzle, hands);
  const estimate = `Estimated effort **${effort.toFixed(1)}**, ${seconds.toFixed(1)} s, ${counted(regrips.length, "regrip")}`;
  return adjustments > 0 ? `${estimate} · ${counted(adjustments, "adjustment")} not counted` : estimate;
}
