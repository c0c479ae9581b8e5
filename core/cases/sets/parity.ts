import { SOLVING_STEPS } from "../../puzzle/index.js";
import {
  localSpelling,
  standardSpelling,
  type CaseSetDefinition,
  type CaseEntry,
  type SetJob,
} from "../definition.js";
import { permutedLayer, stateWith } from "../states.js";
import { PLL_SCRAMBLE } from "./pll.js";

/** The permutations of the corners and of the edge pairs of an even cube. */
const SWAPS: Readonly<Record<string, string>> = {
  Opp: "0123 0321",
  Adj: "0123 1023",
  CwO: "0123 1230",
  CcwO: "0123 3012",
  W: "0123 2310",
  Pj: "3120 0123",
  Ba: "1023 0312",
  Bb: "2013 1023",
  Ca: "3120 0312",
  Cb: "0213 1320",
  Da: "0132 0312",
  Db: "2013 0132",
  Ka: "0231 2103",
  Kb: "1320 0321",
  M: "1302 0123",
  Pa: "3120 3021",
  Pb: "3102 3120",
  "Diag C": "2103 0123",
  Q: "1032 0321",
  Sa: "0321 0312",
  Sb: "0321 2130",
  X: "3210 0321",
};

export const PARITY_SET = {
  title: "Parity",
  description: "4x4x4 and up: last-layer parity",
  size: 4,
  labelWords: ["parity", "pll", "perm"],
  from: SOLVING_STEPS.f2l,
  // Algs for a flipped edge differ in what else they do to the layer, so permutation matters only when no edge is flipped.
  to: [SOLVING_STEPS.topCross, SOLVING_STEPS.solved],
  cases: (size) => (size > 2 && size % 2 === 0 ? parityEntries() : []),
  jobs: (size) => [swapJob(size)],
} satisfies CaseSetDefinition;

function parityEntries(): CaseEntry[] {
  const flip = "OLL parity";
  const swaps = Object.entries(SWAPS).map(([name, permutations]) => ({
    name,
    title: `PLL parity ${name}`,
    family: "PLL parity",
    state: permutedLayer(permutations),
    spellings: [localSpelling("name", name), standardSpelling("family", "PLL parity")],
  }));
  const state = stateWith({ eo: [0, 1] });
  return [
    { name: flip, title: flip, family: flip, state, spellings: [localSpelling("name", flip)] },
    ...swaps,
  ];
}

function swapJob(size: number): SetJob {
  const half = size / 2;
  const slices = Array.from({ length: half - 1 }, (_, index) => `${index + 2}R2`).join(" ");
  const wide = `${half > 2 ? half : ""}u2`;
  const scramble = `${slices} U2 ${slices} ${wide} ${slices} ${wide} ${PLL_SCRAMBLE}`;
  return {
    name: "PLL parity",
    scramble,
    subgroups: [{ moves: `U R F ${slices} ${wide}`, depth: 14 }],
    size,
    step: SOLVING_STEPS.solved,
  };
}
