import { countedMoves, countMoves, effortOf } from "../../core/analysis/index.js";
import { isCubeAlg, STANDARD_CUBE, type Alg, type Puzzle } from "../../core/puzzle/index.js";
import {
  keepsMarkup,
  markupErrorMessage,
  MISREAD_MESSAGE,
  planSorting,
  planTransform,
  verifyEdits,
  type Section,
  type Sheet,
  type TextEdit,
  type TextRange,
  type TransformTarget,
} from "../../core/sheet/index.js";
import {
  tryTransform,
  forAnyPuzzle,
  readTransformChain,
  TRANSFORMS,
  type Transform,
} from "../../core/transform/index.js";
import { AlgsmithError } from "../../core/util/index.js";
import type { Settings } from "../../protocol/settings.js";
import type { SortKey, TransformChoices, TransformJob, TransformResult } from "../../protocol/transforms.js";
import {
  isCubeTarget,
  previewTransform,
  supportedTargets,
  targetsIn,
  type Targets,
} from "./actions/targets.js";
import { sectionAround } from "./outline.js";

/** What the picker shows: each step that would change something after the steps chosen so far. */
export function transformChoices(sheet: Sheet, job: TransformJob): TransformChoices {
  const { targets, unreadable } = targetsOf(sheet, job);
  const chain = chainOf(job.steps, targets);
  const counts = { algs: targets.length, unreadable: unreadable.length };
  const sample = targets
    .slice(0, 60)
    .map(({ owner, alg }) => ({ owner, alg: { ...alg, tree: tryTransform(chain, alg) ?? alg.tree } }));
  const choices = TRANSFORMS.flatMap(({ name, title, apply }) => {
    const preview = previewTransform(apply, supportedTargets(apply, sample));
    return preview === undefined ? [] : { name, title, preview };
  });
  return { ...counts, soFar: previewTransform(chain, targets) ?? null, choices };
}

export function runTransformJob(sheet: Sheet, job: TransformJob): Omit<TransformResult, "version"> {
  const { targets, unreadable } = targetsOf(sheet, job);
  const chain = chainOf(job.steps, targets);
  const unreadableLines = unreadable.map(({ place }) => place.line);
  const plan = planTransform(sheet, supportedTargets(chain, targets), chain);
  const isBlockedByMarkup = plan.edits.length === 0 && plan.skipped.some(({ place }) => place.structure);
  if (isBlockedByMarkup || !keepsMarkup(sheet, plan.edits))
    throw new AlgsmithError(markupErrorMessage(sheet.format));
  const edits = verifyEdits(sheet, plan.edits, plan);
  const skippedLines = plan.skipped.map(({ place }) => place.line);
  if (!edits) throw new AlgsmithError(MISREAD_MESSAGE);
  return { edits, unreadableLines, skippedLines };
}

export function sortSelectedAlgs(
  sheet: Sheet,
  ranges: readonly TextRange[],
  key: SortKey,
  { hands }: Settings,
): TextEdit[] {
  const { targets, unreadable } = targetsIn(sheet, ranges);
  // Effort is known only on cubes.
  const scoreOf = (alg: Alg<Puzzle>): number =>
    key === "effort" && isCubeAlg(alg)
      ? effortOf(countedMoves(alg), alg.puzzle, hands)
      : countMoves(countedMoves(alg), alg.puzzle)[key === "effort" ? "stm" : key];
  const algs = [...targets.map(({ owner }) => owner), ...unreadable];
  const edits = planSorting(
    sheet,
    algs.sort((a, b) => a.place.line - b.place.line || a.entry.start - b.entry.start),
    scoreOf,
  );
  if (!keepsMarkup(sheet, edits)) throw new AlgsmithError(markupErrorMessage(sheet.format));
  return verifyEdits(sheet, edits) ?? [];
}

function targetsOf(sheet: Sheet, { ranges, scope }: TransformJob): Targets {
  if (scope === "selection") return targetsIn(sheet, ranges);
  const { root } = sheet.outline;
  const sections = scope === "file" ? [root] : ranges.map(({ start }) => sectionAt(root, start.line));
  const whole = ({ firstLine, lastLine }: Section): TextRange => ({
    start: { line: firstLine, character: 0 },
    end: { line: lastLine + 1, character: 0 },
  });
  return targetsIn(sheet, sections.map(whole));
}

/** The section around a line. The lines above the first heading count as a section of their own. */
function sectionAt(root: Section, line: number): Section {
  const section = sectionAround(root, line);
  const [first] = section.children;
  return section === root && first ? { ...root, lastLine: first.firstLine - 1 } : section;
}

/** Parses the steps for the smallest target cube, so that any setup moves exist on every target. */
function chainOf(steps: string, targets: readonly TransformTarget[]): Transform {
  if (steps === "") return forAnyPuzzle(({ tree }) => tree);
  const puzzles = [...new Set(targets.filter(isCubeTarget).map(({ alg }) => alg.puzzle))].sort(
    (a, b) => a.cube.size - b.cube.size,
  );
  return readTransformChain(steps, puzzles[0] ?? targets[0]?.alg.puzzle ?? STANDARD_CUBE);
}
