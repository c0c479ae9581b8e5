// The searches that carry on from a place in a sheet, and whose answers become the next step.
import { dequal } from "dequal";
import { isSolved } from "../../../core/cases/index.js";
import { compose } from "../../../core/group/index.js";
import { makeSequence, movesText, type Move } from "../../../core/notation/index.js";
import {
  applyTurns,
  asHeld,
  Cube,
  findBlockage,
  GOAL_TITLES,
  looksSolved,
  movesOf,
  readAlg,
  scrambleMovesOf,
  stickerString,
  turnsOf,
  type CubeState,
} from "../../../core/puzzle/index.js";
import {
  assembleSolution,
  countOf,
  countText,
  extendSkeleton,
  isLabelledScramble,
  NO_MOVES,
  offsetIn,
  type Sheet,
} from "../../../core/sheet/index.js";
import { AlgsmithError, counted, unwrap } from "../../../core/util/index.js";
import type { LearningTask } from "../../../protocol/finders.js";
import { DEFAULT_CHAIN_LIMITS } from "../../../protocol/fmc.js";
import type { GoalStage, LearningQuestion } from "../../../protocol/questions.js";
import type { PlannedSearch } from "../../../protocol/search.js";
import { dataOfState } from "../../../protocol/values.js";
import type { ActionCursor } from "../actions/action.js";
import { stateBefore, statesAfterSteps } from "../solves/steps.js";
import { cursorContextAt, hasOwnSolver, skipBlankLine, type CursorContext } from "./cursorContext.js";
import { prepareFmcStep } from "./fmc.js";
import {
  indentOf,
  isInTable,
  lastLineOfCase,
  lineBelow,
  MAX_SOLUTIONS,
  nextLine,
  type DraftEdit,
  type PreparedSearch,
} from "./placing.js";
import { approachesTo, isReduction, STEP_NAMES } from "./stages.js";

const IMPROVE_MS = 1000;
const START_LATER = "Start the search after the moves to undo.";

export function prepareSolve(cursor: ActionCursor, isOptimal = false, stepName?: string): PreparedSearch {
  if (hasOwnSolver(cursor)) return prepareNonCubeSolve(cursor);
  const here = requireUnsolved(cursor);
  const { size } = here.state.cube;
  return {
    ...asNextStep(cursor, here, stepName),
    title: `Solve ${isOptimal ? "optimally " : ""}from here`,
    searches: size === 3 ? fullSearches(here.state, isOptimal) : [generalSolve(here)],
    provesOptimal: isOptimal || size === 2,
    whenNone: "No solution was found. On a cube of this size only a few moves can be searched.",
  };
}

/**
 * Solves a puzzle other than a cube. The start state is the scramble and steps directly above, plus this line up to the
 * cursor. A scramble line always counts in full.
 */
export function prepareNonCubeSolve(cursor: ActionCursor, isFirstStep = false): PreparedSearch {
  const { sheet, range } = cursor;
  const position = skipBlankLine(sheet, range.end);
  const here = sheet.algNear(position)!;
  const [before, alg] = [stateBefore(sheet, here), sheet.validAlgOnAnyPuzzle(here)];
  if (!before || !alg) throw new AlgsmithError("This line, or a step before it, has an error.");

  const { puzzle, tree, resolve } = alg;
  const goal = puzzle.solver!.goals[isFirstStep ? 1 : 0]!;
  const end = isLabelledScramble(here) ? Infinity : offsetIn(here.place, position);
  const done = { puzzle, resolve, tree: makeSequence(tree.items.filter(({ start }) => start < end)) };
  const start = compose(before, puzzle.apply(scrambleMovesOf(done)));
  const blockage = findBlockage(puzzle, movesOf(done), before);
  if (blockage) throw new AlgsmithError(`A move before here is blocked: ${blockage.reason}.`);
  if (looksSolved(puzzle, start))
    throw new AlgsmithError(`The ${puzzle.title} is solved here. ${START_LATER}`);
  if (isFirstStep && [...goal.solutions(start, 0)].length > 0)
    throw new AlgsmithError(`That step is done here: ${goal.title} is solved.`);
  const name = isFirstStep ? goal.title.replace(/^(?:the|a) /, "") : "solution";

  const isMidLine = tree.items.some(({ kind, start }) => kind !== "note" && start >= end);
  const drafts = (moves: string): DraftEdit[] => {
    if (isInTable(here)) return [];
    const [indent, line] = [indentOf(here), lastLineOfCase(sheet, here)];
    const edit = nextLine(cursor, line, `${indent}${moves} // ${name}`);
    const after = isMidLine ? ` after ${movesText(movesOf(done).slice(-3)) || "the line above"}` : "";
    const comment = { edit: lineBelow(sheet, line, `${indent}// ${name}${after}: ${moves}`) };
    return isMidLine ? [comment] : [{ edit, writes: [readAlg(moves, puzzle).alg] }, comment];
  };
  const job = {
    solver: "puzzle-solve",
    puzzle: puzzle.name,
    notation: puzzle.notations?.chosen,
    start,
    goal: goal.name,
    find: "shortest",
    limit: MAX_SOLUTIONS,
  } as const;
  return {
    title: `Solve ${isFirstStep ? `${goal.title} ` : ""}from here`,
    searches: [{ job }],
    provesOptimal: goal.isExhaustive,
    drafts,
  };
}

