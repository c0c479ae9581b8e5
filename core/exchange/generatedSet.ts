// Writes the results of an algset search as a sheet or as JSON.
import {
  algText,
  favouriteAlgs,
  numberRanges,
  withFavouriteFirst,
  type Algset,
  type AlgsetCase,
  type CaseResult,
  type RankedAlg,
} from "../algset/index.js";
import type { Hands } from "../analysis/index.js";
import {
  CASE_KINDS,
  casesNamedBy,
  definitionOf,
  examine,
  isNothingToSolve,
  KIND_TITLES,
  type CaseKey,
  type CaseKind,
} from "../cases/index.js";
import type { Permutation } from "../group/index.js";
import { CubePuzzle, isDefinedCube, readAlg, stateOf, type CubeState } from "../puzzle/index.js";
import { counted } from "../util/index.js";
import { sheetSource, type Source } from "./source.js";
import { headingLine, oneLine } from "./tabbedText.js";

/** An algset with what its search found. */
export interface GeneratedSet {
  readonly algset: Algset;
  /** In any order. A case that is missing has no algs. */
  readonly results: readonly CaseResult[];
  /** The heading, unless the job has a name: usually that of the job's file, without `.algset.json`. */
  readonly title: string;
  /** For the effort of a favourite that the search has not kept. Right-handed by default. */
  readonly hands?: Hands;
  /** The search was stopped, so a case without algs may yet have some. */
  readonly isPartial?: boolean;
}

type GeneratedCase = Pick<AlgsetCase, "name" | "setup"> & CaseResult;

/** The set as a sheet, with the job's favourites first. Convert that for a workbook, CSV or a printable page. */
export function generatedSheet(set: GeneratedSet): Source {
  const favourites = favouriteAlgs(set.algset, set.hands ?? "right");
  const cases = casesOf(set).map((each) => ({
    ...each,
    ...withFavouriteFirst(each, favourites.get(each.number)),
  }));
  const lines = [
    headingLine(set.algset.job.name ?? set.title, 1),
    ...settingLines(set.algset, cases),
    ...remarks(set, cases).map((remark) => `// ${remark}`),
    ...cases.flatMap((each) => ["", ...caseLines(each, set)]),
  ];
  return sheetSource(lines, `${set.title}.alg`);
}

/** The JSON that docs/reference/cli.md describes, a case a line. Any further `fields` go before the cases. */
export function generatedJson(set: GeneratedSet, fields: Readonly<Record<string, unknown>> = {}): string {
  const cases = casesOf(set).map((each) => {
    const { number, name = null, setup, found, shortest = null, unsolvable } = each;
    const algs = each.algs.map((alg) => (alg.effort === undefined ? { ...alg, effort: null } : alg));
    return JSON.stringify({ number, name, setup, found, shortest, unsolvable, algs });
  });
  const head = JSON.stringify({ complete: !set.isPartial, ...fields }).slice(0, -1);
  return `${head},"cases":[\n${cases.join(",\n")}\n]}\n`;
}

function casesOf({ algset, results }: GeneratedSet): GeneratedCase[] {
  const byNumber = new Map(results.map((result) => [result.number, result]));
  return algset.cases.map(({ number, name, setup }) => ({
    number,
    name,
    setup,
    found: 0,
    algs: [],
    ...byNumber.get(number),
  }));
}

function settingLines({ puzzle, job }: Algset, cases: readonly GeneratedCase[]): string[] {
  if (puzzle.name === "custom") return ["@puzzle custom"];
  // A case's algs may differ in what the job ignores, which the sheet cannot know.
  if (!isDefinedCube(puzzle))
    return [`@puzzle ${puzzle.name}`, ...(job.equivalences?.length ? ["@kind none"] : [])];
  const { size } = puzzle.cube;
  return [
    `@puzzle ${puzzle.name}`,
    ...(size > 3 ? ["@lowercase wide"] : []),
    `@kind ${findFittingKind(cases, CubePuzzle.of(size))}`,
    ...(job.picture?.hold ? [`@hold ${oneLine(job.picture.hold)}`] : []),
  ];
}

function remarks({ algset, isPartial }: GeneratedSet, cases: readonly GeneratedCase[]): string[] {
  const caseCount = counted(cases.length, "case");
  if (!isSearched(algset)) return [`${caseCount}.`];
  const found = cases.reduce((sum, each) => sum + each.found, 0);
  const failed = cases.filter(({ algs }) => algs.length === 0).map(({ number }) => number);
  return [
    `${caseCount}, ${counted(found, "alg")} found.`,
    ...(isPartial ? ["The search was stopped, so there may be more."] : []),
    ...(failed.length > 0 ? [`Cases without an alg: #${numberRanges(failed)}`] : []),
    ...(algset.puzzle.name === "custom"
      ? ["Sheets cannot turn a custom puzzle, so its algs are comments."]
      : []),
  ];
}

