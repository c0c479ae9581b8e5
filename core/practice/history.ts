import { groupBy } from "../util/index.js";
import { cubeSizeOfSolve, cubeSizeOfType, scrambleTypeIn } from "./csTimerTypes.js";
import { EVENTS } from "./events.js";
import {
  DNF,
  MAX_DATE,
  type Contest,
  type EditRecord,
  type FinishedContest,
  type HistoryRecord,
  type ListRecord,
  type ContestOpening,
  type Performance,
  type SolveRecord,
} from "./records.js";
import { assessSolve } from "./verify.js";

/** The id of the list that has a copy of each solve made for a club. */
export const CLUB_LIST = "club";

const CONTEST_LISTS: Readonly<Record<Contest | typeof CLUB_LIST, string>> = {
  ranked: "Ranked",
  duel: "Duels",
  daily: "Daily",
  challenge: "Challenges",
  club: "Club",
};

/** An attempt at a contest. Later edits to its solve do not change its result. */
export interface ContestAttempt extends ContestOpening {
  /** Undefined while the attempt is open. */
  readonly result?: Performance | undefined;
  readonly reply?: Performance | undefined;
}

export const EDITED_FIELDS = ["penalty", "comment"] as const;

/** A solve, with the earlier state that an import or a merge needs. */
export interface StoredSolve {
  readonly solve: SolveRecord;
  readonly isDeleted: boolean;
  /** The values as first saved or last imported, without edits made in Algsmith. */
  readonly lastImport: { readonly penalty: number; readonly comment: string; readonly asOf: number };
  /** When each field was last edited, or 0. */
  readonly editedAt: Readonly<Record<(typeof EDITED_FIELDS)[number], number>>;
  /** Its date, or just after the solve that was saved before it, if it has no date or the same one. */
  readonly sortAt: number;
}

export interface StoredList {
  readonly list: ListRecord;
  /** When it got its name, or 0 if it has no record. */
  readonly namedAt: number;
}

const FORFEIT: Performance = { ms: 0, penalty: DNF };
const NEVER_EDITED = { penalty: 0, comment: 0 };
/** A power of two, which adds exactly to any date of this century. */
const SORT_STEP_MS = 2 ** -10;

/** The lists, solves and contests that result from replaying the history's records in order. */
export class History {
  readonly contests = new Map<string, ContestAttempt>();
  private readonly listsById = new Map<string, StoredList>(
    EVENTS.map(({ id, name, size }) => [id, { list: { type: "list", id, name, size }, namedAt: 0 }]),
  );
  private readonly solves = new Map<string, StoredSolve>();
  /** Lists of a cube that version 0.1.0 imported as another puzzle, without checking their moves. */
  private readonly uncheckedLists = new Set<string>();
  /** The `sortAt` of the solve that was last saved in each list. */
  private readonly lastSortAt = new Map<string, number>();
  private sorted: Map<string, SolveRecord[]> | undefined;
  private openId: string | undefined;

  get lists(): ListRecord[] {
    return Array.from(this.listsById.values(), ({ list }) => list).filter(({ isDeleted }) => !isDeleted);
  }

