import { applyTextEdits } from "../../../core/sheet/index.js";
import { catchFailure } from "../../../core/util/index.js";
import { placeAnswer, planSearch } from "../../../service/language/search/questions.js";
import { PlanResults } from "../../../protocol/planResults.js";
import { runJob } from "../../../service/search/jobs.js";
import { outcomeOf } from "../../support/failures.js";
import { sheetAt } from "./text.js";

/** The plan for a question at `$0`, which must not be refused. */
export function planAt(marked, question, format?) {
  return planSearch(sheetAt(marked, format), question);
}

/** The text with these moves as the answer, and `$0` where the cursor goes; or else the refusal. */
export function answered(
  marked,
  question,
  moves,
  { placement = undefined, format = undefined, now = marked, solution = undefined } = {},
) {
  const { searches, placements } = planAt(marked, question, format);
  const { sheet, range, text } = sheetAt(now, format);
  const answer = {
    question,
    searches,
    moves,
    solution,
    ranges: [range],
    placement: placement ?? placements[0],
  };
  const placed = catchFailure(() => placeAnswer({ sheet, uri: "file:///a.alg", version: 1 }, answer));
  if (!placed.ok) return placed.message;
  const cursor = { range: { start: placed.value.cursor, end: placed.value.cursor }, newText: "$0" };
  return applyTextEdits(applyTextEdits(text, placed.value.edits), [cursor]);
}

/** Carries the plan out on a real engine. `best` is what Enter would take. */
export async function inquired(engine, marked, question, format?) {
  const plan = planAt(marked, question, format);
  const results = new PlanResults(plan);
  const onEvent = (event) => results.receive(event);
  results.finish(await runJob(engine, { solver: "plan", plan, hands: "right" }, { onEvent }));
  const { found, status, end } = results;
  return { found, status, outcome: outcomeOf(end), best: results.ranked(plan.ranking ?? "length")[0] };
}
