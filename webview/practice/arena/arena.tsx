import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { compose } from "../../../core/group/index.js";
import {
  abandonAttempt,
  createAttempt,
  isMemorising,
  startInspection,
  startSolving,
  inspectionAfter,
  resultText,
  applyAttemptTurn,
  type Attempt,
  type TimerInput,
  type Performance,
  type AttemptTask,
} from "../../../core/practice/index.js";
import {
  areSameState,
  CubePuzzle,
  orientationPermutation,
  solved,
  type CubeState,
  type Hold,
} from "../../../core/puzzle/index.js";
import type { TimedTurn } from "../../../core/smartcube/index.js";
import { Button } from "../../ui/button.js";
import { now } from "../../ui/clock.js";
import { IconButton } from "../../ui/controls.js";
import { useFrames, useKeys } from "../../ui/hooks.js";
import { KeyMap } from "../../ui/keyboard/keyMap.js";
import { useKeyboardCube } from "../../ui/keyboard/useKeyboardCube.js";
import { GuideStrip } from "../../ui/live/guideStrip.js";
import { CubeChanges, LiveCube } from "../../ui/live/liveCube.js";
import type { AttemptPurpose } from "../backup.js";
import { usePractice } from "../pageContext.js";
import { hintFor } from "./hints.js";
import { ScramblePicture } from "./scramblePicture.js";
import { StopPad } from "./stopPad.js";
import { useAttempt } from "./useAttempt.js";
import { isTouch, useHandTimer, type Arming } from "./useHandTimer.js";
import { useKeyCapture } from "./useKeyCapture.js";
import { useSmartCube } from "./useSmartCube.js";
import { useWakeLock } from "./useWakeLock.js";
import "./arena.css";

interface ArenaProps {
  readonly size: number;
  readonly input: TimerInput;
  /** Undefined while the scramble is being generated. */
  readonly task: AttemptTask | undefined;
  /** How the cube is held for the scramble. */
  readonly hold: Hold;
  /** A contest cannot be cancelled, and on the keyboard it begins at once. */
  readonly isContest?: boolean;
  /** Where the result goes, so that an interrupted attempt can be resumed. A contest needs none. */
  readonly purpose?: AttemptPurpose | undefined;
  /** Hides the picture of the scramble. */
  readonly hidesScramble?: boolean;
  /** The clock's text between attempts. */
  readonly resting: string;
  readonly onInspect?: () => unknown;
  readonly onStart?: () => void;
  /** Called with the cube after each turn of the solve. */
  readonly onState?: ((state: CubeState) => unknown) | undefined;
  readonly onResult: (result: Performance) => void;
  /** Shown under the clock. */
  readonly children?: ComponentChildren;
  /** Shown beside the cube. */
  readonly rival?: ComponentChildren;
}

