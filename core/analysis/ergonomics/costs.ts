/**
 * The cost of each hand action, where one U turn = 1. Names that end in `Factor` multiply; the rest add.
 * docs/dev/effort-model.md says which were fitted, and to what.
 */
export const DEFAULT_COSTS = Object.freeze({
  // Quarter turns, named for the right hand.
  /** U with the index finger. */
  flick: 1,
  /** U' with the index finger. */
  push: 2.18,
  /** D' with the ring finger. */
  ringFlick: 1.69,
  /** D with the ring finger. */
  ringPush: 2.8,
  /** F with the index finger reaching over from the home grip. */
  frontPull: 2.95,
  /** F' with the thumb. */
  thumbPush: 2.24,
  /** B or B' from the home grip. */
  backReach: 4.53,
  /** F with the thumb underneath, or B' with it on top. */
  tiltedFlick: 1.46,
  /** F' with the thumb underneath, or B with it on top. */
  tiltedPush: 1.9,
  /** F' with the thumb on top, or B with it underneath. */
  tiltedRingFlick: 3.06,
  /** F with the thumb on top, or B' with it underneath. */
  tiltedRingPush: 4.26,
  /** M' from below. */
  sliceFlick: 1.24,
  /** M from below. */
  slicePush: 1.73,
  /** E or E' with the middle finger. */
  crossSlice: 1.78,
  /** S with the index finger. */
  standingPull: 2.4,
  /** S' with the index finger. */
  standingPush: 2.2,
  /** R with the wrist. */
  wristTurn: 1.15,
  /** x with both wrists, without letting go. */
  roll: 0.58,
  /** x, taking a new grip. */
  tip: 2.38,
  /** y or z, taking a new grip. */
  rotation: 2.5,

  /** A half turn with the fingers, relative to a quarter turn. */
  doubleFlickFactor: 1.97,
  /** Added to a half turn of D. */
  doubleBottom: 0.23,
  /** Each further quarter turn of one sweep of the wrist or the cube, relative to the first. */
  sweepFactor: 0.38,
  /** A wrist that springs back after one finger turn, as in R U R'. */
  springFactor: 0.76,
  /** A turn by the hand that does not lead. */
  offHandFactor: 1.31,
  /** Taking more than one layer with the wrist. */
  wideWrist: 0.51,
  /** Taking more than one layer with the index finger or the thumb. */
  wideFinger: 0.85,
  /** Taking more than one layer with the ring finger. */
  wideRing: 0.71,
  /** Picking out inner layers on a cube that has several. */
  innerLayer: 0.6,

  // Working away from the home grip.
  /** U by a hand whose thumb is on top. */
  turnThumbUp: 0.23,
  /** U by a hand whose thumb is underneath. */
  turnThumbDown: 1.03,
  /** Added to `turnThumbUp` or `turnThumbDown` when the turn is not a single flick. */
  tiltedStroke: 0.77,
  /** A finger turn while the other hand has its thumb on top. */
  holdThumbUp: 0,
  /** A finger turn while the other hand has its thumb underneath. */
  holdThumbDown: 0.15,
  /** A finger turn while the other hand has its thumb at the back. */
  holdOverturned: 1.2,
  /** A wrist turn while the other hand, which must bear the cube, is out of the home grip. */
  unsteadyHold: 1.06,
  /** A half turn that sweeps the thumb round to the back. */
  overturn: 2.1,

  // Changing grip.
  /** A regrip by the hand that made the last move. */
  regrip: 4.4,
  /** A regrip by the idle hand, which can start while the other hand turns. */
  softRegrip: 1.6,
  /** Each quarter turn of a regrip after the first. */
  longRegrip: 1,
  /** Added to `regrip` or `softRegrip` for the hand that is about to hold the cube. */
  holderRegrip: 0,
  /** Taking up the cube with a thumb on top, or rolled in one hand, at the start or after a rotation. */
  startThumbUp: 0.7,
  /** Taking up the cube with a thumb underneath. */
  startThumbDown: 1.21,

  // One move after another. A finger is rested when one wrist turn has come in between.
  /** A finger repeats its stroke and must first go back. */
  reload: 1.03,
  restedReload: 0.42,
  /** A finger goes on to another layer. */
  travel: 0.75,
  restedTravel: 0.19,
  /** A finger turns the layer that the other hand's finger has just turned. */
  handOver: 0.8,
  restedHandOver: 0,
  /** A finger follows another with no wrist turn in between, unless they turn U and D at once. */
  fingerChange: 0.53,
  /** One wrist turns straight after the other. */
  wristChange: 0.68,
  /** The hands swap jobs: the wrist of the one that held the cube turns, after a finger turn. */
  wristSwap: 0.28,
  /** Bringing the fingers under the cube for M, after a wrist turn. */
  sliceSetup: 0.26,
  /** The second of a U and a D, which are turned at once. */
  overlapFactor: 0.85,
  /** Each kind of move in an alg after the first two, such as F among R and U, which the fingers must be ready for. */
  newKind: 1.08,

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
export type CostChanges = Partial<Costs>;

export const COST_NAMES = Object.keys(DEFAULT_COSTS) as readonly CostName[];
export const MAX_COST = 100;
