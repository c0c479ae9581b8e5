// Reports how many algs of each section were checked.

import {
  checkedPartAround,
  checkedParts,
  isSpellingOnly,
  takesSettings,
  topLineOf,
  type CheckCounts,
  type CheckedPart,
  type Sheet,
} from "../../core/sheet/index.js";
import { counted, withCommas } from "../../core/util/index.js";
import type { CheckedSection, SectionAddress } from "../../protocol/checked.js";

export function checkedSections(sheet: Sheet, uri: string, parts = checkedParts(sheet)): CheckedSection[] {
  return parts.map((checked) => {
    const { part } = checked;
    return sectionOf(sheet, checked, { uri, line: topLineOf(sheet, part), title: part.section.title });
  });
}

export function checkedSection(sheet: Sheet, address: SectionAddress): CheckedSection | null {
  const checked = checkedPartAt(sheet, address);
  return checked ? sectionOf(sheet, checked, address) : null;
}

export function checkedPartAt(sheet: Sheet, { line, title }: SectionAddress): CheckedPart | undefined {
  if (title === null) return checkedPartAround(sheet, line);
  return checkedParts(sheet).find(
    ({ part }) => topLineOf(sheet, part) === line && part.section.title === title,
  );
}

/** `21 checked by name`, `18 of 21 checked, 2 by name`, `3 algs not checked`. */
export function summaryOfCounts({ algs, judged, named }: CheckCounts): string {
  if (judged === 0) return `${counted(algs, "alg")} not checked`;
  const byName = named === judged ? " by name" : named > 0 ? `, ${withCommas(named)} by name` : "";
  return `${withCommas(judged)}${judged < algs ? ` of ${withCommas(algs)}` : ""} checked${byName}`;
}

function sectionOf(sheet: Sheet, checked: CheckedPart, address: SectionAddress): CheckedSection {
  const { part, counts } = checked;
  const isOff = counts.judged === 0 && isSpellingOnly(checked);
  return {
    address,
    title: part.section.title,
    counts,
    summary: isOff ? `Spelling only: ${counted(counts.algs, "alg")}` : summaryOfCounts(counts),
    isUnknown: counts.judged === 0 && !isOff,
    takesSettings: takesSettings(sheet.format),
  };
}
