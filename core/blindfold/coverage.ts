// Counts which steps of a method the user has algs for.
import { isLeadingSticker, samePoint, stickerName, type Sticker } from "../puzzle/index.js";
import type { AlgLibrary } from "./library.js";
import { groupNamed, type BlindMethod, type GroupMethod } from "./method.js";
import { pairStep, parityStep, turningStep, withTwist, type PlannedStep, type StepKind } from "./plan.js";

export interface StepCoverage {
  readonly kind: StepKind;
  /** `UFR corner pairs`, `parity targets`. */
  readonly title: string;
  readonly count: number;
  readonly total: number;
  readonly missing: readonly string[];
}

/** Every letter pair of a group's first buffer. Two centres of one colour make no pair. */
export function allPairs({ cube }: BlindMethod, group: GroupMethod): PlannedStep[] {
  const targets = targetsOf(group);
  const differ = (a: Sticker, b: Sticker): boolean =>
    group.kind === "centre" ? a.face !== b.face : !samePoint(a.piece, b.piece);
  return targets.flatMap((first) =>
    targets
      .filter((second) => differ(first, second))
      .map((second) => pairStep(cube, group, group.buffers[0]!, [first, second])),
  );
}

/** Each count is of the steps from the first buffer. `kinds` limits them, as LTCT and pairs are hundreds of steps. */
export function coverageOf(
  method: BlindMethod,
  library: AlgLibrary,
  kinds: readonly StepKind[],
): StepCoverage[] {
  const { cube } = method;
  const corners = groupNamed(method, "corners");
  const buffer = corners.buffers[0]!;
  const turnable = (group: GroupMethod): Sticker[] =>
    targetsOf(group).filter((each) => !isLeadingSticker(cube, each));
  const turning = (group: GroupMethod): PlannedStep[] =>
    turnable(group).map((sticker) => ({
      ...turningStep(cube, group, group.buffers[0]!, [sticker]),
      name: stickerName(cube, sticker),
    }));
  const parities = (): PlannedStep[] =>
    method.swap ? targetsOf(corners).map((sticker) => parityStep(method, corners, { buffer, sticker })) : [];
  const sets: Record<StepKind, () => [title: string, steps: PlannedStep[]][]> = {
    pair: () =>
      method.groups
        .toReversed()
        .map((group) => [`pairs from ${stickerName(cube, group.buffers[0]!)}`, allPairs(method, group)]),
    parity: () => [
      ["parity targets", parities().map((step) => ({ ...step, name: stickerName(cube, step.targets[0]!) }))],
    ],
    ltct: () => [
      [
        "LTCT cases",
        parities().flatMap((parity) =>
          turnable(corners)
            .filter(({ piece }) => !samePoint(piece, parity.targets[0]!.piece))
            .map((twisted) => ({
              ...withTwist(cube, parity, twisted),
              name: `${stickerName(cube, parity.targets[0]!)} [${stickerName(cube, twisted)}]`,
            })),
        ),
      ],
    ],
    twist: () => [["twists", turning(corners)]],
    flip: () => method.groups.filter(({ kind }) => kind === "edge").map((edges) => ["flips", turning(edges)]),
  };
  return kinds.flatMap((kind) =>
    sets[kind]().flatMap(([title, steps]) => {
      const missing = steps.filter(({ effect }) => !library.has(effect)).map(({ name }) => name);
      return steps.length > 0
        ? { kind, title, count: steps.length - missing.length, total: steps.length, missing }
        : [];
    }),
  );
}

function targetsOf({ letters, buffers }: GroupMethod): Sticker[] {
  return [...letters.keys()].filter(({ piece }) => !samePoint(piece, buffers[0]!.piece));
}
