/** Keeps the best items of a long stream. Of items that compare equal, the earlier is better. */
export class Shortlist<Item> {
  /** Sorted whenever it is full. */
  private readonly kept: Item[] = [];
  private readonly byKey = new Map<string, Item>();

  /** Of the items with one key, only the best is kept. */
  constructor(
    private readonly capacity: number,
    private readonly compare: (a: Item, b: Item) => number,
    private readonly keyOf?: (item: Item) => string,
  ) {}

  get size(): number {
    return this.kept.length;
  }

  /** Best first. */
  get items(): Item[] {
    return this.kept.sort(this.compare).slice();
  }

  /** The item that a new one must beat. Undefined while there is room. */
  get worst(): Item | undefined {
    return this.kept.length < this.capacity ? undefined : this.kept.at(-1);
  }

  add(item: Item): void {
    const { kept, byKey, compare, keyOf, worst } = this;
    if (worst && compare(item, worst) >= 0) return;
    const key = keyOf?.(item);
    const twin = key === undefined ? undefined : byKey.get(key);
    if (twin && compare(item, twin) >= 0) return;
    if (key !== undefined) byKey.set(key, item);
    const beaten = twin ?? worst;
    if (beaten) kept.splice(kept.lastIndexOf(beaten), 1);
    if (worst) kept.splice(kept.findLastIndex((other) => compare(other, item) <= 0) + 1, 0, item);
    else if (kept.push(item) === this.capacity) kept.sort(compare);
    if (worst && !twin && keyOf) byKey.delete(keyOf(worst));
  }
}
