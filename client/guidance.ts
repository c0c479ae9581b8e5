import { movesOf, readAlg, STANDARD_CUBE, type Turn } from "../core/puzzle/index.js";
import {
  advanceGuide,
  createGuide,
  detourOf,
  guideView,
  type Guide,
  type GuideView,
} from "../core/smartcube/index.js";
import { isRotation } from "../core/transform/index.js";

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
