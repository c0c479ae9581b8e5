import { useRef, useState } from "preact/hooks";
import type { Entry } from "../../../protocol/club.js";
import type { OpenAttempt } from "../../../protocol/clubValues.js";
import { useContestInput, usePractice } from "../pageContext.js";

/** `receivedAt` is the page's `performance.now()` when `inspectedMs` was true. */
export type ReceivedAttempt = OpenAttempt & { readonly receivedAt: number };

interface Opening {
  readonly attempt: ReceivedAttempt | undefined;
  readonly setAttempt: (attempt: ReceivedAttempt | undefined) => void;
  /** A failure is reported to the user. */
  readonly open: (entry: Entry) => Promise<void>;
}

export function useOpening(): Opening {
  const { callClub, report } = usePractice();
  const contestInput = useContestInput();
  const [attempt, setAttempt] = useState<ReceivedAttempt>();
  const isOpening = useRef(false);

  async function open(entry: Entry): Promise<void> {
    const input = contestInput();
    // A second opening would close the first as a DNF.
    if (!input || isOpening.current) return;
    isOpening.current = true;
    const opened = await callClub("open", { id: crypto.randomUUID(), input, entry });
    isOpening.current = false;
    report(opened.ok ? undefined : opened.message);
    if (opened.ok) setAttempt({ ...opened.value, receivedAt: performance.now() });
  }

  return { attempt, setAttempt, open };
}