/** The scramble, clock and cube for timing attempts, with any input. */
export function Arena(props: ArenaProps): JSX.Element {
  const { size, input, task, hold, isContest, hidesScramble, resting, children, rival } = props;
  const puzzle = CubePuzzle.of(size);
  const { host, mirror, devices } = usePractice();
  const { palette, status } = mirror;
  const inHold = ({ cube, stickers }: CubeState): CubeState => ({
    cube,
    stickers: compose(orientationPermutation(hold, cube), stickers),
  });
  const keyboardCube = useMemo(() => new CubeChanges(inHold(solved(puzzle.cube))), [size, hold]);
  const [showsKeys, setShowsKeys] = useState(false);
  const isConnected = status.link.phase === "connected" || status.link.phase === "reconnecting";

  const attempting = useAttempt(task, input, props, ({ stage, state, result }) => {
    // The cube already shows the state of a solve that has just started, but not of one that is resumed.
    if (stage === "inspecting" || (stage === "solving" && !areSameState(keyboardCube.state, inHold(state))))
      keyboardCube.tell({ state: inHold(state) });
    if (stage === "waiting") keyboardCube.tell({ state: inHold(solved(puzzle.cube)) });
    if (stage === "inspecting") props.onInspect?.();
    if (stage === "solving") props.onStart?.();
    if (result) props.onResult(result);
  });
  const attempt = attempting.current;
  const { arming, onPress } = useHandTimer(attempting, input === "timer");
  const guide = useSmartCube(attempting, input === "smart" ? task : undefined, hold, isConnected);

  /** What Space, or a tap on the clock, does for a cube whose turns are followed. */
  function advance(): void {
    if (task?.isBlind && input !== "timer") attempting.change((each) => advanceBlind(each, input));
    else if (input === "keyboard")
      attempting.change((each) => (each.stage === "waiting" ? startInspection(each, now()) : each));
  }

  function turn(timed: TimedTurn): void {
    if (input !== "keyboard" || !isUnderWay(attempting.current)) return;
    keyboardCube.tell(timed);
    attempting.change((each) => applyAttemptTurn(each, timed));
  }

  function giveUp(): void {
    attempting.change((each) => abandonAttempt(each, now()));
  }

  /** Gives up, or returns to the scramble if nothing is at stake yet. */
  function escape(): void {
    if (isContest || attempting.current?.stage === "solving") giveUp();
    else if (input !== "smart") attempting.change(({ task }) => createAttempt(task));
  }

  /** The mouse must be on the clock. A finger may be anywhere but on a control or the scramble, where it can scroll. */
  function isOnPad({ target }: Event, byTouch: boolean): boolean {
    const within = (selector: string): boolean => (target as Element).closest(selector) !== null;
    return byTouch && input === "timer" ? !within("button, label, .scramble, .stop-pad") : within(".face");
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0 || !isOnPad(event, isTouch(event))) return;
    if (input === "timer") onPress(event);
    else advance();
  }

  // Alt would move the focus to the editor's menu bar, which then gets the keys that follow.
  useKeyCapture(({ key }) => key === "Alt" && (isUnderWay(attempting.current) || arming !== "idle"));
  const reach = useKeyboardCube(puzzle, (move) => turn({ turn: move.turn, time: now(move.time) }));
  useKeys(({ code, repeat }) => {
    if (code === "Space" && !repeat) advance();
    if (code === "Escape") escape();
    return code === "Space" || code === "Escape";
  });
  useLayoutEffect(() => (isContest ? advance() : undefined), [task]);

  const stage = attempt?.stage;
  const isBusy = stage === "solving" || (stage === "inspecting" && input !== "smart");
  const isLocked = stage === "solving" || (isContest && stage !== "over");
  const isRunningByHand = input === "timer" && stage === "solving";
  // A finger needs to see the cube that it drags.
  const isBlindfolded = stage === "solving" && attempt?.memoMs !== undefined && !devices.isTouch;
  const isCubeAway = input === "smart" && status.link.phase !== "connected";
  const offersEscape = isLocked
    ? isCubeAway || (devices.isTouch && !isRunningByHand)
    : isBusy && devices.isTouch;
  // Someone with a smart cube does not touch the screen between solves either. An editor's panel may hold no lock.
  useWakeLock(!host.hasEditor && (isUnderWay(attempt) || (input === "smart" && isConnected)));
  return (
    <section
      class={`arena ${input}-input${isBusy ? " busy" : ""}${isBlindfolded ? " blindfolded" : ""}`}
      onPointerDown={onPointerDown}
      // A long press would otherwise select text or open a menu, and end in a click.
      onTouchStart={(event) => isOnPad(event, true) && event.preventDefault()}
      onContextMenu={(event) => arming !== "idle" && event.preventDefault()}
    >
      <div
        class={`scramble size-${size}`}
        data-puzzle={task?.otherPuzzle}
        role="group"
        aria-label="Scramble"
        tabIndex={task?.otherPuzzle === "custom" ? 0 : undefined}
      >
        {guide && stage === "waiting" ? (
          <GuideStrip {...guide} />
        ) : (
          <p>{isContest || (task && stage !== "over") ? task && inLines(task.scramble) : "Scrambling…"}</p>
        )}
      </div>
      {/* It takes the focus so that the keyboard can leave the controls, which keep Space to themselves. */}
      <div class="face" role="group" aria-label="Clock" tabIndex={host.hasEditor ? undefined : 0}>
        <Clock {...{ attempt, arming, resting }} />
        <p class="hint">
          {attempt && (input !== "smart" || isConnected) && hintFor(attempt, input, hold, devices.isTouch)}
        </p>
      </div>
      {input === "smart" && !isConnected && host.hasEditor && (
        <Button icon="plug" primary onClick={() => host.post({ type: "act", action: "connect" })}>
          Connect a Cube
        </Button>
      )}
      {offersEscape && (
        <div class="toolbar escape" role="status">
          {isCubeAway && isConnected && <span>Reconnecting to the cube…</span>}
          <Button onClick={escape}>{isLocked ? "Give Up" : "Cancel"}</Button>
        </div>
      )}
      <div class="under-clock">{children}</div>
      <div class="cubes">
        {input === "keyboard" && (
          <LiveCube
            label="Your cube"
            changes={keyboardCube}
            palette={palette}
            onTurn={isUnderWay(attempt) ? turn : undefined}
          >
            {devices.hasKeyboard && (
              <IconButton
                icon="record-keys"
                label="Show the keys"
                pressed={showsKeys}
                onClick={() => setShowsKeys(!showsKeys)}
              />
            )}
          </LiveCube>
        )}
        {input === "smart" && isConnected && (
          <LiveCube label="Your cube" changes={mirror.changes} palette={palette} />
        )}
        {input === "timer" && attempt && !hidesScramble && <ScramblePicture {...{ attempt, hold }} />}
        {rival}
      </div>
      {input === "keyboard" && showsKeys && <KeyMap size={size} reach={reach} />}
      <StopPad isRunning={isRunningByHand} onPress={onPress} />
    </section>
  );
}

