// Divides a file into sections (by headings), stretches (by headings and settings) and chunks (for caching).

import type { PlacedText } from "../position.js";
import { mergeSettings, type SettingLine, type Settings } from "../settings.js";
import { hintsIn, mergeHints, type Hints } from "./hints.js";
import { BLANK, CONTENT, isIndented, Line, type Heading } from "./line.js";
import { namesPartOfSolve, namesScramble, normaliseStepName } from "./solveWords.js";
import { withoutPads } from "./structure.js";
import { PUZZLE_DEFINITIONS } from "../../puzzle/index.js";

export interface Section extends Heading {
  readonly firstLine: number;
  lastLine: number;
  readonly children: Section[];
  /** The settings in force at the line that `buildOutline` has reached. */
  settings: Settings;
  /** Hints from the title, the enclosing titles and the file's name. */
  readonly hints: Hints;
}

/** The lines of one block. */
export interface Chunk {
  readonly firstLine: number;
  readonly lines: Line[];
  /** A cache key unique to this chunk: the heading or setting above it, or else its first line. */
  readonly key: Line;
}

/** Lines that share a section and its settings. */
export interface Stretch {
  readonly firstLine: number;
  readonly chunks: Chunk[];
  readonly settings: Settings;
  readonly hints: Hints;
  /** The enclosing sections, from the innermost to the whole file. */
  readonly sections: readonly Section[];
}

export interface PlacedSetting extends PlacedText {
  readonly setting: SettingLine;
}

export interface Outline {
  /** The whole file, at level 0. */
  readonly root: Section;
  readonly stretches: readonly Stretch[];
  readonly settingLines: readonly PlacedSetting[];
}

const MAX_CAPTION_LENGTH = 30;
/** Deeper than any real heading. */
const CAPTION_LEVEL = 7;
const NO_SETTINGS: Settings = {};
const BLOCK_LINES = { min: 40, max: 200 };

/** Finds the sections and the reach of each setting. It reads no algs, so it is cheap enough for every keystroke. */
export function buildOutline(
  lines: readonly Line[],
  lineCount: number,
  name: string,
  isNative: boolean,
): Outline {
  const root: Section = {
    title: "",
    level: 0,
    firstLine: 0,
    lastLine: lineCount - 1,
    children: [],
    settings: {},
    hints: mergeHints({}, hintsIn(name.replace(/\.\w+$/, ""))),
  };
  let openSections = [root];
  const stretches: Stretch[] = [];
  const settingLines: PlacedSetting[] = [];
  let stretch: Stretch | undefined;
  let above = BLANK;
  let isInAttempt = false;
  let lineNumber = 0;
  let kindAbove = NO_SETTINGS;
  let rowTitle: string | undefined;

  for (const written of lines) {
    const line: Line =
      asPartOfSolve(written, stretch, isInAttempt) ??
      (isNative ? undefined : asPuzzleHeading(written, above)) ??
      written;
    const { role } = line;
    if (role.kind === "heading" || role === CONTENT) kindAbove = NO_SETTINGS;
    if (role.kind === "heading") {
      openSections = openSection(openSections, role.heading, lineNumber);
      stretch = undefined;
    } else if (role.kind === "setting") {
      // A kind that stands together with a puzzle is meant for it, whichever of them comes first.
      const { kind, otherKind } = role.setting.settings;
      if (kind ?? otherKind) kindAbove = role.setting.settings;
      openSections[0]!.settings = [role.setting.settings, kindAbove].reduce(
        mergeSettings,
        openSections[0]!.settings,
      );
      settingLines.push({ line: lineNumber, text: line.text, setting: role.setting });
      stretch = undefined;
    } else if (!stretch || (role === CONTENT && rowTitleOf(line) !== rowTitle)) {
      rowTitle = rowTitleOf(line);
      const { settings, hints: ofSection } = openSections[0]!;
      const hints = rowTitle === undefined ? ofSection : mergeHints(ofSection, hintsIn(rowTitle));
      const key = above !== BLANK && !stretch ? above : line !== BLANK ? line : new Line("");
      const chunks = [{ firstLine: lineNumber, lines: [line], key }];
      stretches.push((stretch = { firstLine: lineNumber, chunks, settings, hints, sections: openSections }));
    } else {
      const chunk = stretch.chunks.at(-1)!;
      if (startsBlock(line, above, chunk))
        stretch.chunks.push({ firstLine: lineNumber, lines: [line], key: line });
      else chunk.lines.push(line);
    }
    isInAttempt = stretch !== undefined && (isInAttempt || (!isNative && hasFmcScramble(line)));
    above = line;
    lineNumber += line.step;
  }
  return { root, stretches, settingLines };
}

