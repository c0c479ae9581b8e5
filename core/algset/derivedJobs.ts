// Generates algset jobs: to find algs for the cases that a sheet lacks, or to search an existing job deeper.

import { definitionOf, recognise, type CaseKind } from "../cases/index.js";
import { inverse } from "../group/index.js";
import { cubeStateOf, isDefinedCube } from "../puzzle/index.js";
import { withSelection } from "./fields/scramble.js";
import { searchOffsetOf } from "./fields/subgroups.js";
import { textOf, type AlgsetJob, type JobSubgroup } from "./job.js";
import { expandSetJob } from "./presets.js";
import { readJob } from "./readJob.js";

/** A job that picks some named cases. */
export interface NamedJob {
  readonly job: AlgsetJob;
  /** By case number: `Ua`, `27`. */
  readonly names: ReadonlyMap<number, string>;
}

/**
 * The jobs that find algs for the cases of a kind with these `NamedCase.name`s. Only LSE needs two jobs, since its
 * steps have different goals. Algs of outer turns suit every size, so a big cube's job may be for the 3x3x3.
 */
export function jobsForCases(kind: CaseKind, size: number, names: readonly string[]): NamedJob[] {
  const wanted = new Set(names);
  return wholeJobs(kind, size).flatMap((whole) => {
    const { puzzle, cases } = readJob(whole).algset!;
    const namesByNumber = new Map<number, string>();
    for (const { number, effect } of cases) {
      const named = isDefinedCube(puzzle) && recognise(cubeStateOf(puzzle, inverse(effect)), kind)?.named;
      if (named && wanted.delete(named.name)) namesByNumber.set(number, named.name);
    }
    const scramble = withSelection(textOf(whole.scramble), [...namesByNumber.keys()]);
    return namesByNumber.size > 0 ? { job: { ...whole, scramble }, names: namesByNumber } : [];
  });
}

/** The jobs that cover every case of a kind. */
function wholeJobs(kind: CaseKind, size: number): AlgsetJob[] {
  const { jobs, presets = [], size: usualSize } = definitionOf(kind);
  const customJobs = jobs?.(size);
  // On a 2x2x2, the last-layer cases of a 3x3x3 are all cases of CLL.
  if (!customJobs && size === 2 && usualSize !== 2) return wholeJobs("cll", size);
  return (customJobs ?? presets.slice(0, 1)).map((job) => expandSetJob(kind, job));
}

/** How many moves Search Deeper adds. A single move seldom finds anything new in a small subgroup. */
export const DEEPER_SEARCH_STEP = 2;

/** The job for some of its cases only, with every subgroup searched further. */
export function deepenJob(job: AlgsetJob, numbers: readonly number[], extraDepth: number): AlgsetJob {
  return {
    ...job,
    scramble: withSelection(textOf(job.scramble), numbers),
    subgroups: job.subgroups?.map((subgroup) => deepenSubgroup(subgroup, extraDepth)),
  };
}

function deepenSubgroup(subgroup: JobSubgroup, extraMoves: number): JobSubgroup {
  // A trigger adds about two moves to an alg.
  const extra = textOf(subgroup.triggers).trim() ? Math.ceil(extraMoves / 2) : extraMoves;
  if (subgroup.depth !== undefined) return { ...subgroup, depth: Number(subgroup.depth) + extra };
  const before = searchOffsetOf(String(subgroup.search));
  if (before === undefined) return { ...subgroup, search: Number(subgroup.search) + extra };
  const offset = before + extra;
  return { ...subgroup, search: offset === 0 ? "=" : (offset > 0 ? "+" : "-").repeat(Math.abs(offset)) };
}
