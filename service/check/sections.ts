// The parts into which a report divides a file, and how much of each was checked.
import type { WorkbookSheet } from "../../core/exchange/index.js";
import { problemAt } from "../../core/notation/index.js";
import { isDrillable } from "../../core/practice/index.js";
import {
  checkedParts,
  isSolveKind,
  isSpellingOnly,
  sheetPartsOf,
  type CheckCounts,
  type SectionScope,
  type Sheet,
  type SheetAlg,
  type SheetPart,
} from "../../core/sheet/index.js";
import { withCommas } from "../../core/util/index.js";
import { placeName, type FileSection } from "../../protocol/fileCheck.js";
import type { SheetReport } from "./sheetReport.js";

const MAX_PLACES_LISTED = 20;

export interface FilePart {
  readonly title: string;
  readonly scopes: readonly SectionScope[];
}

/** Every tab, so that one in which no alg was found is seen too. */
export function tabParts(book: WorkbookSheet): FilePart[] {
  return book.scopesByTab().map((scopes, tab) => ({ title: book.tabs[tab]!.name, scopes }));
}

/** A subsection's title starts with that of its parent, since many may be called alike. */
export function sectionParts(sheet: Sheet): FilePart[] {
  const parents = new Map<SheetPart, string>();
  const visit = ({ section, children }: SheetPart): void => {
    for (const child of children) {
      parents.set(child, section.title);
      visit(child);
    }
  };
  visit(sheetPartsOf(sheet));
  return checkedParts(sheet).map(({ part, scopes }) => ({
    title: [parents.get(part), part.section.title].filter(Boolean).join(" › "),
    scopes,
  }));
}

export function algsOf({ scopes }: FilePart): SheetAlg[] {
  return scopes.flatMap(({ blocks }) => blocks.flatMap(({ algs }) => algs));
}

export function describePart(report: SheetReport, part: FilePart, wrong: ReadonlySet<SheetAlg>): FileSection {
  const { sheet } = report;
  const counts = sheet.counts(part.scopes);
  const algs = algsOf(part);
  return {
    title: part.title,
    counts,
    wrongAlgs: algs.filter((alg) => wrong.has(alg)).length,
    whyUnchecked: counts.judged < counts.algs ? whyUnchecked(report, algs, counts) : [],
    isDrillable: algs.some(({ place }) => isDrillable(place.scope)),
  };
}

function whyUnchecked(report: SheetReport, algs: readonly SheetAlg[], counts: CheckCounts): string[] {
  const { sheet } = report;
  const unchecked = counts.algs - counts.judged;
  const unread = Math.min(unchecked, algs.filter((alg) => !sheet.validAlgOnAnyPuzzle(alg)).length);
  const scopes = [...new Set(algs.map(({ place }) => place.scope))];
  return [
    unread > 0 && `${withCommas(unread)} could not be read as moves.`,
    unread < unchecked &&
      `${withCommas(unchecked - unread)}${unread > 0 ? " more" : ""} not checked: ${whyUnjudged(scopes, counts)}`,
    counts.judged > 0 && listUnjudged(report, scopes),
  ].filter((sentence) => sentence !== false);
}

/** Says where the first few readable algs are that were not checked. */
function listUnjudged(report: SheetReport, scopes: readonly SectionScope[]): string | false {
  const algs = report.sheet.unjudgedAlgs(scopes).filter((alg) => report.sheet.validAlgOnAnyPuzzle(alg));
  const places = algs
    .slice(0, MAX_PLACES_LISTED)
    .map((alg) =>
      placeName(report.describe({ alg, place: alg.place, problem: problemAt(alg.entry, "unread", "") })),
    );
  const more = algs.length > places.length ? `, and ${withCommas(algs.length - places.length)} more` : "";
  return places.length > 0 && `See ${[...new Set(places)].join(", ")}${more}.`;
}

function whyUnjudged(scopes: readonly SectionScope[], { judged }: CheckCounts): string {
  if (isSpellingOnly({ scopes })) return "“@kind none” asks for the spelling alone.";
  if (scopes.every(({ settings }) => settings.otherPuzzle))
    return "no kind of alg of this puzzle fits them, and they have no alternatives to be compared with.";
  if (scopes.every(({ settings }) => isSolveKind(settings.kind)))
    return "they are not part of a solve that could be followed from its scramble.";
  return judged === 0
    ? "it is not clear what the moves should do. A heading such as PLL, OLL or F2L would say."
    : "it is not clear what the moves should do, as with setups, triggers and notes.";
}
