import { useLayoutEffect } from "preact/hooks";

/** Keeps the screen on for as long as `isActive`, where the browser allows it. */
export function useWakeLock(isActive: boolean): void {
  useLayoutEffect(() => {
    if (!isActive || !("wakeLock" in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());

    function take(): void {
      if (document.hidden) return;
      release();
      // A browser may refuse, as it does to save the battery.
      lock = navigator.wakeLock.request("screen").catch(() => undefined);
    }

    take();
    // A browser takes the lock away from a hidden page.
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      release();
    };
  }, [isActive]);
}
