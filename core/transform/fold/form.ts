import { makeGroup, makeOperation, type Move, type Node } from "../../notation/index.js";
import { halfTurnsIn, lengthOf, negate, type Word } from "./words.js";

/** One way to write a word. */
export type Form =
  | { readonly kind: "moves"; readonly word: Word }
  | { readonly kind: "commutator"; readonly a: Word; readonly b: Word }
  | { readonly kind: "conjugate"; readonly setup: Word; readonly body: Form }
  | { readonly kind: "repeat"; readonly body: Form; readonly count: number }
  | { readonly kind: "series"; readonly parts: readonly Form[] };

export function withSetup(setup: Word, body: Form): Form {
  return setup.length === 0 ? body : { kind: "conjugate", setup, body };
}

export function writtenLength(form: Form): number {
  return measure(form, { setup: 1, half: 1, repeats: false });
}

/** Fewest written moves first; then whole structures, few cancellations, and short, plain setups. */
export function compareForms(a: Form, b: Form): number {
  for (const key of [writtenLength, looseParts, expandedLength, setupCost]) {
    const difference = key(a) - key(b);
    if (difference !== 0) return difference;
  }
  return 0;
}

export function formToNodes(form: Form, write: (word: Word) => Move[]): Node[] {
  switch (form.kind) {
    case "moves":
      return write(form.word);
    case "commutator":
      return [makeGroup("[", [makeOperation("commutator", write(form.a), write(form.b))])];
    case "conjugate":
      return [makeGroup("[", [makeOperation("conjugate", write(form.setup), formToNodes(form.body, write))])];
    case "repeat": {
      const items = formToNodes(form.body, write);
      const body = items.length === 1 && items[0]!.kind === "group" ? items[0]! : makeGroup("(", items);
      return [{ kind: "repeat", body, count: form.count, suffix: String(form.count), start: 0, end: 0 }];
    }
    case "series":
      return form.parts.flatMap((part) => formToNodes(part, write));
  }
}

function expandedLength(form: Form): number {
  return measure(form, { setup: 2, half: 2, repeats: true });
}

function measure(form: Form, weights: { setup: number; half: number; repeats: boolean }): number {
  switch (form.kind) {
    case "moves":
      return lengthOf(form.word);
    case "commutator":
      return weights.half * (lengthOf(form.a) + lengthOf(form.b));
    case "conjugate":
      return weights.setup * lengthOf(form.setup) + measure(form.body, weights);
    case "repeat":
      return (weights.repeats ? form.count : 1) * measure(form.body, weights);
    case "series":
      return form.parts.reduce((sum, part) => sum + measure(part, weights), 0);
  }
}

function looseParts(form: Form): number {
  if (form.kind === "conjugate") return looseParts(form.body);
  return form.kind === "series" ? form.parts.length : form.kind === "moves" ? 1 : 0;
}

function setupCost(form: Form): number {
  return form.kind === "conjugate" ? 2 * lengthOf(form.setup) + halfTurnsIn(form.setup) : 0;
}

/** Longer commutator halves and repeated units are found only when they make up the whole alg. */
const MAX_PART_LENGTH = 12;

/** The shortest way to write a word as plain moves, commutators and repeats side by side, with nothing cancelled. */
export function foldPiecewise(word: Word): Form {
  const best: { length: number; form: Form | undefined; end: number }[] = [];
  best[word.length] = { length: 0, form: undefined, end: word.length };
  for (let start = word.length - 1; start >= 0; start--) {
    const plain = { form: { kind: "moves", word: [word[start]!] } as const, end: start + 1 };
    for (const { form, end } of [...patternsAt(word, start), plain]) {
      const length = writtenLength(form) + best[end]!.length;
      if (length < (best[start]?.length ?? Infinity)) best[start] = { length, form, end };
    }
  }
  const parts: Form[] = [];
  for (let step = best[0]!; step.form; step = best[step.end]!) parts.push(step.form);
  if (parts.every(({ kind }) => kind === "moves")) return { kind: "moves", word };
  return parts.length === 1 ? parts[0]! : { kind: "series", parts };
}

/** The primitive root: the shortest word that this word is a power of. */
export function primitiveRoot(word: Word): Word {
  let length = 1;
  while (word.length % length !== 0 || !word.every((each, index) => each === word[index % length])) length++;
  return word.slice(0, length);
}

/** The commutators and repeats that begin at `start`, each with the index where it ends. */
function patternsAt(word: Word, start: number): { form: Form; end: number }[] {
  const found: { form: Form; end: number }[] = [];
  for (let a = 1; a <= MAX_PART_LENGTH; a++) {
    for (let b = 1; b <= MAX_PART_LENGTH; b++) {
      const middle = start + a + b;
      if (!isUndone(word, start, middle, a) || !isUndone(word, start + a, middle + a, b)) continue;
      found.push({
        form: { kind: "commutator", a: word.slice(start, start + a), b: word.slice(start + a, middle) },
        end: middle + a + b,
      });
    }
    let end = start + a;
    while (end < word.length && word[end] === word[end - a]) end++;
    const count = Math.floor((end - start) / a);
    // A repeat as short as `(R U)2` is harder to read than its moves, so it is skipped.
    if (a * (count - 1) > 2)
      found.push({
        form: { kind: "repeat", body: foldPiecewise(word.slice(start, start + a)), count },
        end: start + a * count,
      });
  }
  return found;
}

/** Whether the `length` syllables at `undoStart` are the inverse of those at `start`. */
function isUndone(word: Word, start: number, undoStart: number, length: number): boolean {
  if (undoStart + length > word.length) return false;
  for (let offset = 0; offset < length; offset++) {
    if (word[undoStart + offset] !== negate(word[start + length - 1 - offset]!)) return false;
  }
  return true;
}
