import { DiagnosticSeverity, type Diagnostic } from "vscode-languageserver-types";
import { SEVERITIES } from "../../core/notation/index.js";
import { rangeIn, type Finding } from "../../core/sheet/index.js";
import type { LoadedSheet } from "./documents.js";

const LSP_SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  hint: DiagnosticSeverity.Hint,
};

/** Editors draw no more than about this many, and every keystroke sends them all again. */
const MAX_DIAGNOSTICS = 1000;

export function diagnosticsOf({ sheet, unread, exported }: LoadedSheet): Diagnostic[] {
  if (unread) return [diagnosticOf({ problem: unread, place: { line: 0, text: "" } })];
  if (!exported) return limitFindings(sheet.findings).map(diagnosticOf);
  return limitFindings(exported.sheet.findings).map((finding) => {
    const diagnostic = diagnosticOf(finding);
    const { line: row, character } = diagnostic.range.start;
    const { line, column } = exported.source.locate!({ line: row, column: character }, finding.alg);
    const position = { line, character: column };
    return { ...diagnostic, range: { start: position, end: position } };
  });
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

/** Keeps the most severe. */
function limitFindings(findings: readonly Finding[]): readonly Finding[] {
  if (findings.length <= MAX_DIAGNOSTICS) return findings;
  const groups: Record<keyof typeof LSP_SEVERITIES, Finding[]> = { error: [], warning: [], hint: [] };
  for (const finding of findings) groups[SEVERITIES[finding.problem.code]].push(finding);
  return groups.error.concat(groups.warning, groups.hint).slice(0, MAX_DIAGNOSTICS);
}
