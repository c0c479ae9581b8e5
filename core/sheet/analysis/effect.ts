import { areEqual, type Permutation } from "../../group/index.js";
import {
  childrenOf,
  findAll,
  moveText,
  problemAt,
  splitAdjustments,
  type Move,
  type Node,
  type Problem,
} from "../../notation/index.js";
import {
  isCube,
  movesOf,
  solved,
  stateAfter,
  type Alg,
  type Cube,
  type CubePuzzle,
  type CubeState,
  type Puzzle,
  type Turn,
} from "../../puzzle/index.js";
import {
  isTransparent,
  mapChildren,
  mapItems,
  findMergePartner,
  sameLayers,
  type Replacer,
} from "../../transform/index.js";

/** What one alg does, on any puzzle. */
export interface BasicEffect {
  readonly length: number;
  /** The state after applying the alg to a solved puzzle. */
  readonly after: { readonly stickers: Permutation };
  /** A 30-bit hash of the puzzle and the turns, which ignores their spelling. */
  readonly hash: number;
  readonly cancellation: Problem | undefined;
}

/** What one alg does on a cube. */
export interface Effect extends BasicEffect {
  readonly after: CubeState;
  /** The state if the second move of every `L / r` is chosen. */
  readonly afterOtherChoice: CubeState | undefined;
}

/**
 * Interns the states that a sheet's algs reach, by hash, so that algs with one effect share cached results. However
 * many commutators a sheet has, a 3x3x3 has only 2,768 three-cycles.
 */
export type SharedStates = Map<number, CubeState>;

/** The cache's size limit, in stickers: 5,000 states of a 3x3x3. */
const MAX_SHARED_STICKERS = 5000 * 54;
const [FNV_BASIS, FNV_PRIME] = [0x811c9dc5, 0x01000193];

export function basicEffectOf(alg: Alg<Puzzle>): BasicEffect {
  const { puzzle } = alg;
  const moves = movesOf(alg);
  let hash = FNV_BASIS;
  for (const character of [puzzle.name, ...moves.map((move) => puzzle.turnKey(move))].join())
    hash = Math.imul(hash ^ character.charCodeAt(0), FNV_PRIME);
  return {
    length: moves.length,
    after: { stickers: puzzle.apply(moves) },
    hash: foldHash(hash),
    cancellation: cancellation(alg),
  };
}

export function effectOf(alg: Alg, mayHaveChoice: boolean, states: SharedStates): Effect {
  const { puzzle } = alg;
  const { cube } = puzzle;
  const moves = movesOf(alg);
  const stickers = solved(cube).stickers.slice();
  let hash = FNV_BASIS ^ cube.size;
  let lastAxis = -1;
  let hasParallelNeighbours = false;
  for (const move of moves) {
    const turn = puzzle.turnOf(move);
    cube.turnInPlace(stickers, turn);
    hash = Math.imul(hash ^ encodeTurn(turn), FNV_PRIME);
    hasParallelNeighbours ||= turn.axis === lastAxis;
    lastAxis = turn.axis;
  }
  const otherChoice = mayHaveChoice ? otherChoiceOf(alg) : undefined;
  return {
    length: moves.length,
    after: internState(cube, stickers, states),
    afterOtherChoice: otherChoice && stateAfter(otherChoice, puzzle),
    hash: foldHash(hash),
    cancellation: hasParallelNeighbours ? cancellation(alg) : undefined,
  };
}

function internState(cube: Cube, stickers: readonly number[], states: SharedStates): CubeState {
  let hash = FNV_BASIS | 0;
  for (const sticker of stickers) hash = Math.imul(hash ^ sticker, FNV_PRIME);
  const known = states.get(foldHash(hash));
  if (known && areEqual(known.stickers, stickers)) return known;
  if (states.size * stickers.length >= MAX_SHARED_STICKERS) states.clear();
  const state = { cube, stickers };
  states.set(foldHash(hash), state);
  return state;
}

function otherChoiceOf(alg: Alg): Move[] | undefined {
  const visit: Replacer = (node) => (node.kind === "either" ? [node.second] : mapChildren(node, visit));
  const tree = mapItems(alg.tree, visit);
  return findAll(alg.tree, "either").length > 0 ? movesOf({ ...alg, tree }) : undefined;
}

function encodeTurn({ axis, first, last, amount }: Turn): number {
  return axis + 3 * ((amount & 3) + 4 * (first + 32 * last));
}

function foldHash(hash: number): number {
  return (hash ^ (hash >>> 15)) & 0x3fffffff;
}

/** The first two written moves that cancel or merge. */
function cancellation({ tree, puzzle }: Alg<Puzzle>): Problem | undefined {
  return findCancellation(splitAdjustments(tree).core, [], puzzle);
}

/** Walks a node for two moves that cancel or merge. `parallel` holds the preceding moves that share an axis. */
function findCancellation(node: Node, parallel: Move[], puzzle: Puzzle): Problem | undefined {
  if (node.kind === "move")
    return isCube(puzzle) ? addCubeMove(node, parallel, puzzle) : addMove(node, parallel, puzzle);
  const endsRuns = !isTransparent(node);
  for (const child of childrenOf(node)) {
    if (endsRuns) clear(parallel);
    const found = findCancellation(child, parallel, puzzle);
    if (found) return found;
  }
  if (endsRuns) clear(parallel);
  return undefined;
}

/** `addMove` for a cube, which need only keep the moves on the latest axis. */
function addCubeMove(move: Move, parallel: Move[], puzzle: CubePuzzle): Problem | undefined {
  const turn = puzzle.turnOf(move);
  if (parallel.length > 0 && puzzle.turnOf(parallel[0]!).axis !== turn.axis) clear(parallel);
  for (const before of parallel) {
    const earlier = puzzle.turnOf(before);
    if (sameLayers(earlier, turn))
      return cancellationProblem(before, move, (earlier.amount + turn.amount) % 4 === 0);
  }
  parallel.push(move);
  return undefined;
}

/** Adds a move to the run of `earlier` ones, and reports any of them that it merges with. */
function addMove(move: Move, earlier: Move[], puzzle: Puzzle): Problem | undefined {
  const before = earlier[findMergePartner(move, earlier, puzzle)];
  earlier.push(move);
  return before && cancellationProblem(before, move, puzzle.merge(before, move)!.length === 0);
}

/** Empties an array. Popping is several times faster than setting the length. */
function clear(moves: Move[]): void {
  while (moves.length > 0) moves.pop();
}

function cancellationProblem(first: Move, second: Move, cancelsFully: boolean): Problem {
  const message = `${moveText(first)} and ${moveText(second)} ${cancelsFully ? "cancel" : "merge"}.`;
  return problemAt({ start: first.start, end: second.end }, "cancels", message);
}
