import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { decode } from "fast-png";
import type { Page } from "playwright-core";
import { eventually } from "../../support/eventually.js";
import { centreOf, touchScreen } from "../../support/touch.js";
import { assertAccessible, useWebApp } from "../../support/webApp.js";
import { cubingStickers, endsSolved } from "../../unit/support/cubing.js";

const SCRAMBLE = "D2 B2 L2 F2 U2 B2 F2 L' U2 R' B2 L' F' R U2 B2 F U";
const SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
const stringAfter = (alg) =>
  cubingStickers(alg, 3)
    .map((home) => "URFDLB"[Math.floor(home / 9)])
    .join("");

describe("the web app's Solver page", () => {
  const app = useWebApp();
  let page: Page;
  const button = (name) => page.getByRole("button", { name, exact: true });
  const field = (name) => page.getByRole("textbox", { name, exact: true });
  const says = (text) => page.getByRole("status").filter({ hasText: text }).waitFor({ timeout: 60_000 });
  const solutions = () =>
    page.getByRole("listbox", { name: "Solutions" }).getByRole("option").locator(".alg");
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  const scrolled = () => page.locator(".app-page").evaluate((element) => element.scrollTop);

  /** Whether a tap would reach it, with no scrolling. */
  const isInReach = async (locator) =>
    locator.evaluate(
      (element, { x, y }) => element.contains(document.elementFromPoint(x, y)),
      await centreOf(locator),
    );

  async function downloadedBy(locator) {
    const [download] = await Promise.all([page.waitForEvent("download"), locator.click()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  async function drag(from, across, down) {
    const screen = await touchScreen(page);
    await screen.rest();
    await screen.press(from);
    for (const part of [0.25, 0.5, 0.75, 1]) {
      screen.wait(50);
      await screen.move({ x: from.x + across * part, y: from.y + down * part });
    }
    screen.wait(500); // A finger that has come to rest does not fling the page.
    await screen.lift();
  }

  it("solves a pasted scramble on a phone, upright and on its side, and keeps it over a reload", async () => {
    page = await app.visit("solver.html", { device: "phone" });
    assert.ok(await isInReach(field("Scramble")));
    assert.equal(await page.evaluate(() => document.activeElement!.tagName), "BODY");
    await page.evaluate((text) => navigator.clipboard.writeText(text), `1. ${SCRAMBLE}\n`);
    await button("Paste").tap();
    await button("Solve").tap();
    await says(/solutions? in/);
    await eventually(async () => assert.ok(await isInReach(button("Play"))));
    await button("Copy").tap();
    await eventually(async () => assert.ok(endsSolved(`${SCRAMBLE} ${await clipboard()}`)));

    assert.doesNotMatch(await page.locator("main").innerHTML(), /cursor|sheet|insert|editor/i);
    const tooSmall = await page.locator("button, select, input, textarea").evaluateAll((controls) =>
      controls
        .filter((each) => each.checkVisibility())
        .filter(
          (each) =>
            each.getBoundingClientRect().height < 40 ||
            (each.matches("select, textarea") && parseFloat(getComputedStyle(each).fontSize) < 16),
        )
        .map((each) => each.outerHTML),
    );
    assert.deepEqual(tooSmall, []);
    await assertAccessible(page);

    await page.setViewportSize({ width: 640, height: 360 });
    await page.reload();
    assert.equal(await field("Scramble").inputValue(), `1. ${SCRAMBLE}`);
    await solutions().first().tap();
    assert.equal(await solutions().first().textContent(), await clipboard());
    for (const control of [
      button("Go to end"),
      button("Copy"),
      page.getByRole("combobox", { name: "Speed" }),
    ])
      assert.ok(await isInReach(control));
  });

  it("paints and turns the cube by touch, but scrolls for a drag up", async () => {
    page = await app.visit("solver.html", { device: "phone" });
    await button("Stickers").tap();
    const sticker = (place) => page.locator(`[data-place="${place}"]`);
    const solved = stringAfter("");
    await field("Sticker string").fill(solved);
    await field("Sticker string").blur();

    // A turn of U moves the top row of each side.
    for (const [colour, first] of Object.entries({ blue: 9, red: 18, green: 36 })) {
      await page.getByRole("button", { name: new RegExp(`^${colour},`) }).tap();
      const [from, to] = [await centreOf(sticker(first)), await centreOf(sticker(first + 2))];
      await drag(from, to.x - from.x, 0);
    }
    await page.getByRole("button", { name: /^orange,/ }).tap();
    for (const place of [45, 46, 47]) await sticker(place).tap();
    await says("This cube can be solved");
    assert.equal(await field("Sticker string").inputValue(), stringAfter("U"));
    await assertAccessible(page);

    await drag(await centreOf(sticker(25)), 0, -120);
    await eventually(async () => assert.ok((await scrolled()) > 50));
    assert.equal(await field("Sticker string").inputValue(), stringAfter("U"));

    await button("Optimal").tap();
    await button("Solve").tap();
    await says("proven shortest");
    assert.deepEqual(await solutions().allTextContents(), ["U'"]);

    await page.setViewportSize({ width: 360, height: 560 });
    const cube = page.getByRole("img", { name: /after 0 of 1 moves/ });
    await button("Play").scrollIntoViewIfNeeded();
    const before = await scrolled();
    await drag(await centreOf(cube), 0, 80);
    await eventually(async () => assert.ok((await scrolled()) < before));
    assert.equal(await button("Reset the view").count(), 0);
    await drag(await centreOf(cube), 60, 10);
    await button("Reset the view").waitFor();
  });

  it("cancels a long search and searches again, by keyboard alone", async () => {
    page = await app.visit("solver.html");
    const { keyboard } = page;
    async function tabTo(locator, key = "Tab") {
      for (let presses = 0; presses < 20; presses++) {
        if (await locator.evaluate((element) => element === document.activeElement)) return;
        await keyboard.press(key);
      }
      assert.fail(`${key} does not reach ${locator}.`);
    }

    await page.locator("textarea:focus").waitFor();
    await keyboard.insertText("R U Q");
    await says("“Q” is not a move");
    await keyboard.press("Control+a");
    await keyboard.insertText(SUPERFLIP);
    await tabTo(button("Optimal"));
    await keyboard.press("Space");
    await tabTo(button("Solve"));
    await keyboard.press("Enter");
    await says(/none in 1\d or fewer/);
    await keyboard.press("Escape");
    await says(/^Cancelled · none in \d+ or fewer$/);

    await tabTo(field("Scramble"), "Shift+Tab");
    await keyboard.press("Control+a");
    await keyboard.insertText("R U2 F' D");
    await keyboard.press("Enter");
    await says("proven shortest");
    assert.equal(await field("Scramble").inputValue(), "R U2 F' D");
    assert.deepEqual(await solutions().allTextContents(), ["D' F U2 R'"]);
    await tabTo(page.getByRole("listbox", { name: "Solutions" }));
    await keyboard.press("Enter");
    await page.getByRole("img", { name: /after 4 of 4 moves/ }).waitFor();
    await assertAccessible(page);

    await button("Save or copy the picture").click();
    const { name, bytes } = await downloadedBy(page.getByRole("menuitem", { name: "Save as PNG" }));
    assert.equal(name, "state.png");
    assert.equal(decode(bytes).width, 1024);
  });

  it("makes scrambles on a phone, keeps them over a reload, and hands them on", async () => {
    page = await app.visit("solver.html", { device: "phone" });
    await button("Scrambles").tap();
    await page.getByRole("combobox", { name: "Kind" }).selectOption({ label: "Last layer" });
    await field("Count").fill("2");
    await button("Generate").tap();
    await says("2 scrambles in");
    const shown = () => page.getByRole("listitem").locator(".alg").allTextContents();
    const scrambles = await shown();
    for (const scramble of scrambles) assert.equal(stringAfter(scramble).slice(27, 36), "DDDDDDDDD");
    await assertAccessible(page);

    await page.reload();
    await eventually(async () => assert.deepEqual(await shown(), scrambles));
    assert.equal(String((await downloadedBy(button("Download all"))).bytes), `${scrambles.join("\n")}\n`);
    await button("Solve scramble 2").tap();
    assert.equal(await field("Scramble").inputValue(), scrambles[1]);
  });

  it("says what to do when the device refuses memory, and then searches with less", async () => {
    const visitor = await app.newVisitor({ device: "phone" });
    // A device that sets aside at most 131 MB. Only the service's worker can be routed, and it starts the search's.
    const limit = `WebAssembly.Memory = class extends WebAssembly.Memory {
      constructor(limits) { if (limits.maximum > 2000) throw new RangeError(); super(limits); }
    };`;
    const limitWorkers = `self.Worker = class extends Worker {
      constructor(url, options) {
        const parts = [${JSON.stringify(limit)}, "importScripts('", url, "')"];
        super(URL.createObjectURL(new Blob(parts, { type: "text/javascript" })), options);
      }
    };`;
    await visitor.route("**/service.js", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: limitWorkers + (await response.text()) });
    });
    page = await visitor.newPage();
    await page.goto(`${app.url}solver.html`);
    await field("Scramble").fill("R U");
    await button("Optimal").tap();
    await button("Solve").tap();
    await page.getByText("choose less Search memory in the settings").waitFor();

    await button("Open Settings").tap();
    await page.getByRole("combobox", { name: "Search memory" }).selectOption({ label: "100 MB" });
    await button("Close").tap();
    await button("Solve").tap();
    await says("proven shortest");
    assert.deepEqual(await solutions().allTextContents(), ["U' R'"]);
  });
});
