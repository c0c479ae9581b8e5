// Links each line of a solve to the line that it continues. Write-ups, above all in FMC, go back and try other
// branches.
import { isSolved } from "../../cases/index.js";
import { leftoversOf, reductionOf, REDUCTIONS } from "../../fmc/index.js";
import { areSameState, stateAfter, upright, type CubeState } from "../../puzzle/index.js";
import {
  namesInspection,
  namesOpening,
  namesSkeleton,
  namesSolution,
  reductionClaimedBy,
} from "../read/solveWords.js";
import { hasRightCount, totalsOf } from "./counts.js";
import { isMixed, type SolveLine } from "./lines.js";
import { assembleSolution } from "./skeleton.js";
import { findSlipStep, SolveStep, type StepLink, type StepRole, type WrittenSolve } from "./step.js";

/** What stands between a line and the alg before it. */
export type Gap = "none" | "blank" | "prose";

/** Tries the current line after `parent`, or from the scramble if there is no parent. */
type Trial = (parent?: SolveStep) => SolveStep;

/** How many lines back a branch may start. */
const MAX_CANDIDATES = 40;
const MAX_CANCELLED = 4;
const MIN_SOLUTION_MOVES = 15;

/** Works out which earlier line, if any, a line carries on from. */
export function linkOf(solve: WrittenSolve, line: SolveLine, gap: Gap): StepLink {
  const earlier = solve.steps
    .slice(-MAX_CANDIDATES)
    .filter(({ role }) => role !== "solution")
    .reverse();
  const trial: Trial = (parent) => new SolveStep(solve, line, certainLink("step", parent));
  const [previous] = earlier;

  if (line.marker !== undefined) {
    const markerCount = (step: SolveStep): number =>
      step.openMarkers.filter((marker) => marker === line.marker).length;
    const stepWithMarker = earlier.find((step) => markerCount(step) > 0);
    // A `*` in several places may well be a bullet in some of them.
    return {
      role: "insertion",
      parent: stepWithMarker ?? previous,
      isGuess: !stepWithMarker || markerCount(stepWithMarker) > 1,
    };
  }
  const last = solve.steps.at(-1);
  const { labels, isAlternative } = line.source.entry;
  // A long solution goes on over several lines.
  const mayBeWrapped = gap === "none" && labels.length === 0 && !isAlternative && !line.count;
  if (mayBeWrapped && last?.path[0]!.role === "solution" && !last.isSolved && !trial().isSolved)
    return certainLink("step", last);
  if (isAlternative && previous) return certainLink(previous.role, previous.parent);
  const isLong = (line.effect?.length ?? Infinity) >= MIN_SOLUTION_MOVES;
  const isPartial = line.count !== undefined && line.count.moves !== line.count.total;
  if (!isPartial && !(previous && trial(previous).isSolved)) {
    const alone = trial();
    // Insertions may shorten a solution, which then serves as their skeleton.
    if (alone.isSolved && alone.openMarkers.length > 0 && !line.names.some(namesSolution))
      return certainLink("skeleton");
    if (alone.isSolved || (isLong && line.names.some(namesSolution))) return certainLink("solution");
    if (isLong && alone.state && findSlipStep(alone, isSolved)) return certainLink("solution");
    const isSkeleton = line.names.some(namesSkeleton)
      ? isLong || earlier.some((step) => isSame(assembledEffect(step), assembledEffect(alone)))
      : isLong && (isSame(alone.state, previous?.state) || startsOver(alone, previous && trial(previous)));
    if (isSkeleton) return certainLink("skeleton");
  }
  if (!previous) return { role: "step", parent: undefined, isGuess: isPartial && solve.isFmc };
  if (!solve.isFmc) return speedLink(line, previous, gap);
  return line.count ? linkByCount(line, earlier, gap, trial) : linkByCube(line, earlier, gap, trial);
}

