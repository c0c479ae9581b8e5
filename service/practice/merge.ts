import {
  assessSolve,
  countsInStatistics,
  missingReps,
  planContestMerge,
  planSolveMerge,
  verifyAttempt,
  type ContestAttempt,
  type History,
  type HistoryRecord,
  type SolveMerge,
  type SolveRecord,
} from "../../core/practice/index.js";
import { AlgsmithError } from "../../core/util/index.js";
import type { Merged } from "../../protocol/practiceQueries.js";
import type { PracticeHandlers } from "./handlers.js";
import { readHistoryFile, writeHistoryFile, type HistoryFile } from "./historyFile.js";
import { createPacer } from "./pacer.js";
import type { PracticeStore } from "./store.js";

/** A history takes up to this many times the size of its file while it is merged. */
const BYTES_PER_CHARACTER = 16;

export const MERGE_HANDLERS = {
  async historyFile(_, { store }) {
    const [history, reps] = [await store.history(), await store.reps()];
    return { text: writeHistoryFile(history, reps), solves: keptSolves(history).size, reps: reps.length };
  },

  async merge({ text }, { store, platform, refreshHints }) {
    const megabytes = Math.floor(platform.memoryBudget / BYTES_PER_CHARACTER / 1e6);
    if (text.length > megabytes * 1e6)
      throw new AlgsmithError(`it is larger than the ${megabytes} MB that fit in memory here`, "limit");
    const file = readHistoryFile(text);
    const merged = await store.exclusively(() => mergeFile(store, file));
    if (merged.reps > 0) refreshHints();
    return merged;
  },
} satisfies PracticeHandlers;

async function mergeFile(store: PracticeStore, file: HistoryFile): Promise<Merged> {
  // If either journal cannot be read, neither is written to.
  await store.reps();
  const verify = createVerifier();
  const pace = createPacer();
  const draft = planSolveMerge(await store.history(), file.history);
  for (const record of draft.records) {
    if (record.type !== "solve" || record.moves === undefined) continue;
    verify(record, draft);
    await pace();
  }
  const attempts = new Map<string, ContestAttempt>();
  for (const [id, attempt] of file.history.contests) {
    attempts.set(id, verifyAttempt(attempt));
    await pace();
  }

  // Verifying may have taken a minute, so the plan is made again. One write then stores all of it.
  const history = await store.history();
  const plan = planSolveMerge(history, file.history);
  const contests = planContestMerge(history.contests, attempts);
  const records = plan.records.map((record): HistoryRecord =>
    record.type === "solve" ? verify(record, plan) : record,
  );
  const before = snapshotOf(history);
  if (records.length + contests.length > 0) await store.solveFile.append([...records, ...contests]);
  const reps = missingReps(await store.reps(), file.reps);
  if (reps.length > 0) await store.repFile.append(reps);

  const changes = countChanges(before, snapshotOf(store.lastRead.history));
  return { ...changes, contests: contests.length, reps: reps.length, ...file.damage };
}

/** Returns a function that replaces a file's verdict on a solve by our own, which it works out once. */
function createVerifier(): (solve: SolveRecord, plan: SolveMerge) => SolveRecord {
  const verdicts = new Map<string, Pick<SolveRecord, "phases" | "fault" | "step">>();
  return (solve, { sizes }) => {
    const bare = { ...solve, phases: undefined, fault: undefined, step: undefined };
    if (!verdicts.has(solve.id)) {
      const { phases, fault, step } = assessSolve(bare, sizes.get(solve.list) ?? null);
      verdicts.set(solve.id, { phases, fault, step });
    }
    return { ...bare, ...verdicts.get(solve.id) };
  };
}

/** What the user can see of a history: its solves, and the names of its lists, by id. */
interface Snapshot {
  readonly solves: ReadonlyMap<string, SolveRecord>;
  readonly lists: ReadonlyMap<string, string>;
}

function snapshotOf(history: History): Snapshot {
  return { solves: keptSolves(history), lists: new Map(history.lists.map(({ id, name }) => [id, name])) };
}

function keptSolves(history: History): Map<string, SolveRecord> {
  const kept = history.storedSolves().filter(({ isDeleted }) => !isDeleted);
  return new Map(kept.map(({ solve }) => [solve.id, solve]));
}

function countChanges(
  before: Snapshot,
  after: Snapshot,
): Pick<Merged, "added" | "faulty" | "updated" | "deleted" | "addedLists" | "changedLists"> {
  const solves = [...after.solves.values()];
  const added = solves.filter(({ id }) => !before.solves.has(id));
  const updated = solves.filter(({ id, list, penalty, comment = "" }) => {
    const old = before.solves.get(id);
    return old && (old.list !== list || old.penalty !== penalty || (old.comment ?? "") !== comment);
  });
  return {
    added: added.length,
    faulty: added.filter((solve) => !countsInStatistics(solve)).length,
    updated: updated.length,
    deleted: before.solves.size + added.length - after.solves.size,
    addedLists: [...after.lists.keys()].filter((id) => !before.lists.has(id)).length,
    changedLists: [...before.lists].filter(([id, name]) => after.lists.get(id) !== name).length,
  };
}
