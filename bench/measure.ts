export interface Row {
  readonly work: string;
  readonly ours: string;
  readonly peer?: string;
  readonly target?: string;
  readonly met?: boolean;
}

/** Milliseconds of CPU time, on every thread, that one call takes. */
export function cpuTime(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The median CPU time of each piece of work. They take turns, so that noise falls on all alike. */
export function medianTimes(works: readonly (() => unknown)[], rounds = 7): number[] {
  for (const work of works) work();
  const times = works.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    works.forEach((work, index) => {
      globalThis.gc?.();
      times[index]!.push(cpuTime(work));
    });
  }
  return times.map(median);
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

/** After a collection. */
export function megabytesInUse(): number {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

/** Megabytes that stay in use while the result of `make` is kept. */
export function retainedMegabytes(make: () => unknown): number {
  const before = megabytesInUse();
  const kept = [make()];
  const after = megabytesInUse();
  kept.pop();
  return after - before;
}

/** The same numbers below `limit` on every run. */
export function seededRandom(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

export function randomAlg(random: (limit: number) => number, length: number): string {
  let face = 0;
  return Array.from({ length }, () => {
    face = (face + 1 + random(5)) % 6;
    return "URFDLB"[face]! + ["", "'", "2"][random(3)]!;
  }).join(" ");
}

export function figure(value: number, unit: string): string {
  return `${Number(value.toPrecision(3)).toLocaleString("en")}${unit === "×" ? "" : " "}${unit}`;
}
