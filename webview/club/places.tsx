// A member's profile, and the replay of a solve.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { assessSolve, msFor, performanceText, roundedText } from "../../core/practice/index.js";
import type { ClubProfile, ClubReplay } from "../../protocol/clubValues.js";
import { SplitBar } from "../practice/charts.js";
import { PhaseTable, Replay } from "../practice/replay.js";
import { Table } from "../practice/table.js";
import { Button } from "../ui/button.js";
import { ErrorMessage, IconButton } from "../ui/controls.js";
import { joinStatus } from "../ui/figures.js";
import { useAnswer, useClub, type Place } from "./clubContext.js";
import { Answered, bestText, CONTEST_NAMES, dateText, Handle, INPUT_NAMES, Time } from "./results.js";

export function PlaceView({
  place,
  onBack,
}: {
  readonly place: Place;
  readonly onBack: () => void;
}): JSX.Element {
  const back = <IconButton icon="arrow-left" label="Back" onClick={onBack} />;
  return (
    <section class="detail club-place" aria-label={"handle" in place ? "Profile" : "Replay"}>
      {"handle" in place ? (
        <Profile key={place.handle} handle={place.handle} back={back} />
      ) : (
        <SolveReplay key={place.attempt} id={place.attempt} back={back} />
      )}
    </section>
  );
}

function Profile({ handle, back }: { readonly handle: string; readonly back: JSX.Element }): JSX.Element {
  const { call, revision } = useClub();
  /** The last attempt of each newer page. */
  const [pages, setPages] = useState<readonly string[]>([]);
  const profile = useAnswer(() => call("profile", { handle, before: pages.at(-1) }), [pages, revision]);
  return (
    <>
      <div class="toolbar">
        {back}
        <div class="heading">
          <h1>{handle}</h1>
        </div>
      </div>
      <Answered answer={profile}>
        {({ standings, results, hasMore, isSuspended }) => (
          <>
            {isSuspended && <p class="muted">This member is suspended.</p>}
            {standings.length > 0 && <Standings standings={standings} />}
            {results.length === 0 ? (
              <p class="muted">No solves yet.</p>
            ) : (
              <Table
                label="History"
                head={["When", "Contest", "Cube", "Time"]}
                rows={results.map((result) => [
                  dateText(result.openedAt),
                  CONTEST_NAMES[result.contest],
                  INPUT_NAMES[result.input],
                  <Time result={result} />,
                ])}
              />
            )}
            <div class="toolbar">
              {pages.length > 0 && <Button onClick={() => setPages(pages.slice(0, -1))}>Newer</Button>}
              {hasMore && <Button onClick={() => setPages([...pages, results.at(-1)!.id])}>Older</Button>}
            </div>
          </>
        )}
      </Answered>
    </>
  );
}

function Standings({ standings }: Pick<ClubProfile, "standings">): JSX.Element {
  return (
    <Table
      label="Ratings"
      head={["Pool", "Rating", "Worth", "Single", "ao5"]}
      rows={standings.map(({ input, rating, bestSingle, bestAverage }) => [
        INPUT_NAMES[input],
        rating ? `${rating.points} ± ${rating.margin}` : "–",
        rating ? roundedText(msFor(rating.points)) : "–",
        bestText(bestSingle),
        bestText(bestAverage),
      ])}
    />
  );
}

function SolveReplay({ id, back }: { readonly id: string; readonly back: JSX.Element }): JSX.Element {
  const { call, revision } = useClub();
  const replay = useAnswer(() => call("replay", { id }), [revision]);
  if (replay?.ok) return <VerifiedReplay replay={replay.value} back={back} />;
  return (
    <div class="toolbar">
      {back}
      <Answered answer={replay}>{() => null}</Answered>
    </div>
  );
}

function VerifiedReplay({
  replay,
  back,
}: {
  readonly replay: ClubReplay;
  readonly back: JSX.Element;
}): JSX.Element {
  const { call, info, palette, refresh } = useClub();
  const { id, handle, contest, input, openedAt, time, reason, isStruck, scramble, moves } = replay;
  const [problem, setProblem] = useState<string>();
  const solve = useMemo(
    () => assessSolve({ type: "solve", id, list: contest, at: openedAt, ...time!, scramble, moves }, 3),
    [id],
  );

  async function strike(): Promise<void> {
    const struck = await call("strike", { id, isStruck: !isStruck });
    setProblem(struck.ok ? undefined : struck.message);
    refresh();
  }

  return (
    <>
      <div class="toolbar">
        {back}
        <div class="heading">
          <h1>{performanceText(time!)}</h1>
          <p>
            <Handle handle={handle} /> ·{" "}
            {joinStatus(CONTEST_NAMES[contest], INPUT_NAMES[input], dateText(openedAt))}
          </p>
        </div>
        {info.me?.isOwner && <Button onClick={() => void strike()}>{isStruck ? "Restore" : "Strike"}</Button>}
      </div>
      {problem && <ErrorMessage>{problem}</ErrorMessage>}
      {isStruck && <p>The club’s owner has struck this result, so it counts as a DNF.</p>}
      {reason && <p>{reason}</p>}
      <p class="moves">{scramble}</p>
      {solve.phases && <SplitBar phases={solve.phases} />}
      <div class="detail-columns">
        {solve.phases && <PhaseTable phases={solve.phases} />}
        <Replay {...{ solve, palette }} size={3} />
      </div>
    </>
  );
}
