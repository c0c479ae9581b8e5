import { SOLVING_STEPS } from "../../puzzle/index.js";
import { mapValues } from "../../util/index.js";
import { localSpelling, standardSpelling, type CaseSetDefinition, type CaseEntry } from "../definition.js";
import { parseDigits, stateWith } from "../states.js";
import { CLL_PRESET } from "./cll.js";
import { CORNER_FAMILIES, EDGE_FLIP, SUNE } from "./shared.js";
import { inMoves, inTriggers } from "./subgroups.js";

/** `turns` has the twists of the corners and the flips of the edges, as `parseDigits` reads them. */
type OllCase = readonly [turns: string, shape: string, nickname: string, ...algs: string[]];

export const OLL_CASES: Readonly<Record<string, OllCase>> = {
  1: ["1212 1111", "Dot", "Blank", "R U2 R2 F R F' U2 R' F R F'"],
  2: ["2211 1111", "Dot", "Zamboni", "F R U R' U' F' f R U R' U' f'", "r U r' U2 R U2 R' U2 r U' r'"],
  3: ["0222 1111", "Dot", "", "f R U R' U' f' U' F R U R' U' F'"],
  4: ["1110 1111", "Dot", "", "f R U R' U' f' U F R U R' U' F'"],
  5: ["0222 0011", "Square", "Lefty Square", "r' U2 R U R' U r"],
  6: ["1110 0110", "Square", "Righty Square", "r U2 R' U' R U' r'"],
  7: ["2022 1100", "Lightning", "Lightning", "r U R' U R U2 r'"],
  8: ["1101 1001", "Lightning", "Reverse Lightning", "l' U' L U' L' U2 l", "r' U' R U' R' U2 r"],
  9: ["0111 1100", "Fish", "Kite", "R U R' U' R' F R2 U R' U' F'"],
  10: ["2220 1001", "Fish", "Anti-Kite", "R U R' U R' F R F' R U2 R'"],
  11: ["2022 0011", "Lightning", "Downstairs", "r' R2 U R' U R U2 R' U M'", "r U R' U R' F R F' R U2 r'"],
  12: ["1101 0110", "Lightning", "Upstairs", "M' R' U' R U' R' U2 R U' M", "F R U R' U' F' U F R U R' U' F'"],
  13: ["2022 0101", "Knight move", "Gun", "F U R U' R2 F' R U R U' R'", "r U' r' U' r U r' F' U F"],
  14: ["0111 0101", "Knight move", "Anti-Gun", "R' F R U R' F' R F U' F'"],
  15: ["2202 0101", "Knight move", "Squeegee", "r' U' r R' U' R U r' U r"],
  16: ["1110 0101", "Knight move", "Anti-Squeegee", "r U r' R U R' U' r U' r'"],
  17: ["0201 1111", "Dot", "Slash", "R U R' U R' F R F' U2 R' F R F'"],
  18: ["0210 1111", "Dot", "Crown", "r U R' U R U2 r2 U' R U' R' U2 r", "R U2 R2 F R F' U2 M' U R U' r'"],
  19: ["1200 1111", "Dot", "Bunny", "M U R U R' U' M' R' F R F'"],
  20: ["0000 1111", "Dot", "X", "r U R' U' M2 U R U' R' U' M'"],
  21: ["1212 0000", "Cross", "H", "R U2 R' U' R U R' U' R U' R'", "R U R' U R U' R' U R U2 R'"],
  22: ["2211 0000", "Cross", "Pi", "R U2 R2 U' R2 U' R2 U2 R"],
  23: ["2100 0000", "Cross", "Headlights", "R2 D' R U2 R' D R U2 R", "R2 D R' U2 R D' R' U2 R'"],
  24: ["0120 0000", "Cross", "Chameleon", "r U R' U' r' F R F'"],
  25: ["2010 0000", "Cross", "Bowtie", "F' r U R' U' r' F R", "F R' F' r U R U' r'"],
  26: ["1110 0000", "Cross", "Antisune", "R U2 R' U' R U' R'", "R' U' R U' R' U2 R"],
  27: ["2022 0000", "Cross", "Sune", "R U R' U R U2 R'"],
  28: ["0000 1100", "Corners oriented", "Arrow", "r U R' U' M U R U' R'"],
  29: ["0120 1100", "Awkward", "", "R U R' U' R U' R' F' U' F R U R'"],
  30: ["0012 1100", "Awkward", "", "F R' F R2 U' R' U' R U R' F2", "F U R U2 R' U' R U2 R' U' F'"],
  31: ["0120 0110", "P shape", "Couch", "R' U' F U R U' R' F' R"],
  32: ["0120 0011", "P shape", "Anti-Couch", "S R U R' U' R' F R f'"],
  33: ["0120 0101", "T shape", "Key", "R U R' U' R' F R F'"],
  34: ["0012 0101", "C shape", "City", "R U R2 U' R' F R U R U' F'"],
  35: ["0102 0011", "Fish", "Fish Salad", "R U2 R2 F R F' R U2 R'"],
  36: ["0201 0110", "W shape", "Wario", "L' U' L U' L' U L U L F' L' F"],
  37: ["0102 1100", "Fish", "Mounted Fish", "F R U' R' U' R U R' F'", "F R' F' R U R U' R'"],
  38: ["1020 1100", "W shape", "Mario", "R U R' U R U' R' U' R' F R F'"],
  39: ["1020 0101", "Lightning", "Fung", "L F' L' U' L U F U' L'"],
  40: ["0201 0101", "Lightning", "Anti-Fung", "R' F R U R' U' F' U R"],
  41: ["0021 1100", "Awkward", "Poodle", "R U R' U R U2 R' F R U R' U' F'"],
  42: ["0210 1100", "Awkward", "Anti-Poodle", "R' U' R U' R' U2 R F R U R' U' F'"],
  43: ["1002 1001", "P shape", "Anti-P", "R' U' F' U F R", "F' U' L' U L F"],
  44: ["0210 0011", "P shape", "P", "F U R U' R' F'", "f R U R' U' f'"],
  45: ["0210 0101", "T shape", "Suit Up", "F R U R' U' F'"],
  46: ["1002 1010", "C shape", "Seein' Headlights", "R' U' R' F R F' U R"],
  47: ["1122 0110", "L shape", "Anti-Breakneck", "F' L' U' L U L' U' L U F"],
  48: ["1122 0011", "L shape", "Breakneck", "F R U R' U' R U R' U' F'"],
  49: ["2211 0110", "L shape", "Back Squeezy", "r U' r2 U r2 U r2 U' r"],
  50: ["2211 0011", "L shape", "Front Squeezy", "r' U r2 U' r2 U' r2 U r'"],
  51: ["1122 0101", "Line", "Ant", "F U R U' R' U R U' R' F'", "f R U R' U' R U R' U' f'"],
  52: ["2211 1010", "Line", "Rice Cooker", "R U R' U R U' B U' B' R'", "R' F' U' F U' R U R' U R"],
  53: ["1212 0011", "L shape", "Frying Pan", "r' U' R U' R' U R U' R' U2 r"],
  54: ["1212 0110", "L shape", "Anti-Frying Pan", "r U R' U R U' R' U R U2 r'"],
  55: [
    "2121 0101",
    "Line",
    "Highway",
    "R' F R U R U' R2 F' R2 U' R' U R U R'",
    "R U2 R2 U' R U' R' U2 F R F'",
  ],
  56: ["1212 0101", "Line", "Streetlights", "r U r' U R U' R' U R U' R' r U' r'"],
  57: ["0000 0101", "Corners oriented", "", "R U R' U' M' U R U' r'"],
};

