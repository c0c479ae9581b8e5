// The effort of one hand action, where one U turn = 1.

import {
  otherHand,
  regripsFor,
  type HandAction,
  type Posture,
  type Readiness,
  type Stroke,
  type HandStyle,
} from "./actions.js";
import type { Costs } from "./costs.js";
import { HOME, isSlice, OVERTURNED, THUMB_DOWN, THUMB_UP, type Grip } from "./techniques.js";

/** The part of a move's effort that lies in taking and holding its grips. */
export function gripPrice(posture: Posture, action: HandAction, style: HandStyle, costs: Costs): number {
  const { right, left } = action.grips;
  return (
    (style.alone ? 0 : strainPrice(action, costs)) +
    (posture.busy
      ? regripPrice(posture, action, style, costs)
      : startPrice(right, costs) + startPrice(left, costs))
  );
}

/** The part of a move's effort that is the turn itself, plus any wait for a finger. */
export function strokePrice(
  readiness: Readiness,
  stroke: Stroke,
  overlapped: boolean,
  style: HandStyle,
  costs: Costs,
): number {
  const turn = turnPrice(stroke, costs) * (stroke.hand === style.lead ? 1 : costs.offHandFactor);
  return (
    turn * (overlapped ? costs.overlapFactor : springsBack(readiness, stroke) ? costs.springFactor : 1) +
    (style.alone ? 0 : changePrice(readiness, stroke, costs)) +
    (style.alone || overlapped || !changesFinger(readiness, stroke) ? 0 : costs.fingerChange) +
    recoveryPrice(readiness, stroke, costs)
  );
}

function springsBack({ wrist, spent }: Readiness, { hand, technique }: Stroke): boolean {
  const followsFinger = spent !== undefined && !spent.rested;
  return (
    followsFinger && technique.motion === "turn" && wrist?.hand === hand && wrist.wound === -technique.amount
  );
}

function changesFinger({ spent }: Readiness, { hand, technique: { finger } }: Stroke): boolean {
  if (!spent || spent.rested || finger === "wrist") return false;
  return spent.hand !== hand || spent.finger !== finger;
}

function turnPrice({ gesture, technique }: Stroke, costs: Costs): number {
  const quarter = costs[technique.cost];
  const quarters = Math.abs(technique.amount);
  if (technique.finger === "wrist") {
    return quarter * (1 + (quarters - 1) * costs.sweepFactor) + (gesture.deep ? costs.wideWrist : 0);
  }
  const width = technique.finger === "ring" ? costs.wideRing : costs.wideFinger;
  const depth = isSlice(gesture.layer) ? costs.innerLayer : width;
  const double = quarter * costs.doubleFlickFactor + (gesture.layer === "D" ? costs.doubleBottom : 0);
  return (quarters === 2 ? double : quarter) + (gesture.deep ? depth : 0);
}

/** The extra effort of turning or holding away from the home grip. */
function strainPrice(action: HandAction, costs: Costs): number {
  const { hand, technique, grips } = action;
  const hold = grips[otherHand(hand)];
  if (technique.motion === "rotation") return 0;
  if (technique.finger !== "wrist") return tiltPrice(action, costs) + holdPrice(hold, costs);
  // An author who writes R3 asks for the long sweep, so only a half turn pays for it.
  const overturns =
    Math.abs(grips[hand] + technique.amount) === OVERTURNED && Math.abs(technique.amount) === 2;
  const overturn = overturns ? costs.overturn : 0;
  return overturn + (technique.motion === "turn" && hold !== HOME ? costs.unsteadyHold : 0);
}

function tiltPrice({ gesture, hand, technique, grips }: HandAction, costs: Costs): number {
  if (gesture.layer !== "U" || grips[hand] === HOME) return 0;
  const singleFlick = technique.motion === "flick" && Math.abs(technique.amount) === 1;
  const tilt = grips[hand] === THUMB_UP ? costs.turnThumbUp : costs.turnThumbDown;
  return tilt + (singleFlick ? 0 : costs.tiltedStroke);
}

function holdPrice(grip: Grip, costs: Costs): number {
  if (grip === HOME) return 0;
  if (grip === THUMB_UP) return costs.holdThumbUp;
  return grip === THUMB_DOWN ? costs.holdThumbDown : costs.holdOverturned;
}

function regripPrice(posture: Posture, action: HandAction, style: HandStyle, costs: Costs): number {
  let price = 0;
  for (const hand of regripsFor(posture, action)) {
    const distance = Math.abs(action.grips[hand] - posture.grips[hand]);
    const basePrice = style.alone
      ? costs.soloRegrip
      : hand === posture.busy
        ? costs.regrip
        : costs.softRegrip;
    price += basePrice + (distance - 1) * costs.longRegrip + (hand === action.hand ? 0 : costs.holderRegrip);
  }
  return price;
}

function startPrice(grip: Grip, costs: Costs): number {
  return Math.abs(grip) * (grip > HOME ? costs.startThumbUp : costs.startThumbDown);
}

/** The price of switching to the other wrist, or of bringing the fingers under the cube for M. */
function changePrice(
  { busy, wrist, spent, slicing }: Readiness,
  { gesture, hand }: Stroke,
  costs: Costs,
): number {
  if (!busy) return 0;
  if (gesture.layer === "M") return slicing ? 0 : costs.sliceSetup;
  if ((gesture.layer !== "R" && gesture.layer !== "L") || wrist?.hand !== otherHand(hand)) return 0;
  return !spent || spent.rested ? costs.wristChange : costs.wristSwap;
}

/** The wait for a finger that has just made a turn, or for the other hand to clear the layer. */
function recoveryPrice({ spent }: Readiness, { gesture, hand, technique }: Stroke, costs: Costs): number {
  if (!spent || technique.finger === "wrist") return 0;
  const { rested } = spent;
  const { handOver, restedHandOver, travel, restedTravel, reload, restedReload } = costs;
  const sameLayer = spent.layer === gesture.layer;
  if (spent.hand !== hand) return !sameLayer ? 0 : rested ? restedHandOver : handOver;
  if (spent.finger !== technique.finger) return 0;
  if (!sameLayer) return rested ? restedTravel : travel;
  // A stroke back the other way starts where the last one ended.
  if (spent.direction !== Math.sign(technique.amount)) return 0;
  return rested ? restedReload : reload;
}
