import { SOLVING_STEPS } from "../../puzzle/index.js";
import { mapValues } from "../../util/index.js";
import type { CaseSetDefinition, CaseEntry } from "../definition.js";
import { parseDigits } from "../states.js";
import { cornerEntry, TOP_CORNERS } from "./shared.js";
import { inMoves, inTriggers } from "./subgroups.js";

/** Each case's corner permutation and twists, as `parseDigits` reads them, and then its algs. */
const CASES: Readonly<Record<string, readonly [corners: string, ...algs: string[]]>> = {
  "O Adjacent": ["0231 0000", "R U R' F' R U R' U' R' F R2 U' R'"],
  "O Diagonal": ["2103 0000", "F R U' R' U' R U R' F' R U R' U' R' F R F'"],
  "H Columns": ["1230 2121", "R U2 R' U' R U R' U' R U' R'", "R U R' U R U' R' U R U2 R'"],
  "H Rows": ["1032 2121", "F R U R' U' R U R' U' R U R' U' F'"],
  "H Column": ["0213 2121", "R U2 R2 F R F' U2 R' F R F'"],
  "H Row": ["1023 2121", "r U' r2 D' r U' r' D r2 U r'"],
  "Pi Right Bar": ["0123 2211", "F R U R' U' R U R' U' F'"],
  "Pi Backslash": ["2310 2211", "F R' F' R U2 R U' R' U R U2 R'"],
  "Pi X": ["2013 2211", "R' F R U F U' R U R' U' F'"],
  "Pi Forward Slash": ["0312 2211", "R U2 R' U' R U R' U2 R' F R F'"],
  "Pi Columns": ["1320 2211", "r U' r2 D' r U r' D r2 U r'"],
  "Pi Left Bar": ["0321 2211", "R' U' R' F R F' R U' R' U2 R"],
  "U Forward Slash": ["2013 0021", "R2 D R' U2 R D' R' U2 R'"],
  "U Backslash": ["3102 0021", "R2 D' R U2 R' D R U2 R"],
  "U Front Row": ["0123 0021", "R2 F U' F U F2 R2 U' R' F R", "R' U' R U' R' U2 R2 U R' U R U2 R'"],
  "U Rows": ["0132 0021", "F R2 D R' U R D' R2 U' F'"],
  "U X": ["1023 0021", "r U' r' U r' D' r U' r' D r"],
  "U Back Row": ["2103 0021", "F R U R' U' F'"],
  "T Left Bar": ["2031 0012", "R U R' U' R' F R F'"],
  "T Right Bar": ["1302 0012", "L' U' L U L F' L' F", "F R U' R' U R U R' F'"],
  "T Rows": ["3012 0012", "R U2 R' U' R U' R2 U2 R U R' U R"],
  "T Front Row": ["2310 0012", "r' U r U2 R2 F R F' R"],
  "T Back Row": ["3201 0012", "r' D' r U r' D r U' r U r'"],
  "T Columns": ["3210 0012", "r2 D' r U r' D r2 U' r' U' r"],
  "Sune Left Bar": ["3012 0222", "R U R' U R U2 R'"],
  "Sune X": ["0213 0222", "L' U2 L U2 L F' L' F"],
  "Sune Forward Slash": ["0132 0222", "F R' F' R U2 R U2 R'"],
  "Sune Columns": ["0231 0222", "R U R' U' R' F R F' R U R' U R U2 R'"],
  "Sune Right Bar": ["2103 0222", "R U R' U R' F R F' R U2 R'"],
  "Sune Backslash": ["0312 0222", "R U' L' U R' U' L"],
  "Antisune Right Bar": ["3012 1011", "R' U' R U' R' U2 R", "R U2 R' U' R U' R'"],
  "Antisune Columns": ["2031 1011", "R2 D R' U R D' R' U R' U' R U' R'"],
  "Antisune Backslash": ["0132 1011", "F' L F L' U2 L' U2 L"],
  "Antisune X": ["3120 1011", "R U2 R' U2 R' F R F'"],
  "Antisune Forward Slash": ["2130 1011", "L' U R U' L U R'"],
  "Antisune Left Bar": ["0321 1011", "R' U' R U' L U' R' U L' U2 R"],
  "L Best": ["2310 0201", "F R U' R' U' R U R' F'"],
  "L Good": ["3102 0201", "F R' F' R U R U' R'"],
  "L Pure": ["2301 0201", "R U2 R' U' R U R' U' R U R' U' R U' R'"],
  "L Front Commutator": ["2130 0201", "R U2 R D R' U2 R D' R2"],
  "L Diagonal": ["1032 0201", "R U2 R2 F R F' R U2 R'"],
  "L Back Commutator": ["1302 0201", "R' U2 R' D' R U2 R' D R2"],
};

export const CMLL_SET = {
  title: "CMLL",
  description: "Roux: solve the corners",
  headingWords: / cmlls? /,
  labelWords: ["cmll"],
  from: SOLVING_STEPS.secondBlock,
  to: [SOLVING_STEPS.cmll],
  spins: [0, 1],
  cases: cmllEntries,
  picture: { view: "top", mask: "cmll", arrows: false },
  hasScrambles: true,
  recognisedBy: "cmll",
  presets: [
    {
      ...TOP_CORNERS,
      description: "Solve the last layer's corners, keeping both Roux blocks",
      subgroups: [
        ...inTriggers({ front: 9, bottom: 7, frontAndBottom: 7, wide: 6, wideAndBottom: 6 }),
        ...inMoves("R U F: 13, R U D: 12, R U: 15, R U L: 11, R r U F M: 9"),
      ],
    },
  ],
  known: { summary: "solve the top corners in Roux", algs: mapValues(CASES, ([, ...algs]) => algs) },
} satisfies CaseSetDefinition;

function cmllEntries(): CaseEntry[] {
  return Object.entries(CASES).map(([name, [corners]]) => {
    const [family, ...member] = name.split(" ");
    const [cp, co] = corners.split(" ").map(parseDigits);
    return cornerEntry({ family: family!, member: member.join(" "), pieces: { cp: cp!, co: co! } });
  });
}
