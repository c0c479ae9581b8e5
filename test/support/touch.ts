import type { Page } from "playwright-core";

type Point = { x: number; y: number };

/**
 * Fingers on a page's screen, as the browser's own input. Their events bear a clock that moves only by `wait`, so a
 * test can assert exact times however busy the computer is.
 */
export async function touchScreen(page: Page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map<number, Point>();
  let time = 0;
  const send = (type, fingers: [number, Point][]) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: fingers.map(([id, point]) => ({ id, ...point })),
      timestamp: time / 1000,
    });

  return {
    /** Lets the page forget the last touch. The clock catches up to a second before the real time. */
    async rest() {
      // A stamp from before the page began would read as 0.
      await page.waitForFunction(() => performance.now() > 1100);
      time = Math.max(time, Date.now() - 2000) + 1000;
    },
    wait: (ms: number) => void (time += ms),
    press: (point: Point, finger = 0) => send("touchStart", [...down.set(finger, point)]),
    move: (point: Point, finger = 0) => send("touchMove", [...down.set(finger, point)]),
    async lift(finger = 0) {
      await send("touchEnd", [[finger, down.get(finger)!]]);
      down.delete(finger);
    },
    /** As when the system takes the touch for a gesture of its own. */
    async cancel() {
      down.clear();
      await send("touchCancel", []);
    },
  };
}

export async function centreOf(locator): Promise<Point> {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
