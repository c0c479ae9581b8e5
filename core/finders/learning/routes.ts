// Solves a position using only the algs that the user knows.

import { QUARTER_TURNS_BY_SIZE, uTurn } from "../../cases/index.js";
import { isInTopLayer } from "../../puzzle/index.js";
import { ORBIT_SIZE, type Motion } from "../orbit.js";
import {
  CORNERS,
  EDGES,
  isSolved,
  motionOf,
  applyMotion,
  PIECE_COUNT,
  SOLVED,
  type CompactCube,
} from "../position.js";
import { lengthOf, type AlgRoute, type AlgUse } from "./repertoire.js";

/** A position, and the algs between it and the root of its search. */
interface SearchNode extends AlgRoute {
  readonly position: CompactCube;
}

/** A search that yields often enough to be cancelled. */
type Search = Generator<void, AlgRoute | undefined>;

const BEAM_WIDTH = 24;
/** A last layer has 62,208 states. */
const MAX_NODES = 200_000;
const MAX_TRIALS = 3e6;

const AUFS = QUARTER_TURNS_BY_SIZE.map((auf) => ({ auf, motion: motionOf(uTurn(CORNERS.cube, auf)) }));
const STICKERS = [...CORNERS.stickers, ...EDGES.stickers];
const TOP = [...SOLVED.keys()].filter((piece) => isInTopLayer(CORNERS.cube, STICKERS[SOLVED[piece]!]!));
const [TOP_CORNERS, TOP_EDGES] = [true, false].map((isCorner) =>
  TOP.filter((piece) => SOLVED[piece]! < ORBIT_SIZE === isCorner),
) as [number[], number[]];

/**
 * Solves a position with known algs: stage by stage as far as possible, then with the fewest algs. With
 * `wantsBest`, or if that fails, it looks for the fewest algs from the start.
 */
export function* findAlgRoute(start: CompactCube, uses: readonly AlgUse[], wantsBest = false): Search {
  const motions = [...uses, ...AUFS].map(({ motion }) => motion);
  const isStuck = (place: number, piece: number): boolean =>
    place !== SOLVED[piece] && motions.every((motion) => motion[place] === place);
  if (start.some(isStuck)) return undefined;
  const furthest = yield* beamSearch(start, uses);
  const rest = yield* meetInTheMiddle(furthest.position, uses);
  const staged = rest && { uses: [...furthest.uses, ...rest.uses], auf: rest.auf };
  const shouldRestart = furthest.uses.length > 0 && (wantsBest || !staged);
  return (shouldRestart ? yield* meetInTheMiddle(start, uses) : undefined) ?? staged;
}

/** Solves as a person would, with every alg making progress. Stops as soon as only an AUF is left. */
function* beamSearch(start: CompactCube, uses: readonly AlgUse[]): Generator<void, SearchNode> {
  let nodes = [{ position: start, uses: [] as AlgUse[], auf: 0, progress: progressOf(start) }];
  let furthest = nodes[0]!;
  const trial = new Uint8Array(PIECE_COUNT);
  while (nodes.length > 0) {
    const finished = nodes.flatMap((node) =>
      AUFS.filter(({ motion }) => isSolved(applyMotion(node.position, motion))).map(({ auf }) => ({
        ...node,
        auf,
      })),
    );
    if (finished.length > 0) return shortestOf(finished);
    if (nodes[0]!.progress > furthest.progress) furthest = nodes[0]!;
    const next: typeof nodes = [];
    for (const node of nodes) {
      for (const use of uses) {
        const progress = progressOf(applyMotion(node.position, use.motion, trial));
        if (progress > node.progress)
          next.push({ position: trial.slice(), uses: [...node.uses, use], auf: 0, progress });
      }
      yield;
    }
    nodes = next.sort((a, b) => b.progress - a.progress || lengthOf(a) - lengthOf(b)).slice(0, BEAM_WIDTH);
  }
  return furthest;
}

