// Named decorative patterns, such as Superflip and Checkerboard.

import { Cube, CubePuzzle, readAlg, type Alg } from "../puzzle/index.js";

export interface NamedPattern {
  /** No two patterns of one size share a name. */
  readonly name: string;
  readonly size: number;
  /** Makes the pattern from a solved cube. */
  readonly alg: string;
  /** Another name that it goes by. */
  readonly alias?: string;
  /** The name of a pattern that equals this one when the cube is held another way. */
  readonly twin?: string;
}

const CUBE_IN_CUBE = "U L2 D R B' R B' R B' D' L2 U R2 F2 U2";

export const PATTERNS: readonly NamedPattern[] = [
  ...ofSize(3, [
    { name: "3T", alg: "F R2 B2 U2 B' R2 F2 L2 D2 F R2 U2" },
    { name: "Anaconda", alg: "R D2 B R S R' E B' U2 M E2 R' y'" },
    { name: "Are You High", alg: "M E2 M' S2" },
    { name: "Black Mamba", alg: "R' B D2 R F2 D F' B R' B2 D' R2 F' D" },
    { name: "C U Around", alg: "U' L S' L E L' S' L' D x y2" },
    { name: "Cage", alg: "E2 L F2 U M2 D2 S2 U R2 B U2 R2 E L2 D2 y" },
    { name: "Checker Zigzag", alg: "U M2 U2 M2 U M2 E2 S2" },
    { name: "Corner Pyramid", alg: "U D R' L' D2 [R, F] L B L' F U' M2 S2 U y2" },
    { name: "Cross", alg: "F2 R2 B' E2 M2 F D S2 L2 E R2 U B2 y" },
    { name: "Crossing Snake", alg: "F R2 F B' L2 [B2, L2 D2] B" },
    { name: "Cube in a Cube in a Cube", alg: "B D' F L D' B2 D2 B D B' U' D2 F U L2 F2 D" },
    { name: "Cube in the Cube", alg: CUBE_IN_CUBE },
    { name: "Don't Cross Line", alg: "F2 M2 B2 E2 S2" },
    { name: "Doubler", alg: "R U2 R L' D2 [R2, D2 B2] L" },
    { name: "Easy Checkerboard", alg: "M2 E2 S2", alias: "Pons Asinorum" },
    { name: "Edge Triangle", alg: "U' L2 U R E L D2 L' E' R' D B2 L2 D" },
    { name: "Exchanged Chicken Feet", alg: "R' L' B U D L' B2 R L' F2 L' F B D R2 F2 D R2" },
    { name: "Exchanged Duck Feet", alg: "[F B R2 U2 F: D' L D2 L' D B' D B]" },
    { name: "Exchanged Peaks", alg: "U' F D R' B2 R D' F' D' R2 U D F2 D F2 R2" },
    { name: "Exchanged Rings", alg: "R E' R' B2 R E R U' S2 D B2 L2 z2" },
    { name: "Facing Checkerboards", alg: "R L S2 M E2 R2 x" },
    { name: "Flipped Tips", alg: "(R B2 R' D F2 D')2" },
    { name: "Four Crosses", alg: "R' S2 E2 L' S2 E2" },
    { name: "Four Pluses, Two Dots", alg: "F M2 F2 E2 F' E2 B2 M S' M y'" },
    { name: "Four Spots", alg: "[E, S2] y2" },
    { name: "Gift Box", alg: "M D S' D2 L2 D' M' S2 D F2 D S2 D' R2 U' y" },
    { name: "Green Mamba", alg: "R D R F R' B F' D R' U' B' D2 U" },
    { name: "Headlights", alg: "(E2 B2)2" },
    { name: "Henry's Snake", alg: "R L U2 F2 U2 B2 R L [B2, D2]" },
    { name: "Hi", alg: "(U2 M2)2", twin: "Headlights" },
    { name: "Hi All Around", alg: "U2 R2 B2 U2 D2 B2 L2 U2" },
    { name: "Kilt", alg: "U2 F E' R2 S L2 E B D' S2 M2 U L2 D2 x y2" },
    { name: "Loose Strap", alg: "U2 [B2, D2] B2" },
    { name: "Matching Pictures", alg: "R F2 R' L' F2 L" },
    { name: "Mirror", alg: "F B U2 D2 F' B" },
    { name: "Opposite Checkerboards", alg: "U D M2 E S2 U2 y", twin: "Facing Checkerboards" },
    { name: "Opposite Corners", alg: "R2 F2 U D [B2, R2] U' D' L2 B2" },
    { name: "Order in Chaos", alg: "M2 D2 L2 F2 U B2 M2 D U2 R D2 L B' U2 F' U R2 D" },
    { name: "Percent Sign", alg: "[F2, U2] R L D2 F2 U2 B2 R L" },
    { name: "Picnic", alg: "U2 M2 E2 S2" },
    { name: "Pillars", alg: "M2 S2 y2" },
    { name: "Plus Minus", alg: "U2 M2 D2 M2" },
    { name: "Plus Minus Check", alg: "(U D M2)2" },
    { name: "Pyraminx", alg: "[U B D R: [B, E2]]" },
    { name: "Python", alg: "D F M' F' L2 F M F E F2 R2 U' y" },
    { name: "Quick Maths", alg: "U R2 E2 L2 B2 M2 F2 D U2 M2 S2 x2" },
    { name: "Quote", alg: "U2 F2 D2 (B2 R2 U2)2 R2" },
    { name: "Rockets", alg: "[M2 S2: U2]" },
    { name: "Ron's Cube in a Cube", alg: "F2 D2 F D2 R2 F2 R2 F D2 F2 R2 F R2" },
    { name: "Six Spots", alg: "[E, S] x y" },
    { name: "Six Two One", alg: "L' U2 R2 F' U F L F U' R2 U2" },
    { name: "Six-Colour Checkerboard", alg: "F M2 B2 E2 F L U2 L' E S L D2 L' E x" },
    { name: "Slash", alg: "R2 F2 U D [F2, L2] U D L2 B2" },
    { name: "Speedsolving Logo", alg: "F' B' U2 R2 D2 R2 F B [L2, U2]" },
    { name: "Spiral", alg: "U B D' L' B D2 B L B R D' B' L B2 U R2 U2 L2 U" },
    { name: "Spotted Checkerboard", alg: "M2 E2 S2 [E, S] x y" },
    { name: "Stripe Dot Solved", alg: "[U D: F2 B2]" },
    { name: "Superflip", alg: "((M' U)4 x y')3" },
    { name: "Superflip Checkerboard", alg: "((M' U)4 x y')3 M2 E2 S2" },
    { name: "Superflip with Four Spots", alg: "((M' U)4 x y')3 [E, S2] y2" },
    { name: "Tablecloth", alg: "M' U M2 U2 S2 U M2 B E2 B2 M2 B x'" },
    { name: "Tetris", alg: "[R L: F B U' D']", alias: "Yan Ying" },
    { name: "Twisted Chicken Feet", alg: "U' B2 U L' F2 L U' B2 D F' B R' L U' R2 D" },
    { name: "Twisted Corners", alg: "F' M2 B U' F B2 M2 U' F [D, R2] B2 D' L2 D R2 U2" },
    { name: "Twisted Duck Feet", alg: "U L' F B D2 B' U B2 R2 U F D' R' D' F2 B2 U L2" },
    { name: "Twisted Peaks", alg: "D R D2 L D L' D2 R2 F D' R U L' U' F2 D'" },
    { name: "Twisted Rings", alg: "U2 B R2 B L U D' L F B' U' B' D' F2 D' R2" },
    { name: "Twister", alg: "U F' U R' F R F' U' F R B' R' B U'" },
    { name: "Union Jack", alg: "U M2 E2 F2 E2 M2 B2 U'" },
    { name: "Vertical Stripes", alg: "U F B R S E R' B' F' U L2 F2 L2 U2 M y" },
    { name: "Wire", alg: "U R2 F R2 U2 D2 L2 B L2 U'" },
    { name: "Yin Yang", alg: "E R L B F E' [R L, D2]" },
    { name: "ZZ Line", alg: "U2 R2 F B [R2, U2] F' B' D2 L2" },
  ]),
  ...ofSize(2, [
    { name: "Cube in a Cube", alg: "R F U' R2 U F' R U F2 R2" },
    { name: "Four Columns", alg: "R2 F2 R2" },
    { name: "Four Checkerboards", alg: "R2 F2 R2 U2" },
  ]),
  ...ofSize(4, [
    { name: "Cube in a Cube", alg: cubeInCube(2) },
    { name: "Cube in a Cube in a Cube", alg: cubeInCube(1, 2) },
    { name: "Four Spots", alg: "[e, s2]" },
    { name: "Rings", alg: `${cubeInCube(1)} (${cubeInCube(2)})'` },
    { name: "Six Spots", alg: "[e, s]" },
    { name: "Stripes", alg: "2R2 L2 2F2 B2 2R2 L2" },
    { name: "Superflip", alg: "((m' U)4 x y')3" },
  ]),
  ...ofSize(5, [
    { name: "Bullseye", alg: "[e, s] [E, S]" },
    { name: "Checkerboard", alg: "2R2 2L2 2U2 2D2 2F2 2B2" },
    { name: "Crosshairs", alg: "M2 E2 S2" },
    { name: "Cube in a Cube in a Cube", alg: cubeInCube(1, 2) },
    { name: "Six Dots", alg: "[E, S]" },
    { name: "Superflip", alg: "((m' U)4 x y')3" },
  ]),
  ...ofSize(6, [
    { name: "Bullseye", alg: "[e, s] [3-4Dw, 3-4Fw]" },
    { name: "Nested Cubes", alg: cubeInCube(1, 2, 3) },
    { name: "Tartan", alg: "2R2 2L2 2U2 2D2 2F2 2B2" },
  ]),
  ...ofSize(7, [
    { name: "Bullseye", alg: "[e, s] [3-5Dw, 3-5Fw] [E, S]" },
    { name: "Checkerboard", alg: "2R2 M2 2L2 2U2 E2 2D2 2F2 S2 2B2" },
    { name: "Nested Cubes", alg: cubeInCube(1, 2, 3) },
  ]),
];

