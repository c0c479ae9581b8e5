import {
  applyTurns,
  caseSolvedBy,
  cubesOnlyMessage,
  holdName,
  solved,
  type CubeState,
  type Turn,
} from "../../../core/puzzle/index.js";
import {
  isLabelledScramble,
  looksLikeScramble,
  positionIn,
  type ScrambleSide,
  type Sheet,
  type SheetAlg,
  type SolveStep,
  type TextPosition,
  type WrittenSolve,
} from "../../../core/sheet/index.js";
import { fail, ok, type Result } from "../../../core/util/index.js";
import { movesDoneAt, type PlayableAlg, type PlayableMove } from "../../../protocol/preview.js";
import { dataOfState, type StateAtCursor } from "../../../protocol/values.js";
import type { ActionCursor } from "../actions/action.js";
import type { Document } from "../documents.js";
import { playableAlg } from "../panels/playable.js";
import { placeInSolve } from "../solves/steps.js";

/** The cube at a place in a sheet, and how it got there. */
export interface CursorContext {
  readonly alg: SheetAlg;
  readonly playable: PlayableAlg;
  readonly state: CubeState;
  /** The moves of `playable` that have been turned. */
  readonly done: readonly PlayableMove[];
  readonly solve: WrittenSolve | undefined;
  readonly step: SolveStep | undefined;
  /** Whether the alg is a scramble, with or without steps after it. */
  readonly isScramble: boolean;
  readonly isFmc: boolean;
  readonly side: ScrambleSide;
}

const FMC_SCRAMBLE = /^R' U' F .* R' U' F$/;

export const NO_ALG_HERE = "There is no alg here. A search starts from a scramble, a step or an alg.";

/** Moves a cursor on a blank line to the end of the line above. */
export function skipBlankLine(sheet: Sheet, cursor: TextPosition): TextPosition {
  const isBlank = cursor.line > 0 && sheet.lineText(cursor.line).trim() === "";
  return isBlank ? { line: cursor.line - 1, character: sheet.lineText(cursor.line - 1).length } : cursor;
}

export function cursorContextAt(sheet: Sheet, cursor: TextPosition): Result<CursorContext> {
  const position = skipBlankLine(sheet, cursor);
  const alg = sheet.algNear(position);
  if (!alg) return fail(NO_ALG_HERE);
  const { puzzle } = alg.place.options;
  if (!puzzle.cube)
    return fail(
      puzzle.solver ? cubesOnlyMessage("This search", puzzle) : `There is no solver for the ${puzzle.title}.`,
    );
  const playable = playableAlg(sheet, alg, position);
  if (playable.error) return fail(`This line has an error: ${playable.error}`);
  const { solve, step } = placeInSolve(sheet, alg) ?? {};
  if (step && !playable.solve)
    return fail("The scramble of this solve is missing, or it or an earlier step has an error.");

  const isScramble = solve ? !step : isScrambleLine(sheet, alg);
  const count = movesDoneAt(playable, position);
  const done = isScramble && !playable.solve ? playable.moves : playable.moves.slice(0, count);
  return ok({
    alg,
    playable,
    state: stateAfterAll(alg, [...(playable.solve?.setup ?? []), ...done]),
    done,
    solve,
    step,
    isScramble,
    isFmc: (solve?.isFmc ?? false) || (isScramble && FMC_SCRAMBLE.test(playable.text ?? "")),
    side: playable.solve?.side ?? "normal",
  });
}

export function stateAt({ sheet, version }: Document, position: TextPosition): StateAtCursor | null {
  const here = cursorContextAt(sheet, position);
  if (!here.ok) return null;
  const { alg, playable, state, done } = here.value;
  const { puzzle, settings } = alg.place.scope;
  const last = done.at(-1)?.range.end;
  return {
    version,
    state: dataOfState(state),
    moves: [...(playable.solve?.setup ?? []), ...done].map(({ text }) => text).join(" "),
    case: playable.solve ? null : dataOfState(caseSolvedBy(stateAfterAll(alg, playable.moves))),
    lowercase: puzzle.lowercase,
    hold: settings.hold ? holdName(settings.hold) : null,
    label: playable.label,
    side: playable.solve?.side ?? null,
    insertAt: last ?? positionIn(alg.place, here.value.isScramble ? alg.entry.end : alg.entry.start),
  };
}

export function isScrambleLine(sheet: Sheet, alg: SheetAlg): boolean {
  const { scope } = alg.place;
  if (isLabelledScramble(alg)) return true;
  if (scope.settings.kind !== undefined) return false;
  const { effects, block } = sheet
    .analysesOf(scope)
    .findLast((analysis) => analysis.block.firstLine <= alg.place.line)!;
  return looksLikeScramble(alg, effects[block.algs.indexOf(alg)]);
}

function stateAfterAll({ place }: SheetAlg, moves: readonly { readonly turn: Turn }[]): CubeState {
  const turns = moves.map(({ turn }) => turn);
  return applyTurns(solved(place.scope.puzzle.cube), turns);
}

/** Whether the puzzle at the cursor has a dedicated solver. Cubes have none: they use the search engine's. */
export function hasOwnSolver({ sheet, range }: ActionCursor): boolean {
  return sheet.algNear(skipBlankLine(sheet, range.end))?.place.options.puzzle.solver !== undefined;
}
