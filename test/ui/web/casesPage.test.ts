import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Sheet } from "../../../core/sheet/index.js";
import { eventually } from "../../support/eventually.js";
import { assertAccessible, useWebApp } from "../../support/webApp.js";
import { endsSolved } from "../../unit/support/cubing.js";

const T_PERM = "R U R' U' R' F R2 U' R' U' R U R' F'";

describe("the web app's Cases page", () => {
  const app = useWebApp();

  it("finds a case on a phone, plays it and copies its alg", async () => {
    const page = await app.visit("cases.html", { device: "phone" });
    const button = (name) => page.getByRole("button", { name, exact: true });
    const search = page.getByRole("textbox", { name: "Search cases" });
    await search.waitFor();
    assert.equal(await page.evaluate(() => document.activeElement!.tagName), "BODY");

    await search.fill("t perm");
    await page.getByRole("option", { name: "T", exact: true }).tap();
    await page.getByRole("combobox", { name: "Speed" }).selectOption({ label: "4×" });
    await button("Play").tap();
    await page.getByRole("img", { name: "PLL T after 14 of 14 moves" }).waitFor();
    await button("Copy").tap();
    await button("Copied").waitFor();
    assert.ok(endsSolved(`${T_PERM} ${await page.evaluate(() => navigator.clipboard.readText())}`));
    assert.doesNotMatch(await page.locator("main").innerHTML(), /cursor|sheet|insert|editor/i);
    await assertAccessible(page);

    await button("Close the player").tap();
    await button("Play").waitFor({ state: "hidden" });
    await page.reload();
    assert.equal(await search.inputValue(), "t perm");
  });

  it("plays a case by keyboard alone, and downloads sets that pass the check", async () => {
    const page = await app.visit("cases.html");
    await page.locator("input:focus").waitFor();
    await page.keyboard.insertText("f2l 1");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Enter");
    await page.getByRole("img", { name: /^F2L 1 after (\d) of \1 moves/ }).waitFor();
    await assertAccessible(page);

    for (const [set, count] of Object.entries({ F2L: 41, OLL: 57, PLL: 21, COLL: 42, CMLL: 42 })) {
      await page.getByRole("button", { name: set, exact: true }).press("Enter");
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name: `Download all ${count} ${set} cases` }).press("Enter"),
      ]);
      assert.equal(download.suggestedFilename(), `${set}.csv`);
      const text = readFileSync(await download.path(), "utf8");
      assert.equal(text.trimEnd().split("\n").length, 1 + count);
      const sheet = new Sheet(text, "csv", `${set}.csv`);
      assert.ok(sheet.algs.length >= count);
      assert.deepEqual(
        sheet.findings.map(({ problem }) => problem.message),
        [],
      );
    }
  });
});

describe("the web app's settings", () => {
  const app = useWebApp();
  const picture = (page) => page.locator(".card img").first().getAttribute("src").then(decodeURIComponent);
  const open = (page) => page.getByRole("button", { name: "Settings" }).press("Enter");

  it("load on demand, change this tab and another, and outlast a reload", async () => {
    const page = await app.visit("cases.html", { device: "phone" });
    const other = await page.context().newPage();
    await other.goto(page.url());
    const facts = () => other.locator(".heading p").textContent();
    const rightHanded = await facts();
    await page.bringToFront();
    const dialog = page.getByRole("dialog", { name: "Settings" });

    await Promise.all([page.waitForRequest(/\.js$/), open(page)]);
    await dialog.getByRole("button", { name: "Colour-blind" }).press("Space");
    await dialog.getByLabel("Colour of the red stickers").fill("#123456");
    await dialog.getByRole("combobox", { name: "Hands" }).selectOption({ label: "Left hand alone" });
    await dialog.getByRole("combobox", { name: "Search memory" }).selectOption({ label: "200 MB" });
    await assertAccessible(page);
    for (const tab of [page, other])
      await eventually(async () => assert.match(await picture(tab), /#1fb8b0/));
    await eventually(async () => assert.notEqual(await facts(), rightHanded));
    assert.deepEqual(JSON.parse(await page.evaluate(() => localStorage["algsmith.settings"])), {
      palette: "colour-blind",
      customColours: { red: "#123456" },
      hands: "one-handed-left",
      search: { memory: 200 },
    });

    const notices = await dialog.getByRole("link").evaluate((link: HTMLAnchorElement) => link.href);
    assert.match(await (await page.request.get(notices)).text(), /preact/);
    await page.keyboard.press("Escape");
    await page.locator(".app-settings:focus").waitFor();

    await page.reload();
    await eventually(async () => assert.match(await picture(page), /#1fb8b0/));
    await open(page);
    assert.equal(await dialog.getByLabel("Colour of the red stickers").inputValue(), "#123456");
  });

  it("apply to the page when the browser will not store them, and say so", async () => {
    const page = await app.visit("cases.html");
    await page.evaluate("Storage.prototype.setItem = () => { throw new Error('full'); }; undefined");
    await open(page);
    await page.getByRole("button", { name: "Colour-blind" }).click();
    await page.getByRole("combobox", { name: "Hands" }).selectOption({ label: "Left-handed" });
    await page.getByText("last only until you leave this page").waitFor();
    await eventually(async () => assert.match(await picture(page), /#1fb8b0/));
    await assertAccessible(page);
  });
});
