// Blindfold solving in a sheet: the memo of a scramble, and how complete a section of parity, twist or flip algs is.
import {
  AlgLibrary,
  BLIND_SIZES,
  coverageOf,
  coverageText,
  createMethod,
  memoLines,
  readBlindSheet,
  reportMemo,
  type BlindSheet,
  type StepKind,
} from "../../core/blindfold/index.js";
import { movesText, type Move } from "../../core/notation/index.js";
import { applyScramble, CubePuzzle, moveFor, scrambleMovesOf, type Alg } from "../../core/puzzle/index.js";
import {
  branchThrough,
  hasAlgs,
  isBlindfoldKind,
  type Kind,
  type SectionScope,
  type Sheet,
  type SheetAlg,
  type TextPosition,
} from "../../core/sheet/index.js";
import { catchFailure, memoize } from "../../core/util/index.js";
import type { BlindScramble } from "../../protocol/blindfold.js";
import { cursorContextAt, isScrambleLine } from "./search/cursorContext.js";
import { placeInSolve } from "./solves/steps.js";

const COUNTED_STEPS: Partial<Record<Kind, readonly StepKind[]>> = {
  "bld-parity": ["parity", "ltct"],
  twists: ["twist"],
  flips: ["flip"],
};

/** A sheet has new scopes after every edit. */
const blindSheetOf = memoize((_: readonly SectionScope[], sheet: Sheet): BlindSheet => readBlindSheet(sheet));

/** Whether a sheet has anything that a blindfold solver would choose it for. */
export function isBlindSheet({ scopes }: Sheet): boolean {
  return scopes.some(({ settings }) => isBlindfoldKind(settings.kind) || settings.buffers);
}

/** The memo of a scramble that stands in a blindfold sheet, or ends in a wide turn. Otherwise nothing. */
export function memoHoverLines(sheet: Sheet, sheetAlg: SheetAlg, alg: Alg): string[] {
  const { cube } = alg.puzzle;
  const last = alg.tree.items.findLast((item) => item.kind === "move");
  const endsWide = cube.size === 3 && last !== undefined && alg.puzzle.kindOf(last.name) === "wide";
  if (!BLIND_SIZES.some((size) => size === cube.size) || !(endsWide || isBlindSheet(sheet))) return [];
  const inSolve = placeInSolve(sheet, sheetAlg);
  if (inSolve ? inSolve.step : !isScrambleLine(sheet, sheetAlg)) return [];
  const blind = blindSheetOf(sheet.scopes, sheet);
  const memo = catchFailure(() =>
    reportMemo(applyScramble(alg), createMethod(cube.size, blind.settings), new AlgLibrary(cube, [blind])),
  );
  return memo.ok ? memoLines(memo.value).map((line) => line.trim()) : [];
}

/** The scramble at a position, with the moves of the solve that follows it. */
export function blindScrambleAt(sheet: Sheet, position: TextPosition): BlindScramble | null {
  const here = cursorContextAt(sheet, position);
  if (!here.ok || !(here.value.isScramble || here.value.solve?.scramble)) return null;
  const { alg, solve, step = solve?.steps[0] } = here.value;
  const scramble = sheet.validAlg(solve?.scramble?.source ?? alg);
  if (!scramble) return null;
  const { puzzle } = scramble;
  const standard = (moves: readonly Move[]): string =>
    movesText(
      moves.map((move) => ({
        ...moveFor(puzzle.turnOf(move), CubePuzzle.of(puzzle.cube.size)),
        time: move.time,
      })),
    );
  const moves = step ? branchThrough(step).at(-1)!.allMoves : [];
  return { size: puzzle.cube.size, scramble: standard(scrambleMovesOf(scramble)), moves: standard(moves) };
}

/** For the first section of each kind, what the whole sheet has of those algs. */
export function stepCoverages(sheet: Sheet): { readonly scope: SectionScope; readonly text: string }[] {
  const scopes = Object.keys(COUNTED_STEPS).flatMap(
    (kind) =>
      sheet.scopes.find(
        (scope) => scope.settings.kind === kind && scope.puzzle.cube.size === 3 && hasAlgs(scope),
      ) ?? [],
  );
  if (scopes.length === 0) return [];
  const blind = blindSheetOf(sheet.scopes, sheet);
  const method = catchFailure(() => createMethod(3, blind.settings));
  if (!method.ok) return [];
  const library = new AlgLibrary(method.value.cube, [blind]);
  return scopes.flatMap((scope) =>
    coverageOf(method.value, library, COUNTED_STEPS[scope.settings.kind!]!)
      .filter(({ count }) => count > 0)
      .map((coverage) => ({ scope, text: coverageText(coverage) })),
  );
}
