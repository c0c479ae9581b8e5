export { analyse, type Facts } from "./analyse.js";
export { draw, type DrawOptions } from "./draw.js";
export { AlgsmithError } from "./error.js";
export { parse, transform, type Parsed, type Problem, type TransformOptions } from "./notation.js";
export type { PuzzleOptions, SearchOptions } from "./options.js";
export { scramble, solve, type ScrambleOptions, type SolveOptions } from "./search.js";
export { toCubies, toFacelets, turn, type Cubies, type TurnOptions } from "./states.js";
