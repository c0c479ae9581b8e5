// The searches that carry on an FMC attempt from the end of a line, and whose answers become counted lines.

import { dequal } from "dequal";
import {
  extendSides,
  FMC_STEPS,
  framesFor,
  nextStepFor,
  positionOf,
  readSides,
  type Attempt,
} from "../../../core/fmc/index.js";
import { isSolved } from "../../../core/cases/index.js";
import { areSameState, readAlg, STANDARD_CUBE, upright } from "../../../core/puzzle/index.js";
import { attemptAt, attemptLinesOf, type Sheet } from "../../../core/sheet/index.js";
import { AlgsmithError, unwrap } from "../../../core/util/index.js";
import {
  answerLines,
  dataOfAttempt,
  dataOfLines,
  type ChainLimits,
  type FmcDetails,
  type FmcReviewJob,
  type StepChoice,
} from "../../../protocol/fmc.js";
import type { ActionCursor } from "../actions/action.js";
import { statesAfterSteps } from "../solves/steps.js";
import { cursorContextAt, type CursorContext } from "./cursorContext.js";
import {
  indentOf,
  isInTable,
  lastLineOfCase,
  lineBelow,
  nextLine,
  type DraftEdit,
  type PreparedSearch,
} from "./placing.js";

export function prepareFmcStep(cursor: ActionCursor, { step, axis, niss }: StepChoice): PreparedSearch {
  const { attempt, drafts } = requireUnsolvedAttempt(cursor);
  const position = positionOf(attempt);
  const chosen = step ?? nextStepFor(position);
  unwrap(framesFor(chosen, position, axis));
  return {
    title: `Next step: ${FMC_STEPS[chosen].title}`,
    searches: [{ job: { solver: "fmc-suggest", attempt: dataOfAttempt(attempt), step: chosen, axis, niss } }],
    ranking: "length",
    drafts,
  };
}

export function prepareFmcSolve(cursor: ActionCursor, limits: ChainLimits): PreparedSearch {
  const { attempt, drafts } = requireUnsolvedAttempt(cursor);
  return {
    title: "Solutions by EO and DR",
    searches: [{ job: { solver: "fmc-solve", attempt: dataOfAttempt(attempt), limits } }],
    ranking: "length",
    drafts,
  };
}

/** The lines to review: every branch of the attempt at the cursor. */
export function attemptLinesAt(cursor: ActionCursor): FmcReviewJob["lines"] {
  const { solve } = requireAttempt(cursor);
  return dataOfLines(solve ? attemptLinesOf(solve) : []);
}

function requireAttempt({ sheet, range }: ActionCursor): CursorContext {
  const here = unwrap(cursorContextAt(sheet, range.end));
  if (!here.step && !here.isScramble)
    throw new AlgsmithError("There is no attempt here. It starts with a line such as “Scramble: R' U' F …”.");
  if (here.state.cube !== STANDARD_CUBE.cube)
    throw new AlgsmithError(`FMC steps are for the 3x3x3, and this is a ${here.state.cube.name}.`);
  if (here.step?.hidesSide)
    throw new AlgsmithError(
      "It is not clear which moves are on the inverse scramble. Put those in parentheses, as in (R U').",
    );
  return here;
}

function requireUnsolvedAttempt(cursor: ActionCursor): {
  attempt: Attempt;
  drafts: PreparedSearch["drafts"];
} {
  const here = requireAttempt(cursor);
  const attempt = attemptAt(here.solve?.scramble?.effect?.after ?? here.state, here.step);
  if (isSolved(positionOf(attempt)))
    throw new AlgsmithError("The cube is solved here. Find Insertions may shorten the solution.");
  return {
    attempt,
    drafts: (_moves, _placement, details) => answerDrafts(cursor, here, attempt, details ?? {}),
  };
}

/** Right below the line, or as a new branch after the attempt, or as comments where neither would be read as meant. */
function answerDrafts(
  cursor: ActionCursor,
  { alg, solve }: CursorContext,
  attempt: Attempt,
  details: FmcDetails,
): DraftEdit[] {
  const { sheet } = cursor;
  if (isInTable(alg) || !details.steps) return [];
  const writes = details.steps.map(({ moves }) => readAlg(moves, STANDARD_CUBE, "fmc").alg);
  const expected = positionOf(writes.map(readSides).reduce<Attempt>(extendSides, attempt));
  const lines = answerLines(details);
  const text = (prefix = ""): string => lines.map((line) => indentOf(alg) + prefix + line).join("\n");

  /** Whether the lines from `first` on are read as these steps from here, and every other step as before. */
  const continuesAt = (first: number) => (edited: Sheet) => {
    const there = cursorContextAt(edited, { line: first + writes.length - 1, character: 0 });
    const state = there.ok ? there.value.step?.state : undefined;
    if (!there.ok || !state || !areSameState(upright(state), expected)) return false;
    return dequal(statesAfterSteps(there.value.solve, first, lines.length), statesAfterSteps(solve));
  };
  const line = lastLineOfCase(sheet, alg);
  const end = solve?.steps.at(-1)?.line.source.place.lastLine ?? line;
  const below = { edit: nextLine(cursor, line, text()), writes, holds: continuesAt(line + 1) };
  const branch = { edit: lineBelow(sheet, end, `\n${text()}`), writes, holds: continuesAt(end + 2) };
  const isContinued = solve?.steps.some((step) => step.line.source.place.line === line + 1);
  return [
    ...(isContinued ? [branch, below] : [below, branch]),
    { edit: lineBelow(sheet, line, text("// ")) },
  ];
}
