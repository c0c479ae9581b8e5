import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  RATING_WINDOW,
  type Contest,
  type ContestMatch,
  type ContestOpening,
  type RatingStanding,
} from "../../core/practice/index.js";
import { Button } from "../ui/button.js";
import { CopyButton } from "../ui/copyButton.js";
import { runKeys, TextField } from "../ui/fields.js";
import { counted } from "../ui/figures.js";
import { useFlash } from "../ui/useFlash.js";
import { CONTEST_TITLES, ContestView, OUTCOME_TEXTS } from "./contest.js";
import { useQuery, usePractice } from "./pageContext.js";
import { SecondsField } from "./secondsField.js";
import { Table } from "./table.js";

interface ChallengeLink {
  readonly text: string;
}

interface CompeteProps {
  /** A challenge link, pasted here or opened from outside the editor. */
  readonly link: ChallengeLink | undefined;
  readonly onLink: (link: ChallengeLink | undefined) => void;
}

export function CompeteTab({ link, onLink }: CompeteProps): JSX.Element | null {
  const { ask, choices, mirror, revision, refresh, report } = usePractice();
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

  /** Opens an attempt. Contests that need moves use the keyboard instead of the space bar. */
  async function open(contest: Contest, taken?: ChallengeLink): Promise<void> {
    const input = choices.input === "timer" && contest !== "daily" ? "keyboard" : choices.input;
    if (input === "smart" && mirror.status.link.phase !== "connected") {
      report("Connect your smart cube first, in the Smart Cube panel, or choose another input.");
      return;
    }
    // A second opening would close the first as a DNF.
    if (isOpening.current) return;
    isOpening.current = true;
    setOpening(
      await ask({ type: "open", contest, input, botMs: 1000 * choices.botSeconds, link: taken?.text }),
    );
    isOpening.current = false;
    onLink(undefined);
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
  const readTyped = (): void => onLink({ text: typed });
  return (
    <div class="cards">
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
          Solve, and send the link. It lapses after two days, as a win for whoever solved. No server enforces
          any of this.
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
        {link && reading && (
          <div class="toolbar invitation" role="status">
            <span>{reading.message}</span>
            {reading.kind === "challenge" && startButton("challenge", "Open the Attempt", link)}
            {reading.kind === "mangled" && startButton("challenge", "Take a Fresh Scramble")}
          </div>
        )}
        {matchTable(challenges, "Rival")}
      </section>
    </div>
  );
}

function matchTable(matches: readonly ContestMatch[], rivalName: string): JSX.Element | null {
  const rows = matches.map(({ id, day, own, rival, outcome, link }) => [
    day,
    own,
    rival ?? (outcome ? "lapsed" : ""),
    outcome ? OUTCOME_TEXTS[outcome] : "Waiting",
    link && <LinkButton key={id} id={id} link={link} />,
  ]);
  return rows.length > 0 ? <Table head={["Day", "You", rivalName, "", ""]} rows={rows} /> : null;
}

function LinkButton({ id, link }: Pick<ContestMatch, "id" | "link">): JSX.Element {
  const { host } = usePractice();
  const [isCopied, showCopied] = useFlash();

  function copy(): void {
    host.post({ type: "actOn", action: "copyLink", id });
    showCopied();
  }

  return (
    <Button icon={isCopied ? "check" : "link"} onClick={copy}>
      {link === "reply" ? "Copy Reply" : "Copy Link"}
    </Button>
  );
}

function RatingView({ input, rating, window }: RatingStanding): JSX.Element {
  return (
    <div>
      <p class="muted">{input === "smart" ? "Smart cube" : "Keyboard"}</p>
      <p>
        <strong>{rating?.points ?? "Unrated"}</strong> {rating && `± ${rating.margin}`}
      </p>
      <p>
        {rating
          ? `An ao5 of ${rating.time}, from ${counted(rating.windows, "average")}`
          : `It takes ${RATING_WINDOW} attempts.`}
      </p>
      {window.length > 0 && (
        <p class="muted">
          {window.length} of {RATING_WINDOW}: {window.join(", ")}
        </p>
      )}
    </div>
  );
}
