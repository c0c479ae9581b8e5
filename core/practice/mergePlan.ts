// Merges one history into another. Wherever the two differ, the winner depends on the values alone and not on which
// side merges, so both sides converge, and a file that is merged again, or an older one, changes nothing.
import { groupBy } from "../util/index.js";
import { identityOf } from "./csTimer.js";
import { EVENTS } from "./events.js";
import { EDITED_FIELDS, storedSolveOf, type History, type StoredList, type StoredSolve } from "./history.js";
import { compareKeys } from "./ordering.js";
import type { EditRecord, HistoryRecord, ListRecord, Rep, SolveRecord } from "./records.js";

export interface SolveMerge {
  /** In the order in which they must be added. The moves of the solves among them have not been verified here. */
  readonly records: readonly HistoryRecord[];
  /** The cube size of each list, once the records are added. */
  readonly sizes: ReadonlyMap<string, number | null>;
}

/** Our copy of each of their solves that we have. */
type SolveMatches = ReadonlyMap<StoredSolve, StoredSolve>;

/** The records that give `ours` the lists, solves, edits and deletions of `theirs`. */
export function planSolveMerge(ours: History, theirs: History): SolveMerge {
  const [ourSolves, theirSolves] = [ours.storedSolves(), theirs.storedSolves()];
  const matches = matchSolves(ourSolves, theirSolves);
  const twins = matchLists(ours, theirs, matches);
  const ourListId = (id: string): string => twins.get(id) ?? id;

  const takenIds = new Set(ourSolves.map(({ solve }) => solve.id));
  // Their solve of a daily scramble or a challenge must not close our own attempt at it.
  for (const { id, at } of theirs.contests.values())
    if ((ours.contests.get(id)?.at ?? at) !== at) takenIds.add(id);
  const listsOfKeptSolves = new Map(ourSolves.filter(isKept).map(({ solve }) => [solve.id, solve.list]));
  const grownLists = new Set<string>();
  const solveRecords: HistoryRecord[] = [];
  for (const incoming of theirSolves) {
    const list = ourListId(incoming.solve.list);
    let own = matches.get(incoming);
    if (!own) {
      const solve = uneditedCopy(incoming, takeFreeId(incoming.solve.id, takenIds), list);
      solveRecords.push(solve);
      grownLists.add(list);
      own = storedSolveOf(solve, incoming.sortAt);
    }
    if (own.isDeleted) continue;
    const { id } = own.solve;
    if (incoming.isDeleted) {
      solveRecords.push({ type: "edit", id, isDeleted: true });
      listsOfKeptSolves.delete(id);
    } else {
      const edits = newerEdits(own, incoming, list);
      solveRecords.push(...edits);
      listsOfKeptSolves.set(id, edits.find((edit) => edit.list !== undefined)?.list ?? own.solve.list);
    }
  }

  const listsInUse = new Set([...EVENTS.map(({ id }) => id), ...listsOfKeptSolves.values()]);
  const sizes = new Map<string, number | null>();
  const [namings, deletions]: [ListRecord[], ListRecord[]] = [[], []];
  for (const incoming of theirs.storedLists.values()) {
    const id = ourListId(incoming.list.id);
    const own = ours.storedLists.get(id);
    const wasDeleted = Boolean(own?.list.isDeleted);
    const { list: named, namedAt } = own && !hasNewerName(incoming, own) ? own : incoming;
    const size = own?.list.size ?? incoming.list.size;
    const list = { ...named, id, size, at: namedAt };
    sizes.set(id, size);
    if (named !== own?.list || size !== own.list.size)
      namings.push({ ...list, isDeleted: wasDeleted || undefined });
    // A new solve brings a deleted list back, even if that solve is deleted too.
    const needsDeleting = wasDeleted ? grownLists.has(id) : incoming.list.isDeleted;
    if (needsDeleting && !listsInUse.has(id)) deletions.push({ ...list, isDeleted: true });
  }
  return { records: [...namings, ...solveRecords, ...deletions], sizes };
}

/** The reps of `theirs` that `ours` lacks. A rep has no id, but is never edited. */
export function missingReps(ours: readonly Rep[], theirs: readonly Rep[]): Rep[] {
  const identity = ({ at, ms, input, key }: Rep): string => JSON.stringify([at, ms, input, key]);
  const unmatched = groupBy(ours, identity);
  return theirs.filter((rep) => !unmatched.get(identity(rep))?.pop());
}

