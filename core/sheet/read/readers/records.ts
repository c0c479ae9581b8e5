import type { Line } from "../line.js";
import { KEY_FIELD, withoutPads } from "../structure.js";
import type { DraftCell, TextPiece, RowBuilder } from "./rowBuilder.js";

/** A value of JSON or YAML, with its place in the source. */
export type DataValue =
  | { readonly type: "text"; readonly lines: readonly TextPiece[] }
  | { readonly type: "list"; readonly items: readonly DataValue[] }
  | { readonly type: "map"; readonly pairs: readonly DataPair[] };

export interface DataPair {
  readonly key: TextPiece;
  readonly value: DataValue;
}

/** Values below this depth are not read, so that no file can exhaust the stack. */
export const MAX_DEPTH = 64;
export const NO_TEXT: DataValue = { type: "text", lines: [] };

const MAX_ALTERNATIVES = 12;
/** Keys that say what a value is. Any other key names a case or a set. */
const FIELD =
  /alg|^(?:(?:case|sub)?_?(?:name|set)|label|title|case|id|group|category|item|data|move|notation|formula|sequence|solution|scramble|setup|note|text|description|comment|image|img)s?$/i;
const PICTURE = /^(?:image|img|picture|diagram)$/i;
const HAS_MOVES = /(?:[RUFDLBMESrufdlb]w?[^\p{L}]{0,5}){4}/u;
/** A letter that no move has, a label, a comment, or two stickers. */
const HAS_WORDS = /[^\P{L}RUFDLBMESrufdlbwxyz]|:|\/\/|\b[UDFBRL]{2,3}\W{1,3}[UDFBRL]{2,3}\b/u;
const IS_ALG = /(?:\d?[RUFDLBMESrufdlb]w?['2]{0,2}\)? \(?){3}/;
const IS_CODE = /^\([^()]*\) *=>/;

/** Converts JSON or YAML of any shape to rows: a record is a row, and a key that holds records is a heading. */
export function readRecords(root: DataValue, builder: RowBuilder): Line[] {
  /** A field has the same column in every record. */
  const columns = new Map<string, number>();

  function add(value: DataValue, level: number, isInList: boolean): void {
    if (value.type === "map" && !isLeaf(value)) addMap(value.pairs, level);
    else if (value.type !== "list") builder.addRow([cellOf(value, 0)]);
    // A list within a list is a row of a table.
    else if (isInList && isLeaf(value)) builder.addRow(value.items.map(cellOf));
    else for (const item of value.items) add(item, level, true);
  }

  /** `name` is the key that the map stands under, if that names its first row. */
  function addMap(pairs: readonly DataPair[], level: number, name?: DraftCell): void {
    const isKeyedByCaseName =
      2 * pairs.filter(isFieldOfMoves).length > pairs.length && !pairs.some(hasFieldKey);
    let record = name ? [name] : [];
    for (const pair of pairs) {
      const { key, value } = pair;
      const field = key.text;
      // Details such as a picture's colours must not part a record's name from its algs.
      const isDetail = PICTURE.test(field) || (!hasFieldKey(pair) && !isAlg(key) && !holdsMoves(value));
      if (!isLeaf(value) && isDetail) continue;
      const isSet = !hasFieldKey(pair) && isListOfCases(value);
      if (isLeaf(value) && !isKeyedByCaseName && !isSet) {
        if (!columns.has(field)) columns.set(field, columns.size + 1);
        record.push({ ...cellOf(value, columns.get(field)!), field });
        continue;
      }
      builder.addRow(record);
      record = [];
      const keyCell = { column: 0, parts: [[key]] };
      if (isLeaf(value) && !isSet) {
        builder.addRow([keyCell, cellOf(value, 1)]);
      } else if (isAlg(key) && !holdsMoves(value)) {
        builder.addRow([keyCell]);
      } else if (hasFieldKey(pair) || isAlg(key)) {
        add(value, level, false);
      } else if (value.type === "map" && isOneCase(value.pairs)) {
        addMap(value.pairs, level, { ...keyCell, field: KEY_FIELD });
      } else {
        builder.addLine(key.start, field, { kind: "heading", heading: { title: field, level } });
        add(value, level + 1, false);
      }
    }
    builder.addRow(record);
  }

  add(root, 1, false);
  return builder.lines();
}

function isAlg({ text }: TextPiece): boolean {
  return IS_ALG.test(withoutPads(text));
}

function hasFieldKey({ key }: DataPair): boolean {
  return FIELD.test(key.text);
}

function isFieldOfMoves({ value }: DataPair): boolean {
  return isLeaf(value) && linesOf(value).some(({ text }) => HAS_MOVES.test(withoutPads(text)));
}

/** Whether a record is one case: a single field of alternatives, named by the record's key. */
function isOneCase(pairs: readonly DataPair[]): boolean {
  const fields = pairs.filter(({ value }) => holdsMoves(value));
  const isOfAlgs = (pair: DataPair): boolean =>
    hasFieldKey(pair) && isLeaf(pair.value) && !isListOfCases(pair.value);
  return fields.length === 1 && isOfAlgs(fields[0]!) && linesOf(fields[0]!.value).length <= MAX_ALTERNATIVES;
}

function cellOf(value: DataValue, column: number): DraftCell {
  return { column, parts: linesOf(value).map((line) => [line]) };
}

/** The lines of a string, of each string in a list, or of the keys of a map from algs to their details. */
function linesOf(value: DataValue): readonly TextPiece[] {
  if (value.type === "text") return value.lines.filter(({ text }) => !IS_CODE.test(text));
  if (value.type === "list") return value.items.flatMap(linesOf);
  return isKeyedByAlgs(value.pairs) ? value.pairs.map(({ key }) => key) : [];
}

function isKeyedByAlgs(pairs: readonly DataPair[]): boolean {
  const isDetails = ({ value }: DataPair): boolean => value.type === "map" && !holdsMoves(value);
  return pairs.some(({ key }) => isAlg(key)) && pairs.every(isDetails);
}

/** Whether a list's strings carry their own names, and so are separate cases and not alternatives. */
function isListOfCases(value: DataValue): boolean {
  const lines = value.type === "list" ? linesOf(value) : [];
  const count = (pattern: RegExp): number =>
    lines.filter(({ text }) => pattern.test(withoutPads(text))).length;
  return count(HAS_MOVES) > 2 && 3 * count(HAS_WORDS) >= lines.length;
}

function holdsMoves(value: DataValue): boolean {
  if (value.type === "text")
    return value.lines.some(
      ({ text }) => HAS_MOVES.test(withoutPads(text)) || /[RUFDLB]['2]? [RUFDLB]/.test(text),
    );
  if (value.type === "list") return value.items.some(holdsMoves);
  return value.pairs.some((pair) => isAlg(pair.key) || holdsMoves(pair.value));
}

function isLeaf(value: DataValue): boolean {
  if (value.type === "map") return isKeyedByAlgs(value.pairs);
  return value.type === "text" || value.items.every(({ type }) => type === "text");
}
