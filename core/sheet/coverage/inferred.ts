// Writes settings into a sheet: those that were inferred, and those that the user chooses for a section.
import { definitionOf } from "../../cases/index.js";
import { getOrCompute } from "../../util/index.js";
import { editedCopy } from "../edit/readBack.js";
import type { SectionScope } from "../layout/block.js";
import { rangeIn, type TextEdit } from "../position.js";
import type { Section } from "../read/outline.js";
import { isCaseKind, settingLinesOf, type Kind, type Settings } from "../settings.js";
import type { Sheet } from "../sheet.js";
import {
  firstRowOf,
  hasAlgs,
  isKindUnconfirmed,
  sheetPartsOf,
  topLineOf,
  type CheckedPart,
  type SheetPart,
} from "./parts.js";
import { settingInsertionEdits, lineBelowHeading, pastRule, type SettingInsertion } from "./settingEdits.js";

/** A note for the user, listing the settings that were inferred for one or more sections. */
export interface InferredNote {
  readonly line: number;
  readonly settingLines: readonly string[];
  /** How many sections the note covers: more than one if siblings share the settings but their parent does not. */
  readonly sections: number;
  /** The setting lines to add, and where. */
  readonly insertions: () => SettingInsertion[];
}

const DEFAULTS: Settings = { size: 3, kind: "none", order: "row", lowercase: "wide" };

const linesByScope = new WeakMap<SectionScope, { inferred: string[]; writtenNames: string[] }>();

/** The notes for a sheet. Each setting appears once, on the outermost section whose algs all share it. */
export function inferredNotes(sheet: Sheet): InferredNote[] {
  return notesIn(sheet, sheetPartsOf(sheet), []);
}

export function inferredNoteEdits(sheet: Sheet, note: InferredNote): TextEdit[] {
  return settingInsertionEdits(sheet, note.insertions());
}

/** The setting lines that keep the named settings of `scopes` as they are now, whatever is written above them. */
function preservingInsertions(
  sheet: Sheet,
  part: SheetPart,
  scopes: readonly SectionScope[],
  names: readonly string[],
): SettingInsertion[] {
  const wanted = new Set(scopes);
  const insertionsIn = ({ section, own, children }: SheetPart): SettingInsertion[] => [
    ...own
      .filter((scope) => wanted.has(scope))
      .map((scope) => ({
        section,
        line: startOf(sheet, scope),
        settingLines: settingLinesOf({ ...DEFAULTS, ...scope.settings }).filter(
          (line) =>
            names.includes(settingNameOf(line)) && !linesOf(scope).writtenNames.includes(settingNameOf(line)),
        ),
      })),
    ...children.flatMap(insertionsIn),
  ];
  return insertionsIn(part);
}

/**
 * How many problems the edits would add or remove. A written kind is stricter: it also applies to algs of under five
 * moves.
 */
export function countChangedProblems(sheet: Sheet, edits: readonly TextEdit[]): number {
  const edited = editedCopy(sheet, edits);
  const balance = new Map<string, number>();
  for (const [{ findings }, sign] of [
    [sheet, 1],
    [edited, -1],
  ] as const) {
    for (const { problem, place } of findings) {
      const key = `${problem.code} ${problem.start} ${place.text}`;
      balance.set(key, (balance.get(key) ?? 0) + sign);
    }
  }
  return [...balance.values()].reduce((sum, count) => sum + Math.abs(count), 0);
}

function notesIn(sheet: Sheet, part: SheetPart, notedAbove: readonly string[]): InferredNote[] {
  // A kind that no alg confirms gets no note, as if an outer section had noted it.
  const unconfirmed = isKindUnconfirmed(sheet, part.all)
    ? part.all.flatMap((scope) => linesOf(scope).inferred.filter((line) => settingNameOf(line) === "@kind"))
    : [];
  const noted = [...notedAbove, ...new Set(unconfirmed)];
  const shared = sharedLines(part, noted);
  const known = [...noted, ...shared];
  const notes = shared.length > 0 ? [sectionNote(sheet, part, shared)] : [];
  for (const scope of part.own) {
    const settingLines = linesOf(scope).inferred.filter((line) => !known.includes(line));
    if (settingLines.length > 0) notes.push(scopeNote(sheet, part, scope, settingLines));
  }
  let neighbour: number | undefined;
  for (const child of part.children) {
    const inner = notesIn(sheet, child, known);
    const [only] = inner.length === 1 && sharedLines(child, known).length > 0 ? inner : [];
    const before = neighbour === undefined ? undefined : notes[neighbour];
    if (only && before?.settingLines.join() === only.settingLines.join()) {
      notes[neighbour!] = joinNotes(before, only);
    } else {
      neighbour = only && notes.length;
      notes.push(...inner);
    }
  }
  return notes;
}

