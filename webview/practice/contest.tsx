import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { isSolved } from "../../core/cases/index.js";
import {
  outcomeOf,
  OUTCOME_TEXTS,
  performanceText,
  resultText,
  type Contest,
  type ContestOpening,
  type Performance,
} from "../../core/practice/index.js";
import { movesOf, readAlg, STANDARD_CUBE, stateOf, WHITE_TOP } from "../../core/puzzle/index.js";
import { Button } from "../ui/button.js";
import { CubeChanges, LiveCube } from "../ui/live/liveCube.js";
import { Arena } from "./arena/arena.js";
import { ChallengeLinkView, CopyLinkButton } from "./contestLink.js";
import { usePractice, useQuery } from "./pageContext.js";

interface ContestProps {
  readonly opening: ContestOpening;
  readonly onAgain: () => void;
  readonly onClose: () => void;
}

export const CONTEST_TITLES: Readonly<Record<Contest, string>> = {
  ranked: "Ranked attempt",
  duel: "Duel",
  daily: "Daily scramble",
  challenge: "Challenge",
};

/** Shows one contest attempt, from its opening to its result. */
export function ContestView({ opening, onAgain, onClose }: ContestProps): JSX.Element {
  const { ask, save, devices, revision } = usePractice();
  const { id, contest, input, scramble, rival: bot } = opening;
  const task = useMemo(() => ({ size: 3, scramble, inspects: true, isDone: isSolved }), []);
  const [isStarted, setStarted] = useState(false);
  const [result, setResult] = useState<Performance>();
  const [isSettled, setSettled] = useState(false);
  const isChallengeOver = isSettled && contest === "challenge";
  const standings = useQuery(
    () => (isChallengeOver ? ask({ type: "standings" }) : undefined),
    [isSettled, revision],
  );
  const match = standings?.challenges.find((each) => each.id === id);

  async function onResult(own: Performance): Promise<void> {
    setResult(own);
    await save({ id, list: contest, scramble, input, result: own });
    setSettled(true);
  }

  return (
    <div class={result ? "contest" : "contest open"}>
      <h2>{CONTEST_TITLES[contest]}</h2>
      <Arena
        {...{ input, task }}
        size={3}
        hold={WHITE_TOP}
        isContest
        resting={result ? performanceText(result) : resultText(0)}
        rival={bot && <BotCube {...{ scramble, bot, isStarted }} />}
        onStart={() => setStarted(true)}
        onResult={(own) => void onResult(own)}
      >
        {!result && devices.hasKeyboard && <p class="muted">Escape gives up, as a DNF.</p>}
        {result && bot && (
          <p class="verdict" role="status">
            {OUTCOME_TEXTS[outcomeOf(result, bot)]}: the bot took {performanceText(bot)}.
          </p>
        )}
        {match?.rival && match.outcome && (
          <p class="verdict" role="status">
            {OUTCOME_TEXTS[match.outcome]}: your rival had {match.rival}.
          </p>
        )}
        {isSettled && (
          <div class="toolbar">
            {(contest === "ranked" || contest === "duel") && <Button onClick={onAgain}>Again</Button>}
            {match?.link && <CopyLinkButton primary match={match} />}
            <Button primary={!match?.link} onClick={onClose}>
              Done
            </Button>
          </div>
        )}
        {match && <ChallengeLinkView />}
      </Arena>
    </div>
  );
}

interface BotCubeProps {
  readonly scramble: string;
  readonly bot: Performance;
  readonly isStarted: boolean;
}

export function BotCube({ scramble, bot, isStarted }: BotCubeProps): JSX.Element {
  const { palette } = usePractice().mirror;
  const [changes] = useState(() => new CubeChanges(stateOf(readAlg(scramble).alg)));
  const [isFinished, setFinished] = useState(false);
  useLayoutEffect(() => {
    if (!isStarted) return undefined;
    const timers = movesOf(readAlg(bot.moves ?? "").alg).map((move) =>
      setTimeout(() => changes.tell({ turn: STANDARD_CUBE.turnOf(move) }), move.time?.ms),
    );
    timers.push(setTimeout(() => setFinished(true), bot.ms));
    return () => timers.forEach(clearTimeout);
  }, [isStarted]);
  return (
    <LiveCube label="The bot's cube" {...{ changes, palette }}>
      <span class="muted">Bot{isFinished && ` ${performanceText(bot)}`}</span>
    </LiveCube>
  );
}
