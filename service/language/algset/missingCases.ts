import { jobsForCases } from "../../../core/algset/index.js";
import { casesNamedBy, casesOf, usualAlgsOf, type NamedCase } from "../../../core/cases/index.js";
import { applyEdit, primeOf } from "../../../core/notation/index.js";
import { readAlg } from "../../../core/puzzle/index.js";
import {
  offsetIn,
  type CaseTopic,
  type Coverage,
  type Sheet,
  type TextEdit,
} from "../../../core/sheet/index.js";
import { AlgsmithError } from "../../../core/util/index.js";
import type { MissingAlg, MissingJobs } from "../../../protocol/algset.js";
import type { MissingAddress } from "../../../protocol/missing.js";
import type { PlacedAnswer } from "../../../protocol/questions.js";
import { textEdit } from "../actions/action.js";
import { coverageAt } from "../grids/missing.js";
import { isInTable, lineBelow, placeFirstValid, type DraftEdit } from "../search/placing.js";
import { findModelCases, formatLikeModel, type ModelCase, type NewCase } from "./models.js";
import { findPlaceholders } from "./placeholders.js";

/**
 * Writes each new case into its placeholder, or else on a new line formatted like its neighbour. Falls back to plainer
 * formats if the new line would be misread.
 */
export function placeMissing(
  sheet: Sheet,
  address: MissingAddress,
  algs: readonly MissingAlg[],
): (Omit<PlacedAnswer, "version"> & { readonly count: number }) | undefined {
  const coverage = coverageAt(sheet, address);
  const topic = coverage?.tally.topic;
  if (!coverage || topic?.type !== "cases") return undefined;
  const cases = newCases(coverage, topic, algs);
  const models = findModelCases(sheet, coverage, topic);
  const last = models.at(-1);
  if (cases.length === 0) throw new AlgsmithError("None of their cases is missing any more.");
  if (!last) throw new AlgsmithError("The section has no correct alg whose format the new ones could copy.");

  const placeholders = findPlaceholders(sheet, coverage, topic, models);
  const prime = primeOf(last.alg.entry.tree);
  const insertAfter = (model: ModelCase, added: NewCase): TextEdit =>
    lineBelow(sheet, model.lastLine, formatLikeModel(model, added));
  const newRows: ((added: NewCase) => TextEdit)[] = [
    (added) => insertAfter(neighbourOf(added, models), added),
    (added) => insertAfter(last, added),
    ({ named, moves }) => lineBelow(sheet, last.lastLine, `${named.title}: ${moves}`),
  ];
  const holds = (edited: Sheet): boolean =>
    coverageAt(edited, address)?.count === coverage.count + cases.length;
  const write = (added: NewCase, newRow: (added: NewCase) => TextEdit): TextEdit =>
    placeholders.get(added.named)?.(added.moves.replaceAll("'", prime)) ?? newRow(added);
  const drafts = newRows.flatMap((newRow) =>
    layoutsOfAlternatives(last, cases).map((layout): DraftEdit => {
      const algsOf = (added: NewCase): string[] => [
        added.moves,
        ...(layout === "none" ? [] : added.alternatives),
      ];
      const edits = cases.map((added) => {
        if (layout !== "below") return write({ ...added, moves: algsOf(added).join(" ! ") }, newRow);
        const [moves, ...alternatives] = algsOf(added).map((each) => each.replaceAll("'", prime));
        return withLinesBelow(write(added, newRow), moves!, alternatives);
      });
      const writes = cases.flatMap(algsOf).map((moves) => readAlg(moves, coverage.scope.puzzle).alg);
      return { edit: mergeEdits(sheet, edits), writes, holds };
    }),
  );
  return { ...placeFirstValid(sheet, drafts), count: cases.length };
}

/** Where a case's alternatives may go, the best place first. */
function layoutsOfAlternatives(
  { alg }: ModelCase,
  cases: readonly NewCase[],
): ("below" | "beside" | "none")[] {
  // In a structured file such as JSON, other programs would read two algs in one string as one.
  if (alg.place.structure || cases.every(({ alternatives }) => alternatives.length === 0)) return ["none"];
  return isInTable(alg) ? ["beside", "none"] : ["below", "beside", "none"];
}

/** Adds lines under the one that an edit ends with, indented as far as its `moves`. */
function withLinesBelow(edit: TextEdit, moves: string, lines: readonly string[]): TextEdit {
  const lastLine = edit.newText.split("\n").at(-1)!;
  const indent = " ".repeat(Math.max(2, lastLine.lastIndexOf(moves)));
  return { ...edit, newText: [edit.newText, ...lines.map((line) => indent + line)].join("\n") };
}

function newCases({ missing }: Coverage, { kind, cube }: CaseTopic, algs: readonly MissingAlg[]): NewCase[] {
  return missing.flatMap((id) => {
    const named = casesOf(kind, cube.size)[id]!;
    const found = algs.find(({ name }) => name === labelOf(named, cube.size));
    return found ? { id, named, moves: found.moves, alternatives: found.alternatives ?? [] } : [];
  });
}

/** The existing case that precedes the new one in the standard order, within its family if the sheet groups by family. */
function neighbourOf({ id, named }: NewCase, models: readonly ModelCase[]): ModelCase {
  const isInOrder = models.every((model, index) => model.id >= (models[index - 1]?.id ?? 0));
  const spansSections = models.some(({ section }) => section !== models[0]!.section);
  const sameFamily = models.filter((model) => model.named.family === named.family);
  const candidates =
    sameFamily.length > 0 && (spansSections || !isInOrder) ? sameFamily : isInOrder ? models : [];
  return candidates.findLast((model) => model.id < id) ?? candidates[0] ?? models.at(-1)!;
}

/** Merges the edits into one. Edits at the same position keep their order. */
function mergeEdits(sheet: Sheet, edits: readonly TextEdit[]): TextEdit {
  const whole = { line: 0, text: sheet.text };
  const spans = edits
    .map(({ range, newText }) => ({
      start: offsetIn(whole, range.start),
      end: offsetIn(whole, range.end),
      text: newText,
    }))
    .sort((a, b) => a.start - b.start);
  const [start, end] = [spans[0]!.start, spans.at(-1)!.end];
  const text = spans.reduceRight(applyEdit, whole.text.slice(0, end)).slice(start);
  return textEdit(whole, { start, end, text });
}

/** The algset jobs that cover a section's missing cases. Null if the section is not a case set. */
export function missingJobs(sheet: Sheet, address: MissingAddress): MissingJobs | null {
  const coverage = coverageAt(sheet, address);
  const topic = coverage?.tally.topic;
  if (!coverage || topic?.type !== "cases") return null;
  const { size } = topic.cube;
  const wanted = coverage.missing.map((id) => casesOf(topic.kind, size)[id]!);
  const usualAlgs = usualAlgsOf(topic.kind, size);
  const labels = new Map(
    wanted.map((named) => [named.name, { name: labelOf(named, size), usual: usualAlgs.get(named) }]),
  );
  const jobs = jobsForCases(topic.kind, size, [...labels.keys()]).map(({ job, names }) => ({
    job,
    cases: [...names].map(([number, name]) => ({ number, ...labels.get(name)! })),
  }));
  return { count: wanted.length, jobs };
}

/** A case's name, or its title where the name reads as something else: in ZBLL, `H` is a family and not the perm. */
function labelOf(named: NamedCase, size: number): string {
  return casesNamedBy(named.name, named.kind, size)?.cases.includes(named) ? named.name : named.title;
}
