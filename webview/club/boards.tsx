import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { dayOf, msFor, roundedText } from "../../core/practice/index.js";
import { CLUB_INPUTS, type ClubInput } from "../../protocol/clubValues.js";
import { Table } from "../practice/table.js";
import { IconButton, Segments } from "../ui/controls.js";
import { useAnswer, useClub } from "./clubContext.js";
import { Answered, bestText, Handle, INPUT_NAMES, Time } from "./results.js";

const DAY_MS = 86_400_000;

export function RatingBoard(): JSX.Element {
  const { call, revision } = useClub();
  const [input, setInput] = useState<ClubInput>("keyboard");
  const board = useAnswer(() => call("ratingBoard", { input }), [input, revision]);
  const choices = CLUB_INPUTS.map((each) => [each, INPUT_NAMES[each]] as const);
  return (
    <section aria-label="Ladder">
      <h2>
        Ladder
        <Segments label="Pool" value={input} choices={choices} onChange={setInput} />
      </h2>
      <Answered answer={board}>
        {(standings) =>
          standings.length === 0 ? (
            <p class="muted">Nobody is on this ladder. A rating takes five ranked attempts.</p>
          ) : (
            <Board
              head={["Member", "Rating", "Worth", "Single", "ao5"]}
              rows={standings.map(({ handle, rating, bestSingle, bestAverage }) => [
                <Placed
                  {...{ handle }}
                  place={1 + standings.findIndex((each) => each.rating?.points === rating?.points)}
                />,
                rating?.points,
                roundedText(msFor(rating?.points ?? NaN)),
                bestText(bestSingle),
                bestText(bestAverage),
              ])}
            />
          )
        }
      </Answered>
      <p class="muted">A rating is worth the ao5 beside it. Single and ao5 are each member’s best.</p>
    </section>
  );
}

interface DailyProps {
  /** The button that opens today's attempt. */
  readonly children?: ComponentChildren;
}

export function DailyBoard({ children }: DailyProps): JSX.Element {
  const { call, revision } = useClub();
  /** The days that were stepped back through. With none, the club says what day it is. */
  const [earlier, setEarlier] = useState<readonly string[]>([]);
  const board = useAnswer(() => call("dailyBoard", { day: earlier.at(-1) }), [earlier, revision]);
  const day = earlier.at(-1) ?? (board?.ok ? board.value.day : undefined);
  return (
    <section aria-label="Daily">
      <h2>
        Daily
        <span class="days muted">
          <IconButton
            icon="chevron-left"
            label="The day before"
            disabled={!day}
            onClick={() => setEarlier([...earlier, dayOf(Date.parse(day!) - DAY_MS)])}
          />
          {day}, UTC
          <IconButton
            icon="chevron-right"
            label="The day after"
            disabled={earlier.length === 0}
            onClick={() => setEarlier(earlier.slice(0, -1))}
          />
        </span>
        {children}
      </h2>
      <Answered answer={board}>
        {({ results }) =>
          results.length === 0 ? (
            <p class="muted">Nobody has a result for this day{earlier.length === 0 && " yet"}.</p>
          ) : (
            <Board
              head={["Member", "Cube", "Time"]}
              rows={results.map((result, index) => [
                <Placed place={index + 1} handle={result.handle} />,
                INPUT_NAMES[result.input],
                <Time result={result} />,
              ])}
            />
          )
        }
      </Answered>
      <p class="muted">One attempt each. A member sees the scramble and the replays only after their own.</p>
    </section>
  );
}

function Board(props: Parameters<typeof Table>[0]): JSX.Element {
  return (
    <div class="board" tabIndex={-1}>
      <Table {...props} />
    </div>
  );
}

function Placed({ place, handle }: { readonly place: number; readonly handle: string }): JSX.Element {
  return (
    <>
      <span class="place muted">{place}</span> <Handle handle={handle} />
    </>
  );
}
