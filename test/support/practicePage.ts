import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { eventually } from "./eventually.js";
import { centreOf, touchScreen } from "./touch.js";

/** Drives the web app's Practice page. */
export async function practiceOn(page: Page) {
  const screen = await touchScreen(page);
  const clock = page.locator(".arena .clock");
  const button = (name) => page.getByRole("button", { name, exact: true });
  const scramble = () =>
    eventually(async () => {
      const text = await page.getByLabel("Scramble", { exact: true }).textContent();
      assert.match(text!, /^(?:[URFDLBxyz]['2]? ?){6,}$/);
      return text!.trim();
    }, 60_000);

  /** Presses, and waits for the clock to turn green. */
  async function hold(point?) {
    await scramble();
    await screen.rest();
    await screen.press(point ?? (await centreOf(clock)));
    await page.locator(".clock.armed").waitFor();
    screen.wait(400);
  }

  async function start(point?) {
    await hold(point);
    await screen.lift();
    await page.locator(".clock.solving").waitFor();
  }

  async function stop(afterMs, point = { x: 180, y: 300 }) {
    screen.wait(afterMs);
    await screen.press(point);
    await screen.lift();
    await page.locator(".stop-pad").waitFor({ state: "detached" });
  }

  return {
    page,
    screen,
    clock,
    button,
    scramble,
    hold,
    start,
    stop,
    press: (name) => button(name).click(),
    see: (text) => page.getByText(text).waitFor(),
    chooseInput: (name) => page.getByRole("combobox", { name: "Input" }).selectOption(name),
    /** A solve by touch. Pass a time that is not near a whole hundredth, as the browser rounds time stamps. */
    solve: (ms) => start().then(() => stop(ms)),
    /** Waits for the list to have these times, the newest first. */
    hasTimes: (...expected: (string | RegExp)[]) =>
      eventually(async () => {
        const times = await page.locator("[aria-label=Times] button").allTextContents();
        assert.equal(times.length, expected.length);
        expected.forEach((each, index) =>
          typeof each === "string" ? assert.equal(times[index], each) : assert.match(times[index], each),
        );
      }),
  };
}
