import assert from "node:assert/strict";
import { eventually } from "../support/eventually.js";
import { useWorkbench } from "../support/workbench.js";

describe("editing a sheet in an untrusted workspace", () => {
  const workbench = useWorkbench({ reducedMotion: true });

  it("marks a mistake, then explains, refactors and shows the alg", async () => {
    const { page } = workbench;
    await workbench.openFile("typing.alg", "");
    await page.locator(".statusbar").getByText("Restricted Mode").waitFor();
    await page.keyboard.type("R U R' Q");
    await page.locator(".squiggly-error").waitFor();
    await page.keyboard.press("Backspace");
    await page.keyboard.type("U'");
    await page.locator(".squiggly-error").waitFor({ state: "detached" });
    await workbench.editor.getByText("4 STM").waitFor();

    await workbench.runCommand("Show or Focus Hover");
    const hover = page.locator(".monaco-hover:not(.hidden)").filter({ hasText: "Order 6" });
    await eventually(async () =>
      assert.ok(await hover.locator("img").evaluate((image: HTMLImageElement) => image.naturalWidth > 0)),
    );
    await page.keyboard.press("Escape");

    await workbench.runCommand("Algsmith: Open Preview");
    const cube = workbench.webview().locator("canvas");
    await workbench.webview().getByText("U'", { exact: true }).first().waitFor();
    const before = await cube.screenshot();

    await page.keyboard.press("ControlOrMeta+.");
    await page.locator(".action-widget").getByText("Invert: U R U' R'").waitFor();
    await page.keyboard.press("Enter");
    await eventually(async () => assert.equal(await workbench.editorText(), "U R U' R'"));
    await eventually(async () => assert.ok(!before.equals(await cube.screenshot())));
  });

  it("draws a picture beside each alg, and none beside prose", async () => {
    await workbench.openFile("pictures.alg", "R U R' U R U2 R' ! F R U R' U' F'\nSome prose\n");
    const pictureCount = () =>
      workbench.editor
        .locator(".view-line span")
        .evaluateAll(
          (spans) =>
            spans.filter((span) => getComputedStyle(span, "::before").content.includes("image/svg")).length,
        );
    await eventually(async () => assert.equal(await pictureCount(), 2));
  });

  it("gives each kind of move, labels and prose a colour of its own in every theme", async () => {
    await workbench.openFile("colours.alg", "Name: R Lw M y\nprose\n");
    for (const theme of ["light", "highContrast", "highContrastLight", "dark"] as const) {
      await workbench.useTheme(theme);
      await eventually(async () => {
        const colourOf = (text) =>
          workbench.editor
            .locator(".view-line span span")
            .getByText(text, { exact: true })
            .evaluate((span) => getComputedStyle(span).color);
        const colours = await Promise.all(["Name", "R", "Lw", "M", "y", "prose"].map(colourOf));
        assert.equal(new Set(colours).size, 6, `${theme}: ${colours.join(" ")}`);
      });
    }
  });
});
