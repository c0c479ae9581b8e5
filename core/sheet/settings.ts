// The `@name value` lines of a sheet: their definitions, parsing and printing.

import { CASE_KINDS, type CaseKind } from "../cases/index.js";
import { fixAt, isStickerName, problemAt, type Problem, type Span } from "../notation/index.js";
import { closestTo, fail, quoted, type Failure } from "../util/index.js";
import {
  holdName,
  HOLDS,
  NOTATIONS,
  PUZZLE_KINDS,
  PUZZLE_NAMES,
  readHold,
  readPuzzle,
  type Hold,
  type Lowercase,
  type Notation,
} from "../puzzle/index.js";

const BLINDFOLD_KINDS = ["comms", "flips", "twists", "bld-parity"] as const;
export type BlindfoldKind = (typeof BLINDFOLD_KINDS)[number];

export const KINDS = [...CASE_KINDS, ...BLINDFOLD_KINDS, "solve", "fmc", "none"] as const;
export type Kind = (typeof KINDS)[number];

/** The kinds that only big cubes and other puzzles have. */
const OTHER_KINDS = PUZZLE_KINDS.map(({ name }) => name).filter(
  (name) => !KINDS.some((kind) => kind === name),
);

const ORDERS = ["row", "column", "reversed"] as const;
const LETTER_TARGETS = ["corners", "edges", "wings", "centres"] as const;

/** The values of the `@name value` lines that are in force at some line. */
export interface Settings {
  readonly size?: number;
  /** A puzzle other than a cube: one of `PUZZLE_NAMES`, or `custom`, under which every line is prose. */
  readonly otherPuzzle?: string;
  readonly kind?: Kind;
  /** The name of one of the puzzle's own `caseSets`. It takes the place of `kind`. */
  readonly otherKind?: string;
  readonly notation?: Notation;
  readonly keep?: readonly string[];
  readonly buffers?: readonly string[];
  readonly order?: (typeof ORDERS)[number];
  readonly lowercase?: Lowercase;
  readonly hold?: Hold;
  readonly cornerLetters?: readonly string[];
  readonly edgeLetters?: readonly string[];
  readonly wingLetters?: readonly string[];
  readonly centreLetters?: readonly string[];
}

export interface SettingLine {
  readonly name: Span;
  readonly value: Span;
  /** Empty when the line has a problem. */
  readonly settings: Settings;
  readonly problem: Problem | undefined;
}

export interface SettingDefinition {
  readonly description: string;
  /** Offered as completions. */
  readonly examples: readonly string[];
  readonly read: (value: string) => Settings | Failure;
}

export const SETTING_DEFINITIONS: ReadonlyMap<string, SettingDefinition> = new Map(
  Object.entries({
    puzzle: {
      description: "The puzzle that the algs are for",
      examples: [...[2, 3, 4, 5, 6, 7].map((size) => `${size}x${size}x${size}`), ...PUZZLE_NAMES, "custom"],
      read(value) {
        if (value.toLowerCase() === "custom") return { otherPuzzle: "custom" };
        const read = readPuzzle(value);
        if (!read.ok) return read;
        return read.value.cube ? { size: read.value.cube.size } : { otherPuzzle: read.value.name };
      },
    },
    kind: {
      description: "What the algs are meant to do",
      examples: [...KINDS, ...OTHER_KINDS],
      read(value) {
        const written = value.toLowerCase().replace("centers", "centres");
        const kind = KINDS.find((known) => known === written);
        if (kind) return { kind };
        return OTHER_KINDS.includes(written) ? { otherKind: written } : notOneOf(value, this.examples);
      },
    },
    keep: {
      description: "The pieces that every alg must leave solved",
      examples: ["DF DR DB DL"],
      read: (value) => readStickerList(value, "keep"),
    },
    buffer: {
      description: "The sticker that cycles start from, one for each type of piece",
      examples: ["UFR", "UF", "UFR UF", "UBL", "DF"],
      read: (value) => readStickerList(value, "buffers"),
    },
    order: choiceSetting("order", ORDERS, "Which target of a cycle comes first"),
    lowercase: choiceSetting("lowercase", ["wide", "slice"], "What r means on a 4x4x4 and up"),
    notation: choiceSetting("notation", NOTATIONS, "Which corners R, L and B turn on a Skewb"),
    hold: {
      description: "The colours on top and in front",
      examples: HOLDS.map(holdName),
      read(value) {
        const hold = readHold(value);
        return hold
          ? { hold }
          : fail("Name two neighbouring colours, top and front, such as “yellow green”.");
      },
    },
    letters: {
      description: "Your letter scheme: 24 names in Speffz order",
      examples: ["", ...LETTER_TARGETS].map((target) => `${target} ABCDEFGHIJKLMNOPQRSTUVWX`.trim()),
      read: readLetters,
    },
  } satisfies Record<string, SettingDefinition>),
);

export function isCaseKind(kind: Kind | undefined): kind is CaseKind {
  return CASE_KINDS.some((known) => known === kind);
}

export function isBlindfoldKind(kind: Kind | undefined): kind is BlindfoldKind {
  return BLINDFOLD_KINDS.some((known) => known === kind);
}

export function isSolveKind(kind: Kind | undefined): kind is "solve" | "fmc" {
  return kind === "solve" || kind === "fmc";
}

