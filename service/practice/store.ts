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

export const HISTORY_FILE = "history.jsonl";
export const HISTORY_FORMAT: JournalFormat = { name: "algsmith-history", version: 1, isValid: isValidRecord };
const MAX_CHECKED_PER_PAUSE = 5;
const MAX_CHECKED_PER_WRITE = 50;

/** The solves and the trainer's reps on disk. They are two files, so that showing reps in a sheet reads no solves. */
export class PracticeStore {
  readonly solveFile: Journal<HistoryRecord>;
  readonly repFile: Journal<Rep>;
  private solves = new History();
  private allReps: Rep[] = [];
  private lastImport: Promise<unknown> = Promise.resolve();

  constructor(storage: Storage) {
    this.solveFile = new Journal(storage, HISTORY_FILE, HISTORY_FORMAT, {
      add: (record) => this.solves.add(record),
      clear: () => (this.solves = new History()),
    });
    this.repFile = new Journal(storage, "reps.jsonl", HISTORY_FORMAT, {
      add: (rep) => (rep.type as string) === "rep" && this.allReps.push(rep),
      clear: () => (this.allReps = []),
    });
  }

  async history(): Promise<History> {
    await this.solveFile.catchUp();
    return this.solves;
  }

  async reps(): Promise<readonly Rep[]> {
    await this.repFile.catchUp();
    return this.allReps;
  }

  /** The data last read, so that the timer and the trainer keep working if a file becomes unreadable. */
  get lastRead(): { history: History; reps: readonly Rep[] } {
    return { history: this.solves, reps: this.allReps };
  }

  /** Adds new solves, and applies changed penalties and comments. Imports run one at a time. */
  import(sessions: readonly CsTimerSession[], { restoresDeleted = false } = {}): Promise<ImportCounts> {
    const imported = this.lastImport.then(() => this.importNow(sessions, restoresDeleted));
    this.lastImport = imported.catch(() => undefined);
    return imported;
  }

  private async importNow(
    sessions: readonly CsTimerSession[],
    restoresDeleted: boolean,
  ): Promise<ImportCounts> {
    const plan = planImport(await this.history(), sessions, { idFor: shortHash, restoresDeleted });
    const { newLists, newSolves, edits, marks, known, deleted } = plan;
    const records = [...newLists, ...edits, ...marks];
    if (records.length > 0) await this.solveFile.append(records);

    let batch: SolveRecord[] = [];
    let [checked, faulty] = [0, 0];
    for (const { solve: unchecked, list } of newSolves) {
      const solve = assessSolve(unchecked, list.size);
      batch.push(solve);
      if (!countsInStatistics(solve)) faulty++;
      if (solve.moves === undefined) continue;
      // Splitting a solve takes milliseconds, and typing must not wait for thousands.
      if (++checked % MAX_CHECKED_PER_PAUSE === 0) await new Promise((resolve) => setTimeout(resolve));
      if (checked % MAX_CHECKED_PER_WRITE > 0) continue;
      await this.solveFile.append(batch);
      batch = [];
    }
    if (batch.length > 0) await this.solveFile.append(batch);

    const lastEdited = edits.length > 0 ? this.solves.solve(edits.at(-1)!.id) : undefined;
    const lastList = newSolves.at(-1)?.list.id ?? lastEdited?.list ?? null;
    return { added: newSolves.length, updated: edits.length, known, deleted, faulty, lastList };
  }
}
