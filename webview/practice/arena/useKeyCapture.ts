import { useLayoutEffect } from "preact/hooks";
import { useLatest } from "../../ui/hooks.js";

/** Gives `takes` the first look at every key press and release. If it returns true, neither the page nor the editor gets the key. */
export function useKeyCapture(takes: (event: KeyboardEvent) => boolean): void {
  const latest = useLatest(takes);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const listener = (event: KeyboardEvent): void => {
      if (!latest.current(event)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    for (const type of ["keydown", "keyup"] as const)
      window.addEventListener(type, listener, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
}