export const OLL_SET = {
  title: "OLL",
  description: "Orient the last layer",
  headingWords: / (oll|ocll)s? | orient\w* (of )?(the )?last layer /,
  labelWords: ["oll", "ocll"],
  from: SOLVING_STEPS.f2l,
  to: [SOLVING_STEPS.oll],
  cases: ollEntries,
  picture: { view: "top", mask: "oll", arrows: false },
  hasScrambles: true,
  recognisedBy: "oll",
  presets: [
    {
      scramble: `<${EDGE_FLIP}, ${SUNE}, U>`,
      subgroups: [
        ...inTriggers({ front: 8, bottom: 7, wide: 6, wideAndBottom: 6, slice: 7 }),
        ...inMoves("R U F: 13, R r U: 12, R U F f: 11, R r U M: 10, R U S: 11, R U L: 11"),
      ],
    },
    {
      name: "OCLL",
      description: "Orient the last layer's corners, with its edges already oriented",
      scramble: `<${SUNE}, U>`,
      subgroups: [{ moves: "R U", depth: 15 }],
    },
  ],
  jobs: (size) =>
    size === 2
      ? [{ ...CLL_PRESET, name: "2x2x2 OLL", size, subgroups: [{ moves: "R U F", depth: 9 }] }]
      : undefined,
  known: { summary: "turn the top face yellow", algs: mapValues(OLL_CASES, ([, , , ...algs]) => algs) },
} satisfies CaseSetDefinition;

/** A 2x2x2 has only the cases whose edges are oriented. */
function ollEntries(size: number): CaseEntry[] {
  return Object.entries(OLL_CASES).flatMap(([name, [turns, family, nickname]]) => {
    const [twists, flips] = turns.split(" ") as [string, string];
    if (size === 2 && flips !== "0000") return [];
    const corners = CORNER_FAMILIES.find((each) => each.twists === twists && flips === "0000");
    const spellings = [
      localSpelling("name", name),
      ...(nickname ? [(corners?.abbreviation ? standardSpelling : localSpelling)("nickname", nickname)] : []),
      ...(corners ? [localSpelling("short name", corners.abbreviation ?? corners.name)] : []),
      localSpelling("family", family),
      localSpelling("short family", family.replace(/ shape$/, "")),
    ];
    const state = stateWith({ co: parseDigits(twists), eo: parseDigits(flips) });
    return [{ name, ...(nickname && { nickname }), family, state, spellings }];
  });
}
