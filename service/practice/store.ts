import {
  assessSolve,
  countsInStatistics,
  History,
  isValidRecord,
  planImport,
  type HistoryRecord,
  type ImportCounts,
  type Rep,
  type CsTimerSession,
  type SolveRecord,
} from "../../core/practice/index.js";
import { shortHash } from "../hash.js";
import { Journal, type JournalFormat } from "../journal.js";
import type { Storage } from "../platform.js";
import { createPacer } from "./pacer.js";

export const HISTORY_FILE = "history.jsonl";
export const HISTORY_FORMAT: JournalFormat = { name: "algsmith-history", version: 1, isValid: isValidRecord };
const MAX_CHECKED_PER_WRITE = 50;

/** The solves and the trainer's reps on disk. They are two files, so that showing reps in a sheet reads no solves. */
export class PracticeStore {
  readonly solveFile: Journal<HistoryRecord>;
  readonly repFile: Journal<Rep>;
  private solves = new History();
  private allReps: Rep[] = [];
  private areRepsSorted = true;
  private lastTask: Promise<unknown> = Promise.resolve();

  constructor(storage: Storage) {
    this.solveFile = new Journal(storage, HISTORY_FILE, HISTORY_FORMAT, {
      add: (record) => this.solves.add(record),
      clear: () => (this.solves = new History()),
    });
    this.repFile = new Journal(storage, "reps.jsonl", HISTORY_FORMAT, {
      add: (rep) => (rep.type as string) === "rep" && this.addRep(rep),
      clear: () => (this.allReps = []),
    });
  }

  async history(): Promise<History> {
    await this.solveFile.catchUp();
    return this.solves;
  }

  /** Oldest first, though a merge adds them out of order. */
  async reps(): Promise<readonly Rep[]> {
    await this.repFile.catchUp();
    if (!this.areRepsSorted) this.allReps.sort((a, b) => a.at - b.at);
    this.areRepsSorted = true;
    return this.allReps;
  }

  /** The data last read, so that the timer and the trainer keep working if a file becomes unreadable. */
  get lastRead(): { history: History; reps: readonly Rep[] } {
    return { history: this.solves, reps: this.allReps };
  }

  /** Adds new solves, and applies changed penalties and comments. */
  import(sessions: readonly CsTimerSession[], { restoresDeleted = false } = {}): Promise<ImportCounts> {
    return this.exclusively(() => this.importNow(sessions, restoresDeleted));
  }

  /** Runs imports and merges one at a time, so that each sees what the last one added. */
  exclusively<Value>(task: () => Promise<Value>): Promise<Value> {
    const done = this.lastTask.then(task);
    this.lastTask = done.catch(() => undefined);
    return done;
  }

  private addRep(rep: Rep): void {
    if (rep.at < (this.allReps.at(-1)?.at ?? 0)) this.areRepsSorted = false;
    this.allReps.push(rep);
  }

  private async importNow(
    sessions: readonly CsTimerSession[],
    restoresDeleted: boolean,
  ): Promise<ImportCounts> {
    const plan = planImport(await this.history(), sessions, { idFor: shortHash, restoresDeleted });
    const { newLists, newSolves, edits, marks, known, deleted } = plan;
    const records = [...newLists, ...edits, ...marks];
    if (records.length > 0) await this.solveFile.append(records);

    const pace = createPacer();
    let batch: SolveRecord[] = [];
    let [checked, faulty] = [0, 0];
    for (const { solve: unchecked, list } of newSolves) {
      const solve = assessSolve(unchecked, list.size);
      batch.push(solve);
      if (!countsInStatistics(solve)) faulty++;
      if (solve.moves === undefined) continue;
      await pace();
      if (++checked % MAX_CHECKED_PER_WRITE > 0) continue;
      await this.solveFile.append(batch);
      batch = [];
    }
    if (batch.length > 0) await this.solveFile.append(batch);

    const lastEdited = edits.length > 0 ? this.solves.solve(edits.at(-1)!.id) : undefined;
    const lastList = newSolves.at(-1)?.list.id ?? lastEdited?.list ?? null;
    return { added: newSolves.length, updated: edits.length, known, deleted, faulty, lastList };
  }
}
