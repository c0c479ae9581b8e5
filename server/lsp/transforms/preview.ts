import { shortened } from "../../../core/notation/problem.js";
import type { Target } from "../../../core/sheet/rewriting.js";
import { printLike } from "../../../core/transform/chain.js";
import { applied, type Transform } from "../../../core/transform/steps.js";

/** Past this many algs a transform is offered without trying each, since most will change one of them. */
const MOST_TRIED = 50;

/** The result for the first alg that a transform changes; none when it changes nothing. */
export function previewOf(transform: Transform, targets: readonly Target[]): string | undefined {
  for (const { alg } of targets.slice(0, MOST_TRIED)) {
    const result = printLike(alg, applied(transform, alg));
    if (result !== printLike(alg, alg.tree)) return shortened(result.replace(/\s+/g, " "), 200);
  }
  return targets.length > MOST_TRIED ? "…" : undefined;
}
