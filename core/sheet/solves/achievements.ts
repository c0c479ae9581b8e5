// Names what each step of a solve achieves.
import { progressOf, type MethodProgress } from "../../cases/index.js";
import { describeStanding } from "../../fmc/index.js";
import { memoize } from "../../util/index.js";
import { branchThrough, type SolveStep } from "./step.js";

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

/** Where a line of an FMC solve leaves the cube: `HTR`, `3c left`. */
export function describeFmcState({ state }: SolveStep): string | undefined {
  return state?.cube.size === 3 ? describeStanding(state) : undefined;
}

export function onlyRotates({ ownMoves, puzzle, line }: SolveStep): boolean {
  return line.effect !== undefined && ownMoves.every(({ name }) => puzzle.kindOf(name) === "rotation");
}