function caseLines(entry: GeneratedCase, { algset, isPartial }: GeneratedSet): string[] {
  const label = labelOf(entry);
  if (entry.algs.length === 0) {
    const failure = entry.unsolvable ?? (isPartial ? "No alg so far." : "No alg within the depth.");
    const number = entry.name === undefined ? "" : ` (#${entry.number})`;
    return [`// ${label}${number}: ${isSearched(algset) ? `${failure} ` : ""}Setup: ${entry.setup}`];
  }
  const lead = algset.puzzle.name === "custom" ? "// " : "";
  const indent = " ".repeat(label.length + 2);
  return entry.algs.map(
    (alg, rank) => `${lead}${rank === 0 ? `${label}: ` : indent}${algText(alg)} // ${scoreText(alg, algset)}`,
  );
}

function scoreText(alg: RankedAlg, { ranking: { rank, tieBreak = "stm" } }: Algset): string {
  return [...new Set([rank, tieBreak])]
    .flatMap((metric) => (alg[metric] === undefined ? [] : `${metric} ${alg[metric]}`))
    .join(", ");
}

function labelOf({ name, number }: GeneratedCase): string {
  return name ?? `Case ${number}`;
}

function isSearched({ job }: Algset): boolean {
  return (job.subgroups ?? []).length > 0;
}

/** Kinds that preserve the most pieces come first, and then those that tell the most cases apart. */
function kindsToTry(size: number): CaseKind[] {
  const isFor2x2x2 = (kind: CaseKind): boolean => definitionOf(kind).size === 2;
  if (size === 2) return CASE_KINDS.filter(isFor2x2x2);
  const first: CaseKind[] = ["pll", "zbll", "coll", "ll", "ollcp", "oll", "parity", "lse", "cmll", "wv"];
  return [...new Set([...first, ...CASE_KINDS.toReversed()])].filter((kind) => !isFor2x2x2(kind));
}

/**
 * The `@kind` for generated cases: one under which each case's algs are valid, agree with each other, and match their
 * label. A job may well describe a step that no kind does.
 */
function findFittingKind(cases: readonly GeneratedCase[], puzzle: CubePuzzle): CaseKind | "none" {
  const solved = cases.filter(({ algs }) => algs.length > 0);
  if (solved.length === 0) return "none";
  const states = solved.map((): CubeState[] => []);
  const stateAfter = createAlgApplier(puzzle);
  const keyOf = (kind: CaseKind, index: number, rank: number): CaseKey | undefined => {
    const after = (states[index]![rank] ??= stateAfter(solved[index]!.algs[rank]!));
    const { isValid, key } = examine(kind, after);
    return isValid && !isNothingToSolve(key) ? key : undefined;
  };
  const fits = (kind: CaseKind): boolean =>
    solved.every(({ algs }, index) => {
      const key = keyOf(kind, index, 0);
      return key !== undefined && algs.every((_, rank) => keyOf(kind, index, rank) === key);
    }) &&
    solved.every((each, index) => {
      const claim = casesNamedBy(labelOf(each), kind, puzzle.cube.size);
      if (!claim?.isUsual) return true;
      const claimed = keyOf(claim.cases[0]!.kind, index, 0);
      return claim.cases.some(({ key }) => key === claimed);
    });

  const kinds = kindsToTry(puzzle.cube.size);
  const isNamed = (kind: CaseKind): boolean =>
    solved.every((each) => labelOf(each).startsWith(`${KIND_TITLES[kind]} `));
  return kinds.filter(isNamed).find(fits) ?? kinds.find(fits) ?? "none";
}

/** Applies algs with each move's effect cached, since parsing every alg would take longer than the search did. */
function createAlgApplier(puzzle: CubePuzzle): (alg: RankedAlg) => CubeState {
  const effects = new Map<string, Permutation>();
  const effectOf = (text: string): Permutation => {
    if (!effects.has(text)) effects.set(text, stateOf(readAlg(text, puzzle).alg).stickers);
    return effects.get(text)!;
  };
  return ({ before, moves, after }) => {
    const stickers = effectOf(after).slice();
    for (const text of [before, ...moves.split(" ")].reverse()) {
      const effect = effectOf(text);
      for (let place = 0; place < stickers.length; place++) stickers[place] = effect[stickers[place]!]!;
    }
    return { cube: puzzle.cube, stickers };
  };
}
