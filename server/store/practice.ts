import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { csTimerExport, identityOf, type Session } from "../../core/practice/csTimer.js";
import { History } from "../../core/practice/history.js";
import { isSoundRecord } from "../../core/practice/readRecord.js";
import { counts, type HistoryRecord, type List, type Rep, type Solve } from "../../core/practice/records.js";
import { assessed } from "../../core/practice/verify.js";
import { Journal, type JournalFormat } from "./journal.js";

export interface Imported {
  readonly added: number;
  /** Solves that the history had already. */
  readonly known: number;
  /** Of those added, how many have moves that do not bear them out. */
  readonly faulty: number;
  readonly lastList: string | null;
}

export const HISTORY_FORMAT: JournalFormat = { name: "algsmith-history", version: 1, isSound: isSoundRecord };
const SOLVES_A_WRITE = 50;

/** The solves and the trainer's reps on disk. They are two files, so that showing reps in a sheet reads no solves. */
export class PracticeStore {
  readonly solveFile: Journal<HistoryRecord>;
  readonly repFile: Journal<Rep>;
  private solves = new History();
  private allReps: Rep[] = [];

  constructor(home: string) {
    this.solveFile = new Journal(join(home, "history.jsonl"), HISTORY_FORMAT, {
      add: (record) => this.solves.add(record),
      clear: () => (this.solves = new History()),
    });
    this.repFile = new Journal(join(home, "reps.jsonl"), HISTORY_FORMAT, {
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

  /** A session joins the list of its name. Importing a file twice adds nothing. */
  async import(sessions: readonly Session[]): Promise<Imported> {
    const history = await this.history();
    const had = new Set(history.lists.flatMap(({ id }) => history.solvesOf(id).map(identityOf)));
    const tally = { added: 0, known: 0, faulty: 0, lastList: null as string | null };
    for (const { solves, ...session } of sessions) {
      const fresh = solves.filter((solve) => !had.has(identityOf(solve)));
      tally.known += solves.length - fresh.length;
      if (fresh.length === 0) continue;
      const namesake = history.lists.find(({ name, size }) => name === session.name && size === session.size);
      const list: List = namesake ?? { type: "list", id: randomUUID(), ...session };
      if (!namesake) await this.solveFile.append([list]);
      tally.lastList = list.id;
      for (let start = 0; start < fresh.length;) {
        const batch: Solve[] = [];
        // Splitting a solve takes milliseconds, and typing must not wait for thousands.
        for (let withMoves = 0; start < fresh.length && withMoves < SOLVES_A_WRITE; start++) {
          batch.push(assessed({ ...fresh[start]!, id: randomUUID(), list: list.id }, list.size));
          if (batch.at(-1)!.moves === undefined) continue;
          withMoves++;
          await setImmediate();
        }
        await this.solveFile.append(batch);
        tally.added += batch.length;
        tally.faulty += batch.filter((solve) => !counts(solve)).length;
      }
    }
    return tally;
  }

  async export(): Promise<string> {
    return JSON.stringify(csTimerExport(await this.history()));
  }
}
