import { ergonomicsOf, withCosts } from "../../core/analysis/index.js";
import { knownCases } from "../../core/cases/index.js";
import { movesOf, readAlg, STANDARD_CUBE } from "../../core/puzzle/index.js";
import { randomBelow, seededRandom } from "../../core/scramble/index.js";
import { faceTurns } from "../../core/transform/index.js";

/**
 * Five reps of every OLL and PLL by a simulated cuber whose hands have these costs, as a smart cube reports them: in
 * quarter turns of faces, after an AUF, and with each move's time up to 30% off.
 */
export function simulatedReps(costs = {}) {
  const random = seededRandom("reps");
  return [...knownCases("pll"), ...knownCases("oll")].flatMap(({ title, algs: [alg] }) => {
    const moves = movesOf(readAlg(alg).alg);
    const { steps } = ergonomicsOf(moves, STANDARD_CUBE, withCosts("right", costs));
    return Array.from({ length: 5 }, (_, at) => {
      let [ms, reported] = [0, 0];
      const turns = steps.flatMap(({ index, effort }) => {
        ms += Math.round(90 * effort * (0.7 + 0.006 * randomBelow(101, random)));
        const faces = faceTurns(moves.slice(0, index + 1), STANDARD_CUBE).slice(reported);
        reported += faces.length;
        return faces.flatMap(({ name, amount }) =>
          Array(Math.abs(amount)).fill(`${name}${amount < 0 ? "'" : ""}@${ms}`),
        );
      });
      return { type: "rep", key: title, at, input: "smart", ms, alg, moves: ["U@0", ...turns].join(" ") };
    });
  });
}

/** A cuber who finds D and wide turns hard, and whose left hand is as good as the right. */
export const ODD_COSTS = { ringFlick: 4, ringPush: 5, wideWrist: 2.5, offHandFactor: 1 };
