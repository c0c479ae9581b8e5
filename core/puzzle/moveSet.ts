import { quoted } from "../util/index.js";
import { makeMove, type Move } from "../notation/index.js";
import { FACES } from "./geometry.js";
import type { CubePuzzle } from "./cubePuzzle.js";

export interface MoveSet {
  /** Every turn that is allowed, each once, in written order: `R U2` gives R, R2, R' and U2. */
  readonly moves: readonly Move[];
  /** The error message, if the text is invalid. `moves` is then empty. */
  readonly problem?: string;
}

const SEPARATORS = /[\s,<>⟨⟩〈〉{}]+/;
const AMOUNT = /^(\d*)['’′]?/;

/** Reads `R U F`, `RUF` or `<R2, U, M>`. Naming no move means every face. */
export function readMoveSet(text: string, puzzle: CubePuzzle): MoveSet {
  const words = text.split(SEPARATORS).filter((word) => word !== "");
  const byTurn = new Map<string, Move>();
  for (const word of words.length > 0 ? words : FACES) {
    for (let rest: string = word; rest !== "";) {
      const name = rest.slice(0, puzzle.nameEnd(rest, 0));
      const problem = name === "" ? `${quoted(word)} is not a move.` : puzzle.nameError(name);
      if (problem) return { moves: [], problem };
      const [suffix, digits] = AMOUNT.exec(rest.slice(name.length))!;
      const quarters = Number(digits?.slice(-2) || 1) % 4;
      if (quarters === 0) return { moves: [], problem: `${quoted(name + suffix)} turns nothing.` };
      for (const amount of quarters === 2 ? [2] : [1, 2, -1]) {
        const key = puzzle.turnKey({ name, amount });
        if (!byTurn.has(key)) byTurn.set(key, makeMove(name, amount));
      }
      rest = rest.slice(name.length + suffix.length);
    }
  }
  return { moves: [...byTurn.values()] };
}