/** Finds the route with the fewest algs by searching from both ends. Gives up at `MAX_NODES` or `MAX_TRIALS`. */
function* meetInTheMiddle(start: CompactCube, uses: readonly AlgUse[]): Search {
  const undone = (motion: Motion): Motion => motion.map((_, place) => motion.indexOf(place));
  const forwards = new SearchSide([{ position: start, uses: [], auf: 0 }], uses, (motion) => motion);
  const ends = AUFS.map(({ auf, motion }) => ({
    position: applyMotion(SOLVED, undone(motion)),
    uses: [],
    auf,
  }));
  const backwards = new SearchSide(ends, uses, undone);
  for (let [side, trials] = [forwards, 0]; ;) {
    const meetings = side.frontier.flatMap(({ position }) => {
      const [first, second] = [forwards.nodeAt(position), backwards.nodeAt(position)];
      return first && second ? { uses: [...first.uses, ...second.uses.toReversed()], auf: second.auf } : [];
    });
    if (meetings.length > 0) return shortestOf(meetings);
    side = forwards.frontier.length <= backwards.frontier.length ? forwards : backwards;
    trials += side.frontier.length * uses.length;
    if (side.frontier.length === 0 || side.isFull || trials > MAX_TRIALS) return undefined;
    yield* side.deepen();
  }
}

class SearchSide {
  private readonly nodes = new Map<string, SearchNode>();
  private readonly motions: readonly Motion[];

  constructor(
    public frontier: readonly SearchNode[],
    private readonly uses: readonly AlgUse[],
    motionFor: (motion: Motion) => Motion,
  ) {
    this.motions = uses.map(({ motion }) => motionFor(motion));
    for (const node of frontier) this.nodes.set(keyOf(node.position), node);
  }

  get isFull(): boolean {
    return this.nodes.size >= MAX_NODES;
  }

  nodeAt(position: CompactCube): SearchNode | undefined {
    return this.nodes.get(keyOf(position));
  }

  *deepen(): Generator<void> {
    const reached = new Map<string, SearchNode>();
    for (const node of this.frontier) {
      if (this.nodes.size + reached.size >= MAX_NODES) break;
      this.uses.forEach((use, index) => {
        const position = applyMotion(node.position, this.motions[index]!);
        const key = keyOf(position);
        if (this.nodes.has(key)) return;
        const next = { position, uses: [...node.uses, use], auf: node.auf };
        const existing = reached.get(key);
        if (!existing || lengthOf(next) < lengthOf(existing)) reached.set(key, next);
      });
      yield;
    }
    for (const [key, node] of reached) this.nodes.set(key, node);
    this.frontier = [...reached.values()];
  }
}

/** A score: one for each solved piece of the first two layers, then one for each step of a two-look last layer. */
function progressOf(position: CompactCube): number {
  let solvedF2lPieces = 0;
  for (let piece = 0; piece < PIECE_COUNT; piece++)
    if (position[piece] === SOLVED[piece] && !TOP.includes(piece)) solvedF2lPieces++;
  if (solvedF2lPieces < PIECE_COUNT - TOP.length) return solvedF2lPieces;
  const facesUp = (piece: number): boolean =>
    STICKERS[position[piece]!]!.face === STICKERS[SOLVED[piece]!]!.face;
  const arePlaced = (pieces: readonly number[]): boolean =>
    AUFS.some(({ motion }) => pieces.every((piece) => motion[position[piece]!] === SOLVED[piece]));
  const steps = [
    TOP_EDGES.every(facesUp),
    TOP_CORNERS.every(facesUp),
    arePlaced(TOP_CORNERS),
    arePlaced(TOP),
  ];
  return solvedF2lPieces + [...steps, false].indexOf(false);
}

function shortestOf<AnyRoute extends AlgRoute>(routes: readonly AnyRoute[]): AnyRoute {
  return routes.reduce((a, b) => ((a.uses.length - b.uses.length || lengthOf(a) - lengthOf(b)) <= 0 ? a : b));
}

function keyOf(position: CompactCube): string {
  return String.fromCharCode(...position);
}
