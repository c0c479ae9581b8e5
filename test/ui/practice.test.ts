import assert from "node:assert/strict";
import { STANDARD_CUBE } from "../../core/puzzle/puzzle.js";
import { stateAfter } from "../../core/puzzle/state.js";
import { eventually } from "../support/eventually.js";
import { cfopSolution, keysFor } from "../support/keyboardSolver.js";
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
    await workbench.page.locator(".codelens-decoration").getByText("Drill").click();
    await panel().getByText("1 case").click();
    const setup = await scramble();
    await workbench.page.keyboard.type(` ${keysFor(inverseOf(setup))}`);
    await panel().getByLabel("The last rep").getByText("Sune").waitFor();
    await workbench.page
      .locator(".editor-instance")
      .getByText(/best.[\d.]+,.median/)
      .waitFor();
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
});
