import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { FrameLocator, Page } from "playwright-core";
import { temporaryFolder } from "../../scripts/lib/project.js";
import { emptyDatabase, PASSWORD } from "../support/club.js";
import { TestClub } from "../support/testClub.js";
import { eventually } from "../support/eventually.js";
import { cfopSolution, keysFor } from "../support/keyboardSolver.js";
import { practiceOn } from "../support/practicePage.js";
import { inverseOf } from "../support/solving.js";
import { movesIn } from "../support/turning.js";
import { assertAccessible, builtWebApp, DEVICES, screenshot } from "../support/webApp.js";
import { useWorkbench } from "../support/workbench.js";
import { STANDARD_CUBE, stateAfter } from "../../core/puzzle/index.js";

type Panel = Page | FrameLocator;

const button = (panel: Panel, name) => panel.getByRole("button", { name, exact: true });
const press = (panel: Panel, name) => button(panel, name).click();
const see = (panel: Panel, text) => panel.getByText(text).first().waitFor();
const card = (panel: Panel, name) => panel.getByRole("region", { name, exact: true });

async function scrambleIn(panel: Panel): Promise<string> {
  await see(panel, "The first turn starts the clock.");
  return (await panel.getByLabel("Scramble", { exact: true }).textContent())!;
}

async function fillIn(page: Page, action: string, fields: Record<string, string>) {
  const form = page.getByRole("form", { name: action });
  for (const [label, text] of Object.entries(fields))
    await form.getByLabel(label, { exact: true }).fill(text);
  await form.getByRole("button").dblclick();
}

