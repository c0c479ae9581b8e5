import { readPuzzle } from "../puzzle/index.js";
import { AlgsmithError, isRecord } from "../util/index.js";
import { caseText, holdsAlg } from "./sheetText.js";
import { headingLine, oneLine } from "./tabbedText.js";

const ALG_KEY = /^(?:algs?|algorithms?|moves|solutions?)$/i;
const ALTERNATIVE_KEY = /^(?:alt(?:ernat(?:e|ive))?s?[-_ ]?(?:algs?)?\d*|alg(?:orithm)?[-_ ]?\d+)$/i;
const NAME_KEY = /^(?:name|label|title|case|id)$/i;
const GROUP_KEY = /^(?:subset|group|set|category)$/i;
const PROSE_KEY = /^(?:texts?|description|notes?|comments?)$/i;
/** These only hold a set's contents, and so make no section. */
const CONTAINER_KEY = /^(?:cases|algs|algorithms|(?:alg|sub)?sets|groups|items|data)$/i;
const MAX_DEPTH = 32;

/** Converts another program's JSON algset to sheet lines, guessing from its shape. Unknown fields become comments. */
export function algsetLines(json: unknown): string[] {
  const writer = new AlgsetWriter();
  writer.add(json, undefined, 0, 0);
  if (writer.cases === 0) throw new AlgsmithError("it is JSON, but holds no cases with algs");
  return writer.lines;
}

class AlgsetWriter {
  readonly lines: string[] = [];
  cases = 0;
  /** The subset that the last case named. */
  private subset: string | undefined;

  /** `key` is the value's property name, and `level` the heading level of the section that it is in. */
  add(json: unknown, key: string | undefined, level: number, depth: number): void {
    if (depth > MAX_DEPTH) throw tooDeepError();
    const algs = algsOf(json, key);
    if (algs) this.addCase(fieldsIn(json), key, algs, level);
    else this.addGroup(json, key, level, depth);
  }

  private addGroup(json: unknown, key: string | undefined, level: number, depth: number): void {
    const fields = fieldsIn(json);
    const titleField = fieldOf(fields, NAME_KEY) ?? fieldOf(fields, GROUP_KEY);
    const title = titleField ? String(titleField[1]) : key;
    if (title !== undefined) this.startSection(title, ++level);
    this.subset = undefined;

    const members = Array.isArray(json)
      ? json.map((item): Field => ["", item])
      : fields.filter((field) => field !== titleField);
    const contents = new Set(members.filter(([name, value]) => holdsCases(name, value, depth)));
    for (const field of members) if (!contents.has(field)) this.addDetail(field);
    for (const [name, value] of contents) {
      const isNameless = name === "" || CONTAINER_KEY.test(name);
      this.add(value, isNameless ? undefined : name, level, depth + 1);
    }
  }

  private addCase(fields: readonly Field[], key: string | undefined, algs: string[], level: number): void {
    const [nameField, subsetField] = [fieldOf(fields, NAME_KEY), fieldOf(fields, GROUP_KEY)];
    const subset = subsetField && String(subsetField[1]);
    if (subset !== undefined && subset !== this.subset) this.startSection(subset, level + 1);
    this.subset = subset;

    const name = oneLine(key ?? (nameField ? String(nameField[1]) : ""));
    const used = [algFieldOf(fields), subsetField, key === undefined ? nameField : undefined];
    const details = fields.filter((field) => !used.includes(field) && !otherAlgsIn(field));
    const [first, ...others] = algs;
    const label = labelFor(name);
    const comment = commentOf(label === undefined ? [["name", name], ...details] : details);
    this.lines.push(caseText({ label, algs: [first! + comment, ...others] }));
    this.cases++;
  }

  private startSection(title: string, level: number): void {
    if (this.lines.length > 0) this.lines.push("");
    this.lines.push(headingLine(title, level));
  }

  private addDetail([name, value]: Field): void {
    const texts = [value].flat().filter((text) => typeof text === "string");
    if (/^puzzle$/i.test(name) && typeof value === "string" && readPuzzle(value).ok)
      this.lines.push(`@puzzle ${value}`);
    else if (PROSE_KEY.test(name) && texts.length === [value].flat().length)
      for (const text of texts) this.lines.push(proseLine(oneLine(text)));
    else if (!isEmpty(value)) this.lines.push(commentOf([[name, value]]).trim());
  }
}

type Field = readonly [name: string, value: unknown];

