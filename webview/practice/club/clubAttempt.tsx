import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { isSolved } from "../../../core/cases/index.js";
import {
  CLUB_LIST,
  DNF,
  outcomeOf,
  OUTCOME_TEXTS,
  performanceText,
  resultText,
  type Performance,
} from "../../../core/practice/index.js";
import { WHITE_TOP, type CubeState } from "../../../core/puzzle/index.js";
import type { Result } from "../../../core/util/index.js";
import type { Entry } from "../../../protocol/club.js";
import type { ClubResult } from "../../../protocol/clubValues.js";
import { useClub } from "../../club/clubContext.js";
import { Button } from "../../ui/button.js";
import { now } from "../../ui/clock.js";
import { ErrorMessage } from "../../ui/controls.js";
import { Arena } from "../arena/arena.js";
import { BotCube, CONTEST_TITLES } from "../contest.js";
import { usePractice, useQuery } from "../pageContext.js";
import type { ReceivedAttempt } from "./useOpening.js";
import { useSubmission } from "./useSubmission.js";

interface ClubAttemptProps {
  readonly attempt: ReceivedAttempt;
  readonly onAgain?: (entry: Entry) => unknown;
  readonly onClose: () => void;
  readonly onState?: (state: CubeState) => void;
  /** Shown above the scramble. */
  readonly children?: ComponentChildren;
}

/** One attempt for the club, from its scramble to the club's verdict. The solve is kept in the user's own history too. */
export function ClubAttempt(props: ClubAttemptProps): JSX.Element {
  const { attempt, onAgain, onClose, onState, children } = props;
  const { id, contest, input, scramble, bot, inspectedMs, receivedAt } = attempt;
  const { ask, save, callClub, devices, choices, recovery } = usePractice();
  const { info } = useClub();
  const task = useMemo(
    () => ({
      size: 3,
      scramble,
      inspects: true,
      inspectsFrom: now(receivedAt) - inspectedMs,
      isDone: isSolved,
    }),
    [],
  );
  const [isStarted, setStarted] = useState(false);
  const [result, setResult] = useState<Performance>();
  const [givenUp] = useState(() => (recovery.givenUp === scramble ? { ms: 0, penalty: DNF } : undefined));
  // A solve that the club never got, as when the page was closed while it was down.
  const unsent = useQuery(() => (givenUp ? undefined : ask({ type: "solve", id })), [])?.solve;
  const own: Performance | undefined = result ?? unsent ?? givenUp;
  const verdict = useSubmission(id, own && (own.moves ?? ""));
  const judged = verdict?.ok ? verdict.value : undefined;
  useLayoutEffect(() => void (givenUp && keep(givenUp)), []);

  async function keep(performance: Performance): Promise<void> {
    const solve = { list: CLUB_LIST, scramble, input, result: performance };
    const kept = await save({ id, ...solve });
    // Another tab has finished this attempt first, and its solve has the id.
    if (kept && kept.moves !== performance.moves) await save({ id: crypto.randomUUID(), ...solve });
  }

  function onResult(performance: Performance): void {
    setResult(performance);
    void keep(performance);
  }

  const again: Entry | false =
    contest === "duel" ? { contest, botMs: 1000 * choices.botSeconds } : contest === "ranked" && { contest };
  const resting = own ? performanceText(judged?.time ?? own) : resultText(0);
  const outcome = own && (
    <>
      <Verdict verdict={verdict} attempt={attempt} />
      {verdict && (
        <div class="toolbar">
          {judged && again && onAgain && <Button onClick={() => void onAgain(again)}>Again</Button>}
          <Button primary onClick={onClose}>
            Done
          </Button>
        </div>
      )}
    </>
  );
  return (
    <div class={own ? "contest" : "contest open"}>
      <h2>
        {contest === "race" ? "Live race" : CONTEST_TITLES[contest]} <span class="muted">{info.name}</span>
      </h2>
      {children}
      {own && !result ? (
        <section class="empty interrupted">
          <p class="moves">{scramble}</p>
          <p class="clock">{resting}</p>
          {outcome}
        </section>
      ) : (
        <Arena
          {...{ input, task, resting, onResult, onState }}
          size={3}
          hold={WHITE_TOP}
          isContest
          purpose={{ type: "club" }}
          rival={bot && <BotCube {...{ scramble, bot, isStarted }} />}
          onInspect={() => input === "smart" && void callClub("ready", { id })}
          onStart={() => setStarted(true)}
        >
          {!own && input === "smart" && (
            <p class="muted">Scramble within a minute, and the inspection follows.</p>
          )}
          {!own && devices.hasKeyboard && <p class="muted">Escape gives up, as a DNF.</p>}
          {outcome}
        </Arena>
      )}
    </div>
  );
}

interface VerdictProps {
  readonly verdict: Result<ClubResult> | undefined;
  readonly attempt: ReceivedAttempt;
}

function Verdict({ verdict, attempt: { bot } }: VerdictProps): JSX.Element {
  if (!verdict) return <p class="verdict">Sending your moves…</p>;
  if (!verdict.ok) {
    const next = ["system", "limit"].includes(verdict.code) ? ", and is being sent again" : "";
    return (
      <ErrorMessage>
        {verdict.message} Your solve is in your own list Club{next}.
      </ErrorMessage>
    );
  }
  const { time, reason } = verdict.value;
  return (
    <p class="verdict" role="status">
      {reason ? `The club gives ${performanceText(time!)}. ${reason}` : "The club has verified it."}
      {bot && ` ${OUTCOME_TEXTS[outcomeOf(time!, bot)]}: the bot took ${performanceText(bot)}.`}
    </p>
  );
}
