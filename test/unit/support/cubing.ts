import { KPuzzle } from "cubing/kpuzzle";
import { ExperimentalPGNotation, getPuzzleGeometryByName } from "cubing/puzzle-geometry";
import fc from "fast-check";

/**
 * A solved cube after `alg`, as `cubing` parses and turns it, in the form of `CubeState.stickers`. Every sticker is
 * told apart, and is numbered from its coordinates in `cubing`'s model, so nothing of ours takes part.
 */
export function cubingStickers(alg: string, size: number): number[] {
  const { puzzle, stickers, places } = modelOf(size);
  const { transformationData } = puzzle.algToTransformation(alg);
  const result: number[] = [];
  for (const { orbit, ord, ori } of stickers) {
    const { permutation, orientationDelta } = transformationData[orbit]!;
    const sides = puzzle.lookupOrbitDefinition(orbit).numOrientations;
    const homeSide = (ori - orientationDelta[ord]! + sides) % sides;
    result[places.get(`${orbit} ${ord} ${ori}`)!] = places.get(`${orbit} ${permutation[ord]} ${homeSide}`)!;
  }
  return result;
}

/** Single moves in every spelling that both we and `cubing` have for this size. */
export function moveNames(size: number): string[] {
  const names = ["x", "y", "z"];
  if (size >= 3 && size % 2 === 1) names.push("M", "E", "S");
  if (size >= 4) names.push("m", "e", "s");
  for (const face of "URFDLB") {
    const lower = face.toLowerCase();
    names.push(face);
    if (size >= 3) names.push(`${face}w`, lower);
    for (let near = 2; near < size; near++) {
      names.push(`${near}${face}`, `${near}${face}w`, `${near}${lower}`);
      for (let far = near + 1; far < size; far++)
        names.push(`${near}-${far}${face}w`, `${near}-${far}${lower}`);
    }
  }
  return names;
}

/** Moves with these names, one after another. */
export function sequences(names: readonly string[], maxLength = 25): fc.Arbitrary<string> {
  return fc.array(moves(names), { maxLength, size: "max" }).map((items) => items.join(" "));
}

/** Algs with groups, repeats, commutators and conjugates, nested up to three deep. */
export function algs(size: number): fc.Arbitrary<string> {
  const move = moves(moveNames(size));
  const nested = (depth: number): fc.Arbitrary<string> => {
    const item = depth === 0 ? move : fc.oneof(move, bracketed(nested(depth - 1)));
    return fc.array(item, { minLength: 1, maxLength: 4 }).map((items) => items.join(" "));
  };
  // After a bracket, we read `x3` as a repeat and `cubing` reads it as a rotation.
  return nested(3).map((alg) => alg.replaceAll("x3", "x"));
}

function moves(names: readonly string[]): fc.Arbitrary<string> {
  const amount = fc.constantFrom("", "'", "2", "2'", "3", "3'");
  return fc.tuple(fc.constantFrom(...names), amount).map((parts) => parts.join(""));
}

function bracketed(inner: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const repeat = fc.constantFrom("", "'", "2", "3", "2'");
  return fc.oneof(
    fc.tuple(inner, repeat).map(([body, count]) => `(${body})${count}`),
    fc
      .tuple(inner, fc.constantFrom(",", ":"), inner, repeat)
      .map(([a, sign, b, count]) => `[${a}${sign} ${b}]${count}`),
  );
}

const models = new Map<number, ReturnType<typeof makeModel>>();

function modelOf(size: number) {
  if (!models.has(size)) models.set(size, makeModel(size));
  return models.get(size)!;
}

function makeModel(size: number) {
  const geometry = getPuzzleGeometryByName(`${size}x${size}x${size}`, { allMoves: true, addRotations: true });
  const puzzle = new KPuzzle(geometry.getKPuzzleDefinition(true), {
    experimentalPGNotation: new ExperimentalPGNotation(geometry, geometry.getOrbitsDef(true)),
  });
  const { stickers, faces } = geometry.get3d();
  const halfWidth = Math.abs(faces[0]!.coords[0]!);
  const places = new Map(
    stickers.map(({ orbit, ord, ori, face, coords }) => {
      const middle = [0, 1, 2].map((axis) => (coords[axis]! + coords[axis + 6]!) / 2 / halfWidth);
      return [`${orbit} ${ord} ${ori}`, placeAt(faces[face]!.name, middle, size)];
    }),
  );
  return { puzzle, stickers, places };
}

/** The index in the sticker string of a point on a cube that runs from -1 to 1. */
function placeAt(face: string, [x = 0, y = 0, z = 0]: number[], size: number): number {
  const across = { U: x, R: -z, F: x, D: x, L: z, B: -x }[face]!;
  const down = { U: z, D: -z }[face] ?? -y;
  const cell = (coordinate: number) => Math.floor(((coordinate + 1) / 2) * size);
  return ("URFDLB".indexOf(face) * size + cell(down)) * size + cell(across);
}

/** Whether every face shows one colour after `alg`, by `cubing`. */
export function endsSolved(alg: string, size = 3): boolean {
  const faceOf = (place: number): number => Math.floor(place / size ** 2);
  const stickers = cubingStickers(alg, size);
  return stickers.every((home, place) => faceOf(home) === faceOf(stickers[faceOf(place) * size ** 2]!));
}