export function algOfPattern({ alg, size }: NamedPattern): Alg {
  return readAlg(alg, CubePuzzle.of(size)).alg;
}

/** The patterns that have every word of the query in a name or in their size, such as `5x5`. */
export function findPatterns(query: string): NamedPattern[] {
  const words = searchable(query).split(" ");
  return PATTERNS.filter(({ name, alias = "", size }) => {
    const text = searchable(`${name} ${alias} ${Cube.ofSize(size).name}`);
    return words.every((word) => text.includes(word));
  });
}

function ofSize(size: number, patterns: readonly Omit<NamedPattern, "size">[]): NamedPattern[] {
  return patterns.map((pattern) => ({ ...pattern, size }));
}

/** Repeats the Cube in a Cube alg once for each depth, with turns that many layers wide. */
function cubeInCube(...depths: number[]): string {
  const turning = (depth: number): string => (depth === 1 ? "$&" : depth === 2 ? "$&w" : `${depth}$&w`);
  return depths.map((depth) => CUBE_IN_CUBE.replace(/[A-Z]/g, turning(depth))).join(" ");
}

function searchable(text: string): string {
  return text
    .toLowerCase()
    .replace(/['’]/g, "")
    .replaceAll("×", "x")
    .replaceAll("colour", "color")
    .replace(/[\s,-]+/g, " ");
}
