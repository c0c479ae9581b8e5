import assert from "node:assert/strict";
import { mkdirSync, readFileSync, renameSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { STANDARD_CUBE, stateAfter, stickerString, YELLOW_TOP } from "../../core/puzzle/index.js";
import { stateAsSeen, turnAsSeen } from "../../core/smartcube/index.js";
import { NO_LINK } from "../../protocol/cubeLink.js";
import { eventually } from "../support/eventually.js";
import { cfopSolution, keysFor } from "../support/keyboardSolver.js";
import { shownCase } from "../support/recognitionDrill.js";
import { inverseOf } from "../support/solving.js";
import { movesIn } from "../support/turning.js";
import { useWorkbench } from "../support/workbench.js";

describe("practice", () => {
  const workbench = useWorkbench({ webgl: false, files: { "drill.alg": "# OLL\nSune: R U R' U R U2 R'\n" } });
  const panel = () => workbench.webview();
  const press = (name) => panel().getByRole("button", { name, exact: true }).click();
  const clock = () => panel().locator(".clock");
  const times = () => panel().getByRole("table", { name: "Times" }).getByRole("button");
  const scramble = () =>
    eventually(async () => {
      const text = await panel().getByLabel("Scramble", { exact: true }).textContent();
      assert.match(text, /^(?:[URFDLB]['2]? ?){16,}$/);
      return text;
    }, 60_000);
  const practiceTabs = () => workbench.page.locator(".tab").filter({ hasText: "Practice" });
  /** Stands in for the extension, which passes on what a smart cube does. */
  const tell = (...messages) =>
    clock().evaluate((_, all) => {
      for (const data of all) window.dispatchEvent(new MessageEvent("message", { data }));
    }, messages);
  const tellLink = (phase) =>
    tell({ type: "status", status: { link: { ...NO_LINK, phase }, battery: null, gyro: "none" } });

  async function chooseInput(name) {
    await panel().getByRole("combobox", { name: "Input" }).selectOption(name);
    await panel().getByLabel("Scramble", { exact: true }).click();
  }

  /** Space is ignored for a moment after a stop, so it may take more than one press. */
  async function startClock() {
    const { keyboard } = workbench.page;
    await scramble();
    await eventually(async () => {
      await keyboard.up("Space");
      await keyboard.down("Space");
      assert.match(await clock().getAttribute("class"), /held|armed/);
    });
    await panel().locator(".clock.armed").waitFor();
    await keyboard.up("Space");
    await panel().getByRole("timer").waitFor();
  }

  it("starts only after the space bar has been held, and takes a penalty", async () => {
    const { keyboard } = workbench.page;
    await workbench.runCommand("Algsmith: Open Practice");
    await scramble();
    await panel().getByText("No solves yet.").click();
    await clock().evaluate((element) => {
      for (const type of ["keydown", "keyup"])
        element.dispatchEvent(new KeyboardEvent(type, { code: "Space", bubbles: true }));
    });
    assert.equal(await clock().getAttribute("class"), "clock idle");
    await keyboard.down("Space");
    await panel().locator(".clock.armed").waitFor();
    await keyboard.up("Space");
    await panel().getByRole("timer").waitFor();
    await keyboard.press("a");
    await press("+2");
    await times()
      .filter({ hasText: /^\d+\.\d\d\+$/ })
      .waitFor();
  });

  it("takes a keyboard solve from its scramble to saved splits, and opens it as a sheet", async () => {
    await panel().getByRole("combobox", { name: "Input" }).selectOption("Keyboard cube");
    await panel().getByText("Press Space to scramble.").waitFor();
    const solution = cfopSolution(stateAfter(movesIn(await scramble()), STANDARD_CUBE));
    await workbench.page.keyboard.type(` ${keysFor(solution)}`);
    await panel().getByRole("list", { name: "Splits" }).getByText("Cross").waitFor();
    await times().first().click();
    const cross = panel()
      .getByRole("table", { name: "Phases" })
      .getByRole("row", { name: "Cross" })
      .getByRole("cell");
    await cross
      .last()
      .filter({ hasText: /^[1-8]$/ })
      .waitFor({ timeout: 60_000 });
    await workbench.screenshot("practice-solve.png");
    await press("Open as a Sheet");
    await eventually(
      async () => assert.match(await workbench.editorText(), /\/\/ Cross: [\d.]+ s; the solver needs \d/),
      60_000,
    );
    await workbench.runCommand("View: Revert and Close Editor");
  });

  it("drills a section, and shows the time beside its alg", async () => {
    await workbench.page.keyboard.press("Escape");
    await workbench.openFile("drill.alg");
    await workbench.clickLens("Drill", panel().getByText("1 case"));
    await panel().getByText("1 case").click();
    const setup = await scramble();
    await workbench.page.keyboard.type(` ${keysFor(inverseOf(setup))}`);
    await panel().getByLabel("The last rep").getByText("Sune").waitFor();
    await workbench.page
      .locator(".editor-instance")
      .getByText(/best.[\d.]+,.median.\d+\.\d\d/)
      .waitFor();
  });

  it("drills recognition by key, and says what a missed case was", async () => {
    const { keyboard } = workbench.page;
    await press("Recognition");
    await press("Start");
    const name = await shownCase(panel());
    await keyboard.type(name);
    await panel().getByText(`PLL ${name}: right, in`).waitFor();
    const next = await shownCase(panel());
    await press("Show Me");
    await panel().getByText(`That was PLL ${next}.`).waitFor();
    await workbench.screenshot("recognition-editor.png");
    await keyboard.press("Space");
    await shownCase(panel());
    await panel().getByRole("table", { name: "Recognition times" }).getByText(`PLL ${name}`).waitFor();
  });

  it("is beaten or not by a bot, and has it all after a reload", async () => {
    await press("Compete");
    await press("Start a Duel");
    await workbench.page.keyboard.type(keysFor(inverseOf(await scramble())));
    await panel()
      .getByText(/You won: the bot took \d\d/)
      .waitFor();
    await press("Done");

    await workbench.reload();
    await panel().getByText("You have won 1 and lost 0.").waitFor();
    await press("Trainer");
    await panel()
      .getByRole("row", { name: /^Sune 1 / })
      .waitFor();
    await press("Timer");
    await eventually(async () => assert.equal(await times().count(), 2));
  });

  it("stops at any key, and keeps the focus", async () => {
    await chooseInput("Space bar");
    for (const [index, key] of ["Shift", "Control", "Alt", "Alt+Space", "Tab"].entries()) {
      await startClock();
      await workbench.page.keyboard.press(key);
      await eventually(async () => assert.equal(await times().count(), 3 + index));
      assert.ok(await clock().evaluate(() => document.hasFocus()), key);
    }
  });

  it("starts nothing when the hand that stops it lands on Space too", async () => {
    await startClock();
    // Events are stamped when they are made, so these are of one moment however busy the computer is.
    const slap = await clock().evaluateHandle(() =>
      ["KeyN", "Space"].map((code) => new KeyboardEvent("keydown", { code, bubbles: true })),
    );
    await slap.evaluate(([stop]) => document.body.dispatchEvent(stop));
    await eventually(async () => assert.equal(await times().count(), 8));
    await scramble();
    await slap.evaluate(async ([, space]) => {
      document.body.dispatchEvent(space);
      await new Promise(requestAnimationFrame);
    });
    assert.equal(await clock().getAttribute("class"), "clock idle");
  });

  it("times inspection by its own clock, and lets go when a smart cube is lost", async () => {
    await panel().getByText("Inspection").click();
    await chooseInput("Smart cube");
    await tellLink("connected");
    const anHourAhead = Date.now() + 3_600_000;
    async function scrambleCube() {
      await chooseInput("Space bar");
      const moves = await scramble();
      const seen = stateAsSeen(stateAfter(movesIn(moves), STANDARD_CUBE), YELLOW_TOP);
      await tell({ type: "state", stickers: stickerString(seen), cause: "marked" });
      await chooseInput("Smart cube");
      await panel().getByText("The first turn starts the clock.").waitFor();
      return movesIn(inverseOf(moves)).map((move) => ({
        type: "turn",
        turn: turnAsSeen(STANDARD_CUBE.turnOf(move), YELLOW_TOP),
        time: anHourAhead,
        isFromSmartCube: true,
      }));
    }

    await tell(...(await scrambleCube()));
    await eventually(async () => assert.equal(await times().count(), 9));
    assert.equal(await times().first().textContent(), "0.00");

    await tell((await scrambleCube())[0]);
    await panel().locator(".clock.solving").waitFor();
    await tellLink("reconnecting");
    await panel().getByRole("button", { name: "Give Up" }).waitFor();
    await workbench.screenshot("practice-reconnecting.png");
    await tellLink("off");
    await panel().getByText("The connection to the cube was lost").waitFor();
    await times().first().filter({ hasText: "DNF" }).waitFor();
    await press("Dismiss");
    await chooseInput("Space bar");
  });

  it("has one tab after a reload, and the daily attempt that was cut short is a DNF", async () => {
    await press("Compete");
    await press("Today’s Attempt");
    await scramble();
    await workbench.runCommand("View: Join All Editor Groups");
    await workbench.openFile("drill.alg");
    await workbench.reload();
    await workbench.runCommand("Algsmith: Open Practice");
    await panel()
      .getByText(/Algsmith daily [\d-]+: DNF/)
      .waitFor();
    assert.equal(await practiceTabs().count(), 1);
    await workbench.screenshot("practice-left.png");
  });

  it("remembers the list and inspection when it is opened again", async () => {
    await press("Timer");
    const lists = () => panel().getByRole("combobox", { name: "List of solves" });
    await lists().selectOption("2x2x2");
    await panel().getByText("No solves yet.").waitFor();
    await practiceTabs().click({ button: "middle" });
    await practiceTabs().waitFor({ state: "detached" });
    await workbench.runCommand("Algsmith: Open Practice");
    assert.equal(await lists().locator("option:checked").textContent(), "2x2x2");
    assert.ok(await panel().getByLabel("Inspection").isChecked());
    await panel().getByText("Inspection").click();
    await lists().selectOption({ index: 1 });
  });

  it("keeps timing while the history cannot be read, and saves afterwards", async () => {
    await eventually(async () => assert.equal(await times().count(), 10));
    const path = join(workbench.home, "history.jsonl");
    renameSync(path, `${path}.away`);
    mkdirSync(path);
    await startClock();
    await workbench.page.keyboard.press("a");
    await panel().getByText("Your history cannot be read").waitFor();
    await panel().getByText("Not saved yet").waitFor();
    await scramble();
    await workbench.screenshot("practice-unreadable.png");
    rmdirSync(path);
    renameSync(`${path}.away`, path);
    await press("Save Again");
    await eventually(async () => assert.equal(await times().count(), 11));
    assert.equal(await panel().locator(".banner").count(), 0);
  });

  it("says which of csTimer's imports keeps the history there", async () => {
    await press("Export for csTimer");
    const dialog = workbench.page.locator(".quick-input-widget");
    await eventually(async () =>
      assert.match(await dialog.locator("input[type=text]").inputValue(), /for-cstimer.txt$/),
    );
    await dialog.getByRole("button", { name: "OK" }).click();
    await eventually(() =>
      assert.match(readFileSync(join(workbench.folder, "algsmith-for-cstimer.txt"), "utf8"), /^\{"session1"/),
    );
    await workbench.runCommand("Notifications: Show Notifications");
    await workbench.page
      .locator(".notifications-center")
      .getByText("Import session(s) from other timers")
      .waitFor();
    await workbench.screenshot("practice-export.png");
    await workbench.runCommand("Notifications: Clear All Notifications");
  });
});
