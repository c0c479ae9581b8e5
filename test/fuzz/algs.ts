import fc from "fast-check";
import { CubePuzzle, PUZZLE_NAMES, puzzleNamed } from "../../core/puzzle/index.js";
import { movesOfPuzzle } from "../support/puzzles.js";
import { moveNames } from "../unit/support/writtenAlgs.js";
import { joined, oneOf, weighted, written } from "./mutation.js";

export const PUZZLES = [3, 3, 3, 3, 2, 4, 5, 7, ...PUZZLE_NAMES];

export const NOTATION_WORDS = [
  ..."RUMxyrwi23'()[]{},:/+^*×$@.!↑·（，",
  ...[
    " x2",
    " x3",
    "*3",
    "^(",
    "(Rr)",
    "2-3",
    "@120",
    "ms",
    "$a",
    "${a b}",
    "sexy",
    "(13 htm)",
    "\\\n",
    "1.5",
  ],
];

const AMOUNTS = ["", "", "", "", "'", "'", "'", "2", "2", "2'", "'2", "3", "’", "i", "4", "2@120"];
const NOTES = ["/* note */", "(left)", "(UF-UR)", "(12 htm)", ".", "↑", "12.748", "(U)", "[y]"];

export function puzzleOf(name) {
  return typeof name === "number" ? CubePuzzle.of(name) : puzzleNamed(name);
}

/** Algs in every form that docs/notation.md describes. */
export function algsFor(puzzle: number | string): fc.Arbitrary<string> {
  const names = typeof puzzle === "number" ? moveNames(puzzle) : movesOfPuzzle(puzzleOf(puzzle));
  const takesAmounts = typeof puzzle === "number" || puzzleOf(puzzle).shape;
  const move = written`${names}${takesAmounts ? AMOUNTS : [""]}`;
  const sequenceAt = (depth: number): fc.Arbitrary<string> => {
    const flat = weighted(
      [20, move],
      [1, written`${move}${["", "+", " / "]}${move}`],
      [1, written`${move} ${NOTES}`],
    );
    if (depth === 0) return joined(flat, " ", 1, 3);
    const inner = sequenceAt(depth - 1);
    const item = weighted(
      [8, flat],
      [1, written`(${inner})${["", "", "'", "2", "2'", "*3", "x2", " x3", "^2", "0"]}`],
      [1, written`[${operations(inner)}]${["", "", "", "'", "2"]}`],
    );
    return joined(item, " ", 1, 5);
  };
  const part = sequenceAt(1);
  return weighted(
    [8, sequenceAt(2)],
    [3, operations(part)],
    [1, joined(move, "", 2, 8)],
    [1, nested(move)],
    [1, written`${part} ^(${part}) ${part}`],
    [1, written`${part} // ${["note", "R U", "it's (mine)"]}${["", "\nU"]}`],
  );
}

/** For each puzzle, whatever `inputs` makes of its algs. */
export function onAnyPuzzle(inputs: (algs: fc.Arbitrary<string>, puzzle) => fc.Arbitrary<object>) {
  return fc.oneof(...PUZZLES.map((puzzle) => inputs(algsFor(puzzle), puzzle)));
}

function operations(part: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const sign = oneOf([", ", ", ", ": ", "/", " + "]);
  return weighted(
    [4, written`${part}${sign}${part}`],
    [2, written`${part}${[": ", " + "]}${part}${sign}${part}`],
    [1, written`${part}: ${part}${[" * 2", " x2"]}`],
  );
}

/** One form inside itself, up to and past the limit, where work that doubles with each level shows. */
function nested(move: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const forms = [
    "(#)",
    "(#)'",
    "[#]1",
    "(# U)",
    "[# + U]",
    "[U + #]",
    "[U: #]",
    "U: #",
    "[U, F + #]",
    "[#, U]",
  ];
  return fc.tuple(move, oneOf(forms), oneOf([2, 5, 30, 60, 70])).map(([core, form, depth]) => {
    const [before, after] = form.split("#");
    return before.repeat(depth) + core + after.repeat(depth);
  });
}
