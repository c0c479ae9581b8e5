import type fc from "fast-check";

/** The texts of the files whose paths match. */
export type Samples = (path: RegExp) => string[];

/** One parser, and what must hold of whatever it is given. */
export interface Target {
  /** Plain data, so that it can be printed. A field named `text` is also shrunk character by character. */
  inputs(samples: Samples): fc.Arbitrary<object>;
  /** Throws at a fault. Returns whether the parser accepted the input. */
  check(input): boolean;
}
