// Gestures (the physical form of a move) and the finger tricks that can make each one.

import type { Move } from "../../notation/index.js";
import type { CubePuzzle } from "../../puzzle/index.js";
import type { CostName } from "./costs.js";

/** The three layers of each axis, from R, U or F inwards, and then the three rotations. */
export const LAYERS = ["R", "M", "L", "U", "E", "D", "F", "S", "B", "x", "y", "z"] as const;
export type GestureLayer = (typeof LAYERS)[number];

/** A move reduced to what matters for the hands, independent of its name and the cube's size. */
export interface Gesture {
  readonly layer: GestureLayer;
  /** Quarter turns, clockwise as seen from R, U or F, so that L is -1. */
  readonly amount: number;
  /** True for a wide turn, and for a slice turn on a 4x4x4 or larger. */
  readonly deep: boolean;
}

const AMOUNTS = [-3, -2, -1, 0, 1, 2, 3];

export const GESTURES: readonly Gesture[] = LAYERS.flatMap((layer) =>
  AMOUNTS.flatMap((amount) => [false, true].map((deep) => ({ layer, amount, deep }))),
);

export const FINGERS = ["thumb", "index", "middle", "ring", "pinky", "wrist"] as const;
export type Finger = (typeof FINGERS)[number];

/** Quarter turns of a wrist from the home grip, in the direction of R. At ±2 the thumb is at the back. */
export type Grip = number;
export const [THUMB_DOWN, HOME, THUMB_UP, OVERTURNED] = [-1, 0, 1, 2];
export const WORKING_GRIPS: readonly Grip[] = [HOME, THUMB_UP, THUMB_DOWN];

/** The only one-handed grip besides `HOME`: the cube rolled by a z, with the face from under the palm on top. */
const ROLLED = 1;

/** One way for the right hand to make a gesture. The left hand's are their mirror images. */
export interface Technique {
  readonly finger: Finger;
  readonly motion: "flick" | "push" | "pull" | "turn" | "roll" | "rotation";
  readonly cost: CostName;
  /** The grip that the hand must start in. */
  readonly grip: Grip;
  /** The quarter turns really made, signed like the gesture's. */
  readonly amount: number;
}

/** For each layer: the direction (1 follows R, U or F), finger, motion, cost and the grips that allow it. */
type SkillsByLayer = Partial<Record<GestureLayer, readonly Skill[]>>;
type Skill = readonly [1 | -1, Finger, Technique["motion"], CostName, readonly Grip[]];

const TWO_HANDED: SkillsByLayer = {
  U: [
    [1, "index", "flick", "flick", WORKING_GRIPS],
    [-1, "index", "push", "push", WORKING_GRIPS],
  ],
  D: [
    [1, "ring", "flick", "ringFlick", WORKING_GRIPS],
    [-1, "ring", "push", "ringPush", [HOME]],
  ],
  // A tilted hand finds F and B where U and D were.
  F: [
    [1, "index", "flick", "tiltedFlick", [THUMB_DOWN]],
    [-1, "index", "push", "tiltedPush", [THUMB_DOWN]],
    [1, "index", "pull", "frontPull", [HOME]],
    [-1, "thumb", "push", "thumbPush", [HOME]],
    [-1, "ring", "flick", "tiltedRingFlick", [THUMB_UP]],
    [1, "ring", "push", "tiltedRingPush", [THUMB_UP]],
  ],
  B: [
    [-1, "index", "flick", "tiltedFlick", [THUMB_UP]],
    [1, "index", "push", "tiltedPush", [THUMB_UP]],
    [1, "index", "pull", "backReach", [HOME]],
    [-1, "ring", "pull", "backReach", [HOME]],
    [1, "ring", "flick", "tiltedRingFlick", [THUMB_DOWN]],
    [-1, "ring", "push", "tiltedRingPush", [THUMB_DOWN]],
  ],
  M: [
    [1, "ring", "flick", "sliceFlick", [HOME]],
    [-1, "ring", "push", "slicePush", [HOME]],
  ],
  E: [
    [1, "middle", "flick", "crossSlice", [HOME]],
    [-1, "middle", "push", "crossSlice", [HOME]],
  ],
  S: [
    [1, "index", "pull", "standingPull", [HOME, THUMB_DOWN]],
    [-1, "index", "push", "standingPush", [HOME]],
  ],
};

