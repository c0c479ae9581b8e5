import type { Permutation } from "../group/index.js";
import { invertCubeMove, withAmount, type Move } from "../notation/index.js";
import { fail, getOrCompute, ok, quoted, truncate, type Result } from "../util/index.js";
import { createBigCubeSets } from "./bigCubeCases.js";
import type { PuzzleCaseSet } from "./caseSet.js";
import { Cube, MAX_SIZE, MIN_SIZE, stateAfter, type Turn } from "./cube.js";
import { mergeAmounts, type MoveByName } from "./defined/moves.js";
import { axisOf, FACES, signOf } from "./geometry.js";
import { moveNameEnd, readMoveName, type MoveName } from "./moveName.js";
import type { MoveKind, Puzzle } from "./puzzle.js";

/** What `r` means on a 4x4x4 and up: two layers, or the inner one alone. */
export type Lowercase = "wide" | "slice";

/** A cube and its move notation. There is one instance for each size and meaning of `r`. */
export class CubePuzzle implements Puzzle {
  private static readonly instances = new Map<string, CubePuzzle>();

  static of(size: number, lowercase: Lowercase = "wide"): CubePuzzle {
    const effectiveLowercase = size < 4 ? "wide" : lowercase;
    const create = (): CubePuzzle => new CubePuzzle(Cube.ofSize(size), effectiveLowercase);
    return getOrCompute(CubePuzzle.instances, `${size} ${effectiveLowercase}`, create);
  }

  /** Caches the clockwise quarter turn of each valid move name. */
  private readonly quarterTurns = new Map<string, Turn>();
  /** The same cache for one-letter names, by character code, which is several times faster. */
  private readonly letterTurns = Array.from<Turn | undefined>({ length: 128 });

  private constructor(
    readonly cube: Cube,
    readonly lowercase: Lowercase,
  ) {
    this.name = this.title = cube.name;
    this.homeFaces = cube.stickers.map(({ face }) => FACES.indexOf(face));
  }

  readonly name: string;
  readonly title: string;
  readonly homeFaces: readonly number[];
  readonly adjustment = "U";
  readonly nameEnd = moveNameEnd;
  readonly reverse = invertCubeMove;
  private knownSets: readonly PuzzleCaseSet[] | undefined;

  get caseSets(): readonly PuzzleCaseSet[] {
    return (this.knownSets ??= this.cube.size > 3 ? createBigCubeSets(this.cube) : []);
  }

  nameError(name: string): string | undefined {
    if (this.quarterTurn(name)) return undefined;
    const needed = smallestSizeFor(name);
    const move = truncate(name, 20);
    if (needed === undefined) return `${move} is not a move on any cube.`;
    return `${move} is not a move on a ${this.cube.name}: it needs a ${needed}x${needed}x${needed} or larger.`;
  }

  areParallel(first: string, second: string): boolean {
    return axisOf(readMoveName(first).face) === axisOf(readMoveName(second).face);
  }

  claimsDigits(name: string): boolean {
    return /^(?:[3-9]|1\d|20)(?:[A-Z]w|[a-z])$/.test(name) && this.quarterTurn(name) !== undefined;
  }

  /** Throws unless this cube has the move. */
  turnOf({ name, amount }: MoveByName): Turn {
    const turn = this.quarterTurn(name);
    if (!turn) throw new RangeError(`${name} is not a move on a ${this.cube.name}.`);
    return { axis: turn.axis, first: turn.first, last: turn.last, amount: turn.amount * amount };
  }

  /** Also accepts a name that only a larger cube has. */
  kindOf(name: string): MoveKind {
    const turn = this.quarterTurn(name);
    if (!turn) return /^[MES]$|^[\d-]+[A-Z]$/i.test(name) && !/\d[a-z]$/.test(name) ? "slice" : "wide";
    if (this.cube.isRotation(turn)) return "rotation";
    if (turn.first > 0 && turn.last < this.cube.size - 1) return "slice";
    return turn.first === turn.last ? "face" : "wide";
  }

