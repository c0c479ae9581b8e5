import { useLayoutEffect, useState } from "preact/hooks";
import { useDocumentEvent } from "../ui/hooks.js";

export interface Devices {
  /** Whether the main pointer is a finger. */
  readonly isTouch: boolean;
  readonly hasKeyboard: boolean;
}

/** No browser tells of a keyboard, so a touch screen is taken to have none until a key is pressed outside a field. */
export function useDevices(): Devices {
  const [query] = useState(() => matchMedia("(pointer: coarse)"));
  const [isTouch, setTouch] = useState(query.matches);
  const [hasTyped, setTyped] = useState(false);
  useLayoutEffect(() => {
    query.onchange = () => setTouch(query.matches);
    return () => void (query.onchange = null);
  }, []);
  useDocumentEvent("keydown", ({ target }) => target instanceof HTMLInputElement || setTyped(true));
  return { isTouch, hasKeyboard: !isTouch || hasTyped };
}