/** The inferred settings that hold for a whole section. In a file with one section, that section gets them. */
function sharedLines({ section, own, all, children }: SheetPart, noted: readonly string[]): string[] {
  if (section.level === 0 && own.length === 0 && children.length < 2) return [];
  const agrees = (scope: SectionScope, line: string): boolean =>
    linesOf(scope).inferred.includes(line) || linesOf(scope).writtenNames.includes(settingNameOf(line));
  const first = all[0] ? linesOf(all[0]).inferred : [];
  const isInOneChild = (line: string): boolean =>
    own.length === 0 &&
    children.length > 1 &&
    !children.slice(1).some((child) => child.all.some((scope) => linesOf(scope).inferred.includes(line)));
  return first.filter(
    (line) => !noted.includes(line) && all.every((scope) => agrees(scope, line)) && !isInOneChild(line),
  );
}

function sectionNote(sheet: Sheet, part: SheetPart, settingLines: readonly string[]): InferredNote {
  const { section, own, all } = part;
  const insertions = (): SettingInsertion[] => {
    if (sheet.format !== "fenced") return [{ section, line: lineBelowHeading(sheet, section), settingLines }];
    // A setting counts only inside a code block, so a section that has none leaves it to each subsection.
    return (own.length > 0 ? own.slice(0, 1) : all).map((scope) => ({
      section,
      line: firstRowOf(scope),
      settingLines: settingLines.filter((line) => linesOf(scope).inferred.includes(line)),
    }));
  };
  return { line: topLineOf(sheet, part), settingLines, sections: 1, insertions };
}

/** The note for one scope. A setting lasts to the end of its section, so later scopes get lines to undo it. */
function scopeNote(sheet: Sheet, part: SheetPart, scope: SectionScope, settingLines: string[]): InferredNote {
  const insertions = (): SettingInsertion[] =>
    preservingInsertions(
      sheet,
      part,
      part.all.slice(part.all.indexOf(scope)),
      settingLines.map(settingNameOf),
    );
  const line = scope === part.own[0] ? topLineOf(sheet, part) : firstRowOf(scope);
  return { line, settingLines, sections: 1, insertions };
}

function joinNotes(first: InferredNote, second: InferredNote): InferredNote {
  const insertions = (): SettingInsertion[] => [...first.insertions(), ...second.insertions()];
  return { ...first, sections: first.sections + second.sections, insertions };
}

function startOf(sheet: Sheet, scope: SectionScope): number {
  if (sheet.format === "fenced") return firstRowOf(scope);
  return scope.firstLine === 0
    ? lineBelowHeading(sheet, sheet.outline.root)
    : pastRule(sheet, scope.firstLine);
}

/** The inferred setting lines, and the names, such as `@kind`, of the settings that are written in the file. */
function linesOf(scope: SectionScope): { inferred: string[]; writtenNames: string[] } {
  return getOrCompute(linesByScope, scope, () => {
    const inferred = settingLinesOf(scope.inferred);
    const written = settingLinesOf(scope.settings).filter((line) => !inferred.includes(line));
    return { inferred, writtenNames: written.map(settingNameOf) };
  });
}

function settingNameOf(settingLine: string): string {
  return settingLine.slice(0, settingLine.indexOf(" "));
}

/** The kind and puzzle that a user chooses for a section. */
export type SectionSettings = Pick<Settings, "kind" | "size" | "otherPuzzle">;

export interface SectionSettingsEdits {
  readonly edits: TextEdit[];
  /** How many algs of other sections would no longer be checked. */
  readonly lostChecks: number;
}

/**
 * The edits that give a section these settings and leave other subsections as they are. Undefined if they cannot be
 * written.
 */
