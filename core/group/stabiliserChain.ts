import { compose, identity, inverse, isIdentity, type Permutation } from "./permutation.js";

/**
 * The group that some permutations generate, built by the deterministic Schreier-Sims algorithm. Each link fixes one
 * more place than the link before. Building takes time of about the fifth power of the number of places moved.
 */
export class StabiliserChain {
  /** All the generators must have the same length. */
  static of(generators: readonly Permutation[]): StabiliserChain {
    const chain = new StabiliserChain();
    for (const generator of generators) chain.include(generator);
    return chain;
  }

  /** Undefined in the trivial group, which ends every chain. */
  private link: Link | undefined;

  private constructor() {}

  get size(): bigint {
    return this.link ? BigInt(this.link.orbit.size) * this.link.stabiliser.size : 1n;
  }

  has(permutation: Permutation): boolean {
    let rest = permutation;
    for (let { link } = this; link; { link } = link.stabiliser) {
      const source = rest[link.base]!;
      if (source === link.base) continue;
      const coset = link.orbit.get(source);
      if (!coset) return false;
      rest = compose(coset.undo, rest);
    }
    return isIdentity(rest);
  }

  private include(generator: Permutation): void {
    if (this.has(generator)) return;
    const { base, generators, orbit, stabiliser } = (this.link ??= StabiliserChain.linkFor(generator));
    generators.push(generator);

    // Each generator is applied to each coset once. A product is either a new coset or, by Schreier's lemma, a way to
    // generate the stabiliser.
    const products = Array.from(orbit.values(), ({ member }) => compose(generator, member));
    for (const product of products) {
      const known = orbit.get(product[base]!);
      if (known) {
        stabiliser.include(compose(known.undo, product));
      } else {
        orbit.set(product[base]!, { member: product, undo: inverse(product) });
        products.push(...generators.map((each) => compose(each, product)));
      }
    }
  }

  private static linkFor(generator: Permutation): Link {
    const base = generator.findIndex((source, place) => source !== place);
    const identityPermutation = identity(generator.length);
    const orbit = new Map([[base, { member: identityPermutation, undo: identityPermutation }]]);
    return { base, generators: [], orbit, stabiliser: new StabiliserChain() };
  }
}

interface Link {
  readonly base: number;
  readonly generators: Permutation[];
  /**
   * The transversal: for each place in the orbit, a member that brings its contents to the base, and that member's
   * inverse.
   */
  readonly orbit: Map<number, { readonly member: Permutation; readonly undo: Permutation }>;
  /** The members that leave the base alone. */
  readonly stabiliser: StabiliserChain;
}
