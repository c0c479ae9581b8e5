import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import type { Page } from "playwright-core";
import { assertAccessible, useWebApp } from "../../support/webApp.js";
import { endsSolved } from "../../unit/support/cubing.js";
import { changedParts, libraryWorkbook, valuesIn } from "../../unit/support/workbooks.js";

const T = "R U R' U' R' F R2 U' R' U' R U R' F'";
const SLIPPED_T = "R U R' U' R' F R2 U' R' U R U R' F'";
const PLL = [
  ["Ua", "M2 U M U2 M' U M2"],
  ["H", "M2 U M2 U2 M2 U M2"],
  ["T", SLIPPED_T],
  ["Ja", "R' U L' U2 R U' R' U2 R L"],
  ["Y", "F R U' R' U' R U R' F' R U R' U' R' F R F'"],
  ["Ub", "M2 U M U2 M' U' M2"],
];
const CELLS = PLL.map((row) => `${row.join("\t")}\n`).join("");

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const card = (page: Page, text: string) => page.locator(".problem-card", { hasText: text });
const headline = (page: Page, name: string) =>
  page.getByRole("heading", { level: 1, name, exact: true }).waitFor();

function choose(page: Page, name: string, contents: string | Uint8Array) {
  return page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "", buffer: Buffer.from(contents) });
}

/** Each list of files is one drop, and all come before the page has answered any. A number is a file's size. */
function drop(page: Page, ...drops: Record<string, string | number>[]) {
  return page.evaluate((all) => {
    for (const files of all) {
      const dataTransfer = new DataTransfer();
      for (const [name, contents] of Object.entries(files))
        dataTransfer.items.add(
          new File([typeof contents === "number" ? new ArrayBuffer(contents) : contents], name),
        );
      document
        .querySelector(".app-bar")!
        .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }
  }, drops);
}

