// Recognises case names in labels, such as `OLL 27 (Sune)`.

import { reflectionsOf } from "../analysis/index.js";
import { compose } from "../group/index.js";
import type { Span } from "../notation/index.js";
import type { CubeState } from "../puzzle/index.js";
import { memoize } from "../util/index.js";
import { definitionOf, type CaseKind } from "./caseSets.js";
import { catalogueOf, type Catalogue, type NamedCase } from "./catalogue.js";
import type { CaseSpelling } from "./definition.js";
import { examine } from "./kinds.js";

/** What a label says that its alg solves. The span is the part of the label that names the case. */
export interface LabelClaim extends Span {
  /** The alg should solve one of these cases. */
  readonly cases: readonly NamedCase[];
  /** Whether the name is standard. Numbers and most nicknames often differ between authors. */
  readonly isUsual: boolean;
  /** The sort of name, such as a number or a nickname. */
  readonly style: string;
}

/** Undefined when the label names no case, or may mean a different case from the one it names. */
export function casesNamedBy(label: string, kind: CaseKind, size: number): LabelClaim | undefined {
  const found = readLabel(label, kind, size);
  if (!found) return undefined;
  const { cases, spelling } = found.meaning;
  return { cases, isUsual: spelling.isUsual, style: spelling.style, start: found.start, end: found.end };
}

/** The label for an alg's mirror image, given a solved cube after that image. */
export function mirroredLabel(label: string, mirroredAfter: CubeState, kind: CaseKind, size: number): string {
  const found = readLabel(label, kind, size);
  if (!found) return label;
  const { meaning, start, end } = found;
  const catalogue = catalogueOf(meaning.cases[0]!.kind, size);
  const [original, mirrored] = [mirrorImage(mirroredAfter), mirroredAfter].map((after) => {
    const examined = examine(meaning.cases[0]!.kind, after);
    return examined.isValid ? catalogue.byKey.get(examined.key) : undefined;
  });
  // If the label did not name the original case, the writer uses their own numbering, so keep it.
  if (!original || !meaning.cases.includes(original)) return label;
  if (!mirrored || meaning.cases.includes(mirrored)) return label;

  const spellings = catalogue.spellings.get(mirrored)!;
  const sameStyle = spellings.filter(({ style }) => style === meaning.spelling.style);
  const length = labelWordsOf(meaning.spelling.text).length;
  const { text } =
    sameStyle.find((each) => labelWordsOf(each.text).length === length) ?? sameStyle[0] ?? spellings[0]!;
  const name = copyStyle(text, label.slice(start, end), meaning.spelling.text);
  const rest = label.slice(end);
  const repeatsName = found.repeatsName && mirroredLabel(rest, mirroredAfter, kind, size);
  return label.slice(0, start) + name + (repeatsName || rest);
}

/** The position reflected between left and right. */
function mirrorImage({ cube, stickers }: CubeState): CubeState {
  const opposite = reflectionsOf(cube)[0]!;
  return { cube, stickers: compose(compose(opposite, stickers), opposite) };
}

/** The cases that share a spelling. */
interface Meaning {
  readonly cases: NamedCase[];
  readonly spelling: CaseSpelling;
}

interface LabelMatch extends Span {
  readonly meaning: Meaning;
  /** Whether the rest of the label names the case again, as in `OLL 27 (Sune)`. */
  readonly repeatsName: boolean;
}

/** Words that may surround a case's name without changing its meaning. */
const FILLERS = new Set(["case", "set", "alg", "algorithm", "no", "the"]);

/** Words that make an alg something other than a solution of the case named. */
const DOUBTFUL =
  /^(?:inv(?:erse|erted)?|rev(?:erse|ersed)?|mirror(?:ed)?|setups?|up|scramble|anti|lefty?|righty?|back|double|triple|wide|fat|not|like|from|into|to|then|and|or|vs|plus|parity)$/;
