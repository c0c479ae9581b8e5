import type { Section } from "../outline.js";
import type { Passage } from "../block.js";
import type { Sheet } from "../sheet.js";
import { pairCellsOf } from "./pairCells.js";

/** A section with the passages that stand directly in it. */
export interface Part {
  readonly section: Section;
  readonly own: readonly Passage[];
  /** Its own passages and those of its subsections. */
  readonly all: readonly Passage[];
  readonly children: readonly Part[];
}

/** The outline of a sheet, less the passages with neither algs nor room for pairs, and the sections that then have no passage. */
export function partsOf(sheet: Sheet): Part {
  const hasPairs = (passage: Passage): boolean =>
    passage.settings.kind === "comms" &&
    pairCellsOf(sheet, passage).some((cells) => cells.some(({ pair }) => pair));
  const passages = sheet.passages.filter((passage) => hasAlgs(passage) || hasPairs(passage));
  let next = 0;
  const partOf = (section: Section): Part => {
    const first = next;
    const end = section.children[0]?.firstLine ?? section.lastLine + 1;
    while (next < passages.length && passages[next]!.firstLine < end) next++;
    const own = passages.slice(first, next);
    const children = section.children.map(partOf).filter(({ all }) => all.length > 0);
    return { section, own, all: passages.slice(first, next), children };
  };
  return partOf(sheet.outline.root);
}

export function hasAlgs({ blocks }: Passage): boolean {
  return blocks.some(({ algs }) => algs.length > 0);
}

/** The line that a note about a section stands above. In Markdown, what has no heading starts at its code block. */
export function topLineOf(sheet: Sheet, { section, own }: Part): number {
  return section.level === 0 && sheet.format === "fenced" && own[0] ? firstRowOf(own[0]) : section.firstLine;
}

export function firstRowOf({ blocks }: Passage): number {
  return blocks.find(({ rows }) => rows.length > 0)!.rows[0]!.line;
}
