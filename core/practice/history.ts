import { Cube } from "../puzzle/index.js";
import { groupBy } from "../util/index.js";
import { cubeSizeOfSolve, cubeSizeOfType, scrambleTypeIn } from "./csTimerTypes.js";
import {
  DNF,
  type Contest,
  type EditRecord,
  type HistoryRecord,
  type ListRecord,
  type ContestOpening,
  type Performance,
  type SolveRecord,
} from "./records.js";
import { assessSolve } from "./verify.js";

export const TIMED_SIZES = [2, 3, 4, 5, 6, 7];

const CONTEST_LISTS: Readonly<Record<Contest, string>> = {
  ranked: "Ranked",
  duel: "Duels",
  daily: "Daily",
  challenge: "Challenges",
};

/** An attempt at a contest. Later edits to its solve do not change its result. */
export interface ContestAttempt extends ContestOpening {
  /** Undefined while the attempt is open. */
  readonly result?: Performance;
  readonly reply?: Performance;
}

/** A solve, with the earlier state that merging an import needs. */
export interface StoredSolve {
  readonly solve: SolveRecord;
  readonly isDeleted: boolean;
  /** The values as first saved or last imported, without edits made in Algsmith. */
  readonly lastImport: { readonly penalty: number; readonly comment: string; readonly asOf: number };
}

const FORFEIT: Performance = { ms: 0, penalty: DNF };

/** The lists, solves and contests that result from replaying the history's records in order. */
export class History {
  readonly contests = new Map<string, ContestAttempt>();
  private readonly listsById = new Map<string, ListRecord>(
    TIMED_SIZES.map((size) => [
      String(size),
      { type: "list", id: String(size), name: Cube.ofSize(size).name, size },
    ]),
  );
  private readonly solves = new Map<string, StoredSolve>();
  /** Lists of a cube that version 0.1.0 imported as another puzzle, without checking their moves. */
  private readonly uncheckedLists = new Set<string>();
  private sorted: Map<string, SolveRecord[]> | undefined;
  private openId: string | undefined;

  get lists(): ListRecord[] {
    return [...this.listsById.values()].filter(({ isDeleted }) => !isDeleted);
  }

  list(id: string): ListRecord | undefined {
    return this.lists.find((list) => list.id === id);
  }

  /** The attempt at a contest that has no result yet. */
  get openAttempt(): ContestAttempt | undefined {
    const open = this.openId === undefined ? undefined : this.contests.get(this.openId);
    return open?.result ? undefined : open;
  }

  /** A list's cube size, even if the list is deleted. Undefined if the list has no record or solve yet. */
  sizeOf(list: string): number | null | undefined {
    return this.listsById.get(list)?.size;
  }

  solve(id: string): SolveRecord | undefined {
    const stored = this.solves.get(id);
    return stored?.isDeleted ? undefined : stored?.solve;
  }

  /** `size` is null for a puzzle that is not a cube. */
  solveWithSize(id: string): { solve: SolveRecord; size: number | null } | undefined {
    const solve = this.solve(id);
    return solve && { solve, size: cubeSizeOfSolve(solve, this.sizeOf(solve.list) ?? null) };
  }

  /** Every solve ever saved, in the order of saving. The solves of a deleted list count as deleted. */
  storedSolves(): StoredSolve[] {
    return Array.from(this.solves.values(), (stored) =>
      this.listsById.get(stored.solve.list)!.isDeleted ? { ...stored, isDeleted: true } : stored,
    );
  }

  /** A list's solves, oldest first. */
  solvesOf(list: string): readonly SolveRecord[] {
    if (!this.sorted) {
      const kept = [...this.solves.values()].filter(({ isDeleted }) => !isDeleted).map(({ solve }) => solve);
      const byList = groupBy(kept, (solve) => solve.list);
      this.sorted = new Map(Array.from(byList, ([id, solves]) => [id, sortByDate(solves)]));
    }
    return this.sorted.get(list) ?? [];
  }