async function download(page: Page, start = () => button(page, "Download mended file").click()) {
  const [file] = await Promise.all([page.waitForEvent("download"), start()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

async function tabTo(page: Page, selector: string) {
  await page.locator(selector).first().waitFor();
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press("Tab");
    if ((await page.locator(selector).and(page.locator(":focus")).count()) > 0) return;
  }
  assert.fail(`Tab never reaches ${selector}.`);
}

describe("the web app's Check page", () => {
  const app = useWebApp();

  for (const device of ["phone", "desktop"] as const) {
    it(`checks and mends a workbook, on a ${device}`, async () => {
      const page = await app.visit("", { device });
      await assertAccessible(page);
      const original = await libraryWorkbook({
        PLL,
        Ideas: [["<b>maybe</b>", "R U F' D2 L B"]],
        Notes: [["Hello", 3]],
      });
      await choose(page, "my algs.xlsx", original);
      await headline(page, "2 wrong algs");
      const coverage = await page.locator(".coverage").innerText();
      assert.match(
        coverage,
        /PLL\s+6 of 6 checked · 2 wrong\s+Ideas\s+0 of 1 checked\s+1 not checked: it is not clear/,
      );
      assert.match(coverage, /Notes\s+No algs were found/);

      const [safe, rivals] = [card(page, "PLL!B3"), card(page, "PLL!B6")];
      await safe.getByRole("checkbox", { checked: true }).waitFor();
      assert.deepEqual(await safe.locator("mark, ins").allInnerTexts(), ["U", "U'"]);
      await safe.getByText("Should solve").waitFor();
      await rivals.getByText("More than one edit fits").waitFor();
      assert.equal(await rivals.getByRole("checkbox", { checked: true }).count(), 0);
      const first = await download(page);
      await page.getByText("Checked again: 1 wrong alg.").waitFor();
      assert.deepEqual(await valuesIn(first.bytes), { ...(await valuesIn(original)), "PLL!B3": T });
      await assertAccessible(page);

      await rivals.getByRole("checkbox").nth(1).check();
      await rivals.getByRole("checkbox").nth(0).check();
      assert.equal(await rivals.getByRole("checkbox", { checked: true }).count(), 1);
      const { name, bytes } = await download(page);
      await page.getByText("Checked again: No errors, but 1 alg not checked.").waitFor();
      const values = await valuesIn(bytes);
      assert.equal(name, "my algs-mended.xlsx");
      // T is its own inverse, and Ub is that of Ua.
      assert.ok(
        endsSolved(`${values["PLL!B3"]} ${T}`) && endsSolved(`${values["PLL!B6"]} ${values["PLL!B1"]}`),
      );
      assert.deepEqual(changedParts(original, bytes), ["xl/worksheets/sheet1.xml"]);
    });
  }

  it("shows a grid, whose wrong cells can be tapped", async () => {
    const page = await app.visit("", { device: "phone" });
    await button(page, "Try an example").tap();
    await button(page, "Grids 1").tap();
    const wrong = page.locator("td[aria-invalid=true]");
    await wrong.last().tap();
    assert.deepEqual(await wrong.allInnerTexts(), ["[U, R' D' R]", "[L D: [L' U L', D2]]"]);
    await card(page, "should cycle only UFR → LDF → RDF").getByRole("checkbox").uncheck();
    await page.getByText("2 fixes ticked").waitFor();
    await assertAccessible(page);
  });

  it("works by keyboard alone", async () => {
    const page = await app.visit();
    await tabTo(page, "button:text('Try an example')");
    await page.keyboard.press("Enter");
    await tabTo(page, "button:text('Grids 1')");
    await page.keyboard.press("Enter");
    await tabTo(page, "[role=grid]");
    for (const key of ["ArrowDown", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
    await card(page, "LDF RDF").getByRole("checkbox").waitFor();
    await tabTo(page, ".problem-card input");
    await page.keyboard.press("Space");
    await tabTo(page, "button:text('Download')");
    const text = (await download(page, () => page.keyboard.press("Enter"))).bytes.toString();
    assert.ok(text.includes(`T,${T}\n`) && text.includes("[L D: [L' U L', D2]]"));
  });

  it("checks pasted cells, and copies them back", async () => {
    const page = await app.visit("", { device: "phone" });
    await button(page, "Paste cells").tap();
    await page.getByRole("textbox").fill(CELLS);
    await button(page, "Check these").tap();
    await button(page, "Copy mended cells").tap();
    await page.getByText("Copied the cells, with 1 fix.").waitFor();
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), CELLS.replace(SLIPPED_T, T));
    await assertAccessible(page);
    await page.keyboard.press("ControlOrMeta+V");
    await headline(page, "1 wrong alg");
  });

  it("keeps each tab's file and ticks until the file is forgotten", async () => {
    const page = await app.visit();
    await choose(page, "PLL.tsv", CELLS);
    await card(page, "B3").getByRole("checkbox").uncheck();
    await card(page, "B6").getByRole("checkbox").first().check();
    const other = await page.context().newPage();
    await other.goto(app.url);
    await button(other, "Forget PLL.tsv").waitFor();
    await choose(other, "PLL.tsv", CELLS.replace(SLIPPED_T, T));
    await headline(other, "1 wrong alg");

    await page.reload();
    await card(page, "B6").getByRole("checkbox", { checked: true }).waitFor();
    assert.equal(await card(page, "B3").getByRole("checkbox").isChecked(), false);
    await button(page, "Drill").click();
    await page.waitForURL(/practice/);
    await headline(page, "PLL");
    await page.getByRole("link", { name: "Check", exact: true }).click();
    await headline(page, "2 wrong algs");

    await button(page, "Forget").click();
    await button(page, "Forget PLL.tsv").click();
    await page.locator(".recent").waitFor({ state: "detached" });
    await other.reload();
    await other.getByText("This browser no longer has that file").waitFor();
  });

  it("checks and prints when the browser refuses storage", async () => {
    const visitor = await app.newVisitor();
    await visitor.addInitScript(`
      for (const name of ["indexedDB", "localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get() { throw new DOMException("Denied.", "SecurityError"); } });
      window.print = () => (top.printed = [document.body.innerText, getComputedStyle(document.querySelector("code")).display]);
    `);
    const page = await visitor.newPage();
    await page.goto(app.url);
    await choose(page, "PLL.tsv", CELLS);
    await page.getByText("This browser refuses to keep the file").waitFor();
    await button(page, "Print").click();
    const [text, display] = (await (
      await page.waitForFunction(() => (window as { printed? }).printed)
    ).jsonValue()) as string[];
    assert.deepEqual([text.includes(T), display], [true, "block"]);
  });

  it("lets the last drop win, and says why a file is refused", async () => {
    const page = await app.visit();
    await drop(
      page,
      { "long.tsv": CELLS.repeat(50) },
      { "PLL.md": `# PLL\n\n- T: ${SLIPPED_T}\n- H: ${PLL[1][1]}\n` },
    );
    await card(page, "line 3").waitFor();

    const refusals = [
      [() => drop(page, { "a.csv": "" }), "a.csv is empty"],
      [() => drop(page, { "a.csv": 21 * 2 ** 20 }), "a.csv is 21 MB, and the limit for text is 20 MB"],
      [() => drop(page, { "a.csv": "R", "b.csv": "U" }), "These are 2 files"],
      [() => drop(page, { "a.gsheet": "{}" }), "only a link to a Google Sheet"],
      [() => drop(page, { "a.ods": "PK" }), "OpenDocument"],
      [() => choose(page, "a.xls", Buffer.from("d0cf11e0a1b11ae1", "hex")), "old .xls format"],
      [() => choose(page, "a.zip", zipSync({ a: Buffer.from("R U") })), "not an .xlsx workbook"],
      [
        () =>
          choose(
            page,
            "a.bin",
            Uint8Array.from({ length: 999 }, (_, index) => index % 7),
          ),
        "not a text file",
      ],
    ] as const;
    for (const [give, message] of refusals) {
      await give();
      await page.getByRole("alert").filter({ hasText: message }).waitFor();
    }

    const devTools = await page.context().newCDPSession(page);
    const data = { items: [], files: [`${process.cwd()}/examples`], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const)
      await devTools.send("Input.dispatchDragEvent", { type, x: 20, y: 400, data });
    await page.getByRole("alert").filter({ hasText: "examples is a folder" }).waitFor();
    assert.equal(await page.locator("[data-report] .report-file b").innerText(), "PLL.md");
  });
});
