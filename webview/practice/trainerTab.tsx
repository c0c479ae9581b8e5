import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { KINDS_WITH_ALGS, KIND_TITLES } from "../../core/cases/index.js";
import {
  algForScramble,
  DNF,
  isCardDone,
  resultText,
  type Card,
  type Deck,
  type Performance,
  type AttemptTask,
} from "../../core/practice/index.js";
import type { DeckSource } from "../../protocol/practiceQueries.js";
import { Button } from "../ui/button.js";
import { counted, joinStatus } from "../ui/figures.js";
import { Arena } from "./arena/arena.js";
import { CalibrationCard } from "./calibrationCard.js";
import { inputFor, useQuery, usePractice } from "./pageContext.js";
import { SidePanel } from "./sidePanel.js";
import { Table } from "./table.js";

const MAX_ROWS = 200;

export function TrainerTab(): JSX.Element {
  const { host, ask, choices, choose } = usePractice();
  const { deck } = choices;
  const key = useMemo(() => crypto.randomUUID(), [deck]);
  const [isCalibrating, setCalibrating] = useState(false);
  if (deck?.cards.length) return <Drill key={key} {...deck} />;

  const start = (source: DeckSource) => (): void =>
    void ask({ type: "deck", source }).then((chosen) => chosen && choose({ deck: chosen }));
  return (
    <div class="empty">
      <p>
        {host.hasEditor ? "Click" : "Open a sheet on the Check page and press"} <strong>Drill</strong>
        {host.hasEditor && " above any section of a sheet"}, or start with one of these.
      </p>
      <div class="toolbar">
        {KINDS_WITH_ALGS.map((set) => (
          <Button onClick={start({ type: "starter", set })}>{KIND_TITLES[set]}</Button>
        ))}
        <Button onClick={start({ type: "own", list: choices.list })}>My Slowest Cases</Button>
      </div>
      {isCalibrating ? (
        <CalibrationCard />
      ) : (
        <button class="link" onClick={() => setCalibrating(true)}>
          Calibrate effort to my hands
        </button>
      )}
    </div>
  );
}

function Drill({ title, cards }: Deck): JSX.Element {
  const { ask, choices, choose, hold, recovery } = usePractice();
  const oddSize = Math.max(...cards.map(({ size }) => (size === 3 ? 0 : size)));
  const input = inputFor(choices, cards.some(({ otherPuzzle }) => otherPuzzle) ? null : oddSize || 3);
  const [last, setLast] = useState<{ readonly card: Card; readonly ms: number | null }>();
  const [repCount, setRepCount] = useState(0);
  const [shownFor, showAlg] = useState<AttemptTask>();
  const round = useQuery(async () => {
    const schedule = await ask({ type: "schedule", keys: cards.map(({ key }) => key), input });
    const { purpose, scramble: resumed } = recovery.resumed ?? {};
    const isResumed = purpose?.type === "rep";
    const card = isResumed ? purpose.card : schedule && cards[schedule.next]!;
    const scramble = isResumed ? resumed : card && (await ask({ type: "caseScramble", card }));
    if (!card || scramble === undefined) return undefined;
    const task: AttemptTask = {
      size: card.size,
      otherPuzzle: card.otherPuzzle,
      scramble,
      inspects: false,
      isDone: (state) => isCardDone(card, state),
    };
    return { schedule, card, task };
  }, [input, repCount]);

  async function onResult({ ms: taken, penalty, moves }: Performance): Promise<void> {
    const [{ card }, ms] = [round!, penalty === DNF ? null : taken];
    setLast({ card, ms });
    await ask({ type: "rep", key: card.key, input, ms, alg: card.alg, moves });
    setRepCount((count) => count + 1);
  }

  // While only one case has a time, the target would be that time.
  const hasTarget = (round?.schedule?.times.filter(Boolean).length ?? 0) > 1;
  const barMs = hasTarget ? round!.schedule!.barMs : null;
  const rows = cards
    .map((card, index) => ({ card, times: round?.schedule?.times[index] }))
    .sort((a, b) => (b.times?.medianMs ?? -1) - (a.times?.medianMs ?? -1));
  return (
    <div class="two-columns">
      <Arena
        {...{ input, hold }}
        size={round?.card.size ?? cards[0]!.size}
        task={round?.task}
        purpose={round && { type: "rep", card: round.card }}
        hidesScramble={shownFor !== round?.task}
        resting={resultText(last ? (last.ms ?? Infinity) : 0)}
        onResult={(result) => void onResult(result)}
      >
        {last && (
          <p role="status" aria-label="The last rep">
            <strong>{last.card.label}</strong>
            {barMs !== null &&
              (last.ms !== null && last.ms <= barMs ? ": on target. " : ": it will come back soon. ")}{" "}
            <span class="moves">{last.card.written ?? last.card.alg}</span>
          </p>
        )}
        {round && shownFor === round.task ? (
          <p>
            This one is <strong>{round.card.label}</strong>:{" "}
            <span class="moves">{algForScramble(round.card, round.task.scramble)}</span>
          </p>
        ) : (
          <Button icon="eye" onClick={() => showAlg(round?.task)}>
            Show the Alg
          </Button>
        )}
      </Arena>
      <SidePanel label="Cases">
        <div class="toolbar">
          <div class="heading">
            <h1>{title}</h1>
            <p title="The target is the median of your cases' medians">
              {joinStatus(counted(cards.length, "case"), barMs === null ? "" : `target ${resultText(barMs)}`)}
            </p>
          </div>
          <Button onClick={() => choose({ deck: null })}>Decks</Button>
        </div>
        <Table
          head={["case", "reps", "best", "median"]}
          rows={rows
            .slice(0, MAX_ROWS)
            .map(({ card, times }) => [
              <span title={card.written ?? card.alg}>{card.label}</span>,
              times?.count ?? 0,
              resultText(times?.bestMs ?? NaN),
              resultText(times?.medianMs ?? NaN),
            ])}
        />
        {rows.length > MAX_ROWS && <p class="muted">and {rows.length - MAX_ROWS} more</p>}
      </SidePanel>
    </div>
  );
}
