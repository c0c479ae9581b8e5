import { useState } from "preact/hooks";
import { attempt } from "../notices.js";

/** Like `attempt`, but runs one task at a time. Also returns the `what` of the one that is running. */
export function useTask(): [string | undefined, (what: string, task: () => Promise<void>) => void] {
  const [running, setRunning] = useState<string>();
  const run = (what: string, task: () => Promise<void>): void => {
    if (running) return;
    setRunning(what);
    void attempt(what, task).then(() => setRunning(undefined));
  };
  return [running, run];
}
