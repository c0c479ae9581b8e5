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
    await errors().waitFor({ state: "detached" });
    await workbench.editor.getByText("7 STM").waitFor({ state: "detached" });
    await status().waitFor({ state: "hidden" });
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
