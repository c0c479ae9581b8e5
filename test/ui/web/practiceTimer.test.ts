import assert from "node:assert/strict";
import { STANDARD_CUBE, stateAfter } from "../../../core/puzzle/index.js";
import { eventually } from "../../support/eventually.js";
import { GanGen3Cube, MoYuCube } from "../../support/firmware.js";
import { simulatePeripheral } from "../../support/peripheral.js";
import { practiceOn } from "../../support/practicePage.js";
import { inverseOf } from "../../support/solving.js";
import { centreOf } from "../../support/touch.js";
import { movesIn } from "../../support/turning.js";
import { assertAccessible, useWebApp } from "../../support/webApp.js";

/** A headless browser grants no wake lock, so this stands in for one, and counts those that are held. */
const COUNT_WAKE_LOCKS = `{
  const held = (window.wakeLocks = new Set());
  navigator.wakeLock.request = async () => {
    const lock = { release: async () => void held.delete(lock) };
    held.add(lock);
    return lock;
  };
}`;

describe("the web app's Practice page", () => {
  const app = useWebApp();

  async function visit(device, ...scripts: string[]) {
    const context = await app.newVisitor({ device, reducedMotion: "reduce" });
    for (const script of ["navigator.storage.persist = async () => true", ...scripts])
      await context.addInitScript(`if (isSecureContext) { ${script} }`);
    const page = await context.newPage();
    await page.goto(`${app.url}practice.html`);
    return practiceOn(page);
  }

  let peripheral;
  afterEach(async () => {
    await peripheral?.remove();
    peripheral = undefined;
  });

  const hasWakeLocks = (page, count) =>
    eventually(async () => assert.equal(await page.evaluate("wakeLocks.size"), count));

  it("times by touch, and the touch that stops the clock does nothing else", async () => {
    const { page, screen, clock, button, hold, start, stop, solve, see, hasTimes } = await visit("phone");
    await see("Touch and hold until the clock is green");
    const inputs = page.getByRole("combobox", { name: "Input" }).locator("option");
    assert.deepEqual(await inputs.allTextContents(), ["Touch", "Smart cube"]);
    await page.keyboard.press("Shift");
    await inputs.getByText("Keyboard cube").waitFor({ state: "attached" });

    await screen.rest();
    await screen.press(await centreOf(clock));
    screen.wait(100);
    await screen.lift();
    await hold();
    await screen.cancel();
    await page.locator(".clock.idle").waitFor();
    await solve(12_345);
    await hasTimes("12.34");
    for (const part of [".scramble", ".clock", ".averages", ".segments", ".side-handle"]) {
      const { y, height } = (await page.locator(part).boundingBox())!;
      assert.ok(y >= 0 && y + height <= (await page.locator(".app-bar").boundingBox())!.y + 1, part);
    }

    const [dnf, solver] = [
      await centreOf(button("DNF")),
      await centreOf(page.getByRole("link", { name: "Solver" })),
    ];
    await page.evaluate("window.clicks = 0; addEventListener('click', () => clicks++, true)");
    await start(await centreOf(page.locator(".scramble-net")));
    await stop(9875, dnf);
    await hasTimes("9.87", "12.34");

    // Two thumbs, one of which slides. The first to leave starts the clock, and brushes the screen again.
    await hold({ x: 40, y: 400 });
    await screen.press({ x: 320, y: 400 }, 1);
    await screen.move({ x: 40, y: 250 });
    await screen.lift(1);
    await page.locator(".clock.solving").waitFor();
    screen.wait(50);
    await screen.lift();
    await screen.press({ x: 320, y: 400 });
    await screen.lift();
    await stop(7005, solver);
    await hasTimes("7.05", "9.87", "12.34");
    const effects = "[clicks, String(getSelection()), document.querySelector('.two-columns').scrollTop]";
    assert.deepEqual(await page.evaluate(effects), [0, "", 0]);

    await button("+2").tap();
    await hasTimes("9.05+", "9.87", "12.34");
  });

  it("inspects by touch, and keeps the screen awake until the solve is over", async () => {
    const { page, screen, button, hold, stop, see, hasTimes } = await visit("phone", COUNT_WAKE_LOCKS);
    async function inspect() {
      await hold();
      await screen.lift();
      await page.locator(".clock.inspecting").waitFor();
    }
    await page.getByText("Inspection").tap();
    await see("Tap to inspect.");
    await hold();
    await screen.cancel();
    await page.locator(".clock.idle:not(.inspecting)").waitFor();
    await inspect();
    await hasWakeLocks(page, 1);
    await button("Cancel").tap();
    await hasWakeLocks(page, 0);

    await inspect();
    screen.wait(15_100);
    await screen.press({ x: 180, y: 250 });
    screen.wait(400);
    await screen.lift();
    await see("Touch anywhere to stop.");
    await hasWakeLocks(page, 1);
    // A browser drops the lock of a hidden page.
    await page.evaluate("wakeLocks.clear(); document.dispatchEvent(new Event('visibilitychange'))");
    await hasWakeLocks(page, 1);
    await stop(5005);
    await hasTimes("7.00+");
    await hasWakeLocks(page, 0);
  });

  for (const device of ["phone", "desktop"]) {
    it(`drills the Check page's deck once, and is accessible on every tab, on a ${device}`, async () => {
      const card = { key: "OLL 27", label: "<b>Sune</b>", alg: "R U R' U R U2 R'", size: 3, kind: "oll" };
      const { page, press, solve, see, hasTimes } = await visit(device);
      await solve(20_005);
      await hasTimes("20.00");
      await assertAccessible(page);
      await press("Progress");
      await page.locator(".chart").waitFor();
      await assertAccessible(page);

      const deck = JSON.stringify({ title: "My OLL", cards: [card] });
      await page.evaluate((text) => localStorage.setItem("algsmith.drill", text), deck);
      await page.reload();
      await solve(1505);
      await page.getByRole("row", { name: "<b>Sune</b> 1 1.50" }).waitFor();
      await assertAccessible(page);
      await press("Decks");
      await page.reload();
      await see("or start with one of these");

      await press("Compete");
      await page.getByRole("region", { name: "Rating" }).waitFor();
      await assertAccessible(page);
      await press("Today’s Attempt");
      await see(/to inspect/);
      await assertAccessible(page);
    });
  }

  it("times by keyboard alone", async () => {
    const { page, scramble, hasTimes } = await visit("desktop");
    await scramble();
    await page.getByRole("combobox", { name: "Input" }).focus();
    await page.keyboard.press("Tab");
    await page.keyboard.down("Space");
    await page.locator(".clock.armed").waitFor();
    await page.keyboard.up("Space");
    await page.getByText("Any key stops.").waitFor();
    await page.keyboard.press("Tab");
    await hasTimes(/^\d+\.\d\d$/);
  });

  it("records a solve from a Bluetooth cube, whose code it loads only when it is chosen", async () => {
    const { page, press, scramble, see, chooseInput, hasTimes } = await visit("phone", COUNT_WAKE_LOCKS);
    const cube = new MoYuCube();
    cube.turn("R");
    peripheral = await simulatePeripheral(page, cube);
    const moves = await scramble();
    await Promise.all([page.waitForRequest(/chunk-.*\.js$/), chooseInput("Smart cube")]);
    await peripheral.connect(page);
    await see("Connected · battery 87%");
    await hasWakeLocks(page, 1);
    await press("Cube options");
    await press("Mark Solved");
    await eventually(() => assert.deepEqual(cube.state.stickers, stateAfter([], STANDARD_CUBE).stickers));
    await page.getByRole("combobox", { name: "Hold" }).selectOption("white top, green front");
    await assertAccessible(page);

    const quarterTurns = (text) => text.replace(/(\w)2'?/g, "$1 $1");
    await peripheral.turn(quarterTurns(moves));
    await see("The first turn starts the clock.");
    assert.deepEqual(cube.state.stickers, stateAfter(movesIn(moves), STANDARD_CUBE).stickers);
    await peripheral.turn(quarterTurns(inverseOf(moves)));
    await hasTimes(/^\d+\.\d\d$/);
    await press("Progress");
    await press("Timer");
    await see("Connected");
    await page.locator("[aria-label=Times] button").click();
    await see("verified by its moves");
    await press("Disconnect");
    await see("No cube connected");
  });

  it("asks once for a cube's MAC address", async () => {
    const { page, press, see, chooseInput } = await visit("desktop");
    const cube = new GanGen3Cube();
    peripheral = await simulatePeripheral(page, cube);
    await chooseInput("Smart cube");
    await peripheral.connect(page);
    await page.getByLabel("MAC address").fill(cube.mac);
    await assertAccessible(page);
    await press("Use It");
    await see("Connected · battery 64%");
    assert.deepEqual(await page.evaluate("JSON.parse(localStorage['algsmith.smartCube.macs'])"), [
      { name: cube.name, mac: cube.mac },
    ]);
  });

  it("times without the features that need https, and tells a browser without Web Bluetooth so", async () => {
    const { see, solve, hasTimes, chooseInput, button } = await visit(
      "phone",
      "for (const name of ['bluetooth', 'locks', 'storage', 'wakeLock']) delete Navigator.prototype[name]",
      "delete Crypto.prototype.randomUUID",
    );
    await solve(6005);
    await hasTimes("6.00");
    await chooseInput("Smart cube");
    await see("This browser has no Web Bluetooth");
    assert.equal(await button("Connect").count(), 0);
  });
});
