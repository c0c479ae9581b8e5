import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import type { FrameLocator, Locator, Page } from "playwright-core";
import { launchChromium } from "../../scripts/lib/chromium.js";
import { startCodeServer } from "../../scripts/lib/codeServer.js";
import { temporaryFolder } from "../../scripts/lib/project.js";
import { eventually } from "./eventually.js";
import { installedExtension } from "./extension.js";

const THEMES = {
  dark: { label: "Dark Modern", className: "vs-dark" },
  light: { label: "Light Modern", className: "vs" },
  highContrast: { label: "Dark High Contrast", className: "hc-black" },
  highContrastLight: {
    label: "Light High Contrast",
    className: "hc-light",
  },
};

/** These would start with every window, or are slow to register, and none has a say in a sheet. */
const UNRELATED_BUILT_INS = [
  "GitHub.copilot-chat",
  "ms-vscode.js-debug",
  "vscode.debug-auto-launch",
  "vscode.emmet",
  "vscode.git",
  "vscode.git-base",
  "vscode.github",
  "vscode.github-authentication",
  "vscode.merge-conflict",
  "vscode.typescript-language-features",
];

export interface WorkbenchOptions {
  /** User settings. */
  readonly settings?: Readonly<Record<string, unknown>>;
  /** The workspace's files at the start, as text by relative path. */
  readonly files?: Readonly<Record<string, string>>;
  readonly webgl?: boolean;
  /** Gives the browser Web Bluetooth, and lets it reach ports that the extension opens. */
  readonly bluetooth?: boolean;
  readonly reducedMotion?: boolean;
  readonly viewport?: { readonly width: number; readonly height: number };
  /** Device pixels to a CSS pixel. */
  readonly scale?: number;
}

/** VS Code in a browser, with the packaged extension installed, on a temporary workspace that it does not trust. */
export class Workbench {
  page!: Page;
  folder!: string;
  /** Algsmith's own folder, which has the history. */
  home!: string;
  private writeSettings!: (settings: object) => void;
  protected readonly closers: (() => Promise<void>)[] = [];

  constructor(readonly options: WorkbenchOptions = {}) {}

