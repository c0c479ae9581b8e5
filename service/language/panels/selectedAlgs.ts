import { holdName } from "../../../core/puzzle/index.js";
import { rangeIn, type Sheet, type TextRange } from "../../../core/sheet/index.js";
import { printStandalone } from "../../../core/transform/index.js";
import type { SelectedAlgs } from "../../../protocol/requests.js";
import { isCubeTarget, targetsIn } from "../actions/targets.js";
import { caseLabel } from "../names.js";

/** With `orAlternatives`, one cursor stands for its alg and all the alternatives to it. */
export function selectedAlgs(
  sheet: Sheet,
  ranges: readonly TextRange[],
  orAlternatives = false,
): SelectedAlgs {
  let { targets, unreadable } = targetsIn(sheet, ranges);
  const [only, ...others] = targets;
  if (orAlternatives && only && others.length === 0) {
    const alternatives = sheet.alternativesOf(only.owner).map(({ place, entry }) => rangeIn(place, entry));
    ({ targets, unreadable } = targetsIn(sheet, alternatives));
  }
  const algs = targets.filter(isCubeTarget).map(({ owner, alg }) => {
    const { hold } = owner.place.scope.settings;
    return {
      text: printStandalone(alg),
      label: caseLabel(owner),
      size: alg.puzzle.cube.size,
      lowercase: alg.puzzle.lowercase,
      hold: hold ? holdName(hold) : null,
      range: rangeIn(owner.place, alg.tree),
    };
  });
  const other = targets.find((target) => !isCubeTarget(target));
  const otherAlg = other && {
    puzzle: other.alg.puzzle.name,
    text: printStandalone(other.alg),
    label: caseLabel(other.owner),
  };
  return { algs, unreadable: unreadable.length, ...(otherAlg && { otherAlg }) };
}
