// Formats a new case to look like a "model": a case that the sheet already has.

import { casesOf, type NamedCase } from "../../../core/cases/index.js";
import { applyEdit, primeOf, type Note } from "../../../core/notation/index.js";
import {
  caseKeys,
  type CaseTopic,
  type Coverage,
  type Section,
  type Sheet,
  type SheetAlg,
} from "../../../core/sheet/index.js";
import { lastWrittenLine, sectionAround } from "../outline.js";
import { lastLineOfCase } from "../search/placing.js";

interface ListedCase {
  /** The case's index in the standard order. */
  readonly id: number;
  readonly named: NamedCase;
}

export interface NewCase extends ListedCase {
  readonly moves: string;
  readonly alternatives: readonly string[];
}

/** A case already in the sheet, whose formatting a new case copies. */
export interface ModelCase extends ListedCase {
  readonly alg: SheetAlg;
  readonly section: Section;
  /** If each case has its own section: the heading line, after a blank line if the sheet puts one there. */
  readonly heading: string | undefined;
  /** The column where the alg starts, if the sheet aligns its algs. */
  readonly column: number | undefined;
  /** The last line of the case, with its alternatives. */
  readonly lastLine: number;
}

/** The cases that a section has, in file order. */
export function findModelCases(sheet: Sheet, { part }: Coverage, { kind, cube }: CaseTopic): ModelCase[] {
  const cases = casesOf(kind, cube.size);
  const ids = new Map(cases.map(({ key }, id) => [key, id]));
  const analyses = part.all
    .filter(({ settings, puzzle }) => settings.kind === kind && puzzle.cube === cube)
    .flatMap((scope) => sheet.analysesOf(scope));
  const prefixes = analyses.flatMap(({ block }) => block.algs.map(textBefore));
  const caseCount = analyses.flatMap(({ block }) => block.algs).filter(({ head }) => !head).length;
  const columns = new Set(prefixes.filter((lead) => /\S {2,}$/.test(lead)).map(({ length }) => length));
  return analyses.flatMap((analysis) =>
    analysis.block.algs.flatMap((alg, index) => {
      const id = ids.get(caseKeys(analysis, kind)[index] ?? 0);
      if (id === undefined || alg.head || alg.entry !== alg.place.row.entries[0]) return [];
      const named = cases[id]!;
      const section = sectionAround(part.section, alg.place.line);
      const hasOwnSection =
        (section !== part.section || (section.level > 0 && caseCount === 1)) &&
        namePattern(named).test(section.title) &&
        !namePattern(named).test(textBefore(alg));
      const gap = section.firstLine > 0 && sheet.lineText(section.firstLine - 1).trim() === "" ? "\n" : "";
      const heading = hasOwnSection ? gap + sheet.lineText(section.firstLine) : undefined;
      const lastLine = hasOwnSection ? lastWrittenLine(sheet, section) : lastLineOfCase(sheet, alg);
      const column = columns.has(alg.entry.start) ? alg.entry.start : undefined;
      return { id, named, alg, section, heading, column, lastLine };
    }),
  );
}

/**
 * Writes a new case with the model's bullet, label style, alignment, prime and columns, but not its notes. The
 * case is always named.
 */
export function formatLikeModel(model: ModelCase, added: NewCase): string {
  const { entry, place } = model.alg;
  const edits: { start: number; end: number; text: string }[] = [
    { start: entry.start, end: entry.cell.end, text: added.moves.replaceAll("'", primeOf(entry.tree)) },
  ];
  const label = entry.labels.find(({ text }) => namePattern(model.named).test(text)) ?? entry.labels[0];
  const comment =
    place.row.cells.length > 1 ? undefined : place.row.comments.find(({ start }) => start >= entry.end);
  if (label && label.end <= entry.start)
    edits.push({ ...label, text: renameLabel(label.text, model, added) });
  else if (label && label.end <= entry.cell.end) {
    edits[0]!.text += place.text.slice(entry.end, label.start) + renameLabel(label.text, model, added);
  }
  const remark = label ? undefined : namingRemark(model);
  if (remark) {
    const name = remark.text.replace(/(?<=^\W*)\w(?:.*\w)?/u, (words) => renameLabel(words, model, added));
    edits[0]!.text =
      remark === entry.tree.items[0] ? `${name} ${edits[0]!.text}` : `${edits[0]!.text} ${name}`;
  }
  const isNumbered = new RegExp(`^\\W*${escapeRegExp(model.named.name)}[.)]? `).test(textBefore(model.alg));
  if (!label && !remark && !isNumbered && model.heading === undefined) {
    if (comment && findName(place.text.slice(comment.start, comment.end), model.named))
      edits[0]!.text += ` // ${added.named.title}`;
    else edits[0]!.text = `${added.named.title}: ${edits[0]!.text}`;
  }
  if (comment) edits[0]!.end = place.text.length;
  for (const cell of place.row.cells) {
    if (!edits.some(({ start }) => start >= cell.start && start < cell.end))
      edits.push({ ...cell, text: "" });
  }

  let line = edits.sort((a, b) => b.start - a.start).reduce(applyEdit, place.text);
  line = alignMoves(line, edits.find(({ start }) => start === entry.start)!.text, model.column);
  line = line.replace(
    new RegExp(`^(\\W*)${escapeRegExp(model.named.name)}(?=[.)]? )`),
    (_, lead: string) => lead + added.named.name,
  );
  line = line.replace(/^(\s*[-*+] +)\[x\]/i, "$1[ ]");
  return model.heading === undefined ? line : `${renameHeading(model.heading, model, added)}\n${line}`;
}

/** A name in brackets before or after the moves, such as `(G Perm)`. */
function namingRemark({ alg, named }: ModelCase): Note | undefined {
  const { items } = alg.entry.tree;
  return [items[0], items.at(-1)].find(
    (item): item is Note => item?.kind === "note" && item.role === "remark" && !!findName(item.text, named),
  );
}

/** The case's own name, or its family's as in `G perm`. */
function findName(text: string, named: NamedCase): RegExpExecArray | null {
  return (
    namePattern(named).exec(text) ??
    new RegExp(`\\b${escapeRegExp(named.family)}(?=[ -]?[Pp]erm\\b)`).exec(text)
  );
}

/** For Gc, `PLL Ua perm (main)` becomes `PLL Gc perm`. A label without the model's case name becomes just `Gc`. */
function renameLabel(label: string, { named }: ModelCase, added: NewCase): string {
  const name = findName(label, named);
  if (!name) return added.named.name;
  const suffix = /^[ -]?perm\b/i.exec(label.slice(name.index + name[0].length))?.[0] ?? "";
  const prefix = /^\S*[ -]?$/.test(label.slice(0, name.index)) ? label.slice(0, name.index) : "";
  return prefix + added.named.name + suffix;
}

function renameHeading(heading: string, model: ModelCase, added: NewCase): string {
  return heading.replace(model.section.title, () => renameLabel(model.section.title, model, added));
}

function alignMoves(line: string, moves: string, column: number | undefined): string {
  if (column === undefined) return line;
  const start = line.lastIndexOf(moves);
  return `${line.slice(0, start).trimEnd()} `.padEnd(column) + line.slice(start);
}

function textBefore({ entry, place }: SheetAlg): string {
  return place.text.slice(0, entry.start);
}

function namePattern({ name }: NamedCase): RegExp {
  return new RegExp(`(?<![\\p{L}\\d])${escapeRegExp(name)}(?![\\p{L}\\d])`, "u");
}

function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
