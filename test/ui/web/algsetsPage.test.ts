import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { puzzles } from "cubing/puzzles";
import type { Page } from "playwright-core";
import readWorkbook from "read-excel-file/node";
import { ocllJob, pllJob } from "../../support/algsets.js";
import { eventually } from "../../support/eventually.js";
import { assertAccessible, useWebApp } from "../../support/webApp.js";

/** Hours of work, with algs from the first second on. */
const ENDLESS_JOB = pllJob("R U F", 23);

describe("the web app's Algsets page", () => {
  const app = useWebApp();
  const button = (page: Page, name) => page.getByRole("button", { name, exact: true });
  const field = (page: Page, name) => page.getByRole("textbox", { name, exact: true });
  const options = (page: Page, name) => page.getByRole("listbox", { name }).getByRole("option");
  const status = (page: Page, text) => page.getByRole("status").filter({ hasText: text });
  const says = (page: Page, text) => status(page, text).first().waitFor({ timeout: 60_000 });
  const goTo = (page: Page, name) => page.getByRole("navigation").getByRole("link", { name }).click();

  async function openFile(page: Page, name: string, contents: string | object) {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      button(page, "Open a Job…").click(),
    ]);
    const buffer = Buffer.from(typeof contents === "string" ? contents : JSON.stringify(contents));
    await chooser.setFiles({ name, mimeType: "application/json", buffer });
  }

  async function download(page: Page, label: string) {
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
    const bytes = readFileSync(await file.path());
    return { name: file.suggestedFilename(), bytes, text: bytes.toString() };
  }

  async function assertOrientsLastLayer(setup: string, alg: string) {
    const cube = await puzzles["3x3x3"].kpuzzle();
    const { CORNERS, EDGES } = cube.defaultPattern().applyAlg(`${setup} ${alg}`).patternData;
    assert.deepEqual([...CORNERS.orientation, ...EDGES.orientation], Array(20).fill(0), alg);
    assert.deepEqual(
      [CORNERS.pieces.slice(4), EDGES.pieces.slice(4)].flat(),
      [4, 5, 6, 7, 4, 5, 6, 7, 8, 9, 10, 11],
    );
  }

  for (const device of ["phone", "desktop"] as const) {
    it(`generates a preset, and keeps its algs and favourites, on a ${device}`, async () => {
      const page = await app.visit("algsets.html", { device });
      const press = (target) => (device === "phone" ? target.tap() : target.click());
      await page.getByText("7 cases", { exact: true }).waitFor();
      await assertAccessible(page);
      await press(page.getByRole("button", { name: /^OCLL/ }));
      await press(button(page, "Generate"));
      await says(page, /^7 of 7 cases solved [\d,]+ algs in/);
      await assertAccessible(page);

      await press(options(page, "Cases").nth(2));
      await page.getByRole("complementary").getByRole("heading").waitFor();
      await press(options(page, "Algs").nth(1).locator(".star"));
      await options(page, "Algs").getByRole("img", { name: "Favourite" }).waitFor();
      const favourite = await options(page, "Algs").nth(1).locator(".alg").textContent();
      const setup = await page.locator(".setup .alg").textContent();
      for (const alg of await options(page, "Algs").locator(".alg").allTextContents())
        await assertOrientsLastLayer(setup, alg);
      if (device === "phone") await assertAccessible(page);

      await page.reload();
      await says(page, /^7 of 7 cases solved/);
      const firstAlg = options(page, "Cases").nth(2).locator(".case-algs .alg").first();
      await eventually(async () => assert.equal(await firstAlg.textContent(), favourite));
      const sheet = await download(page, "Text");
      assert.equal(sheet.name, "OCLL.alg");
      assert.ok(sheet.text.includes(`: ${favourite} //`));
      const job = await download(page, "Save Job");
      assert.equal(job.name, "OCLL.algset.json");
      assert.deepEqual(JSON.parse(job.text).favourites, {
        [setup]: favourite.replace(/\(.*?\)/g, "").trim(),
      });
    });
  }

  it("writes a large set in each format, and hands it to the trainer", async () => {
    const page = await app.visit("algsets.html", { device: "phone" });
    await openFile(page, "many.algset.json", ocllJob(19, { keep: 380 }));
    await button(page, "Generate").tap();
    await says(page, /^7 of 7 cases solved [\d,]+ algs in/);
    const best = await options(page, "Cases").locator(".case-algs .alg").first().textContent();

    const cells = (await readWorkbook((await download(page, "xlsx")).bytes))
      .flatMap(({ data }) => data)
      .flat();
    const lines = cells.flatMap((cell) => String(cell).split("\n"));
    const algs = lines.filter((line) => /^[RU2'() ]{9,}/.test(line));
    assert.equal(algs.length, 7 * 380);
    assert.ok(algs[0].startsWith(best));
    // From this size on, the zip library starts workers, which the content security policy must allow.
    assert.ok(algs.join().length > 160_000);
    assert.ok((await download(page, "CSV")).text.includes(best));
    assert.match((await download(page, "Print")).text, /^<!doctype html>.*OLL 27/is);
    await button(page, "Drill").tap();
    await page.waitForURL(/practice/);
    await page
      .getByText(/\b7 cases\b|\bof 7\b/)
      .first()
      .waitFor();
  });

  it("resumes a search that was left, but not one whose page died, and keeps the algs at a cancel", async () => {
    const page = await app.visit("algsets.html", { device: "phone" });
    const searching = /^[1-9]\d* of 21 cases solved Depth/;
    const found = async () =>
      Number(/([\d,]+) algs?/.exec(await status(page, "solved").textContent())[1].replaceAll(",", ""));
    await openFile(page, "deep.algset.json", ENDLESS_JOB);
    await button(page, "Generate").tap();
    await says(page, searching);
    const shown = await found();
    // Taps in one place at this speed would be a double tap, whose second half is ignored.
    await button(page, "Cancel").click();
    await says(page, "Stopped");
    assert.ok((await found()) >= shown);

    await button(page, "Resume").click();
    await says(page, searching);
    await page.reload();
    await says(page, searching);
    await goTo(page, "Cases");
    await page.waitForURL(/cases/);
    await goTo(page, "Algsets");
    await says(page, searching);

    const devTools = await page.context().newCDPSession(page);
    devTools.send("Page.crash").catch(() => undefined);
    await page.waitForEvent("crash");
    const next = await page.context().newPage();
    await page.close();
    await next.goto(`${app.url}algsets.html`);
    await next.getByRole("link", { name: /^deep/ }).tap();
    await says(next, "The last search was not resumed");
    await says(next, /^21 cases About/);
    assert.equal(await button(next, "Cancel").count(), 0);
  });

  it("says that a job is too large before it starts", async () => {
    const page = await app.visit("algsets.html", { device: "phone" });
    await openFile(page, "all.algset.json", { ...ENDLESS_JOB, keep: "all" });
    await says(page, /^21 cases/);
    await button(page, "Generate").dispatchEvent("click");
    await says(page, /needs more than the \d+ MB that this device can spare/);
    assert.equal(await status(page, "solved").count(), 0);
    await button(page, "Job").tap();
    await assertAccessible(page);
    await field(page, "Depth 1").fill("10");
    await field(page, "Depth 1").press("Enter");
    await says(page, /of 21 cases solved \d+ algs in/);
  });

  it("names the cause and the place of a mistake in a file", async () => {
    const page = await app.visit("algsets.html", { device: "phone" });
    await openFile(page, "broken.algset.json", '{\r\n  "puzzle" "3x3x3"\r\n}');
    await says(page, /Could not open broken\.algset\.json: .*Line 2, column 12: colon expected\./);
    await openFile(page, "package.json", { name: "other" });
    await says(page, /Could not open package\.json: it is not an algset job/);
    assert.equal(await page.getByRole("region", { name: "Your algsets" }).count(), 0);
    while (await button(page, "Dismiss").count()) await button(page, "Dismiss").first().tap();

    const job = ocllJob(9, { name: "<b>Mine</b>", preAdjust: "U Q", picture: { colors: {} } });
    await openFile(page, "typos.algset.json", `\uFEFF${JSON.stringify(job)}`);
    await page.getByRole("heading", { name: "<b>Mine</b>" }).waitFor();
    await says(page, /Column 3: .*Q/);
    await says(page, /picture\.colors: There is no field/);
    await button(page, "Remove it").tap();
    await field(page, "Pre-adjust").fill("U");
    await says(page, /^7 cases/);
  });

  it("keeps the work of two tabs, and can undo a deletion", async () => {
    const first = await app.visit("algsets.html");
    await button(first, "Blank Job").click();
    await field(first, "Name").fill("Mine");
    // A headless page keeps the focus when another opens, unlike a real tab.
    await field(first, "Name").blur();
    const second = await first.context().newPage();
    await second.goto(first.url());
    await field(second, "Depth 1").fill("11");
    await button(second, "All algsets").click();
    await second.getByRole("button", { name: /^OCLL/ }).click();
    await eventually(async () => assert.equal(await field(first, "Depth 1").inputValue(), "11"));
    await field(first, "Moves 1").fill("R U F");
    await button(first, "All algsets").click();

    await first.getByRole("link", { name: /^OCLL/ }).waitFor();
    await button(first, "Delete Mine").click();
    await first.getByRole("link", { name: /^Mine/ }).waitFor({ state: "detached" });
    await button(first, "Undo").click();
    const { subgroups } = JSON.parse((await download(first, "Save Mine")).text);
    assert.deepEqual(subgroups, [{ moves: "R U F", depth: 11 }]);
  });

  it("works by keyboard alone, even when the browser refuses to store the job", async () => {
    const page = await (await app.newVisitor({ viewport: { width: 600, height: 800 } })).newPage();
    await page.addInitScript(
      `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }`,
    );
    await page.goto(`${app.url}algsets.html`);
    const hasFocus = (target) =>
      target.evaluate((element) => element === element.ownerDocument.activeElement);
    async function enter(target, key = "Tab") {
      for (let presses = 0; !(await hasFocus(target)); presses++) {
        assert.ok(presses < 40, `The keyboard does not reach ${target}.`);
        await page.keyboard.press(key);
      }
      await page.keyboard.press("Enter");
    }

    await enter(page.getByRole("button", { name: /^OCLL/ }));
    await says(page, "this job lasts only until you leave the page");
    await enter(button(page, "Generate"));
    await says(page, /^7 of 7 cases solved [\d,]+ algs in/);
    const cases = page.getByRole("listbox", { name: "Cases" });
    await enter(cases, "Shift+Tab");
    await enter(page.getByRole("listbox", { name: "Algs" }));
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    assert.ok(await hasFocus(cases));
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      enter(button(page, "Save Job").first(), "Shift+Tab"),
    ]);
    assert.equal(Object.keys(JSON.parse(readFileSync(await file.path(), "utf8")).favourites).length, 1);
  });
});
