import { SOLVING_STEPS } from "../../puzzle/index.js";
import { QUARTER_TURNS } from "../adjustments.js";
import { standardSpelling, type CaseSetDefinition, type CaseEntry } from "../definition.js";
import { stateWith } from "../states.js";
import { BY_TWIST, cornerCases, cornerEntry, NIKLAS, SUNE } from "./shared.js";

/** The permutation of the bottom corners in each family: solved, adjacent swap and diagonal swap. */
const BOTTOM_LAYERS = { CLL: [4, 5, 6, 7], "EG-1": [5, 4, 6, 7], "EG-2": [6, 5, 4, 7] };

export const EG_SET = {
  title: "EG",
  description: "2x2x2: solve both layers once a face is done",
  size: 2,
  headingWords: / eg( ?[12])? /,
  labelWords: ["eg"],
  from: SOLVING_STEPS.firstFace,
  to: [SOLVING_STEPS.corners],
  symmetry: QUARTER_TURNS.flatMap((before) => QUARTER_TURNS.map((after) => [before, after] as const)),
  cases: egEntries,
  presets: [
    {
      description: "Solve a 2x2x2 whose first face is solved: CLL, EG-1 and EG-2",
      scramble: `[, R2 U F2 U2 R2 U R2, R2 F2 R2] <${SUNE}, ${NIKLAS}, U>`,
      subgroups: [{ moves: "R U F", depth: 11 }],
      sort: [{ by: "permutation-at", pieces: "DFR DFL DBR" }, BY_TWIST],
    },
  ],
} satisfies CaseSetDefinition;

function egEntries(): CaseEntry[] {
  const tops = [...cornerCases(), { family: "O", member: "Solved", pieces: { cp: [0, 1, 2, 3] } }];
  return Object.entries(BOTTOM_LAYERS).flatMap(([family, bottom]) =>
    tops.map((corners) => {
      const { pieces } = corners;
      const top = cornerEntry(corners);
      const name = `${family} ${top.name}`;
      const spellings = [
        ...top.spellings,
        ...top.spellings.map((spelling) => ({ ...spelling, text: `${family} ${spelling.text}` })),
        standardSpelling("other", family),
      ];
      const state = stateWith({ ...pieces, cp: [...pieces.cp, ...bottom] });
      return { name, title: name, family, state, spellings };
    }),
  );
}
