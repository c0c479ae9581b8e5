import type { InlayHint } from "vscode-languageserver-types";
import { countedMoves, countMoves } from "../../../core/analysis/index.js";
import { casesNamedBy, caseText } from "../../../core/cases/index.js";
import type { Rep } from "../../../core/practice/index.js";
import { isCubeAlg, stateOf, type Alg, type Puzzle } from "../../../core/puzzle/index.js";
import {
  isCaseKind,
  isSolveKind,
  positionIn,
  type Sheet,
  type SheetAlg,
  type TextRange,
} from "../../../core/sheet/index.js";
import { truncate } from "../../../core/util/index.js";
import type { Settings } from "../../../protocol/settings.js";
import { drillNotesFrom } from "../../practice/drillNotes.js";
import { solveNotes } from "../solves/steps.js";
import { caseOfAlg, expandedText, foldedText, isFolded, puzzleCaseName } from "./describeAlg.js";

const COLON_TOOLTIPS = {
  label:
    "The text before the colon is read as a name. To make it a setup, put the whole alg in square brackets.",
  setup:
    "The moves before the colon are read as a setup: done first, and undone last. To make them a name, use “=”.",
};

export function inlayHints(
  sheet: Sheet,
  { start, end }: TextRange,
  settings: Settings,
  reps: readonly Rep[] = [],
): InlayHint[] {
  const drillNotes = drillNotesFrom(reps);
  return sheet.algsBetween(start.line, end.line).flatMap((sheetAlg) => {
    const alg = sheet.validAlgOnAnyPuzzle(sheetAlg);
    const inSolve = settings.moveCountHints ? solveNotes(sheet, sheetAlg, settings.metric) : undefined;
    // VS Code cuts a line's hints at 43 characters, so the times go before the notes that can be long.
    const notes =
      inSolve ?? (alg ? [...drillNotes(sheet, sheetAlg), ...notesOn(sheetAlg, alg, settings)] : []);
    return [...(notes.length > 0 ? [hintAfter(sheetAlg, notes.join(" · "))] : []), ...colonHint(sheetAlg)];
  });
}

function notesOn(sheetAlg: SheetAlg, alg: Alg<Puzzle>, settings: Settings): string[] {
  const { moveCountHints, caseNameHints, otherFormHints, metric } = settings;
  const recognised = caseNameHints && isCubeAlg(alg) && caseOfAlg(sheetAlg, stateOf(alg));
  const otherForm = otherFormHints && (isFolded(alg.tree) ? expandedText(alg, true) : foldedText(alg));
  return [
    moveCountHints && `${countMoves(countedMoves(alg), alg.puzzle)[metric]} ${metric.toUpperCase()}`,
    recognised && caseText(recognised),
    caseNameHints && puzzleCaseName(sheetAlg, alg),
    otherForm && `= ${otherForm}`,
  ].filter((note) => typeof note === "string");
}

/** Says whether the text before a colon is a label or a setup. Obvious labels, such as `F:` among PLLs, get no hint. */
function colonHint(alg: SheetAlg): InlayHint[] {
  const { colon } = alg.entry;
  if (!colon) return [];
  const { settings, puzzle } = alg.place.scope;
  const written = alg.place.text.slice(colon.start, colon.end);
  const isPlainlyLabel =
    isSolveKind(settings.kind) ||
    (isCaseKind(settings.kind) && casesNamedBy(written, settings.kind, puzzle.cube.size));
  if (colon.reading === "label" && isPlainlyLabel) return [];
  const hint = hintAfter(alg, `${truncate(written, 20)} is a ${colon.reading}`);
  return [{ ...hint, tooltip: COLON_TOOLTIPS[colon.reading] }];
}

/**
 * A hint at the end of the alg, so aligned columns stay put. It starts with a space, as padding alone barely
 * separates `R2` from a number.
 */
function hintAfter({ entry, place }: SheetAlg, label: string): InlayHint {
  return { position: positionIn(place, entry.end), label: ` ${label}`, paddingLeft: true };
}
