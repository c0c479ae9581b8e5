import { dequal } from "dequal";
import { isError, SEVERITIES } from "../../core/notation/index.js";
import {
  autofix,
  automaticFixes,
  fitEditToCell,
  fixesFor,
  rangeIn,
  Sheet,
  type Finding,
  type TextEdit,
} from "../../core/sheet/index.js";
import { groupBy } from "../../core/util/index.js";
import type { FixAllResult, UnsafeFix } from "../../protocol/transforms.js";
import type { Document } from "./documents.js";
import { linesRange } from "./outline.js";

/** The safe fixes, as `algsmith check --fix` applies them. */
export function fixAll({ sheet, version, exported }: Omit<Document, "uri">): FixAllResult {
  const { text, fixed } = autofix(sheet.text, sheet.format, sheet.name);
  const after = fixed > 0 ? new Sheet(text, sheet.format, sheet.name) : sheet;
  const checked = exported?.sheet ?? after;
  const errorsLeft = checked.findings.filter(({ problem }) => isError(problem)).length;
  return {
    version,
    edits: lineEdits(sheet, text),
    fixed,
    errorsLeft,
    counts: checked.counts(),
    unsafeFixes: explainFixes(after, automaticFixes(after, true)),
  };
}

/** Adds to each edit the title of its fix and the message of its problem. */
function explainFixes(sheet: Sheet, edits: readonly TextEdit[]): UnsafeFix[] {
  const findings = sheet.findings.filter(({ problem }) => SEVERITIES[problem.code] !== "hint");
  const byLine = groupBy(findings, ({ place }) => place.line);
  return edits.map((edit) => {
    const isFixedByEdit = (finding: Finding): boolean => {
      const { place, alg } = finding;
      return fixesFor(finding).some((fix) =>
        dequal(rangeIn(place, alg ? fitEditToCell(alg, fix) : fix), edit.range),
      );
    };
    // A multi-line row may start above the edited line, so fall back to all findings.
    const finding = byLine.get(edit.range.start.line)?.find(isFixedByEdit) ?? findings.find(isFixedByEdit);
    const title = (finding && fixesFor(finding)[0]?.title) ?? "Change the alg";
    return { ...edit, title, reason: finding?.problem.message ?? "" };
  });
}

/** One edit for each changed line if the line count is the same, so that the cursor and the view stay put. */
function lineEdits(sheet: Sheet, text: string): TextEdit[] {
  const lines = text.split("\n");
  if (lines.length !== sheet.lineCount)
    return [{ range: linesRange(sheet, 0, sheet.lineCount - 1), newText: text }];
  return lines.flatMap((newText, line) =>
    newText === sheet.lineText(line) ? [] : { range: linesRange(sheet, line, line), newText },
  );
}
