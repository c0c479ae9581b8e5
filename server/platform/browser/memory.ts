/** Only Chromium tells, and it rounds down to a power of two. Elsewhere a phone's memory is assumed. */
function deviceGigabytes(): number {
  return (navigator as { deviceMemory?: number }).deviceMemory ?? 4;
}

/** How much JavaScript objects may take. No browser tells a worker its limit, and a phone ends a tab without warning. */
export function heapBytes(): number {
  return Math.min(deviceGigabytes(), 8) * 250e6;
}

/** The engine's memory, unless the user sets a limit. */
export function searchMegabytes(): number {
  return deviceGigabytes() >= 8 ? 1000 : Math.max(200, 100 * deviceGigabytes());
}
