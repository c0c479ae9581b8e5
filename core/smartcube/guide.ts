import { moveText, invertCubeMove, type Move } from "../notation/index.js";
import { moveFor, movesOf, readAlg, STANDARD_CUBE, type CubePuzzle, type Turn } from "../puzzle/index.js";
import { isRotation, mergeSameLayers } from "../transform/index.js";

/** The user's progress through moves that they are asked to make, such as a scramble. */
export interface Guide {
  readonly moves: readonly Move[];
  /** How many of `moves` have been made, at the furthest point reached. */
  readonly done: number;
  /** The moves from here to the end. After wrong turns, they start with the corrections. */
  readonly left: readonly Move[];
}

/** A guide as text. The first `detour` moves of `left` undo wrong turns. */
export interface GuideView {
  readonly done: readonly string[];
  readonly left: readonly string[];
  readonly detour: number;
}

export function createGuide(moves: readonly Move[]): Guide {
  return { moves, done: 0, left: moves };
}

/** Advances the guide by a turn. A half turn may go either way, and opposite faces may come in either order. */
export function advanceGuide({ moves, done, left }: Guide, turn: Turn, puzzle: CubePuzzle): Guide {
  const rest = mergeSameLayers([invertCubeMove(moveFor(turn, puzzle, "lowercase")), ...left], puzzle);
  return { moves, done: Math.max(done, moves.length - rest.length), left: rest };
}

/** How many of the remaining moves only undo wrong turns. */
export function detourOf({ moves, done, left }: Guide): number {
  return left.length - (moves.length - done);
}

export function guideView(guide: Guide): GuideView {
  const texts = (moves: readonly Move[]): string[] => moves.map((move) => moveText(move));
  return { done: texts(guide.moves.slice(0, guide.done)), left: texts(guide.left), detour: detourOf(guide) };
}

/**
 * Guides the user through a sequence of moves (a path) on a 3x3x3. After more than `maxDetour` wrong turns, it finds a
 * new path.
 */
export class Guidance {
  private guide: Guide | undefined;
  private search: AbortController | undefined;

  constructor(
    /** The moves from the cube's present position, or undefined if the search fails. */
    private readonly findPath: (signal: AbortSignal) => Promise<string | undefined>,
    private readonly maxDetour: number,
    private readonly onChange: () => void,
  ) {}

  /** Undefined during a search. */
  get view(): GuideView | undefined {
    return this.guide && guideView(this.guide);
  }

  get isActive(): boolean {
    return this.guide !== undefined || this.search !== undefined;
  }

  async start(): Promise<void> {
    const search = new AbortController();
    this.show(undefined, search);
    const path = await this.findPath(search.signal);
    if (search !== this.search) return;
    const moves = path === undefined ? undefined : movesOf(readAlg(path).alg);
    this.show(moves && createGuide(moves.filter((move) => !isRotation(move, STANDARD_CUBE))));
  }

  /** Advances by one turn. Without `turn`, the cube's state has jumped, so a new path is found. */
  follow(turn?: Turn): void {
    const next = this.guide && turn && advanceGuide(this.guide, turn, STANDARD_CUBE);
    if (next && detourOf(next) <= this.maxDetour) this.show(next);
    else void this.start();
  }

  stop(): void {
    this.show(undefined);
  }

  private show(guide: Guide | undefined, search?: AbortController): void {
    this.search?.abort();
    [this.guide, this.search] = [guide, search];
    this.onChange();
  }
}
