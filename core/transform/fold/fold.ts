// Folding is the reverse of expanding: it writes `F R U R' U' F'` as `[F: [R, U]]`.

import { findAll, flatten, print, splitAdjustments, type Node, type Sequence } from "../../notation/index.js";
import type { Alg } from "../../puzzle/index.js";
import { hasMarker, mapBetweenNotes, withItems } from "../rewrite.js";
import { CommutatorSearch } from "./commutators.js";
import {
  compareForms,
  formToNodes,
  foldPiecewise,
  primitiveRoot,
  withSetup,
  writtenLength,
  type Form,
} from "./form.js";
import { Alphabet, axisOf, inverse, lengthOf, reduceCyclically, product, type Word } from "./words.js";

const MAX_MOVES = 1000;
const MAX_ALTERNATIVES = 4;

/** The shortest way to write an alg with commutators, conjugates and repeats, unless it is that short already. */
export function fold(alg: Alg): Sequence {
  return foldings(alg)[0] ?? alg.tree;
}

/** The ways to write an alg in fewer moves than it has now, best first. Each simplifies to the same moves. */
export function foldings({ tree, puzzle, resolve }: Alg): Sequence[] {
  if (findAll(tree, "niss").length > 0 || findAll(tree, "either").length > 0 || hasMarker(tree)) return [];
  const { before, core, after } = splitAdjustments(tree);
  const moves = flatten(core, resolve);
  if (moves.length > MAX_MOVES) return [];
  const alphabet = new Alphabet(moves, puzzle);
  if (!alphabet.fits || alphabet.word.length < 3) return [];

  const writtenNow = findAll(core, "move").length + findAll(core, "reference").length;
  const forms = findForms(alphabet, Math.min(writtenNow, lengthOf(alphabet.word)) - 1);
  const notesIn = (items: readonly Node[]): Node[] =>
    items.flatMap((item) => findAll(item, "note")).filter(({ role }) => role !== "break");
  const trees = forms.map((form) => {
    const folded = mapBetweenNotes(core, (items) => [
      ...formToNodes(form, alphabet.writer()),
      ...notesIn(items),
    ]);
    return withItems(tree, [...before, ...folded.items, ...after]);
  });
  return [...new Map(trees.map((each) => [print(each), each])).values()].slice(0, MAX_ALTERNATIVES);
}

function findForms(alphabet: Alphabet, maxLength: number): Form[] {
  const { word } = alphabet;
  const search = new CommutatorSearch(alphabet);
  const setups = outerSetupsOf(word);
  const inside = (setup: Word): Word => product(inverse(setup), word, setup);

  const forms = [
    ...[...setups, ...partialSetupsOf(alphabet)].flatMap((setup) =>
      findRepeats(inside(setup), search).map((form) => withSetup(setup, form)),
    ),
    ...setups.map((setup) => withSetup(setup, foldPiecewise(inside(setup)))),
    ...search.commutators(word, maxLength),
  ];
  for (const setup of setups) {
    const limit = Math.min(maxLength, ...forms.map(writtenLength)) - lengthOf(setup);
    const sum = search.sumOfTwo(inside(setup), limit);
    if (sum) forms.push(withSetup(setup, sum));
  }
  const ranked = forms.filter((form) => writtenLength(form) <= maxLength).sort(compareForms);
  // A real commutator is worth offering even when something else is a little shorter.
  return ranked.filter((form) => writtenLength(form) === writtenLength(ranked[0]!) || isOneCommutator(form));
}

/** Candidate setups: none, and the prefix that the end undoes, with or without a last move that has merged. */
function outerSetupsOf(word: Word): Word[] {
  const [forwards, backwards] = [reduceCyclically(word).setup, reduceCyclically(inverse(word)).setup];
  const setups = [[], forwards.slice(0, -1), forwards, backwards];
  return [...new Map(setups.map((setup) => [setup.join(), setup])).values()];
}

/** More candidate setups for repeats, whose first moves may have merged with the setup's last. */
function partialSetupsOf(alphabet: Alphabet): Word[] {
  const { setup } = reduceCyclically(alphabet.word);
  return setup.flatMap((next, length) =>
    length < setup.length - 4
      ? []
      : alphabet.endingsOn(axisOf(next)).map((ending) => [...setup.slice(0, length), ending]),
  );
}

function findRepeats(word: Word, search: CommutatorSearch): Form[] {
  const { setup, core } = reduceCyclically(word);
  const root = primitiveRoot(core);
  const count = core.length / root.length;
  if (count < 2) return [];
  const unit = product(setup, root, inverse(setup));
  const [body = foldPiecewise(unit)] = search.commutators(unit, lengthOf(unit) - 1);
  return [{ kind: "repeat", body, count }];
}

function isOneCommutator(form: Form): boolean {
  return (form.kind === "conjugate" ? form.body : form).kind === "commutator";
}
