import { useLayoutEffect, useState } from "preact/hooks";
import { Guidance } from "../../../client/guidance.js";
import { isSolved } from "../../../core/cases/index.js";
import {
  abandonAttempt,
  createAttempt,
  startInspection,
  applyAttemptTurn,
  type AttemptTask,
} from "../../../core/practice/index.js";
import {
  applyTurns,
  areSameState,
  asHeld,
  moveFor,
  readStickerString,
  STANDARD_CUBE,
  stickerString,
  upright,
  type CubeState,
  type Hold,
  type Turn,
} from "../../../core/puzzle/index.js";
import {
  faceTurnsOf,
  stateAsSeen,
  turnAsSeen,
  type GuideView,
  type TimedTurn,
} from "../../../core/smartcube/index.js";
import { now } from "../../ui/clock.js";
import { useLatest } from "../../ui/hooks.js";
import { usePractice } from "../pageContext.js";
import type { AttemptControl } from "./useAttempt.js";

const MAX_DETOUR = 4;

/** Leads a smart cube to the task's scramble, held in `scrambleHold`, and then passes its turns to the attempt. */
export function useSmartCube(
  attempting: AttemptControl,
  task: AttemptTask | undefined,
  scrambleHold: Hold,
  isConnected: boolean,
): GuideView | undefined {
  const practice = usePractice();
  const [shown, show] = useState<GuideView>();
  const hold = useLatest(practice.hold);

  /** Handles losing track of the cube: a solve under way is a DNF, and any other attempt returns to its scramble. */
  function interrupt(cause: string): void {
    const isSolving = attempting.current?.stage === "solving";
    if (isSolving) practice.report(`${cause} in mid-solve, so the solve is a DNF.`);
    attempting.change((attempt) =>
      isSolving ? abandonAttempt(attempt, now()) : createAttempt(attempt.task),
    );
  }

  useLayoutEffect(() => {
    show(undefined);
    if (!task) return undefined;
    if (!isConnected) {
      interrupt("The connection to the cube was lost");
      return undefined;
    }
    const asScrambled = (seen: CubeState): CubeState => asHeld(stateAsSeen(upright(seen), scrambleHold));
    const target = upright(createAttempt(task).state);
    let real = asScrambled(practice.mirror.changes.state);
    const findPath = async (): Promise<string | undefined> =>
      isSolved(real)
        ? task.scramble
        : practice.ask({ type: "path", from: stickerString(real), to: stickerString(target) });
    const guidance: Guidance = new Guidance(findPath, MAX_DETOUR, () => show(guidance.view));

    /** Without a turn, the way to the scramble is found afresh. */
    function leadToScramble(turn?: Turn): void {
      if (areSameState(real, target))
        attempting.change((attempt) => startInspection({ ...attempt, state: target }, now()));
      else guidance.follow(turn);
    }

    function onTurn({ turn: seen, time, cubeTime }: TimedTurn): void {
      const [byColour] = faceTurnsOf([moveFor(seen, STANDARD_CUBE)], hold.current);
      const turn = turnAsSeen(STANDARD_CUBE.turnOf(byColour!), scrambleHold);
      real = applyTurns(real, [turn]);
      if (attempting.current?.stage === "waiting") leadToScramble(turn);
      else
        attempting.change((attempt) => applyAttemptTurn(attempt, { turn, time, cubeTime, arrivedAt: now() }));
    }

    function onJump(seen: CubeState): void {
      if (areSameState(real, asScrambled(seen))) return;
      real = asScrambled(seen);
      interrupt("The cube's position jumped");
      if (attempting.current?.stage === "waiting") leadToScramble();
    }

    leadToScramble();
    const stopListening = practice.host.listen((message) => {
      if (message.type === "turn" && message.isFromSmartCube) onTurn(message);
      const state = message.type === "state" && readStickerString(message.stickers);
      if (state && state.ok) onJump(state.value);
    });
    return () => {
      guidance.stop();
      stopListening();
    };
  }, [task, scrambleHold, isConnected]);
  return shown;
}
