import { useLayoutEffect, useState } from "preact/hooks";

/** Events by which the user takes over the scrolling. */
const USER_EVENTS = ["pointerdown", "wheel", "keydown"];

/**
 * On a phone, a search's results are below the form and out of sight. The returned function scrolls to them, and
 * follows them whenever `results` or their size change, until the user next touches the page.
 */
export function useReveal(results: readonly unknown[]): () => void {
  const [request, setRequest] = useState<object>();

  useLayoutEffect(() => {
    if (!request) return undefined;
    const observer = new ResizeObserver(revealResults);
    observer.observe(document.querySelector(".workspace")!);
    const listening = new AbortController();
    for (const type of USER_EVENTS)
      addEventListener(type, () => setRequest(undefined), { capture: true, signal: listening.signal });
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [request, ...results]);

  return () => setRequest({});
}

function revealResults(): void {
  for (const part of document.querySelectorAll(".progress, .offer, .long-list, .viewer.playing"))
    part.scrollIntoView({ block: "nearest" });
}
