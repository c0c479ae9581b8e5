import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "../support/eventually.js";
import { useWorkbench } from "../support/workbench.js";

const GRID = `@kind comms
@buffer UFR
,UBL,UBR,RDF
UBL,,<b>x</b>,"[U2, R' D' R]"
UBR
RDF,i,,-
`;
const PLL = readFileSync("examples/pll.alg", "utf8").replace(/^(Ga|Nb):.*\n|^@kind.*\n/gm, "");

describe("Coverage and the grid view", () => {
  const workbench = useWorkbench({
    files: { "corners.csv": GRID, "pll.alg": PLL },
    settings: { "files.associations": { "*.csv": "alg" } },
    webgl: false,
  });
  const panel = () => workbench.webview();
  const cell = (row, column) => panel().locator("tbody tr").nth(row).locator("td").nth(column);
  const shows = (pattern) => eventually(async () => assert.match(await workbench.editorText(), pattern));

  it("writes down what was inferred, and shows the missing cases", async () => {
    await workbench.openFile("pll.alg");
    await workbench.clickLens("Inferred: @kind pll", workbench.page.locator(".tab.dirty"));
    await shows(/^@kind pll$/m);
    await workbench.clickLens(
      "19 of 21; missing Ga, Nb",
      workbench.page.getByRole("tab", { name: "Missing: PLL" }),
    );
    await panel().locator("figure", { hasText: "Nb" }).locator("img").waitFor();
    await workbench.screenshot("missing-cases.png");
    await workbench.page.getByRole("tab", { name: "Missing: PLL" }).click({ button: "middle" });
  });

  it("mends a cell with one click", async () => {
    await workbench.openFile("corners.csv");
    await workbench.runCommand("Algsmith: Open Grid View");
    assert.equal(await cell(0, 1).innerText(), "<b>x</b>");
    await cell(0, 2).click();
    await panel().getByText("This does the inverse").waitFor();
    await panel().locator(".actions button").first().click();
    await shows(/,"\[R' D' R, U2\]"/);
    await cell(2, 0).getByText("[U2, R' D' R]").waitFor();
  });

  it("edits a short row by keyboard, and undoes that", async () => {
    const { keyboard } = workbench.page;
    await keyboard.press("ArrowDown");
    await keyboard.type("[R' D' R, U']\n");
    await shows(/^UBR,,,"\[R' D' R, U'\]"$/m);
    await keyboard.press("ControlOrMeta+Z");
    await shows(/^UBR$/m);
    await cell(1, 2).and(panel().locator(".missing")).waitFor();
  });

  it("pastes several cells as one step of undo, or none if they do not fit", async () => {
    const { keyboard } = workbench.page;
    const before = await workbench.editorText();
    await workbench.page.evaluate(() => navigator.clipboard.writeText("\t[R U R', D]\r\n[R, U]\t-\r\n"));
    await cell(2, 2).click();
    await keyboard.press("ControlOrMeta+V");
    await panel().getByText("Nothing was pasted").waitFor();
    await cell(1, 1).click();
    await keyboard.press("ControlOrMeta+V");
    await shows(/^UBR,,,"\[R U R', D\]"\nRDF,i,"\[R, U\]",-$/m);
    await keyboard.press("ControlOrMeta+Z");
    await eventually(async () => assert.equal(await workbench.editorText(), before));
  });

  it("marks unsaved work, and saves it with the cell that is being typed", async () => {
    const { keyboard } = workbench.page;
    const mark = workbench.page.locator(".tab", { hasText: "● Grid: corners.csv" });
    await mark.waitFor();
    await cell(1, 0).click();
    await keyboard.type("[R, U2]");
    await workbench.screenshot("grid-unsaved.png");
    await keyboard.press("ControlOrMeta+S");
    await mark.waitFor({ state: "detached" });
    assert.match(readFileSync(join(workbench.folder, "corners.csv"), "utf8"), /^UBR,"\[R, U2\]"$/m);
    await panel().getByRole("button", { name: "Save" }).waitFor({ state: "detached" });
  });

  it("goes to a pair, follows the cursor, and comes back after a reload", async () => {
    await cell(1, 2).click();
    await workbench.runCommand("Algsmith: Go to Letter Pair…");
    await workbench.page.getByPlaceholder("Letters, stickers").fill("pa");
    await workbench.page.locator(".quick-input-list .monaco-list-row", { hasText: "inverse of" }).waitFor();
    await workbench.screenshot("go-to-pair.png");
    await workbench.page.keyboard.press("Enter");
    await cell(0, 2).and(panel().locator("#selected")).waitFor();
    await workbench.savedText("corners.csv");
    await workbench.reload();
    await panel().locator("#selected", { hasText: "[R' D' R, U2]" }).waitFor();
  });

  it("undoes with the text's tab closed, and opens no second one", async () => {
    const { page } = workbench;
    const textTabs = page.locator(".tab", { hasText: /^corners\.csv/ });
    await textTabs.click({ button: "middle" });
    await textTabs.waitFor({ state: "detached" });
    await cell(0, 1).click();
    await page.keyboard.type("note\n", { delay: 30 });
    await textTabs.waitFor();
    await page.keyboard.press("ControlOrMeta+Z");
    await cell(0, 1).getByText("<b>x</b>").waitFor();
    assert.equal(await textTabs.count(), 1);
  });

  it("writes the cell that is being typed when its tab is closed", async () => {
    const { page } = workbench;
    await cell(0, 1).click();
    await page.keyboard.type("kept", { delay: 30 });
    await page.locator(".tab", { hasText: "● Grid" }).locator(".tab-actions a").click();
    await page.locator(".tab.dirty").waitFor();
    assert.match(await workbench.savedText("corners.csv"), /^UBL,,kept,/m);
  });
});
