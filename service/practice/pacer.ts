const MAX_BUSY_MS = 20;

/**
 * Returns a function to await in a long loop, which now and then lets other requests run. Verifying a solve takes
 * milliseconds, and typing must not wait for thousands.
 */
export function createPacer(): () => Promise<void> {
  let resumedAt = performance.now();
  return async () => {
    if (performance.now() - resumedAt < MAX_BUSY_MS) return;
    await new Promise((resolve) => setTimeout(resolve));
    resumedAt = performance.now();
  };
}