function isKept({ isDeleted }: StoredSolve): boolean {
  return !isDeleted;
}

/**
 * An id alone does not tell: a solve that went through csTimer has a new one, and attempts at one daily scramble share
 * theirs. Among solves that are alike, equal ids match first, and then the nth matches the nth.
 */
function matchSolves(ours: readonly StoredSolve[], theirs: readonly StoredSolve[]): SolveMatches {
  const identity = ({ solve }: StoredSolve): string => identityOf(solve);
  const oursById = new Map(ours.map((own) => [own.solve.id, own]));
  const matches = new Map<StoredSolve, StoredSolve>();
  for (const incoming of theirs) {
    const own = oursById.get(incoming.solve.id);
    if (!own || identity(own) !== identity(incoming)) continue;
    matches.set(incoming, own);
    oursById.delete(own.solve.id);
  }
  const unmatched = groupBy([...oursById.values()].reverse(), identity);
  for (const incoming of theirs) {
    const own = matches.has(incoming) ? undefined : unmatched.get(identity(incoming))?.pop();
    if (own) matches.set(incoming, own);
  }
  return matches;
}

/** Our id for each of their lists that we have under another, as when both sides imported one session of csTimer. */
function matchLists(ours: History, theirs: History, matches: SolveMatches): Map<string, string> {
  const pairs = Array.from(
    matches,
    ([incoming, own]) => [incoming.solve.list, own.solve.list] as const,
  ).filter(([theirId, ourId]) => !ours.storedLists.has(theirId) && !theirs.storedLists.has(ourId));
  const byShared = [...groupBy(pairs, (pair) => JSON.stringify(pair)).values()].sort(
    (a, b) => b.length - a.length,
  );
  const twins = new Map<string, string>();
  for (const [theirId, ourId] of byShared.map(([pair]) => pair!)) {
    if (!twins.has(theirId) && ![...twins.values()].includes(ourId)) twins.set(theirId, ourId);
  }
  return twins;
}

function takeFreeId(wanted: string, taken: Set<string>): string {
  let id = wanted;
  for (let copy = 2; taken.has(id); copy++) id = `${wanted} ${copy}`;
  taken.add(id);
  return id;
}

/** The solve as it was first saved or last imported. */
function uneditedCopy({ solve, lastImport, sortAt }: StoredSolve, id: string, list: string): SolveRecord {
  const { penalty, comment, asOf } = lastImport;
  const csTimer = solve.csTimer && { ...solve.csTimer, asOf };
  return { ...solve, id, list, penalty, comment: comment || undefined, csTimer, sortAt };
}

/** The edits that `incoming` has and `own` lacks. `list` is our id for the list of `incoming`. */
function newerEdits(own: StoredSolve, incoming: StoredSolve, list: string): EditRecord[] {
  const { id } = own.solve;
  const edits: EditRecord[] = [];
  const importKey = ({ lastImport: { asOf, penalty, comment } }: StoredSolve): (number | string)[] => [
    asOf,
    penalty,
    comment,
  ];
  // With the date 0, what csTimer had replaces only a value that was never edited.
  if (compareKeys(importKey(incoming), importKey(own)) > 0)
    edits.push({ type: "edit", id, ...incoming.lastImport, at: 0 });

  for (const field of EDITED_FIELDS) {
    const [at, value] = [incoming.editedAt[field], incoming.solve[field] ?? ""];
    if (at > 0 && compareKeys([at, value], [own.editedAt[field], own.solve[field] ?? ""]) > 0)
      edits.push({ type: "edit", id, [field]: value, at });
  }

  // Imports can put one solve in two lists. The shorter id wins, so the solve ends in a built-in list if it was in one.
  if (compareKeys([list.length, list], [own.solve.list.length, own.solve.list]) < 0)
    edits.push({ type: "edit", id, list });
  return edits;
}

function hasNewerName(incoming: StoredList, own: StoredList): boolean {
  return compareKeys([incoming.namedAt, incoming.list.name], [own.namedAt, own.list.name]) > 0;
}
