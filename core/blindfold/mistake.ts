// Says what went wrong where the right algs of a recorded solve end.
import { areEqual, compose, identity, inverse, isIdentity, type Permutation } from "../group/index.js";
import { movesText } from "../notation/index.js";
import { moveFor, pieceName, STANDARD_CUBE } from "../puzzle/index.js";
import { counted, ordinal } from "../util/index.js";
import { closedSteps, longestChain, type Step } from "./chain.js";
import { createJudge, type Style } from "./judge.js";
import { lettersOf, traceHeld } from "./memo.js";
import type { GroupMethod } from "./method.js";
import { changeOf, closedChanges, findSlips, firstTurnAfter, startOf } from "./runs.js";

const { cube } = STANDARD_CUBE;

export type MistakeKind = "never-closes" | "inverted" | "wrong-letter" | "skipped";

export interface Mistake {
  /** The turn at which the alg starts or should have started, counted from 1. */
  readonly move: number;
  /** The alg's number, counted from 1. */
  readonly alg: number;
  readonly expected: string;
  readonly kind: MistakeKind;
  /** The alg that was done instead, if it closes. */
  readonly done: string | undefined;
  /** The turn before which one more would have solved the cube, if there is one. */
  readonly slip: number | undefined;
  readonly message: string;
}

interface Finding extends Pick<Mistake, "expected" | "kind"> {
  /** The algs before it. */
  readonly before: readonly Step[];
  readonly done?: string | undefined;
  readonly slip?: number;
  readonly remark?: string;
}

/** `right` is the chain of right algs. The steps that are returned are those before the mistake. */
export function findMistake(
  states: readonly Permutation[],
  right: readonly Step[],
  style: Style,
): { mistake: Mistake; steps: readonly Step[] } {
  const finding = findSlippedAlg(states, right, style) ?? findWrongAlg(states, right, style);
  const { before, expected, kind, done, slip, remark } = finding;
  const message = [messageOf(finding), remark].filter(Boolean).join(" ");
  const move = firstTurnAfter(states, before.at(-1)?.end ?? 0);
  return { mistake: { move, alg: before.length + 1, expected, kind, done, slip, message }, steps: before };
}

/** The alg in which one turn is missing, extra or turned wrongly, if that is all that went wrong. */
function findSlippedAlg(
  states: readonly Permutation[],
  right: readonly Step[],
  style: Style,
): Finding | undefined {
  const slips = findSlips(states);
  const slip = slips.find(({ after }) => after >= (right.at(-1)?.end ?? 0)) ?? slips.at(-1);
  if (!slip) return undefined;
  const { after, effect, turns } = slip;
  const mending = compose(compose(states[after]!, effect), inverse(states[after]!));
  const mended = [
    ...states.slice(0, after + 1),
    ...states.slice(after).map((state) => compose(mending, state)),
  ];
  const steps = longestChain(mended, style);
  const before = steps.filter(({ end, cancelled }) => end + cancelled <= after);
  const missing = movesText(turns.map((turn) => moveFor(turn, STANDARD_CUBE)));
  const remark = `One more ${missing} before turn ${after + 1} would have solved the cube.`;
  const expected =
    steps[before.length]?.name ?? (isIdentity(before.at(-1)?.state ?? states[0]!) ? "" : undefined);
  return expected === undefined
    ? undefined
    : { before, expected, kind: "never-closes", slip: after + 1, remark };
}

function findWrongAlg(states: readonly Permutation[], right: readonly Step[], style: Style): Finding {
  const later = [...closedSteps(states, right.at(-1) ?? startOf(states), style)];
  const all = [...right, ...later];
  const allClose = firstTurnAfter(states, all.at(-1)?.end ?? 0) >= states.length;
  return (
    (allClose && findRepair(states, all, right.length, style)) ||
    firstFault(states, right, later, allClose, style)
  );
}

/**
 * The place where one more right alg, or a right one in place of another, would have solved the cube. A slip at a cycle
 * break looks like another choice of break, so this may be among the algs that seemed right.
 */
function findRepair(
  states: readonly Permutation[],
  all: readonly Step[],
  latest: number,
  style: Style,
): Finding | undefined {
  const places = identity(Math.min(latest, all.length) + 1).reverse();
  const repairs = places.flatMap((index) => [
    repairAt(states, all, index, undefined, style),
    all[index] && repairAt(states, all, index, all[index], style),
  ]);
  return repairs.filter((repair) => repair !== undefined).sort((a, b) => a.doubt - b.doubt)[0];
}

