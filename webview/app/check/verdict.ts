import { counted, withCommas } from "../../../core/util/index.js";
import type { FileSummary } from "../../../protocol/fileCheck.js";

export interface Verdict {
  /** The name of a codicon. `pass` only if every alg was checked, and nothing was found. */
  readonly icon: "error" | "warning" | "question" | "pass";
  readonly headline: string;
}

export function verdictOn({ counts: { algs, judged, named }, wrongAlgs, problems }: FileSummary): Verdict {
  const countOf = (wanted: string): number => problems.filter(({ severity }) => severity === wanted).length;
  const [errors, warnings] = [countOf("error"), countOf("warning")];
  if (errors > 0)
    return {
      icon: "error",
      headline: wrongAlgs > 0 ? counted(wrongAlgs, "wrong alg") : counted(errors, "error"),
    };
  if (algs === 0) return { icon: "question", headline: "No algs were found" };
  if (judged === 0) return { icon: "question", headline: "Nothing could be checked" };
  if (warnings > 0) return { icon: "warning", headline: `No errors, but ${counted(warnings, "warning")}` };
  if (judged < algs)
    return { icon: "question", headline: `No errors, but ${counted(algs - judged, "alg")} not checked` };
  const isProven = named === algs && algs > 1;
  return {
    icon: "pass",
    headline: isProven ? `All ${withCommas(algs)} algs are right` : `No errors in ${counted(algs, "alg")}`,
  };
}
