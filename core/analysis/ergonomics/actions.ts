// The state of the hands, and the actions that change it.

import {
  HOME,
  mirrorGesture,
  OVERTURNED,
  techniquesFor,
  WORKING_GRIPS,
  type Finger,
  type Gesture,
  type Grip,
  type GestureLayer,
  type Technique,
} from "./techniques.js";

export const SIDES = ["right", "left"] as const;
export type Hand = (typeof SIDES)[number];

export interface HandStyle {
  readonly lead: Hand;
  /** Whether the solve is one-handed. */
  readonly alone: boolean;
}

export type Grips = Readonly<Record<Hand, Grip>>;

/** The state of the hands: everything that the cost of the next move depends on. */
export interface Posture extends Readiness {
  readonly grips: Grips;
}

/** The part of a posture that does not depend on the grips: which hand and finger moved last. */
export interface Readiness {
  /** The hand that made the last move. Undefined at the start and after a rotation, when any grip may be taken. */
  readonly busy: Hand | undefined;
  readonly wrist: TurnedWrist | undefined;
  readonly spent: SpentFinger | undefined;
  /** Whether the fingers are ready for M: they are until a wrist turns. */
  readonly slicing: boolean;
}

/** The last wrist to turn a layer, while the other hand held the cube. */
export interface TurnedWrist {
  readonly hand: Hand;
  /** The direction of its quarter turn, until more than one finger turn has followed. Otherwise 0. */
  readonly wound: number;
}

/** The last finger to make a turn, until two wrist turns have given it time to recover. */
export interface SpentFinger {
  readonly hand: Hand;
  readonly finger: Finger;
  readonly layer: GestureLayer;
  readonly direction: number;
  /** Whether one wrist turn has passed. */
  readonly rested: boolean;
  /** Whether this turn was made together with the previous move. If so, the next move cannot join in. */
  readonly overlapped: boolean;
}

/** The motion that makes a move, apart from the grips that it starts in. */
export interface Stroke {
  readonly gesture: Gesture;
  readonly hand: Hand;
  readonly technique: Omit<Technique, "grip">;
}

/** One way to make one move: take these grips, then make the stroke. */
export interface HandAction extends Stroke {
  readonly technique: Technique;
  readonly grips: Grips;
}

export const AT_REST: Posture = {
  grips: { right: HOME, left: HOME },
  busy: undefined,
  wrist: undefined,
  spent: undefined,
  slicing: true,
};

export function otherHand(hand: Hand): Hand {
  return hand === "right" ? "left" : "right";
}

/** Every way to make a gesture, the leading hand's first. */
export function actionsFor(gesture: Gesture, { lead, alone }: HandStyle): HandAction[] {
  return (alone ? [lead] : [lead, otherHand(lead)]).flatMap((hand) =>
    techniquesFor(hand === "right" ? gesture : mirrorGesture(gesture), alone).flatMap((technique) =>
      (alone ? [HOME] : holdsFor(technique)).map((hold) => ({
        gesture,
        hand,
        technique,
        grips: gripsOf(hand, technique.grip, hold),
      })),
    ),
  );
}

/**
 * Whether the action's grips are reachable. The turning hand may take any working grip; the holding hand stays or goes
 * home.
 */
export function isPossible({ grips, busy }: Posture, action: HandAction): boolean {
  return (
    canChange(grips.right, action.grips.right, !busy || action.hand === "right") &&
    canChange(grips.left, action.grips.left, !busy || action.hand === "left")
  );
}

/** Whether the stroke is the second of a U and D pair, which two fingers can turn at once unless a hand regrips. */
export function canOverlap({ spent }: Readiness, { gesture: { layer } }: Stroke): boolean {
  if (!spent || spent.rested || spent.overlapped) return false;
  return (spent.layer === "U" && layer === "D") || (spent.layer === "D" && layer === "U");
}

/** The hands that must regrip before the action. Picking up the cube is no regrip, and a rotation's cost includes one. */
export function regripsFor({ grips, busy }: Posture, action: HandAction): Hand[] {
  if (!busy || action.technique.motion === "rotation") return [];
  const hands: Hand[] = grips.right === action.grips.right ? [] : ["right"];
  if (grips.left !== action.grips.left) hands.push("left");
  return hands;
}

export function gripsAfter({ hand, technique: { finger, motion, amount }, grips }: HandAction): Grips {
  if (motion === "rotation") return AT_REST.grips;
  if (finger !== "wrist") return grips;
  return gripsOf(hand, grips[hand] + amount, grips[otherHand(hand)] + (motion === "roll" ? amount : 0));
}

export function readinessAfter(
  { wrist, spent, slicing }: Readiness,
  stroke: Stroke,
  overlapped: boolean,
): Readiness {
  const { hand, gesture, technique } = stroke;
  const { finger, motion, amount } = technique;
  if (motion === "rotation") return AT_REST;
  if (finger === "wrist") {
    const turned = motion === "roll" ? undefined : { hand, wound: Math.abs(amount) === 1 ? amount : 0 };
    return {
      busy: hand,
      wrist: turned,
      spent: spent && !spent.rested ? afterRest(spent) : undefined,
      slicing: false,
    };
  }
  return {
    busy: hand,
    wrist: wrist && spent && !spent.rested ? { ...wrist, wound: 0 } : wrist,
    spent: { hand, finger, layer: gesture.layer, direction: Math.sign(amount), rested: false, overlapped },
    slicing: slicing || gesture.layer === "M",
  };
}

function canChange(from: Grip, to: Grip, mayChooseGrip: boolean): boolean {
  return to === from || to === HOME || (mayChooseGrip && WORKING_GRIPS.includes(to));
}

function afterRest({ hand, finger, layer, direction }: SpentFinger): SpentFinger {
  return { hand, finger, layer, direction, rested: true, overlapped: false };
}

/** The grips in which the other hand can hold the cube during this technique. */
function holdsFor({ finger, motion, amount }: Technique): readonly Grip[] {
  if (motion === "rotation") return [HOME];
  if (motion === "roll") return WORKING_GRIPS.filter((grip) => Math.abs(grip + amount) < OVERTURNED);
  return finger === "wrist" ? WORKING_GRIPS : [...WORKING_GRIPS, OVERTURNED, -OVERTURNED];
}

function gripsOf(hand: Hand, turningGrip: Grip, other: Grip): Grips {
  return hand === "right" ? { right: turningGrip, left: other } : { right: other, left: turningGrip };
}
