export {
  defaultLength,
  impliedKind,
  isFmcKind,
  MAX_CROSS_LENGTH,
  MAX_RANDOM_MOVES,
  SCRAMBLE_KINDS,
  SCRAMBLE_TITLES,
  scrambleKindsFor,
  type ScrambleKind,
  type ScrambleRequest,
} from "./kinds.js";
export { randomBelow, randomItem, seededRandom, shuffled, type Random } from "./random.js";
export { outerTurnsOf } from "./randomTurns.js";
export { createScrambler, type Scrambler } from "./scrambler.js";
