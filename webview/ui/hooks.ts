import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** After a stall, an animation carries on from where it was rather than leaping ahead. */
const LONGEST_FRAME_SECONDS = 0.25;

/** Calls `onFrame` with the seconds since the last one, for as long as `isActive`. */
export function useFrames(isActive: boolean, onFrame: (seconds: number) => void): void {
  const latest = useLatest(onFrame);
  useLayoutEffect(() => {
    if (!isActive) return undefined;
    let last = performance.now();
    let request = requestAnimationFrame(function frame() {
      const now = performance.now();
      request = requestAnimationFrame(frame);
      latest.current(Math.min(LONGEST_FRAME_SECONDS, (now - last) / 1000));
      last = now;
    });
    return () => cancelAnimationFrame(request);
  }, [isActive]);
}

/** Offers `onKey` each unmodified key that the focused control has no use for. It answers whether it took it. */
export function useKeys(onKey: (event: KeyboardEvent) => boolean): void {
  const latest = useLatest(onKey);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const isModified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
      if (!isModified && !belongsToControl(event) && latest.current(event)) event.preventDefault();
    };
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}

/** By the system's preference or by `workbench.reduceMotion`, which the editor passes on as a class. */
export function useReducedMotion(): boolean {
  const [query] = useState(() => matchMedia("(prefers-reduced-motion: reduce)"));
  const read = (): boolean => query.matches || document.body.classList.contains("vscode-reduce-motion");
  const [isReduced, setReduced] = useState(read);
  useEffect(() => {
    const update = (): void => setReduced(read());
    const observer = new MutationObserver(update);
    observer.observe(document.body, { attributeFilter: ["class"] });
    query.addEventListener("change", update);
    update();
    return () => {
      observer.disconnect();
      query.removeEventListener("change", update);
    };
  }, []);
  return isReduced;
}

export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

function belongsToControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("select, textarea, input[type=text]")) return true;
  return code === "Space" && target.matches("button, input[type=checkbox]");
}
