import { SOLVING_STEPS } from "../../puzzle/index.js";
import { mapValues } from "../../util/index.js";
import { QUARTER_TURNS } from "../adjustments.js";
import { localSpelling, type CaseSetDefinition, type CaseEntry } from "../definition.js";
import { lastSlot } from "../states.js";
import { INSERTS } from "./shared.js";

/** Each case as the places of DFR's D sticker and FR's F sticker, and then its algs. */
export const F2L_CASES: Readonly<Record<string, readonly [pair: string, ...algs: string[]]>> = {
  1: ["FUR UR", "U R U' R'", "R' F R F'"],
  2: ["RFU FU", "U' F' U F", "F R' F' R"],
  3: ["FUR LU", "F' U' F", "y L' U' L"],
  4: ["RFU UB", "R U R'"],
  5: ["FUR UB", "U' R U R' U2 R U' R'"],
  6: ["RFU LU", "U' r U' R' U R U r'", "U F' U' F U2 F' U F"],
  7: ["FUR UL", "U' R U2 R' U2 R U' R'"],
  8: ["RFU BU", "d R' U2 R U2 R' U R", "r' U2 R2 U R2 U r"],
  9: ["FUR BU", "U' R U' R' U F' U' F"],
  10: ["RFU UL", "U' R U R' U R U R'"],
  11: ["FUR RU", "U' R U2 R' U F' U' F"],
  12: ["RFU UF", "R U' R' U R U' R' U2 R U' R'", "R' U2 R2 U R2 U R"],
  13: ["FUR FU", "d R' U R U' R' U' R"],
  14: ["RFU UR", "U' R U' R' U R U R'"],
  15: ["FUR UF", "R' D' R U' R' D R U R U' R'", "R U R' U2 R U' R' U R U' R'"],
  16: ["RFU RU", "R U' R' U2 F' U' F"],
  17: ["URF UR", "R U2 R' U' R U R'"],
  18: ["URF FU", "y' R' U2 R U R' U' R"],
  19: ["URF UB", "U R U2 R' U R U' R'"],
  20: ["URF LU", "y' U' R' U2 R U' R' U R"],
  21: ["URF UL", "U2 R U R' U R U' R'", "R U' R' U2 R U R'"],
  22: ["URF BU", "r U' r' U2 r U r'", "F' L' U2 L F"],
  23: ["URF UF", "U R U' R' U' R U' R' U R U' R'", "U2 R2 U2 R' U' R U' R2"],
  24: ["URF RU", "F U R U' R' F' R U' R'"],
  25: ["DFR UR", "U' R' F R F' R U R'"],
  26: ["DFR FU", "U R U' R' F R' F' R", "U R U' R' U' F' U F"],
  27: ["FRD UR", "R U' R' U R U' R'"],
  28: ["RDF FU", "R U R' U' F R' F' R", "y L' U L U' L' U L"],
  29: ["FRD FU", "R' F R F' U R U' R'", "y L' U' L U L' U' L"],
  30: ["RDF UR", "R U R' U' R U R'"],
  31: ["URF RF", "U' R' F R F' R U' R'"],
  32: ["URF FR", "U R U' R' U R U' R' U R U' R'"],
  33: ["FUR FR", "U' R U' R' U2 R U' R'"],
  34: ["RFU FR", "U R U R' U2 R U R'"],
  35: ["FUR RF", "U' R U R' U F' U' F", "U2 R U R' F R' F' R"],
  36: ["RFU RF", "U F' U' F U' R U R'"],
  37: ["DFR RF", "R2 U2 F R2 F' U2 R' U R'"],
  38: ["FRD FR", "R U' R' U' R U R' U2 R U' R'"],
  39: ["RDF FR", "R U' R' U R U2 R' U R U' R'"],
  40: ["FRD RF", "r U' r' U2 r U r' R U R'"],
  41: ["RDF RF", "R U' R' r U' r' U2 r U r'"],
};

export const F2L_SET = {
  title: "F2L",
  description: "Solve one pair",
  headingWords: / (f2l|first two layers) /,
  labelWords: ["f2l"],
  labelsNameSlots: true,
  from: SOLVING_STEPS.threePairs,
  to: [SOLVING_STEPS.f2l],
  spins: QUARTER_TURNS,
  cases: (size) => (size > 2 ? f2lEntries() : []),
  picture: { view: "isometric", mask: "f2l" },
  presets: [
    {
      description: "Solve the last pair",
      scramble: `<${INSERTS}, U>`,
      subgroups: [{ moves: "R U F", depth: 10 }],
    },
  ],
  known: {
    summary: "pair up a corner and an edge",
    algs: mapValues(F2L_CASES, ([, ...algs]) => algs),
    families: {
      "Basic inserts": "1 2 3 4",
      "Pair apart": "5 6 7 8 9 10",
      "Pair touching": "11 12 13 14 15 16",
      "Corner facing up": "17 18 19 20 21 22 23 24",
    },
  },
} satisfies CaseSetDefinition;

function f2lEntries(): CaseEntry[] {
  return Object.entries(F2L_CASES).map(([name, [pair]]) => ({
    name,
    family: familyOf(pair),
    state: lastSlot(pair),
    spellings: [localSpelling("name", name)],
  }));
}

function familyOf(pair: string): string {
  const [isCornerUp, isEdgeUp] = pair.split(" ").map((sticker) => sticker.includes("U"));
  if (isCornerUp) return isEdgeUp ? "Both on top" : "Edge in slot";
  return isEdgeUp ? "Corner in slot" : "Both in slot";
}
