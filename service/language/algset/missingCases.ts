import { jobsForCases } from "../../../core/algset/index.js";
import { casesNamedBy, casesOf, type NamedCase } from "../../../core/cases/index.js";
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
import { lineBelow, placeFirstValid } from "../search/placing.js";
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
  const writes = cases.map(({ moves }) => readAlg(moves, coverage.scope.puzzle).alg);
  const holds = (edited: Sheet): boolean =>
    coverageAt(edited, address)?.count === coverage.count + cases.length;
  const drafts = newRows.map((newRow) => {
    const edits = cases.map(
      (added) => placeholders.get(added.named)?.(added.moves.replaceAll("'", prime)) ?? newRow(added),
    );
    return { edit: mergeEdits(sheet, edits), writes, holds };
  });
  return { ...placeFirstValid(sheet, drafts), count: cases.length };
}

function newCases({ missing }: Coverage, { kind, cube }: CaseTopic, algs: readonly MissingAlg[]): NewCase[] {
  return missing.flatMap((id) => {
    const named = casesOf(kind, cube.size)[id]!;
    const moves = algs.find(({ name }) => name === labelOf(named, cube.size))?.moves;
    return moves === undefined ? [] : { id, named, moves };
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
  const labels = new Map(wanted.map((named) => [named.name, labelOf(named, size)]));
  const jobs = jobsForCases(topic.kind, size, [...labels.keys()]).map(({ job, names }) => ({
    job: { ...job, keep: 1 },
    cases: [...names].map(([number, name]) => ({ number, name: labels.get(name)! })),
  }));
  return { count: wanted.length, jobs };
}

/** A case's name, or its title where the name reads as something else: in ZBLL, `H` is a family and not the perm. */
function labelOf(named: NamedCase, size: number): string {
  return casesNamedBy(named.name, named.kind, size)?.cases.includes(named) ? named.name : named.title;
}
