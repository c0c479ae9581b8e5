export interface Contender {
  /** The same for all the ways to write the same moves. */
  readonly key: string;
  readonly score: number;
  /** Decides between those ways. */
  readonly written: number;
}

/** Keeps those of the lowest scores out of a great many. */
export class Shortlist<Item extends Contender> {
  /** Only a lower score can get in. */
  limit = Infinity;
  private kept = new Map<string, Item>();

  constructor(private readonly room: number) {}

  /** The lowest first. */
  get items(): Item[] {
    return [...this.kept.values()].sort((a, b) => a.score - b.score).slice(0, this.room);
  }

  add(item: Item): void {
    if (item.written < (this.kept.get(item.key)?.written ?? Infinity)) this.kept.set(item.key, item);
    if (this.kept.size < 2 * this.room) return;
    const { items } = this;
    this.kept = new Map(items.map((each) => [each.key, each]));
    this.limit = items.at(-1)!.score;
  }
}
