import { whyNotJson } from "../../core/exchange/index.js";
import { isError } from "../../core/notation/index.js";
import {
  assessSolve,
  computeProgress,
  exportToCsTimer,
  findEvent,
  readSessions,
  splitIntoPhases,
  summariseSolves,
  verifySolve,
  writeReconstruction,
  type SolveRecord,
  type Split,
  type VerifiedSolve,
} from "../../core/practice/index.js";
import {
  CubePuzzle,
  holdName,
  readAlg,
  readHold,
  readStickerString,
  stateOf,
  WHITE_TOP,
  YELLOW_TOP,
  type GoalName,
} from "../../core/puzzle/index.js";
import { AlgsmithError, counted, quoted, unwrap } from "../../core/util/index.js";
import { findSolutions } from "../../protocol/jobs.js";
import type { GeneralJob } from "../../protocol/search.js";
import { dataOfState, type StateData } from "../../protocol/values.js";
import type { ServiceContext } from "../context.js";
import { maxExportBytes } from "../exchange/capacity.js";
import { ROUX_MOVES } from "../language/search/stages.js";
import { findBestMoves, type PracticeHandlers } from "./handlers.js";
import { isHistoryFile } from "./historyFile.js";
import type { PracticeStore } from "./store.js";

const PHASE_GOALS: Readonly<Record<string, GoalName>> = {
  Cross: "cross",
  OLL: "oll",
  PLL: "solved",
  "First block": "first-block",
  "Second block": "second-block",
  CMLL: "cmll",
  LSE: "lse",
};
const SEARCH_TIMEOUT_MS = 4000;

export const SOLVE_HANDLERS = {
  async list({ list: id, rows }, { store }) {
    const unreadable = await store.solveFile.catchUp().then(() => null, messageOf);
    const { history } = store.lastRead;
    const list = history.list(id) ?? history.list("3") ?? history.lists[0]!;
    return {
      lists: history.lists.map((each) => ({ ...each, count: history.solvesOf(each.id).length })),
      list,
      summary: summariseSolves(history.solvesOf(list.id), list, rows),
      notice: await damageNotice(store).catch(
        (error: unknown) =>
          `Some lines of the history are damaged, and copying them aside failed: ${messageOf(error)}`,
      ),
      unreadable,
    };
  },

  solve: async ({ id }, { store }) => (await store.history()).solveWithSize(id) ?? null,

  needed: async ({ id }, context) =>
    findMovesNeeded((await loadVerifiedSolve(id, context.store)).verified, context),

  starts({ scramble, size, goal, colours }, { runJob, settings: { hands } }) {
    const { alg, problems } = readAlg(scramble, CubePuzzle.of(size));
    if (problems.some(isError)) throw new AlgsmithError("The scramble cannot be read.");
    const start = dataOfState(stateOf(alg));
    return findSolutions(runJob, {
      solver: "starts",
      start,
      goal,
      colours,
      hold: holdName(WHITE_TOP),
      hands,
    });
  },

  async reconstruction({ id, hold }, context) {
    const { solve, verified } = await loadVerifiedSolve(id, context.store);
    const solver = { hold: readHold(hold) ?? YELLOW_TOP, hands: context.settings.hands };
    return writeReconstruction(solve, verified, await findMovesNeeded(verified, context), solver);
  },

  async save(
    { id = crypto.randomUUID(), list, scramble, input, result: { ms, penalty, moves, memoMs } },
    { store },
  ) {
    const history = await store.history();
    const saved = history.solve(id);
    if (saved) return saved;
    const record: SolveRecord = {
      type: "solve",
      id,
      list,
      at: Date.now(),
      ms,
      penalty,
      scramble,
      input,
      moves,
      ...(memoMs !== undefined && { memoMs }),
    };
    const solve = assessSolve(record, history.sizeOf(list) ?? 3);
    await store.solveFile.append([solve]);
    return solve;
  },

  async change({ record }, { store }) {
    await store.solveFile.append([(await store.history()).dated(record, Date.now())]);
    return null;
  },

  async scramble({ event: id, cubes = 1 }, context) {
    const event = findEvent(id);
    if (!event) throw new AlgsmithError(`There is no event ${quoted(id)}.`);
    const { otherPuzzle, size, kind = "standard" } = event;
    if (otherPuzzle) return findBestMoves({ solver: "puzzle-scramble", puzzle: otherPuzzle }, context);
    const job = { solver: "scramble", request: { size: size ?? 3, kind }, count: cubes } as const;
    const scrambles = (await findSolutions(context.runJob, job)).map(({ moves }) => moves);
    return cubes === 1 ? scrambles[0]! : scrambles.map((moves, index) => `${index + 1}) ${moves}`).join("\n");
  },

  path: async ({ from, to }, context) =>
    findBestMoves(
      { solver: "two-phase", start: stateIn(from), target: stateIn(to), improveMs: 100 },
      context,
    ),

  async progress({ list, goalMs }, { store }) {
    const history = await store.history();
    return computeProgress(history.solvesOf(list), history.list(list)?.size ?? null, goalMs);
  },

  async import({ text, restoresDeleted }, { store, platform }) {
    if (isHistoryFile(text))
      throw new AlgsmithError("it is a history of Algsmith. Use “Merge History” in the Progress tab for it.");
    const maxBytes = maxExportBytes(platform.memoryBudget);
    if (text.length > maxBytes) throw new AlgsmithError(`it is larger than ${maxBytes / 1e6} MB`);
    let json: unknown;
    try {
      json = JSON.parse(text);
    } catch (error) {
      throw new AlgsmithError(whyNotJson(text, error as SyntaxError));
    }
    const sessions = readSessions(json);
    const imported = await store.import(sessions, { restoresDeleted });
    return { ...imported, unreadable: sessions.flatMap(({ unreadable }) => unreadable) };
  },

  async export(_, { store }) {
    const { json, exported, leftOut } = exportToCsTimer(await store.history());
    if (exported === 0) throw new AlgsmithError("there are no solves that count");
    return { text: JSON.stringify(json), exported, leftOut };
  },
} satisfies PracticeHandlers;

