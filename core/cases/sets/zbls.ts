import { identity } from "../../group/index.js";
import { SOLVING_STEPS, type CubeState } from "../../puzzle/index.js";
import { QUARTER_TURNS } from "../adjustments.js";
import { localSpelling, type CaseSetDefinition, type CaseEntry } from "../definition.js";
import type { CaseKey } from "../keys.js";
import { lastSlot } from "../states.js";
import { F2L_CASES } from "./f2l.js";
import { INSERTS } from "./shared.js";

export const ZBLS_SET = {
  title: "ZBLS",
  description: "Solve the last pair and orient the edges",
  headingWords: / (zbls|zbf2l|vhls) /,
  isNeverInferred: true,
  labelWords: ["zbls"],
  labelsNameSlots: true,
  from: SOLVING_STEPS.threePairs,
  to: [SOLVING_STEPS.topCross],
  spins: QUARTER_TURNS,
  cases: (size, keyOf) => (size > 2 ? zblsEntries(keyOf) : []),
  picture: { view: "isometric", mask: "none" },
  presets: [
    {
      description: "Solve the last pair and orient the last layer's edges",
      scramble: `<${INSERTS}, U>`,
      subgroups: [{ moves: "R U F", depth: 12 }],
    },
  ],
} satisfies CaseSetDefinition;

/** Within each F2L case, the flips of the first three other edges count up in binary, passing over repeats. */
function zblsEntries(keyOf: (state: CubeState) => CaseKey): CaseEntry[] {
  return Object.entries(F2L_CASES).flatMap(([f2l, [pair]]) => {
    const states = identity(8).map((bits) => lastSlot(pair, [], [bits & 1, (bits >> 1) & 1, bits >> 2]));
    const keys = states.map(keyOf);
    const family = `F2L ${f2l}`;
    return states
      .filter((_, bits) => keys.indexOf(keys[bits]!) === bits)
      .map((state, number) => {
        const name = `${f2l}-${number + 1}`;
        const spellings = [localSpelling("name", name), localSpelling("family", family)];
        return { name, family, state, spellings };
      });
  });
}
