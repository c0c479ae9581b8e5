// The sections of a sheet that hold algs, and how much of each was checked.
import type { CheckCounts } from "../check/counts.js";
import type { SectionScope } from "../layout/block.js";
import type { Section } from "../read/outline.js";
import { isCaseKind } from "../settings.js";
import type { Sheet } from "../sheet.js";
import { pairCellsOf } from "./pairCells.js";

/** A section with the scopes that stand directly in it. */
export interface SheetPart {
  readonly section: Section;
  readonly own: readonly SectionScope[];
  /** Its own scopes and those of its subsections. */
  readonly all: readonly SectionScope[];
  readonly children: readonly SheetPart[];
}

const partsByScopes = new WeakMap<readonly SectionScope[], SheetPart>();

/** The outline of a sheet, without scopes that have neither algs nor pair cells, and without sections left empty. */
export function sheetPartsOf(sheet: Sheet): SheetPart {
  if (!partsByScopes.has(sheet.scopes)) partsByScopes.set(sheet.scopes, findParts(sheet));
  return partsByScopes.get(sheet.scopes)!;
}

function findParts(sheet: Sheet): SheetPart {
  const hasPairs = (scope: SectionScope): boolean =>
    scope.settings.kind === "comms" &&
    pairCellsOf(sheet, scope).some((cells) => cells.some(({ pair }) => pair));
  // A scope's section cannot be found by line, as in HTML and JSON many sections may start on one line.
  const { stretches } = sheet.outline;
  const [scopes, sections]: [SectionScope[], Section[]] = [[], []];
  sheet.scopes.forEach((scope, index) => {
    if (!hasAlgs(scope) && !hasPairs(scope)) return;
    scopes.push(scope);
    sections.push(stretches[index]!.sections[0]!);
  });
  let next = 0;
  const partOf = (section: Section): SheetPart => {
    const first = next;
    while (sections[next] === section) next++;
    const own = scopes.slice(first, next);
    const children = section.children.map(partOf).filter(({ all }) => all.length > 0);
    return { section, own, all: scopes.slice(first, next), children };
  };
  return partOf(sheet.outline.root);
}

export function hasAlgs({ blocks }: SectionScope): boolean {
  return blocks.some(({ algs }) => algs.length > 0);
}

/** The line that a note about a section stands above. In Markdown, what has no heading starts at its code block. */
export function topLineOf(sheet: Sheet, { section, own }: SheetPart): number {
  return section.level === 0 && sheet.format === "fenced" && own[0] ? firstRowOf(own[0]) : section.firstLine;
}

export function firstRowOf({ blocks }: SectionScope): number {
  return blocks.find(({ rows }) => rows.length > 0)!.rows[0]!.line;
}

/** A section, with or without its subsections, and how much of that was checked. */
export interface CheckedPart {
  readonly part: SheetPart;
  /** The part's own scopes, or all of them. */
  readonly scopes: readonly SectionScope[];
  readonly counts: CheckCounts;
  /** Set on a fully checked section with many siblings, where only the exceptions are worth a note. */
  readonly isMinor?: boolean;
}

/** With more subsections than this, a note on each checked one would be clutter. */
const MAX_NOTED_SECTIONS = 7;
/** At least `minSections` subsections, averaging at most `maxAlgs` algs, are taken for one heading per case. */
const CASE_HEADINGS = { minSections: 4, maxAlgs: 4 };

/** The sections to report on, which together hold every alg. Subsections that would all say the same are merged. */
export function checkedParts(sheet: Sheet): CheckedPart[] {
  const visit = (part: SheetPart): CheckedPart[] => {
    const { section, own, all, children } = part;
    const whole = checkedPart(sheet, part, all);
    const { algs, judged } = whole.counts;
    const isListOfCases =
      children.length >= CASE_HEADINGS.minSections && algs <= CASE_HEADINGS.maxAlgs * children.length;
    const isCrowded = isListOfCases || children.length > MAX_NOTED_SECTIONS;
    if (judged === algs ? section.level > 0 || isCrowded : judged === 0 && isListOfCases) return [whole];
    const inner = children.flatMap((child) =>
      visit(child).map((each) => {
        const isMinor = isCrowded && each.part === child && each.counts.judged === each.counts.algs;
        return isMinor ? { ...each, isMinor } : each;
      }),
    );
    return [checkedPart(sheet, part, own), ...inner];
  };
  return visit(sheetPartsOf(sheet)).filter(({ counts }) => counts.algs > 0);
}

/** The innermost section around a line that has algs, with its subsections only if it has none of its own. */
export function checkedPartAround(sheet: Sheet, line: number): CheckedPart | undefined {
  const holds = ({ section }: SheetPart): boolean => section.firstLine <= line && line <= section.lastLine;
  let part = sheetPartsOf(sheet);
  for (let inner; (inner = part.children.findLast(holds));) part = inner;
  return part.all.length > 0
    ? checkedPart(sheet, part, part.own.length > 0 ? part.own : part.all)
    : undefined;
}

/** Whether the file itself turns off checks on the cube, with `@kind none`. */
export function isSpellingOnly({ scopes }: Pick<CheckedPart, "scopes">): boolean {
  return scopes.every(({ settings, inferred }) => settings.kind === "none" && !inferred.kind);
}

/** Whether a set of cases was inferred for these scopes, as from the file's name, but no alg was checked against it. */
export function isKindUnconfirmed(sheet: Sheet, scopes: readonly SectionScope[]): boolean {
  if (!scopes.some(({ inferred }) => isCaseKind(inferred.kind))) return false;
  const { algs, judged } = sheet.counts(scopes);
  return algs > 0 && judged === 0;
}

function checkedPart(sheet: Sheet, part: SheetPart, scopes: readonly SectionScope[]): CheckedPart {
  return { part, scopes, counts: sheet.counts(scopes) };
}
