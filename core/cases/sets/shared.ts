// What several sets have in common: the families of corner cases, and the algs that their presets scramble with.
import { localSpelling, standardSpelling, type CaseEntry } from "../definition.js";
import { parseDigits, lastLayer, type PartialCubies } from "../states.js";

export const SUNE = "R U R' U R U2 R'";
export const NIKLAS = "R U' L' U R' U' L";
export const EDGE_FLIP = "F R U R' U' F'";
export const U_PERM = "R2 U R U R' U' R' U' R' U R'";
export const A_PERM = "R' F R' B2 R F' R' B2 R2";
export const INSERTS = "R U R', F' U F";

export const BY_TWIST = { by: "orientation-at", pieces: "UFR UBR UBL UFL" } as const;

/** The scramble and sort order shared by presets for the 42 cases of the top corners. */
export const TOP_CORNERS = { scramble: `<${SUNE}, ${NIKLAS}, U>`, sort: [BY_TWIST] };

interface CornerFamily {
  readonly name: string;
  readonly abbreviation?: string;
  readonly twists: string;
  /** The corner permutations, in the order of their numbers. */
  readonly permutations: string;
}

export const CORNER_FAMILIES: readonly CornerFamily[] = [
  { name: "T", twists: "0120", permutations: "0123 0213 0132 0231 0312 0321" },
  { name: "U", twists: "2100", permutations: "0123 0312 0213 0132 0231 0321" },
  { name: "L", twists: "2010", permutations: "0123 0132 0231 0312 0213 0321" },
  { name: "Pi", twists: "2211", permutations: "0123 0132 0231 0312 0213 0321" },
  { name: "H", twists: "1212", permutations: "0123 0132 0213 0321" },
  { name: "Sune", abbreviation: "S", twists: "2022", permutations: "0123 0132 0231 0312 0213 0321" },
  { name: "Antisune", abbreviation: "AS", twists: "1110", permutations: "0123 0231 0312 0213 0132 0321" },
];

const SWAPS = [
  { name: "Adjacent", short: "Adj", cp: [3, 1, 2, 0] },
  { name: "Diagonal", short: "Diag", cp: [2, 1, 0, 3] },
];

/** The two swaps of oriented corners. Without `family`, each swap is a family of its own. */
export function swapEntries(family?: string): CaseEntry[] {
  return SWAPS.map(({ name, short, cp }) => ({
    name,
    family: family ?? name,
    state: lastLayer({ cp }),
    spellings: [standardSpelling("name", name), standardSpelling("short name", short)],
  }));
}

export interface CornerCase {
  readonly family: string;
  readonly member: string;
  readonly pieces: PartialCubies & { readonly cp: readonly number[] };
}

/** The 42 cases of the top corners. */
export function cornerCases(): CornerCase[] {
  return [
    ...CORNER_FAMILIES.flatMap(({ name, twists, permutations }) =>
      permutations.split(" ").map((corners, index) => ({
        family: name,
        member: String(index + 1),
        pieces: { cp: parseDigits(corners), co: parseDigits(twists) },
      })),
    ),
    ...SWAPS.map(({ name, cp }) => ({ family: "O", member: name, pieces: { cp } })),
  ];
}

export function cornerEntry({ family, member, pieces }: CornerCase): CaseEntry {
  const name = `${family} ${member}`;
  const short = CORNER_FAMILIES.find((each) => each.name === family)?.abbreviation;
  const spellings = [
    localSpelling("name", name),
    standardSpelling("family", family),
    ...(short
      ? [localSpelling("short name", `${short} ${member}`), standardSpelling("short family", short)]
      : []),
  ];
  return { name, family, state: lastLayer(pieces), spellings };
}