/** Whether a line makes progress when played from the scramble, but not when played after the line above. */
function startsOver({ state }: SolveStep, continued: SolveStep | undefined): boolean {
  return !!state && !!continued?.state && !isMixed(upright(state)) && isMixed(upright(continued.state));
}

function speedLink({ names }: SolveLine, previous: SolveStep, gap: Gap): StepLink {
  const startsAgain = gap !== "none" && previous.path.length > 2 && names.some(startsSolve);
  if (startsAgain || (previous.isSolved && names.some(namesOpening))) return certainLink("step");
  const isAside = names.some((name) => /^(?:or|alt|alternative(?:ly)?|better|instead)\b/.test(name));
  if (isAside) return { role: "step", parent: previous.parent, isGuess: true };
  return { role: "step", parent: previous, isGuess: gap === "prose" || previous.isSolved };
}

/** Links a line by its move count: `(5/12)` continues a line whose total was 7. */
function linkByCount(line: SolveLine, earlier: readonly SolveStep[], gap: Gap, trial: Trial): StepLink {
  const { moves, total } = line.count!;
  if (moves === total) return certainLink("step");
  const hasPreviousTotal = (step: SolveStep): boolean =>
    [step.line.count?.total, ...totalsOf(step)].includes(total - moves);
  const [previous] = earlier as [SolveStep];
  if (gap === "none" && hasPreviousTotal(previous)) return certainLink("step", previous);
  const mayFit = (step: SolveStep): boolean => Math.abs(totalsOf(step)[0]! + moves - total) <= MAX_CANCELLED;
  const fitting = earlier.filter(mayFit).map(trial).filter(hasRightCount);
  const advancing = fitting.find(advances);
  // A mistyped total may fit some other line by chance, so the cube decides.
  if (gap === "none" && !advancing && advances(trial(previous))) return certainLink("step", previous);
  const likely = (advancing ?? fitting[0])?.parent ?? earlier.find(hasPreviousTotal);
  return { role: "step", parent: likely ?? previous, isGuess: !likely && gap !== "none" };
}

function linkByCube({ names }: SolveLine, earlier: readonly SolveStep[], gap: Gap, trial: Trial): StepLink {
  const previous = earlier[0]!;
  const claim = names.map(reductionClaimedBy).find(Boolean);
  const repeats = claim !== undefined && previous.line.names.map(reductionClaimedBy).includes(claim);
  if (gap === "none" && !repeats && !previous.isSolved) return certainLink("step", previous);
  const advancing = [...earlier, undefined].map(trial).find(advances);
  if (advancing) return certainLink("step", advancing.parent);
  if (gap !== "none" && names.some(namesOpening)) return certainLink("step");
  return { role: "step", parent: previous, isGuess: true };
}

/** Whether a step reaches a further reduction, or leaves fewer pieces than before and few enough for a skeleton. */
function advances({ state, stateBefore }: SolveStep): boolean {
  if (!state || !stateBefore || state.cube.size !== 3) return false;
  const rank = (each: CubeState): number => REDUCTIONS.indexOf(reductionOf(each).reached);
  if (rank(state) > rank(stateBefore)) return true;
  return leftoversOf(state).pieces < Math.min(7, leftoversOf(stateBefore).pieces);
}

/** Whether a step's name marks the start of a solve. `EO` does not, as it is also a late step of Roux. */
function startsSolve(name: string): boolean {
  return namesInspection(name) || (namesOpening(name) && !/^eo\b/.test(name));
}

/** What the moves so far do, once those on the inverse scramble are put at their end. */
function assembledEffect({ skeleton, puzzle }: SolveStep): CubeState {
  return stateAfter(assembleSolution(skeleton, puzzle), puzzle);
}

function isSame(a: CubeState | undefined, b: CubeState | undefined): boolean {
  return !!a && !!b && areSameState(a, b);
}

function certainLink(role: StepRole, parent?: SolveStep): StepLink {
  return { role, parent, isGuess: false };
}
