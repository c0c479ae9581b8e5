import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually } from "../../support/eventually.js";
import { keysFor } from "../../support/keyboardSolver.js";
import { practiceOn } from "../../support/practicePage.js";
import { inverseOf } from "../../support/solving.js";
import { assertAccessible, useWebApp } from "../../support/webApp.js";

const throwing = (name) => `() => { throw new DOMException("Refused", "${name}"); }`;

describe("the web app's Practice page loses nothing", () => {
  const app = useWebApp();

  async function openTab(context) {
    const page = await context.newPage();
    await page.goto(`${app.url}practice.html`);
    return practiceOn(page);
  }

  async function newVisitor(device, persists = true) {
    const context = await app.newVisitor({ device, reducedMotion: "reduce" });
    await context.addInitScript(
      `if (isSecureContext) navigator.storage.persist = async () => (window.wasAsked = true, ${persists})`,
    );
    return context;
  }

  /** Makes the database fail in the service's worker, from the next page on, until the returned function is called. */
  async function breakDatabase(context, fault) {
    const script = /\/service\.js$/;
    await context.route(script, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `${fault};${await response.text()}` });
    });
    return () => context.unroute(script);
  }

  it("to a reload in mid-solve, after which the clock goes on from its start", async () => {
    const { page, press, scramble, start, stop, see, hasTimes } = await openTab(await newVisitor("phone"));
    const moves = await scramble();
    await start();
    await page.reload();
    await see("Your solve was interrupted");
    await assertAccessible(page);
    await page.reload();
    await press("Go On");
    await see("Touch anywhere to stop.");
    await stop(305_450);
    await hasTimes(/^5:05\.4\d$/);

    await page.reload();
    await page.locator("[aria-label=Times] button").click();
    await page.getByRole("region", { name: "Solve", exact: true }).getByText(moves).waitFor();
  });

  it("to a closed tab, and a second tab leaves a running solve alone and sees it when it is saved", async () => {
    const context = await newVisitor("desktop");
    const first = await openTab(context);
    await first.start();
    const second = await openTab(context);
    await second.see("No solves yet.");
    await first.stop(8005);
    await second.hasTimes("8.00");
    await first.press("DNF");
    await second.hasTimes("DNF");

    await first.press("Trainer");
    await first.press("PLL");
    const moves = await first.scramble();
    await first.start();
    await first.page.close();
    await second.page.reload();
    await second.press("Go On");
    assert.equal(await second.scramble(), moves);
    await second.see("Any key stops.");
    await second.page.keyboard.press("a");
    await second.page.getByRole("row", { name: /^PLL \w+ 1 / }).waitFor();
  });

  it("and offers only the scramble of a solve that began long ago", async () => {
    const context = await newVisitor("desktop");
    const first = await openTab(context);
    const moves = await first.scramble();
    await first.start();
    await first.page.close();
    await context.addInitScript("{ const { now } = Date; Date.now = () => now() + 7_200_000; }");
    const { page, press, scramble, see } = await openTab(context);
    await press("Try It Again");
    await see("Turn the scramble");
    assert.equal(await scramble(), moves);
    await page.reload();
    await see("No solves yet.");
  });

  it("and gives no second try at a contest", async () => {
    const { page, press, scramble, see, button } = await openTab(await newVisitor("desktop"));
    await press("Compete");
    await press("Start a Duel");
    const solution = inverseOf(await scramble()).split(" ");
    await page.keyboard.type(keysFor(solution.slice(0, 5).join(" ")));
    await page.reload();
    await press("Go On");
    await page.locator(".clock.solving").waitFor();
    await page.keyboard.type(keysFor(solution.slice(5).join(" ")));
    await see(/You (won|lost): the bot took/);
    await press("Done");
    await page
      .getByRole("region", { name: "Duels" })
      .getByRole("row", { name: /\d\.\d\d .*\d\.\d\d You/ })
      .waitFor();

    await press("Today’s Attempt");
    await scramble();
    await page.reload();
    await press("Give Up");
    await see(/Algsmith daily [\d-]+: DNF/);
    assert.equal(await button("Today’s Attempt").count(), 0);
  });

  it("to a full store, and saves once there is room", async () => {
    const context = await newVisitor("phone");
    const mend = await breakDatabase(
      context,
      `IDBObjectStore.prototype.add = ${throwing("QuotaExceededError")}`,
    );
    const { page, solve, see } = await openTab(context);
    await solve(11_115);
    await solve(22_225);
    await see("Not saved yet: 11.11, 22.22");
    await see("there is no room left");
    await assertAccessible(page);
    await page.close();

    await mend();
    const later = await openTab(context);
    await later.hasTimes("22.22", "11.11");
    assert.equal(await later.page.locator(".banner").count(), 0);
    await eventually(async () =>
      assert.doesNotMatch(await later.page.evaluate("Object.keys(localStorage).join()"), /unsaved|attempt/),
    );
  });

  it("to a browser that refuses all storage, whose solves can be downloaded and merged elsewhere", async () => {
    const context = await newVisitor("phone");
    await context.addInitScript(
      `Object.defineProperty(window, "localStorage", { get: ${throwing("SecurityError")} })`,
    );
    await breakDatabase(context, `IDBFactory.prototype.open = ${throwing("SecurityError")}`);
    const { page, press, scramble, solve, see } = await openTab(context);
    await see("the browser's settings do not let this site keep data");
    const moves = await scramble();
    await solve(13_135);
    await see("Not saved yet: 13.13");
    const dialogs: string[] = [];
    page.on("dialog", (dialog) => dialogs.push(dialog.type()) && dialog.accept());
    await page.reload();
    assert.deepEqual(dialogs, ["beforeunload"]);
    const [download] = await Promise.all([page.waitForEvent("download"), press("Download")]);
    const file = await download.path();
    assert.equal(JSON.parse(readFileSync(file, "utf8").split("\n")[1]).scramble, moves);

    const other = await openTab(await newVisitor("desktop"));
    await other.press("Progress");
    const [picker] = await Promise.all([
      other.page.waitForEvent("filechooser"),
      other.press("Merge History"),
    ]);
    await picker.setFiles(file);
    await other.press("Timer");
    await other.hasTimes("13.13");
  });

  it("and says once that the browser refuses persistent storage", async () => {
    const { page, scramble, solve, press, see, hasTimes } = await openTab(await newVisitor("phone", false));
    await scramble();
    assert.equal(await page.evaluate("window.wasAsked"), undefined);
    await solve(10_005);
    await see("This browser may clear your solves");
    await press("Dismiss");
    await page.reload();
    await solve(10_005);
    await hasTimes("10.00", "10.00");
    assert.equal(await page.evaluate("window.wasAsked"), true);
    assert.equal(await page.locator(".notice").count(), 0);
  });
});
