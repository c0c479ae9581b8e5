import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Review } from "../../../core/blindfold/index.js";
import { isSolved } from "../../../core/cases/index.js";
import {
  blindListOf,
  performanceText,
  resultText,
  type AttemptTask,
  type Performance,
} from "../../../core/practice/index.js";
import { WHITE_TOP } from "../../../core/puzzle/index.js";
import { ok } from "../../../core/util/index.js";
import type { BlindSetup } from "../../../protocol/blindfold.js";
import { Button } from "../../ui/button.js";
import { ErrorMessage, IconButton } from "../../ui/controls.js";
import { Arena } from "../arena/arena.js";
import { inputFor, usePractice, useQuery } from "../pageContext.js";
import { Penalties } from "../solveDetail.js";

interface TimerProps {
  readonly setup: BlindSetup;
  /** A scramble to use in place of a new one, until `onUsed`. */
  readonly given: string | undefined;
  readonly onUsed: () => void;
}

interface LastAttempt {
  readonly id: string;
  readonly scramble: string;
  readonly result: Performance;
  readonly review?: Review;
}

export function BlindTimer({ setup, given, onUsed }: TimerProps): JSX.Element {
  const { ask, save, choices, choose, recovery, revision } = usePractice();
  const { size } = setup;
  const [input, list] = [inputFor(choices, size), blindListOf(size)];
  const [round, setRound] = useState(0);
  const [last, setLast] = useState<LastAttempt>();
  const isUpright = input === "smart";
  const drawn = useQuery(async () => {
    const { purpose, scramble: resumed } = recovery.resumed ?? {};
    const known =
      purpose?.type === "solve" && purpose.list === list
        ? resumed
        : isUpright && !isInFaceTurns(given)
          ? undefined
          : given;
    const aim = size === 3 ? choices.blindAim : {};
    const scramble = known ? ok(known) : await ask({ type: "blindScramble", ...setup, aim, isUpright });
    if (!scramble?.ok) return scramble;
    return ok<AttemptTask>({
      size,
      scramble: scramble.value,
      inspects: false,
      isBlind: true,
      isDone: isSolved,
    });
  }, [round, isUpright]);
  const task = drawn?.ok ? drawn.value : undefined;
  const saved = useQuery(() => last && ask({ type: "solve", id: last.id }), [last?.id, revision])?.solve;
  const solve = saved?.id === last?.id ? saved : undefined;

  function next(): void {
    onUsed();
    setRound(round + 1);
  }

  async function onResult(result: Performance): Promise<void> {
    const attempt = { id: crypto.randomUUID(), scramble: task!.scramble, result };
    setLast(attempt);
    next();
    await save({ ...attempt, list, input });
    if (!result.moves || size !== 3) return;
    const review = await ask({
      type: "blindReview",
      ...setup,
      scramble: attempt.scramble,
      moves: result.moves,
      timedOn: input,
    });
    if (review?.ok) setLast((now) => (now === attempt ? { ...attempt, review: review.value } : now));
  }

  if (drawn?.ok === false) {
    return (
      <div class="empty">
        <ErrorMessage>{drawn.message}</ErrorMessage>
        <Button onClick={() => choose({ blindMode: "method" })}>Open Method</Button>
      </div>
    );
  }
  return (
    <Arena
      {...{ size, input, task }}
      purpose={{ type: "solve", list }}
      hold={WHITE_TOP}
      resting={last ? performanceText(solve ?? last.result) : resultText(0)}
      onResult={(result) => void onResult(result)}
    >
      {last && <Split result={last.result} />}
      {last?.review?.mistake && <p role="status">{last.review.mistake.message}</p>}
      <div class="toolbar">
        {solve && !solve.fault && <Penalties solve={solve} />}
        {last && (
          <Button
            onClick={() =>
              choose({
                blindMode: "study",
                study: { size, scramble: last.scramble, moves: last.result.moves ?? "", id: last.id },
              })
            }
          >
            Review
          </Button>
        )}
        <IconButton icon="refresh" label="Another scramble" onClick={next} />
      </div>
    </Arena>
  );
}

export function Split({ result: { ms, memoMs = ms } }: { readonly result: Performance }): JSX.Element {
  return (
    <p class="averages">
      <span>
        memo <strong>{resultText(memoMs)}</strong>
      </span>
      <span>
        execution <strong>{resultText(ms - memoMs)}</strong>
      </span>
    </p>
  );
}

/** A smart cube knows only its faces, and not how it is held. */
export function isInFaceTurns(scramble: string | undefined): boolean {
  return scramble !== undefined && /^[URFDLB2'\s]+$/.test(scramble);
}
