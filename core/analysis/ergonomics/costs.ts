/**
 * The cost of each hand action, where one U turn = 1. Names that end in `Factor` multiply; the rest add.
 * docs/dev/effort-model.md says which were fitted, and to what.
 */
export const DEFAULT_COSTS = Object.freeze({
  // Quarter turns, named for the right hand.
  /** U with the index finger. */
  flick: 1,
  /** U' with the index finger. */
  push: 1.35,
  /** D' with the ring finger. */
  ringFlick: 1.55,
  /** D with the ring finger. */
  ringPush: 1.85,
  /** F with the index finger reaching over from the home grip. */
  frontPull: 2.4,
  /** F' with the thumb. */
  thumbPush: 2.9,
  /** B or B' from the home grip. */
  backReach: 3.15,
  /** F with the thumb underneath, or B' with it on top. */
  tiltedFlick: 1.05,
  /** F' with the thumb underneath, or B with it on top. */
  tiltedPush: 1.35,
  /** F' with the thumb on top, or B with it underneath. */
  tiltedRingFlick: 1.3,
  /** F with the thumb on top, or B' with it underneath. */
  tiltedRingPush: 4.45,
  /** M' from below. */
  sliceFlick: 1.45,
  /** M from below. */
  slicePush: 2.65,
  /** S or E, either way. */
  crossSlice: 1.75,
  /** R with the wrist. */
  wristTurn: 0.7,
  /** x with both wrists, without letting go. */
  roll: 0.65,
  /** x, taking a new grip. */
  tip: 2.15,
  /** y or z, taking a new grip. */
  rotation: 2.9,

  /** A half turn with the fingers, relative to a quarter turn. */
  doubleFlickFactor: 1.9,
  /** Each further quarter turn of one sweep of the wrist or the cube, relative to the first. */
  sweepFactor: 0.4,
  /** A turn by the hand that does not lead. */
  offHandFactor: 1.05,
  /** Taking more than one layer with the wrist. */
  wideWrist: 0.5,
  /** Taking more than one layer with the index finger or the thumb. */
  wideFinger: 0.1,
  /** Taking more than one layer with the ring finger. */
  wideRing: 0.65,
  /** Picking out inner layers on a cube that has several. */
  innerLayer: 0.6,

  // Working away from the home grip.
  /** U by a hand whose thumb is on top. */
  turnThumbUp: 0.1,
  /** U by a hand whose thumb is underneath. */
  turnThumbDown: 0.7,
  /** Added to `turnThumbUp` or `turnThumbDown` when the turn is not a single flick. */
  tiltedStroke: 0.7,
  /** A finger turn while the other hand has its thumb on top. */
  holdThumbUp: 0.55,
  /** A finger turn while the other hand has its thumb underneath. */
  holdThumbDown: 0.45,
  /** A finger turn while the other hand has its thumb at the back. */
  holdOverturned: 0.6,
  /** A wrist turn while the other hand, which must bear the cube, is out of the home grip. */
  unsteadyHold: 2.35,
  /** Sweeping the thumb round to the back. */
  overturn: 0.3,

  // Changing grip.
  /** A regrip by the hand that made the last move. */
  regrip: 4.4,
  /** A regrip by the idle hand, which can start while the other hand turns. */
  softRegrip: 1.95,
  /** Each quarter turn of a regrip after the first. */
  longRegrip: 0.1,
  /** Added to `regrip` or `softRegrip` for the hand that is about to hold the cube. */
  holderRegrip: 0.6,
  /** Taking up the cube with a thumb on top, or rolled in one hand, at the start or after a rotation. */
  startThumbUp: 1.9,
  /** Taking up the cube with a thumb underneath. */
  startThumbDown: 0.5,

  // One move after another. A finger is rested when one wrist turn has come in between.
  /** A finger repeats its stroke and must first go back. */
  reload: 1.2,
  restedReload: 0.2,
  /** A finger goes on to another layer. */
  travel: 2.3,
  restedTravel: 0.45,
  /** A finger turns the layer that the other hand's finger has just turned. */
  handOver: 0.8,
  restedHandOver: 0.2,
  /** One wrist turns straight after the other. */
  wristChange: 1.7,
  /** Bringing the fingers under the cube for M, after a wrist turn. */
  sliceSetup: 2.7,
  /** The second of a U and a D, which are turned at once. */
  overlapFactor: 0.35,

  // One hand alone, named for the right hand.
  /** U with the index finger. */
  soloFlick: 1.5,
  /** U' with the index finger. */
  soloPush: 2,
  /** L or L' with the little finger. */
  soloPinky: 1.8,
  /** F or D, either way. */
  soloReach: 3.2,
  /** B, or the face under the palm. */
  soloStretch: 5,
  /** A slice, with the cube on the table. */
  soloSlice: 4,
  /** Any rotation. */
  soloRotation: 4.5,
  /** Rolling the cube in the hand, so that the index finger has another face. */
  soloRegrip: 3,
});

export type CostName = keyof typeof DEFAULT_COSTS;
export type Costs = Readonly<Record<CostName, number>>;

export const MAX_COST = 100;

/** The default costs with some replaced. Reuse the result, because planners are cached by this object's identity. */
export function costsWith(changes: Partial<Costs>): Costs {
  for (const [name, cost] of Object.entries(changes)) {
    if (!Object.hasOwn(DEFAULT_COSTS, name)) throw new RangeError(`There is no cost called ${name}.`);
    if (!(Number.isFinite(cost) && cost >= 0 && cost <= MAX_COST)) {
      throw new RangeError(`The cost ${name} must be a number from 0 to ${MAX_COST}, not ${cost}.`);
    }
  }
  return Object.freeze({ ...DEFAULT_COSTS, ...changes });
}
