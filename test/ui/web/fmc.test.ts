import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { FMC_SCRAMBLE } from "../../support/fmc.js";
import { assertAccessible, screenshot, useWebApp } from "../../support/webApp.js";
import { endsSolved } from "../../unit/support/cubing.js";

describe("the web app's Fewest moves tab", () => {
  const app = useWebApp();
  let page: Page;
  const button = (name) => page.getByRole("button", { name, exact: true });
  const field = (name) => page.getByRole("textbox", { name, exact: true });
  const says = (text) => page.getByRole("status").filter({ hasText: text }).waitFor({ timeout: 60_000 });
  const answers = () => page.getByRole("list", { name: "Answers" }).getByRole("button");

  async function open(device) {
    page = await app.visit("solver.html", { device });
    await button("Fewest moves").click();
    await field("Scramble").fill(FMC_SCRAMBLE);
    await says("0 moves · bad edges F/B 6, R/L 4, U/D 8");
  }

  async function assertSolved() {
    await says(/\d+ moves · solved/);
    const [, moves, count] = /\nSolution: (.*) \((\d+)\)$/.exec(await field("Moves").inputValue());
    assert.ok(endsSolved(`${FMC_SCRAMBLE} ${moves}`));
    assert.equal(moves.split(" ").length, Number(count));
  }

  it("goes from a scramble to a counted solution by the steps offered, through a reload and a double click", async () => {
    await open("desktop");
    for (const [index, step] of ["EO", "DR", "HTR", "solved"].entries()) {
      await says(/\d+ steps? in/);
      await screenshot(page, `fmc-${step}.png`);
      if (step === "DR") await assertAccessible(page);
      await answers().filter({ hasText: step }).first().dblclick();
      assert.equal((await field("Moves").inputValue()).match(/\/\//g).length, index + 1);
      if (step === "DR") await page.reload();
    }
    await assertSolved();

    await button("Review").click();
    await page.getByRole("heading", { name: /^DR on line 2: best finish \d+/ }).waitFor();
    await screenshot(page, "fmc-review.png");
    await button("Take back the last choice").click();
    await says(/moves · (HTR|FR)/);
  });

  for (const name of ["Scramble", "Moves"]) {
    it(`takes a whole attempt that is pasted into ${name}`, async () => {
      await open("desktop");
      await field("Scramble").fill("");
      await field(name).fill(`Scramble: ${FMC_SCRAMBLE}\n(B' D' L') // EO (3/3)`);
      await says("3 moves · EO on R/L");
      assert.equal(await field("Scramble").inputValue(), FMC_SCRAMBLE);
    });
  }

  it("says what is wrong or lacking, and solves the rest, on a phone", async () => {
    await open("phone");
    await field("Moves").fill("R2 U Q R");
    await says(/^Line 1: /);
    await field("Moves").fill("R2 U R // EO");
    await page.getByRole("combobox", { name: "Step" }).selectOption("HTR");
    await says("HTR needs DR first. So far: EO on R/L");
    await button("Solve").click();
    await page.getByRole("combobox", { name: "Most moves to DR" }).selectOption("DR in 12");
    await says(/solutions? in/);
    await screenshot(page, "fmc-phone.png");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await answers().first().click();
    await assertSolved();
  });
});
