import { isMemorising, type Attempt, type TimerInput } from "../../../core/practice/index.js";
import { colourOn, findPuzzleDefinition, type Hold } from "../../../core/puzzle/index.js";

const KEY_HINTS = {
  inspect: "Press Space to inspect.",
  start: "Hold Space until the clock is green, and let go.",
  stop: "Any key stops. Escape is a DNF.",
  scramble: "Press Space to scramble.",
  firstTurn: "The first turn starts the clock.",
  turning: "Escape gives up.",
};

const TOUCH_HINTS: typeof KEY_HINTS = {
  inspect: "Tap to inspect.",
  start: "Touch and hold until the clock is green, and let go.",
  stop: "Touch anywhere to stop.",
  scramble: "Tap the clock to scramble.",
  firstTurn: "Drag across the stickers to turn. The first turn starts the clock.",
  turning: "",
};

/** What to do next. */
export function hintFor(attempt: Attempt, input: TimerInput, hold: Hold, isTouch: boolean): string {
  const { stage, task } = attempt;
  const hints = isTouch ? TOUCH_HINTS : KEY_HINTS;
  if (stage === "over") return "";
  const blindHint = task.isBlind ? blindHintFor(attempt, input, isTouch) : undefined;
  if (blindHint) return blindHint;
  if (stage === "solving") return input === "timer" ? hints.stop : hints.turning;
  if (input === "keyboard") return stage === "waiting" ? hints.scramble : hints.firstTurn;
  const held =
    findPuzzleDefinition(task.otherPuzzle ?? "")?.scramblingHold ??
    `${colourOn("U", hold)} on top and ${colourOn("F", hold)} in front`;
  if (input === "smart")
    return stage === "waiting" ? `Follow the scramble, with ${held}.` : KEY_HINTS.firstTurn;
  if (stage !== "waiting") return hints.start;
  return `Turn the scramble, with ${held}. ${task.inspects ? hints.inspect : hints.start}`;
}

/** Undefined where a blindfold attempt goes like any other. */
function blindHintFor(attempt: Attempt, input: TimerInput, isTouch: boolean): string | undefined {
  const press = isTouch ? "Tap the clock" : "Press Space";
  if (isMemorising(attempt))
    return `Memorise. ${input !== "timer" ? "The first turn" : isTouch ? "A touch" : "Any key"} ends the memo.`;
  if (input === "timer") return undefined;
  if (attempt.stage === "solving") return `A solved cube stops the clock. ${press} if it does not.`;
  return input === "keyboard" || attempt.stage === "inspecting" ? `${press} to start the memo.` : undefined;
}
