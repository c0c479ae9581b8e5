import type { Dialect } from "../../notation/index.js";
import { CubePuzzle, puzzleNamed, type Puzzle } from "../../puzzle/index.js";
import { isBlindfoldKind, isSolveKind, type Settings } from "../settings.js";
import type { Delimiter } from "./cells.js";
import type { Convention } from "./conventions.js";
import { markerPattern } from "./markers.js";

/** Parse options that come from the file's format and its author's habits, and not from settings. */
export interface Habits {
  readonly delimiter?: Delimiter;
  /** Whether moves are picked out of the words around them. */
  readonly findsQuotedAlgs?: boolean;
  readonly conventions?: readonly Convention[];
  /** The insertion markers that an FMC attempt defines. */
  readonly markers?: readonly string[];
  readonly inGrid?: boolean;
  readonly isAllProse?: boolean;
}

/** Everything besides its text that decides how a row is parsed. Interned, so that caches can compare by identity. */
export interface ParseOptions {
  readonly puzzle: Puzzle;
  /** True under `@puzzle custom` and in a grid of words, where nothing is read as an alg. */
  readonly isAllProse: boolean;
  readonly dialect: Dialect;
  readonly delimiter: Delimiter;
  readonly findsQuotedAlgs: boolean;
  readonly conventions: readonly Convention[];
  readonly inGrid: boolean;
  readonly inSolve: boolean;
  /** Finds the insertion markers, in FMC only. */
  readonly markers: RegExp | undefined;
  /** The options for the cells of a grid, which are commutators whatever the rest of the sheet is. */
  readonly forGrid: () => ParseOptions;
  readonly forWordGrid: () => ParseOptions;
}

/** Only distinct sets of insertion markers can fill the cache. Clearing it just makes lines parse again. */
const MAX_CACHED = 300;
const cache = new Map<string, ParseOptions>();

export function parseOptionsFor(settings: Settings, habits: Habits = {}): ParseOptions {
  const { delimiter, findsQuotedAlgs = false, conventions = [], markers = [], inGrid = false } = habits;
  const other = settings.otherPuzzle;
  const { size = 3, lowercase, kind } = other ? ({} as Settings) : settings;
  const cubePuzzle = CubePuzzle.of(size, lowercase);
  const isComms =
    inGrid || isBlindfoldKind(kind) || conventions.some(({ effect }) => effect === "commutators");
  const inSolve = !inGrid && isSolveKind(kind);
  const style = inSolve && kind === "fmc" ? kind : isComms ? "comms" : undefined;
  const isAllProse = habits.isAllProse ?? other === "custom";
  const names = conventions.map(({ name }) => name);
  const key = [
    other ?? size,
    settings.notation,
    cubePuzzle.lowercase,
    style,
    inSolve,
    inGrid,
    isAllProse,
    delimiter,
    findsQuotedAlgs,
    names,
    ...markers,
  ].join(" ");

  let options = cache.get(key);
  if (!options) {
    if (cache.size >= MAX_CACHED) cache.clear();
    const puzzle = other && other !== "custom" ? puzzleNamed(other, settings.notation) : cubePuzzle;
    let forGrid: ParseOptions | undefined;
    options = {
      puzzle,
      isAllProse,
      dialect: { names: puzzle, style },
      delimiter,
      findsQuotedAlgs,
      conventions,
      inGrid,
      inSolve,
      markers: style === "fmc" ? markerPattern(markers) : undefined,
      forGrid: () => (forGrid ??= parseOptionsFor(settings, { ...habits, markers: [], inGrid: true })),
      forWordGrid: () =>
        parseOptionsFor(settings, { ...habits, markers: [], inGrid: true, isAllProse: true }),
    };
    cache.set(key, options);
  }
  return options;
}
