import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  OUTCOME_TEXTS,
  type Contest,
  type ContestMatch,
  type ContestOpening,
} from "../../core/practice/index.js";
import type { LinkReading } from "../../protocol/practiceQueries.js";
import { Button } from "../ui/button.js";
import { IconButton } from "../ui/controls.js";
import { CopyButton } from "../ui/copyButton.js";
import { runKeys, TextField } from "../ui/fields.js";
import { CONTEST_TITLES, ContestView } from "./contest.js";
import { ChallengeLinkView, CopyLinkButton } from "./contestLink.js";
import { useContestInput, useQuery, usePractice } from "./pageContext.js";
import { RatingView } from "./ratingView.js";
import { SecondsField } from "./secondsField.js";
import { TableHead } from "./table.js";

export interface ChallengeLink {
  readonly text: string;
}

export interface CompeteProps {
  /** A challenge link, pasted here or opened from outside. */
  readonly link: ChallengeLink | undefined;
  readonly onLink: (link: ChallengeLink | undefined) => void;
}

/** The contests that need no server. */
export function LocalContests({ link, onLink }: CompeteProps): JSX.Element | null {
  const { ask, choices, revision, refresh, report } = usePractice();
  const contestInput = useContestInput();
  // This tab starts with no attempt, so one that is open was cut short by a reload or by closing the panel.
  const left = useQuery(() => ask({ type: "leave" }), []);
  const standings = useQuery(() => ask({ type: "standings" }), [revision, left]);
  useLayoutEffect(() => {
    if (left) report(`${CONTEST_TITLES[left]}: your attempt was left unfinished, so it is a DNF.`);
  }, [left]);
  const [opening, setOpening] = useState<ContestOpening>();
  const [typed, setTyped] = useState("");
  const isOpening = useRef(false);
  const reading = useQuery(() => link && ask({ type: "readLink", link: link.text }), [link]);
  useLayoutEffect(refresh, [reading]);

  async function open(contest: Contest, taken?: ChallengeLink): Promise<void> {
    const input = choices.input === "timer" && contest === "daily" ? "timer" : contestInput();
    // A second opening would close the first as a DNF.
    if (!input || isOpening.current) return;
    isOpening.current = true;
    const opened = await ask({
      type: "open",
      contest,
      input,
      botMs: 1000 * choices.botSeconds,
      link: taken?.text,
    });
    isOpening.current = false;
    setOpening(opened);
    if (opened) onLink(undefined);
  }

  if (opening) {
    const onAgain = (): void => void open(opening.contest);
    return <ContestView key={opening.id} {...{ opening, onAgain }} onClose={() => setOpening(undefined)} />;
  }
  if (!standings) return null;
  const { ratings, duels, duelScore, challenges, daily } = standings;
  const startButton = (contest: Contest, text: string, taken?: ChallengeLink): JSX.Element => (
    <Button primary onClick={() => void open(contest, taken)}>
      {text}
    </Button>
  );
  const readTyped = (): void => onLink(typed.trim() === "" ? undefined : { text: typed });
  return (
    <div class="cards compete">
      {link && reading && (
        <Invitation reading={reading} onClose={() => onLink(undefined)}>
          {reading.kind === "challenge" && startButton("challenge", "Open the Attempt", link)}
          {reading.kind === "mangled" && startButton("challenge", "Take a Fresh Scramble")}
        </Invitation>
      )}
      <section aria-label="Rating">
        <h2>
          Rating
          {startButton("ranked", "Ranked Attempt")}
        </h2>
        <div class="ratings">
          {ratings.map((each) => (
            <RatingView {...each} />
          ))}
        </div>
        <p class="muted">
          It moves with each ao5. An attempt that you leave is a DNF. Duels and challenges never move it.
        </p>
      </section>
      <section aria-label="Daily">
        <h2>
          Daily <span class="muted">{daily.day}, UTC</span>
          {!daily.isTaken && startButton("daily", "Today’s Attempt")}
        </h2>
        {daily.line && (
          <p class="moves">
            {daily.line} <CopyButton label="Copy the line to share" text={daily.line} />
          </p>
        )}
        <p class="muted">
          One scramble a day, the same for everyone, and one attempt{daily.isTaken && ", which you have had"}.
        </p>
      </section>
      <section aria-label="Duels">
        <h2>
          Duel
          <SecondsField label="Bot:" choice="botSeconds" />
          {startButton("duel", "Start a Duel")}
        </h2>
        <p class="muted">
          The bot’s moves and time are saved before your first turn. Its time is honest, and its technique is
          not human.
          {duels.length > 0 && ` You have won ${duelScore.won} and lost ${duelScore.lost}.`}
        </p>
        {matchTable(duels, "Bot")}
      </section>
      <section aria-label="Challenges">
        <h2>
          Challenge
          {startButton("challenge", "New Challenge")}
        </h2>
        <p class="muted">
          Solve on the screen or on a smart cube, and send the link. It lapses after two days, as a win for
          whoever solved. No server enforces any of this.
        </p>
        <div class="toolbar paste" onKeyDown={runKeys(readTyped, () => onLink(undefined))}>
          <TextField
            label="A challenge or a reply"
            placeholder="Paste a challenge or a reply"
            value={typed}
            onChange={setTyped}
          />
          <Button onClick={readTyped}>Read</Button>
        </div>
        {matchTable(challenges, "Rival")}
        <ChallengeLinkView />
      </section>
    </div>
  );
}

