import { mTurn, QUARTER_TURNS, uTurn } from "../cases/index.js";
import { compose, identity, type Permutation } from "../group/index.js";
import {
  CORNER_NAMES,
  Cube,
  EDGE_NAMES,
  IGNORED,
  isStepDone,
  patternOf,
  stateOfCubies,
  stickerNamed,
  whyUnsolvable,
  type CubeState,
  type SolvingStep,
} from "../puzzle/index.js";
import { groupBy, memoize } from "../util/index.js";
import { randomBelow, randomItem, shuffled, drawUntil, type Random } from "./random.js";

/**
 * Samples uniformly from the 3x3x3 states in which a step is done. It covers steps of solved and oriented pieces, with at
 * most U free. The M slice is turned too, as far as the step allows.
 */
export function randomStateIn(step: SolvingStep, random: Random): CubeState {
  const { corners, edges, sliceTurns } = freedomsOf(step);
  const { cube, stickers } = drawUntil(
    () => {
      const [cp, co] = randomPieces(CORNER_NAMES, corners, random);
      const [ep, eo] = randomPieces(EDGE_NAMES, edges, random);
      return stateOfCubies({ cp, co, ep, eo, so: identity(6) });
    },
    (state) => !whyUnsolvable(state),
  );
  const turns: Permutation[] = [];
  if (step.free?.includes("U")) turns.push(randomAuf(cube, random));
  if (sliceTurns.length > 1) turns.push(randomItem(sliceTurns, random));
  return { cube, stickers: turns.reduce(compose, stickers) };
}

export function randomAuf(cube: Cube, random: Random): Permutation {
  return uTurn(cube, randomBelow(4, random));
}

/** The places among which pieces may move, by the colour that the step gives those pieces. */
type PlacesByColour = ReadonlyMap<number, readonly number[]>;

/** Which pieces a step lets swap places, and which M turns it allows. */
const freedomsOf = memoize((step: SolvingStep) => {
  const cube = Cube.ofSize(3);
  const { colours } = patternOf(step, cube);
  const placesOf = (names: readonly string[]): PlacesByColour =>
    groupBy(names.keys(), (place) => colours[stickerNamed(cube, names[place]!)!.index]!);
  const sliceTurns = QUARTER_TURNS.map((amount) => mTurn(cube, amount)).filter((stickers) =>
    isStepDone(step, { cube, stickers }),
  );
  return { corners: placesOf(CORNER_NAMES), edges: placesOf(EDGE_NAMES), sliceTurns };
});

/** The permutation may be odd or even. */
function randomPieces(
  names: readonly string[],
  placesByColour: PlacesByColour,
  random: Random,
): [pieces: number[], orientations: number[]] {
  const pieces = identity(names.length);
  for (const places of placesByColour.values()) {
    shuffled(places, random).forEach((piece, index) => (pieces[places[index]!] = piece));
  }

  const sides = names[0]!.length;
  const orientations = names.map(() => 0);
  const [balancing = 0, ...free] = placesByColour.get(IGNORED) ?? [];
  for (const place of free) {
    const turn = randomBelow(sides, random);
    orientations[place] = turn;
    orientations[balancing] = (orientations[balancing]! + sides - turn) % sides;
  }
  return [pieces, orientations];
}