  async start(): Promise<this> {
    const { files = {}, webgl = true, bluetooth = false, reducedMotion = false } = this.options;
    this.folder = join(temporaryFolder("workspace"), "algs");
    mkdirSync(this.folder);
    this.home = temporaryFolder("home");
    for (const [name, text] of Object.entries(files)) this.writeFile(name, text);

    const url = await this.serve();
    const browser = await launchChromium([
      ...(webgl ? [] : ["--disable-3d-apis"]),
      ...(bluetooth ? ["--enable-features=WebBluetooth"] : []),
    ]);
    this.closers.unshift(() => browser.close());

    this.page = await browser.newPage({
      viewport: this.options.viewport ?? { width: 1280, height: 800 },
      deviceScaleFactor: this.options.scale,
      reducedMotion: reducedMotion ? "reduce" : "no-preference",
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await this.page.goto(url, { timeout: 60_000 });
    await this.ready();
    return this;
  }

  /** Starts the servers, and returns the workbench's address. */
  protected async serve(): Promise<string> {
    const server = await startCodeServer({
      extensions: installedExtension(),
      settings: userSettings(this.options.settings),
      workspaceTrust: true,
      forwardsPorts: this.options.bluetooth,
      environment: {
        ALGSMITH_HOME: this.home,
        VSCODE_SKIP_BUILTIN_EXTENSIONS: UNRELATED_BUILT_INS.join(),
      },
    });
    this.writeSettings = server.writeSettings;
    this.closers.unshift(() => server.stop());
    return server.url(this.folder);
  }

  /** The full path by which the editor knows a file of the workspace. */
  protected pathInEditor(name: string): string {
    return join(this.folder, name);
  }

  /** Starts it, or else closes all that an earlier suite left open, unsaved or not. */
  async startOver({ files = {}, settings, reducedMotion = false }: WorkbenchOptions): Promise<void> {
    if (this.closers.length === 0) await this.start();
    const tabs = this.page.locator(".tab");
    await this.page.keyboard.press("Escape");
    await eventually(async () => {
      if ((await tabs.count()) === 0) return;
      await tabs.last().click({ timeout: 2000 });
      await this.runCommand("View: Revert and Close Editor");
      assert.deepEqual(await tabs.allInnerTexts(), []);
    }, 60_000);
    if (await this.page.locator(".part.panel").isVisible())
      await this.runCommand("View: Toggle Panel Visibility");
    await this.page.emulateMedia({ reducedMotion: reducedMotion ? "reduce" : "no-preference" });
    await this.useSettings(settings);
    for (const name of readdirSync(this.folder)) rmSync(join(this.folder, name), { recursive: true });
    for (const [name, text] of Object.entries(files)) this.writeFile(name, text);
  }

  /** Nothing watches their file here, but a command that changes a setting reads it. The title shows when that is done. */
  private async useSettings(settings: WorkbenchOptions["settings"]): Promise<void> {
    const title = `algs ${randomUUID()}`;
    this.writeSettings({ ...userSettings(settings), "window.title": title });
    await eventually(async () => {
      await this.runCommand("View: Toggle Control Characters");
      await this.page.waitForFunction((text) => document.title.includes(text), title, { timeout: 5000 });
    }, 30_000);
    await this.page.locator(".monaco-workbench.vs-dark").waitFor();
  }

  async close(): Promise<void> {
    for (const close of this.closers.splice(0)) await close();
  }

  /** The text editor of the active group. */
  get editor(): Locator {
    return this.page.locator(".editor-group-container.active .editor-instance > .monaco-editor");
  }

  /** The page inside a webview. With several open, `index` counts them in the order they were made. */
  webview(index = 0): FrameLocator {
    return this.page.locator("iframe.webview.ready").nth(index).contentFrame().frameLocator("#active-frame");
  }

  /**
   * Opens a file of the workspace in the first editor group, and focuses it.
   * With `text` the file is written first: give each test a name of its own.
   */
  async openFile(name: string, text?: string): Promise<void> {
    if (text !== undefined) this.writeFile(name, text);
    await this.runCommand("View: Focus First Editor Group");
    // By its full path, since code-server from npm has no ripgrep to search with.
    await this.pick(this.pathInEditor(name), basename(name));
    await this.editor
      .and(this.page.locator(`.focused[data-uri$="/${encodeURIComponent(basename(name))}"]`))
      .waitFor();
  }

  /** Writes a file and opens it, with the cursor at its end. */
  async openAtEnd(name: string, text: string): Promise<void> {
    await this.openFile(name, text);
    await this.page.keyboard.press("Control+End");
  }

  /** Writes a file that opens in a webview, and opens it. */
  async openCustomEditor(name: string, text: string | Buffer): Promise<void> {
    this.writeFile(name, text);
    await this.pick(this.pathInEditor(name), basename(name));
  }

  /** Runs the command with exactly this title in the palette, such as `Algsmith: Open Preview`. */
  async runCommand(title: string): Promise<void> {
    await this.pick(`>${title}`, title);
  }

  /**
   * Clicks a code lens, until `effect` shows. VS Code drops a click that comes while it replaces the lenses, as it does
   * shortly after each change.
   */
  async clickLens(text: string | RegExp, effect: Locator): Promise<void> {
    const lens = this.page.locator(".codelens-decoration a", { hasText: text });
    await lens.waitFor();
    await eventually(async () => {
      if (!(await effect.isVisible())) await lens.click({ timeout: 1000 });
      await effect.waitFor({ timeout: 10_000 });
    }, 40_000);
  }

  async useTheme(theme: keyof typeof THEMES): Promise<void> {
    const { label, className } = THEMES[theme];
    await this.runCommand("Preferences: Color Theme");
    const widget = this.page.locator(".quick-input-widget");
    await widget.getByPlaceholder("Select Color Theme").fill(label);
    await widget.locator(".label-name").getByText(label, { exact: true }).click();
    await this.page.mouse.move(0, 0);
    await this.page.locator(`.monaco-workbench.${className}`).waitFor();
  }

  /** Moves the cursor. Both numbers count from 1, as in the status bar. */
  async goTo(line: number, column = 1): Promise<void> {
    await this.pick(`:${line}:${column}`, new RegExp(`line ${line}\\b`));
  }

  /** The lines in view in the first text editor, without inlay hints or decorations. Tabs read as spaces. */
  async editorText(editor = this.page.locator(".editor-instance > .monaco-editor").first()): Promise<string> {
    const lines = await editor
      .locator(".view-lines > .view-line")
      .evaluateAll((elements) =>
        (elements as HTMLElement[])
          .sort((a, b) => a.offsetTop - b.offsetTop)
          .map((line) =>
            [...line.querySelectorAll(":scope > span > span:not([class*='dyn-rule'])")]
              .map((span) => span.textContent)
              .join(""),
          ),
      );
    return lines.join("\n").replaceAll("\u00a0", " ");
  }

  /** Saves every file, and returns the whole and exact text of one. */
  async savedText(name: string): Promise<string> {
    await this.runCommand("File: Save All Files");
    await eventually(async () => assert.equal(await this.page.locator(".tab.dirty").count(), 0));
    return readFileSync(join(this.folder, name), "utf8");
  }

  /** Reloads the window, as a user would. */
  async reload(): Promise<void> {
    await Promise.all([this.page.waitForEvent("load"), this.runCommand("Developer: Reload Window")]);
    await this.ready();
  }

  /** Saves a PNG and returns its path. A relative one is inside the temporary folder `algsmith-screenshots`. */
  async screenshot(file: string, page = this.page): Promise<string> {
    const path = resolve(tmpdir(), "algsmith-screenshots", file);
    await page.bringToFront();
    await page.screenshot({ path });
    return path;
  }

  writeFile(name: string, text: string | Buffer): void {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }

  private async ready(): Promise<void> {
    await this.page.waitForFunction(
      () => performance.getEntriesByName("code/LifecyclePhase/Restored").length > 0,
      undefined,
      { timeout: 60_000 },
    );
    await this.page.addStyleTag({ content: ".notifications-toasts { display: none !important; }" });
  }

  /** The list is not refreshed when a command or a file turns up later, so a miss starts afresh. */
  private async pick(query: string, label: string | RegExp): Promise<void> {
    const widget = this.page.locator(".quick-input-widget");
    const row = widget.locator(".monaco-list-row .label-name").getByText(label, { exact: true }).first();
    await eventually(async () => {
      if (await widget.isVisible()) await this.page.keyboard.press("Escape");
      await this.page.keyboard.press("Control+g"); // The same box as F1, without first listing every command.
      await widget.locator(".quick-input-box input").fill(query, { timeout: 3000 });
      await row.waitFor({ timeout: 3000 }).catch(() => assert.fail(`Nothing is offered for "${query}".`));
    }, 30_000);
    await row.click();
    await this.page.mouse.move(0, 0); // Or whatever lay under the list would show its tooltip.
  }
}

/** Starting one takes ten seconds, so suites that need no Bluetooth take turns in these. */
const shared = [new Workbench({ webgl: true }), new Workbench({ webgl: false })];

/** Call in a `describe`: its tests share one workbench, and each failure leaves a screenshot. */
export function useWorkbench(options: Omit<WorkbenchOptions, "viewport" | "scale"> = {}): Workbench {
  const { webgl = true, bluetooth } = options;
  const common = shared.find((each) => !bluetooth && each.options.webgl === webgl);
  const workbench = common ?? new Workbench(options);
  before("start the workbench", () => (common ? common.startOver(options) : workbench.start()));
  screenshotFailures(workbench);
  if (!common) after("close the workbench", () => workbench.close());
  return workbench;
}

export function screenshotFailures(workbench: Workbench): void {
  afterEach(async function () {
    if (this.currentTest?.state !== "failed") return;
    const name = this.currentTest.fullTitle().replace(/\W+/g, "-").slice(0, 120);
    console.log(`Screenshot: ${await workbench.screenshot(`failed-${name}.png`)}`);
  });
}

if (typeof after === "function")
  after("close the shared workbenches", () => Promise.all(shared.map((each) => each.close())));

export function userSettings(settings: WorkbenchOptions["settings"]) {
  return {
    "workbench.colorTheme": THEMES.dark.label,
    "workbench.editor.restoreViewState": false,
    "editor.minimap.enabled": false,
    "editor.cursorBlinking": "solid",
    "files.autoSave": "off",
    "files.simpleDialog.enable": true,
    "security.workspace.trust.startupPrompt": "never",
    "security.workspace.trust.banner": "never",
    ...settings,
  };
}
