import {
  compose,
  greatestCommonDivisor,
  identity,
  order,
  power,
  type Permutation,
} from "../../group/index.js";
import {
  flatten,
  isError,
  MAX_DEPTH,
  NO_REFERENCES,
  negateMove,
  parseTokens,
  problemAt,
  scan,
  scanMove,
  sourceOf,
  withAmount,
  type Move,
  type MoveNames,
  type Problem,
  type Source,
  type Token,
} from "../../notation/index.js";
import { getOrCompute, groupBy, quoted } from "../../util/index.js";
import type { PiecePuzzle } from "./piecePuzzle.js";

const MAX_PROBLEMS = 20;
const MAX_LISTED = 24;

/** The part of a `Move` that determines its effect. */
export type MoveByName = Pick<Move, "name" | "amount">;

export interface MovePower extends MoveByName {
  /** As it is written: `R2'`. */
  readonly text: string;
  readonly effect: Permutation;
}

export interface ReadMoves {
  /** The moves and their spans, with aliases resolved (`Rw` becomes `r`). Empty when there are problems. */
  readonly moves: readonly Move[];
  /** Only errors, never warnings. */
  readonly problems: readonly Problem[];
}

/** The names and effects of a piece puzzle's moves. */
export class PuzzleMoves implements MoveNames {
  private static readonly instances = new WeakMap<PiecePuzzle, PuzzleMoves>();

  static of(puzzle: PiecePuzzle): PuzzleMoves {
    return getOrCompute(PuzzleMoves.instances, puzzle, () => new PuzzleMoves(puzzle));
  }

  /** Every spelling by its first character, the longest first. */
  private readonly spellings: ReadonlyMap<string, string[]>;
  private readonly orders = new Map<string, number>();
  private readonly parallels = new Map<string, boolean>();
  private readonly effects = new Map<string, Permutation>();

  protected constructor(readonly puzzle: PiecePuzzle) {
    const all = [...puzzle.moves.keys(), ...(puzzle.aliases?.keys() ?? []), ...(puzzle.idleMoves ?? [])];
    all.sort((a, b) => b.length - a.length);
    this.spellings = groupBy(all, (name) => name[0]!);
  }

  nameEnd(text: string, offset: number): number {
    const name = this.spellings.get(text.charAt(offset))?.find((known) => text.startsWith(known, offset));
    return offset + (name?.length ?? 0);
  }

  nameError(name: string): string | undefined {
    return this.spellings.get(name.charAt(0))?.includes(name) ? undefined : this.notAMove(name);
  }

  /** Whether the two moves commute. */
  areParallel(first: string, second: string): boolean {
    if (this.nameError(first) ?? this.nameError(second)) return false;
    return getOrCompute(this.parallels, `${first} ${second}`, () => {
      const [a, b] = [this.stepOf(first), this.stepOf(second)];
      return a.every((source, place) => b[source] === a[b[place]!]);
    });
  }

  claimsDigits(name: string): boolean {
    return /^[3-9]/.test(name);
  }

  /** Reads a sequence that stands on its own, such as `R U2' (2R2 u2)3`. It never throws. */
  read(text: string): ReadMoves {
    const source = sourceOf(text, this);
    const tokens = scanMoves(source);
    const parsed = parseTokens(tokens, source, { names: this });
    const strays = tokens.filter(isStray).map((token) => {
      return problemAt(token, "syntax", this.notAMove(text.slice(token.start, token.end)));
    });
    const strayStarts = new Set(strays.map(({ start }) => start));
    const others = parsed.problems.filter((problem) => isError(problem) && !strayStarts.has(problem.start));
    const problems = [...strays, ...others].sort((a, b) => a.start - b.start).slice(0, MAX_PROBLEMS);
    if (problems.length > 0) return { moves: [], problems };
    const moves = flatten(parsed.tree, NO_REFERENCES, negateMove);
    return { moves: moves.map((move) => ({ ...move, name: this.ownName(move.name) })), problems };
  }

  /** Resolves an alias to its key in `puzzle.moves`. */
  ownName(name: string): string {
    return this.puzzle.aliases?.get(name) ?? name;
  }

  /** The order of a move. This and the methods below take only names that the puzzle has. */
  orderOf(name: string): number {
    return getOrCompute(this.orders, name, () => order(this.stepOf(name)));
  }

