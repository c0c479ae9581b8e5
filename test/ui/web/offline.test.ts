import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { decode } from "fast-png";
import { launchProfile } from "../../../scripts/lib/chromium.js";
import { temporaryFolder } from "../../../scripts/lib/project.js";
import { serveStatic } from "../../../scripts/lib/staticServer.js";
import { pagesOf } from "../../../webview/app/pages.js";
import { eventually } from "../../support/eventually.js";
import { APP_PATH, builtWebApp, useWebApp } from "../../support/webApp.js";
import { endsSolved } from "../../unit/support/cubing.js";
import { libraryWorkbook } from "../../unit/support/workbooks.js";

const SCRAMBLE = "D2 B2 L2 F2 U2 B2 F2 L' U2 R' B2 L' F' R U2 B2 F U";
/** The last is wrong. */
const PLLS = [
  ["T", "R U R' U' R' F R2 U' R' U' R U R' F'"],
  ["Ua", "R U' R U R U R U' R' U' R2"],
  ["H", "M2 U M2 U2 M2 U M2"],
  ["Jb", "R U R' F' R U R' U' R' F R2 U R' U'"],
];
const NEW_VERSION = "A new version of Algsmith is ready.";

describe("the web app, offline and installed", () => {
  const app = useWebApp();
  const servers = new Set<{ close }>();
  const errors = [];
  afterEach(async () => {
    for (const server of servers) await stop(server);
    assert.deepEqual(errors.splice(0), []);
  });

  async function host(mounts, onRequest?) {
    const server = await serveStatic(mounts, { onRequest });
    servers.add(server);
    return server;
  }

  async function stop(server) {
    servers.delete(server);
    await server.close();
  }

  async function newVisitor() {
    const context = await app.browser.newContext();
    context.on("weberror", (error) => errors.push(error.error().stack));
    return context;
  }

  async function open(context, url) {
    const page = await context.newPage();
    await page.goto(url);
    return page;
  }

  async function firstVisit(context, url) {
    const page = await open(context, url);
    await page.getByText("Algsmith now works offline").waitFor({ timeout: 60_000 });
    return page;
  }

  const assetsOf = (page) =>
    page.evaluate(() => /assets-\w+/.exec(document.querySelector("script[src]").getAttribute("src"))[0]);
  const assetsIn = (folder) => readdirSync(folder).find((name) => name.startsWith("assets-"));
  const cacheCount = (page) => page.evaluate(async () => (await caches.keys()).length);
  const hasThreads = (page) => page.workers().some((worker) => worker.url().endsWith("threadWorker.js"));

  /** Looks for a new version, and returns the state in which its worker ends up. */
  const update = (page) =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      const { installing } = await registration.update();
      while (installing && !["activated", "redundant"].includes(installing.state))
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return installing?.state;
    });

  const upload = (page, name, contents) =>
    page.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer: Buffer.from(contents) });

  async function checkWorkbook(page) {
    await upload(page, "a.xlsx", await libraryWorkbook({ PLL: [["PLL", "Algorithm"], ...PLLS] }));
    assert.match(await page.locator("[data-report] h1").innerText(), /^1 /);
  }

  async function solveCube(page) {
    await page.getByRole("textbox", { name: "Scramble", exact: true }).fill(SCRAMBLE);
    await page.getByRole("button", { name: "Solve", exact: true }).click();
    const moves = page
      .getByRole("listbox", { name: "Solutions" })
      .getByRole("option")
      .locator(".alg")
      .first();
    assert.ok(endsSolved(`${SCRAMBLE} ${await moves.innerText()}`));
  }

  async function timeSolve(page) {
    await page
      .getByLabel("Scramble", { exact: true })
      .getByText(/[URFDLB]['2]/)
      .first()
      .waitFor();
    await page.keyboard.down("Space");
    await page.locator(".clock.armed").waitFor();
    await page.keyboard.up("Space");
    await page.getByRole("timer").waitFor();
    await page.keyboard.press("a");
    await page.getByRole("table", { name: "Times" }).getByRole("button").first().waitFor();
  }

  it("can be installed, with icons of the sizes that it declares and the colour of its bar", async () => {
    const profile = await launchProfile(temporaryFolder("profile"));
    try {
      const page = await open(profile, `${app.url}third-party-notices.txt`);
      const session = await profile.newCDPSession(page);
      const obstacles = async () => (await session.send("Page.getInstallabilityErrors")).installabilityErrors;
      assert.notDeepEqual(await obstacles(), []);
      await page.goto(app.url);
      assert.deepEqual(await obstacles(), []);

      const { errors, data, manifest } = await session.send("Page.getAppManifest");
      assert.deepEqual([errors, manifest.scope, manifest.id], [[], app.url, app.url]);
      for (const { src, sizes, purpose } of JSON.parse(data).icons) {
        const { width, height, channels } = decode(await (await fetch(app.url + src)).arrayBuffer());
        assert.deepEqual([`${width}x${height}`, channels], [sizes, purpose === "maskable" ? 3 : 4]);
      }
      for (const colorScheme of ["light", "dark"] as const) {
        await page.emulateMedia({ colorScheme });
        const [bar, theme] = await page.evaluate((scheme) => {
          const { content } = document.querySelector<HTMLMetaElement>(`[name=theme-color][media*=${scheme}]`);
          document.head.style.color = content;
          return [
            getComputedStyle(document.querySelector(".app-bar")).backgroundColor,
            document.head.style.color,
          ];
        }, colorScheme);
        assert.equal(theme, bar);
      }
    } finally {
      await profile.close();
    }
  });

  it("works on every page once the host is gone, though it redirected pages, and then has threads", async () => {
    const server = await host({ [APP_PATH]: await builtWebApp() }, ({ url }, response) => {
      if (url.endsWith(".html"))
        response.writeHead(308, { Location: url.replace(/(index)?\.html$/, "") }).end();
    });
    const url = server.url + APP_PATH;
    const page = await firstVisit(await newVisitor(), `${url}solver.html`);
    assert.equal(page.url(), `${url}solver`);
    await stop(server);

    await solveCube(page);
    assert.equal(hasThreads(page), false);
    await page.reload();
    await solveCube(page);
    assert.equal(hasThreads(page), true);

    await page.goto(`${url}?from=forum#top`);
    await checkWorkbook(page);
    await page.goto(`${url}practice.html`);
    await timeSolve(page);
    for (const { title } of pagesOf(false)) {
      await page.getByRole("navigation", { name: "Pages" }).getByRole("link", { name: title }).click();
      await page.locator("nav a[aria-current=page]", { hasText: title }).waitFor();
    }
  });

  it("offers a new version, keeps the old one for the tabs that are on it, and then deletes it", async () => {
    const folder = await builtWebApp();
    const server = await host({ [APP_PATH]: folder });
    const [url, context, old] = [server.url + APP_PATH, await newVisitor(), assetsIn(folder)];
    const checking = await firstVisit(context, url);
    const [solving, reloading] = [await open(context, `${url}solver.html`), await open(context, url)];

    await checkWorkbook(reloading);

    await builtWebApp(folder, "2");
    await update(reloading);
    await stop(server);
    await Promise.all([
      reloading.waitForEvent("load"),
      reloading.getByRole("button", { name: "Reload" }).click(),
    ]);
    assert.equal(await assetsOf(reloading), assetsIn(folder));
    await reloading.locator("[data-report]").waitFor();

    await checkWorkbook(checking);
    await solveCube(solving);
    for (const page of [checking, solving]) {
      await page.getByText(NEW_VERSION).waitFor();
      assert.equal(await assetsOf(page), old);
      await page.close();
    }
    assert.equal(await reloading.getByText(NEW_VERSION).count(), 0);
    assert.equal(await cacheCount(reloading), 2);
    await reloading.reload();
    await eventually(async () => assert.equal(await cacheCount(reloading), 1));
  });

  it("stays on the old version until the host has all of the new one", async () => {
    const folder = await builtWebApp();
    const server = await host({ [APP_PATH]: folder });
    const [old, oldPage] = [assetsIn(folder), readFileSync(join(folder, "cases.html"))];
    const page = await firstVisit(await newVisitor(), server.url + APP_PATH);

    await builtWebApp(folder, "2");
    for (const [name, contents] of [
      [`${assetsIn(folder)}/service.js`, "// half of"],
      ["cases.html", oldPage],
    ]) {
      const whole = readFileSync(join(folder, name));
      writeFileSync(join(folder, name), contents);
      assert.equal(await update(page), "redundant", name);
      writeFileSync(join(folder, name), whole);
    }
    assert.equal(await cacheCount(page), 1);
    assert.equal(await page.getByText(NEW_VERSION).count(), 0);
    assert.ok((await page.evaluate(async () => (await fetch("./")).text())).includes(old));
    assert.equal(await update(page), "activated");
    await page.getByText(NEW_VERSION).waitFor();
  });

  it("keeps two copies on one origin apart, and stores itself again if its cache is deleted", async () => {
    const mounts = { "/beta/": await builtWebApp(undefined, "beta"), "/": await builtWebApp() };
    const server = await host(mounts);
    const context = await newVisitor();
    const page = await firstVisit(context, `${server.url}/`);
    const beta = await firstVisit(context, `${server.url}/beta/`);
    assert.equal(await beta.getByText(NEW_VERSION).count(), 0);
    await beta.close();

    await page.evaluate(async () => caches.delete((await caches.keys())[0]));
    await page.reload();
    await eventually(async () =>
      assert.ok(await page.evaluate(() => caches.match("third-party-notices.txt").then(Boolean))),
    );
    await stop(server);
    for (const [path, folder] of Object.entries(mounts)) {
      await page.goto(server.url + path);
      await page.getByRole("navigation", { name: "Pages" }).waitFor();
      assert.equal(await assetsOf(page), assetsIn(folder));
    }
  });

  it("loads the parsers of Markdown, HTML and YAML only for such a file, and only the icons that it uses", async () => {
    const lines = PLLS.map((row) => row.join(": "));
    const files = {
      "a.md": ["# PLL", ...lines.map((line) => `- ${line}`)].join("\n"),
      "a.html": `<h1>PLL</h1><p>${lines.join("<p>").replaceAll("'", "&#39;")}`,
      "a.yaml": ["PLL:", ...lines].join("\n  "),
    };
    const requests = [];
    const server = await host({ [APP_PATH]: await builtWebApp() }, ({ url }) => requests.push(url));
    const page = await (await app.browser.newContext({ serviceWorkers: "block" })).newPage();
    await page.goto(server.url + APP_PATH);
    await checkWorkbook(page);
    assert.deepEqual(
      requests.flatMap((url) => /codicon.*ttf/.exec(url) ?? []),
      ["codicon-subset.ttf"],
    );
    const forWorkbook = requests.length;
    for (const [name, text] of Object.entries(files)) {
      await upload(page, name, text);
      assert.match(
        await page.locator("[data-report]", { hasText: name }).locator("h1").innerText(),
        /^1 /,
        name,
      );
    }
    const isParsers = async (url) =>
      (await (await fetch(server.url + url)).text()).includes("misplaced-doctype");
    assert.ok((await Promise.all([...requests].map(isParsers))).indexOf(true) >= forWorkbook);
  });

  it("says that a part could not be loaded when the host is gone before the app was stored", async () => {
    const server = await host({ [APP_PATH]: await builtWebApp() });
    const page = await (await app.browser.newContext({ serviceWorkers: "block" })).newPage();
    await page.goto(server.url + APP_PATH, { waitUntil: "networkidle" });
    await stop(server);
    await upload(page, "a.md", "H: M2 U M2 U2 M2 U M2");
    await page.getByText("A part of the app could not be loaded. Check your connection").waitFor();
  });
});
