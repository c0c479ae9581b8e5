import { writeCubeConstants } from "../cubeProblem.js";
import { MEGABYTE } from "../engine/arena.js";
import type { Engine } from "../engine/engine.js";
import type { TableDefinition } from "../engine/run.js";

/** A Bloom filter of the positions near solved: see native-wasm/optimal/filter.ts. */
export interface OptimalFilter extends TableDefinition, FilterSize {
  /** The extra memory that the build needs. */
  readonly workingBytes: number;
}

interface FilterSize {
  readonly radius: number;
  readonly megabytes: number;
  readonly bitsAtRadius: number;
  /** A power of two, above the number of cosets within three moves less than the radius. */
  readonly seeds: number;
  /** The depth at which a search with the next smaller filter costs about as much as building this one. */
  readonly worthBuildingAt: number;
  /** The same for reading it from disk. */
  readonly worthLoadingAt: number;
}

const SIZES = {
  small: { radius: 7, megabytes: 1, bitsAtRadius: 4, seeds: 2 ** 10, worthBuildingAt: 0, worthLoadingAt: 0 },
  light: {
    radius: 8,
    megabytes: 8,
    bitsAtRadius: 3,
    seeds: 2 ** 13,
    worthBuildingAt: 14,
    worthLoadingAt: 12,
  },
  medium: {
    radius: 9,
    megabytes: 64,
    bitsAtRadius: 2,
    seeds: 2 ** 17,
    worthBuildingAt: 15,
    worthLoadingAt: 13,
  },
  large: {
    radius: 10,
    megabytes: 254,
    bitsAtRadius: 1,
    seeds: 2 ** 20,
    worthBuildingAt: 17,
    worthLoadingAt: 14,
  },
  // The cosets of the large one, with far fewer false answers. It is built only on request.
  huge: {
    radius: 10,
    megabytes: 800,
    bitsAtRadius: 3,
    seeds: 2 ** 20,
    worthBuildingAt: Infinity,
    worthLoadingAt: 15,
  },
} satisfies Record<string, FilterSize>;

export function cosetTable(engine: Engine): TableDefinition {
  return {
    name: "optimal-cosets",
    title: "corner table",
    version: 1,
    bytes: engine.constant("COSET_TABLE_BYTES"),
    isCached: false,
    build({ address }, run) {
      engine.pool.warmUp();
      writeCubeConstants(engine);
      return run.spread({ kernel: "buildCosetTable", args: [address] });
    },
  };
}

export function optimalTable(engine: Engine, size: keyof typeof SIZES): OptimalFilter {
  const { radius, megabytes, bitsAtRadius, seeds } = SIZES[size];
  const bytes = megabytes * MEGABYTE;
  const workingBytes = seeds * engine.constant("SEED_BYTES");
  return {
    ...SIZES[size],
    name: size === "large" ? "optimal" : `optimal-${size}`,
    title: `${size} optimal table`,
    version: 1,
    bytes,
    isCached: size !== "small",
    workingBytes,
    async build({ address }, run, onProgress) {
      const cosets = await run.table(cosetTable(engine));
      const args = [cosets.address, address, run.allocate(workingBytes).address, seeds];
      await run.spread({ kernel: "startFilter", args: [address, bytes, radius, bitsAtRadius] });
      let outermost = new Int32Array(2);
      await run.spread({
        kernel: "listSeeds",
        args,
        onOutputs: ([range]) => (outermost = new Int32Array(range!.slice().buffer)),
      });
      const [first = 0, end = 0] = outermost;
      await run.spread({ kernel: "expandSeed", args: [...args, first], count: end - first, onProgress });
    },
  };
}