export function prepareStage(cursor: ActionCursor, stage: GoalStage): PreparedSearch {
  if (hasOwnSolver(cursor)) return prepareNonCubeSolve(cursor, true);
  const here = requireUnsolved(cursor);
  const { cube } = here.state;
  const needed = Cube.ofSize(stage === "first-face" ? 2 : 3);
  if (cube !== needed)
    throw new AlgsmithError(
      `${GOAL_TITLES[stage]} is a stage of the ${needed.name}, and this is a ${cube.name}.`,
    );
  if (here.isFmc && isReduction(stage))
    return prepareFmcStep(cursor, { step: stage, niss: DEFAULT_CHAIN_LIMITS.niss });
  const approaches = approachesTo(stage, here);
  const limit = Math.ceil(MAX_SOLUTIONS / approaches.length);
  const searches = approaches.map(({ rotation, view, moves, remark }): PlannedSearch => ({
    job: { solver: "general", start: dataOfState(view), goal: stage, moves, find: "all", limit },
    rotation: movesText(rotation.rotations),
    remark,
  }));
  const name = STEP_NAMES[stage];
  return { ...asNextStep(cursor, here, name), title: `Solve ${name} from here`, searches };
}

export function prepareLearning(cursor: ActionCursor, question: LearningQuestion): PreparedSearch {
  const here = requireUnsolved(cursor);
  const { reach, wantsBest, megabytes } = question.settings;
  const start = dataOfState(here.state);
  const usesOwnAlgs = question.type === "named";
  const task: LearningTask = usesOwnAlgs
    ? { type: "named", start, algs: question.algs, wantsBest }
    : { type: "solve", start, reach, wantsBest };
  const step = asNextStep(cursor, here);
  return {
    ...step,
    title: usesOwnAlgs ? "Solve with my algs" : "Solve with the learning solver",
    whenNone: usesOwnAlgs
      ? "No way was found to solve this with the algs in your sheets."
      : `It knows no way to solve this yet, with a reach of ${counted(reach, "move")}. Train it further.`,
    searches: [{ job: { solver: "learning", task, megabytes } }],
    drafts: (moves, placement, solution) => {
      const names = solution?.named?.steps.length ? solution.named.names.replace(/\s+/g, " ") : undefined;
      return [...(names ? stepDrafts(cursor, here, moves, names) : []), ...step.drafts(moves, placement)];
    },
  };
}

/** The two-phase solver gives a quick answer, which the optimal solver then only has to beat. */
export function fullSearches(state: CubeState, isOptimal: boolean): PlannedSearch[] {
  const start = dataOfState(asHeld(state));
  const quick = { job: { solver: "two-phase", start, improveMs: IMPROVE_MS } } as const;
  return isOptimal ? [quick, { job: { solver: "optimal", start } }] : [quick];
}

function generalSolve({ state, alg }: CursorContext): PlannedSearch {
  const { cube, lowercase } = alg.place.scope.puzzle;
  const depths = Array.from({ length: Math.floor(cube.size / 2) - 1 }, (_, index) => index + 2);
  const wide = depths.flatMap((depth) =>
    (2 * depth === cube.size ? ["R", "U", "F"] : ["R", "U", "F", "L", "D", "B"]).map(
      (face) => `${depth > 2 ? depth : ""}${face}w`,
    ),
  );
  const moves = cube.size === 2 ? "R U F" : ["R U F L D B", ...wide].join(" ");
  const start = dataOfState(state);
  return {
    job: {
      solver: "general",
      start,
      lowercase,
      goal: "solved",
      moves,
      find: "shortest",
      limit: MAX_SOLUTIONS,
    },
  };
}