const ONE_HANDED: SkillsByLayer = {
  U: [
    [1, "index", "flick", "soloFlick", [HOME]],
    [-1, "index", "push", "soloPush", [HOME]],
    ...pullAndPush("pinky", "soloPinky", [ROLLED]),
  ],
  R: [
    [1, "index", "flick", "soloFlick", [ROLLED]],
    [-1, "index", "push", "soloPush", [ROLLED]],
    ...pullAndPush("index", "soloStretch", [HOME]),
  ],
  L: [...pullAndPush("pinky", "soloPinky", [HOME]), ...pullAndPush("ring", "soloReach", [ROLLED])],
  D: pullAndPush("ring", "soloReach", [HOME]),
  F: pullAndPush("index", "soloReach", [HOME, ROLLED]),
  B: pullAndPush("index", "soloStretch", [HOME, ROLLED]),
  M: pullAndPush("ring", "soloSlice", [HOME]),
  E: pullAndPush("ring", "soloSlice", [ROLLED]),
  S: pullAndPush("index", "soloSlice", [HOME]),
};

/** Every way for the right hand to make a gesture, while the left holds the cube or `alone`. */
export function techniquesFor({ layer, amount }: Gesture, alone: boolean): Technique[] {
  const shortest = Math.abs(amount) === 3 ? -Math.sign(amount) : amount;
  // Few authors mark which way a half turn goes, so the hands choose.
  const amounts = Math.abs(amount) === 2 ? [amount, -amount] : [shortest];
  const sweeps = shortest === amount ? amounts : [shortest, amount];
  const rotation = (cost: CostName): Technique[] => [
    { finger: "wrist", motion: "rotation", cost, grip: HOME, amount: shortest },
  ];
  if (layer === "x" && !alone) return [...wristSweeps(sweeps, "roll", "roll"), ...rotation("tip")];
  if (layer === "x" || layer === "y" || layer === "z") return rotation(alone ? "soloRotation" : "rotation");
  if (layer === "R" && !alone) return wristSweeps(sweeps, "turn", "wristTurn");
  return amounts.flatMap((amount) =>
    ((alone ? ONE_HANDED : TWO_HANDED)[layer] ?? [])
      .filter(([direction]) => direction === Math.sign(amount))
      .flatMap(([, finger, motion, cost, grips]) =>
        grips.map((grip) => ({ finger, motion, cost, grip, amount })),
      ),
  );
}

/** In the words of a cuber: "index flick", "ring double flick", "wrist turn". */
export function techniqueName({ finger, motion, amount }: Technique): string {
  if (motion === "rotation") return "rotation";
  return `${finger} ${finger !== "wrist" && Math.abs(amount) === 2 ? "double " : ""}${motion}`;
}

/** Every way to turn the wrist by these amounts. Only a half turn or more may end with the thumb at the back. */
function wristSweeps(amounts: readonly number[], motion: "turn" | "roll", cost: CostName): Technique[] {
  return amounts.flatMap((amount) =>
    [...WORKING_GRIPS, OVERTURNED, -OVERTURNED]
      .filter((grip) => Math.abs(grip + amount) <= Math.min(Math.abs(amount), OVERTURNED))
      .map((grip) => ({ finger: "wrist", motion, cost, grip, amount })),
  );
}

function pullAndPush(finger: Finger, cost: CostName, grips: readonly Grip[]): Skill[] {
  return [
    [1, finger, "pull", cost, grips],
    [-1, finger, "push", cost, grips],
  ];
}

/** The index of a move's gesture in `GESTURES`. */
export function gestureIndex(move: Move, puzzle: CubePuzzle): number {
  const { axis, first, last, amount } = puzzle.turnOf(move);
  const { size } = puzzle.cube;
  const includesFirstLayer = first === 0;
  const includesLastLayer = last === size - 1;
  const layer =
    includesFirstLayer && includesLastLayer
      ? 9 + axis
      : 3 * axis + (includesFirstLayer ? 0 : includesLastLayer ? 2 : 1);
  const deep = includesFirstLayer === includesLastLayer ? !includesFirstLayer && size > 3 : last > first;
  return (layer * AMOUNTS.length + (amount % 4) + 3) * 2 + Number(deep);
}

/** The same gesture with left and right swapped. */
export function mirrorGesture({ layer, amount, deep }: Gesture): Gesture {
  if (layer === "R" || layer === "L") return { layer: layer === "R" ? "L" : "R", amount, deep };
  return { layer, amount: layer === "M" || layer === "x" ? amount : -amount, deep };
}

export function isSlice(layer: GestureLayer): boolean {
  return layer === "M" || layer === "E" || layer === "S";
}

/** By gesture: a bit that it shares with the other turns of the same layers. A set of kinds is a sum of these. */
export const KIND_BITS = GESTURES.map(({ layer, deep }) => 1 << (2 * LAYERS.indexOf(layer) + Number(deep)));
