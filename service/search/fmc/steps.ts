import { FMC_STEPS, framesFor, isDone, nextStepFor } from "../../../core/fmc/index.js";
import { AlgsmithError, counted, unwrap, withCommas } from "../../../core/util/index.js";
import {
  attemptOfData,
  type FmcStepsJob,
  type FmcSuggestJob,
  type StepChoice,
} from "../../../protocol/fmc.js";
import type { DetailedSolution } from "../../../protocol/search.js";
import type { JobRun } from "../engine/run.js";
import { MAX_FMC_STEPS } from "../limits.js";
import { joinWords, keyOfStep, tidyLinks, type Chain } from "./chain.js";
import { findContinuation } from "./continuation.js";
import { StepFinder, type StepQuery } from "./stepFinder.js";

/** A short list takes in longer steps until it has `enough`, but none that is more than `slack` moves over the shortest. */
const SHORT_LIST = { enough: 15, most: 60, slack: 2 };
const VERIFIED_BETWEEN_PAUSES = 500;

export async function listSteps(run: JobRun, job: FmcStepsJob): Promise<void> {
  const finder = new StepFinder(run, attemptOfData(job.attempt));
  const max = finder.start.length + (job.depth ?? Infinity);
  let count = 0;
  for await (const chains of finder.findByLength(stepQueries(finder, job), max, MAX_FMC_STEPS + 1)) {
    if ((count += chains.length) > MAX_FMC_STEPS) {
      const moves = counted(chains[0]!.length - finder.start.length, "move");
      throw new AlgsmithError(
        `More than ${withCommas(MAX_FMC_STEPS)} steps have up to ${moves}. Ask for shorter ones.`,
        "limit",
      );
    }
    for (let first = 0; first < chains.length; first += VERIFIED_BETWEEN_PAUSES) {
      if (first > 0) await run.pause();
      const solutions = chains
        .slice(first, first + VERIFIED_BETWEEN_PAUSES)
        .map((chain) => solutionOfStep(finder, chain));
      run.report({ type: "solutions", solutions });
    }
    if (job.depth === undefined) return;
  }
}

export async function suggestSteps(run: JobRun, job: FmcSuggestJob): Promise<void> {
  const finder = new StepFinder(run, attemptOfData(job.attempt));
  const { step = nextStepFor(finder.position), niss } = job;
  const { chains, isCut } = await listShortSteps(finder, job, Infinity);
  if (chains.length === 0)
    throw new AlgsmithError(
      step === "finish" ? "The cube is solved here." : `This has ${FMC_STEPS[step].title} already.`,
    );
  for (const [index, chain] of chains.entries()) {
    const best = step === "finish" ? chain : await findContinuation(finder, chain, niss);
    run.report({
      type: "solutions",
      solutions: [{ ...solutionOfStep(finder, chain), finish: finder.finalLength(best) }],
    });
    run.report({ type: "progress", title: "Finishing each step", fraction: (index + 1) / chains.length });
  }
  if (isCut) run.report({ type: "notice", message: `Only the first ${chains.length} steps are listed.` });
}

interface ShortList {
  readonly chains: readonly Chain[];
  /** Whether some steps were left out that are no longer than the last. */
  readonly isCut: boolean;
  /** Whether it has every step up to the length that was allowed. */
  readonly isComplete: boolean;
}

/**
 * The shortest steps once their first moves have cancelled, up to a chain of `max` moves. It leaves out the axes on which
 * the step is done, and the steps whose `keyOfStep` is `known`.
 */
export async function listShortSteps(
  finder: StepFinder,
  choice: StepChoice,
  max: number,
  known: readonly string[] = [],
): Promise<ShortList> {
  const { step = nextStepFor(finder.position), niss } = choice;
  const queries = stepQueries(finder, choice)
    .filter(({ frame }) => !isDone(step, frame, finder.position))
    .flatMap((query) => finder.withFreeEndings(query));
  const keys = new Set(known);
  const chains: Chain[] = [];
  let lengths = 0;
  let isComplete = true;
  for await (const found of finder.findByLength(queries, max, SHORT_LIST.most + 1)) {
    for (const chain of found) {
      const links = tidyLinks(chain.links);
      const { normal, inverse } = links[0]!;
      // A free half turn may be on the other side than the step, which would make it a switch.
      const isAllowed =
        inverse.length === 0 ||
        (FMC_STEPS[step].gainsByNiss && (niss === "within" || (niss === "before" && normal.length === 0)));
      const key = keyOfStep(joinWords(finder.words, ...links));
      if (isAllowed && !keys.has(key)) chains.push({ ...chain, links });
      if (isAllowed) keys.add(key);
    }
    if (chains.length < SHORT_LIST.enough && (lengths++ < SHORT_LIST.slack || chains.length === 0)) continue;
    isComplete = found[0]?.length === max;
    break;
  }
  const isCut = chains.length > SHORT_LIST.most;
  return { chains: chains.slice(0, SHORT_LIST.most), isCut, isComplete: isComplete && !isCut };
}

function stepQueries(finder: StepFinder, choice: StepChoice): StepQuery[] {
  const { step = nextStepFor(finder.position), axis, niss } = choice;
  const frames = unwrap(framesFor(step, finder.position, axis));
  return frames.map((frame) => ({ after: finder.start, step, frame, niss }));
}

function solutionOfStep(finder: StepFinder, { links }: Chain): DetailedSolution {
  const details = finder.verify(links);
  const { moves, length } = details.steps[0]!;
  return { moves, length, ...details };
}
