import { SOLVING_STEPS } from "../../puzzle/index.js";
import type { CaseSetDefinition } from "../definition.js";
import { cornerCases, cornerEntry, TOP_CORNERS } from "./shared.js";

export const CLL_PRESET = {
  ...TOP_CORNERS,
  description: "Solve a 2x2x2 whose first layer is solved",
  subgroups: [{ moves: "R U F", depth: 11 }],
};

export const CLL_SET = {
  title: "CLL",
  description: "2x2x2: solve the last layer",
  size: 2,
  headingWords: / clls? /,
  labelWords: ["cll"],
  from: SOLVING_STEPS.firstLayerCorners,
  to: [SOLVING_STEPS.corners],
  cases: () => cornerCases().map(cornerEntry),
  recognisedBy: "none",
  presets: [CLL_PRESET],
} satisfies CaseSetDefinition;
