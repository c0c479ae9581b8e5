import assert from "node:assert/strict";
import { eventually } from "../support/eventually.js";
import { useWorkbench } from "../support/workbench.js";

const SCRAMBLE = "D2 B2 L2 F2 U2 B2 F2 L' U2 R' B2 L' F' R U2 B2 F U";
const RANDOM = "F R L2 F R' B2 R' B' R L' D F2 L2 B L2 U2 F' B2 D2 F";
const T_PERM = "R U R' U' R' F R2 U' R' U' R U R' F'";

describe("solving in the text", () => {
  const workbench = useWorkbench({ webgl: false });
  const list = () => workbench.page.locator(".quick-input-widget");
  const rows = () => list().locator(".monaco-list-row");
  const status = (text) => list().getByPlaceholder(text).waitFor({ timeout: 60_000 });
  const press = (key) => workbench.page.keyboard.press(key);
  const shows = (expected) =>
    eventually(async () => assert.match(await workbench.editorText(), expected), 30_000);

  async function takeFromLightBulb(title) {
    const action = workbench.page.locator(".action-widget .monaco-list-row", { hasText: title });
    await eventually(async () => {
      await press("Escape");
      await press("Control+.");
      await action.waitFor({ timeout: 3000 });
    }, 30_000);
    await workbench.screenshot("solving-light-bulb.png");
    await action.hover({ force: true });
    await action.click();
  }

  it("builds a solve step by step from the light bulb", async () => {
    await workbench.openAtEnd("solve.alg", `Scramble: ${SCRAMBLE}`);
    await takeFromLightBulb("Solve cross from here");
    await status("Found 30.");
    assert.match(await rows().first().innerText(), /x2 D R2\s*2 moves · effort [\d.]+ · white/);
    await workbench.screenshot("solving-cross.png");
    await press("Enter");
    await shows(/\nx2 D R2 \/\/ cross$/);

    await workbench.runCommand("Algsmith: Solve Cross, Pair or Block…");
    await rows()
      .first()
      .filter({ hasText: /One more F2L pair.*comes next/ })
      .waitFor();
    await press("Enter");
    await status(/^Found/);
    await press("Enter");
    await shows(/cross\n[^\n]+ \/\/ pair$/);
    await press("Control+z");
    await shows(/cross$/);
  });

  it("ranks other algs by effort, and replaces with one", async () => {
    await workbench.openAtEnd("pll.alg", `# PLL\nT: ${T_PERM}`);
    await workbench.runCommand("Algsmith: Find a Shorter Alg");
    await status("Proven shortest: 10 moves.");
    await list().getByLabel("Rank by effort").click();
    await list().getByLabel("Rank by length").waitFor();
    const efforts = (await rows().allInnerTexts()).map((text) => Number(/effort ([\d.]+)/.exec(text)![1]));
    assert.deepEqual(
      efforts,
      efforts.toSorted((a, b) => a - b),
    );
    const easiest = await rows().first().locator(".label-name").first().innerText();
    await rows().first().hover();
    await workbench.screenshot("solving-shorter.png");
    await rows().first().locator(".codicon-replace").click();
    await eventually(async () => assert.equal(await workbench.editorText(), `# PLL\nT: ${easiest}`));
  });

  it("shows why typed moves cannot solve a case", async () => {
    await workbench.openAtEnd("refused.alg", `T: ${T_PERM}`);
    await workbench.runCommand("Algsmith: Find This Case in Other Moves…");
    await rows().filter({ hasText: "⟨R, U, D⟩" }).waitFor();
    await workbench.page.keyboard.type("R U\n");
    await rows().filter({ hasText: "No sequence of moves in ⟨R, U⟩" }).waitFor();
    await workbench.screenshot("solving-refused.png");
    await press("Escape");
  });

  it("warns of a long proof, and keeps its solution when stopped after the user has typed on", async () => {
    await workbench.openAtEnd("deep.alg", `Scramble: ${RANDOM}`);
    await workbench.runCommand("Algsmith: Solve Optimally from Here");
    await rows().filter({ hasText: "takes minutes" }).waitFor({ timeout: 60_000 });
    await status(/^Searched all below|^Building the/);
    await workbench.screenshot("solving-optimal.png");

    await workbench.editor.click({ position: { x: 300, y: 500 } });
    await press("Control+Home");
    await workbench.page.keyboard.type("# Monday\n");
    await list().getByLabel("Stop searching").click();
    await status("Stopped.");
    await rows().first().locator(".label-name").first().click();
    await shows(/^# Monday\nScramble: .*\n(?:[RUFLDB]['2]? ){17,20}\/\/ solution/);
  });

  it("inserts a scramble of a chosen kind", async () => {
    await workbench.openFile("scrambles.alg", "");
    await workbench.runCommand("Algsmith: Insert Scramble…");
    await rows().filter({ hasText: "Random moves" }).waitFor();
    await workbench.screenshot("solving-scramble-kinds.png");
    await rows().filter({ hasText: "Random moves" }).click();
    await list().getByText("How many moves").waitFor();
    await workbench.page.keyboard.type("7\n");
    await shows(/^Scramble:(?: [RUFLDB]['2]?){7}$/);
  });
});