/** Starts the memo, or ends an attempt that the solver takes for finished. A solved cube has stopped the clock already. */
function advanceBlind(attempt: Attempt, input: TimerInput): Attempt {
  if (attempt.stage === "solving") return isMemorising(attempt) ? attempt : abandonAttempt(attempt, now());
  return input === "keyboard" || attempt.stage === "inspecting" ? startSolving(attempt, now()) : attempt;
}

/** A Megaminx scramble has a line for each turn of U. Moves with a minus sign get an element, to be kept whole. */
function inLines(scramble: string): ComponentChildren {
  const parts = scramble.replace(/(D(?:\+\+|--) U'?) /g, "$1\n").split(/(\S*-\S*)/);
  return parts.map((part, index) => (index % 2 === 1 ? <span>{part}</span> : part));
}

function isUnderWay(attempt: Attempt | undefined): boolean {
  return attempt?.stage === "inspecting" || attempt?.stage === "solving";
}

interface ClockProps {
  readonly attempt: Attempt | undefined;
  readonly arming: Arming;
  /** The text while the clock is stopped. */
  readonly resting: string;
}

/** The running clock sets its text directly at each frame, without waiting for a render. */
function Clock({ attempt, arming, resting }: ClockProps): JSX.Element {
  const face = useRef<HTMLDivElement>(null);
  const stage = attempt?.stage;
  const since = attempt?.since ?? 0;
  const counts = stage === "solving" || (stage === "inspecting" && attempt!.task.inspects);

  useFrames(counts, () => {
    const element = face.current!;
    const { text, call } =
      stage === "solving"
        ? { text: resultText(Math.max(0, now() - since)), call: undefined }
        : inspectionAfter(now() - since);
    element.textContent = text;
    if (text === "DNF") delete element.dataset.call;
    if (text === "DNF" || element.dataset.call === call?.toString()) return;
    if (call) element.dataset.call = String(call);
    if (call && "speechSynthesis" in window)
      speechSynthesis.speak(new SpeechSynthesisUtterance(`${call} seconds`));
  });

  const isReady = arming === "armed" || stage === "inspecting";
  return counts ? (
    <div key={stage} ref={face} class={`clock ${stage} ${arming}`} role="timer" />
  ) : (
    <div key="resting" class={`clock ${isReady ? "armed" : arming}`} role="status">
      {isReady ? resultText(0) : resting}
    </div>
  );
}