const SLOT_SIDES = new Set(["front", "back", "left", "right"]);
/** Signs that a label is not a plain case name: a prime, a plus, an arrow, or a spreadsheet's `#N/A`. */
const DOUBTFUL_SIGN = /[\p{L}\d]['’′](?!\p{L})|[+→?]|[-=]>|\bN\/A\b|\bn\/a\b/u;

const MAX_NAME_WORDS = 5;
const MAX_LABEL_LENGTH = 100;

function readLabel(label: string, kind: CaseKind, size: number): LabelMatch | undefined {
  if (label.length > MAX_LABEL_LENGTH || DOUBTFUL_SIGN.test(label)) return undefined;
  if (kind === "ll") {
    const found = readLabel(label, "pll", size) ?? readLabel(label, "oll", size);
    return found && /perm|pll|oll|sune/i.test(label) ? found : undefined;
  }
  const meanings = meaningsOf(catalogueOf(kind, size));
  const { labelWords, labelsNameSlots } = definitionOf(kind);
  const isMarker = ({ text }: LabelWord): boolean => labelWords.includes(text);
  const isPadding = (word: LabelWord): boolean => isMarker(word) || FILLERS.has(word.text);

  const words = labelWordsOf(label);
  const firstUnbracketed = words.findIndex(({ isInBrackets }) => !isInBrackets);
  const name = longestName(words.slice(Math.max(firstUnbracketed, 0)), meanings, isPadding);
  if (!name) return undefined;
  const { meaning } = name;
  const [start, end] = [name.words[0]!.start, name.words.at(-1)!.end];
  const isMarked = words.some(isMarker);
  // A lone lower-case letter is a list marker, not a name.
  if (!isMarked && /^[a-z]$/.test(label.slice(start, end))) return undefined;

  const rest = words.filter((word) => !name.words.includes(word) && !isPadding(word));
  if (rest.length === 0) return { meaning, start, end, repeatsName: false };
  const agrees = (other: Meaning): boolean => other.cases.some((each) => meaning.cases.includes(each));
  const meaningOfRest = meanings.get(lookupKey(rest));
  if (meaningOfRest && agrees(meaningOfRest)) return { meaning, start, end, repeatsName: true };

  const isDoubtful = (word: LabelWord): boolean => {
    if (labelsNameSlots && SLOT_SIDES.has(word.text)) return false;
    if (DOUBTFUL.test(word.text)) return true;
    if (word.isInBrackets && word.isNumber) return false;
    const other = meanings.get(lookupKey([word]));
    return (other !== undefined && !agrees(other)) || (!word.isInBrackets && !isMarked);
  };
  return rest.some(isDoubtful) ? undefined : { meaning, start, end, repeatsName: false };
}

/** The name that ends furthest right, among names with only padding before them. */
function longestName(
  words: readonly LabelWord[],
  meanings: ReadonlyMap<string, Meaning>,
  isPadding: (word: LabelWord) => boolean,
): { meaning: Meaning; words: readonly LabelWord[] } | undefined {
  let best: { meaning: Meaning; words: readonly LabelWord[] } | undefined;
  let bestEnd = 0;
  for (let first = 0; first < words.length; first++) {
    for (let end = Math.min(first + MAX_NAME_WORDS, words.length); end > Math.max(first, bestEnd); end--) {
      const candidateWords = words.slice(first, end);
      const meaning = meanings.get(lookupKey(candidateWords));
      if (!meaning) continue;
      best = { meaning, words: candidateWords };
      bestEnd = end;
    }
    if (!isPadding(words[first]!)) break;
  }
  return best;
}

const meaningsOf = memoize((catalogue: Catalogue): ReadonlyMap<string, Meaning> => {
  const meanings = new Map<string, Meaning>();
  for (const [named, spellings] of catalogue.spellings) {
    for (const spelling of spellings) {
      const id = lookupKey(labelWordsOf(spelling.text));
      const meaning = meanings.get(id) ?? { cases: [], spelling };
      if (!meaning.cases.includes(named)) meaning.cases.push(named);
      meanings.set(id, meaning);
    }
  }
  return meanings;
});

/** A run of letters or of digits in a label. */
export interface LabelWord extends Span {
  /** In lower case, and without leading zeros. */
  readonly text: string;
  readonly isNumber: boolean;
  readonly isInBrackets: boolean;
}

const WORD_OR_BRACKET = /[fF]2[lL]|[lL]4[eE]|\p{L}+|\d+|[([（<)\]）>]/gu;

export function labelWordsOf(label: string): LabelWord[] {
  const words: LabelWord[] = [];
  let [depth, end] = [0, 0];
  for (const written of label.match(WORD_OR_BRACKET) ?? []) {
    const start = label.indexOf(written, end);
    end = start + written.length;
    if ("([（<".includes(written)) depth++;
    else if (")]）>".includes(written)) depth = Math.max(depth - 1, 0);
    else {
      const isNumber = written[0]! <= "9";
      const text = isNumber ? String(Number(written)) : written.toLowerCase();
      words.push({ text, start, end, isNumber, isInBrackets: depth > 0 });
    }
  }
  return words;
}

/** A lookup key that `Anti-Sune`, `anti sune` and `Antisune` share. Adjacent numbers stay distinct. */
function lookupKey(words: readonly LabelWord[]): string {
  let all = "";
  for (const { text, isNumber } of words) all += isNumber ? `#${text}` : text;
  return all;
}

/**
 * Writes `name` in the style of `model`: its capitals, separators and leading zeros. `plainModel` is the model's
 * standard spelling.
 */
function copyStyle(name: string, model: string, plainModel: string): string {
  const spaced = copySpacing(name, model);
  if (isLower(model) && !isLower(plainModel)) return spaced.toLowerCase();
  return isUpper(model) && !isUpper(plainModel) ? spaced.toUpperCase() : spaced;
}

function copySpacing(name: string, model: string): string {
  const modelWords = labelWordsOf(model);
  const words = labelWordsOf(name).map(({ start, end }) => name.slice(start, end));
  // A model such as `U(a)` splits a name into its letters.
  const parts = words.length < modelWords.length ? Array.from(words.join("")) : words;
  if (parts.length !== modelWords.length) return name;
  return modelWords
    .map(({ start, end }, index) => {
      const width = model[start] === "0" ? end - start : 0;
      return parts[index]!.padStart(width, "0") + model.slice(end, modelWords[index + 1]?.start);
    })
    .join("");
}

function isLower(text: string): boolean {
  return text === text.toLowerCase();
}

function isUpper(text: string): boolean {
  return text === text.toUpperCase();
}