function requireUnsolved({ sheet, range }: ActionCursor): CursorContext {
  const here = unwrap(cursorContextAt(sheet, range.end));
  if (!isSolved(here.state)) return here;
  throw new AlgsmithError(`The cube is solved here.${here.done.length === 0 ? ` ${START_LATER}` : ""}`);
}

function asNextStep(
  cursor: ActionCursor,
  here: CursorContext,
  name = here.step ? "finish" : "solution",
): Pick<PreparedSearch, "puzzle" | "wording" | "drafts"> {
  return {
    puzzle: here.alg.place.scope.puzzle,
    wording: { withoutRotations: here.isFmc },
    drafts: (moves) => stepDrafts(cursor, here, moves, name),
  };
}

/**
 * Ways to write moves that continue from the cursor: as the next step, as a new branch of an FMC attempt, or as a
 * comment if a step would change the meaning of the lines below.
 */
function stepDrafts(cursor: ActionCursor, here: CursorContext, text: string, name: string): DraftEdit[] {
  const { sheet } = cursor;
  const { alg, solve, side, isFmc, isScramble, playable, done } = here;
  if (isInTable(alg)) return [];
  const { puzzle } = alg.place.scope;
  const moves = movesOf(readAlg(text, puzzle).alg);
  const written = side === "inverse" ? `(${text})` : text;
  const writes = [readAlg(side === "inverse" ? `^${written}` : text, puzzle).alg];
  const indent = indentOf(alg);
  const step = `${indent}${written} // ${name}${isFmc ? ` ${countAfter(here, moves)}` : ""}`;
  const lastLine = lastLineOfCase(sheet, alg);
  const isMidLine = playable.moves
    .slice(done.length)
    .some((move) => move.range.start.line === alg.place.line);
  const after = isMidLine ? ` after ${lastMovesOf(here)}` : "";
  const comment = { edit: lineBelow(sheet, lastLine, `${indent}// ${name}${after}: ${written}`) };
  const next = nextLine(cursor, lastLine, step);

  if (!solve?.steps.length) {
    const isStandaloneAlg = alg.entry.labels.length === 0 && alg.place.scope.settings.kind === undefined;
    return isScramble || (isStandaloneAlg && !isMidLine) ? [{ edit: next, writes }, comment] : [comment];
  }
  const end = solve.steps.at(-1)!.line.source.place.lastLine;
  const drafts = [{ edit: next, writes, holds: continuesSolve(here, moves, lastLine + 1) }];
  if (isFmc)
    drafts.push({
      edit: lineBelow(sheet, end, `\n${step}`),
      writes,
      holds: continuesSolve(here, moves, end + 2),
    });
  return [...drafts, comment];
}

/** Whether the new `line` is read as these moves from here, and every other step as before. */
function continuesSolve(
  { state, solve, alg }: CursorContext,
  moves: readonly Move[],
  line: number,
): (edited: Sheet) => boolean {
  const expected = stickerString(applyTurns(state, turnsOf(moves, alg.place.scope.puzzle)));
  return (edited) => {
    const there = cursorContextAt(edited, { line, character: edited.lineText(line).length });
    if (!there.ok || stickerString(there.value.state) !== expected) return false;
    return dequal(statesAfterSteps(there.value.solve, line), statesAfterSteps(solve));
  };
}

function countAfter({ step, side, alg }: CursorContext, moves: readonly Move[]): string {
  const added = { ...NO_MOVES, [side]: moves.map((node) => ({ node, source: alg })) };
  const total = assembleSolution(
    extendSkeleton(step?.skeleton ?? NO_MOVES, added),
    alg.place.scope.puzzle,
  ).length;
  return countText({ moves: total - (step ? countOf(step, "htm").total : 0), total });
}

function lastMovesOf({ done }: CursorContext): string {
  const last = done.slice(-3).map(({ text }) => text);
  return last.length === 0 ? "the scramble" : `${done.length > last.length ? "… " : ""}${last.join(" ")}`;
}
