// Says what an attempt missed at each of its EOs and DRs.

import { framesFor, positionOf, reductionOf, REDUCTIONS, type Attempt } from "../../../core/fmc/index.js";
import { AlgsmithError, unwrap } from "../../../core/util/index.js";
import { attemptOfData, type FmcReviewJob } from "../../../protocol/fmc.js";
import type { DetailedSolution } from "../../../protocol/search.js";
import type { JobRun } from "../engine/run.js";
import { keyOfStep, wordsBetween, wordsOfSides, type Chain } from "./chain.js";
import { findContinuation, solutionOfChain } from "./continuation.js";
import { StepFinder } from "./stepFinder.js";
import { listShortSteps } from "./steps.js";

/** A line that is the first of its branch to reach EO, or DR. */
interface Milestone {
  readonly line: number;
  readonly step: "eo" | "dr";
  readonly attempt: Attempt;
  /** Where the step started. Undefined for a DR that follows no line with an EO. */
  readonly from: Attempt | undefined;
}

const EO = REDUCTIONS.indexOf("EO");
const DR = REDUCTIONS.indexOf("DR");

export async function reviewAttempt(run: JobRun, job: FmcReviewJob): Promise<void> {
  const milestones = findMilestones(job.lines);
  if (milestones.length === 0)
    throw new AlgsmithError("No line of this attempt reaches EO or DR, so there is nothing to review.");
  for (const [index, milestone] of milestones.entries()) {
    run.report({ type: "progress", title: "Reviewing", fraction: index / milestones.length });
    const solution = await run.part((part) => reviewLine(part, milestone, milestones, job));
    run.report({ type: "solutions", solutions: [solution] });
  }
}

async function reviewLine(
  run: JobRun,
  { line, step, attempt, from }: Milestone,
  all: readonly Milestone[],
  { niss }: FmcReviewJob,
): Promise<DetailedSolution> {
  const here = new StepFinder(run, attempt);
  const ownDrs = all
    .filter((other) => other.from === attempt)
    .map((dr) => chainTo(dr.attempt, attempt, here));
  const finishes: DetailedSolution[] = [];
  for (const after of [here.start, ...ownDrs])
    finishes.push(solutionOfChain(here, await findContinuation(here, after, niss)));
  const best = finishes.reduce((a, b) => (b.length < a.length ? b : a));
  const total = here.start.length;
  if (!from) return { ...best, review: { line, step, total, missed: undefined, isComplete: false } };
  const before = new StepFinder(run, from);
  const known = all.map((other) => keyOfStep(wordsOfSides(other.attempt)));
  const { chains, isComplete } = await listShortSteps(before, { step, niss }, total - 1, known);
  const missed = chains.flatMap(({ links }) => before.verify(links).steps);
  return { ...best, review: { line, step, total, missed, isComplete } };
}

/** The solver's own way from an EO to a DR, which may be longer than the DRs that are searched. */
function chainTo(dr: Attempt, eo: Attempt, finder: StepFinder): Chain {
  const words = wordsBetween(wordsOfSides(eo), wordsOfSides(dr));
  const frame = unwrap(framesFor("finish", positionOf(dr)))[0]!;
  const length = finder.start.length + words.normal.length + words.inverse.length;
  return { links: [{ ...words, step: "dr", frame }], length };
}

function findMilestones(lines: FmcReviewJob["lines"]): Milestone[] {
  const branches = new Map<number | undefined, { rank: number; eo?: Attempt }>();
  const rankOf = (attempt: Attempt): number => REDUCTIONS.indexOf(reductionOf(positionOf(attempt)).reached);
  return lines.flatMap(({ line, parent, attempt: data }): Milestone[] => {
    const attempt = attemptOfData(data);
    const scramble = { ...attempt, normal: [], inverse: [] };
    const before = branches.get(parent) ?? {
      rank: rankOf(scramble),
      eo: rankOf(scramble) === EO ? scramble : undefined,
    };
    const rank = Math.max(before.rank, rankOf(attempt));
    const isEo = before.rank < EO && rank === EO;
    branches.set(line, { rank, eo: isEo ? attempt : before.eo });
    if (isEo) return [{ line, step: "eo", attempt, from: scramble }];
    return before.rank < DR && rank >= DR ? [{ line, step: "dr", attempt, from: before.eo }] : [];
  });
}
