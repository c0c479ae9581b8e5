// The facts about an alg that hovers, hints and inline pictures share: its case, its picture and its other forms.
import { examine, recognise, type RecognisedCase } from "../../../core/cases/index.js";
import { childrenOf, isOperation, movesText, print, type Node } from "../../../core/notation/index.js";
import { drawAlg, drawCube, drawState, type Palette } from "../../../core/picture/index.js";
import {
  isCubeAlg,
  movesOf,
  nameOfCase,
  type Alg,
  type CubeState,
  type Puzzle,
} from "../../../core/puzzle/index.js";
import {
  examineMoves,
  isBlindfoldKind,
  isCaseKind,
  isLabelledScramble,
  isSolveKind,
  type Sheet,
  type SheetAlg,
} from "../../../core/sheet/index.js";
import { foldings, mergeSameLayers, withoutNotes } from "../../../core/transform/index.js";
import { placeInSolve, stateBefore } from "../solves/steps.js";

/**
 * The case that an alg solves, looked up in its section's case set, or else in all sets. An alg that is wrong for its
 * section has none: calling a mistyped PLL an OLL case would only confuse.
 */
export function caseOfAlg({ place }: SheetAlg, after: CubeState): RecognisedCase | undefined {
  const { kind } = place.scope.settings;
  if (isBlindfoldKind(kind) || isSolveKind(kind)) return undefined;
  if (!isCaseKind(kind)) return recognise(after);
  return recognise(after, kind) ?? (examine(kind, after).isValid ? recognise(after) : undefined);
}

/** The name of the case that an alg solves, in its section's own case set of a puzzle that is not a cube. */
export function puzzleCaseName(owner: SheetAlg, alg: Alg<Puzzle>): string | undefined {
  const set = alg.puzzle.caseSets.find(({ name }) => name === owner.place.scope.settings.otherKind);
  const examined =
    set && !owner.stepBefore && !isLabelledScramble(owner)
      ? examineMoves(movesOf(alg), alg.puzzle, set)
      : undefined;
  return examined?.ok ? nameOfCase(set!, examined.value) : undefined;
}

/** An SVG of the case that an alg solves. In a solve, it shows the position before a step or after the scramble. */
export function casePicture(
  sheet: Sheet,
  alg: SheetAlg,
  validAlg: Alg<Puzzle>,
  style: { palette: Palette; size: number },
): string {
  const options = { ...style, hold: alg.place.scope.settings.hold };
  const start = alg.stepBefore && stateBefore(sheet, alg);
  if (start) return drawState(validAlg.puzzle, start, options);
  const inSolve = placeInSolve(sheet, alg);
  const before = inSolve?.step?.stateBefore;
  const isScramble = inSolve ? !inSolve.step : !isCubeAlg(validAlg) && isLabelledScramble(alg);
  return before ? drawCube(before, options) : drawAlg(validAlg, isScramble ? "effect" : "case", options);
}

const MAX_MOVES_SHOWN = 80;

/** A cache: folding takes about a millisecond, and the same algs stay in view between keystrokes. */
const foldedForms = new WeakMap<Node, string | undefined>();

export function expandedText(alg: Alg<Puzzle>, cancelled = false): string {
  const moves = cancelled ? mergeSameLayers(movesOf(alg), alg.puzzle) : movesOf(alg);
  return movesText(moves.slice(0, MAX_MOVES_SHOWN)) + (moves.length > MAX_MOVES_SHOWN ? " …" : "");
}

/** The folded form of a cube's alg that is written as plain moves, if it has one. */
export function foldedText(alg: Alg<Puzzle>): string | undefined {
  if (!isCubeAlg(alg) || isFolded(alg.tree)) return undefined;
  if (!foldedForms.has(alg.tree)) {
    const [best] = foldings(alg);
    foldedForms.set(alg.tree, best && print(withoutNotes(best)));
  }
  return foldedForms.get(alg.tree);
}

export function isFolded(node: Node): boolean {
  return (
    isOperation(node) ||
    node.kind === "repeat" ||
    node.kind === "reference" ||
    node.kind === "niss" ||
    childrenOf(node).some(isFolded)
  );
}
