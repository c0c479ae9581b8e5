/** Returns a random unsigned 32-bit integer. */
export type Random = () => number;

const WARM_UP = 20;

/**
 * The sfc32 generator, started from zeros with its counter at 1. Each code point of the seed is mixed into its first
 * word before a step. Users keep seeds, so neither this nor the order in which anything draws from it may change.
 */
export function seededRandom(seed: string): Random {
  let [a, b, c, counter] = [0, 0, 0, 1];
  const next = (): number => {
    const result = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result >>> 0;
  };
  for (const character of seed) {
    a ^= character.codePointAt(0)!;
    next();
  }
  for (let step = 0; step < WARM_UP; step++) next();
  return next;
}

/** Each whole number from 0 to `count - 1` is equally likely. */
export function randomBelow(count: number, random: Random): number {
  const unbiasedLimit = 2 ** 32 - (2 ** 32 % count);
  return drawUntil(random, (word) => word < unbiasedLimit) % count;
}

export function randomItem<Item>(items: readonly Item[], random: Random): Item {
  return items[randomBelow(items.length, random)]!;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result = items.slice();
  for (let last = result.length - 1; last > 0; last--) {
    const chosen = randomBelow(last + 1, random);
    [result[last], result[chosen]] = [result[chosen]!, result[last]!];
  }
  return result;
}

/** Rejection sampling: draws until the result is wanted, which keeps a uniform draw uniform. */
export function drawUntil<Value>(draw: () => Value, isWanted: (result: Value) => boolean): Value {
  for (;;) {
    const result = draw();
    if (isWanted(result)) return result;
  }
}
