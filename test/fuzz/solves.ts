import fc from "fast-check";
import { inverseOf, performanceOf, STEPS } from "../support/solving.js";
import { listOf, oneOf } from "./mutation.js";

export const SOLVE_WORDS = ["R ", "x ", "M2 ", "3Rw ", "@", "@0", "'", "(", ")3", "[", ","];

/** Timed solves whose moves bear them out. */
export const performances = fc
  .tuple(
    fc.oneof(fc.constant(STEPS), listOf(oneOf([...STEPS, "M2 U M'", "x", "r U r'"]), 1, 4)),
    listOf(fc.nat(3000), 0, 7),
    oneOf([0, 0, 0, 2000, -1]),
  )
  .map(([steps, pauses, penalty]) => ({
    scramble: inverseOf(steps.join(" ")),
    ...performanceOf(steps, pauses),
    penalty,
  }));
