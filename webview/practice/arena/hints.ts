import type { Attempt, TimerInput } from "../../../core/practice/index.js";
import { colourOn, type Hold } from "../../../core/puzzle/index.js";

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
export function hintFor({ stage, task }: Attempt, input: TimerInput, hold: Hold, isTouch: boolean): string {
  const hints = isTouch ? TOUCH_HINTS : KEY_HINTS;
  if (stage === "over") return "";
  if (stage === "solving") return input === "timer" ? hints.stop : hints.turning;
  if (input === "keyboard") return stage === "waiting" ? hints.scramble : hints.firstTurn;
  const held = `${colourOn("U", hold)} on top and ${colourOn("F", hold)} in front`;
  if (input === "smart")
    return stage === "waiting" ? `Follow the scramble, with ${held}.` : KEY_HINTS.firstTurn;
  if (stage !== "waiting") return hints.start;
  return `Turn the scramble, with ${held}. ${task.inspects ? hints.inspect : hints.start}`;
}
