// A member's overview: a card for each of the club's contests.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  msFor,
  outcomeOf,
  OUTCOME_TEXTS,
  performanceText,
  resultText,
  roundedText,
} from "../../../core/practice/index.js";
import type { Entry } from "../../../protocol/club.js";
import { readRaceLink } from "../../../protocol/clubLinks.js";
import { CLUB_INPUTS, MAX_SEATS, type ClubChallenge, type ClubHome } from "../../../protocol/clubValues.js";
import { DailyBoard, RatingBoard } from "../../club/boards.js";
import { useAnswer, useClub } from "../../club/clubContext.js";
import { dateText, Handle, INPUT_NAMES, Time } from "../../club/results.js";
import { Button } from "../../ui/button.js";
import { Select } from "../../ui/controls.js";
import { runKeys, TextField } from "../../ui/fields.js";
import { usePractice } from "../pageContext.js";
import { RatingView } from "../ratingView.js";
import { SecondsField } from "../secondsField.js";
import { Table } from "../table.js";

interface CardProps {
  readonly home: ClubHome;
  readonly onOpen: (entry: Entry) => unknown;
}

export function ClubCards({
  home,
  onOpen,
  onResume,
}: CardProps & { readonly onResume?: () => void }): JSX.Element {
  const { choices } = usePractice();
  const start = (text: string, entry: Entry): JSX.Element => (
    <Button primary onClick={() => void onOpen(entry)}>
      {text}
    </Button>
  );
  return (
    <div class="cards compete">
      {onResume && (
        <section class="invitation" aria-label="Open attempt">
          <h2>
            You have an open attempt
            <Button primary onClick={onResume}>
              Go On
            </Button>
          </h2>
          <p>Opening another makes it a DNF.</p>
        </section>
      )}
      <section aria-label="Rating">
        <h2>Rating {start("Ranked Attempt", { contest: "ranked" })}</h2>
        <Ratings standings={home.standings} />
      </section>
      <RatingBoard />
      <DailyBoard>{!home.isDailyTaken && start("Today’s Attempt", { contest: "daily" })}</DailyBoard>
      <Challenges {...{ home, onOpen }} />
      <RaceCard />
      <section aria-label="Duels">
        <h2>
          Duel
          <SecondsField label="Bot:" choice="botSeconds" />
          {start("Start a Duel", { contest: "duel", botMs: 1000 * choices.botSeconds })}
        </h2>
        <p class="muted">
          The club stores the bot’s moves and times before your first turn, and checks them like yours.
        </p>
        {home.duels.length > 0 && (
          <Table
            head={["When", "You", "Bot", "Result"]}
            rows={home.duels.map(({ own, bot }) => [
              dateText(own.openedAt),
              <Time result={own} />,
              performanceText(bot),
              OUTCOME_TEXTS[outcomeOf(own.time!, bot)],
            ])}
          />
        )}
      </section>
    </div>
  );
}

function Ratings({ standings }: Pick<ClubHome, "standings">): JSX.Element {
  const { me } = useClub().info;
  const isOffBoard = standings.some(({ rating, isOnBoard }) => rating && !isOnBoard);
  return (
    <>
      <div class="ratings">
        {CLUB_INPUTS.map((input) => {
          const { rating, window = [] } = standings.find((each) => each.input === input) ?? {};
          return (
            <RatingView
              input={input}
              title={INPUT_NAMES[input]}
              rating={rating ? { ...rating, time: roundedText(msFor(rating.points)) } : null}
              window={window.map((result) => resultText(result ?? Infinity))}
            />
          );
        })}
      </div>
      {isOffBoard && (
        <p>A rating with so wide a margin is off the ladder. Finished, steady averages narrow it.</p>
      )}
      <p class="muted">
        The club checks each solve’s moves and times. That proves that a solve happened, and not that a person
        made it.{" "}
        {me && (
          <>
            Your solves: <Handle handle={me.handle} />
          </>
        )}
      </p>
    </>
  );
}

function Challenges({ home: { challenges }, onOpen }: CardProps): JSX.Element {
  const { report } = usePractice();
  const { call, info, revision, refresh } = useClub();
  const members = useAnswer(() => call("members", {}), [revision]);
  const rivals = members?.ok
    ? members.value.filter((each) => each.handle !== info.me?.handle && !each.isSuspended)
    : [];
  const [picked, pick] = useState<string>();
  const handle = picked ?? rivals[0]?.handle;

  async function challenge(rival: string): Promise<void> {
    const made = await call("challenge", { handle: rival });
    report(made.ok ? undefined : made.message);
    refresh();
  }

  const stateOf = ({ id, mayOpen, outcome, lapsesAt }: ClubChallenge): JSX.Element | string => {
    if (outcome) return outcome === "lapsed" ? "Lapsed" : OUTCOME_TEXTS[outcome];
    if (!mayOpen) return <span title={`It lapses on ${dateText(lapsesAt)}.`}>Waiting</span>;
    return (
      <Button
        primary
        tooltip={`It lapses on ${dateText(lapsesAt)}.`}
        onClick={() => void onOpen({ contest: "challenge", round: id })}
      >
        Solve
      </Button>
    );
  };
  return (
    <section aria-label="Challenges">
      <h2>Challenges</h2>
      {handle !== undefined && (
        <div class="toolbar">
          <Select
            label="Rival"
            value={handle}
            choices={rivals.map((each) => [each.handle, each.handle])}
            onChange={pick}
          />
          <Button onClick={() => void challenge(handle)}>Challenge</Button>
        </div>
      )}
      {challenges.length > 0 && (
        <Table
          label="Inbox"
          head={["Rival", "You", "They", "Result"]}
          rows={challenges.map((each) => [
            each.rival === null ? "A former member" : <Handle handle={each.rival} />,
            each.own && <Time result={each.own} />,
            each.theirs && <Time result={each.theirs} />,
            stateOf(each),
          ])}
        />
      )}
      <p class="muted">
        {members?.ok && rivals.length === 0 && "There is nobody to challenge yet. "}
        You both get one scramble, and see each other’s time only when both have solved it. After two days,
        whoever has solved wins.
      </p>
    </section>
  );
}

function RaceCard(): JSX.Element {
  const { choose, report } = usePractice();
  const { call } = useClub();
  const [typed, setTyped] = useState("");

  async function createRoom(): Promise<void> {
    const made = await call("createRoom", {});
    report(made.ok ? undefined : made.message);
    if (made.ok) choose({ room: made.value.id });
  }

  function join(): void {
    const room = readRaceLink(typed);
    report(room ? undefined : "That is not the link of a room. Such a link ends in #race= and a code.");
    if (room) choose({ room });
  }

  return (
    <section aria-label="Live race">
      <h2>
        Live race
        <Button primary onClick={() => void createRoom()}>
          New Room
        </Button>
      </h2>
      <p class="muted">
        Up to {MAX_SEATS} members get one scramble at the same moment, and see how far the others are.
      </p>
      <div class="toolbar paste" onKeyDown={runKeys(join, () => setTyped(""))}>
        <TextField
          label="A room’s link"
          placeholder="Paste a room’s link"
          value={typed}
          onChange={setTyped}
        />
        <Button onClick={join}>Join</Button>
      </div>
    </section>
  );
}