export function editSectionSettings(
  sheet: Sheet,
  target: CheckedPart,
  statement: SectionSettings,
): SectionSettingsEdits | undefined {
  const { part, scopes } = target;
  const settingLines = settingLinesOf(withImpliedPuzzle(statement, scopes[0]!.settings));
  const others = part.all.filter((scope) => !scopes.includes(scope));
  const lastLine = others.length > 0 ? part.children[0]!.section.firstLine - 1 : part.section.lastLine;

  const written = sheet.outline.settingLines.filter(
    ({ line, setting }) => part.section.firstLine <= line && line <= lastLine && !setting.problem,
  );
  const edits: TextEdit[] = [];
  const added: string[] = [];
  for (const settingLine of settingLines) {
    const existing = written.filter(({ setting }) =>
      settingLinesOf(setting.settings).map(settingNameOf).includes(settingNameOf(settingLine)),
    );
    edits.push(...existing.flatMap(({ line }) => replaceValue(sheet, line, settingLine)));
    if (!existing.some(({ line }) => line <= firstRowOf(scopes[0]!))) added.push(settingLine);
  }
  const insertions = [
    ...topInsertions(sheet, target, added),
    ...preservingInsertions(sheet, part, others, added.map(settingNameOf)),
  ];
  edits.push(...settingInsertionEdits(sheet, insertions));

  const edited = editedCopy(sheet, edits);
  const scopesIn = (each: Sheet, holds: (path: readonly number[]) => boolean): SectionScope[] =>
    each.scopes.filter((_, index) => holds(pathOf(each.outline.stretches[index]!.sections)));
  const paths = new Set(scopes.map((scope) => pathOf(sectionsOf(sheet, scope)).join()));
  const isInside = (path: readonly number[]): boolean => paths.has(path.join());
  const hasNewSettings = (scope: SectionScope): boolean =>
    !hasAlgs(scope) ||
    settingLines.every(
      (line) =>
        linesOf(scope).writtenNames.includes(settingNameOf(line)) && linesInForce(scope).includes(line),
    );
  if (!scopesIn(edited, isInside).every(hasNewSettings)) return undefined;
  const judgedOutside = (each: Sheet): number =>
    each.counts(scopesIn(each, (path) => !isInside(path))).judged;
  return { edits, lostChecks: Math.max(0, judgedOutside(sheet) - judgedOutside(edited)) };
}

/** Adds the cube size that the kind needs, if the section has another size or another puzzle. */
function withImpliedPuzzle(statement: SectionSettings, { size = 3, otherPuzzle }: Settings): SectionSettings {
  const { kind } = statement;
  if (!kind || kind === "none" || statement.size) return statement;
  const wanted = sizeFor(kind, size);
  return wanted !== size || otherPuzzle ? { kind, size: wanted } : statement;
}

function sizeFor(kind: Kind, size: number): number {
  const intended = (isCaseKind(kind) ? definitionOf(kind).size : undefined) ?? size;
  return intended === 2 ? 2 : Math.max(intended, size);
}

/** Changes the value of a written setting, keeping any tags, quotes or delimiters around it. */
function replaceValue(sheet: Sheet, line: number, settingLine: string): TextEdit[] {
  const text = sheet.lineText(line);
  const matches = [...text.matchAll(new RegExp(`${settingNameOf(settingLine)}[\\s:=]+[\\w×-]+`, "gi"))];
  if (matches.length !== 1) return [];
  const { index: start, 0: old } = matches[0]!;
  return [{ range: rangeIn({ line, text }, { start, end: start + old.length }), newText: settingLine }];
}

/** A setting counts only inside a code block, so in Markdown's blocks each subsection needs its own. */
function topInsertions(
  sheet: Sheet,
  { part, scopes }: CheckedPart,
  settingLines: string[],
): SettingInsertion[] {
  const { section } = part;
  const pastSettings = (first: number): number =>
    sheet.outline.settingLines.reduce((line, setting) => (setting.line === line ? line + 1 : line), first);
  if (sheet.format !== "fenced")
    return [{ section, line: pastSettings(lineBelowHeading(sheet, section)), settingLines }];
  const firstScopes = ({ own, children }: SheetPart): SectionScope[] =>
    own[0] ? [own[0]] : children.flatMap(firstScopes);
  return firstScopes(part)
    .filter((scope) => scopes.includes(scope))
    .map((scope) => ({ section, line: firstRowOf(scope), settingLines }));
}

function linesInForce({ settings }: SectionScope): string[] {
  return settingLinesOf({ size: 3, ...settings });
}

function sectionsOf(sheet: Sheet, scope: SectionScope): readonly Section[] {
  return sheet.outline.stretches[sheet.scopes.indexOf(scope)]!.sections;
}

/** Where a section is in the outline, which adding settings does not change. */
function pathOf(sections: readonly Section[]): number[] {
  return sections.slice(1).map((outer, index) => outer.children.indexOf(sections[index]!));
}
