// Turns a memo into the steps of a solve. Each step is an exact effect, which any alg that has it may do.
import { compose, type Permutation } from "../group/index.js";
import { movesText } from "../notation/index.js";
import {
  isLeadingSticker,
  orientationPermutation,
  ORIENTATIONS,
  pieceName,
  regionOf,
  samePoint,
  STANDARD_CUBE,
  stickerName,
  stickerNamed,
  type Cube,
  type Sticker,
} from "../puzzle/index.js";
import type { PieceGroup } from "./data.js";
import type { AlgLibrary } from "./library.js";
import { lettersOf, pairsIn, type GroupMemo, type Memo, type Target } from "./memo.js";
import type { BlindMethod, GroupMethod } from "./method.js";
import { edgeSwapOf, effectOfTargets, sidesOf } from "./swaps.js";

export const STEP_KINDS = ["pair", "parity", "ltct", "twist", "flip"] as const;
export type StepKind = (typeof STEP_KINDS)[number];

export interface PlannedStep {
  readonly kind: StepKind;
  readonly group: PieceGroup;
  readonly buffer: Sticker;
  readonly targets: readonly Sticker[];
  /** `VN`, `parity L` or `twist UBL`. */
  readonly name: string;
  readonly effect: Permutation;
  /** For a user who has no alg: what to ask the commutator finder, or the alg itself. */
  readonly fallback: { readonly request: string } | { readonly alg: string };
}

/** Swaps the two wings at UF, and moves no centre to another face. */
const WING_PARITY = "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2";

/** Where there is a choice, as in pairing twists, it takes the steps that the library has algs for. */
export function planSolve(memo: Memo, method: BlindMethod, library: AlgLibrary): PlannedStep[] {
  const { cube } = method;
  const edges = memo.groups.find(({ group }) => group.name === "edges");
  // Without a parity swap, the last edge target waits for the parity alg, and so do the flips.
  const waiting = edges && edges.targets.length % 2 === 1 ? edges : undefined;
  return memo.groups.flatMap((traced) => {
    const { group, targets } = traced;
    const last = targets.length % 2 === 1 ? targets.at(-1) : undefined;
    const pairs = pairsIn(last ? targets.slice(0, -1) : targets).map((pair) =>
      pairStep(
        cube,
        group,
        pair[0]!.buffer,
        pair.map(({ sticker }) => sticker),
      ),
    );
    if (!last) return [...pairs, ...turningSteps(cube, traced, library)];
    if (traced === waiting) return pairs;
    if (group.name === "wings") return [...pairs, ...wingParitySteps(cube, group, last, library)];
    const parity = parityStep(method, group, last, waiting?.targets.at(-1));
    const twisting = traced.turned
      .map((twisted) => withTwist(cube, parity, twisted))
      .find(({ effect }) => library.has(effect));
    const turned = traced.turned.filter((sticker) => !twisting?.targets.includes(sticker));
    return [
      ...pairs,
      twisting ?? parity,
      ...turningSteps(cube, { ...traced, turned }, library),
      ...(waiting ? turningSteps(cube, waiting, library) : []),
    ];
  });
}

export function pairStep(
  cube: Cube,
  group: GroupMethod,
  buffer: Sticker,
  targets: readonly Sticker[],
): PlannedStep {
  const [name, effect] = [lettersOf(targets, group), effectOfTargets(cube, buffer, targets)];
  const fallback = { request: namesOf(cube, [buffer, ...targets]) };
  return { kind: "pair", group: group.name, buffer, targets, name, effect, fallback };
}

export function parityStep(
  method: BlindMethod,
  group: GroupMethod,
  { buffer, sticker }: Omit<Target, "isBreak">,
  lastEdge?: Target,
): PlannedStep {
  const { cube, swap } = method;
  const edges = lastEdge ? effectOfTargets(cube, lastEdge.buffer, [lastEdge.sticker]) : edgeSwapOf(method);
  const edgeNames = namesOf(
    STANDARD_CUBE.cube,
    lastEdge ? [lastEdge.buffer, lastEdge.sticker] : (swap ?? []),
  );
  return {
    kind: "parity",
    group: group.name,
    buffer,
    targets: [sticker],
    name: `parity ${lettersOf([sticker], group)}${lastEdge ? `, ${edgeNames}` : ""}`,
    effect: compose(effectOfTargets(cube, buffer, [sticker]), edges),
    fallback: { request: `${namesOf(cube, [buffer, sticker])}, ${edgeNames}` },
  };
}

