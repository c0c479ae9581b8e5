// Merges csTimer's sessions into a history that may hold an earlier export of them.
import { groupBy } from "../util/index.js";
import { identityOf, type CsTimerSession, type SessionSolve } from "./csTimer.js";
import type { History, StoredSolve } from "./history.js";
import type { EditRecord, ListRecord, SolveRecord } from "./records.js";

/** The outcome of an import, as counts of solves. */
export interface ImportCounts {
  readonly added: number;
  /** Solves that the history had already, and whose penalty or comment csTimer has changed since. */
  readonly updated: number;
  /** The other solves that the history had already. */
  readonly known: number;
  /** Solves that the user had deleted, and that stay deleted. */
  readonly deleted: number;
  /** Added solves whose moves fail verification. */
  readonly faulty: number;
  readonly lastList: string | null;
}

export interface ImportPlan extends Pick<ImportCounts, "known" | "deleted"> {
  readonly newLists: readonly ListRecord[];
  /** The moves of these solves have not been verified yet. */
  readonly newSolves: readonly { readonly solve: SolveRecord; readonly list: ListRecord }[];
  readonly edits: readonly EditRecord[];
  /** Edits that change no value: each records, on a session's first solve, the date of the newest export seen. */
  readonly marks: readonly EditRecord[];
}

export interface ImportOptions {
  /** Must give equal ids for equal text, so that two windows that import at once write the same records. */
  readonly idFor: (text: string) => string;
  readonly restoresDeleted: boolean;
}

/** An incoming solve is either stored already, or new. */
type Match = { readonly stored: StoredSolve } | { readonly newId: string };

export function planImport(
  history: History,
  sessions: readonly CsTimerSession[],
  options: ImportOptions,
): ImportPlan {
  const incoming = sessions.flatMap(({ solves }) => solves);
  const matches = matchSolves(history, incoming, options);
  const asOf = incoming.reduce((latest, { at }) => Math.max(latest, at), 0);
  const newLists: ListRecord[] = [];
  const newSolves: { solve: SolveRecord; list: ListRecord }[] = [];
  const edits: EditRecord[] = [];
  const marks: EditRecord[] = [];
  let deleted = 0;

  for (const { name, size, csTimerOptions, solves } of sessions) {
    const stored = solves
      .map((solve) => matches.get(solve)!)
      .flatMap((match) => ("stored" in match ? match.stored : []));
    const seenAsOf = stored.reduce((latest, { lastImport }) => Math.max(latest, lastImport.asOf), 0);
    const first = stored.find(({ isDeleted }) => !isDeleted);
    if (first && asOf > seenAsOf) marks.push({ type: "edit", id: first.solve.id, asOf });
    let list =
      listWithMostSolves(history, stored) ??
      [...history.lists, ...newLists].find((each) => each.name === name && each.size === size);
    for (const solve of solves) {
      const match = matches.get(solve)!;
      if ("newId" in match) {
        if (!list) {
          list = { type: "list", id: options.idFor(`list ${match.newId}`), name, size, csTimerOptions };
          newLists.push(list);
        }
        const csTimer = { ...solve.csTimer!, asOf };
        newSolves.push({ solve: { ...solve, id: match.newId, list: list.id, csTimer }, list });
      } else if (match.stored.isDeleted) {
        deleted++;
      } else if (asOf >= seenAsOf) {
        const edit = editFor(match.stored, solve, asOf);
        if (edit) edits.push(edit);
      }
    }
  }
  const known = incoming.length - newSolves.length - edits.length - deleted;
  return { newLists, newSolves, edits, marks, known, deleted };
}

/** Solves without a date or scramble can be identical, so the nth in the file matches the nth in the history. */
function matchSolves(
  history: History,
  incoming: readonly SessionSolve[],
  { idFor, restoresDeleted }: ImportOptions,
): Map<SessionSolve, Match> {
  const storedByIdentity = groupBy(history.storedSolves(), ({ solve }) => identityOf(solve));
  const matches = new Map<SessionSolve, Match>();
  for (const [identity, alike] of groupBy(incoming, identityOf)) {
    const all = storedByIdentity.get(identity) ?? [];
    const kept = all.filter(({ isDeleted }) => !isDeleted);
    // A solve that was deleted and then imported again is there twice.
    const stored = restoresDeleted || kept.length >= alike.length ? kept : all;
    alike.forEach((solve, index) => {
      const copy = all.length + index - stored.length;
      matches.set(solve, stored[index] ? { stored: stored[index] } : { newId: idFor(`${identity} ${copy}`) });
    });
  }
  return matches;
}

/** Finds a session's list by its solves, since the name can change on either side and csTimer renumbers sessions. */
function listWithMostSolves(history: History, stored: readonly StoredSolve[]): ListRecord | undefined {
  return [...groupBy(stored, ({ solve }) => solve.list)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([id]) => history.list(id))
    .find((list) => list !== undefined);
}

/** The edit that applies what csTimer has changed since the last import, and keeps changes made only in Algsmith. */
function editFor(
  { solve, lastImport }: StoredSolve,
  incoming: SessionSolve,
  asOf: number,
): EditRecord | undefined {
  const { penalty, comment = "" } = incoming;
  // A solve that was timed and then edited here may have gone to csTimer before the edit or after it.
  const isEditedHere = solve.penalty !== lastImport.penalty || (solve.comment ?? "") !== lastImport.comment;
  if (!solve.csTimer && isEditedHere) return undefined;
  const changes = {
    ...(penalty !== lastImport.penalty && { penalty }),
    ...(comment !== lastImport.comment && { comment }),
  };
  return Object.keys(changes).length > 0 ? { type: "edit", id: solve.id, ...changes, asOf } : undefined;
}
