import { PuzzleMoves, type PiecePuzzle } from "../puzzle/index.js";
import { toFailure } from "../util/index.js";
import type { Algset, AlgsetCase, AlgsetSubgroup } from "./algset.js";
import { listCases, type CaseRules } from "./cases/listing.js";
import { Field } from "./fields/field.js";
import { readAdjustments } from "./fields/moves.js";
import { readPicture } from "./fields/picture.js";
import { readEquivalences, readPieces, readPuzzle } from "./fields/puzzle.js";
import { readScramble, selectedNumbers } from "./fields/scramble.js";
import { readShape } from "./fields/shape.js";
import { readSubgroup } from "./fields/subgroups.js";
import { ESQ_WEIGHTS, readEffortCosts, readWeights, type Weights } from "./fields/weights.js";
import { DEFAULT_KEEP, isWithin, type AlgsetJob, type JobProblem } from "./job.js";

/** `algset` is defined exactly when there are no problems. */
export interface JobReading {
  readonly algset: Algset | undefined;
  readonly problems: readonly JobProblem[];
  /** Defined whenever the puzzle's fields are valid, so that pieces can be picked while the rest is half typed. */
  readonly puzzle: PiecePuzzle | undefined;
}

/** The fields that decide which cases there are. */
const CASE_FIELDS: readonly unknown[] = ["equivalences", "scramble", "preAdjust", "postAdjust"];

/** Checks every field of a parsed `*.algset.json`, and lists its cases. It searches for nothing, and never throws. */
export function readJob(json: unknown): JobReading {
  const shapeProblems: JobProblem[] = [];
  const job = readShape(json, shapeProblems);
  const problems: JobProblem[] = [];
  const puzzle = readPuzzle(job, problems);
  const algset = puzzle && readAlgset(job, puzzle, problems, shapeProblems);
  // A field of the wrong type was read as empty. Do not report that as a second problem.
  const all = [
    ...shapeProblems,
    ...problems.filter(({ path }) => !shapeProblems.some((shape) => isWithin(path, shape.path))),
  ];
  return { algset: all.length === 0 ? algset : undefined, problems: all, puzzle };
}

function readAlgset(
  job: Partial<AlgsetJob>,
  puzzle: PiecePuzzle,
  problems: JobProblem[],
  shapeProblems: readonly JobProblem[],
): Algset {
  const fields = new Field(job, problems);
  const notation = PuzzleMoves.of(puzzle);

  const goal = readEquivalences(fields.at("equivalences"), puzzle);
  const scrambleField = fields.at("scramble");
  const { steps, selection } = readScramble(scrambleField, notation);
  const pre = readAdjustments(fields.at("preAdjust"), notation);
  const post = readAdjustments(fields.at("postAdjust"), notation);

  const rankField = fields.at("rankWeights");
  const weightOf = readWeights(
    rankField.lines().length > 0 ? rankField : new Field(ESQ_WEIGHTS, problems, ["rankWeights"]),
    notation,
  );
  const costs = readEffortCosts(fields.at("effortCosts"));
  const weights = readSearchWeights(fields.at("searchWeights"), weightOf, notation);
  const context = { notation, goal, adjustments: pre.generators, weights };
  const subgroupBuilders = (job.subgroups ?? []).map((_, row) =>
    readSubgroup(fields.at("subgroups").at(row), context),
  );
  const sort = (job.sort ?? []).map(({ by }, row) => ({
    by,
    pieces: by === "name" ? [] : readPieces(fields.at("sort").at(row).at("pieces"), puzzle),
  }));
  const picture = readPicture(fields.at("picture"), puzzle);

  const allProblems = [...shapeProblems, ...problems];
  const rules = {
    notation,
    goal,
    steps,
    pre: pre.combinations,
    post: post.combinations,
    sort: allProblems.length > 0 ? [] : sort,
  };
  const all = allProblems.some(({ path }) => CASE_FIELDS.includes(path[0]))
    ? []
    : tryListCases(rules, scrambleField);
  const numbers = all.length > 0 ? selectedNumbers(scrambleField, selection, all.length) : [];
  const cases = numbers.map((number) => all[number - 1]!);

  let subgroups: AlgsetSubgroup[] | undefined;
  return {
    job: job as AlgsetJob,
    puzzle,
    goal,
    adjustments: pre.combinations,
    cases,
    totalCases: all.length,
    ranking: {
      rank: job.rank ?? (puzzle.name === "3x3x3" ? "effort" : "stm"),
      tieBreak: job.tieBreak,
      weightOf,
      costs,
    },
    keep: job.keep === "all" ? Infinity : (job.keep ?? DEFAULT_KEEP),
    picture,
    problem: () => ({
      goal,
      adjustments: pre.combinations,
      cases: cases.map(({ state }) => state),
      subgroups: (subgroups ??= subgroupBuilders.map((plan) => plan())),
    }),
  };
}

function readSearchWeights(field: Field, rankWeights: Weights, notation: PuzzleMoves): Weights | undefined {
  const text = field.text.trim().toLowerCase();
  if (text === "") return undefined;
  return text === "match" ? rankWeights : readWeights(field, notation);
}

function tryListCases(rules: CaseRules, scramble: Field): AlgsetCase[] {
  try {
    const cases = listCases(rules);
    if (cases.length === 0)
      scramble.report(
        "This gives no cases: with the equivalences and adjustments, all that it reaches is solved.",
      );
    return cases;
  } catch (error) {
    scramble.report(toFailure(error).message);
    return [];
  }
}
