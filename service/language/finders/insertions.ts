import { insertionLines } from "../../../core/finders/index.js";
import { movesText } from "../../../core/notation/index.js";
import { assembleSolution, nextMarkerNumber, type Sheet } from "../../../core/sheet/index.js";
import { AlgsmithError, unwrap } from "../../../core/util/index.js";
import { NOTHING_SHORTER } from "../../../protocol/finders.js";
import { dataOfState } from "../../../protocol/values.js";
import type { ActionCursor } from "../actions/action.js";
import { cursorContextAt } from "../search/cursorContext.js";
import { indentOf, isInTable, lineBelow, type PreparedSearch } from "../search/placing.js";

const MAX_CHOICES = 10;

/** The skeleton is all the moves up to the end of the cursor's line, on both sides of the scramble. */
export function prepareInsertions({ sheet, range }: ActionCursor): PreparedSearch {
  const here = unwrap(cursorContextAt(sheet, range.end));
  const { solve, step, alg } = here;
  const scrambled = solve?.scramble?.effect?.after;
  if (!solve || !step || !scrambled)
    throw new AlgsmithError(
      "There is no skeleton here. It must be below a line that starts with “Scramble:”.",
    );
  const moves = assembleSolution(step.skeleton, step.puzzle);
  const start = { scrambled: dataOfState(scrambled), skeleton: movesText(moves) };
  const drafts: PreparedSearch["drafts"] = (text, _, solution) => {
    if (!solution?.insertions || isInTable(alg)) return [];
    const lines = insertionLines(solution.insertions, text, nextMarkerNumber(solve));
    const { lastLine } = solve.steps.at(-1)!.line.source.place;
    const gap = step === solve.steps.at(-1) ? [] : [""];
    const holds = (edited: Sheet): boolean => {
      const context = cursorContextAt(edited, {
        line: lastLine + gap.length + lines.length - 1,
        character: 0,
      });
      return context.ok && context.value.step?.isSolved === true;
    };
    const indented = lines.map((line) => indentOf(alg) + line);
    return [{ edit: lineBelow(sheet, lastLine, [...gap, ...indented].join("\n")), holds }];
  };
  return {
    title: `Insertions for this ${step.isSolved ? "solution" : "skeleton"} of ${moves.length}`,
    puzzle: step.puzzle,
    searches: [{ job: { solver: "insertions", ...start, count: MAX_CHOICES } }],
    ranking: "length",
    whenNone: NOTHING_SHORTER,
    drafts,
  };
}
