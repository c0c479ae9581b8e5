import assert from "node:assert/strict";
import { eventually } from "../support/eventually.js";
import { TWO_LOOK, TWO_LOOK_SHEET } from "../support/finders.js";
import { inverseOf } from "../support/solving.js";
import { useWorkbench } from "../support/workbench.js";

const GRID = `@kind comms\n@buffer UFR\n\tUBL\tUBR\tRDF\nUBL\t\t\t[U2, R' D' R]\nUBR\nRDF\n`;

describe("the finders", () => {
  const workbench = useWorkbench({ webgl: false });
  const list = () => workbench.page.locator(".quick-input-widget");
  const row = (text) => list().locator(".monaco-list-row", { hasText: text }).first();
  const press = (key) => workbench.page.keyboard.press(key);
  const shows = (expected) =>
    eventually(async () => assert.match(await workbench.editorText(), expected), 60_000);

  it("replace a wrong cell from the grid view, and fill the missing pairs", async () => {
    await workbench.openFile("corners.alg", GRID);
    await workbench.runCommand("Algsmith: Open Grid View");
    await workbench.webview().locator("tbody tr").first().locator("td").nth(2).click();
    await workbench.webview().getByText("Find Commutators…").click();
    await row("[R' D' R, U2]").waitFor({ timeout: 60_000 });
    await workbench.screenshot("finders-commutators.png");
    await row("[R' D' R, U2]").click();
    await shows(/^UBL\s+\[R' D' R, U2\]$/m);

    await workbench.clickLens(
      "Fill the missing pairs",
      workbench.page.locator(".view-line", { hasText: /UBR\s+\[/ }),
    );
    await shows(/^UBR\s+\[.*\]\s+\[R' D' R, U\]$/m);
    await workbench.screenshot("finders-filled.png");
    await workbench.page.getByRole("tab", { name: "Grid: corners.alg" }).click({ button: "middle" });
  });

  it("solve a scramble blindfolded with the sheet's algs, and go to one", async () => {
    const sheet = "# Corners\n@kind comms\n@buffer UFR\n@hold white green\nBP = [R' D' R, U]\n";
    await workbench.openAtEnd("blind.alg", `${sheet}# Solves\n@kind solve\nScramble: U R' D' R U' R' D R`);
    await workbench.runCommand("Algsmith: Solve Blindfolded");
    await workbench.webview().getByRole("button", { name: "line 5" }).click({ timeout: 60_000 });
    await workbench.page.getByText("Ln 5, Col 6").waitFor();
    await workbench.screenshot("finders-blindfold.png");
    await workbench.page.getByRole("tab", { name: "Practice" }).first().click({ button: "middle" });
  });

  it("write in an insertion", async () => {
    await workbench.openAtEnd(
      "fmc.alg",
      "# FMC\nScramble: [R' D' R, U] B2 L' D R2 F'\nF R2 D' L B2 // 3c (5/5)",
    );
    await workbench.runCommand("Algsmith: Find Insertions");
    await row("1 insertion").waitFor({ timeout: 60_000 });
    await workbench.screenshot("finders-insertions.png");
    await press("Enter");
    await shows(/\nSkeleton: .*\[1\].*\n\[1\] = .*\nSolution: .* \(\d+\)$/);
  });

  it("solve with the user's algs, and go to one", async () => {
    await workbench.openFile("two-look.alg", TWO_LOOK_SHEET);
    await workbench.runCommand("View: Keep Editor");
    await workbench.openAtEnd("case.alg", `Scramble: ${inverseOf(`U ${TWO_LOOK.Sune} U2 ${TWO_LOOK.Ua}`)}`);
    await workbench.runCommand("Algsmith: Solve with My Algs");
    await row("(U) Sune, then (U2) Ua").waitFor({ timeout: 60_000 });
    await workbench.screenshot("finders-my-algs.png");
    await row("two-look.alg, line 13").click();
    await workbench.page.getByText("Ln 13, Col 1").waitFor();
  });

  it("train the learning solver, and solve with it", async () => {
    await workbench.openAtEnd("learnt.alg", "Scramble: R U F D L B");
    await workbench.runCommand("Algsmith: Train the Learning Solver…");
    for (const [prompt, answer] of [
      ["The lengths of the scrambles", "1 to 2"],
      ["How many new states", "500"],
    ]) {
      await list().getByText(prompt).first().waitFor();
      await list().locator("input").fill(answer);
      await eventually(async () => {
        await press("Enter");
        await list().getByText(prompt).first().waitFor({ state: "hidden", timeout: 3000 });
      });
    }
    await eventually(async () => {
      await workbench.runCommand("Algsmith: Show the Learning Solver's Statistics");
      await row("It knows 261 states").waitFor({ timeout: 3000 });
    }, 30_000);
    await workbench.screenshot("finders-statistics.png");
    await press("Escape");
    await workbench.runCommand("Algsmith: Solve with the Learning Solver");
    await row("B' L' D' F' U' R'").click();
    await shows(/\nB' L' D' F' U' R' \/\/ solution$/);
  });
});