for (const kind of ["PGlite", "PostgreSQL"]) {
  describe(`a club on ${kind}, with Ann on a phone and Bob in the editor`, function () {
    // Each test goes on from where the last left off.
    this.bail(true);
    const workbench = useWorkbench({ webgl: false });
    const club = new TestClub();
    const faults: string[] = [];
    let [database, options, invitation] = [undefined, {}, ""];
    let phone: Page;
    let members: { panel: Panel; page: Page }[];
    const editor = () => workbench.webview();

    async function newPage(device: keyof typeof DEVICES): Promise<Page> {
      const context = await workbench.page.context().browser()!.newContext(DEVICES[device]);
      context.on("weberror", (error) => faults.push(String(error.error().stack)));
      context.on(
        "console",
        (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()),
      );
      return context.newPage();
    }

    /** Types the rest of the solve, and waits for the club's verdict. */
    async function solve({ panel, page }, moves?: string): Promise<string> {
      const scramble = moves === undefined ? await scrambleIn(panel) : "";
      await page.keyboard.type(keysFor(moves ?? inverseOf(scramble)));
      await see(panel, "The club has verified it.");
      return scramble;
    }

    /** Accepts the address in the input box. code-server turns a loopback link into one of its own, so the message's is used. */
    async function startSignIn() {
      const { page } = workbench;
      const [opened] = await Promise.all([page.context().waitForEvent("page"), page.keyboard.press("Enter")]);
      await opened.close();
      await workbench.runCommand("Notifications: Show Notifications");
      const message = await page
        .locator(".notification-list-item-message", { hasText: "Approve the code" })
        .textContent();
      await page.keyboard.press("Escape");
      return { code: /code (\w+)/.exec(message!)![1], link: /http\S+/.exec(message!)![0] };
    }

    async function restartClub() {
      await club.start(database, { ...options, port: club.server.port });
    }

    before("start the club", async () => {
      options = {
        clock: Date.now,
        webFolder: await builtWebApp(temporaryFolder("web"), undefined, { hasClub: true }),
      };
      await club.start((database = await emptyDatabase(kind)), options);
      phone = await newPage("phone");
      members = [
        { panel: phone, page: phone },
        { panel: editor(), page: workbench.page },
      ];
    });
    afterEach(async function () {
      if (this.currentTest?.state === "failed") await screenshot(phone, "failed-club-phone.png");
      assert.deepEqual(faults.splice(0), []);
    });
    after(async () => {
      await phone.context().close();
      await club.server.close();
      // The workbench is shared, and remembers this choice.
      await editor().getByRole("combobox", { name: "Input" }).selectOption("Space bar");
    });

    it("lets the owner invite them, and they join", async () => {
      const desk = await newPage("desktop");
      await desk.goto(`${club.address}club.html`);
      await fillIn(desk, "Sign In", { Handle: "owner", Password: PASSWORD });
      await fillIn(desk, "Rename", { Name: "<b>Cubes</b> & Co" });
      await desk.getByRole("heading", { name: "<b>Cubes</b> & Co" }).waitFor();
      await desk.getByLabel("How many may use it").selectOption("For up to 10");
      await press(desk, "Make a Link");
      invitation = await desk.getByLabel("Invitation link").inputValue();
      await assertAccessible(desk);
      await screenshot(desk, "club-owner.png");
      await desk.context().close();

      await phone.goto(invitation);
      await fillIn(phone, "Join", { Handle: "Ann", Password: "short" });
      await see(phone, "A password has at least 10 characters.");
      await assertAccessible(phone);
      await screenshot(phone, "club-join.png");
      await fillIn(phone, "Join", { Password: PASSWORD });
      await press(phone, "Compete");
      await card(phone, "Ladder").waitFor();

      await workbench.runCommand("Algsmith: Open Practice");
      await press(editor(), "Compete");
      await editor().getByRole("combobox", { name: "Input" }).selectOption("Keyboard cube");
      await press(editor(), "Sign In to a Club…");
      await workbench.page
        .locator(".quick-input-widget")
        .getByPlaceholder("club.example.org")
        .fill(invitation);
      const browser = await newPage("desktop");
      await browser.goto((await startSignIn()).link);
      await fillIn(browser, "Join", { Handle: "Bob", Password: PASSWORD });
      await see(browser, "Sign in your editor as Bob?");
      await screenshot(browser, "club-approve.png");
      await press(browser, "Approve");
      await card(editor(), "Ladder").waitFor();
      await browser.context().close();
    });

    it("rates them after five ranked attempts, one of them across a reload", async () => {
      await press(phone, "Ranked Attempt");
      const solution = inverseOf(await scrambleIn(phone)).split(" ");
      await phone.keyboard.type(keysFor(solution.slice(0, 5).join(" ")));
      await phone.reload();
      await press(phone, "Go On");
      await phone.locator(".arena .clock.solving").waitFor();
      await solve(members[0], solution.slice(5).join(" "));
      await screenshot(phone, "club-verdict.png");
      await press(editor(), "Ranked Attempt");
      await solve(members[1]);
      for (const member of members) {
        for (let count = 0; count < 4; count++) {
          await button(member.panel, "Again").dblclick();
          await solve(member);
        }
        await press(member.panel, "Done");
        await card(member.panel, "Rating").getByText("from 1 average").waitFor();
      }
      const ladder = await club.owner.call("ratingBoard", { input: "keyboard" });
      assert.deepEqual(ladder.map(({ handle, attempts }) => [handle, attempts]).sort(), [
        ["Ann", 5],
        ["Bob", 5],
      ]);
      await card(editor(), "Ladder").getByRole("row", { name: /Ann/ }).waitFor();
    });

    it("gives them one daily, whose replay shows only after one's own attempt", async () => {
      await press(editor(), "Today’s Attempt");
      const scramble = await scrambleIn(editor());
      await solve(members[1], cfopSolution(stateAfter(movesIn(scramble), STANDARD_CUBE)));
      await press(editor(), "Done");
      await phone.reload();
      const bobsRow = card(phone, "Daily").getByRole("row", { name: /Bob/ });
      await bobsRow.waitFor();
      assert.equal(await bobsRow.getByTitle("Watch the replay").count(), 0);
      await press(phone, "Today’s Attempt");
      assert.equal(await solve(members[0]), scramble);
      await press(phone, "Done");
      await bobsRow.getByTitle("Watch the replay").click();
      await phone.getByRole("table", { name: "Phases" }).getByText("Cross").waitFor();
      await assertAccessible(phone);
      await screenshot(phone, "club-replay.png");
      await press(phone, "Bob");
      await eventually(async () =>
        assert.equal(await phone.getByRole("table", { name: "History" }).getByRole("row").count(), 7),
      );
      await assertAccessible(phone);
      await screenshot(phone, "club-profile.png");
      for (let step = 0; step < 2; step++) await press(phone, "Back");
    });

    it("settles a challenge and a duel", async () => {
      await editor().getByLabel("Rival").selectOption("Ann");
      await press(editor(), "Challenge");
      await press(editor(), "Solve");
      const scramble = await solve(members[1]);
      await press(editor(), "Done");
      await card(editor(), "Challenges").getByText("Waiting").waitFor();
      await phone.reload();
      await card(phone, "Challenges").getByText("hidden").waitFor();
      await press(phone, "Solve");
      assert.equal(await scrambleIn(phone), scramble);
      await phone.reload();
      await press(phone, "Give Up");
      await see(phone, "The club gives DNF. It was given up.");
      await press(phone, "Done");
      await card(phone, "Challenges").getByText("You lost").waitFor();
      await assertAccessible(phone);
      await screenshot(phone, "club-home.png");

      await press(editor(), "Start a Duel");
      await solve(members[1]);
      await see(editor(), /You won: the bot took \d\d/);
      await press(editor(), "Done");
      await card(editor(), "Challenges").getByText("You won").waitFor();
      await workbench.screenshot("club-editor.png");
    });

    it("runs a live race, in which each sees the other's phase and a dropped phone rejoins", async () => {
      await press(editor(), "New Room");
      await phone.context().clearCookies();
      await phone.goto(await editor().getByLabel("The room’s link").inputValue());
      await phone.reload();
      await see(phone, "to join the race");
      await press(phone, "Sign In");
      await fillIn(phone, "Sign In", { Handle: "ann", Password: PASSWORD });
      await editor().getByRole("table", { name: "Seats" }).getByText("Ann").waitFor();
      await assertAccessible(phone);
      await screenshot(phone, "club-room.png");
      await press(editor(), "Start the Race");
      await phone.getByRole("timer", { name: "Countdown" }).waitFor();
      const [scramble, same] = await Promise.all([scrambleIn(phone), scrambleIn(editor())]);
      assert.equal(scramble, same);

      const turns = cfopSolution(stateAfter(movesIn(scramble), STANDARD_CUBE)).split(" ");
      await Promise.all(members.map(({ page }) => page.keyboard.type(keysFor(turns.slice(0, -1).join(" ")))));
      const racer = (panel, name) =>
        panel.getByRole("list", { name: "Racers" }).getByRole("listitem").filter({ hasText: name });
      await racer(phone, /Bob (?:OLL|PLL)/).waitFor();
      await racer(editor(), /Ann (?:OLL|PLL)/).waitFor();
      await screenshot(phone, "club-race.png");
      await phone.context().setOffline(true);
      await see(phone, "Reconnecting…");
      await solve(members[1], turns.at(-1));
      await phone.context().setOffline(false);
      await racer(phone, /Bob \d+\.\d\d/).waitFor();
      await solve(members[0], turns.at(-1));
      await racer(editor(), /Ann \d+\.\d\d/).waitFor();
      await workbench.screenshot("club-race-editor.png");
      for (const { panel } of members) {
        await press(panel, "Done");
        await panel.getByRole("table", { name: "Seats" }).getByRole("row").nth(1).getByText("Bob").waitFor();
        await press(panel, "Leave");
      }
    });

    it("loses no solve while the club is down, and Practice goes on", async () => {
      await phone.evaluate(async () => void (await navigator.serviceWorker.ready));
      await phone.reload();
      for (const { panel } of members) await press(panel, "Ranked Attempt");
      const scrambles = await Promise.all(members.map(({ panel }) => scrambleIn(panel)));
      await Promise.all(
        members.map(({ page }, index) =>
          page.keyboard.type(keysFor(inverseOf(scrambles[index])).slice(0, 1)),
        ),
      );
      await club.server.close();
      for (const [index, { panel, page }] of members.entries()) {
        await page.keyboard.type(keysFor(inverseOf(scrambles[index])).slice(1));
        await see(
          panel,
          /cannot be reached\. Your solve is in your own list Club, and is being sent again\./,
        );
      }
      await screenshot(phone, "club-down.png");

      await press(phone, "Done");
      await see(phone, "The timer, the trainer and the contests on this device work without it.");
      await press(phone, "Timer");
      const practice = await practiceOn(phone);
      await practice.solve(12_345);
      await practice.hasTimes("12.34");
      await phone.getByRole("option", { name: "Club (9)" }).waitFor({ state: "attached" });

      await restartClub();
      await see(editor(), /The club has verified it|The club gives/);
      await press(editor(), "Done");
      await press(phone, "Compete");
      await see(phone, /The club has verified it|The club gives/);
      assert.equal(await button(phone, "Give Up").count(), 0);
      for (const handle of ["Ann", "Bob"]) {
        const { results, standings } = await club.owner.call("profile", { handle });
        assert.deepEqual([standings[0].attempts, results[0].hasReplay], [6, true]);
      }
    });

    it("shows a handle as text whatever the database holds, and lets them change editors and leave", async () => {
      await club.query("update member set name = '<img src=x onerror=alert(1)>' where name = 'Bob'");
      await phone.goto(`${club.address}club.html`);
      await card(phone, "Daily").getByRole("button", { name: "<img src=x onerror=alert(1)>" }).waitFor();
      await card(phone, "Daily").getByTitle("Watch the replay").first().click();
      await card(phone, "Replay").getByRole("button", { name: "Play" }).waitFor();
      await press(phone, "Back");
      const [file] = await Promise.all([phone.waitForEvent("download"), press(phone, "Export My Data")]);
      assert.equal(readFileSync(await file.path(), "utf8").match(/"type":"solve"/g)!.length, 9);
      await workbench.runCommand("Algsmith: Sign Out of the Club");
      await press(editor(), "Sign In");
      await workbench.page.locator(".quick-input-widget").getByPlaceholder("club.example.org").waitFor();
      await fillIn(phone, "Next", { "The editor’s code": (await startSignIn()).code.toLowerCase() });
      await press(phone, "Approve");
      await card(editor(), "Rating").getByRole("button", { name: "Ann" }).waitFor();

      await press(phone, "Delete My Account…");
      await fillIn(phone, "Delete Everything", { Password: PASSWORD });
      await see(phone, "To join, ask the club’s owner for an invitation link.");
      await press(editor(), "This device");
      await press(editor(), "Club");
      await see(editor(), "Sign in to the club at 127.0.0.1");
    });
  });
}
