import type { JSX } from "preact";
import { performanceText } from "../../../core/practice/index.js";
import type { Result } from "../../../core/util/index.js";
import type { BlindSetup } from "../../../protocol/blindfold.js";
import { Button } from "../../ui/button.js";
import { ErrorMessage } from "../../ui/controls.js";
import { TextRow } from "../../ui/fields.js";
import { inputFor, usePractice, useQuery } from "../pageContext.js";
import { Penalties } from "../solveDetail.js";
import { isInFaceTurns, Split } from "./blindTimer.js";
import { MemoView, ReviewView, SolveView } from "./reports.js";

interface StudyProps {
  readonly setup: BlindSetup;
  readonly onTime: (scramble: string) => void;
}

/** The memo and the solve of one scramble, and the review of an attempt at it. */
export function Study({ setup, onTime }: StudyProps): JSX.Element {
  const { ask, choices, choose, revision, report } = usePractice();
  const { size } = setup;
  const { scramble, moves, id } =
    choices.study.size === size ? choices.study : { scramble: "", moves: "", id: undefined };
  const asked = scramble.trim() === "" ? undefined : { ...setup, scramble };
  const memo = useAnswer(() => asked && ask({ type: "blindMemo", ...asked }), [setup, scramble]);
  const isTraced = memo?.ok === true;
  const solve = useAnswer(
    () => (isTraced ? ask({ type: "blindSolve", ...asked! }) : undefined),
    [setup, scramble, isTraced],
  );
  const review = useAnswer(
    () =>
      isTraced && size === 3 && moves.trim() !== ""
        ? ask({ type: "blindReview", ...asked!, moves })
        : undefined,
    [setup, scramble, moves, isTraced],
  );
  const attempt = useQuery(() => (id ? ask({ type: "solve", id }) : undefined), [id, revision])?.solve;
  const canTime = isTraced && (inputFor(choices, size) !== "smart" || isInFaceTurns(scramble));

  async function draw(): Promise<void> {
    const aim = size === 3 ? choices.blindAim : {};
    const drawn = await ask({
      type: "blindScramble",
      ...setup,
      aim,
      isUpright: inputFor(choices, size) === "smart",
    });
    if (drawn?.ok) choose({ study: { size, scramble: drawn.value, moves: "" } });
    else if (drawn) report(drawn.message);
  }

  return (
    <section class="study" aria-label="Memo">
      {attempt && (
        <div class="toolbar">
          <h1>{performanceText(attempt)}</h1>
          <Split result={attempt} />
          {!attempt.fault && <Penalties solve={attempt} />}
        </div>
      )}
      <TextRow
        label="Scramble"
        placeholder="Paste a scramble"
        value={scramble}
        problem={problemOf(memo)}
        onChange={(text) => choose({ study: { size, scramble: text, moves } })}
      />
      {size === 3 && (
        <TextRow
          label="Turns"
          placeholder="Paste the turns of an attempt, to see where it went wrong"
          value={moves}
          problem={problemOf(review)}
          onChange={(text) => choose({ study: { size, scramble, moves: text } })}
        />
      )}
      <div class="toolbar">
        <Button icon="refresh" onClick={() => void draw()}>
          New Scramble
        </Button>
        {canTime && (
          <Button icon="watch" onClick={() => onTime(scramble.trim())}>
            Time This Scramble
          </Button>
        )}
      </div>
      {review?.ok && <ReviewView review={review.value} />}
      {memo?.ok && <MemoView memo={memo.value} />}
      {isTraced && !solve && <p class="muted">Finding the algs that your sheets lack…</p>}
      {solve?.ok === false && <ErrorMessage>{solve.message}</ErrorMessage>}
      {solve?.ok && <SolveView solve={solve.value} sheetCount={setup.sheets.length} />}
    </section>
  );
}

/** Like `useQuery`, but an answer is not shown for other inputs than its own. */
function useAnswer<Value>(
  get: () => Promise<Value | undefined> | undefined,
  inputs: readonly unknown[],
): Value | undefined {
  const answer = useQuery(async () => ({ inputs, value: await get() }), inputs);
  return answer?.inputs.every((input, index) => input === inputs[index]) ? answer.value : undefined;
}

function problemOf(result: Result<unknown> | undefined): string | undefined {
  return result?.ok === false ? result.message : undefined;
}
