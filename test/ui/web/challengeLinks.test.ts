import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { FrameLocator, Page } from "playwright-core";
import { encodeChallenge } from "../../../service/practice/links.js";
import { eventually } from "../../support/eventually.js";
import { keysFor } from "../../support/keyboardSolver.js";
import { inverseOf } from "../../support/solving.js";
import { centreOf, touchScreen } from "../../support/touch.js";
import { assertAccessible, useWebApp } from "../../support/webApp.js";
import { useWorkbench } from "../../support/workbench.js";

type Panel = Page | FrameLocator;

const press = (panel: Panel, name) => panel.getByRole("button", { name, exact: true }).click();
const clipboardOf = (page: Page) => page.evaluate(() => navigator.clipboard.readText());
const linkIn = (panel: Panel) => panel.getByLabel("Link to send").inputValue();

/** A challenge that one turn of the middle layer solves. */
function shortChallenge(): string {
  const solve = { ms: 5000, penalty: 0, moves: "y@0 y'@100 M'@5000" };
  const challenge = { id: crypto.randomUUID(), isReply: false, at: Date.now(), scramble: "M", solve };
  return encodeChallenge({ version: 1, ...challenge });
}

/** Returns the scramble. */
async function solveByKeys(panel: Panel, { keyboard }: Page): Promise<string> {
  await panel.getByText("The first turn starts the clock.").waitFor({ timeout: 60_000 });
  const scramble = await panel.getByLabel("Scramble", { exact: true }).textContent();
  await keyboard.type(keysFor(inverseOf(scramble)));
  return scramble;
}

describe("a challenge link in the web app", () => {
  const app = useWebApp();

  it("is answered by touch, and its reply can be sent though the clipboard is refused", async () => {
    const page = await app.visit(`practice.html#challenge?${shortChallenge()}`, { device: "phone" });
    await page.evaluate(`
      navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
      navigator.share = async ({ url }) => void (window.shared = url);
      undefined`);
    await page.getByText("a solve timed by hand cannot answer it").waitFor();
    await assertAccessible(page);
    await press(page, "Open the Attempt");

    const [touch, cube] = [await touchScreen(page), page.getByLabel("Your cube").locator("canvas")];
    await page.getByText("The first turn starts the clock.").waitFor();
    const { x, y } = await centreOf(cube);
    const { height } = await cube.boundingBox();
    await touch.press({ x: x - 0.1 * height, y: y + 0.2 * height });
    await touch.move({ x: x - 0.1 * height, y: y + 0.02 * height });
    await touch.lift();
    await page.getByText("You won: your rival had 5.00.").waitFor();

    await press(page, "Copy Reply");
    await page.getByText("The browser would not copy the link.").waitFor();
    await press(page, "Share");
    assert.equal(await page.evaluate("window.shared"), await linkIn(page));
    assert.ok((await linkIn(page)).startsWith(`${app.url}practice.html#challenge?`));
    await press(page, "Done");
    await page.getByRole("row", { name: /You won/ }).waitFor();
    assert.equal(await page.locator(".cards").evaluate((cards) => cards.scrollWidth - cards.clientWidth), 0);
    await assertAccessible(page);
  });

  it("says that it is mangled, opens in a tab that is open, and is gone after a reload", async () => {
    const link = `${app.url}practice.html#challenge?${shortChallenge()}`;
    const page = await app.visit(link.slice(app.url.length, -20), { device: "phone" });
    await page.getByText("The link is mangled or cut short.").waitFor();
    await press(page, "Timer");
    await page.goto(link);
    await page.getByText("You are challenged").waitFor();
    assert.equal(page.url(), `${app.url}practice.html`);

    await page.reload();
    await page
      .getByLabel("A challenge or a reply")
      .fill(readFileSync("test/fixtures/formats/reply.txt", "utf8"));
    assert.equal(await page.getByRole("region", { name: "Link" }).count(), 0);
    await press(page, "Read");
    await page.getByText("That is a reply to a challenge that was not sent from here.").waitFor();
  });

  describe("that the editor made", () => {
    const address = "https://cubes.example/algsmith";
    const workbench = useWorkbench({ webgl: false, settings: { "algsmith.webApp.address": address } });

    it("is answered on a phone, and the editor takes the reply and merges the phone's history", async () => {
      const panel = workbench.webview();
      await workbench.runCommand("Algsmith: Open Practice");
      await press(panel, "Compete");
      await panel.getByRole("combobox", { name: "Input" }).selectOption("Keyboard cube");
      await press(panel, "New Challenge");
      const scramble = await solveByKeys(panel, workbench.page);
      await press(panel, "Copy Link");
      const link = await linkIn(panel);
      assert.ok(link.startsWith(`${address}/practice.html#challenge?`), link);
      assert.equal(await clipboardOf(workbench.page), link);
      await press(panel, "Done");

      const phone = await app.visit(link.slice(address.length + 1), { device: "phone" });
      await press(phone, "Open the Attempt");
      assert.equal(await solveByKeys(phone, phone), scramble);
      await press(phone, "Copy Reply");
      await phone.getByText("The link is copied.").waitFor();
      await panel.getByLabel("A challenge or a reply").fill(await clipboardOf(phone));
      await press(panel, "Read");
      await panel.getByText(/^The reply checks out\. (?:You won|You lost|A draw): /).waitFor();
      await workbench.screenshot("practice-reply.png");

      await press(phone, "Done");
      await press(phone, "Progress");
      const [file] = await Promise.all([phone.waitForEvent("download"), press(phone, "Save History")]);
      await file.saveAs(join(workbench.folder, "phone.jsonl"));
      const dialog = workbench.page.locator(".quick-input-widget");
      await workbench.runCommand("Algsmith: Merge History…");
      await dialog.getByText("phone.jsonl").click();
      await press(panel, "Progress");
      await panel.getByRole("option", { name: "Challenges (2)" }).waitFor({ state: "attached" });

      await press(panel, "Save History");
      await eventually(async () =>
        assert.match(await dialog.locator("input[type=text]").inputValue(), /\.jsonl$/),
      );
      await dialog.getByRole("button", { name: "OK" }).click();
      await eventually(() => {
        const name = readdirSync(workbench.folder).find((each) => each.startsWith("algsmith-history"));
        assert.equal(
          readFileSync(join(workbench.folder, name), "utf8").match(/"list":"challenge"/g).length,
          2,
        );
      });
      await workbench.screenshot("practice-history.png");
    });
  });
});
