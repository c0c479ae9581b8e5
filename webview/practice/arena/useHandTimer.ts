import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { startInspection, startSolving, stopClock } from "../../../core/practice/index.js";
import { now } from "../../ui/clock.js";
import { useKeys, useLatest } from "../../ui/hooks.js";
import type { AttemptControl } from "./useAttempt.js";
import { useKeyCapture } from "./useKeyCapture.js";

export type Arming = "idle" | "held" | "armed";

export interface HandTimer {
  readonly arming: Arming;
  /** Takes a `pointerdown` as a press of the space bar. */
  readonly onPress: (event: Event) => void;
}

/** The press that comes before a start. */
interface Press {
  readonly since: number;
  readonly timer: number;
  /** The keys and fingers that are down. */
  readonly contacts: Set<Contact>;
}

/** A key's code, or a pointer's id. */
type Contact = string | number;

const HOLD_TO_ARM_MS = 300;
/** A hand that stops the clock lands on several keys, and one of them is often Space. */
const IGNORE_AFTER_STOP_MS = 500;
/** A hand that leaves the screen may brush it again. */
const IGNORE_TOUCH_AFTER_START_MS = 200;

/** Starts and stops the clock by the space bar, the mouse or fingers. Times are those of the events themselves. */
export function useHandTimer(attempting: AttemptControl, isActive: boolean): HandTimer {
  const [arming, setArming] = useState<Arming>("idle");
  const press = useRef<Press | undefined>(undefined);
  const stoppedAt = useRef(-Infinity);
  /** The key that stopped the clock, until its next press. Alt, for one, acts on its release. */
  const stopKey = useRef<string | undefined>(undefined);
  const isJustStopped = ({ timeStamp }: Event): boolean =>
    isActive && timeStamp - stoppedAt.current < IGNORE_AFTER_STOP_MS;
  const inspectsNext = (): boolean =>
    attempting.current?.stage === "waiting" && attempting.current.task.inspects;

  function onPress(event: Event): void {
    const { timeStamp } = event;
    const attempt = attempting.current;
    if (!isActive || !attempt || attempt.stage === "over" || isJustStopped(event)) return;
    if (press.current) {
      press.current.contacts.add(contactOf(event));
    } else if (attempt.stage === "solving") {
      if (isTouch(event) && now(timeStamp) - attempt.since < IGNORE_TOUCH_AFTER_START_MS) return;
      stoppedAt.current = timeStamp;
      attempting.change((each) => stopClock(each, now(timeStamp)));
    } else if (inspectsNext() && !isTouch(event)) {
      attempting.change((each) => startInspection(each, now(timeStamp)));
    } else {
      // A finger starts inspection only as it lifts, since the system may yet take the touch for a gesture.
      const timer = setTimeout(() => setArming("armed"), inspectsNext() ? 0 : HOLD_TO_ARM_MS);
      press.current = { since: timeStamp, timer, contacts: new Set([contactOf(event)]) };
      setArming("held");
    }
  }

  /** As on a competition timer, the first hand to leave starts the clock. */
  const onRelease = useLatest((event: Event): void => {
    if (!press.current) return;
    const { since, timer, contacts } = press.current;
    if (event.type === "blur") contacts.clear();
    else if (!contacts.delete(contactOf(event))) return;
    const isLongEnough = inspectsNext() || event.timeStamp - since >= HOLD_TO_ARM_MS;
    const starts = event.type.endsWith("up") && isLongEnough;
    if (!starts && contacts.size > 0) return;
    clearTimeout(timer);
    press.current = undefined;
    setArming("idle");
    const start = inspectsNext() ? startInspection : startSolving;
    if (starts) attempting.change((each) => start(each, now(event.timeStamp)));
  });

  // Any key stops the clock, whatever is held with it and whatever has the focus, and does nothing else.
  useKeyCapture((event) => {
    const { type, code, repeat } = event;
    const isNewPress = type === "keydown" && !repeat;
    if (isNewPress && isActive && attempting.current?.stage === "solving" && code !== "Escape") {
      onPress(event);
      stopKey.current = code;
      return true;
    }
    if (isNewPress && code === stopKey.current) stopKey.current = undefined;
    return isJustStopped(event) || code === stopKey.current;
  });
  useKeys((event) => {
    const isTaken = isActive && event.code === "Space";
    if (isTaken && !event.repeat) onPress(event);
    return isTaken;
  });
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ["keyup", "pointerup", "pointercancel", "blur"]) {
      window.addEventListener(type, (event) => onRelease.current(event), listening);
    }
    return () => listening.abort();
  }, []);
  return { arming, onPress };
}

export function isTouch(event: Event): boolean {
  return event instanceof PointerEvent && event.pointerType !== "mouse";
}

function contactOf(event: Event): Contact {
  return event instanceof PointerEvent ? event.pointerId : (event as KeyboardEvent).code;
}
