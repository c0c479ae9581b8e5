import { isError } from "../../../core/notation/index.js";
import {
  createSafetyTest,
  fitEditToCell,
  fixesFor,
  rangeIn,
  rangesOverlap,
} from "../../../core/sheet/index.js";
import { diagnosticOf } from "../diagnostics.js";
import { commandAction, textEdit, type ActionCursor, type SheetAction } from "./action.js";

const MAX_PROBLEMS = 20;

/** The fixes for the problems under the cursor, and for any other problems of the same alg. */
export function quickFixes(cursor: ActionCursor): SheetAction[] {
  const fixes = fixesAt(cursor);
  if (!cursor.hasPicker) return fixes;
  const hasMore =
    fixes.length > 0 && cursor.sheet.findings.filter(({ problem }) => isError(problem)).length > 1;
  const fixAll = commandAction("Fix all mistakes", "quickfix", "fixAll");
  return [...fixes, ...describeAction(cursor), ...(hasMore ? [fixAll] : [])];
}

/** Offered anywhere on the line of an `unread` warning, which covers more text than it underlines. */
function describeAction({ sheet, range }: ActionCursor): SheetAction[] {
  const unread = sheet.findings.find(({ problem, place }) => {
    const marked = problem.code === "unread" ? rangeIn(place, problem) : undefined;
    return marked && marked.start.line <= range.end.line && range.start.line <= marked.end.line;
  });
  const action = commandAction("Say what this section is…", "quickfix", "describeUnread");
  return unread ? [{ ...action, diagnostic: diagnosticOf(unread) }] : [];
}

function fixesAt({ sheet, range }: ActionCursor): SheetAction[] {
  const isSafe = createSafetyTest(sheet);
  return sheet.findings
    .filter(
      ({ problem, place, alg }) =>
        rangesOverlap(rangeIn(place, problem), range) ||
        (alg && rangesOverlap(rangeIn(place, alg.entry), range)),
    )
    .slice(0, MAX_PROBLEMS)
    .flatMap((finding) => {
      const { place, alg } = finding;
      return fixesFor(finding).map((fix) => ({
        title: fix.title,
        kind: "quickfix",
        edits: () => [textEdit(place, alg ? fitEditToCell(alg, fix) : fix)],
        diagnostic: diagnosticOf(finding),
        // Editors apply a preferred fix without showing it, as Auto Fix does.
        isPreferred: isSafe(finding, fix),
      }));
    });
}
