import fc from "fast-check";

/** What tends to break any reader of text. */
const AWKWARD = [
  ..." \t\n\r\0\\\"'’`,;:.-+=#@$%&*/|<>()[]{}019\u00a0\u200b\u2028\ufeff\u0301İß小𝓡🙂",
  ...["\ud800", "\r\n", "//", "/*", "*/", "$&", "constructor", "__proto__", "-1", "1e9", "99999"],
  ...["9".repeat(17), "9".repeat(23), "9".repeat(400)],
];
const AWKWARD_VALUES = [
  ...[null, true, false, 0, -1, 0.5, 3, 22, 2 ** 31, 1e15, 1e16, 1e21, 1e308],
  ...["", " ", "0", "constructor", "__proto__", "R U", [], [[]], [null], {}, { length: 1 }, { toString: 1 }],
];
/** Enough for quadratic time, or a call with one argument for each, to show. */
const MANY = [70, 3000, 30_000, 150_000];
const LONGEST = 600_000;

export const oneOf = <Value>(values: readonly Value[]) => fc.constantFrom(...values);

export function listOf<Value>(item: fc.Arbitrary<Value>, minLength: number, maxLength: number) {
  return fc.array(item, { minLength, maxLength, size: "max" });
}

export function joined(part: fc.Arbitrary<string>, separator: string, least: number, most: number) {
  return listOf(part, least, most).map((parts) => parts.join(separator));
}

/** A template whose gaps are filled from arbitraries, or from lists of choices. */
export function written(literals: TemplateStringsArray, ...gaps): fc.Arbitrary<string> {
  return fc
    .tuple(...gaps.map((gap) => (Array.isArray(gap) ? oneOf(gap) : gap)))
    .map((parts) => String.raw({ raw: literals }, ...parts));
}

/** Each choice follows its weight. */
export function weighted(...choices: [number, fc.Arbitrary<unknown>][]) {
  return fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));
}

/** Half of the texts come with a few slips, made of the parser's own `words` and of awkward ones. */
export function mutated(texts: fc.Arbitrary<string>, words: readonly string[] = []): fc.Arbitrary<string> {
  return withChanges(texts, slips(words));
}

/** Half of the values come with a few parts replaced, dropped, repeated or misspelt. All are given as JSON. */
export function mutatedJson(values: fc.Arbitrary<unknown>, words: readonly string[] = []) {
  const change = weighted(
    [3, oneOf(AWKWARD_VALUES).map((value) => () => value)],
    [1, fc.constant(() => undefined)],
    [1, fc.constant((part) => [part])],
    [1, fc.nat().map((at) => (part) => (Array.isArray(part) ? [...part, part[at % part.length]] : { part }))],
    [6, slips(words).map((slip) => (part) => (typeof part === "string" ? slip(part) : part))],
  );
  const changes = fc.tuple(fc.nat(), change).map(
    ([place, apply]) =>
      (json) =>
        changedAt(json, place, apply),
  );
  return withChanges(values, changes).map((value) => JSON.stringify(value ?? null));
}

/** Shrinking cuts JSON anywhere, and what is no longer JSON never reaches our parsers. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function withChanges(values, change) {
  return fc
    .tuple(values, fc.oneof(fc.constant([]), listOf(change, 1, 3)))
    .map(([value, changes]) => changes.reduce((before, apply) => apply(before), value));
}

function slips(words: readonly string[]): fc.Arbitrary<(text: string) => string> {
  const word = fc.oneof(oneOf(AWKWARD), oneOf([...words, " "]));
  const replacement = weighted(
    [300, word.map((added) => (old) => added + old)],
    [200, word.map((added) => () => added)],
    [200, fc.constant(() => "")],
    [100, fc.constant((old) => old + old)],
    [
      1,
      fc.tuple(word, oneOf(MANY)).map(
        ([added, count]) =>
          (old) =>
            repeated(added, count) + old,
      ),
    ],
    [1, oneOf(MANY).map((count) => (old) => repeated(old, count))],
  );
  return fc
    .tuple(fc.nat(), oneOf([1, 1, 2, 3, 6, 20]), replacement)
    .map(([place, length, replace]) => (text) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + replace(text.slice(at, at + length)) + text.slice(at + length);
    });
}

function repeated(text: string, count: number): string {
  return text.repeat(Math.min(count, Math.floor(LONGEST / (text.length || 1))));
}

/** Every part of the value is as likely to be the one. */
function changedAt(json: unknown, place: number, change): unknown {
  const sizeOf = (part): number =>
    isContainer(part) ? Object.values(part).reduce((sum: number, each) => sum + sizeOf(each), 1) : 1;
  let left = place % sizeOf(json);
  const visit = (part) => {
    if (left-- === 0) return change(part);
    if (left < 0 || !isContainer(part)) return part;
    if (Array.isArray(part)) return part.map(visit).filter((each) => each !== undefined);
    return Object.fromEntries(Object.entries(part).map(([key, each]) => [key, visit(each)]));
  };
  return visit(json);
}

function isContainer(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}
