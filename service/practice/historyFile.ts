// The file that carries a history to another device. docs/formats.md describes it.
import {
  History,
  isKnownRecordType,
  planContestMerge,
  planSolveMerge,
  type HistoryRecord,
  type Rep,
} from "../../core/practice/index.js";
import { AlgsmithError, fieldsOf } from "../../core/util/index.js";
import type { FileDamage } from "../../protocol/practiceQueries.js";
import { headerOf, parseJournalLine } from "../journal.js";
import { HISTORY_FORMAT } from "./store.js";

export interface HistoryFile {
  readonly history: History;
  readonly reps: readonly Rep[];
  readonly damage: FileDamage;
}

/** Matches one line at a time, since splitting a file of nothing but line breaks would run out of memory. */
const LINE = /([^\r\n]*)(?:\r\n?|\n|$)/g;
const HEAD_LENGTH = 4096;

/** The file's records are those that merging the history into an empty one would add. */
export function writeHistoryFile(history: History, reps: readonly Rep[]): string {
  const records = [
    ...planSolveMerge(new History(), history).records,
    ...planContestMerge(new Map(), history.contests),
    ...reps,
  ];
  if (records.length === 0) throw new AlgsmithError("there are no solves or reps yet");
  const header = { ...headerOf(HISTORY_FORMAT), records: records.length };
  return [header, ...records].map((line) => `${JSON.stringify(line)}\n`).join("");
}

/** Reads a saved history, or either of the journals themselves. Throws if it is something else. */
export function readHistoryFile(text: string): HistoryFile {
  const history = new History();
  const reps: Rep[] = [];
  let [number, promised, records, damaged, unknown] = [0, 0, 0, 0, 0];
  let firstDamaged: number | null = null;
  for (const [, line] of text.matchAll(LINE)) {
    number++;
    const read = parseJournalLine(line!, HISTORY_FORMAT);
    if (read.kind === "newer") throw unknownVersionError(fieldsOf(read.value).version, number);
    if (read.kind === "header") promised += Number(fieldsOf(read.value).records) || 0;
    if (read.kind === "damaged") [damaged, firstDamaged] = [damaged + 1, firstDamaged ?? number];
    if (read.kind !== "record") continue;
    records++;
    const record = read.value as HistoryRecord | Rep;
    if (!isKnownRecordType(record.type)) unknown++;
    else if (record.type === "rep") reps.push(record);
    else history.add(record);
  }
  if (reps.length + history.storedSolves().length === 0 && !isHistoryFile(text))
    throw new AlgsmithError(whyNotHistory(text));
  return {
    history,
    reps,
    damage: { damaged, firstDamaged, unknown, missing: Math.max(0, promised - records - damaged) },
  };
}

export function isHistoryFile(text: string): boolean {
  return new RegExp(`^\\s*\\{\\s*"format":\\s*"${HISTORY_FORMAT.name}".*\\}`).test(
    text.slice(0, HEAD_LENGTH),
  );
}

function unknownVersionError(version: unknown, line: number): AlgsmithError {
  return typeof version === "number" && version > HISTORY_FORMAT.version
    ? new AlgsmithError("it is from a newer version of Algsmith. Update this one first.", "newer-format")
    : new AlgsmithError(`the version in line ${line} is not a number that Algsmith has written`);
}

function whyNotHistory(text: string): string {
  const head = text.slice(0, HEAD_LENGTH);
  if (text.trim() === "") return "it is empty";
  if (/"session\d+"\s*:|"sessionData"/.test(head))
    return "it is an export of csTimer. Use “Import from csTimer” for it.";
  if (head.includes("\0")) return "it is not text in UTF-8";
  if (head.includes(HISTORY_FORMAT.name))
    return "it is cut short or reformatted, so that no line holds a whole record";
  return "it is not a history of Algsmith. “Save History” in the Progress tab makes one.";
}
