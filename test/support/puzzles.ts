import assert from "node:assert/strict";
import { puzzles } from "cubing/puzzles";
import { PuzzleMoves } from "../../core/puzzle/index.js";

/** The effect of an alg that must be sound. */
export function after(puzzle, text) {
  const names = PuzzleMoves.of(puzzle);
  const { moves, problems } = names.read(text);
  assert.deepEqual(problems, []);
  return names.stateAfter(moves);
}

/** Where a permutation takes each piece that it disturbs, and with what twist: `{ UFR: "UBR+2" }`. */
export function journeys({ pieces }, permutation) {
  const entries = pieces.flatMap(({ name, firstPlace }) => {
    const place = permutation.indexOf(firstPlace);
    const arrival = pieces.findLast((piece) => piece.firstPlace <= place);
    return place === firstPlace ? [] : [[name, `${arrival.name}+${place - arrival.firstPlace}`]];
  });
  return Object.fromEntries(entries);
}

const CUBING_NAMES = {
  skewb: { R: "UR", B: "U", L: "UL", f: "D", r: "R", b: "B", l: "L" },
  megaminx: { Br: "BR", Bl: "BL", Dfr: "FR", Dfl: "FL", Dbr: "DR", Dbl: "DL", Db: "B" },
  fto: { M: "2BL", N: "2L", E: "2D", S: "2F" },
};

/** Gives what `cubing` makes of a move with one of our names, as a permutation that ignores how centres are twisted. */
export async function cubingMoves(puzzleName, names = CUBING_NAMES[puzzleName]) {
  const kpuzzle = await puzzles[puzzleName].kpuzzle();
  return (name) => {
    const { transformationData } = kpuzzle.algToTransformation(names?.[name] ?? name);
    const places = [];
    for (const { orbitName, numOrientations } of kpuzzle.definition.orbits) {
      const { permutation, orientationDelta } = transformationData[orbitName];
      const [first, sides] = [places.length, orbitName.startsWith("CENTERS") ? 1 : numOrientations];
      permutation.forEach((source, piece) => {
        for (let side = 0; side < sides; side++)
          places.push(first + source * sides + ((side + orientationDelta[piece]) % sides));
      });
    }
    return places;
  };
}

/** A Square-1 as text, turned by the rules alone: `[top, bottom, isFlipped]`, or undefined if a slice is blocked. */
export function turnSquareOne(alg, [top, bottom, isFlipped] = ["AA1BB2CC3DD4", "5EE6FF7GG8HH", false]) {
  const shift = (layer, slots) => (layer + layer).substr((24 - Number(slots)) % 12, 12);
  for (const [move, up, down] of alg.matchAll(/(-?\d+), ?(-?\d+)|\//g)) {
    if (move !== "/") [top, bottom] = [shift(top, up), shift(bottom, down)];
    else if ([top, bottom].some((layer) => layer[11] === layer[0] || layer[5] === layer[6])) return undefined;
    else
      [top, bottom, isFlipped] = [
        top.slice(0, 6) + bottom.slice(0, 6),
        top.slice(6) + bottom.slice(6),
        !isFlipped,
      ];
  }
  return [top, bottom, isFlipped];
}

/** Whether counts that should be equal pass a chi-square test, five standard deviations above the mean. */
export function isUniform(draws, kinds) {
  const counts = new Map();
  for (const draw of draws) counts.set(draw, (counts.get(draw) ?? 0) + 1);
  const expected = draws.length / kinds;
  const statistic = [...counts.values()].reduce((sum, count) => sum + count ** 2 / expected, -draws.length);
  return counts.size <= kinds && statistic < kinds - 1 + 5 * Math.sqrt(2 * (kinds - 1));
}

const SPELT_MOVES = {
  "square-1": ["/", "/", "(1,0)", "(0,-1)", "(3, 3)", "(-3,6)"],
  clock: ["UR3+", "DL5-", "U1+", "ALL6+", "y2", "UL"],
};

/** Some moves of a puzzle that is not a cube. Where it has no `shape`, they take no amount. */
export function movesOfPuzzle({ name, shape }) {
  return SPELT_MOVES[name] ?? [...shape.moves.keys()];
}