  add(record: HistoryRecord): void {
    this.sorted = undefined;
    switch (record.type) {
      case "list":
        this.addList(record);
        break;
      case "solve":
        this.addSolve(record);
        break;
      case "edit":
        this.addEdit(record);
        break;
      case "open":
        if (this.contests.has(record.id)) break;
        this.close(FORFEIT);
        this.contests.set((this.openId = record.id), record);
        break;
      case "leave": {
        const open = this.openAttempt;
        if (open?.id === record.id) this.contests.set(open.id, { ...open, result: FORFEIT });
        break;
      }
      case "reply": {
        const sent = this.contests.get(record.id);
        if (sent) this.contests.set(record.id, { reply: record.rival, ...sent });
      }
    }
  }

  private addList(list: ListRecord): void {
    const size = list.size ?? cubeSizeOfType(scrambleTypeIn(list.csTimerOptions) ?? "");
    if (size !== list.size) this.uncheckedLists.add(list.id);
    this.listsById.set(list.id, { ...list, size });
  }

  private addSolve(record: SolveRecord): void {
    const { id, ms, penalty, comment = "", moves, fault, csTimer } = record;
    // Two windows that import the same file at once both write its solves.
    if (csTimer && this.solves.has(id)) return;
    const { size } = this.ensureList(record.list);
    // Version 0.1.0 struck out training solves, and left some lists unchecked.
    const isFromOldImport = csTimer !== undefined && csTimer.asOf === undefined;
    const needsCheck = isFromOldImport && (fault !== undefined || this.uncheckedLists.has(record.list));
    this.solves.set(id, {
      solve: needsCheck ? assessSolve({ ...record, fault: undefined }, size) : record,
      isDeleted: false,
      lastImport: { penalty, comment, asOf: csTimer?.asOf ?? 0 },
    });
    if (id === this.openId) this.close({ ms, penalty: fault ? DNF : penalty, moves });
  }

  /** The list for a new solve. So that the solve is visible, a deleted list is restored empty, and a missing one is created. */
  private ensureList(id: string): ListRecord {
    const list = this.listsById.get(id) ?? createImplicitList(id);
    if (list.isDeleted) {
      for (const stored of this.solves.values())
        if (stored.solve.list === id) this.solves.set(stored.solve.id, { ...stored, isDeleted: true });
    }
    const shown = list.isDeleted ? { ...list, isDeleted: false } : list;
    this.listsById.set(id, shown);
    return shown;
  }

  private addEdit({ id, penalty, comment, isDeleted = false, asOf }: EditRecord): void {
    const stored = this.solves.get(id);
    if (!stored || stored.isDeleted) return;
    const { solve, lastImport } = stored;
    const changes = { ...(penalty !== undefined && { penalty }), ...(comment !== undefined && { comment }) };
    this.solves.set(id, {
      solve: { ...solve, ...changes },
      isDeleted,
      lastImport: asOf === undefined ? lastImport : { ...lastImport, ...changes, asOf },
    });
  }

  private close(result: Performance): void {
    const open = this.openId === undefined ? undefined : this.contests.get(this.openId);
    if (open) this.contests.set(open.id, { ...open, result });
    this.openId = undefined;
  }
}

/** Creates the list of a contest, or a replacement for a list whose record is damaged. */
function createImplicitList(id: string): ListRecord {
  return Object.hasOwn(CONTEST_LISTS, id)
    ? { type: "list", id, name: CONTEST_LISTS[id as Contest], size: 3 }
    : { type: "list", id, name: "Recovered", size: null };
}

/** A solve without a date sorts right after the solve that was saved before it. */
function sortByDate(solves: readonly SolveRecord[]): SolveRecord[] {
  let at = 0;
  return solves
    .map((solve) => ({ solve, at: (at = solve.at || at) }))
    .sort((a, b) => a.at - b.at)
    .map(({ solve }) => solve);
}
