import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { NamedCase, Recognition, Sight } from "../../../core/cases/index.js";
import { resultText } from "../../../core/practice/index.js";
import { HOLDS, type Hold } from "../../../core/puzzle/index.js";
import { randomItem, seededRandom } from "../../../core/scramble/index.js";
import { Button } from "../../ui/button.js";
import { now } from "../../ui/clock.js";
import { useDocumentEvent, useKeys } from "../../ui/hooks.js";
import { usePractice } from "../pageContext.js";
import { CasePicker } from "./casePicker.js";
import { Contrast } from "./guide.js";
import { SightPicture } from "./pictures.js";

const PICTURE_WIDTH = 190;
/** A later answer means that the user was away. It is not saved. */
const MAX_MS = 60_000;
/** A quicker tap is the second half of a double click on the last answer. */
const MIN_MS = 150;

interface DrillProps {
  readonly recognition: Recognition;
  /** The case that the schedule wants next. `round` grows with each saved answer. */
  readonly due: { readonly named: NamedCase; readonly round: number } | undefined;
  readonly onAnswer: (named: NamedCase, ms: number | null) => void;
}

interface Question {
  readonly named: NamedCase;
  readonly sight: Sight;
  readonly hold: Hold;
  readonly round: number;
}

type Stage =
  | { readonly type: "paused" }
  /** The next question comes once the schedule is past this round. */
  | { readonly type: "waiting"; readonly after: number }
  | { readonly type: "asking"; readonly question: Question }
  | { readonly type: "missed"; readonly question: Question; readonly given: NamedCase | undefined };

export function Drill({ recognition, due, onAnswer }: DrillProps): JSX.Element {
  const practice = usePractice();
  const [stage, setStage] = useState<Stage>({ type: "paused" });
  const [lastRight, setLastRight] = useState<string>();
  const clock = useRef<{ readonly shownAt: number; ms?: number }>({ shownAt: 0 });

  useLayoutEffect(() => {
    if (stage.type !== "waiting" || !due || due.round <= stage.after) return;
    const random = seededRandom(crypto.randomUUID());
    const sight = randomItem(recognition.sightsOf(due.named), random);
    const holds = HOLDS.filter(({ faceAt }) => faceAt.U === practice.hold.faceAt.U);
    clock.current = { shownAt: now() };
    setStage({ type: "asking", question: { ...due, sight, hold: randomItem(holds, random) } });
  }, [stage, due?.round]);

  /** The time runs to the last letter of a name, so that Enter costs nothing. */
  const stopClock = (): number => (clock.current.ms = Math.round(now() - clock.current.shownAt));

  function answer(given: NamedCase | undefined): void {
    if (stage.type !== "asking") return;
    const { question } = stage;
    const ms = (given && clock.current.ms) ?? stopClock();
    if (ms > MAX_MS) pause();
    else if (ms >= MIN_MS) mark(question, given, ms);
  }

  function mark(question: Question, given: NamedCase | undefined, ms: number): void {
    const isRight = given === question.named;
    onAnswer(question.named, isRight ? ms : null);
    setLastRight(isRight ? `${question.named.title}: right, in ${resultText(ms)} s.` : undefined);
    setStage(isRight ? { type: "waiting", after: question.round } : { type: "missed", question, given });
  }

  const goOn = (): void =>
    setStage({ type: "waiting", after: stage.type === "missed" ? stage.question.round : -1 });
  const pause = (): void => setStage({ type: "paused" });
  const isResting = stage.type === "paused" || stage.type === "missed";
  useDocumentEvent("visibilitychange", () => stage.type === "asking" && pause());
  useKeys(({ key, repeat, target }) => {
    const goesOn = key === " " || (key === "Enter" && !(target as Element).matches("button"));
    if (key === "Escape" && !isResting) pause();
    else if (goesOn && isResting && !repeat) goOn();
    else return false;
    return true;
  });

  return (
    <>
      <div class="pinned">
        <section class="question" aria-label="Question">
          {stage.type === "paused" && (
            <p>Name each case from its top and two sides. Slow ones come back sooner.</p>
          )}
          {stage.type === "asking" && (
            <SightPicture {...{ recognition }} {...stage.question} size={PICTURE_WIDTH} />
          )}
          {stage.type === "missed" && <Correction {...{ recognition }} {...stage} />}
        </section>
        <div class="toolbar centred">
          {isResting ? (
            <Button key="go" primary tooltip="Space" onClick={goOn}>
              {stage.type === "paused" ? "Start" : "Next"}
            </Button>
          ) : (
            <>
              <Button key="give up" onClick={() => answer(undefined)}>
                Show Me
              </Button>
              <Button key="pause" tooltip="Escape" onClick={pause}>
                Pause
              </Button>
            </>
          )}
        </div>
        <p class="centred verdict" role="status">
          {stage.type === "missed"
            ? `That was ${stage.question.named.title}${stage.given ? `, not ${stage.given.title}` : ""}.`
            : lastRight}
        </p>
      </div>
      <CasePicker
        key={stage.type === "paused"}
        label="Answers"
        cases={recognition.cases}
        hidesIcons={recognition.kind === "pll"}
        disabled={stage.type !== "asking"}
        onInput={stopClock}
        onPick={answer}
      />
    </>
  );
}

interface CorrectionProps {
  readonly recognition: Recognition;
  readonly question: Question;
  readonly given: NamedCase | undefined;
}

function Correction({ recognition, question: { sight, hold }, given }: CorrectionProps): JSX.Element {
  if (given) return <Contrast {...{ recognition, hold }} confusion={recognition.nearestTo(sight, given)} />;
  const [marked = recognition.stickers] = recognition.identifyingSets();
  return (
    <figure>
      <SightPicture {...{ recognition, sight, hold, marked }} size={0.75 * PICTURE_WIDTH} />
      <figcaption>{recognition.describe(sight, marked)}</figcaption>
    </figure>
  );
}
