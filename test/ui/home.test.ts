import assert from "node:assert/strict";
import { eventually } from "../support/eventually.js";
import { useWorkbench } from "../support/workbench.js";

describe("the home", () => {
  const workbench = useWorkbench({ webgl: false });
  const tour = () => workbench.page.getByText("Write, check, learn and find cube algorithms.").last();
  const home = () => workbench.page.locator(".part.sidebar");
  const button = (name) => home().getByRole("button", { name, exact: true });

  /** A panel that is still opening takes the focus, which closes the palette. */
  const hasCubeCommands = (count) =>
    eventually(async () => {
      const widget = workbench.page.locator(".quick-input-widget");
      const row = (title) => widget.getByText(`Algsmith: ${title}`, { exact: true });
      await workbench.page.keyboard.press("Escape");
      await workbench.page.keyboard.press("Control+g");
      await widget.locator(".quick-input-box input").fill(">Algsmith Smart Cube", { timeout: 3000 });
      await row("Open Smart Cube").first().waitFor({ timeout: 3000 });
      assert.equal(await row("Disconnect the Smart Cube").count(), count);
      await workbench.page.keyboard.press("Escape");
    }, 40_000);

  before(() => workbench.reload());
  after(() => workbench.runCommand("View: Show Explorer"));

  it("is in the activity bar, opens the tour, and offers more once a sheet is open", async () => {
    await workbench.page.locator(".activitybar").getByRole("tab", { name: "Algsmith" }).click();
    await button("Open Practice").waitFor();
    assert.equal(await button("Fix All Mistakes").count(), 0);
    await home().getByText("Take the tour", { exact: true }).click();
    await tour().waitFor();
    await workbench.screenshot("home.png");

    await home().getByText("start an FMC attempt", { exact: true }).click();
    await eventually(async () => assert.match(await workbench.editorText(), /Scramble: /));
    await button("Fix All Mistakes").waitFor();
    await workbench.screenshot("home-with-sheet.png");
  });

  it("lists the commands for a smart cube only once its panel was opened", async () => {
    await hasCubeCommands(0);
    await home().getByText("connect a smart cube", { exact: true }).click();
    await hasCubeCommands(1);
  });
});
