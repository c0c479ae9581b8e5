import { readSides } from "../../core/fmc/index.js";
import { readAlg, STANDARD_CUBE } from "../../core/puzzle/index.js";
import { dataOfAttempt } from "../../protocol/fmc.js";
import { stateAfterText } from "./finders.js";

/** Its shortest EOs have three moves, and `(B' D' L' B) F2 D F2 L2 D' F` is a DR that can be finished in 12. */
export const FMC_SCRAMBLE = "R' U' F R2 U2 L2 F2 D2 R2 B' U2 L2 B F' R B' F' R' U2 B' R2 U' L' D R' U' F";

export const sidesIn = (moves) => readSides(readAlg(moves, STANDARD_CUBE, "fmc").alg);

export const attemptData = (scramble, moves = "") =>
  dataOfAttempt({ scrambled: stateAfterText(scramble), ...sidesIn(moves) });

/** The steps that the engine lists after some moves. */
export async function stepsAfter(engine, scramble, moves, choice) {
  const job = { solver: "fmc-steps", attempt: attemptData(scramble, moves), niss: "never", ...choice };
  const { solutions, message } = await engine.search(job);
  if (message) throw new Error(message);
  return solutions.map(({ steps }) => steps[0]);
}