async function loadVerifiedSolve(
  id: string,
  store: PracticeStore,
): Promise<{ solve: SolveRecord; verified: VerifiedSolve }> {
  const { solve, size } = (await store.history()).solveWithSize(id) ?? {};
  if (!solve?.moves || !size) throw new AlgsmithError("That solve has no moves, or is gone.");
  return { solve, verified: unwrap(verifySolve(solve.scramble, solve, size)) };
}

async function damageNotice(store: PracticeStore): Promise<string | null> {
  const notices = [];
  for (const file of [store.solveFile, store.repFile]) {
    const lines = await file.saveDamagedLines();
    if (lines.length === 0) continue;
    notices.push(
      `${counted(lines.length, "line")} of ${file.log.location} could not be read, from line ${lines[0]!.number}. The rest is here, and a copy is kept in ${file.damagedLog.location}.`,
    );
  }
  return notices.join(" ") || null;
}

function messageOf(error: unknown): string {
  return (error as Error).message;
}

function stateIn(stickers: string): StateData {
  return dataOfState(unwrap(readStickerString(stickers)));
}

/** The fewest moves for each phase, not counting last-layer AUFs. Null for a skip, or if the search fails or times out. */
async function findMovesNeeded(
  verified: VerifiedSolve,
  { runJob }: ServiceContext,
): Promise<(number | null)[]> {
  const counts = [];
  for (const split of splitIntoPhases(verified)?.splits ?? []) {
    const search = (): ReturnType<typeof findSolutions> =>
      findSolutions(runJob, jobFor(split), AbortSignal.timeout(SEARCH_TIMEOUT_MS));
    counts.push(split.from === split.to ? null : ((await search().catch(() => []))[0]?.length ?? null));
  }
  return counts;
}

function jobFor({ phase: [name], view }: Split): GeneralJob {
  const goal = PHASE_GOALS[name] ?? "pair";
  const moves = goal === "solved" ? undefined : ROUX_MOVES[goal];
  const adjusts = ["oll", "solved", "cmll"].includes(goal);
  return { solver: "general", start: dataOfState(view), goal, moves, adjusts };
}
