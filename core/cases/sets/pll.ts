import { SOLVING_STEPS } from "../../puzzle/index.js";
import { mapValues } from "../../util/index.js";
import { standardSpelling, type CaseSetDefinition, type CaseEntry } from "../definition.js";
import { permutedLayer } from "../states.js";
import { A_PERM, swapEntries, U_PERM } from "./shared.js";
import { inMoves, inTriggers } from "./subgroups.js";

/** Each case's corner and edge permutations, as `parseDigits` reads them, and then its algs. */
const CASES: Readonly<Record<string, readonly [permutations: string, ...algs: string[]]>> = {
  Aa: ["2130 0123", "x R' U R' D2 R U' R' D2 R2 x'"],
  Ab: ["3102 0123", "x R2 D2 R U R' D2 R U' R x'"],
  E: ["3210 0123", "x' R U' R' D R U R' D' R U R' D R U' R' D' x"],
  F: ["3120 0321", "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R"],
  Ga: ["0231 3102", "R2 U R' U R' U' R U' R2 U' D R' U R D'"],
  Gb: ["0231 2013", "R' U' R U D' R2 U R' U R U' R U' R2 D"],
  Gc: ["0231 3021", "R2 U' R U' R U R' U R2 U D' R U' R' D"],
  Gd: ["0231 0312", "R U R' U' D R2 U' R U' R' U R' U R2 D'"],
  H: ["0123 2301", "M2 U M2 U2 M2 U M2"],
  Ja: ["0132 0132", "x R2 F R F' R U2 r' U r U2 x'", "R' U L' U2 R U' R' U2 R L"],
  Jb: ["3120 1023", "R U R' F' R U R' U' R' F R2 U' R'"],
  Na: ["0321 2103", "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'"],
  Nb: [
    "2103 2103",
    "R' U R U' R' F' U' F R U R' F R' F' R U' R",
    "r' D' F r U' r' F' D r2 U r' U' r' F r F'",
  ],
  Ra: ["3120 0132", "R U' R' U' R U R D R' U' R D' R' U2 R'"],
  Rb: ["3120 0213", "R' U2 R U2 R' F R U R' U' R' F' R2", "R2 F R U R U' R' F' R U2 R' U2 R"],
  T: ["3120 2103", "R U R' U' R' F R2 U' R' U' R U R' F'"],
  Ua: ["0123 2013", "M2 U M U2 M' U M2", "R U' R U R U R U' R' U' R2"],
  Ub: ["0123 1203", "M2 U' M U2 M' U' M2", "R2 U R U R' U' R' U' R' U R'"],
  V: ["2103 3120", "R' U R' U' R D' R' D R' U D' R2 U' R2 D R2", "R' U R' U' y R' F' R2 U' R' U R' F R F"],
  Y: ["2103 0132", "F R U' R' U' R U R' F' R U R' U' R' F R F'"],
  Z: ["0123 1032", "M' U M2 U M2 U M' U2 M2", "M2 U M2 U M' U2 M2 U2 M'"],
};

export const PLL_SCRAMBLE = `<${A_PERM}, ${U_PERM}, U>`;

export const PLL_SET = {
  title: "PLL",
  description: "Permute the last layer",
  headingWords: / (e|c)?plls? | perms? | permut\w+ (of )?(the )?last layer /,
  labelWords: ["pll", "epll", "cpll", "perm", "perms", "permutation"],
  from: SOLVING_STEPS.oll,
  to: [SOLVING_STEPS.solved],
  cases: pllEntries,
  picture: { view: "top", mask: "none", arrows: true },
  hasScrambles: true,
  recognisedBy: "none",
  presets: [
    {
      scramble: PLL_SCRAMBLE,
      subgroups: [
        ...inTriggers({ front: 10, bottom: 10, wide: 7, tiltedUp: 7, tiltedDown: 8 }),
        ...inMoves("R U F: 16, R U D: 17, R U: 19, M U: 11, R U L: 14, R r U F: 12"),
      ],
    },
  ],
  known: {
    summary: "finish the last layer",
    algs: mapValues(CASES, ([, ...algs]) => algs),
    families: {
      "Edges only": "H Ua Ub Z",
      "Corners only": "Aa Ab E",
      "Adjacent swap": "F Ja Jb Ra Rb T",
      "Diagonal swap": "Na Nb V Y",
      "Double cycles": "Ga Gb Gc Gd",
    },
    nicknameOf: (name) => `${name} perm`,
  },
} satisfies CaseSetDefinition;

/** On a 2x2x2, the perms that swap corners become other names for the two swaps. */
export function pllEntries(size: number): CaseEntry[] {
  const perms = Object.entries(CASES).map(([name, [permutations]]) => ({
    name,
    family: name[0]!,
    state: permutedLayer(permutations),
    spellings: [standardSpelling("name", name), standardSpelling("family", name[0]!)],
  }));
  return size === 2 ? [...swapEntries(), ...perms] : perms;
}