/** LTCT: a parity step that also untwists a corner. */
export function withTwist(cube: Cube, parity: PlannedStep, twisted: Sticker): PlannedStep {
  return {
    ...parity,
    kind: "ltct",
    targets: [...parity.targets, twisted],
    name: `${parity.name}, twist ${pieceName(cube, twisted)}`,
    effect: compose(parity.effect, untwisting(cube, parity.buffer, [twisted])),
  };
}

/** One step for all the turned pieces if the user has it. Otherwise two at a time, or each with the buffer. */
function turningSteps(cube: Cube, traced: GroupMemo, library: AlgLibrary): PlannedStep[] {
  const { group, buffer, turned } = traced;
  const [first, ...others] = turned;
  if (!first) return [];
  const stepFor = (pieces: readonly Sticker[]): PlannedStep => turningStep(cube, group, buffer, pieces);
  const pairs = others.map((other) => stepFor([first, other]));
  const alone = stepFor([first]);
  const step =
    [stepFor(turned), ...pairs, alone].find(({ effect }) => library.has(effect)) ??
    pairs.find(({ effect }) => effect[buffer.index] === buffer.index) ??
    alone;
  const rest = others.filter((other) => !step.targets.includes(other));
  return [step, ...turningSteps(cube, { ...traced, turned: rest }, library)];
}

export function turningStep(
  cube: Cube,
  group: GroupMethod,
  buffer: Sticker,
  turned: readonly Sticker[],
): PlannedStep {
  const kind = group.kind === "corner" ? "twist" : "flip";
  const effect = untwisting(cube, buffer, turned);
  const pieces = [buffer, ...turned].filter(({ index }) => effect[index] !== index);
  // The finder turns the first piece clockwise.
  const goesClockwise = effect[sidesOf(pieces[0]!, cube)[1]!.index] === pieces[0]!.index;
  const request = namesOf(cube, goesClockwise ? pieces : pieces.reverse());
  const name = `${kind} ${turned.map((sticker) => pieceName(cube, sticker)).join(" ")}`;
  return { kind, group: group.name, buffer, targets: turned, name, effect, fallback: { request } };
}

/** Shooting to two stickers of one piece turns it, and the buffer the other way. */
function untwisting(cube: Cube, buffer: Sticker, turned: readonly Sticker[]): Permutation {
  const homeOf = (sticker: Sticker): Sticker =>
    sidesOf(sticker, cube).find((side) => isLeadingSticker(cube, side))!;
  return effectOfTargets(
    cube,
    buffer,
    turned.flatMap((sticker) => [sticker, homeOf(sticker)]),
  );
}

/** A pair moves the last target to a wing that the user has a parity alg for, or else to the buffer's neighbour. */
function wingParitySteps(
  cube: Cube,
  group: GroupMethod,
  { buffer, sticker }: Target,
  library: AlgLibrary,
): PlannedStep[] {
  const region = regionOf(cube, buffer);
  const neighbour = group.breaks.find((wing) => wing !== buffer && samePoint(regionOf(cube, wing), region))!;
  const isKnown = (wing: Sticker): boolean =>
    wing !== buffer && library.has(effectOfTargets(cube, buffer, [wing]));
  const last = [sticker, ...group.breaks].find(isKnown) ?? neighbour;
  const front = stickerNamed(cube, "UFr")!;
  const { rotations } = ORIENTATIONS.find((each) =>
    samePoint(regionOf(cube, cube.stickers[orientationPermutation(each, cube)[front.index]!]!), region),
  )!;
  const parity: PlannedStep = {
    kind: "parity",
    group: group.name,
    buffer,
    targets: [last],
    name: `parity ${lettersOf([last], group)}`,
    effect: effectOfTargets(cube, buffer, [last]),
    fallback: { alg: rotations.length > 0 ? `[${movesText(rotations)}: ${WING_PARITY}]` : WING_PARITY },
  };
  return last === sticker ? [parity] : [pairStep(cube, group, buffer, [sticker, last]), parity];
}

function namesOf(cube: Cube, stickers: readonly Sticker[]): string {
  return stickers.map((sticker) => stickerName(cube, sticker)).join(" ");
}
