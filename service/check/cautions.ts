import { fixesFor, type Finding, type FixDoubt } from "../../core/sheet/index.js";

const CAUTIONS: Readonly<Record<Exclude<FixDoubt, "unproven">, string>> = {
  "in-sentence": "The alg stands in a sentence, which may mean it as it is written.",
  "struck-out": "The alg is struck out, so it may be wrong on purpose.",
  "called-wrong": "The alg is quoted or called a mistake, so it may be wrong on purpose.",
  "beside-text": "Algsmith cannot be sure where the alg ends and the text beside it begins.",
  "hidden-text": "The edit touches markup, or a spelling of your own.",
  "misread-column": "Most algs of this column are wrong, so Algsmith may have misread the column.",
  "copies-neighbour": "The edit would make the alg the same as another in its row.",
};

/** A sentence that says why the user must decide on a fix. */
export function describeDoubt(doubt: FixDoubt, finding: Finding): string {
  if (doubt !== "unproven") return CAUTIONS[doubt];
  const { problem, target } = finding;
  if (fixesFor(finding).length > 1) return "More than one edit fits. Choose the one that you meant.";
  if (!target || fixesFor(finding)[0] === problem.fixes[0]) return "The cube cannot confirm this edit.";
  if ("step" in target) return "This edit finishes the solve, but other moves may have been turned.";
  return "expectation" in target && target.expectation.isExact
    ? "This edit works, but it may not be the only one, or the name may be what is wrong."
    : "This edit gives an alg of the right kind, but nothing says exactly what it should solve.";
}
