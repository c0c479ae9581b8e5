import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Attempt, TimerInput, AttemptTask } from "../../../core/practice/index.js";
import type { CubeState } from "../../../core/puzzle/index.js";
import { useLatest } from "../../ui/hooks.js";
import type { AttemptPurpose } from "../backup.js";
import { usePractice } from "../pageContext.js";

export interface AttemptControl {
  /** Always current, since a turn may arrive before the next render. */
  readonly current: Attempt | undefined;
  readonly change: (step: (attempt: Attempt) => Attempt) => void;
}

interface AttemptOptions {
  readonly purpose?: AttemptPurpose | undefined;
  readonly onState?: ((state: CubeState) => unknown) | undefined;
}

/** Starts an attempt for each new task. Only a change of stage re-renders, so that turns do not delay the clock. */
export function useAttempt(
  task: AttemptTask | undefined,
  input: TimerInput,
  { purpose, onState }: AttemptOptions,
  onStage: (attempt: Attempt) => void,
): AttemptControl {
  const { recovery } = usePractice();
  const attempt = useRef<Attempt | undefined>(undefined);
  const [, render] = useState<Attempt>();
  const latest = useLatest({
    onStage,
    onState,
    keep: (each: Attempt) => recovery.keep(each, input, purpose),
  });
  const [attempting] = useState<AttemptControl>({
    get current() {
      return attempt.current;
    },
    change(step): void {
      const before = attempt.current;
      if (!before || before.stage === "over") return;
      const after = (attempt.current = step(before));
      latest.current.keep(after);
      if (after.stage === "solving") latest.current.onState?.(after.state);
      if (after.stage !== before.stage || after.memoMs !== before.memoMs) render(after);
      if (after.stage !== before.stage) latest.current.onStage(after);
    },
  });
  useLayoutEffect(() => {
    const first = (attempt.current = task && recovery.begin(task));
    render(first);
    if (!first) return undefined;
    latest.current.keep(first);
    // A resumed attempt begins at a later stage.
    if (first.stage !== "waiting") onStage(first);
    return () => recovery.drop();
  }, [task, input]);
  return attempting;
}