/** `doubt` is higher for a repair that is less likely to be what the solver meant. */
function repairAt(
  states: readonly Permutation[],
  all: readonly Step[],
  index: number,
  replaced: Step | undefined,
  style: Style,
): (Finding & { readonly doubt: number }) | undefined {
  const [before, rest] = [all.slice(0, index), all.slice(replaced ? index + 1 : index)];
  const { state } = before.at(-1) ?? startOf(states);
  const later = rest.reduce((effect, { change }) => compose(effect, change.effect), identity(state.length));
  const needed = changeOf(inverse(compose(later, state)));
  const verdict = needed && createJudge(state, style)(needed);
  if (!verdict?.isRight) return undefined;

  const verdicts = [...before, verdict];
  let mended = compose(state, needed!.effect);
  for (const { change } of rest) {
    verdicts.push(createJudge(mended, style)(change));
    mended = compose(mended, change.effect);
  }
  const oddness = verdicts.reduce(
    (sum, { isRight, isPreferred }) => sum + (!isRight ? 2 : isPreferred ? 0 : 0.4),
    0,
  );
  const isInverse = replaced && areEqual(inverse(replaced.change.effect), needed!.effect);
  const kind = !replaced ? "skipped" : isInverse ? "inverted" : "wrong-letter";
  const isAmongItsKind = [before.at(-1), all[index]].some((step) => step?.group === verdict.group);
  const addsTwist = replaced && needed!.turned.length > replaced.change.turned.length;
  const doubt = oddness + Number(!isAmongItsKind) + Number(addsTwist === true) - Number(isInverse === true);
  return { before, expected: verdict.name, kind, done: replaced?.name, doubt };
}

/** The first alg that is not right, when no one repair would have solved the cube. */
function firstFault(
  states: readonly Permutation[],
  right: readonly Step[],
  later: readonly Step[],
  allClose: boolean,
  style: Style,
): Finding {
  const from = right.at(-1) ?? startOf(states);
  const judge = createJudge(from.state, style);
  const { groups } = traceHeld(from.state, style.method);
  const unsolved = groups.filter(({ targets, turned }) => targets.length + turned.length > 0);
  /** The memo's next alg for a kind of piece, or the one so many algs later. */
  const expectedOf = (wanted: GroupMethod | undefined, ahead = 0): string => {
    const memo = unsolved.find(({ group }) => group === wanted) ?? unsolved[0];
    if (!memo) return "";
    const { group, targets, turned } = memo;
    const count = style.shootsSingles ? 1 : 2;
    const next = targets.slice(ahead * count, (ahead + 1) * count).map(({ sticker }) => sticker);
    if (next.length > 0) return (next.length < count ? "parity " : "") + lettersOf(next, group);
    return turned.length === 0
      ? ""
      : `${group.kind === "corner" ? "twist" : "flip"} ${turned.map((each) => pieceName(cube, each)).join(" ")}`;
  };

  const [wrong] = later;
  if (!wrong && allClose) {
    const last = right.findLastIndex(({ group }) => group === unsolved[0]?.group);
    return {
      before: last < 0 ? right : right.slice(0, last + 1),
      expected: expectedOf(undefined),
      kind: "skipped",
    };
  }
  if (!wrong) {
    const [next] = closedChanges(states, from.end);
    return {
      before: right,
      expected: expectedOf(right.at(-1)?.group ?? (next && judge(next).group)),
      kind: "never-closes",
    };
  }
  const { group, name, change, isEarly } = wrong;
  const expected = expectedOf(group);
  // Someone who has left the memo and come back once may have been about to again. An alg that never closes is certain.
  const unclosed = expectedOf(group, later.length);
  if (
    !allClose &&
    unclosed &&
    right.some(({ isRight }) => !isRight) &&
    later.every((step) => step.group === group)
  ) {
    const remark = `Before it, the ${ordinal(right.length + 1)} is ${name} where the memo has ${expected}.`;
    return { before: [...right, ...later], expected: unclosed, kind: "never-closes", remark };
  }
  const isInverted = judge(changeOf(inverse(change.effect))!).isRight;
  return {
    before: right,
    expected,
    kind: isInverted ? "inverted" : isEarly ? "skipped" : "wrong-letter",
    done: name,
  };
}

function messageOf({ before, expected, kind, done }: Finding): string {
  if (expected === "")
    return `The cube was solved after ${counted(before.length, "alg")}, and was then turned further.`;
  const start = `The ${ordinal(before.length + 1)} alg should be ${expected}`;
  if (kind === "never-closes") return `${start}, and never closes.`;
  if (kind === "inverted") return `${start}, and is inverted: it does ${done!}.`;
  if (done === expected) return `${start}, and swaps other edges than the memo needs.`;
  if (kind === "wrong-letter") return `${start}, and is ${done!}.`;
  return done ? `${start}, and skips ahead to ${done}.` : `${start}, and was left out.`;
}
