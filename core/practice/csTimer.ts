// csTimer's "Export to file" format, read and written.
import { AlgsmithError, fieldsOf } from "../util/index.js";
import { cubeSizeOfType, scrambleTypeFor, scrambleTypeIn } from "./csTimerTypes.js";
import type { History } from "./history.js";
import {
  countsInStatistics,
  isDate,
  isMs,
  isPenalty,
  isText,
  type ListRecord,
  type SolveRecord,
} from "./records.js";

/** A solve gets its id and list when it is added to a history. */
export type SessionSolve = Omit<SolveRecord, "id" | "list">;

export interface CsTimerSession extends Omit<ListRecord, "type" | "id"> {
  readonly solves: readonly SessionSolve[];
  /** Where the entries without a readable time are, such as `solve 2 of session1`. */
  readonly unreadable: readonly string[];
}

export interface CsTimerExport {
  readonly json: object;
  readonly exported: number;
  /** The number of struck-out solves, which are omitted because csTimer would count them. */
  readonly leftOut: number;
}

/** Reads a parsed export. Throws an error that says where the file is malformed. */
export function readSessions(json: unknown): CsTimerSession[] {
  const keys = Object.keys(fieldsOf(json)).filter((key) => /^session\d+$/.test(key));
  if (keys.length === 0) throw new AlgsmithError("it is not an export of csTimer, which has session1");
  const details = fieldsOf(parseIfText(fieldsOf(parseIfText(fieldsOf(json).properties)).sessionData));
  const sessions: CsTimerSession[] = [];
  for (const key of keys) {
    const entries = parseIfText(fieldsOf(json)[key]) ?? fieldsOf(json)[key] ?? [];
    if (!Array.isArray(entries)) throw new AlgsmithError(`${key} is not a list of solves`);
    const solves = entries.map(readSolve);
    const number = key.slice("session".length);
    // Older versions wrote the scramble type as `scr`.
    const { name, scr, opt = isText(scr) ? { scrType: scr } : undefined } = fieldsOf(details[number]);
    sessions.push({
      name: (isText(name) && name !== "") || isMs(name) ? String(name) : number,
      size: cubeSizeOfType(scrambleTypeIn(opt) ?? "333"),
      csTimerOptions: opt,
      solves: solves.filter((solve) => solve !== undefined),
      unreadable: solves.flatMap((solve, index) => (solve ? [] : `solve ${index + 1} of ${key}`)),
    });
  }
  return sessions;
}

export function describeUnreadable([first = "", ...others]: readonly string[]): string {
  return others.length === 0
    ? `${first} has no readable time, and was left out`
    : `${first} and ${others.length} more have no readable time, and were left out`;
}

/** Exports every list that has solves. csTimer recognises the file by `session1` being its first key. */
export function exportToCsTimer(history: History): CsTimerExport {
  const sessions = history.lists
    .map((list) => ({ list, solves: history.solvesOf(list.id).filter(countsInStatistics) }))
    .filter(({ solves }) => solves.length > 0);
  const entries = sessions.map(
    ({ list, solves }, index) =>
      [`session${index + 1}`, solves.map((solve) => writeSolve(solve, list.size))] as const,
  );
  const details = sessions.map(({ list }, index) => {
    const opt = { ...fieldsOf(list.csTimerOptions), scrType: scrambleTypeFor(list) };
    return [index + 1, { name: list.name, opt, rank: index + 1 }] as const;
  });
  const properties = { sessionN: sessions.length, sessionData: JSON.stringify(Object.fromEntries(details)) };
  const exported = sessions.reduce((sum, { solves }) => sum + solves.length, 0);
  const total = history.lists.reduce((sum, { id }) => sum + history.solvesOf(id).length, 0);
  return { json: { ...Object.fromEntries(entries), properties }, exported, leftOut: total - exported };
}

/** A key that survives an export and re-import, because csTimer cannot edit these three fields. */
export function identityOf({ at, ms, scramble }: Pick<SolveRecord, "at" | "ms" | "scramble">): string {
  return `${Math.floor(at / 1000)} ${ms} ${scramble}`;
}

/** Only the penalty and the time are required: csTimer writes `null` for anything else that it lacks. */
function readSolve(entry: unknown): SessionSolve | undefined {
  const [times, scramble, comment, seconds, extra] = listOf(entry);
  const [penalty, ms, ...splits] = listOf(times);
  const [moves, ...rest] = listOf(extra);
  if (!isPenalty(penalty) || !isMs(ms)) return undefined;
  return {
    type: "solve",
    at: isMs(seconds) && isDate(1000 * seconds) ? 1000 * seconds : 0,
    ms,
    penalty,
    scramble: isText(scramble) ? scramble : "",
    comment: isText(comment) && comment ? comment : undefined,
    moves: isText(moves) && moves ? moves : undefined,
    csTimer: { splits: splits.map((split) => (isMs(split) ? split : 0)), rest },
  };
}

function writeSolve(solve: SolveRecord, size: number | null): unknown[] {
  const { ms, penalty, scramble, comment = "", at, moves, phases = [], memoMs, csTimer } = solve;
  const phaseEnds = memoMs === undefined ? phases.slice(0, -1).map(([, endMs]) => endMs) : [memoMs];
  const times = [penalty, ms, ...(csTimer?.splits ?? phaseEnds.reverse())];
  const rest = csTimer?.rest ?? [String(size).repeat(3), moves?.split(" ").length];
  return [times, scramble, comment, Math.floor(at / 1000), ...(moves ? [[moves, ...rest]] : [])];
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** csTimer stores some parts as JSON inside a string, and its older versions did so for more of them. */
function parseIfText(value: unknown): unknown {
  try {
    return isText(value) ? JSON.parse(value) : value;
  } catch {
    return undefined;
  }
}
