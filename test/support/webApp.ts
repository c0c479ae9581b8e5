import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { launchChromium } from "../../scripts/lib/chromium.js";
import { temporaryFolder } from "../../scripts/lib/project.js";
import { serveStatic } from "../../scripts/lib/staticServer.js";
import { buildAssets, writeWebApp } from "../../scripts/lib/webApp.js";

/** The app must work under any path, so no test serves it from the root. */
export const APP_PATH = "/cubing/algsmith/";

export const DEVICES = {
  phone: { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true, deviceScaleFactor: 2 },
  desktop: { viewport: { width: 1280, height: 800 } },
} satisfies Record<string, BrowserContextOptions>;

export interface VisitOptions extends BrowserContextOptions {
  readonly device?: keyof typeof DEVICES;
}

let compiled;

/** Writes the web app, which is compiled once for all tests, and returns its folder. A `version` makes it another. */
export async function builtWebApp(
  folder = temporaryFolder("web"),
  version?: string,
  options = {},
): Promise<string> {
  const build = await (compiled ??= buildAssets());
  const assets = new Map(build.assets);
  if (version) assets.set("version.txt", version);
  await writeWebApp(folder, { ...build, assets }, options);
  return folder;
}

/** The web app on a plain static server, and a browser to visit it with. */
export class WebApp {
  url!: string;
  browser!: Browser;
  /** Uncaught errors, breaches of the content security policy, and requests to any other origin. */
  readonly faults: string[] = [];
  private server;

  async start(): Promise<this> {
    this.server = await serveStatic({ [APP_PATH]: await builtWebApp() });
    this.url = this.server.url + APP_PATH;
    this.browser = await launchChromium(["--enable-features=WebBluetooth"]);
    return this;
  }

  async close(): Promise<void> {
    await this.browser.close();
    await this.server.close();
  }

  /** A visitor with empty storage. The offline worker stays off unless `serviceWorkers` allows it. */
  async newVisitor({ device = "desktop", ...options }: VisitOptions = {}): Promise<BrowserContext> {
    const context = await this.browser.newContext({
      ...DEVICES[device],
      permissions: ["clipboard-read", "clipboard-write"],
      serviceWorkers: "block",
      ...options,
    });
    context.on("weberror", (error) => this.faults.push(String(error.error().stack)));
    context.on(
      "console",
      (line) => /Content Security Policy/.test(line.text()) && this.faults.push(line.text()),
    );
    context.on("request", (request) => {
      const { origin } = new URL(request.url());
      if (!["null", this.server.url].includes(origin))
        this.faults.push(`A request went to ${request.url()}.`);
    });
    return context;
  }

  /** Opens a page, such as `practice.html`, for a new visitor. */
  async visit(file = "", options?: VisitOptions): Promise<Page> {
    const page = await (await this.newVisitor(options)).newPage();
    await page.goto(this.url + file);
    return page;
  }
}

const shared = new WebApp();

/** Call in a `describe`. Each test's visitors leave when it ends, and it fails if one of them met a fault. */
export function useWebApp(): WebApp {
  before("start the web app", async () => shared.url ?? shared.start());
  afterEach(async function () {
    const contexts = shared.browser.contexts();
    const page = contexts.at(-1)?.pages().at(-1);
    if (page && this.currentTest?.state === "failed") {
      const name = this.currentTest.fullTitle().replace(/\W+/g, "-").slice(0, 120);
      console.log(`Screenshot: ${await screenshot(page, `failed-${name}.png`)}`);
    }
    for (const context of contexts) await context.close();
    assert.deepEqual(shared.faults.splice(0), []);
  });
  return shared;
}

if (typeof after === "function") after("close the web app", async () => shared.url && shared.close());

/** Saves a PNG and returns its path. A relative one is inside the temporary folder `algsmith-screenshots`. */
export async function screenshot(page: Page, file: string): Promise<string> {
  const path = resolve(tmpdir(), "algsmith-screenshots", file);
  await page.screenshot({ path });
  return path;
}

/** Fails on a serious or critical finding of axe in either theme, and if the page scrolls sideways. */
export async function assertAccessible(page: Page): Promise<void> {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    const violations = await page.evaluate("axe.run().then(({ violations }) => violations)");
    const findings = (violations as { id; impact; nodes }[])
      .filter(({ impact }) => ["serious", "critical"].includes(impact))
      .flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} ${target}: ${failureSummary}`),
      );
    assert.deepEqual(findings, [], `in the ${colorScheme} theme`);
  }
  const overflow = await page
    .locator(".app-page")
    .evaluate((element) => element.scrollWidth - element.clientWidth);
  assert.equal(overflow, 0, "the page scrolls sideways");
}
