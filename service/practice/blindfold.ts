// Blindfold solving for the Practice page. The command line shares the functions that take no context.
import type { Hands } from "../../core/analysis/index.js";
import {
  AlgLibrary,
  allPairs,
  coverageOf,
  createMethod,
  describeMethod,
  mergeSettings,
  reportMemo,
  reviewSolve,
  solveBlindfolded,
  STEP_KINDS,
  type AlgGenerator,
  type BlindMethod,
  type ScrambleAim,
} from "../../core/blindfold/index.js";
import { isError } from "../../core/notation/index.js";
import {
  blindListOf,
  exactKeyOf,
  summariseBlindAttempts,
  timesOf,
  type Rep,
} from "../../core/practice/index.js";
import {
  applyScramble,
  CubePuzzle,
  movesOf,
  readAlg,
  stickerName,
  type Alg,
} from "../../core/puzzle/index.js";
import { AlgsmithError, groupBy, ok, toFailure, type Result } from "../../core/util/index.js";
import type { BlindSetup } from "../../protocol/blindfold.js";
import { findSolutions } from "../../protocol/jobs.js";
import type { ScrambleJob, SearchJob, Solution } from "../../protocol/search.js";
import { findBestMoves, type PracticeHandlers } from "./handlers.js";

/** How many pairs of each kind of piece count as the slowest or the newest. */
const FOCUS_PAIRS = 10;

export const BLINDFOLD_HANDLERS = {
  blindMethod: (setup) =>
    asResult(() => {
      const method = methodOf(setup);
      const coverage =
        setup.sheets.length > 0
          ? coverageOf(method, new AlgLibrary(method.cube, setup.sheets), STEP_KINDS)
          : [];
      return { used: describeMethod(method), coverage };
    }),

  blindScramble: ({ aim, isUpright, ...setup }, context) =>
    asResult(async () => {
      const job = await blindScrambleJob(methodOf(setup), aim, () => context.store.reps());
      return findBestMoves(
        { ...job, request: { ...job.request, ...(isUpright && { kind: "standard" }) } },
        context,
      );
    }),

  blindMemo: ({ scramble, ...setup }) =>
    asResult(() => {
      const method = methodOf(setup);
      return reportMemo(
        applyScramble(read(scramble, "scramble", setup)),
        method,
        new AlgLibrary(method.cube, setup.sheets),
      );
    }),

  blindSolve: ({ scramble, ...setup }, { runJob, settings: { hands } }) =>
    asResult(() => {
      const method = methodOf(setup);
      const generate = createAlgGenerator(setup.size, hands, (job) => findSolutions(runJob, job));
      const library = new AlgLibrary(method.cube, setup.sheets);
      return solveBlindfolded(applyScramble(read(scramble, "scramble", setup)), method, library, generate);
    }),

  blindReview: ({ scramble, moves, timedOn: input, ...setup }, { store, refreshHints }) =>
    asResult(async () => {
      const method = methodOf(setup);
      const scrambled = applyScramble(read(scramble, "scramble", setup));
      const { review, effects } = reviewSolve(scrambled, movesOf(read(moves, "moves", setup)), method);
      const reps = review.steps.flatMap(({ ms }, index): Rep | [] => {
        const key = exactKeyOf({ cube: method.cube, stickers: effects[index]! });
        return input && ms !== undefined ? { type: "rep", key, at: Date.now(), input, ms } : [];
      });
      if (reps.length > 0) await store.repFile.append(reps).then(refreshHints);
      return review;
    }),

  async blindAttempts({ size, rows }, { store }) {
    const history = await store.history().catch(() => store.lastRead.history);
    return summariseBlindAttempts(
      history.list(blindListOf(size)) ? history.solvesOf(blindListOf(size)) : [],
      rows,
    );
  },
} satisfies PracticeHandlers;

export function methodOf({ size, sheets, chosen }: BlindSetup): BlindMethod {
  return createMethod(
    size,
    mergeSettings(
      sheets.map(({ settings }) => settings),
      chosen,
    ),
  );
}

export function createAlgGenerator(
  size: number,
  hands: Hands,
  solutionsOf: (job: SearchJob) => Promise<readonly Solution[]>,
): AlgGenerator {
  return async (requests) =>
    (await solutionsOf({ solver: "commutators", size, cycles: [...requests], hands, count: 1 })).map(
      ({ moves }) => moves,
    );
}

/** The aim's pairs may be `slowest` or `newest`, which the user's reps decide. */
export async function blindScrambleJob(
  method: BlindMethod,
  aim: ScrambleAim,
  loadReps: () => Promise<readonly Rep[]>,
): Promise<ScrambleJob> {
  const job = { solver: "scramble", request: { size: method.cube.size, kind: "bld" } } as const;
  if (!aim.pairs && !aim.targets && !aim.breaks && aim.parity === undefined) return job;
  const focus = aim.pairs?.trim().toLowerCase();
  const pairs =
    focus === "slowest" || focus === "newest" ? timedPairs(method, await loadReps(), focus) : aim.pairs;
  return { ...job, aimed: { method: { ...method.settings, words: {} }, aim: { ...aim, pairs } } };
}

/** The newest pairs are those that were last to get their first time. */
function timedPairs(method: BlindMethod, reps: readonly Rep[], focus: "slowest" | "newest"): string {
  const { cube } = method;
  const byKey = groupBy(reps, ({ key }) => key);
  const pairs = method.groups.flatMap((group) =>
    allPairs(method, group)
      .flatMap(({ targets, effect }) => {
        const own = byKey.get(exactKeyOf({ cube, stickers: effect }));
        return own
          ? { targets, rank: focus === "newest" ? own[0]!.at : (timesOf(own)?.medianMs ?? Number.MAX_VALUE) }
          : [];
      })
      .sort((a, b) => b.rank - a.rank)
      .slice(0, FOCUS_PAIRS)
      .map(({ targets }) => targets.map((sticker) => stickerName(cube, sticker)).join("-")),
  );
  if (pairs.length > 0) return pairs.join(" ");
  throw new AlgsmithError(
    "No pair has a time yet. Pairs are timed in the trainer, and in attempts on a smart cube.",
  );
}

function read(text: string, noun: string, { size }: BlindSetup): Alg {
  const { alg, problems } = readAlg(text, CubePuzzle.of(size));
  const error = problems.find(isError);
  if (error) throw new AlgsmithError(`In the ${noun}, at character ${error.start + 1}: ${error.message}`);
  return alg;
}

function asResult<Value>(work: () => Value | Promise<Value>): Promise<Result<Value>> {
  return Promise.resolve().then(work).then(ok, toFailure);
}
