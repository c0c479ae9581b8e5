import { fieldsOf } from "../notation/fields.js";
import type { History } from "./history.js";
import { isDate, isMs, isPenalty, isText } from "./readRecord.js";
import type { List, Solve } from "./records.js";

/** A session of csTimer's. It has no ids until it joins a history. */
export interface Session extends Omit<List, "type" | "id"> {
  readonly solves: readonly Omit<Solve, "id" | "list">[];
}

/** csTimer's usual scramble for each cube. */
const SCRAMBLE_TYPES: Readonly<Record<number, string>> = {
  2: "222so",
  3: "333",
  4: "444wca",
  5: "555wca",
  6: "666wca",
  7: "777wca",
};
/** Its names for steps and cases of the 3x3x3. */
const OF_3X3X3 =
  /^(?:edges|corners|ll|zbll|cll|ell|cmll|lse|lsemu|f2l|lsll2|oll|pll|coll|2gll|zzll|zbls|easyc|easyxc|eoline|2gen|roux)$/;

/** Reads a parsed export, or says what is wrong with it and where. */
export function readSessions(json: unknown): Session[] | string {
  const names = Object.keys(fieldsOf(json)).filter((name) => /^session\d+$/.test(name));
  if (names.length === 0) return "it is not an export of csTimer, which has session1";
  const details = fieldsOf(parsedIfText(fieldsOf(parsedIfText(fieldsOf(json).properties)).sessionData));
  const sessions: Session[] = [];
  for (const key of names) {
    const entries = parsedIfText(fieldsOf(json)[key]);
    if (!Array.isArray(entries)) return `${key} is not a list of solves`;
    const solves = entries.map(solveOf);
    if (solves.includes(undefined))
      return `solve ${solves.indexOf(undefined) + 1} of ${key} is not [[penalty, ms], scramble, comment, date]`;
    const number = key.slice("session".length);
    const { name = number, opt } = fieldsOf(details[number]);
    const title = isText(name) || isMs(name) ? String(name) : number;
    sessions.push({
      name: title,
      size: sizeOf(fieldsOf(opt).scrType),
      csTimerOptions: opt,
      solves: solves as Session["solves"],
    });
  }
  return sessions;
}

/** Every list that has solves. */
export function csTimerExport(history: History): object {
  const lists = history.lists.filter(({ id }) => history.solvesOf(id).length > 0);
  const details = lists.map(
    ({ name, size, csTimerOptions }, index) =>
      [
        index + 1,
        { name, opt: csTimerOptions ?? { scrType: SCRAMBLE_TYPES[size ?? 3] }, rank: index + 1 },
      ] as const,
  );
  return {
    ...Object.fromEntries(
      lists.map(({ id, size }, index) => [
        `session${index + 1}`,
        history.solvesOf(id).map((solve) => entryOf(solve, size)),
      ]),
    ),
    properties: { sessionN: lists.length, sessionData: JSON.stringify(Object.fromEntries(details)) },
  };
}

/** Equal for a solve before an export and after the import. */
export function identityOf({ at, ms, scramble }: Pick<Solve, "at" | "ms" | "scramble">): string {
  return `${Math.floor(at / 1000)} ${ms} ${scramble}`;
}

function solveOf(entry: unknown): Session["solves"][number] | undefined {
  const [times, scramble = "", comment = "", seconds = 0, extra] = listOf(entry);
  const [penalty, ms, ...splits] = listOf(times);
  const [moves, ...rest] = listOf(extra);
  const isWhole =
    isPenalty(penalty) &&
    isMs(ms) &&
    splits.every(isMs) &&
    isText(scramble) &&
    isText(comment) &&
    isMs(seconds);
  if (!isWhole || !isDate(1000 * seconds)) return undefined;
  const at = 1000 * seconds;
  return {
    type: "solve",
    at,
    ms,
    penalty,
    scramble,
    comment: comment || undefined,
    moves: isText(moves) && moves ? moves : undefined,
    csTimer: { splits, rest },
  };
}

function entryOf(
  { ms, penalty, scramble, comment = "", at, moves, phases = [], csTimer }: Solve,
  size: number | null,
): unknown[] {
  const splits =
    csTimer?.splits ??
    phases
      .slice(0, -1)
      .map(([, endMs]) => endMs)
      .reverse();
  const rest = csTimer?.rest ?? [String(size).repeat(3), moves?.split(" ").length];
  return [
    [penalty, ms, ...splits],
    scramble,
    comment,
    Math.floor(at / 1000),
    ...(moves ? [[moves, ...rest]] : []),
  ];
}

function sizeOf(scrambleType: unknown = "333"): number | null {
  if (!isText(scrambleType)) return null;
  if (OF_3X3X3.test(scrambleType)) return 3;
  const size = /^([2-7])\1\1/.exec(scrambleType)?.[1];
  return size ? Number(size) : null;
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Some parts are JSON in a string, and older versions wrote more of them so. */
function parsedIfText(value: unknown): unknown {
  try {
    return isText(value) ? JSON.parse(value) : value;
  } catch {
    return undefined;
  }
}
