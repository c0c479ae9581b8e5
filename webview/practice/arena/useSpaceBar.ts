import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { inspecting, started, stopped } from "../../../core/practice/attempt.js";
import { now } from "../../ui/clock.js";
import { useKeys, useLatest } from "../../ui/hooks.js";
import type { Attempting } from "./useAttempt.js";

export type Arming = "idle" | "held" | "armed";

const ARMS_AFTER_MS = 300;

/** Times a real cube. A finger on the clock does as the space bar does, by way of `onPress`. */
export function useSpaceBar(
  attempting: Attempting,
  isActive: boolean,
): { arming: Arming; onPress: (event: Event) => void } {
  const [arming, setArming] = useState<Arming>("idle");
  const held = useRef<{ readonly since: number; readonly timer: number } | undefined>(undefined);

  function onPress({ timeStamp }: Event): void {
    const attempt = attempting.current;
    if (!isActive || !attempt || attempt.stage === "over" || held.current) return;
    if (attempt.stage === "solving") {
      attempting.change((each) => stopped(each, now(timeStamp)));
    } else if (attempt.stage === "waiting" && attempt.task.inspects) {
      attempting.change((each) => inspecting(each, now(timeStamp)));
    } else {
      held.current = { since: timeStamp, timer: setTimeout(() => setArming("armed"), ARMS_AFTER_MS) };
      setArming("held");
    }
  }

  const onRelease = useLatest((event: Event): void => {
    if (!held.current || (event instanceof KeyboardEvent && event.code !== "Space")) return;
    const { since, timer } = held.current;
    clearTimeout(timer);
    held.current = undefined;
    setArming("idle");
    const isMeant = event.type.endsWith("up") && event.timeStamp - since >= ARMS_AFTER_MS;
    if (isMeant) attempting.change((each) => started(each, now(event.timeStamp)));
  });

  useKeys((event) => {
    const isTaken =
      isActive &&
      event.code !== "Escape" &&
      (event.code === "Space" || attempting.current?.stage === "solving");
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
