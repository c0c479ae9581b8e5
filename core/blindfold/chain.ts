// Follows the right algs of a recorded solve for as far as they go.
import { compose, isIdentity, type Permutation } from "../group/index.js";
import { getOrCompute } from "../util/index.js";
import { createJudge, type Style, type Verdict } from "./judge.js";
import { traceHeld, type GroupMemo } from "./memo.js";
import {
  cancelledRuns,
  changeOf,
  exactRuns,
  firstRun,
  startOf,
  USUAL_TURNS,
  type Boundary,
  type Change,
  type Run,
} from "./runs.js";
import { effectOfTargets } from "./swaps.js";

export type Step = Run & Verdict;

const MAX_DETOUR_ALGS = 16;
/** A guess at how many turns of a hidden run cancel, and the least that are left. */
const HIDDEN_TURNS = 4;

/** The longest chain of right algs from the start. `states[n]` is the cube after n turns. */
export function longestChain(states: readonly Permutation[], style: Style): Step[] {
  const known = new Map<string, Step[]>();
  const chainFrom = (from: Boundary): Step[] =>
    getOrCompute(known, `${from.end} ${from.state.join()}`, () =>
      nextSteps(states, from, style)
        .map((steps) => [...steps, ...chainFrom(steps.at(-1)!)])
        .reduce((best, chain) => (scoreOf(chain) > scoreOf(best) ? chain : best), []),
    );
  const steps = chainFrom(startOf(states));
  return isUnfinished(states, steps, style) ? steps.slice(0, -1) : steps;
}

/** Every alg that closes from a boundary on, right or wrong, up to one that does not. */
export function* closedSteps(states: readonly Permutation[], from: Boundary, style: Style): Generator<Step> {
  for (let last = from, run = firstRun(states, last); run; run = firstRun(states, (last = run)))
    yield { ...run, ...createJudge(last.state, style)(run.change) };
}

/** A chain is better for each turn that it explains, and worse for each that it supposes was left out. */
function scoreOf(chain: readonly Step[]): number {
  return chain.reduce((score, { cancelled }) => score + 1.5 - cancelled, chain.at(-1)?.end ?? 0);
}

/** The ways to go on from a boundary. Each is one right alg, or a detour. */
function nextSteps(states: readonly Permutation[], from: Boundary, style: Style): Step[][] {
  const judge = createJudge(from.state, style);
  const right = (runs: readonly Run[]): Step[] =>
    runs.map((run) => ({ ...run, ...judge(run.change) })).filter(({ isRight }) => isRight);
  const exact = [...exactRuns(states, from)];
  const [first] = right(exact.slice(0, 1));
  if (first && first.end - from.end <= USUAL_TURNS) return [[first]];
  const cancelled = right(cancelledRuns(states, from, exact[0]?.end));
  // The memo's own next alg, all but closed and followed by another, needs no other explanation.
  const plain = cancelled.find(
    (step) => step.isPreferred && step.cancelled <= 3 && !first?.isPreferred && firstRun(states, step),
  );
  if (plain) return [[plain]];
  const shortest = [...(first ? [first] : []), ...cancelled];
  if (first) return shortest.map((step) => [step]);
  // A flip, for one, may be the sum of two commutators, of which neither is right alone.
  const longer = exact[0]
    ? cancelledRuns(states, from).filter(({ end, change }) => end > exact[0]!.end && isSum(change))
    : [];
  const sums = right([...exact.slice(1), ...longer]).slice(0, 1);
  const detour = sums.length === 0 ? findDetour(states, from, style) : undefined;
  const closesSoon = exact[0] !== undefined && exact[0].end - from.end <= USUAL_TURNS;
  const steps = [...sums, ...shortest, ...(closesSoon ? [] : right(hiddenRuns(states, from, style)))];
  return [...steps.map((step) => [step]), ...(detour ? [detour] : [])];
}

/** The memo's next pairs that cancel too deeply to be seen, and are known by the alg that closes after them. */
function hiddenRuns(states: readonly Permutation[], from: Boundary, style: Style, mayRepeat = true): Run[] {
  const { method } = style;
  const closesOtherwise = (): boolean => firstRun(states, from) !== undefined;
  return traceHeld(from.state, method).groups.flatMap(({ targets: [first, second] }) => {
    const change =
      first &&
      second &&
      changeOf(effectOfTargets(method.cube, first.buffer, [first.sticker, second.sticker]));
    if (!change) return [];
    const run = {
      end: from.end + HIDDEN_TURNS,
      state: compose(from.state, change.effect),
      cancelled: HIDDEN_TURNS,
      change,
    };
    const judge = createJudge(run.state, style);
    const [exact] = exactRuns(states, run);
    const next =
      [...(exact ? [exact] : []), ...cancelledRuns(states, run, exact?.end, false)].find(
        (each) => judge(each.change).isRight,
      ) ?? (exact && mayRepeat && !closesOtherwise() ? exact : undefined);
    if (next) return { ...run, end: Math.floor((from.end + next.end) / 2) };
    return mayRepeat && hiddenRuns(states, run, style, false).length > 0 ? run : [];
  });
}

function isSum({ corners, edges }: Change): boolean {
  return corners.length !== 3 && edges.length !== 3;
}

/**
 * Algs that leave the memo and still put all their kind of piece in place. They mend a slip, or follow a technique that
 * the judge does not know, and either way are not why the cube is unsolved.
 */
function findDetour(states: readonly Permutation[], from: Boundary, style: Style): Step[] | undefined {
  const steps: Step[] = [];
  for (const step of closedSteps(states, from, style)) {
    const { isRight, group } = steps[0] ?? step;
    if (isRight || (step.group !== group && !step.isRight) || steps.push(step) > MAX_DETOUR_ALGS) break;
    const [before, after] = [from, step].map(({ state }) =>
      traceHeld(state, style.method).groups.find((each) => each.group === group),
    ) as [GroupMemo, GroupMemo];
    if (before.targets.length === 0 && !isIdentity(states.at(-1)!)) break;
    if (after.targets.length === 0 && after.turned.every((sticker) => before.turned.includes(sticker)))
      return steps;
  }
  return undefined;
}

/** A last step whose closing turns were never made is either cancelled into a faulty alg, or is itself the faulty one. */
function isUnfinished(states: readonly Permutation[], steps: readonly Step[], style: Style): boolean {
  const last = steps.at(-1);
  if (!last || last.cancelled === 0) return false;
  if (isIdentity(last.state) || states.length - last.end <= 3) return true;
  if (firstRun(states, last)) return false;
  if (firstRun(states, steps.at(-2) ?? startOf(states))) return true;
  // The solver may have gone on with the right next alg, from a cube that the step had left wrong.
  const judge = createJudge(last.state, style);
  return states.slice(last.end, last.end + last.cancelled + 3).some((state, offset) => {
    const run = firstRun(states, { end: last.end + offset, state, cancelled: 0 });
    return run !== undefined && judge(run.change).isRight;
  });
}
