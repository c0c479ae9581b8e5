import { SOLVING_STEPS } from "../../puzzle/index.js";
import { QUARTER_TURNS } from "../adjustments.js";
import { localSpelling, type CaseSetDefinition, type CaseEntry } from "../definition.js";
import { parseDigits, lastSlot } from "../states.js";
import { F2L_CASES } from "./f2l.js";
import { EDGE_FLIP, SUNE } from "./shared.js";

/** Each case in numerical order, as the twists of UFL, ULB and UBR. The pair is joined at URF and UR. */
const TWISTS =
  "000 002 001 020 010 200 100 220 120 210 110 202 102 201 101 022 012 021 011 222 221 122 121 212 211 112 111";

export const WV_SET = {
  title: "WV",
  description: "Solve the last pair and orient the corners",
  headingWords: / (wv|wvls|winter variation) /,
  isNeverInferred: true,
  labelWords: ["wv", "wvls"],
  from: SOLVING_STEPS.threePairs,
  to: [SOLVING_STEPS.oll],
  spins: QUARTER_TURNS,
  cases: (size) => (size > 2 ? wvEntries() : []),
  picture: { view: "isometric", mask: "none" },
  presets: [
    {
      description: "Insert a joined pair and orient the corners, with the edges already oriented",
      scramble: `<${SUNE}, U> R U R'`,
      subgroups: [{ moves: "R U F", depth: 12 }],
    },
    {
      name: "VLS",
      description: "Insert a joined pair and orient the last layer",
      scramble: `<${EDGE_FLIP}, ${SUNE}, U> R U R' U'`,
      subgroups: [{ moves: "R U F", depth: 13 }],
    },
  ],
} satisfies CaseSetDefinition;

function wvEntries(): CaseEntry[] {
  return TWISTS.split(" ").map((text, index) => ({
    name: String(index + 1),
    family: `${parseDigits(text).filter((twist) => twist === 0).length} oriented`,
    state: lastSlot(F2L_CASES[1]![0], parseDigits(text)),
    spellings: [localSpelling("name", index + 1)],
  }));
}
