// Names what each step of a solve achieves.
import { AXIS_NAMES, leftoversOf, progressOf, reductionOf, type MethodProgress } from "../../cases/index.js";
import { memoize } from "../../util/index.js";
import { branchThrough, type SolveStep } from "./step.js";

/** Up to this many unsolved pieces are worth naming as cycles. */
const MAX_LEFTOVERS = 8;

const progressUpTo = memoize(({ path }: SolveStep) => {
  const states = [path[0]!.stateBefore, ...path.map(({ state }) => state)];
  return progressOf(states.filter((state) => state !== undefined));
});

/** The progress along a step's whole branch, as far as that can be read. Indexed like its path. */
export function progressThrough(step: SolveStep): MethodProgress {
  return progressUpTo(branchThrough(step).at(-1)!);
}

/** What a step of a speed solve would be called: `inspection`, `2nd pair`, `OLL 27`. */
export function stepNameOf(step: SolveStep): string | undefined {
  if (step.path.every(onlyRotates)) return "inspection";
  return step.role === "step" ? progressThrough(step).achieved[step.path.length - 1] : undefined;
}

/** Where a line of an FMC solve leaves the cube: `EO on F/B`, `HTR`, `3c`. */
export function describeFmcState({ state }: SolveStep): string | undefined {
  if (state?.cube.size !== 3) return undefined;
  const { reached, axes } = reductionOf(state);
  if (reached === "solved") return reached;
  const on = axes.length > 0 ? ` on ${axes.map((axis) => AXIS_NAMES[axis]).join(" and ")}` : "";
  const { pieces, text } = leftoversOf(state);
  if (pieces <= MAX_LEFTOVERS) return reached === "HTR" ? `HTR, ${text} left` : `${text} left`;
  return reached === "none" ? undefined : reached + on;
}

export function onlyRotates({ ownMoves, puzzle, line }: SolveStep): boolean {
  return line.effect !== undefined && ownMoves.every(({ name }) => puzzle.kindOf(name) === "rotation");
}
