// Usage: npm run screenshots [-- NAME…]. Takes the manual's pictures in the packaged extension and the web app.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { WebApp } from "../test/support/webApp.js";
import { Workbench } from "../test/support/workbench.js";
import { main } from "./lib/processes.js";
import { root } from "./lib/project.js";

/** For the last hints, pictures and frames, of which nothing tells. */
const SETTLING_MS = 3000;
const SETTINGS = {
  "breadcrumbs.enabled": false,
  "window.commandCenter": false,
  "workbench.activityBar.location": "hidden",
};
const CORNERS = ["UBL", "UBR", "UFL", "LUB", "LUF", "LDF", "LDB", "FUL", "FDR", "FDL", "RUB", "RDB", "RDF"];

const workbench = new Workbench({ viewport: { width: 1280, height: 720 } });
const example = (name) => readFileSync(join(root, "examples", name), "utf8");
const run = (title) => workbench.runCommand(`Algsmith: ${title}`);
const press = (name) => workbench.webview().getByRole("button", { name, exact: true }).click();
const choose = (text) => workbench.webview().getByText(text, { exact: true }).first().click();

async function openAt(name, text, line, column) {
  await workbench.openFile(name, text);
  await workbench.goTo(line, column);
}

const SCENES = {
  async sheet() {
    await openAt("pll.alg", example("pll.alg").replace("Ub: M2 U' M U2 M' U'", "Ub: M2 U M U2 M' U"), 11, 5);
    await run("Open Preview");
    await choose("Case");
    await workbench.runCommand("View: Focus First Editor Group");
    await workbench.page.keyboard.press("F8");
  },
  async analysis() {
    await workbench.useTheme("light");
    await openAt("commutators.alg", example("commutators.alg"), 7, 22);
    await run("Open Preview");
    await press("Analysis");
  },
  async grid() {
    const rows = [["", ...CORNERS].join("\t"), ...CORNERS.map((name) => name + "\t".repeat(CORNERS.length))];
    await openAt("corners.alg", ["@kind comms", "@buffer UFR", ...rows].join("\n"), 4, 1);
    await run("Fill the Missing Pairs");
    await workbench.editor.getByText("STM").first().waitFor();
    const filled = await workbench.savedText("corners.alg");
    await workbench.runCommand("View: Close All Editors");
    await openAt(
      "ufr.alg",
      filled.replace(/^(LDF\t[^\t]*?R)(')?/m, (_, start, prime) => start + (prime ? "" : "'")),
      9,
      6,
    );
    await run("Open Grid View");
  },
  async fmc() {
    await openAt("solves.alg", example("solves.alg"), 26, 14);
    await run("Open Preview");
  },
  async solver() {
    await openAt("solves.alg", example("solves.alg"), 7, 3);
    await run("Open Solver");
    await choose("General");
    await workbench.webview().getByRole("combobox", { name: "Goal" }).selectOption({ label: "X-cross" });
    await press("Solve");
  },
  async algset() {
    await workbench.openCustomEditor("coll.algset.json", example("coll.algset.json"));
    await press("Generate");
    await workbench.webview().getByText("42 of 42 cases solved").waitFor();
  },
  async trainer() {
    await openAt("pll.alg", example("pll.alg"), 9, 5);
    await run("Drill This Section");
    await workbench.webview().getByText("Turn the scramble").waitFor();
    await press("Show the Alg");
  },
  async recognition() {
    await run("Open Practice");
    await press("Recognition");
    await press("Guide");
  },
  async recording() {
    await workbench.openAtEnd("oll.alg", "# OLL\nAntisune: R U2 R' U' R U' R'\nSune: ");
    await run("Open Smart Cube");
    await press("Record");
    await workbench.page.keyboard.type("ijkjijjk", { delay: 150 });
    await press("Stop");
  },
};

const pathOf = (name) => join(root, "docs/images", `${name}.png`);

async function captureEditor(names) {
  try {
    await workbench.start();
    await workbench.page.keyboard.press("Control+b");
    for (const name of names) {
      await workbench.startOver({ settings: SETTINGS, reducedMotion: true });
      await SCENES[name]();
      await workbench.page.mouse.move(0, 0);
      await workbench.page.waitForTimeout(SETTLING_MS);
      const clip = await workbench.page.locator(".part.editor").boundingBox();
      await workbench.page.screenshot({ path: pathOf(name), clip });
    }
  } finally {
    await workbench.close();
  }
}

async function captureWebApp() {
  const app = await new WebApp().start();
  try {
    const page = await app.visit();
    await page.getByRole("button", { name: "Try an example" }).click();
    await page.waitForTimeout(SETTLING_MS);
    await page.screenshot({ path: pathOf("web") });
  } finally {
    await app.close();
  }
}

await main(async () => {
  const wanted = process.argv.length > 2 ? process.argv.slice(2) : [...Object.keys(SCENES), "web"];
  const inEditor = wanted.filter((name) => name !== "web");
  if (inEditor.length > 0) await captureEditor(inEditor);
  if (wanted.includes("web")) await captureWebApp();
});
