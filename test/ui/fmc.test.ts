import assert from "node:assert/strict";
import { eventually } from "../support/eventually.js";
import { FMC_SCRAMBLE } from "../support/fmc.js";
import { useWorkbench } from "../support/workbench.js";
import { endsSolved } from "../unit/support/cubing.js";

describe("an FMC attempt in the editor", () => {
  const workbench = useWorkbench({ webgl: false });
  const list = () => workbench.page.locator(".quick-input-widget");

  it("goes from a scramble to a counted solution by the steps offered, and is reviewed", async () => {
    const { page } = workbench;
    await workbench.openAtEnd("attempt.alg", `Scramble: ${FMC_SCRAMBLE}`);
    for (const step of ["EO", "DR", "HTR", "finish"]) {
      await workbench.runCommand("Algsmith: Find the Next FMC Step");
      await list().getByText(`Next step: ${step}`).waitFor();
      await list()
        .getByPlaceholder(/^Found \d+/)
        .waitFor({ timeout: 60_000 });
      await workbench.screenshot(`fmc-editor-${step}.png`);
      await page.keyboard.press("Enter");
      await eventually(async () => assert.match(await workbench.editorText(), new RegExp(`// ${step}`)));
    }
    const [, moves, count] = /\nSolution: (.*) \((\d+)\)$/.exec(await workbench.savedText("attempt.alg"));
    assert.ok(endsSolved(`${FMC_SCRAMBLE} ${moves}`));
    assert.equal(moves.split(" ").length, Number(count));
    assert.equal(await workbench.editor.locator(".squiggly-error, .squiggly-warning").count(), 0);

    // The notes are drawn by CSS, so they are not in the page's text.
    const notes = () =>
      workbench.editor
        .locator(".view-line span")
        .evaluateAll((spans) =>
          spans
            .map((span) => getComputedStyle(span, "::after").content)
            .filter((text) => text.includes("best finish")),
        );
    await workbench.runCommand("Algsmith: What Did I Miss?");
    await eventually(async () => assert.equal((await notes()).length, 2), 60_000);
    await workbench.goTo(3, 200);
    await workbench.runCommand("Algsmith: Open Preview");
    await workbench.webview().getByRole("button", { name: "Inverse" }).waitFor();
    await workbench.screenshot("fmc-editor-review.png");
    await workbench.openAtEnd("attempt.alg", undefined);
    await page.keyboard.type(" ");
    await eventually(async () => assert.deepEqual(await notes(), []));
  });
});
