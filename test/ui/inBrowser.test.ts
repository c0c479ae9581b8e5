import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ocllJob } from "../support/algsets.js";
import { BrowserWorkbench } from "../support/browserWorkbench/browserWorkbench.js";
import { eventually } from "../support/eventually.js";
import { screenshotFailures } from "../support/workbench.js";
import { PLL } from "../unit/support/checks.js";
import { cubingStickers } from "../unit/support/cubing.js";
import { libraryWorkbook, valuesIn } from "../unit/support/workbooks.js";

const SCRAMBLE = "D2 B2 L2 F2 U2 B2 F2 L' U2 R' B2 L' F' R U2 B2 F U";
const SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
const BAD_T = PLL.T.slice(0, -1);
const WEB_APP = "http://127.0.0.1/algsmith/";

const wrongWorkbook = () =>
  libraryWorkbook({
    PLL: [["Case", "Alg"], ["T", BAD_T], ...["H", "Ua", "Jb"].map((name) => [name, PLL[name]])],
  });

for (const isIsolated of [true, false]) {
  describe(`the extension in a browser, ${isIsolated ? "with" : "without"} cross-origin isolation`, () => {
    const workbench = new BrowserWorkbench({
      isIsolated,
      reducedMotion: true,
      files: { "last layer/closed.alg": "Sune: R U R' U R U2 R'\n" },
      settings: { "algsmith.search.threads": 2, ...(isIsolated && { "algsmith.webApp.address": WEB_APP }) },
    });
    const panel = () => workbench.webview();
    const button = (name) => panel().getByRole("button", { name, exact: true });
    const field = (name) => panel().getByRole("textbox", { name, exact: true });
    const says = (text) => panel().getByRole("status").filter({ hasText: text }).waitFor({ timeout: 60_000 });
    const press = (key) => workbench.page.keyboard.press(key);
    const errors = () => workbench.editor.locator(".squiggly-error");
    const saved = (name) => readFileSync(join(workbench.folder, name));

    /** From the browser's own list of workers. Only the engine's threads have no name. */
    async function countWorkers() {
      const kinds = await Promise.all(
        workbench.page.workers().map((worker) => worker.evaluate("name").catch(() => "ended")),
      );
      return {
        servers: kinds.filter((name) => /Algsmith language server/.test(String(name))).length,
        threads: kinds.filter((name) => name === "").length,
      };
    }

    async function solveInPanel(scramble) {
      await field("Scramble").fill(scramble);
      await button("Solve").click();
      await says(/solutions? in|proven shortest/);
      const solution = await panel().getByRole("option").locator(".alg").first().textContent();
      assert.deepEqual(cubingStickers(`${scramble} ${solution}`, 3), cubingStickers("", 3));
    }

    async function saveAs(name) {
      const input = workbench.page.locator(".quick-input-box input");
      await eventually(async () => assert.ok((await input.inputValue()).endsWith(name)));
      await workbench.page
        .locator(".quick-input-action")
        .getByRole("button", { name: /^(?:OK|Export)$/ })
        .click();
      await eventually(
        () => assert.ok(existsSync(join(workbench.folder, name)), `${name} was not written`),
        60_000,
      );
    }

    async function fixAndSave(original, readSaved) {
      await panel()
        .getByRole("option", { name: /PLL!B2/ })
        .click();
      await panel().locator(".actions button.primary").click();
      await button("Save").click();
      const expected = { ...(await valuesIn(original)), "PLL!B2": PLL.T };
      await eventually(async () => assert.deepEqual(await valuesIn(await readSaved()), expected));
    }

    before("start the workbench", () => workbench.start());
    after("close the workbench", () => workbench.close());
    screenshotFailures(workbench);
    beforeEach(async () => {
      await workbench.execute("workbench.action.files.saveFiles");
      await workbench.execute("workbench.action.closeAllEditors");
      await workbench.page.locator("iframe.webview").waitFor({ state: "detached" });
    });

    it("checks a sheet, and fixes a mistake", async () => {
      await workbench.openFile("pll.alg", `# PLL\nT: ${BAD_T}\nH: ${PLL.H}\n`);
      await errors().waitFor();
      await workbench.goTo(2, 6);
      await eventually(async () => {
        await press("Escape");
        await press("Control+.");
        await workbench.page
          .locator(".action-widget .monaco-list-row.action")
          .first()
          .waitFor({ timeout: 5000 });
      }, 60_000);
      await press("Enter");
      await errors().waitFor({ state: "detached" });
      assert.equal(await workbench.savedText("pll.alg"), `# PLL\nT: ${PLL.T}\nH: ${PLL.H}\n`);
    });

    it("previews the alg at the cursor", async () => {
      await workbench.openAtEnd("preview.alg", "R U2 F");
      await workbench.runCommand("Algsmith: Open Preview");
      await panel().getByRole("option", { name: "U2" }).waitFor();
      const before = await panel().locator("canvas").screenshot();
      await workbench.page.keyboard.type(" D'");
      await panel().getByRole("option", { name: "D'" }).waitFor();
      await eventually(async () => assert.ok(!before.equals(await panel().locator("canvas").screenshot())));
    });

    it(`solves a scramble on ${isIsolated ? "two threads" : "the search worker's own thread"}`, async () => {
      await workbench.runCommand("Algsmith: Open Solver");
      await solveInPanel(SCRAMBLE);
      assert.deepEqual(await countWorkers(), { servers: 1, threads: isIsolated ? 2 : 0 });
    });

    it("generates an algset, and saves it", async () => {
      await workbench.openCustomEditor("ocll.algset.json", JSON.stringify(ocllJob(15)));
      await button("Generate").click();
      await says(/^7 of 7 cases solved/);
      await button("CSV").click();
      await saveAs("ocll.csv");
      await eventually(() => assert.match(String(saved("ocll.csv")), /R U R' U R U2 R'/));
    });

    if (isIsolated) {
      it("saves an edited workbook", async () => {
        const original = await wrongWorkbook();
        await workbench.openCustomEditor("pll.xlsx", original);
        await fixAndSave(original, () => saved("pll.xlsx"));
      });

      it("saves a workbook from the user's own disk, whose Uri is `file:` though it has no path", async () => {
        const original = await wrongWorkbook();
        await workbench.openLocalFile("local.xlsx", original);
        await fixAndSave(original, () => workbench.readLocalFile("local.xlsx"));
      });

      it("exports a sheet, and imports it again", async () => {
        await workbench.openFile("mine.alg", `# PLL\nT: ${PLL.T}\n`);
        await workbench.runCommand("Algsmith: Export Sheet…");
        await workbench.page.locator(".quick-input-list").getByText(".xlsx").click();
        await saveAs("mine.xlsx");
        await eventually(async () =>
          assert.ok(Object.values(await valuesIn(saved("mine.xlsx"))).includes(PLL.T)),
        );

        await workbench.runCommand("Algsmith: Import Sheet…");
        await workbench.page.locator(".quick-input-list").getByText("mine.xlsx").click();
        await workbench.page.locator(".tab.active.dirty").waitFor();
        await eventually(async () => assert.ok((await workbench.editorText()).includes(PLL.T)));
        await workbench.runCommand("View: Revert and Close Editor");
      });

      it("checks and draws the alg blocks of Markdown", async () => {
        const text = `# PLL\n\n\`\`\`alg\nT: ${BAD_T}\nH: ${PLL.H}\n\`\`\`\n`;
        await workbench.openFile("notes.md", text);
        await errors().waitFor();
        const html = await workbench.execute("helper.renderMarkdown", text);
        assert.match(String(html), /aria-label="The case of H"><svg/);
      });

      it("leaves no worker behind when the server restarts", async () => {
        await workbench.execute("algsmith.restartServer");
        await eventually(async () => assert.deepEqual(await countWorkers(), { servers: 1, threads: 0 }));
        await workbench.openFile("again.alg", "R U Q");
        await errors().waitFor();
      });

      it("opens the web app in place of the Bluetooth bridge", async () => {
        const context = workbench.page.context();
        await context.route(`${WEB_APP}**`, (route) => route.fulfill({ body: "" }));
        await workbench.runCommand("Algsmith: Open Smart Cube");
        await panel().getByText("I hold it with").waitFor();
        await button("Connect").click();
        await button("Open the Web App").waitFor();
        await workbench.screenshot("browser-smart-cube.png");
        const [opened] = await Promise.all([
          context.waitForEvent("page"),
          button("Open the Web App").click(),
        ]);
        await opened.waitForURL(`${WEB_APP}practice.html`);
        await opened.close();
      });
    } else {
      it("cancels a long search, and searches again", async () => {
        await workbench.runCommand("Algsmith: Open Solver");
        await field("Scramble").fill(SUPERFLIP);
        await button("Optimal").click();
        await button("Solve").click();
        await says(/none in 1[2-9] or fewer/);
        await button("Cancel").click();
        await says(/^Cancelled/);
        await solveInPanel("R U2 F' D");
      });

      it("says how to get the web app, and finds the keyboard cube's case in a closed sheet", async () => {
        await workbench.runCommand("Algsmith: Open Smart Cube");
        await panel().getByText("I hold it with").waitFor();
        await button("Connect").click();
        await panel().getByRole("alert").getByText("npm run web").click();
        await workbench.screenshot("browser-smart-cube-no-address.png");
        await workbench.page.keyboard.type("ijjkfifk");
        await button("Find Case").click();
        await workbench.page
          .locator(".quick-input-list")
          .getByText("last layer/closed.alg, line 1")
          .waitFor();
        await press("Escape");
      });

      it("keeps the history across a reload", async () => {
        const { keyboard } = workbench.page;
        const times = () => panel().getByRole("table", { name: "Times" }).getByRole("button");
        await workbench.runCommand("Algsmith: Open Practice");
        await panel()
          .getByLabel("Scramble", { exact: true })
          .getByText(/[URFDLB]['2]/)
          .first()
          .waitFor({ timeout: 60_000 });
        await panel().getByText("No solves yet.").click();
        await keyboard.down("Space");
        await panel().locator(".clock.armed").waitFor();
        await keyboard.up("Space");
        await panel().getByRole("timer").waitFor();
        await keyboard.press("a");
        const time = await times().first().innerText();
        assert.match(time, /^\d+\.\d\d$/);

        await workbench.execute("workbench.action.closeAllEditors");
        await workbench.reload();
        await workbench.runCommand("Algsmith: Open Practice");
        assert.equal(await times().first().innerText(), time);
      });
    }
  });
}
