import { SOLVING_STEPS } from "../../puzzle/index.js";
import { localSpelling, standardSpelling, type CaseSetDefinition, type CaseEntry } from "../definition.js";
import { parseDigits } from "../states.js";
import { pllEntries } from "./pll.js";
import { A_PERM, BY_TWIST, CORNER_FAMILIES, cornerEntry, NIKLAS, SUNE, U_PERM } from "./shared.js";
import { inMoves, inTriggers } from "./subgroups.js";

/** By family: each corner permutation with its edge permutations, in the order of their numbers. */
const PERMUTATIONS: Readonly<Record<string, readonly string[]>> = {
  T: [
    "0123: 0123 2301 1032 3210 0312 0231 1203 3102 2013 2130 1320 3021",
    "0321: 2031 0132 2103 0321 3201 3120 0213 2310 1302 1023 1230 3012",
    "0213: 0213 0132 0321 2103 3120 1023 2031 2310 3201 1302 3012 1230",
    "0231: 2301 0123 2130 0231 2013 0312 3021 3102 1203 1320 3210 1032",
    "0312: 0123 2130 3102 0312 0231 3210 3021 2301 1320 1032 2013 1203",
    "0132: 3012 1302 0132 3120 3201 0321 0213 1230 2310 2103 1023 2031",
  ],
  U: [
    "0123: 0123 2301 1032 3210 2013 1203 3021 0231 1320 0312 3102 2130",
    "0321: 1023 2031 2103 0321 3120 2310 3201 0213 0132 1302 3012 1230",
    "0312: 0312 3102 1032 3210 3021 2013 2130 1320 0231 1203 2301 0123",
    "0132: 1230 3012 3120 0132 2310 1302 2031 3201 0213 1023 0321 2103",
    "0231: 2130 2301 3210 1320 0231 1032 2013 3021 0123 0312 1203 3102",
    "0213: 0213 3012 2103 1023 0132 0321 2310 1302 1230 2031 3120 3201",
  ],
  L: [
    "0123: 0123 2301 3210 1032 0231 2013 1203 0312 3021 2130 3102 1320",
    "0321: 2031 1302 2310 3201 2103 0321 3120 0213 3012 1230 1023 0132",
    "0213: 1230 0213 3201 0132 2031 0321 2103 1023 3012 3120 1302 2310",
    "0312: 2301 3102 1203 0312 1320 1032 3210 3021 0123 2013 0231 2130",
    "0132: 3012 3120 1023 0321 2103 0132 1302 3201 1230 0213 2031 2310",
    "0231: 2301 0231 1203 3210 1032 2130 2013 3021 0123 1320 3102 0312",
  ],
  Pi: [
    "0123: 1032 3210 3102 1203 3021 1320 0231 0312 2013 2130 0123 2301",
    "0321: 1023 1302 3012 2031 0132 1230 3120 3201 0213 2310 2103 0321",
    "0213: 0321 1302 3201 3012 1230 1023 3120 2031 2310 0132 0213 2103",
    "0231: 1032 1203 1320 0123 2301 0312 2013 3021 3102 0231 2130 3210",
    "0312: 1032 2301 3021 2013 1320 1203 2130 0231 0123 3210 3102 0312",
    "0132: 2103 1230 0213 1023 2310 2031 1302 3201 3012 0321 0132 3120",
  ],
  H: [
    "0123: 1032 3210 2013 1203 0231 0312 0123 2301",
    "0321: 3012 1230 1302 0132 0213 2310 2103 0321",
    "0213: 0321 2031 2310 3201 1302 3012 1230 3120 1023 2103 0132 0213",
    "0132: 1023 0213 3012 1230 2031 3201 0132 3120 1302 2310 2103 0321",
  ],
  Sune: [
    "0123: 0123 3021 1320 2130 3102 2301 3210 1032 0312 1203 2013 0231",
    "0321: 1302 3201 2103 2310 0321 3120 2031 0213 0132 1023 1230 3012",
    "0213: 1230 0132 2031 3201 0213 3012 0321 2103 1023 2310 3120 1302",
    "0312: 2301 1203 3102 0312 1320 0123 1032 3210 2130 3021 0231 2013",
    "0231: 0231 2130 1032 1203 3210 2013 1320 3102 3021 0312 0123 2301",
    "0132: 3120 1023 0321 0132 2103 1302 0213 2031 2310 3201 3012 1230",
  ],
  Antisune: [
    "0123: 0123 1203 2013 0312 0231 2301 3210 1032 2130 3021 1320 3102",
    "0321: 2031 3201 0321 2310 2103 0213 1302 3120 0132 1023 3012 1230",
    "0132: 3012 0132 1302 3201 3120 1230 2103 0321 1023 2310 0213 2031",
    "0231: 2301 3021 0231 2130 2013 0123 1032 3210 0312 1203 3102 1320",
    "0312: 3102 0312 1032 3021 3210 1320 2013 0231 1203 2130 0123 2301",
    "0213: 0213 1023 2103 0132 0321 2031 3120 1302 2310 3201 1230 3012",
  ],
};

export const ZBLL_SET = {
  title: "ZBLL",
  description: "Solve a last layer whose edges are oriented",
  headingWords: / (zblls?|2gll) /,
  labelWords: ["zbll", "zb"],
  from: SOLVING_STEPS.topCross,
  to: [SOLVING_STEPS.solved],
  cases: (size) => (size > 2 ? zbllEntries() : []),
  hasScrambles: true,
  recognisedBy: "none",
  presets: [
    {
      description: "Solve a last layer with oriented edges, PLL included",
      scramble: `<${SUNE}, ${NIKLAS}, ${A_PERM}, ${U_PERM}, U>`,
      subgroups: [
        ...inTriggers({ bottom: 10, front: 10, frontAndBottom: 8, wide: 8, wideAndBottom: 7, slice: 7 }),
        ...inMoves("R U F: 16, R U D: 17, R U: 19, R U L: 15, R r U F: 11, M U: 9"),
      ],
      sort: [BY_TWIST, { by: "permutation-at", pieces: "UFR UBR UBL UFL" }],
    },
    {
      name: "2GLL",
      description: "Solve a last layer with oriented edges and permuted corners",
      scramble: `<${SUNE}, ${U_PERM}, U>`,
      subgroups: [{ moves: "R U", depth: 18 }],
      sort: [BY_TWIST],
    },
  ],
} satisfies CaseSetDefinition;

function zbllEntries(): CaseEntry[] {
  const twisted = CORNER_FAMILIES.flatMap(({ name, twists }) =>
    PERMUTATIONS[name]!.flatMap((row) => {
      const [cp, ...edges] = row.split(/:? /).map(parseDigits);
      return edges.map((ep) => ({ cp: cp!, ep, co: parseDigits(twists) }));
    }).map((pieces, index) => cornerEntry({ family: name, member: String(index + 1), pieces })),
  ).map((entry, index) => ({
    ...entry,
    spellings: [...entry.spellings, localSpelling("serial", index + 1)],
  }));
  // T, U and H alone name families here, and not perms.
  const perms = pllEntries(3).map(({ name, state }) => ({
    name,
    title: `PLL ${name}`,
    family: "PLL",
    state,
    spellings: [
      ...(name in PERMUTATIONS ? [] : [standardSpelling("name", name)]),
      standardSpelling("short name", `PLL ${name}`),
      standardSpelling("nickname", `${name} perm`),
      standardSpelling("short family", `${name[0]!} perm`),
      standardSpelling("family", "PLL"),
    ],
  }));
  return [...twisted, ...perms];
}
