import { DiagnosticSeverity, type Diagnostic } from "vscode-languageserver";
import { SEVERITIES, type Problem } from "../../core/notation/problem.js";
import { rangeIn } from "../../core/sheet/position.js";
import type { Finding, Sheet } from "../../core/sheet/sheet.js";

const LSP_SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  hint: DiagnosticSeverity.Hint,
};

/** Editors draw no more than about this many, and every keystroke sends them all again. */
const MOST_DIAGNOSTICS = 1000;

export function diagnostics({ findings }: Sheet, unread?: Problem): Diagnostic[] {
  if (unread) return [diagnosticOf({ problem: unread, place: { line: 0, text: "" } })];
  const sent =
    findings.length > MOST_DIAGNOSTICS ? worstFirst(findings).slice(0, MOST_DIAGNOSTICS) : findings;
  return sent.map(diagnosticOf);
}

export function diagnosticOf({ problem, place }: Finding): Diagnostic {
  const { code, message } = problem;
  return {
    range: rangeIn(place, problem),
    severity: LSP_SEVERITIES[SEVERITIES[code]],
    code,
    source: "algsmith",
    message,
  };
}

function worstFirst(findings: readonly Finding[]): Finding[] {
  const groups: Record<keyof typeof LSP_SEVERITIES, Finding[]> = { error: [], warning: [], hint: [] };
  for (const finding of findings) groups[SEVERITIES[finding.problem.code]].push(finding);
  return groups.error.concat(groups.warning, groups.hint);
}
