/** Milliseconds on a clock that never jumps, and that about agrees from page to page. */
export function now(sincePageStart = performance.now()): number {
  return performance.timeOrigin + sincePageStart;
}
