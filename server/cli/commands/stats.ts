// `algsmith stats`: averages and phase times from the solve history or a csTimer export.

import { open } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import {
  assessSolve,
  averageCountsFor,
  averageName,
  averageOf,
  bestOf,
  countsInStatistics,
  describeUnreadable,
  History,
  phaseFigures,
  readSessions,
  resultOf,
  resultText,
  type HistoryRecord,
  type SolveRecord,
} from "../../../core/practice/index.js";
import { counted, toFailure } from "../../../core/util/index.js";
import { maxExportBytes } from "../../../service/exchange/capacity.js";
import { Journal } from "../../../service/journal.js";
import { HISTORY_FILE, HISTORY_FORMAT } from "../../../service/practice/store.js";
import { fileStorage } from "../../platform/node/fileLog.js";
import { homeFolder } from "../../platform/node/home.js";
import { heapBytes } from "../../platform/node/memory.js";
import { readJson, withFileName } from "../files.js";
import { fileFailure, printable, printLine, warn, type JsonOption, refuseCall } from "../output.js";

interface SolveList {
  readonly name: string;
  readonly size: number | null;
  readonly solves: readonly SolveRecord[];
  readonly unreadable?: readonly string[];
}

interface Figures {
  readonly name: string;
  readonly count: number;
  readonly best: number;
  readonly phases: readonly PhaseFigures[];
}

type PhaseFigures = { name: string } & Record<"count" | "skips" | "mean" | "recognition" | "moves", number>;

const HEAD_BYTES = 4096;

export async function stats(givenPath: string | undefined, { json }: JsonOption): Promise<void> {
  const path = givenPath ?? join(homeFolder(), HISTORY_FILE);
  const all =
    givenPath === undefined || (await isHistory(path)) ? await readHistory(path) : await readExport(path);
  const lists = all.filter(({ solves }) => solves.length > 0);
  for (const { name, solves } of lists) {
    const { length } = solves.filter((solve) => !countsInStatistics(solve));
    if (length > 0)
      warn(
        `${name}: left out ${counted(length, "solve")} whose moves disagree with the scramble or the time.`,
      );
  }
  // JSON has null for a DNF, and for too few solves.
  const figures = lists.map(figuresOf);
  if (json) printLine(JSON.stringify(figures, null, 2));
  else printLine(figures.map(textOf).join("\n\n") || "There are no solves.");
  const unreadable = all.flatMap((list) => list.unreadable ?? []);
  if (unreadable.length > 0) throw fileFailure("read", path, describeUnreadable(unreadable));
}

function figuresOf({ name, size, solves: all }: SolveList): Figures {
  const solves = all.filter(countsInStatistics);
  const results = solves.map(resultOf);
  const averages = averageCountsFor(size).map(
    (count) => [averageName(count), averageOf(results, count)] as const,
  );
  const phases = phaseFigures(solves).map(({ name, count, skips, meanMs, recognitionMs, moves }) => ({
    name,
    count,
    skips,
    mean: Math.round(meanMs),
    recognition: Math.round(recognitionMs),
    moves: Number(moves.toFixed(1)),
  }));
  return { name, count: solves.length, best: bestOf(results), ...Object.fromEntries(averages), phases };
}

function textOf({ name, count, phases, ...times }: Figures): string {
  const results = Object.entries(times).map(([label, result]) => `${label} ${resultText(result)}`);
  const rows = [results.join("  "), ...phases.map(phaseText)];
  return [`${printable(name)}: ${counted(count, "solve")}`, ...rows].join("\n  ");
}

function phaseText({ name, mean, recognition, moves, count }: PhaseFigures): string {
  return `${name.padEnd(13)}${resultText(mean).padStart(6)}, ${resultText(recognition)} looking, ${moves.toFixed(1)} moves, from ${counted(count, "solve")}`;
}

async function isHistory(path: string): Promise<boolean> {
  try {
    const file = await open(path);
    const { buffer } = await file.read(Buffer.alloc(HEAD_BYTES)).finally(() => file.close());
    return new RegExp(`^\\{"(?:format":"${HISTORY_FORMAT.name}|type":"solve)"`, "m").test(
      new TextDecoder().decode(buffer),
    );
  } catch (error) {
    throw fileFailure("read", path, error);
  }
}

async function readHistory(path: string): Promise<SolveList[]> {
  const history = new History();
  const journal = new Journal<HistoryRecord>(fileStorage(dirname(path)), basename(path), HISTORY_FORMAT, {
    add: (record) => history.add(record),
    clear: () => undefined,
  });
  await journal.catchUp().catch((error: unknown) => refuseCall(`cannot read ${toFailure(error).message}`));
  for (const { number } of journal.damaged) warn(`${path}: line ${number} is damaged, and was left out.`);
  return history.lists.map((list) => ({ ...list, solves: history.solvesOf(list.id) }));
}

async function readExport(path: string): Promise<SolveList[]> {
  const json = await readJson(path, maxExportBytes(heapBytes()));
  const sessions = await withFileName("read", path, () => readSessions(json));
  return sessions.map((session) => ({
    ...session,
    solves: session.solves.map((solve) => assessSolve({ ...solve, id: "", list: "" }, session.size)),
  }));
}