  effectOf({ name, amount }: MoveByName): Permutation {
    const steps = amount % this.orderOf(name);
    return getOrCompute(this.effects, `${name} ${steps}`, () => power(this.stepOf(name), steps));
  }

  stateAfter(
    moves: readonly MoveByName[],
    start: Permutation = identity(this.puzzle.placeCount),
  ): Permutation {
    return moves.reduce((state, move) => compose(state, this.effectOf(move)), start);
  }

  /** The same turn the shorter way round, and clockwise when both are as short. It is 0 for no turn. */
  shortestAmount({ name, amount }: MoveByName): number {
    const steps = this.orderOf(name);
    const clockwise = ((amount % steps) + steps) % steps;
    return 2 * clockwise > steps ? clockwise - steps : clockwise;
  }

  /** `R'` for `R3` on a cube, `R2'` on a Megaminx, and nothing for a turn that changes nothing. */
  textOf(move: MoveByName): string {
    const amount = this.shortestAmount(move);
    if (amount === 0) return "";
    return `${move.name}${Math.abs(amount) > 1 ? Math.abs(amount) : ""}${amount < 0 ? "'" : ""}`;
  }

  /** The non-trivial powers of a generator: `R R2 R2' R'` for `R` of order 5, and only `R2` for a cube's `R2`. */
  powersOf(generator: MoveByName): MovePower[] {
    const name = this.ownName(generator.name);
    const steps = this.orderOf(name);
    const stride = greatestCommonDivisor(Math.abs(generator.amount), steps);
    return Array.from({ length: steps / stride - 1 }, (_, index) => {
      const move = { name, amount: this.shortestAmount({ name, amount: (index + 1) * stride }) };
      return { ...move, text: this.textOf(move), effect: this.effectOf(move) };
    });
  }

  private stepOf(name: string): Permutation {
    if (this.puzzle.idleMoves?.includes(name)) return identity(this.puzzle.placeCount);
    const step = this.puzzle.moves.get(this.ownName(name));
    if (!step) throw new RangeError(this.notAMove(name));
    return step;
  }

  private notAMove(written: string): string {
    const { name, moves } = this.puzzle;
    const listed = [...moves.keys()].slice(0, MAX_LISTED).join(" ") + (moves.size > MAX_LISTED ? " …" : "");
    return `${quoted(written)} is not a move of ${name === "custom" ? "this puzzle" : `the ${name}`}, which has ${listed}.`;
  }
}

/** `Puzzle.merge` for moves that are a name and an amount. */
export function mergeAmounts(
  first: Move,
  second: Move,
  puzzle: { turnKey(move: MoveByName): string; shortestAmount(move: MoveByName): number },
): Move[] | undefined {
  const [a, b] = [first, second].map(({ name }) => puzzle.turnKey({ name, amount: 1 }));
  if (a !== b) return undefined;
  const amount = puzzle.shortestAmount({ name: first.name, amount: first.amount + second.amount });
  return amount === 0 ? [] : [withAmount(first, amount)];
}

/** Scans text that holds only moves. The sheet scanner would take `Dfr2` for a word and `(Dfr)` for a remark. */
function scanMoves(source: Source, from = 0, depth = 0): Token[] {
  return scan(source, from).flatMap((token): Token[] => {
    const { start, end } = token;
    if (token.kind === "word" || token.kind === "junk") {
      const move = scanMove(source, start);
      return [move?.end === end ? move : token];
    }
    if (!isRemark(token) || source.text[start] !== "(" || depth === MAX_DEPTH) return [token];
    const inside = scanMoves({ ...source, text: source.text.slice(0, end - 1) }, start + 1, depth + 1);
    return [{ kind: "(", start, end: start + 1 }, ...inside, { kind: ")", start: end - 1, end }];
  });
}

/** Whether a token is text where a move was expected. Bracketed remarks count too, since they may be mistyped moves. */
function isStray(token: Token): boolean {
  if (token.kind === "junk") return /^[\p{L}\p{N}]/u.test(token.text);
  return token.kind === "word" || token.kind === "reference" || isRemark(token);
}

function isRemark(token: Token): boolean {
  return token.kind === "note" && token.role === "remark";
}
