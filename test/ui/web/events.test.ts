import assert from "node:assert/strict";
import { eventually } from "../../support/eventually.js";
import { practiceOn } from "../../support/practicePage.js";
import { assertAccessible, screenshot, useWebApp } from "../../support/webApp.js";

const SCRAMBLES = {
  Pyraminx: /^(?:[RULB]'? ){10}[RULB]/,
  Skewb: /^(?:[RULB]'? ?){11}$/,
  Megaminx: /^(?:(?:[RD][+-]{2} ){10}U'?\n?){7}$/,
  "Square-1": /\(-?\d,-?\d\) \/ /,
  Clock: /^UR\d[+-] .* y2 .* ALL\d[+-]$/,
  FTO: /B[LR]/,
  "4x4x4": /[RUF]w/,
  "Fewest moves": /^R' U' F .* R' U' F$/,
  "Multi-blind": /^1\) .*\n2\) .*$/,
};

describe("the timer's events", () => {
  const app = useWebApp();

  async function visit() {
    const practice = await practiceOn(await app.visit("practice.html", { device: "phone" }));
    const { page } = practice;
    return {
      ...practice,
      lists: page.getByRole("combobox", { name: "List of solves" }),
      showsScramble: (pattern) =>
        eventually(
          async () => assert.match(await page.getByLabel("Scramble", { exact: true }).textContent(), pattern),
          60_000,
        ),
    };
  }

  it("each have their scramble and its picture, and fit a phone", async () => {
    const { page, lists, showsScramble } = await visit();
    for (const [label, pattern] of Object.entries(SCRAMBLES)) {
      await lists.selectOption({ label });
      await showsScramble(pattern);
      assert.equal(await page.locator(".scramble-net").count(), label === "Multi-blind" ? 0 : 1, label);
      assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"), label);
      const [scramble, clock] = await Promise.all(
        [".scramble p", ".face .clock"].map((part) => page.locator(part).boundingBox()),
      );
      assert.ok(scramble.y + scramble.height <= clock.y, label);
      await screenshot(page, `event-${label}.png`);
    }
    await page.getByRole("combobox", { name: "Cubes" }).selectOption("5 cubes");
    await showsScramble(/\n5\) .*$/);
    await assertAccessible(page);
  });

  it("go on with a list from csTimer, and keep its solves through a reload", async () => {
    const { page, press, see, showsScramble, hasTimes } = await visit();
    const session1 = [[[0, 15_230], "(1,0)/ (3,3)/", "", 1_700_000_000]];
    const sessionData = JSON.stringify({ 1: { name: "squan", opt: { scrType: "sqrs" } } });
    await press("Progress");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Import from csTimer")]);
    const buffer = Buffer.from(JSON.stringify({ session1, properties: { sessionData } }));
    await chooser.setFiles({ name: "export.txt", mimeType: "text/plain", buffer });
    await showsScramble(SCRAMBLES["Square-1"]);
    await see("with red in front");

    await page.locator(".face").focus();
    await page.keyboard.down("Space");
    await page.locator(".clock.armed").waitFor();
    await page.keyboard.up("Space");
    await page.locator(".clock.solving").waitFor();
    await page.keyboard.press("a");
    await hasTimes(/^\d+\.\d\d$/, "15.23");
    await page.reload();
    await hasTimes(/^\d+\.\d\d$/, "15.23");
  });
});
