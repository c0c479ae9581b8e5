import { compose, inverse, power, type Permutation } from "../group/index.js";
import { movesText } from "../notation/index.js";
import {
  applyTurns,
  AXES,
  caseSolvedBy,
  isLastLayerCase,
  movesOf,
  openSlotOf,
  orientationOf,
  ORIENTATIONS,
  orientationPermutation,
  solved,
  stateOf,
  visibleByHome,
  wrongStickers,
  type Alg,
  type Cube,
  type CubeState,
  type Vector,
} from "../puzzle/index.js";
import { memoize } from "../util/index.js";

/**
 * A difference that two algs may have and still match. `auf` is a turn of U before or after; `rotation` is starting or
 * ending with the cube held another way.
 */
export type Allowance = "auf" | "rotation" | "mirror" | "inverse";

/** A step whose algs may differ in what they do to the pieces that it ignores. */
export type RelationStep = "coll" | "cmll" | "oll" | "f2l";

export type Relation =
  | { readonly kind: "same-moves" | "different" | "other-puzzle" }
  /** With no allowances and no step, the two have the very same effect. */
  | {
      readonly kind: "same-case";
      readonly upTo: readonly Allowance[];
      readonly step: RelationStep | undefined;
    };

/** The closest relation between two algs. Cases are compared by colour, so centres of one face are interchangeable. */
export function relationOf(first: Alg, second: Alg): Relation {
  const { cube } = first.puzzle;
  if (cube !== second.puzzle.cube) return { kind: "other-puzzle" };
  const [firstEnd, secondEnd] = [stateOf(first), stateOf(second)];
  const [firstCase, secondCase] = [caseSolvedBy(firstEnd), caseSolvedBy(secondEnd)];

  if (looksLike(firstCase, (place) => secondCase.stickers[place]!, visibleByHome("none", firstCase))) {
    if (movesText(movesOf(first)) === movesText(movesOf(second))) return { kind: "same-moves" };
    const endsAlike = orientationOf(firstEnd) === orientationOf(secondEnd);
    return { kind: "same-case", upTo: endsAlike ? [] : ["rotation"], step: undefined };
  }
  const steps = [undefined, ...stepsOf(firstCase).filter((step) => stepsOf(secondCase).includes(step))];
  for (const allowances of [AS_WRITTEN, TRANSFORMED]) {
    for (const step of steps) {
      const visible = visibleByHome(step ?? "none", firstCase);
      const becomes = (from: CubeState, to: CubeState, each: readonly Allowance[]): boolean =>
        someVariant(from, each, (variant) => looksLike(to, variant, visible));
      // After a rotation the two differ on which face is U, and the AUF may be that of either.
      const upTo = allowances.find(
        (each) =>
          becomes(secondCase, firstCase, each) ||
          (each.includes("rotation") && becomes(firstCase, secondCase, each)),
      );
      if (upTo) return { kind: "same-case", upTo, step };
    }
  }
  return { kind: "different" };
}

/** `Same effect`, `Same OLL case`, `Mirror case, up to AUF`, `Different case`. */
export function describeRelation(relation: Relation): string {
  if (relation.kind !== "same-case") return PLAIN_RELATIONS[relation.kind];
  const { upTo, step } = relation;
  const named = (...allowances: Allowance[]): string[] =>
    allowances.filter((each) => upTo.includes(each)).map((each) => (each === "auf" ? "AUF" : each));
  const [change, tolerances] = [named("mirror", "inverse").join(" "), named("auf", "rotation").join(" and ")];
  const subject = step ? `${step.toUpperCase()} case` : change || tolerances ? "case" : "effect";
  const opening = change ? `${change.charAt(0).toUpperCase()}${change.slice(1)}` : "Same";
  return `${opening} ${subject}${tolerances && `, up to ${tolerances}`}`;
}

const PLAIN_RELATIONS = {
  "same-moves": "Same moves",
  different: "Different case",
  "other-puzzle": "Different puzzle",
};

