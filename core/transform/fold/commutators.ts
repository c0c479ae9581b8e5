import { compareForms, withSetup, writtenLength, type Form } from "./form.js";
import {
  axisOf,
  inverse,
  lengthOf,
  reduceCyclically,
  product,
  netTurnsOf,
  type Alphabet,
  type Word,
} from "./words.js";

/** The search budget, in syllables examined. Unlike a timeout, it gives the same result on every machine. */
const SEARCH_BUDGET = 600_000;

/**
 * Writes a word as `[S: [A, B]]`, even when moves have cancelled. S and then A are guessed from the word's prefixes,
 * with any ending that could have merged into the next move. B follows, since B A' B' = A' [A, B] is a conjugacy to be
 * solved.
 */
export class CommutatorSearch {
  private budget = SEARCH_BUDGET;

  constructor(private readonly alphabet: Alphabet) {}

  /** All the shortest forms, if any has at most `maxLength` written moves. */
  commutators(word: Word, maxLength: number): Form[] {
    if (word.length < 4 || minLength(word) > maxLength || this.budget < 0 || netTurnsOf(word).length > 0)
      return [];
    let found: Form[] = [];
    let limit = maxLength;
    const keep = (form: Form): void => {
      const length = writtenLength(form);
      if (length < limit) [found, limit] = [[], length];
      if (length === limit) found.push(form);
    };

    for (const setup of this.setupsOf(word)) {
      const setupLength = lengthOf(setup);
      if (setupLength + 2 > limit) continue;
      if ((this.budget -= word.length) < 0) break;
      const core = product(inverse(setup), word, setup);
      if (setupLength + lengthOf(core) / 2 > limit) continue;
      for (const [a, b] of this.halvesOf(core, limit - setupLength))
        keep(withSetup(setup, { kind: "commutator", a, b }));
      for (const [b, a] of this.halvesOf(inverse(core), limit - setupLength))
        keep(withSetup(setup, { kind: "commutator", a, b }));
    }
    return found.sort(compareForms);
  }

  /** The shortest way to write a word as one commutator after another. Up to two syllables may cancel between them. */
  sumOfTwo(word: Word, maxLength: number): Form | undefined {
    if (netTurnsOf(word).length > 0) return undefined;
    let best: Form | undefined;
    const cuts = [...word.keys()]
      .slice(2, -1)
      .map((cut) => ({ cut, surplus: netTurnsOf(word.slice(0, cut)) }));
    for (const { cut, surplus } of cuts.sort((a, b) => a.surplus.length - b.surplus.length)) {
      const orders =
        surplus.length > 2 ? [] : surplus.length === 2 ? [surplus, surplus.toReversed()] : [surplus];
      for (const cancelled of orders) {
        const limit = best ? writtenLength(best) - 1 : maxLength;
        const second = product(cancelled, word.slice(cut));
        const [left] = this.commutators(
          product(word.slice(0, cut), inverse(cancelled)),
          limit - Math.max(2, minLength(second)),
        );
        const [right] = left ? this.commutators(second, limit - writtenLength(left)) : [];
        if (left && right) best = { kind: "series", parts: [left, right] };
      }
    }
    return best;
  }

  /** Candidate setups, likeliest first. They come from both ends, as a setup may cancel completely at one of them. */
  private setupsOf(word: Word): Word[] {
    const outerSetupLength = reduceCyclically(word).setup.length;
    const starts = [word, inverse(word)].flatMap((side) =>
      this.prefixesOf(side, outerSetupLength - 4, word.length / 2),
    );
    const distinct = new Map([[], ...starts].map((setup) => [setup.join(), setup]));
    return [...distinct.values()].sort(
      (a, b) => Math.abs(a.length - outerSetupLength) - Math.abs(b.length - outerSetupLength),
    );
  }

  /** The pairs A and B for which `[A, B]` equals `core`. */
  private halvesOf(core: Word, maxLength: number): [Word, Word][] {
    const halves: [Word, Word][] = [];
    // The other half is found from the other end, so only the shorter one need be guessed.
    for (const a of this.prefixesOf(core, 0, maxLength / 2 - 1)) {
      if ((this.budget -= core.length) < 0) break;
      const undone = inverse(a);
      for (const b of conjugators(undone, product(undone, core))) halves.push([a, b]);
    }
    return halves;
  }

  /** The first `minSyllables` to `maxSyllables` syllables of a word, and then any ending on the axis of the next. */
  private prefixesOf(word: Word, minSyllables: number, maxSyllables: number): Word[] {
    const starts: Word[] = [];
    for (let length = Math.max(0, minSyllables); length <= maxSyllables && length < word.length; length++) {
      const next = word[length]!;
      const endings = this.alphabet.endingsOn(axisOf(next));
      for (const ending of endings.includes(next) ? endings : [next, ...endings])
        starts.push([...word.slice(0, length), ending]);
    }
    return starts;
  }
}

/** A lower bound on the written length of a commutator that equals the word. */
function minLength(word: Word): number {
  return Math.ceil(lengthOf(word) / 2);
}

/** Solves the conjugacy equation `B from B' = to` for short words B. */
function conjugators(from: Word, to: Word): Word[] {
  const [source, target] = [reduceCyclically(from), reduceCyclically(to)];
  const { core } = source;
  if (core.length !== target.core.length) return [];
  const found: Word[] = [];
  for (let shift = 0; shift < core.length; shift++) {
    if (!target.core.every((each, index) => each === core[(index + shift) % core.length])) continue;
    for (const turn of [inverse(core.slice(0, shift)), core.slice(shift)]) {
      found.push(product(target.setup, turn, inverse(source.setup)));
    }
  }
  return found;
}
