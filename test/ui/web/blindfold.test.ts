import assert from "node:assert/strict";
import { eventually } from "../../support/eventually.js";
import { practiceOn } from "../../support/practicePage.js";
import { assertAccessible, screenshot, useWebApp } from "../../support/webApp.js";

const SHEET = `# Corners
@kind comms
@buffer UFR
BP = [R' D' R, U]
AP = [U2, R' D' R]
# Words
| | B | P | V |
| A | Abbey | Apple | Avocado |
| B | Bubble | Bump | Beaver |
`;
/** The keys of the keyboard cube. */
const KEYS = { R: "i", "R'": "k", U: "j", "U'": "f", D: "s", "D'": "l" };

describe("blindfold solving in the web app", () => {
  const app = useWebApp();
  const button = (page, name) => page.getByRole("button", { name, exact: true });
  const field = (page, name) => page.getByLabel(name, { exact: true });

  it("goes from a sheet and a scramble to the memo, a timed attempt and its review", async () => {
    const page = await app.visit("practice.html");
    await button(page, "Blind").click();
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      button(page, "Add a Sheet…").click(),
    ]);
    await chooser.setFiles({ name: "mine.alg", mimeType: "text/plain", buffer: Buffer.from(SHEET) });
    await page.getByText("2 of 378 pairs from UFR").waitFor();
    await screenshot(page, "blindfold-method.png");
    await assertAccessible(page);
    await button(page, "That Is How I Solve").click();
    await page.getByRole("combobox", { name: "Input" }).selectOption("Keyboard cube");

    await button(page, "Memo").click();
    await field(page, "Scramble").fill("U R' D' R U' R' D R");
    await page.locator(".pair", { hasText: "Bump" }).waitFor();
    await page.getByRole("row", { name: "BP [R' D' R, U] line 4" }).waitFor();
    await button(page, "Time This Scramble").click();

    const attempt = async (moves) => {
      await page.getByText("Press Space to start the memo.").waitFor();
      await page.keyboard.press("Space");
      await page.getByText("The first turn ends the memo.").waitFor();
      for (const move of moves.split(" ")) await page.keyboard.press(KEYS[move]);
    };
    await attempt("U R' D' R U' R' D R");
    await page.keyboard.press("Space");
    await page.getByText("The 1st alg should be BP, and is inverted: it does PB.").waitFor();
    await screenshot(page, "blindfold-timer.png");
    await button(page, "Review").click();
    await page.getByText("See turn 1.").waitFor();
    await button(page, "Time This Scramble").click();
    await attempt("R' D' R U R' D R U'");
    await page.getByText("1 of 2 solved (50%)").waitFor();
    await button(page, "Review").click();
    await page.getByText("The turns solve the cube.").waitFor();
    await page.reload();
    await page.getByRole("row", { name: /^1\. BP/ }).waitFor();
    await page.getByRole("row", { name: /line 4/ }).waitFor();
    await screenshot(page, "blindfold-review.png");
    await assertAccessible(page);

    // The attempt has given the pair a time.
    await button(page, "Method").click();
    await field(page, "Pairs").fill("slowest");
    await button(page, "Memo").click();
    await field(page, "Scramble").fill("");
    await button(page, "New Scramble").click();
    await page.locator(".pair", { hasText: "Bump" }).waitFor({ timeout: 60_000 });
  });

  it("takes the file that the Check page shows, once however often it is sent", async () => {
    const page = await app.visit();
    await button(page, "Try an example").click();
    await button(page, "Blindfold").dblclick();
    await page.getByText(/^[1-9]\d* of 378 pairs from UFR/).waitFor();
    await page.getByRole("button", { name: /^Remove / }).click();
    await page.getByRole("list", { name: "Coverage" }).waitFor({ state: "detached" });
  });

  it("times memo and execution by touch, and keeps the split over a reload in mid-solve", async () => {
    const page = await app.visit("practice.html", { device: "phone" });
    const { screen, clock } = await practiceOn(page);
    await button(page, "Blind").tap();
    await button(page, "That Is How I Solve").tap();
    await page.getByText("Turn the scramble").waitFor({ timeout: 60_000 });
    const { x, y } = await clock.boundingBox();
    await screen.rest();
    await screen.press({ x: x + 20, y: y + 20 });
    await page.locator(".clock.armed").waitFor();
    screen.wait(400);
    await screen.lift();
    await page.getByText("A touch ends the memo.").waitFor();
    screen.wait(1000);
    await screen.press({ x: 180, y: 300 });
    await screen.lift();
    await page.getByText("Touch anywhere to stop.").waitFor();
    await page.reload();
    await button(page, "Go On").tap();
    await page.getByText("Touch anywhere to stop.").waitFor();
    await page.keyboard.press("x");
    await eventually(async () =>
      assert.match(await page.locator(".arena .averages").innerText(), /memo 1\.\d\d/),
    );
    await screenshot(page, "blindfold-phone.png");
  });
});
