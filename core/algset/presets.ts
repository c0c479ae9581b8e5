import { CASE_KINDS, definitionOf, type CaseKind, type SetJob } from "../cases/index.js";
import {
  Cube,
  findPuzzleDefinition,
  puzzleNamed,
  IGNORED,
  isDefinedCube,
  patternOf,
  sameColouredCentres,
  standardPuzzle,
  stickerNamed,
  type SolvingStep,
} from "../puzzle/index.js";
import { groupBy } from "../util/index.js";
import type { AlgsetJob } from "./job.js";

export interface AlgsetPreset {
  readonly name: string;
  readonly description: string;
  readonly job: AlgsetJob;
}

const OTHER_PUZZLES: readonly AlgsetPreset[] = [
  preset("Solve the last four edges of a Pyraminx", {
    name: "L4E",
    puzzle: "pyraminx",
    scramble: "<R U R' U', L' U' L U, R' L R L', U>",
    ...adjustedBy("U"),
    subgroups: [{ moves: "U R L B", depth: 9 }],
  }),
  preset("Solve the last two layers of a Skewb with sledges and hedges", {
    name: "L2L",
    puzzle: "skewb",
    scramble: "<S, y>",
    ...adjustedBy("y"),
    subgroups: [{ moves: "y S", depth: 9 }],
  }),
  preset("Orient a Megaminx's last corners, with its edges already oriented", {
    name: "Megaminx OCLL",
    puzzle: "megaminx",
    equivalences: ["{UF UL UBl UBr UR}", "{UFR UFL ULB UDB URB}"],
    scramble: "<R U R' U R U2' R', U>",
    ...adjustedBy("U"),
    subgroups: [{ moves: "R U", depth: 13 }],
  }),
];

/** The presets of every case set, and then those of other puzzles. */
export function listPresets(): AlgsetPreset[] {
  const ofSets = CASE_KINDS.flatMap((kind) => {
    const { presets = [], description } = definitionOf(kind);
    return presets.map((each) => preset(each.description ?? description, expandSetJob(kind, each)));
  });
  return [...ofSets, ...OTHER_PUZZLES];
}

/** Expands a case set's abbreviated job. */
export function expandSetJob(kind: CaseKind, short: SetJob): AlgsetJob {
  const set = definitionOf(kind);
  const { scramble, subgroups, postAdjust = "U", sort } = short;
  const { name = set.title, size = set.size ?? 3, step = set.to[0] } = short;
  const puzzle = Cube.ofSize(size).name;
  const equivalences = [size > 3 ? newJob(puzzle).equivalences! : [], equivalencesOf(step, size)].flat();
  return {
    name,
    puzzle,
    ...(equivalences.length > 0 && { equivalences }),
    scramble,
    preAdjust: "U",
    postAdjust,
    subgroups,
    sort: [...(sort ?? []), { by: "name" }],
  };
}

/** A valid starter job. On a big cube, centres of one colour are interchangeable. */
export function newJob(puzzleName = "3x3x3"): AlgsetJob {
  const puzzle = standardPuzzle(puzzleName);
  const centres = puzzle && isDefinedCube(puzzle) ? sameColouredCentres(puzzle) : [];
  const adjustment = (findPuzzleDefinition(puzzleName) && puzzleNamed(puzzleName).adjustment) ?? "U";
  return {
    puzzle: puzzle?.name ?? "custom",
    ...(!puzzle && { definition: ["U: (UF UL UB UR)", "R: (UR BR DR FR)"] }),
    ...(centres.length > 0 && { equivalences: centres.map((names) => `{${names.join(" ")}}`) }),
    scramble: `R ${adjustment} R'`,
    ...adjustedBy(adjustment),
    subgroups: [{ moves: `R ${adjustment}`, depth: 10 }],
  };
}

function preset(description: string, job: AlgsetJob): AlgsetPreset {
  return { name: job.name!, description, job };
}

function adjustedBy(move: string): Pick<AlgsetJob, "preAdjust" | "postAdjust"> {
  return { preAdjust: move, postAdjust: move };
}

const EDGES = "UF UR UB UL DF DB DR DL FR FL BL BR".split(" ");
const CORNERS = "UFR UBR UBL UFL DFR DBR DBL DFL".split(" ");

/**
 * The job's `equivalences` for a step, which say what the search may ignore. Pieces in braces, as in `{UF UB}`, may swap
 * places. On a line that starts with `1:`, their orientation is ignored too. `UD` and `FB` are the M slice's centres.
 */
function equivalencesOf(step: SolvingStep, size: number): string[] {
  const cube = Cube.ofSize(3);
  const { colours } = patternOf(step, cube);
  const colourOf = (name: string): number => colours[stickerNamed(cube, name)!.index]!;
  const sets = (size === 2 ? [CORNERS] : [EDGES, CORNERS])
    .flatMap((names) => [...groupBy(names, colourOf)])
    .filter(([colour, names]) => names.length > 1 || colour === IGNORED)
    .map(([colour, names]) => ({ isIgnored: colour === IGNORED, text: `{${names.join(" ")}}` }));
  const lines = sets.filter(({ isIgnored }) => !isIgnored).map(({ text }) => text);
  const ignored = sets.filter(({ isIgnored }) => isIgnored).map(({ text }) => text);
  if (ignored.length > 0) lines.push(`1: ${ignored.join(" ")}`);
  if (size > 2 && colourOf("F") === IGNORED)
    lines.push(colourOf("U") === IGNORED ? "1: {UD FB}" : "1: UD FB");
  return lines;
}
