import { findAll, type Move, type Sequence } from "../notation/index.js";
import { chooseNotation, movesOf, type Alg, type Puzzle } from "../puzzle/index.js";
import { mapEveryMove } from "./rename.js";
import { mapBetweenNotes } from "./rewrite.js";
import { simplify } from "./simplify.js";

/** An alg under one of its puzzle's own symmetries. Undefined if the puzzle lacks that, or a name for one of the moves. */
export function renameBySymmetry(alg: Alg<Puzzle>, symmetry: string): Sequence | undefined {
  const { puzzle } = alg;
  const renaming = puzzle.renamingFor?.(symmetry);
  if (!renaming || !movesOf(alg).every((move) => renaming.imageOf(move))) return undefined;
  const tree = mapEveryMove(alg, (move) => renaming.imageOf(move) ?? [move]);
  if (!renaming.setup) return chooseNotation(puzzle, tree).puzzle === puzzle ? tree : undefined;
  const setup = speltLike(renaming.setup, findAll(tree, "move"), puzzle);
  return simplify({
    puzzle,
    tree: mapBetweenNotes(tree, (items) => [setup, ...items, puzzle.reverse(setup)]),
  });
}

/** Merging keeps the spelling of the first move, so a written move is made to cancel and leave this one. */
function speltLike(move: Move, written: readonly Move[], puzzle: Puzzle): Move {
  const spellings = written.flatMap((model) => {
    const [sum] = puzzle.merge(model, move) ?? [];
    return (sum && puzzle.merge(sum, puzzle.reverse(model))) ?? [];
  });
  return { ...move, name: (spellings[0] ?? move).name };
}
