import { useState } from "preact/hooks";
import type { SolveRecord } from "../../core/practice/index.js";
import type { Backup, FinishedSolve } from "./backup.js";
import type { Ask, Practice } from "./pageContext.js";

interface Saving {
  readonly save: Practice["save"];
  readonly unsaved: readonly FinishedSolve[];
  readonly retry: () => Promise<void>;
}

interface SavingEvents {
  /** The history may have changed. */
  readonly onTried: () => void;
  /** Every solve that had been refused is now saved. */
  readonly onCaughtUp: () => void;
}

/** Saves solves in the order in which they were made, and holds on to those that the history refuses. */
export function useSaving(ask: Ask, backup: Backup | undefined, events: SavingEvents): Saving {
  const [unsaved, setUnsaved] = useState<readonly FinishedSolve[]>([]);
  const [saving] = useState(() => {
    const queue = [...(backup?.unsaved ?? [])];
    const records = new WeakMap<FinishedSolve, SolveRecord>();
    let lastRun = Promise.resolve();
    let isBehind = false;

    async function saveQueue(): Promise<void> {
      if (queue.length === 0) return;
      for (const solve of [...queue]) {
        const record = await ask({ type: "save", ...solve });
        if (!record) continue;
        records.set(solve, record);
        queue.splice(queue.indexOf(solve), 1);
        backup?.dropSolve(solve.id);
      }
      const wasBehind = isBehind;
      isBehind = queue.length > 0;
      if (wasBehind && !isBehind) events.onCaughtUp();
      setUnsaved([...queue]);
      events.onTried();
    }

    const retry = (): Promise<void> => (lastRun = lastRun.then(saveQueue));
    const save: Saving["save"] = async (fields) => {
      const solve = { ...fields, at: Date.now() };
      // The backup comes first, since the page may be gone before the history answers.
      backup?.keepSolve(solve);
      queue.push(solve);
      await retry();
      return records.get(solve);
    };
    return { save, retry };
  });
  return { ...saving, unsaved };
}