/** The alternatives, if this is one case: an object with a field of algs, or algs under a name or in a list. */
function algsOf(json: unknown, key: string | undefined): string[] | undefined {
  if (isRecord(json)) {
    const fields = fieldsIn(json);
    const field = algFieldOf(fields);
    return field && [...alternativesIn(field[1])!, ...fields.flatMap((each) => otherAlgsIn(each) ?? [])];
  }
  const texts = [json].flat();
  if (!texts.every((text) => typeof text === "string") || (key === undefined && Array.isArray(json)))
    return undefined;
  return texts.some(holdsAlg) ? texts.map(oneLine) : undefined;
}

/** The algs of a field such as `alt` or `alg2`. On a picture, `alt` is its description. */
function otherAlgsIn([name, value]: Field): string[] | undefined {
  const algs = ALTERNATIVE_KEY.test(name) ? alternativesIn(value) : undefined;
  return algs?.every(holdsAlg) ? algs : undefined;
}

function fieldsIn(json: unknown): Field[] {
  return isRecord(json) ? Object.entries(json) : [];
}

function algFieldOf(fields: readonly Field[]): Field | undefined {
  return fields.find(([name, value]) => ALG_KEY.test(name) && alternativesIn(value));
}

/** `"R U"`, `["R U"]`, `[{ "alg": "R U" }]` or `{ "R U": {} }`. Named objects are cases, not alternatives. */
function alternativesIn(json: unknown): string[] | undefined {
  const items = isRecord(json) ? fieldsIn(json).map(keyedAlternative) : [json].flat().map(listedAlternative);
  return items.length > 0 && items.every((item) => item !== undefined) ? items : undefined;
}

function keyedAlternative([alg, details]: Field): string | undefined {
  const fields = fieldsIn(details);
  const isDetails = isRecord(details) && !fields.some(([name]) => ALG_KEY.test(name));
  return isDetails ? oneLine(alg) + commentOf(fields) : undefined;
}

function listedAlternative(json: unknown): string | undefined {
  if (typeof json === "string") return oneLine(json);
  const fields = fieldsIn(json);
  const alg = fieldOf(fields, ALG_KEY);
  if (!alg || fieldOf(fields, /^(?:name|label|title|case)$/i)) return undefined;
  return oneLine(String(alg[1])) + commentOf(fields.filter((field) => field !== alg));
}

function holdsCases(name: string, value: unknown, depth: number): boolean {
  if (depth > MAX_DEPTH) return true;
  const fields = fieldsIn(value);
  if (algFieldOf(fields) || fields.some(([key, item]) => holdsCases(key, item, depth + 1))) return true;
  if (Array.isArray(value))
    return value.some((item) => !Array.isArray(item) && holdsCases(name, item, depth + 1));
  return typeof value === "string" && !PROSE_KEY.test(name) && isBareAlg(value);
}

/** With no field name to go by, one move is more likely a name, and code that quotes algs is none. */
function isBareAlg(text: string): boolean {
  return text.length > 4 && !/["{]|=>/.test(text) && holdsAlg(text);
}

/** A name that is itself moves, as `U X` is, would be read as a setup. */
function labelFor(name: string): string | undefined {
  if (name === "") return undefined;
  if (!holdsAlg(name)) return name;
  return name.includes("'") ? undefined : name.replaceAll(" ", "-");
}

function fieldOf(fields: readonly Field[], key: RegExp): Field | undefined {
  return fields.find(
    ([name, value]) => key.test(name) && (typeof value === "string" || typeof value === "number"),
  );
}

function tooDeepError(): AlgsmithError {
  return new AlgsmithError("it is nested too deeply to be an algset");
}

/** JSON parses at any depth, but prints only as deep as the stack. */
function detailText(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    throw tooDeepError();
  }
}

function commentOf(fields: readonly Field[]): string {
  const texts = fields
    .filter(([, value]) => !isEmpty(value))
    .map(([name, value]) => {
      const text = typeof value === "string" ? value : detailText(value);
      return name === "" || PROSE_KEY.test(name) ? text : `${name}: ${text}`;
    });
  return texts.length === 0 ? "" : ` // ${oneLine(texts.join("; "))}`;
}

/** Text that could be taken for an alg, a heading or a setting is made a comment. */
function proseLine(text: string): string {
  return /^\p{L}/u.test(text) && !holdsAlg(text) && !/\/\*|\\$/.test(text) ? text : `// ${text}`;
}

function isEmpty(value: unknown): boolean {
  return value === null || value === "" || (typeof value === "object" && Object.keys(value).length === 0);
}
