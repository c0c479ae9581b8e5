import { SOLVING_STEPS } from "../../puzzle/index.js";
import { localSpelling, type CaseSetDefinition, type CaseEntry } from "../definition.js";
import { parseDigits, lastLayer } from "../states.js";
import { OLL_CASES } from "./oll.js";
import { BY_TWIST, EDGE_FLIP, NIKLAS, SUNE, swapEntries } from "./shared.js";

/**
 * Each key lists the corner permutations of OLLCP cases 1 to 6. Its value lists the OLLs that are numbered that way.
 */
const ORDERS: Readonly<Record<string, readonly number[]>> = {
  "0132 0321 0132 0213 0123 0213": [1, 21, 56, 57],
  "0132 0321 0312 0213 0123 0231": [2, 7, 8, 11, 12, 13, 22, 25, 27, 28, 30, 34, 41, 49, 50, 52],
  "0321 0213 0231 0312 0123 0132": [3],
  "0231 0321 0213 0132 0123 0312": [4, 6, 15, 16, 17, 26, 36, 40, 43, 46],
  "0213 0321 0231 0312 0123 0132": [5, 18, 24, 29, 31, 32, 33, 35, 37, 42, 44, 45],
  "0312 0321 0132 0231 0123 0213": [9, 10, 14, 19, 23, 38, 39, 47, 48, 51, 53, 54],
  "0132 0321 0132 0132 0123 0132": [20],
  "0213 0321 0213 0132 0123 0132": [55],
};

export const OLLCP_SET = {
  title: "OLLCP",
  description: "Orient the last layer and permute its corners",
  headingWords: / ollcp\d* /,
  labelWords: ["ollcp"],
  from: SOLVING_STEPS.f2l,
  to: [SOLVING_STEPS.coll],
  cases: (size) => (size > 2 ? ollcpEntries() : []),
  picture: { view: "top", mask: "coll", arrows: false },
  recognisedBy: "coll",
  presets: [
    {
      scramble: `<${EDGE_FLIP}, ${SUNE}, ${NIKLAS}, U>`,
      subgroups: [{ moves: "R U F", depth: 15 }],
      sort: [{ by: "orientation-at", pieces: "UF UR UB UL" }, BY_TWIST],
    },
  ],
} satisfies CaseSetDefinition;

function ollcpEntries(): CaseEntry[] {
  const unoriented = Object.entries(OLL_CASES).flatMap(([oll, [turns]]) => {
    const [co, eo] = turns.split(" ").map(parseDigits);
    const order = Object.keys(ORDERS).find((each) => ORDERS[each]!.includes(Number(oll)))!;
    return order.split(" ").map((corners, number) => ({
      name: `${oll}-${number + 1}`,
      family: `OLL ${oll}`,
      state: lastLayer({ cp: parseDigits(corners), co, eo }),
      spellings: [
        localSpelling("name", `${oll}-${number + 1}`),
        localSpelling("family", `OLL ${oll}`),
        localSpelling("short family", oll),
      ],
    }));
  });
  return [...unoriented, ...swapEntries("O")];
}
