import { compose, type Permutation } from "../group/index.js";
import {
  allowMoves,
  inverseState,
  orientationOf,
  ORIENTATIONS,
  orientationPermutation,
  patternOf,
  regionOf,
  SOLVING_STEPS,
  stickerNamed,
  UPRIGHT,
  type Cube,
  type CubeState,
  type GoalPatterns,
  type SolvingStep,
} from "../puzzle/index.js";
import { fail, ok, type Result } from "../util/index.js";
import { mTurn, yTurn } from "./adjustments.js";
import { CASE_KINDS, definitionOf, KIND_TITLES, type CaseKind } from "./caseSets.js";
import { brokenPieces, countWrongStickers, goalsOf, isGoalMet, type StepGoal } from "./goals.js";
import { aspectIndexOf, compileAspect, computeCaseKey, type CaseAspect, type CaseKey } from "./keys.js";
import { viewOf } from "./solves/views.js";

/** The steps of a case set, compiled for one cube. */
interface Rules {
  /** An alg is valid if it meets any of these. */
  readonly goals: readonly StepGoal[];
  readonly aspects: readonly CaseAspect[];
  /** Whether the centres say how the cube is held, even after an invalid alg. */
  readonly orientsByCentres: boolean;
}

const rulesBySize = new Map<CaseKind, Rules[]>(CASE_KINDS.map((kind) => [kind, []]));

export function rulesOf(kind: CaseKind, cube: Cube): Rules {
  return (rulesBySize.get(kind)![cube.size] ??= compileRules(kind, cube));
}

function compileRules(kind: CaseKind, cube: Cube): Rules {
  const { from, to, spins = [0], symmetry = [[0, 0]], sliceTurns = [0] } = definitionOf(kind);
  const solvedStates = sliceTurns.map((amount) => mTurn(cube, amount));
  const keptCentres = cube.stickers.filter(
    (sticker) =>
      sticker.piece.filter((distance) => distance === 0).length === 2 &&
      from.solved?.(regionOf(cube, sticker)),
  );
  return {
    goals: goalsOf(from, spins, cube),
    aspects: to.map((step) => compileAspect(from, step, cube, spins, symmetry, solvedStates)),
    orientsByCentres: keptCentres.length > 2,
  };
}

export interface AlgExamination {
  /** Whether `broken` is empty. Asking this is much quicker than naming the pieces. */
  readonly isValid: boolean;
  /** The pieces that the kind must keep and the alg does not, such as `DFR` or `UF (flipped)`. */
  readonly broken: readonly string[];
  /** The case that the alg solves, held with the kept pieces at home. */
  readonly caseState: CubeState;
  /** Equal for two valid algs of one kind and cube when they solve the same case, under any AUF and y rotation. */
  readonly key: CaseKey;
  /** Quarter turns of y from the usual slot or blocks to the ones that the alg works with. */
  readonly spin: number;
}

const NONE: readonly string[] = [];

/** Classifies an alg as one of this kind. `after` is a solved cube after the alg, with its rotations left in. */
export function examine(kind: CaseKind, after: CubeState): AlgExamination {
  const rules = rulesOf(kind, after.cube);
  let anchor = -1;
  let stickers = after.stickers;
  for (const goal of rules.goals) {
    if (goal.anchor !== anchor) {
      anchor = goal.anchor;
      stickers = caseSolvedAfter(after, goal.rotationByAnchorPlace[after.stickers.indexOf(anchor)]!);
    }
    if (!isGoalMet(goal, stickers)) continue;
    const key = computeCaseKey(rules.aspects, stickers, goal.spin);
    return { isValid: true, broken: NONE, caseState: { cube: after.cube, stickers }, key, spin: goal.spin };
  }
  return new LazyInvalid(rules, after);
}