  /** Every list by its id, with those that are deleted. */
  get storedLists(): ReadonlyMap<string, StoredList> {
    return this.listsById;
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
    return this.listsById.get(list)?.list.size;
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
      this.listsById.get(stored.solve.list)!.list.isDeleted ? { ...stored, isDeleted: true } : stored,
    );
  }

  /** A list's solves, oldest first. */
  solvesOf(list: string): readonly SolveRecord[] {
    if (!this.sorted) {
      const kept = [...this.solves.values()].filter(({ isDeleted }) => !isDeleted);
      const byList = groupBy(kept, ({ solve }) => solve.list);
      this.sorted = new Map(Array.from(byList, ([id, solves]) => [id, sortByDate(solves)]));
    }
    return this.sorted.get(list) ?? [];
  }

  /** Dates a change that the user makes now. It is dated after what it replaces, even if another device's clock ran ahead. */
  dated(record: ListRecord | EditRecord, now: number): ListRecord | EditRecord {
    if (record.type === "list") return { ...record, at: this.dateOfName(record, now) };
    const { penalty, comment } = this.solves.get(record.id)?.editedAt ?? NEVER_EDITED;
    return { ...record, at: dateAfter(Math.max(penalty, comment), now) };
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
      case "contest":
        this.addContest(record);
        break;
      case "leave": {
        const open = this.openAttempt;
        if (open?.id === record.id) this.contests.set(open.id, { ...open, result: FORFEIT });
        break;
      }
      case "reply": {
        const sent = this.contests.get(record.id);
        if (sent) this.contests.set(record.id, { ...sent, reply: sent.reply ?? record.rival });
      }
    }
  }

  private addList(list: ListRecord): void {
    const size = list.size ?? cubeSizeOfType(scrambleTypeIn(list.csTimerOptions) ?? "");
    if (size !== list.size) this.uncheckedLists.add(list.id);
    const wasUnknown = this.sizeOf(list.id) === null;
    this.listsById.set(list.id, { list: { ...list, size }, namedAt: list.at ?? this.dateOfName(list, 0) });
    // A merge can bring the record of a recovered list, whose solves could not be verified without its size.
    if (wasUnknown && size !== null)
      this.updateSolvesOf(list.id, (stored) => ({ ...stored, solve: assessSolve(stored.solve, size) }));
  }

  private dateOfName({ id, name }: ListRecord, now: number): number {
    const { list, namedAt = 0 } = this.listsById.get(id) ?? {};
    return list?.name === name ? namedAt : dateAfter(namedAt, now);
  }

  private addSolve(record: SolveRecord): void {
    const { id, ms, penalty, moves, fault, csTimer } = record;
    // Two windows that import the same file at once both write its solves.
    if (csTimer && this.solves.has(id)) return;
    const { size } = this.ensureList(record.list);
    // Version 0.1.0 struck out training solves, and left some lists unchecked.
    const isFromOldImport = csTimer !== undefined && csTimer.asOf === undefined;
    const needsCheck = isFromOldImport && (fault !== undefined || this.uncheckedLists.has(record.list));
    const solve = needsCheck ? assessSolve({ ...record, fault: undefined }, size) : record;
    this.solves.set(id, storedSolveOf(solve, this.nextSortAt(record)));
    if (id === this.openId) this.close({ ms, penalty: fault ? DNF : penalty, moves });
  }

  private nextSortAt({ list, at, sortAt: given }: SolveRecord): number {
    const last = this.lastSortAt.get(list) ?? 0;
    const sortAt = given ?? (at === 0 || at === Math.floor(last) ? last + SORT_STEP_MS : at);
    this.lastSortAt.set(list, sortAt);
    return sortAt;
  }

  /** The list for a new solve. So that the solve is visible, a deleted list is restored empty, and a missing one is created. */
  private ensureList(id: string): ListRecord {
    const known = this.listsById.get(id);
    if (known && !known.list.isDeleted) return known.list;
    if (known) this.updateSolvesOf(id, (stored) => ({ ...stored, isDeleted: true }));
    const list = known ? { ...known.list, isDeleted: false } : createImplicitList(id);
    this.listsById.set(id, { list, namedAt: known?.namedAt ?? 0 });
    return list;
  }

  private updateSolvesOf(list: string, update: (stored: StoredSolve) => StoredSolve): void {
    for (const [id, stored] of this.solves)
      if (stored.solve.list === list) this.solves.set(id, update(stored));
  }

  private addEdit(edit: EditRecord): void {
    const { id, isDeleted = false, at, asOf, list } = edit;
    const stored = this.solves.get(id);
    if (!stored || stored.isDeleted) return;
    let { solve, lastImport, editedAt } = stored;
    if (asOf !== undefined) lastImport = { ...lastImport, asOf };
    if (list !== undefined) solve = { ...solve, list: this.ensureList(list).id };
    for (const field of EDITED_FIELDS.filter((each) => edit[each] !== undefined)) {
      if (asOf !== undefined) lastImport = { ...lastImport, [field]: edit[field] };
      if (at !== undefined && at < editedAt[field]) continue;
      solve = { ...solve, [field]: edit[field] };
      editedAt = { ...editedAt, [field]: at ?? dateAfter(editedAt[field], asOf ?? 0) };
    }
    this.solves.set(id, { ...stored, solve, isDeleted, lastImport, editedAt });
  }

  private addContest(attempt: FinishedContest): void {
    if (attempt.id === this.openId) this.openId = undefined;
    this.contests.set(attempt.id, { ...attempt, type: "open" });
  }

  private close(result: Performance): void {
    const open = this.openId === undefined ? undefined : this.contests.get(this.openId);
    if (open) this.contests.set(open.id, { ...open, result });
    this.openId = undefined;
  }
}

/** A solve as it is when it has just been saved. */
export function storedSolveOf(solve: SolveRecord, sortAt: number): StoredSolve {
  const lastImport = { penalty: solve.penalty, comment: solve.comment ?? "", asOf: solve.csTimer?.asOf ?? 0 };
  return { solve, isDeleted: false, lastImport, editedAt: NEVER_EDITED, sortAt };
}

/** Creates the list of a contest, or a replacement for a list whose record is damaged. */
function createImplicitList(id: string): ListRecord {
  return Object.hasOwn(CONTEST_LISTS, id)
    ? { type: "list", id, name: CONTEST_LISTS[id as Contest], size: 3 }
    : { type: "list", id, name: "Recovered", size: null };
}

/** `now`, unless that is not after `previous`. */
function dateAfter(previous: number, now: number): number {
  return Math.min(Math.max(previous + 1, now), MAX_DATE);
}

/** Ties go by id, so that the order does not depend on which of two histories had a solve first. */
function sortByDate(solves: StoredSolve[]): SolveRecord[] {
  return solves
    .sort((a, b) => a.sortAt - b.sortAt || (a.solve.id < b.solve.id ? -1 : 1))
    .map(({ solve }) => solve);
}
