// Lists what a section lacks. A `Coverage` says which cases or letter pairs of a set the section has.

import { casesOf, definitionOf } from "../../../core/cases/index.js";
import { drawCase, type Palette } from "../../../core/picture/index.js";
import { YELLOW_TOP } from "../../../core/puzzle/index.js";
import {
  cellsIn,
  coveragesOf,
  isCountable,
  pairNames,
  topicTitle,
  type Coverage,
  type Sheet,
} from "../../../core/sheet/index.js";
import { groupBy } from "../../../core/util/index.js";
import type { MissingAddress, MissingItem, MissingReport } from "../../../protocol/missing.js";

const PICTURE_SIZE = 96;

export function reportMissing(sheet: Sheet, address: MissingAddress, palette: Palette): MissingReport | null {
  const coverage = coverageAt(sheet, address);
  if (!coverage) return null;
  const families = groupBy(coverage.missing, (id) => coverage.familyOf(id));
  const { key } = coverage.tally.topic;
  const firstPair = cellsIn(sheet, [coverage.scope]).find(({ pair }) => pair?.topic.key === key);
  return {
    address: missingAddress(address.uri, coverage),
    pairsLine: firstPair?.place.line ?? 0,
    title: [topicTitle(coverage.tally.topic), coverage.family].join(" ").trim(),
    topic: coverage.tally.topic.type,
    count: coverage.count,
    total: coverage.wanted.length,
    groups: Array.from(families, ([title, ids]) => ({
      title,
      items: ids.map((id) => itemOf(coverage, id, palette)),
    })),
  };
}

/** A subsection that is not a family of cases has no total of its own, so its address is that of the whole set. */
export function missingAddress(uri: string, coverage: Coverage): MissingAddress {
  const { part, tally } = coverage.family === undefined ? (coverage.whole ?? coverage) : coverage;
  return { uri, line: part.section.firstLine, level: part.section.level, topic: tally.topic.key };
}

/** The coverage at the address, or else the total of the section around the line, or else the nearest total. */
export function coverageAt(sheet: Sheet, { line, level, topic }: MissingAddress): Coverage | undefined {
  const all = coveragesOf(sheet).filter(
    (coverage) => isCountable(coverage) && (topic === null || coverage.tally.topic.key === topic),
  );
  const distance = ({ part: { section } }: Coverage): number =>
    Math.max(section.firstLine - line, line - section.lastLine, 0);
  const asked = all.find((coverage) => coverage.part.section.level === level && distance(coverage) === 0);
  const nearest = all.toReversed().sort((a, b) => distance(a) - distance(b))[0];
  return asked ?? nearest?.whole ?? nearest;
}

function itemOf({ tally: { topic }, targets, scope }: Coverage, id: number, palette: Palette): MissingItem {
  if (topic.type === "pairs") {
    const { letters, stickers } = pairNames(id, targets);
    return { name: letters, detail: stickers, svg: null };
  }
  const { name, nickname = "", state } = casesOf(topic.kind, topic.cube.size)[id]!;
  const hold = scope.settings.hold ?? YELLOW_TOP;
  const svg = drawCase(state, { ...definitionOf(topic.kind).picture, palette, hold, size: PICTURE_SIZE });
  return { name, detail: nickname, svg };
}
