import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { STANDARD_PALETTE } from "../../core/picture/index.js";
import type { Host } from "./host.js";
import { hasModifier } from "./keys.js";

/** After a stall, an animation carries on from where it was rather than leaping ahead. */
const MAX_FRAME_SECONDS = 0.25;

/** Stands in for the user's settings until the extension has sent them. */
export const DEFAULT_SETTINGS = { palette: STANDARD_PALETTE, hands: "right" } as const;

/** Subscribes to the extension's messages and tells it that the page is ready. Keeps the first render's `receive`. */
export function useMessages<Incoming>(
  host: Host<Incoming, { type: "ready" }>,
  receive: (message: Incoming) => void,
): void {
  useLayoutEffect(() => {
    const stopListening = host.listen(receive);
    host.post({ type: "ready" });
    return stopListening;
  }, []);
}

export type LastMessages<Incoming extends { type: string }> = {
  readonly [Type in Incoming["type"]]?: Extract<Incoming, { type: Type }>;
};

/** Like `useMessages`, but also returns the last message of each type. */
export function useLastMessages<Incoming extends { type: string }>(
  host: Host<Incoming, { type: "ready" }>,
  receive?: (message: Incoming) => void,
): LastMessages<Incoming> {
  const [messages, setMessages] = useState<LastMessages<Incoming>>({});
  useMessages(host, (message) => {
    setMessages((old) => ({ ...old, [message.type]: message }));
    receive?.(message);
  });
  return messages;
}

/** State that survives a reload. A change names only the fields that it sets. */
export function useSavedState<State extends object>(
  host: Pick<Host<never, never>, "saved" | "save">,
  read: (saved: unknown) => State,
): [State, (change: Partial<State> | ((now: State) => Partial<State>)) => void] {
  const [state, setState] = useState(() => read(host.saved));
  useLayoutEffect(() => host.save(state), [state]);
  return [
    state,
    (change) => setState((now) => ({ ...now, ...(typeof change === "function" ? change(now) : change) })),
  ];
}

/** Calls `action` once `inputs` have stayed the same for `ms`. */
export function useDebounced(action: () => unknown, ms: number, inputs: readonly unknown[]): void {
  useLayoutEffect(() => {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  }, inputs);
}

/** Listens for an event anywhere in the page. */
export function useDocumentEvent<Type extends keyof DocumentEventMap>(
  type: Type,
  onEvent: (event: DocumentEventMap[Type]) => void,
): void {
  const latest = useLatest(onEvent);
  useLayoutEffect(() => {
    const listener: typeof onEvent = (event) => latest.current(event);
    document.addEventListener(type, listener);
    return () => document.removeEventListener(type, listener);
  }, []);
}

/** Calls `onFrame` with the seconds since the last one, for as long as `isActive`. */
export function useFrames(isActive: boolean, onFrame: (seconds: number) => void): void {
  const latest = useLatest(onFrame);
  useLayoutEffect(() => {
    if (!isActive) return undefined;
    let last = performance.now();
    let request = requestAnimationFrame(function frame() {
      const now = performance.now();
      request = requestAnimationFrame(frame);
      latest.current(Math.min(MAX_FRAME_SECONDS, (now - last) / 1000));
      last = now;
    });
    return () => cancelAnimationFrame(request);
  }, [isActive]);
}

/**
 * Calls `onKey` for each unmodified key that the focused control does not use. `onKey` returns whether it handled it.
 */
export function useKeys(onKey: (event: KeyboardEvent) => boolean): void {
  useDocumentEvent("keydown", (event) => {
    if (hasModifier(event) || event.shiftKey) return;
    if (!belongsToControl(event) && onKey(event)) event.preventDefault();
  });
}

/** Whether the system or `workbench.reduceMotion`, which VS Code exposes as a class, asks for reduced motion. */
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
