import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { eventually } from "../support/eventually.js";
import { installedExtension } from "../support/extension.js";
import { useWorkbench } from "../support/workbench.js";

const PROSE = "# Notes\n\nProse such as R U Q is left alone.\n\n";
const BLOCK = `\`\`\`alg
Sune: R U R' U R U2 R' // <b>easy</b>
  y' R' U2 R U R' U R
Line: F R U R' U' F'
Learn these two first.
Broken: R U Q R'
\`\`\`

More **prose**.
`;

const servers = () =>
  execFileSync("ps", ["-Aww", "-o", "pid,args"], { encoding: "utf8" })
    .split("\n")
    .filter((command) => command.includes(installedExtension()) && command.includes("cli.js lsp"));

describe("files as they are", () => {
  const workbench = useWorkbench({
    settings: { "editor.formatOnPaste": true, "editor.autoIndent": "full" },
    webgl: false,
  });
  const errors = () => workbench.editor.locator(".squiggly-error");
  const status = () => workbench.page.locator(".statusbar-item[id$='algsmith.sheet']");
  const picks = () => workbench.page.locator(".quick-input-list");
  const lenses = () => workbench.editor.locator(".codelens-decoration");
  const offers = () =>
    workbench.page.locator(".notifications-center .notification-list-item", { hasText: "full of algs" });
  const showNotifications = () => workbench.runCommand("Notifications: Show Notifications");

  it("starts no server for Markdown until it has a block, then colours, checks and draws that", async () => {
    const { page } = workbench;
    await workbench.reload();
    const earlier = servers();
    const serverCount = () => servers().filter((server) => !earlier.includes(server)).length;
    await workbench.openFile("notes.md", PROSE);
    await workbench.runCommand("Markdown: Open Preview to the Side");
    const preview = workbench.webview();
    // The preview waits for its plugins, so Algsmith is active by now.
    await preview.getByText("is left alone").waitFor();
    assert.equal(serverCount(), 0);

    await page.locator(".editor-instance > .monaco-editor").click();
    await page.keyboard.press("ControlOrMeta+End");
    await page.evaluate((text) => navigator.clipboard.writeText(text), BLOCK);
    await page.keyboard.press("ControlOrMeta+v");
    await eventually(async () => assert.equal(await errors().count(), 1));
    assert.equal(serverCount(), 1);
    await eventually(async () => {
      const colours = await Promise.all(
        ["Sune", "U2", "Learn these", "**prose**"].map((text) =>
          workbench.editor
            .locator(".view-line span span", { hasText: text })
            .first()
            .evaluate((span) => getComputedStyle(span).color),
        ),
      );
      assert.equal(new Set(colours).size, 4);
    });

    await preview.getByRole("img", { name: "The case of Sune" }).waitFor();
    await preview.getByText("<b>easy</b>").waitFor();
    assert.equal(await preview.locator(".algsmith-picture svg").count(), 2);
    const display = await preview
      .locator(".algsmith-case")
      .first()
      .evaluate((card) => getComputedStyle(card).display);
    assert.equal(display, "grid");
    await page.keyboard.press("ControlOrMeta+s");
    await workbench.runCommand("View: Close Editors in Other Groups");
  });

  it("checks a CSV file from when it is asked to, through a reload, until it is told to stop", async () => {
    await workbench.openFile("algs [1].csv", `Sune,R U R' U R U2 R'\nBroken,"R U Q R'"\n`);
    await workbench.runCommand("Algsmith: Check This File as a Sheet");
    await errors().waitFor();
    await workbench.editor.getByText("7 STM").waitFor();
    await workbench.reload();
    await errors().waitFor();
    await workbench.runCommand("Algsmith: Transform…");
    await workbench.page.locator(".quick-input-title", { hasText: "Transform" }).waitFor();
    await workbench.page.keyboard.press("Escape");
    await status().click();
    await picks().getByText("Stop checking this file as a sheet").click();
    await errors().waitFor({ state: "detached" });
    await workbench.editor.getByText("7 STM").waitFor({ state: "detached" });
    await status().waitFor({ state: "hidden" });
  });

  it("says what was not checked, and takes one click to say what that is", async () => {
    const [top, rest] = ["# PLL\nH: M2 U M2 U2 M2 U M2\n\n# Mine\n", "\nOne: R U F D L B\n"];
    await workbench.openFile("mine.md", top + rest);
    await workbench.runCommand("Algsmith: Check This File as a Sheet");
    await status().getByText("1 of 2 algs checked").waitFor();
    await lenses()
      .getByText(/1\schecked\sby\sname/)
      .waitFor();
    await workbench.clickLens(/1\salg\snot\schecked/, picks().getByText("OLL", { exact: true }));
    await workbench.screenshot("say-what.png");
    await picks().getByText("OLL", { exact: true }).click();
    await errors().waitFor();
    await status().getByText("2 algs checked", { exact: true }).waitFor();
    await lenses()
      .getByText(/not\schecked/)
      .waitFor({ state: "detached" });
    await status().click();
    await picks().getByText("1 checked by name").waitFor();
    await workbench.screenshot("said.png");
    await workbench.page.keyboard.press("Escape");
    assert.equal(await workbench.savedText("mine.md"), `${top}<!-- @kind oll -->\n${rest}`);
  });

  it("asks before it adds a row to a CSV file for algs that it cannot read", async () => {
    const rows = "a,R U Q R' F\nb,F U Q R2 D\nc,L Q D B' U\nd,B2 D Q F R\n";
    await workbench.openFile("strange.csv", rows);
    await workbench.runCommand("Algsmith: Check This File as a Sheet");
    await workbench.editor.locator(".squiggly-warning").waitFor();
    await status().getByText("4 algs not checked").waitFor();
    await workbench.page.keyboard.press("ControlOrMeta+.");
    await workbench.page.locator(".action-widget").getByText("Say what this section is…").waitFor();
    await workbench.screenshot("unread.png");
    await workbench.page.keyboard.press("Enter");
    await workbench.page.getByPlaceholder("Nothing was checked").fill("another");
    await picks().getByText("Another puzzle or notation").click();
    await workbench.page.getByRole("button", { name: "Add Rows" }).waitFor();
    await workbench.screenshot("rows.png");
    await workbench.page.getByRole("button", { name: "Add Rows" }).click();
    await status().getByText("No algs read").waitFor();
    assert.equal(await workbench.savedText("strange.csv"), `@puzzle custom,\n${rows}`);
  });

  it("offers once to check a file that is full of algs, until it is told never to ask", async () => {
    const algs = "Sune,R U R' U R U2 R'\n".repeat(6);
    await workbench.openFile("grades.csv", "Smith,B,D,F,B\n".repeat(20));
    await workbench.openFile("ignored.csv", algs);
    await workbench.openFile("wanted.csv", algs);
    await showNotifications();
    await eventually(async () => assert.equal(await offers().count(), 2));
    await workbench.screenshot("offer.png");
    await offers().filter({ hasText: "wanted.csv" }).getByRole("button", { name: "Check It" }).click();
    await status().getByText("6 algs checked").waitFor();

    await workbench.reload();
    await status().getByText("6 algs checked").waitFor();
    await workbench.openFile("ignored.csv");
    await workbench.openFile("third.csv", algs);
    await showNotifications();
    await offers().filter({ hasText: "third.csv" }).waitFor();
    assert.equal(await offers().count(), 1);
    await offers().getByRole("button", { name: "Never Ask" }).click();

    await workbench.openFile("fourth.csv", algs);
    await workbench.openFile("wanted.csv");
    await status().getByText("6 algs checked").waitFor();
    await showNotifications();
    assert.equal(await offers().count(), 0);
    await workbench.page.keyboard.press("Escape");
  });

  it("takes cells from a spreadsheet exactly as they are", async () => {
    const cells = `\tAlg\tNote\nSune\t"R U R' U R U2 R'\n  y' R' U2 R U R' U R"\t"say ""hi"""\n\tF R U R' U' F'\t\n`;
    await workbench.openFile("pasted.alg", "");
    await workbench.page.evaluate(
      (text) =>
        navigator.clipboard.write([
          new ClipboardItem({
            "text/plain": new Blob([text], { type: "text/plain" }),
            "text/html": new Blob(["<table><tr><td>Sune</td></tr></table>"], { type: "text/html" }),
          }),
        ]),
      cells,
    );
    await workbench.page.keyboard.press("ControlOrMeta+v");
    await eventually(async () => assert.equal(await workbench.editor.getByText(/\d\sSTM/).count(), 3));
    assert.equal(await errors().count(), 0);
    assert.equal(await workbench.savedText("pasted.alg"), cells);
  });
});
