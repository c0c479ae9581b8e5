import { Cube } from "../puzzle/cube.js";
import {
  DNF,
  type Contest,
  type HistoryRecord,
  type List,
  type Opening,
  type Performance,
  type Solve,
} from "./records.js";

export const TIMED_SIZES = [2, 3, 4, 5, 6, 7];

const CONTEST_LISTS: Readonly<Record<Contest, string>> = {
  ranked: "Ranked",
  duel: "Duels",
  daily: "Daily",
  challenge: "Challenges",
};

/** An attempt at a contest. Later edits of its solve do not reach it. */
export interface Entered extends Opening {
  /** None while it is open. */
  readonly result?: Performance;
  readonly reply?: Performance;
}

/** What the records add up to. */
export class History {
  readonly contests = new Map<string, Entered>();
  private readonly listsById = new Map<string, List>(
    TIMED_SIZES.map((size) => [
      String(size),
      { type: "list", id: String(size), name: Cube.ofSize(size).name, size },
    ]),
  );
  private readonly solves = new Map<string, Solve>();
  private sorted: Map<string, Solve[]> | undefined;
  private openId: string | undefined;

  get lists(): List[] {
    return [...this.listsById.values()].filter(({ isDeleted }) => !isDeleted);
  }

  list(id: string): List | undefined {
    return this.lists.find((list) => list.id === id);
  }

  solve(id: string): Solve | undefined {
    return this.solves.get(id);
  }

  /** The oldest first. */
  solvesOf(list: string): readonly Solve[] {
    if (!this.sorted) {
      this.sorted = new Map(Array.from(this.listsById.keys(), (id) => [id, []]));
      for (const solve of this.solves.values()) this.sorted.get(solve.list)!.push(solve);
      for (const solves of this.sorted.values()) solves.sort((a, b) => a.at - b.at);
    }
    return this.sorted.get(list) ?? [];
  }

  add(record: HistoryRecord): void {
    this.sorted = undefined;
    switch (record.type) {
      case "list":
        this.listsById.set(record.id, record);
        break;
      case "solve":
        this.addSolve(record);
        break;
      case "edit": {
        const solve = this.solves.get(record.id);
        if (!solve) break;
        const { penalty = solve.penalty, comment = solve.comment, isDeleted } = record;
        if (isDeleted) this.solves.delete(record.id);
        else this.solves.set(record.id, { ...solve, penalty, comment });
        break;
      }
      case "open":
        if (this.contests.has(record.id)) break;
        this.close({ ms: 0, penalty: DNF });
        this.contests.set((this.openId = record.id), record);
        break;
      case "reply": {
        const sent = this.contests.get(record.id);
        if (sent) this.contests.set(record.id, { reply: record.rival, ...sent });
      }
    }
  }

  private addSolve(solve: Solve): void {
    const { id, list, ms, penalty, moves, fault } = solve;
    if (!this.listsById.has(list)) {
      // A solve outlives a damaged record of its list.
      const name = Object.hasOwn(CONTEST_LISTS, list) ? CONTEST_LISTS[list as Contest] : "Recovered";
      this.listsById.set(list, { type: "list", id: list, name, size: name === "Recovered" ? null : 3 });
    }
    this.solves.set(id, solve);
    if (id === this.openId) this.close({ ms, penalty: fault ? DNF : penalty, moves });
  }

  private close(result: Performance): void {
    const open = this.openId === undefined ? undefined : this.contests.get(this.openId);
    if (open) this.contests.set(open.id, { ...open, result });
    this.openId = undefined;
  }
}
