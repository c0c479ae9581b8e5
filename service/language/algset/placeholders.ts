import { casesNamedBy, type NamedCase } from "../../../core/cases/index.js";
import type { Edit } from "../../../core/notation/index.js";
import {
  blankOutMarkup,
  fieldEdit,
  type CaseTopic,
  type Coverage,
  type PlacedRow,
  type Section,
  type Sheet,
  type TextEdit,
} from "../../../core/sheet/index.js";
import { textEdit } from "../actions/action.js";
import { lastWrittenLine } from "../outline.js";
import { lineBelow } from "../search/placing.js";
import type { ModelCase } from "./models.js";

/** Writes an alg into the place that the sheet has kept for its case. */
export type Placeholder = (moves: string) => TextEdit;

/** Placeholder text such as `TODO`, which is overwritten. Any other words are kept as a comment. */
const FILLER = /^[\s\p{P}\p{S}]*(?:to ?do|tb[acd]|n\/?a|none|missing)?[\s\p{P}\p{S}]*$/iu;
const BULLET = /^\s*(?:(?:[-*+•>]|\[[ xX]\]|\d+[.)])\s+)*/;
const LABEL_END = /\s*[:=]\s*|\s+[-–—]\s+|\s*(?=\/\/)|\s*$/;

/** The rows and headings that name one case and have no alg: `Aa:`, `T: TODO`, or a name beside an empty cell. */
export function findPlaceholders(
  sheet: Sheet,
  { part }: Coverage,
  { kind, cube }: CaseTopic,
  models: readonly ModelCase[],
): Map<NamedCase, Placeholder> {
  const claimOf = (label = ""): ReturnType<typeof casesNamedBy> => casesNamedBy(label, kind, cube.size);
  const hasOwnNumbers = models.some(
    ({ alg, named }) => claimOf(alg.entry.labels[0]?.text)?.cases.includes(named) === false,
  );
  const found = new Map<NamedCase, Placeholder>();
  const add = (label: string, placeholder: Placeholder): void => {
    const claim = claimOf(label);
    const named = claim?.cases.length === 1 && (claim.isUsual || !hasOwnNumbers) ? claim.cases[0] : undefined;
    if (named && !found.has(named)) found.set(named, placeholder);
  };

  const { firstLine, lastLine } = part.section;
  for (const place of sheet.rowsBetween(firstLine, lastLine)) {
    const isOtherKind = (place.scope.settings.kind ?? kind) !== kind;
    if (place.row.entries.length > 0 || isOtherKind) continue;
    const model = models.findLast(({ alg }) => alg.place.line < place.line) ?? models[0]!;
    const { labels, cell } = model.alg.entry;
    const label = labels.find(({ text }) => claimOf(text)?.cases.includes(model.named)) ?? labels[0];
    const column = model.alg.place.row.cells.find(({ end }) => label && label.start < end)?.column;
    const slot =
      column === undefined || column === cell.column
        ? slotInLine(place, model)
        : slotInTable(place, model, column);
    if (slot) add(slot.label, (moves) => textEdit(place, slot.write(moves)));
  }
  // If only one case has an alg, the coverage spans just that case's section, so search the parent section.
  const isOneCase = models[0]!.heading !== undefined && models[0]!.section === part.section;
  const outer = isOneCase ? parentOf(sheet.outline.root, part.section) : part.section;
  for (const section of emptySections(sheet, outer))
    add(section.title, (moves) => lineBelow(sheet, lastWrittenLine(sheet, section), moves));
  return found;
}

interface Slot {
  readonly label: string;
  readonly write: (moves: string) => Edit;
}

function slotInTable(place: PlacedRow, model: ModelCase, labelColumn: number): Slot {
  const { column } = model.alg.entry.cell;
  const textIn = (text: string, wanted: number): string =>
    place.row.cells
      .filter((cell) => cell.column === wanted)
      .map(({ start, end }) => text.slice(start, end))
      .join(" ");
  const written = textIn(place.text, column);
  const note = place.options.delimiter ? written.replaceAll('""', '"') : written;
  return {
    label: textIn(blankOutMarkup(place.text), labelColumn),
    write: (moves) => fieldEdit(place, column, withNote(moves, model, note)),
  };
}

function slotInLine({ text, row, options }: PlacedRow, model: ModelCase): Slot | undefined {
  if (options.delimiter || row.cells.some(({ column }) => column > 0)) return undefined;
  const plain = blankOutMarkup(text);
  const start = BULLET.exec(plain)![0].length;
  const { index, 0: separator } = LABEL_END.exec(plain.slice(start))!;
  const end = start + index + separator.length;
  const lead = text.slice(0, end).trimEnd() + (separator.trim() === "" ? ": " : " ");
  return {
    label: plain.slice(start, start + index),
    write: (moves) => ({
      start: 0,
      end: text.length,
      text: lead.padEnd(model.column ?? 0) + withNote(moves, model, text.slice(end)),
    }),
  };
}

/** The moves, in a code span if the model's are, with any note that was in their place as a comment. */
function withNote(moves: string, { alg: { entry, place } }: ModelCase, written: string): string {
  const alg = place.text[entry.start - 1] === "`" ? `\`${moves}\`` : moves;
  const commentStart = written.search(/(?<!:)\/\/|$/);
  const note = FILLER.test(written.slice(0, commentStart)) ? written.slice(commentStart) : `// ${written}`;
  return `${alg} ${note}`.trimEnd();
}

function emptySections(sheet: Sheet, { children }: Section): Section[] {
  return children.flatMap((child) => {
    if (child.children.length > 0) return emptySections(sheet, child);
    return sheet.algsBetween(child.firstLine, child.lastLine).length === 0 ? child : [];
  });
}

function parentOf(outer: Section, section: Section): Section {
  const child = outer.children.findLast(({ firstLine }) => firstLine <= section.firstLine)!;
  return child === section ? outer : parentOf(child, section);
}
