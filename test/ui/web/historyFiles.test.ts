import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { eventually } from "../../support/eventually.js";
import { assertAccessible, useWebApp } from "../../support/webApp.js";

const fixture = (name) => readFileSync(`test/fixtures/${name}`, "utf8");
const press = (page: Page, name) => page.getByRole("button", { name, exact: true }).click();
const notice = (page: Page, text) => page.locator(".notice").getByText(text).waitFor();
const times = (page: Page) => page.getByRole("table", { name: "Times" }).getByRole("button");

async function upload(page: Page, button: string, text: string): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(text) });
}

async function download(page: Page, button: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

async function dismissNotices(page: Page): Promise<void> {
  await page
    .locator(".notice .icon-button")
    .evaluateAll((all: HTMLElement[]) => all.forEach((each) => each.click()));
}

function csTimerFile(...seconds: number[]): string {
  const session1 = seconds.map((each) => [[0, 1000 * each], "R U", "", 1_700_000_000 + each]);
  return JSON.stringify({ session1, properties: { sessionData: '{"1":{"name":"3x3x3"}}' } });
}

describe("the web app's history files", () => {
  const app = useWebApp();

  it("carries solves and a penalty between two visitors, with nothing doubled", async () => {
    const [desk, phone] = [
      await app.visit("practice.html"),
      await app.visit("practice.html", { device: "phone" }),
    ];
    await upload(desk, "Import from csTimer", csTimerFile(11, 13));
    await notice(desk, "Imported 2 solves.");
    await times(desk).first().click();
    await press(desk, "DNF");
    await times(desk).filter({ hasText: "DNF" }).waitFor();
    await press(desk, "Progress");
    const fromDesk = await download(desk, "Save History");
    assert.match(fromDesk.name, /^algsmith-history-[\d-]{10}\.jsonl$/);

    await press(phone, "Progress");
    await upload(phone, "Import from csTimer", csTimerFile(12, 13));
    await times(phone).first().waitFor();
    await dismissNotices(phone);
    await press(phone, "Progress");
    await upload(phone, "Merge History", fromDesk.text);
    await notice(phone, "Added 1 solve. Updated 1 solve.");
    await assertAccessible(phone);
    await dismissNotices(phone);
    const fromPhone = await download(phone, "Save History");

    for (const message of ["Added 1 solve.", "Found nothing new in the file."]) {
      await dismissNotices(desk);
      await upload(desk, "Merge History", fromPhone.text);
      await notice(desk, message);
    }
    for (const page of [desk, phone]) {
      await page.reload();
      await press(page, "Timer");
      await eventually(async () =>
        assert.deepEqual(await times(page).allTextContents(), ["DNF", "12.00", "11.00"]),
      );
    }
  });

  it("merges the editor's own history, and downloads a reconstruction and an export for csTimer", async () => {
    const page = await app.visit("practice.html");
    await press(page, "Progress");
    await upload(page, "Merge History", csTimerFile(11));
    await notice(page, "Could not merge the file: it is an export of csTimer.");
    await dismissNotices(page);
    await upload(page, "Merge History", `${fixture("formats/history.jsonl")}{"type":"sol`);
    // The file's list “One hand” has the id of a built-in list, which takes its name.
    await notice(
      page,
      /^Added 7 solves, 3 lists and 3 contest results\. Renamed or deleted 1 list\..* Line \d+ is damaged/,
    );
    await dismissNotices(page);

    await press(page, "Timer");
    await times(page).first().click();
    const sheet = await download(page, "Download as a Sheet");
    assert.equal(sheet.name, "solve-2026-09-21-2-50.alg");
    assert.match(sheet.text, /^Scramble: F R U' R'.*\n(?:.*\n)*.*\/\/ OLL/m);
    const exported = await download(page, "Export for csTimer");
    assert.deepEqual(JSON.parse(exported.text).session1[0][0].slice(0, 2), [0, 2500]);
    await notice(page, "Import session(s) from other timers");
  });
});
