import { useLayoutEffect, useState } from "preact/hooks";
import type { Result } from "../../../core/util/index.js";
import type { ClubResult } from "../../../protocol/clubValues.js";
import { usePractice } from "../pageContext.js";

/** Each second of delay counts as inspection, so the first retries come quickly. */
const [FIRST_RETRY_MS, MAX_RETRY_MS] = [250, 5000];

/** Sends the moves once there are any, and again for as long as the club gives no answer. */
export function useSubmission(id: string, moves: string | undefined): Result<ClubResult> | undefined {
  const { callClub } = usePractice();
  const [answer, setAnswer] = useState<Result<ClubResult>>();
  useLayoutEffect(() => {
    if (moves === undefined) return undefined;
    let [isWanted, timer] = [true, 0];
    const send = async (waitMs: number): Promise<void> => {
      const sent = await callClub("submit", { id, moves });
      if (!isWanted) return;
      setAnswer(sent);
      if (!sent.ok && ["system", "limit"].includes(sent.code))
        timer = setTimeout(() => void send(Math.min(2 * waitMs, MAX_RETRY_MS)), waitMs);
    };
    void send(FIRST_RETRY_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [moves]);
  return answer;
}
