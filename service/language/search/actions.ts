import { isSolved } from "../../../core/cases/index.js";
import { FMC_STEPS, leftoversOf, nextStepFor } from "../../../core/fmc/index.js";
import { isBefore } from "../../../core/sheet/index.js";
import { catchFailure } from "../../../core/util/index.js";
import { commandAction, type ActionCursor, type SheetAction } from "../actions/action.js";
import { cycleAt } from "../finders/cycles.js";
import { placeInSolve } from "../solves/steps.js";
import { cursorContextAt, hasOwnSolver, type CursorContext } from "./cursorContext.js";
import { prepareShorter } from "./otherAlgs.js";
import { searchTargetAt } from "./searchTarget.js";
import { prepareNonCubeSolve, prepareSolve } from "./solving.js";
import { nextStage, STEP_NAMES } from "./stages.js";

/** No search is offered for an alg with fewer moves than this. */
const MIN_MOVES = 4;

/**
 * Up to three searches that suit the cursor. Each action only names a command, so the light bulb never waits for a
 * search.
 */
export function searchActions(cursor: ActionCursor): SheetAction[] {
  const { sheet, range, hasPicker } = cursor;
  if (!hasPicker || range.start.line !== range.end.line || !sheet.algNear(range.end)) return [];
  const solve = searchAction("Solve from here", "solveFromHere");
  const shorter = searchAction("Find a shorter alg", "findShorter");
  if (hasOwnSolver(cursor)) {
    const firstStep = catchFailure(() => prepareNonCubeSolve(cursor, true));
    return [
      ...(firstStep.ok ? [searchAction(firstStep.value.title, "solveStage")] : []),
      ...(catchFailure(() => prepareSolve(cursor)).ok ? [solve] : []),
      ...(catchFailure(() => prepareShorter(cursor)).ok ? [shorter] : []),
    ];
  }
  const found = cursorContextAt(sheet, range.end);
  if (!found.ok) return [];
  const here = found.value;
  const isSolvable = here.state.cube.size <= 3 && !isSolved(here.state);

  if ((here.solve ?? here.isScramble) && !isBefore(range.start, range.end)) {
    if (here.isFmc && here.state.cube.size === 3) return fmcActions(here);
    if (!isSolvable) return [];
    const stage = nextStage(here);
    return [
      ...(stage ? [searchAction(`Solve ${STEP_NAMES[stage]} from here`, "solveNextStage")] : []),
      solve,
      ...(here.state.cube.size === 3 ? [searchAction("Solve optimally from here", "solveOptimally")] : []),
    ];
  }
  const subject = catchFailure(() => searchTargetAt(cursor));
  if (!subject.ok || subject.value.length < MIN_MOVES) return [];
  const last = subject.value.freedom
    ? [searchAction("Make a scramble for this case", "scrambleCase")]
    : isSolvable && !subject.value.isPart
      ? [solve]
      : [];
  return [shorter, searchAction("Find this case in other moves…", "findInOtherMoves"), ...last];
}

/** These act on the whole line, wherever in it the cursor is. */
function fmcActions({ step, state, solve }: CursorContext): SheetAction[] {
  const position = step?.state ?? state;
  const review = solve?.steps.length ? [searchAction("What did I miss?", "reviewFmc")] : [];
  if (isSolved(position)) return [...review, searchAction("Shorten this solution", "findInsertions")];
  return [
    searchAction(`Find the next step: ${FMC_STEPS[nextStepFor(position)].title}`, "nextFmcStep"),
    searchAction("Find a solution by EO and DR", "solveFmc"),
    ...review,
  ];
}

function searchAction(title: string, name: string): SheetAction {
  return commandAction(title, `refactor.search.${name}`, name);
}

/** Insertions are seldom worthwhile with more unsolved pieces. This limits only the light bulb, not the command. */
const MAX_PIECES_LEFT = 8;

export function finderActions({ sheet, range, hasPicker }: ActionCursor): SheetAction[] {
  if (!hasPicker || range.start.line !== range.end.line) return [];
  const here = cycleAt(sheet, range.end);
  if (here) return [searchAction(`Find commutators for ${here.cycle}`, "findCommutators")];
  const alg = sheet.algNear(range.end);
  const { solve, step } = (alg && placeInSolve(sheet, alg)) ?? {};
  const leftovers = solve?.isFmc && step?.state?.cube.size === 3 ? leftoversOf(step.state) : undefined;
  const isSkeleton = leftovers && leftovers.pieces > 0 && leftovers.pieces <= MAX_PIECES_LEFT;
  return isSkeleton ? [searchAction(`Find insertions for ${leftovers.text}`, "findInsertions")] : [];
}