function openSection(
  openSections: readonly Section[],
  { title, level }: Heading,
  firstLine: number,
): Section[] {
  const outer = openSections.filter((section) => section.level < level);
  for (const section of openSections)
    if (section.level >= level) section.lastLine = Math.max(section.firstLine, firstLine - 1);
  const { settings, hints, children } = outer[0]!;
  const { lastLine } = outer.at(-1)!;
  const section = {
    title,
    level,
    firstLine,
    lastLine,
    children: [],
    settings,
    hints: mergeHints(hints, hintsIn(title)),
  };
  children.push(section);
  return [section, ...outer];
}

/** Whether to start a new block. Never at an indented alternative or after a blank line, which need the line above. */
function startsBlock(line: Line, above: Line, { lines: { length } }: Chunk): boolean {
  const isLongEnough = length >= BLOCK_LINES.max || (length >= BLOCK_LINES.min && line.mayStartBlock);
  return isLongEnough && line.role === CONTENT && above.role.kind !== "blank" && !isIndented(line.text);
}

/**
 * A heading such as "Solution" below a scramble names the next lines of the solve, and starts no section. Nor does any
 * subheading within the account of an FMC attempt.
 */
function asPartOfSolve(line: Line, stretch: Stretch | undefined, isInAttempt: boolean): Line | undefined {
  if (line.role.kind !== "heading" || !stretch) return undefined;
  const { title, level } = line.role.heading;
  if (!isInAttempt && !namesPartOfSolve(title)) return undefined;
  const section = stretch.sections[0]!;
  const isUnderScramble = namesScramble(normaliseStepName(section.title));
  const hasScramble = (): boolean =>
    isUnderScramble || stretch.chunks[0]!.lines.some(({ text }) => /^\W*(?:scramble|打乱)/i.test(text));
  const isPart =
    (isInAttempt && (level > section.level || (isUnderScramble && level === section.level))) ||
    (stretch.chunks.length === 1 && namesPartOfSolve(title) && hasScramble());
  if (!isPart) return undefined;
  // The heading becomes a comment, so that no alg is read from it at offsets that differ from the file's.
  return line.replacedBy("part of a solve", () => new Line(`// ${title}`, { step: line.step }));
}

/** Official FMC scrambles start and end with R' U' F. */
function hasFmcScramble({ text, structure }: Line): boolean {
  const shown = structure ? withoutPads(structure.visible) : text;
  return shown.includes("R' U' F ") && /R' U' F (?:[RUFDLB]['2]{0,2} ){14,24}R' U' F(?![2'])/.test(shown);
}

const PUZZLE_WORDS = PUZZLE_DEFINITIONS.flatMap(({ name, aliases = [] }) => [
  name.replace("-", "[- ]?"),
  ...aliases,
]).join("|");
const MAY_NAME_PUZZLE = new RegExp(`\\dx\\d|×|minx|${PUZZLE_WORDS}`, "i");
const PUZZLE_COLUMN = new RegExp(
  String.raw`^[|" ]*(${PUZZLE_WORDS})[" ]*[\t,;|][" ]*(?:([^\t,;|"]{1,40})[" ]*[\t,;|](?=.*[\t,;|]))?`,
  "i",
);

/** In a table whose first column names a puzzle, each row is its own heading: that name, and the set in the next column. */
function rowTitleOf({ text }: Line): string | undefined {
  return PUZZLE_COLUMN.exec(text)?.slice(1).join(" ");
}

/** In plain notes, the name of a puzzle on a line of its own heads what follows. */
function asPuzzleHeading(line: Line, above: Line): Line | undefined {
  const { text, role, structure, step } = line;
  if (role !== CONTENT || text.length > MAX_CAPTION_LENGTH || above.role === CONTENT || structure)
    return undefined;
  const title = text.trim();
  if (!/^[\p{L}\d×*_: -]+$/u.test(title) || title.split(" ").length > 3 || !MAY_NAME_PUZZLE.test(title))
    return undefined;
  const { size, isOtherPuzzle } = hintsIn(title);
  if (size === undefined && !isOtherPuzzle) return undefined;
  const heading = { title, level: CAPTION_LEVEL };
  return line.replacedBy("puzzle", () => new Line(text, { role: { kind: "heading", heading }, step }));
}