  shortestAmount({ amount }: MoveByName): number {
    return reducedAmount(amount);
  }

  turnKey(move: MoveByName): string {
    const { axis, first, last, amount } = this.turnOf(move);
    return `${axis} ${first} ${last} ${amount & 3}`;
  }

  apply(moves: readonly MoveByName[]): Permutation {
    return stateAfter(moves, this).stickers;
  }

  merge(first: Move, second: Move): Move[] | undefined {
    return mergeAmounts(first, second, this);
  }

  otherAmounts(move: Move): Move[] {
    return [1, -1, 2]
      .filter((amount) => amount !== reducedAmount(move.amount))
      .map((amount) => withAmount(move, amount));
  }

  private quarterTurn(name: string): Turn | undefined {
    if (name.length === 1) return (this.letterTurns[name.charCodeAt(0)] ??= this.findQuarterTurn(name));
    return this.quarterTurns.get(name) ?? this.findQuarterTurn(name);
  }

  private findQuarterTurn(name: string): Turn | undefined {
    if (!isCubeMoveName(name)) return undefined;
    const parts = readMoveName(name);
    const { size } = this.cube;
    const depths = depthsOf(parts, size, this.lowercase);
    if (!depths) return undefined;
    const [near, far] = depths;
    const amount = signOf(parts.face);
    const [first, last] = amount > 0 ? [near - 1, far - 1] : [size - far, size - near];
    const turn = { axis: axisOf(parts.face), first, last, amount };
    this.quarterTurns.set(name, turn);
    return turn;
  }
}

export const STANDARD_CUBE = CubePuzzle.of(3);

export function isCube(puzzle: Puzzle): puzzle is CubePuzzle {
  return puzzle.cube !== undefined;
}

/** The shortest way to write an amount of quarter turns: -1, 0, 1 or 2. */
export function reducedAmount(amount: number): number {
  return ((amount + 1) & 3) - 1;
}

export function smallestSizeFor(name: string): number | undefined {
  if (!isCubeMoveName(name)) return undefined;
  const parts = readMoveName(name);
  for (let size = MIN_SIZE; size <= MAX_SIZE; size++) if (depthsOf(parts, size, "wide")) return size;
  return undefined;
}

/** Reads `4x4x4`, `4x4`, `444` or `4`. */
export function readCubeSize(name: string): Result<number> {
  const match = /^(?:(\d)\1\1|(\d+)(?:[x×]\2){0,2})$/i.exec(name.replaceAll(" ", ""));
  if (!match) return fail(`${quoted(name)} is not a known puzzle. Name a cube, such as 4x4x4.`);
  const size = Number(match[1] ?? match[2]);
  if (size >= MIN_SIZE && size <= MAX_SIZE) return ok(size);
  return fail(`${quoted(name)} is out of range: cubes run from 2x2x2 to 21x21x21.`, "limit");
}

/** A `$reference` can bring in the moves of another puzzle, such as `Br`. */
function isCubeMoveName(name: string): boolean {
  return moveNameEnd(name, 0) === name.length;
}

/** The nearest and farthest turning layer, counted from 1 at the move's own face. */
function depthsOf(name: MoveName, size: number, lowercase: Lowercase): [number, number] | undefined {
  if (name.kind === "rotation") return [1, size];
  if (name.kind === "slice") {
    if (size < 3) return undefined;
    return name.allInner ? [2, size - 1] : [Math.ceil(size / 2), Math.floor(size / 2) + 1];
  }
  const [written, rangeEnd] = name.prefix === "" ? [] : name.prefix.split("-").map(Number);
  const isSingleLayer =
    name.spelling === "capital" || (name.spelling === "lowercase" && lowercase === "slice");
  const depth = written ?? (name.spelling === "capital" ? 1 : 2);
  const [near, far] = rangeEnd === undefined ? [isSingleLayer ? depth : 1, depth] : [depth, rangeEnd];
  const turnsWholeCube = near === 1 && far === size;
  return near >= 1 && near <= far && far <= size && !turnsWholeCube ? [near, far] : undefined;
}
