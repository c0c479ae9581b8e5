import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { groupBy } from "../../../core/util/index.js";
import type { FileFix, FileProblem, FixChoice } from "../../../protocol/fileCheck.js";
import { notify } from "../notices.js";
import { askAbout } from "./askAbout.js";
import { saveTicks, type Ticks } from "./savedFiles.js";
import { warnOfStorage, type OpenFile } from "./useOpenFile.js";

/** How many problems one request searches, most pressing first. Between two, the service can draw or take a new file. */
const BATCHES = [
  ["error", 6],
  ["warning", 6],
  ["hint", 200],
] as const;

/** Problems and fixes are named by their indexes. */
export interface Fixes {
  /** Undefined while they are being searched for. */
  readonly of: (problem: number) => readonly FileFix[] | undefined;
  readonly tickedOf: (problem: number) => number | undefined;
  readonly searched: number;
  readonly choices: readonly FixChoice[];
  /** The choices once every search has ended. It rejects if one has failed. */
  readonly finalChoices: () => Promise<FixChoice[]>;
  readonly tick: (problem: number, fix: number | undefined) => void;
  /** Sets the ticks of many problems, by a rule that also waits for their fixes. */
  readonly tickAll: (problems: readonly number[], rule: TickRule) => void;
}

/** `single` ticks each fix that has no rival, and leaves the choices among rivals. */
export type TickRule = "safe" | "single" | "none";

/** Searches for a file's fixes after its report shows, and keeps the visitor's ticks. */
export function useFixes({ file, summary: { problems }, ticks: savedTicks }: OpenFile): Fixes {
  const [found] = useState(() => new Map<number, readonly FileFix[]>());
  const ticks = useRef(savedTicks);
  const search = useRef(Promise.resolve());
  const [, setRenders] = useState(0);
  const redraw = (): void => setRenders((count) => count + 1);

  useLayoutEffect(() => {
    const left = new AbortController();
    const searchAll = async (): Promise<void> => {
      for (const batch of batchesOf(problems)) {
        const lists = await askAbout(file, "algsmith/fileFixes", { problems: batch });
        if (left.signal.aborted) throw new Error("another file was opened.");
        batch.forEach((problem, index) => found.set(problem, lists[index]!));
        redraw();
      }
    };
    search.current = searchAll();
    search.current.catch((error: unknown) => {
      if (!left.signal.aborted)
        notify({ kind: "error", text: `Could not find all fixes: ${(error as Error).message}` });
    });
    return () => left.abort();
  }, []);

  const tickedOf = (problem: number): number | undefined => {
    const { key, severity } = problems[problem]!;
    const text = ticks.current[key];
    const index = found
      .get(problem)
      ?.findIndex((fix) =>
        text === undefined ? fix.isSafe && severity !== "hint" : fix.isWritable && fix.text === text,
      );
    return index === -1 ? undefined : index;
  };
  const choices = (): FixChoice[] =>
    [...found.keys()].flatMap((problem) => {
      const fix = tickedOf(problem);
      return fix === undefined ? [] : { problem, fix };
    });
  const setTicks = (changes: Ticks): void => {
    ticks.current = { ...ticks.current, ...changes };
    saveTicks(file, ticks.current).catch(warnOfStorage);
    redraw();
  };
  const tickBy = (rule: TickRule, problem: number): [string, string | null][] => {
    const [only, ...rivals] = found.get(problem) ?? [];
    if (rule === "single" && rivals.length > 0) return [];
    const isTicked = rule === "single" || (rule === "safe" && only?.isSafe);
    return only ? [[problems[problem]!.key, isTicked ? only.text : null]] : [];
  };

  return {
    of: (problem) => found.get(problem),
    tickedOf,
    searched: found.size,
    choices: choices(),
    finalChoices: () => search.current.then(choices),
    tick: (problem, fix) =>
      setTicks({ [problems[problem]!.key]: fix === undefined ? null : found.get(problem)![fix]!.text }),
    tickAll(some, rule) {
      const tick = (): void => setTicks(Object.fromEntries(some.flatMap((problem) => tickBy(rule, problem))));
      search.current.then(tick, tick);
    },
  };
}

function* batchesOf(problems: readonly FileProblem[]): Generator<number[]> {
  const bySeverity = groupBy([...problems.keys()], (index) => problems[index]!.severity);
  for (const [severity, size] of BATCHES) {
    const indexes = bySeverity.get(severity) ?? [];
    for (let start = 0; start < indexes.length; start += size) yield indexes.slice(start, start + size);
  }
}