/** The sets of allowances to try, closest first. A match as written is closer than one that needs a transform. */
const AS_WRITTEN: readonly (readonly Allowance[])[] = [[], ["auf"]];
const TRANSFORMED: readonly (readonly Allowance[])[] = [
  ["inverse"],
  ["mirror"],
  ["inverse", "auf"],
  ["mirror", "auf"],
  ["rotation"],
  ["rotation", "auf"],
  ["mirror", "inverse"],
  ["mirror", "inverse", "auf"],
  ["inverse", "rotation"],
  ["mirror", "rotation"],
  ["mirror", "inverse", "rotation"],
  ["inverse", "rotation", "auf"],
  ["mirror", "rotation", "auf"],
  ["mirror", "inverse", "rotation", "auf"],
];

/** The steps that the case is a case of (earlier steps are solved, and this one is not), strictest first. */
function stepsOf(caseState: CubeState): RelationStep[] {
  const isSolvedIn = (step: RelationStep): boolean => {
    const [goal, visible] = [solved(caseState.cube), visibleByHome(step, caseState)];
    return someVariant(caseState, ["auf"], (variant) => looksLike(goal, variant, visible));
  };
  if (isLastLayerCase(caseState))
    return isSolvedIn("oll") ? [] : (["coll", "cmll", "oll"] as const).filter((step) => !isSolvedIn(step));
  if (openSlotOf(caseState)) return ["f2l"];
  const [isTop, inRouxStep] = [visibleByHome("last-layer", caseState), visibleByHome("lse", caseState)];
  const keepsBlocks = wrongStickers(caseState).every(({ index }) => isTop[index]! || inRouxStep[index]!);
  return keepsBlocks && !isSolvedIn("cmll") ? ["cmll"] : [];
}

/** Maps a place to the home of its sticker. It is lazy, because nearly every variant differs within a few places. */
type Variant = (place: number) => number;

/** Whether the same places show the same colours, counting only stickers whose home is `visible`. */
function looksLike({ cube, stickers }: CubeState, other: Variant, visible: readonly boolean[]): boolean {
  const colourOf = (home: number): string | undefined =>
    visible[home] ? cube.stickers[home]!.face : undefined;
  return stickers.every((home, place) => colourOf(home) === colourOf(other(place)));
}

/** Whether `passes` accepts the state after some combination of the allowed changes. */
function someVariant(
  { cube, stickers }: CubeState,
  allowances: readonly Allowance[],
  passes: (variant: Variant) => boolean,
): boolean {
  const conjugateBy = (symmetries: readonly Permutation[]) => (each: Permutation) =>
    symmetries.map((symmetry) => compose(compose(inverse(symmetry), each), symmetry));
  let variants = [allowances.includes("inverse") ? inverse(stickers) : stickers];
  if (allowances.includes("mirror")) {
    // With rotations allowed, one mirror plane is enough: rotating it gives the other two.
    variants = variants.flatMap(
      conjugateBy(reflectionsOf(cube).slice(0, allowances.includes("rotation") ? 1 : 3)),
    );
  }
  if (allowances.includes("rotation")) {
    variants = variants.flatMap(conjugateBy(ORIENTATIONS.map((each) => orientationPermutation(each, cube))));
  }
  const { stickers: u } = applyTurns(solved(cube), [{ axis: 1, first: 0, last: 0, amount: 1 }]);
  const aufs = (allowances.includes("auf") ? [0, 1, 2, 3] : [0]).map((turns) => power(u, turns));
  return variants.some((variant) =>
    aufs.some((before) => aufs.some((after) => passes((place) => before[variant[after[place]!]!]!))),
  );
}

/** Indexed by axis: each sticker's mirror image along it. */
export const reflectionsOf = memoize((cube: Cube): readonly Permutation[] =>
  AXES.map((axis) => {
    const reflect = (vector: Vector): Vector => vector.with(axis, -vector[axis]) as [number, number, number];
    return cube.stickers.map(({ piece, normal }) => cube.stickerAt(reflect(piece), reflect(normal))!.index);
  }),
);