interface InvitationProps {
  readonly reading: LinkReading;
  readonly onClose: () => void;
  /** The button that goes on from here, if any. */
  readonly children: ComponentChildren;
}

const INVITATION_TITLES: Readonly<Record<LinkReading["kind"], string>> = {
  challenge: "A challenge for you",
  settled: "Your link",
  mangled: "This link cannot be used",
};

/** What a link holds. It may be the first that a rival sees of Algsmith, so it says how the one attempt will go. */
function Invitation({ reading, onClose, children }: InvitationProps): JSX.Element {
  const { host, choices, mirror, devices } = usePractice();
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => card.current!.scrollIntoView({ block: "nearest" }), [reading]);
  const isChallenge = reading.kind === "challenge";
  const isSmart = choices.input === "smart";
  return (
    <section ref={card} class="invitation" aria-label="Link">
      <h2>
        {INVITATION_TITLES[reading.kind]}
        <IconButton icon="close" label="Put the link away" onClick={onClose} />
      </h2>
      <p role="status">{reading.message}</p>
      {isChallenge && !isSmart && (
        <p>
          A challenge is checked by its moves, so a solve timed by hand cannot answer it. You get 15 seconds
          to inspect a cube on the screen, and turn it by dragging{devices.hasKeyboard && " or with the keys"}
          . To use a smart cube, choose it above first.
        </p>
      )}
      {reading.kind !== "settled" && (
        <div class="toolbar">
          {children}
          {isSmart && host.hasEditor && mirror.status.link.phase !== "connected" && (
            <Button icon="plug" onClick={() => host.post({ type: "act", action: "connect" })}>
              Connect a Cube
            </Button>
          )}
        </div>
      )}
    </section>
  );
}

/** A link's button has a row of its own, since a narrow card has no room beside the result. */
function matchTable(matches: readonly ContestMatch[], rivalName: string): JSX.Element | null {
  if (matches.length === 0) return null;
  return (
    <table class="worded matches">
      <TableHead names={["Day", "You", rivalName, "Result"]} />
      {matches.map((match) => (
        <tbody key={match.id}>
          <tr>
            <th>{match.day}</th>
            <td>{match.own}</td>
            <td>{match.rival ?? (match.outcome ? "lapsed" : "")}</td>
            <td>{match.outcome ? OUTCOME_TEXTS[match.outcome] : "Waiting"}</td>
          </tr>
          {match.link && (
            <tr>
              <td colSpan={4}>
                <CopyLinkButton match={match} />
              </td>
            </tr>
          )}
        </tbody>
      ))}
    </table>
  );
}
