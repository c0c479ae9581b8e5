import { dequal } from "dequal";
import { STANDARD_CUBE } from "../../../core/puzzle/index.js";
import { AlgsmithError, catchFailure } from "../../../core/util/index.js";
import type { PlacedAnswer, SearchAnswer, SearchQuestion } from "../../../protocol/questions.js";
import type { SearchPlan } from "../../../protocol/search.js";
import type { ActionCursor } from "../actions/action.js";
import type { Document } from "../documents.js";
import { prepareCommutator } from "../finders/commutators.js";
import { prepareInsertions } from "../finders/insertions.js";
import { prepareFmcSolve, prepareFmcStep } from "./fmc.js";
import { prepareOtherMoves, prepareShorter } from "./otherAlgs.js";
import { placeFirstValid, type PreparedSearch } from "./placing.js";
import { prepareCaseScramble, prepareScramble } from "./scrambling.js";
import { prepareLearning, prepareSolve, prepareStage } from "./solving.js";

export function planSearch(cursor: ActionCursor, question: SearchQuestion): SearchPlan {
  const { puzzle = STANDARD_CUBE, drafts, ...plan } = prepareSearch(cursor, question);
  return {
    size: puzzle.cube.size,
    lowercase: puzzle.lowercase,
    wording: {},
    placements: ["insert"],
    provesOptimal: false,
    whenNone: "No solution was found.",
    ...plan,
  };
}

/**
 * The sheet may have changed since the plan was made, so the question is prepared again, and must give the same
 * searches.
 */
export function placeAnswer({ sheet, version }: Document, answer: SearchAnswer): PlacedAnswer {
  const { question, ranges, searches, moves, placement, solution } = answer;
  const prepared = ranges
    .map((range) => catchFailure(() => prepareSearch({ sheet, range }, question)))
    .find((each) => each.ok && isSameJson(each.value.searches, searches));
  if (!prepared?.ok) throw new AlgsmithError("The moves that it was found for have changed since.");
  return { ...placeFirstValid(sheet, prepared.value.drafts(moves, placement, solution)), version };
}

function prepareSearch(cursor: ActionCursor, question: SearchQuestion): PreparedSearch {
  switch (question.type) {
    case "solve":
    case "optimal":
      return prepareSolve(cursor, question.type === "optimal", question.stepName);
    case "stage":
      return prepareStage(cursor, question.stage);
    case "shorter":
      return prepareShorter(cursor, question.exact);
    case "other-moves":
      return prepareOtherMoves(cursor, question.moves, question.exact);
    case "case-scramble":
      return prepareCaseScramble(cursor);
    case "scramble":
      return prepareScramble(cursor, question.request);
    case "commutator":
      return prepareCommutator(cursor, question.cycle, question.hands, question.moves);
    case "insertions":
      return prepareInsertions(cursor);
    case "fmc-step":
      return prepareFmcStep(cursor, question);
    case "fmc-solve":
      return prepareFmcSolve(cursor, question.limits);
    case "learnt":
    case "named":
      return prepareLearning(cursor, question);
  }
}

/** Compares as JSON, ignoring field order and undefined fields, which do not survive a round trip to the client. */
function isSameJson(first: unknown, second: unknown): boolean {
  return dequal(JSON.parse(JSON.stringify(first)), JSON.parse(JSON.stringify(second)));
}