/** Whether an alg meets one of these goals, given a solved cube after it. */
export function meetsAnyGoal(goals: readonly StepGoal[], after: CubeState): boolean {
  let anchor = -1;
  let stickers = after.stickers;
  for (const goal of goals) {
    if (goal.anchor !== anchor) {
      anchor = goal.anchor;
      stickers = caseSolvedAfter(after, goal.rotationByAnchorPlace[after.stickers.indexOf(anchor)]!);
    }
    if (isGoalMet(goal, stickers)) return true;
  }
  return false;
}

/** Whether this is the key of a cube on which the step is already done. */
export function isNothingToSolve(key: CaseKey): boolean {
  return key === 0;
}

/** The key of the case that a position shows, however it is held. Undefined if pieces that the kind keeps are unsolved. */
export function keyOfPosition(kind: CaseKind, state: CubeState): CaseKey | undefined {
  const view = viewOf(state, UPRIGHT, stickerNamed(state.cube, "DBL")!.index);
  const { isValid, key } = examine(kind, inverseState(view));
  return isValid ? key : undefined;
}

/** The step that an alg for this case gets done. There must be something to solve. */
export function stepOfCase(kind: CaseKind, key: CaseKey): SolvingStep {
  return definitionOf(kind).to[aspectIndexOf(key)]!;
}

/** Whether the step leaves nothing for a later one, on the cube that it is meant for. */
export function isFinalStep(step: SolvingStep): boolean {
  return step === SOLVING_STEPS.solved || step === SOLVING_STEPS.corners;
}

/** The search goal that an alg meets when it solves the case in `state`, which is a `caseState`. */
export function goalOfCase(kind: CaseKind, state: CubeState): Result<GoalPatterns> {
  const { cube } = state;
  const { isValid, key, spin, caseState } = examine(kind, inverseState(state));
  if (!isValid || isNothingToSolve(key)) return fail(`The position is not a case of ${KIND_TITLES[kind]}.`);
  const step = stepOfCase(kind, key);
  const { colours, targets } = patternOf(step, cube);
  const spun = yTurn(cube, spin);
  const moved = { colours: compose(colours, spun), targets: targets.map((target) => compose(target, spun)) };
  const upright = allowMoves(moved, "y", cube);
  return ok({
    held: caseState,
    patterns: [isFinalStep(step) ? allowMoves(moved, "x y", cube) : upright],
    afterAuf: upright,
  });
}

/** The case that an alg solves: the inverse of `after`, with its net `rotation` undone. */
function caseSolvedAfter({ stickers }: CubeState, rotation: Permutation): number[] {
  const result = stickers.slice();
  for (let place = 0; place < stickers.length; place++) result[stickers[place]!] = rotation[place]!;
  return result;
}

/** The result for an invalid alg. It is lazy, since a search for a fix discards nearly all of these. */
class LazyInvalid implements AlgExamination {
  readonly isValid = false;
  private nearestMatch: { goal: StepGoal; caseState: CubeState } | undefined;

  constructor(
    private readonly rules: Rules,
    private readonly after: CubeState,
  ) {}

  get broken(): readonly string[] {
    return brokenPieces(this.nearest().goal, this.caseState);
  }

  get caseState(): CubeState {
    return this.nearest().caseState;
  }

  get key(): CaseKey {
    return computeCaseKey(this.rules.aspects, this.caseState.stickers, this.spin);
  }

  get spin(): number {
    return this.nearest().goal.spin;
  }

  /** The slot and the orientation with the fewest wrong stickers. */
  private nearest(): { goal: StepGoal; caseState: CubeState } {
    if (this.nearestMatch) return this.nearestMatch;
    const { after, rules } = this;
    let fewestFaults = Infinity;
    for (const orientation of rules.orientsByCentres ? [orientationOf(after)] : ORIENTATIONS) {
      const stickers = caseSolvedAfter(after, orientationPermutation(orientation, after.cube));
      for (const goal of rules.goals) {
        const faults = countWrongStickers(goal, stickers);
        if (faults >= fewestFaults) continue;
        fewestFaults = faults;
        this.nearestMatch = { goal, caseState: { cube: after.cube, stickers } };
      }
    }
    return this.nearestMatch!;
  }
}
