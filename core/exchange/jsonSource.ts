import { isLooseJson, parseLooseJson, type TextPosition, type SheetAlg } from "../sheet/index.js";
import { AlgsmithError } from "../util/index.js";
import { algsetLines } from "./algset.js";
import { whyNotJson } from "./formats.js";
import { isOwnJson, ownJsonLines } from "./json.js";
import { nativeName, plainSheetOf, sheetSource, type Locator, type Source } from "./source.js";

/** Reads Algsmith's own JSON as the sheet that it holds. Any other JSON is read in place. */
export function jsonSource(text: string, name: string): Source {
  const unchanged: Source = { text, format: "json", name };
  if (!mayBeOwnJson(text) && isLooseJson(text)) return unchanged;
  const json = parseJson(text);
  if (!isOwnJson(json)) return unchanged;
  const source = sheetSource(ownJsonLines(json), nativeName(name));

  let places: Map<string, TextPosition> | undefined;
  const locate: Locator = (_, alg) => {
    places ??= placesOfAlgs(plainSheetOf(source).algs, text);
    const { line = 0, character = 0 } = (alg && places.get(keyOf(alg))) ?? {};
    return { line, column: character };
  };
  return { ...source, locate };
}

/** Converts any JSON to the lines of a sheet. */
export function algsetSource({ text, name }: Source): Source {
  const json = parseJson(text);
  return sheetSource(isOwnJson(json) ? ownJsonLines(json) : algsetLines(json), name);
}

/** Algsmith's own JSON is parsed strictly, since a syntax error there means damage. */
function mayBeOwnJson(text: string): boolean {
  return text.includes('"algsmith"');
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const value = mayBeOwnJson(text) ? undefined : parseLooseJson(text);
    if (value !== undefined) return value;
    throw new AlgsmithError(whyNotJson(text, error as SyntaxError));
  }
}

/** Locates each alg at the next JSON string that matches the alg or its cell. */
function placesOfAlgs(algs: readonly SheetAlg[], json: string): Map<string, TextPosition> {
  const strings = new Map<string, TextPosition[]>();
  json.split(/\r\n|[\r\n]/).forEach((text, line) => {
    for (const { 0: literal, index } of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"/g)) {
      for (const part of (JSON.parse(literal) as string).split("\n").map(compact)) {
        if (!strings.has(part)) strings.set(part, []);
        strings.get(part)!.push({ line, character: index + 1 });
      }
    }
  });
  for (const positions of strings.values()) positions.reverse();

  const places = new Map<string, TextPosition>();
  let last: TextPosition = { line: 0, character: 0 };
  for (const alg of algs) {
    const spellings = [alg.entry, alg.entry.cell].map(({ start, end }) =>
      compact(alg.place.text.slice(start, end)),
    );
    last = strings.get(spellings[0]!)?.pop() ?? strings.get(spellings[1]!)?.pop() ?? last;
    places.set(keyOf(alg), last);
  }
  return places;
}

function keyOf({ place, entry }: SheetAlg): string {
  return `${place.line}:${entry.start}`;
}

function compact(text: string): string {
  return text.replace(/\s+/g, "");
}