/** Applies `later` on top of `earlier`. A cube size cancels any other puzzle, and any puzzle the last one's own kind. */
export function mergeSettings(earlier: Settings, later: Settings): Settings {
  const settings = { ...earlier, ...later };
  if (later.size !== undefined) delete settings.otherPuzzle;
  if ((later.size ?? later.otherPuzzle ?? later.kind) !== undefined) delete settings.otherKind;
  if (later.otherKind) delete settings.kind;
  const otherKind = later.otherKind ?? (settings.otherPuzzle && later.kind);
  return otherKind && otherKind !== "none" ? { ...settings, otherKind } : settings;
}

/** Shallow equality. A list keeps its identity until the line that it was read from is edited. */
export function areSameSettings(a: Settings, b: Settings): boolean {
  let name: keyof Settings;
  for (name in a) if (a[name] !== b[name]) return false;
  for (name in b) if (a[name] !== b[name]) return false;
  return true;
}

/** In the order of `LETTER_TARGETS`. */
export function letterSchemesOf(settings: Settings): (readonly string[] | undefined)[] {
  return [settings.cornerLetters, settings.edgeLetters, settings.wingLetters, settings.centreLetters];
}

/** The `@name value` lines that say these settings. */
export function settingLinesOf(settings: Settings): string[] {
  const { size, kind, keep, buffers, order, lowercase, notation, hold } = settings;
  const letters = letterSchemesOf(settings);
  const values = {
    puzzle: settings.otherPuzzle ?? (size && `${size}x${size}x${size}`),
    kind: settings.otherKind ?? kind,
    keep: keep?.join(" "),
    buffer: buffers?.join(" "),
    order,
    lowercase,
    notation,
    hold: hold && holdName(hold),
    ...Object.fromEntries(
      LETTER_TARGETS.map((target, index) => [`letters ${target}`, letters[index]?.join(" ")]),
    ),
  };
  return Object.entries(values).flatMap(([name, value]) => (value ? `@${name} ${value}` : []));
}

const SETTING = /^\s*(@[a-z][\w-]*)[\s:=]*(.*?)\s*(?:\/\/.*)?$/di;

/** Reads a line that starts with `@name`. */
export function readSettingLine(text: string): SettingLine | undefined {
  const match = text.length < 2000 ? SETTING.exec(text) : null;
  if (!match) return undefined;
  const [, name, value] = match.indices!.map((span) => ({ start: span![0], end: span![1] }));
  const outcome = parseSetting(match[1]!.slice(1).toLowerCase(), match[2]!, name!, value!);
  const [settings, problem] = "code" in outcome ? [{}, outcome] : [outcome, undefined];
  return { name: name!, value: value!, settings, problem };
}

function parseSetting(name: string, value: string, nameSpan: Span, valueSpan: Span): Settings | Problem {
  const definition = SETTING_DEFINITIONS.get(name);
  if (!definition) {
    const names = [...SETTING_DEFINITIONS.keys()];
    const suggestion = closestTo(name, names);
    const message = `${quoted(`@${name}`)} is not a setting. There are @${names.join(", @")}.`;
    const fixes = suggestion ? [fixAt(nameSpan, `Change to @${suggestion}`, `@${suggestion}`)] : [];
    return problemAt(nameSpan, "setting", message, ...fixes);
  }
  if (value === "")
    return problemAt(nameSpan, "setting", `@${name} needs a value, such as ${definition.examples[0]!}.`);
  const outcome = definition.read(value);
  if (!("code" in outcome)) return outcome;
  const suggestion = closestTo(value, definition.examples);
  const fixes = suggestion ? [fixAt(valueSpan, `Change to ${suggestion}`, suggestion)] : [];
  const code = outcome.code === "limit" ? "limit" : name === "puzzle" ? "syntax" : "setting";
  return problemAt(valueSpan, code, outcome.message, ...fixes);
}

function choiceSetting<Field extends "notation" | "order" | "lowercase">(
  field: Field,
  values: readonly Required<Settings>[Field][],
  description: string,
): SettingDefinition {
  const read = (written: string): Settings | Failure => {
    const value = values.find((known) => known === written.toLowerCase());
    return value ? { [field]: value } : notOneOf(written, values);
  };
  return { description, examples: values, read };
}

function notOneOf(written: string, values: readonly string[]): Failure {
  return fail(`${quoted(written)} is not one of ${values.join(", ")}.`);
}

function readStickerList(value: string, field: "keep" | "buffers"): Settings | Failure {
  const written = value.split(/[\s,]+/).filter((name) => name !== "");
  const names = written.map((name) => (name === name.toLowerCase() ? name.toUpperCase() : name));
  const wrong = names.find((name) => !isStickerName(name) && !/^[UDFBRL]$/.test(name));
  return wrong === undefined
    ? { [field]: names }
    : fail(`${quoted(wrong)} is not a sticker, such as UFR or UF.`);
}

function readLetters(value: string): Settings | Failure {
  const [, target, rest = ""] = /^(?:(corners|edges|wings|centres|centers)\s+)?(.*)$/i.exec(value)!;
  const spaced = rest.split(/[\s,]+/);
  const characters = [...new Intl.Segmenter().segment(spaced.join(""))].map(({ segment }) => segment);
  const letters = spaced.length === 24 ? spaced : characters;
  const count = spaced.length > 6 ? spaced.length : letters.length;
  if (letters.length !== 24) return fail(`A letter scheme has 24 names, and this has ${count}.`);
  const applies = (name: string): boolean => target?.toLowerCase().startsWith(name) ?? true;
  return {
    ...(applies("corner") && { cornerLetters: letters }),
    ...(applies("edge") && { edgeLetters: letters }),
    ...(applies("wing") && { wingLetters: letters }),
    ...(applies("cent") && { centreLetters: letters }),
  };
}
