/** Indexed by place: the place that its contents came from. */
export type Permutation = readonly number[];

export function identity(size: number): number[] {
  return Array.from({ length: size }, (_, place) => place);
}

/** `first`, then `second`. */
export function compose(first: Permutation, second: Permutation): number[] {
  return second.map((source) => first[source]!);
}

export function inverse(permutation: Permutation): number[] {
  const result = permutation.slice();
  permutation.forEach((source, place) => (result[source] = place));
  return result;
}

/** `permutation` done `exponent` times; a negative exponent repeats its inverse. */
export function power(permutation: Permutation, exponent: number): number[] {
  const result = identity(permutation.length);
  for (const cycle of cycles(permutation)) {
    const shift = (exponent % cycle.length) + cycle.length;
    cycle.forEach((source, index) => (result[cycle[(index + shift) % cycle.length]!] = source));
  }
  return result;
}

export function isIdentity(permutation: Permutation): boolean {
  return permutation.every((source, place) => source === place);
}

export function areEqual(first: Permutation, second: Permutation): boolean {
  for (let place = 0; place < first.length; place++) if (first[place] !== second[place]) return false;
  return first.length === second.length;
}

/** Whether it takes an odd number of swaps. */
export function isOdd(permutation: Permutation): boolean {
  return cycles(permutation).filter(({ length }) => length % 2 === 0).length % 2 === 1;
}

/** The cycles of two or more places, each in the order that their contents travel. */
export function cycles(permutation: Permutation): number[][] {
  const destination = inverse(permutation);
  const seen = new Uint8Array(permutation.length);
  const found: number[][] = [];
  for (let start = 0; start < permutation.length; start++) {
    const cycle: number[] = [];
    for (let place = start; !seen[place]; place = destination[place]!) {
      seen[place] = 1;
      cycle.push(place);
    }
    if (cycle.length > 1) found.push(cycle);
  }
  return found;
}

/** How often `permutation` must be repeated until every place has its own colour back. */
export function order(permutation: Permutation, colourOf = (place: number): number => place): number {
  return cycles(permutation)
    .map((cycle) => period(cycle.map(colourOf)))
    .reduce(leastCommonMultiple, 1);
}

export function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

function period(ring: readonly number[]): number {
  let shift = 1;
  while (!ring.every((value, index) => value === ring[(index + shift) % ring.length])) shift++;
  return shift;
}

function leastCommonMultiple(a: number, b: number): number {
  return (a / greatestCommonDivisor(a, b)) * b;
}
