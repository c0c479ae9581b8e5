import assert from "node:assert/strict";
import { ODD_COSTS, simulatedReps } from "../../support/drills.js";
import { eventually } from "../../support/eventually.js";
import { practiceOn } from "../../support/practicePage.js";
import { shownCase } from "../../support/recognitionDrill.js";
import { assertAccessible, screenshot, useWebApp } from "../../support/webApp.js";

const SCRAMBLE = "R' U' F R2 U2 L2 F2 D2 R2 B' U2 L2 B F' R B' F' R' U2 B' R2 U' L' D R' U' F";

describe("recognition, starts and calibration in the web app", () => {
  const app = useWebApp();
  const button = (page, name) => page.getByRole("button", { name, exact: true });

  it("drills by tap on a phone, explains a mistake, and keeps the times over a reload", async () => {
    const page = await app.visit("practice.html", { device: "phone" });
    await button(page, "Recognition").tap();
    await button(page, "Start").tap();
    const first = await shownCase(page);
    await screenshot(page, "recognition-phone.png");
    await button(page, first).tap();
    await page.getByText(`PLL ${first}: right, in`).waitFor();
    const second = await shownCase(page);
    await button(page, first).tap();
    await page.getByText(`That was PLL ${second}, not PLL ${first}.`).waitFor();
    await screenshot(page, "recognition-missed-phone.png");
    await assertAccessible(page);
    await page.reload();
    const rows = page.getByRole("table", { name: "Recognition times" }).locator("tbody th");
    await eventually(async () => assert.deepEqual(await rows.allInnerTexts(), [`PLL ${first}`]));
  });

  it("drills chosen cases by key, where a name that starts another needs Enter", async () => {
    const page = await app.visit("practice.html");
    await button(page, "Recognition").click();
    await page.getByRole("combobox", { name: "Set" }).selectOption("OLL");
    await page.getByLabel("Cases", { exact: true }).fill("2, 99");
    await page.getByText("“99” is no case or family of OLL").waitFor();
    await page.getByLabel("Cases", { exact: true }).fill("2, 21");
    await button(page, "Start").click();
    for (let round = 0; round < 2; round++) {
      const name = await shownCase(page, "oll", "2, 21");
      await page.keyboard.type(name === "2" ? "2\n" : name);
      await page.getByText(`OLL ${name}: right, in`).waitFor();
    }
    await page.keyboard.press("Escape");
    await button(page, "Start").waitFor();
  });

  it("shows the stickers that identify PLL, and a case's look-alikes", async () => {
    const page = await app.visit("practice.html");
    await button(page, "Recognition").click();
    await button(page, "Guide").click();
    await page.getByText("The 288 states can be told apart by 5 stickers").waitFor();
    await button(page, "T").click();
    await page.getByRole("heading", { name: "PLL T from each angle" }).waitFor();
    assert.equal(await page.locator(".contrast").count(), 3);
    await screenshot(page, "recognition-guide.png");
    await assertAccessible(page);
  });

  it("gives a row for each chosen colour in the Solver", async () => {
    const page = await app.visit("solver.html");
    await page.getByRole("textbox", { name: "Scramble", exact: true }).fill(SCRAMBLE);
    await button(page, "Starts").click();
    await button(page, "red").click();
    await button(page, "Solve").dblclick();
    const rows = page.getByRole("table", { name: "Starts" }).locator("tbody tr");
    await eventually(async () =>
      assert.deepEqual(await rows.locator("td:nth-child(3)").allInnerTexts(), [..."55666"]),
    );
    await rows.filter({ hasText: "white" }).getByRole("button").first().click();
    await page
      .getByRole("complementary", { name: "Cube" })
      .getByRole("button", { name: /^Copy/ })
      .first()
      .click();
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^[xz]2 (?:y'? )?(?:\S+ ?){6}$/);
    await screenshot(page, "starts-solver.png");
    await assertAccessible(page);
  });

  it("shows the best starts after a timed solve", async () => {
    const practice = await practiceOn(await app.visit("practice.html", { device: "phone" }));
    const { page } = practice;
    await practice.solve(12_345);
    await practice.press("Dismiss");
    await page.locator("[aria-label=Times] button").click();
    await practice.press("Show the Best Starts");
    await eventually(async () => assert.equal(await page.locator(".starts tbody tr").count(), 6));
    await screenshot(page, "starts-practice.png");
    await assertAccessible(page);
  });

  it("shows how well fitted costs predict before it uses them", async () => {
    const page = await app.visit("practice.html");
    const records = [{ format: "algsmith-history", version: 1 }, ...simulatedReps(ODD_COSTS)];
    const buffer = Buffer.from(records.map((each) => `${JSON.stringify(each)}\n`).join(""));
    await button(page, "Progress").click();
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      page.getByRole("button", { name: /Merge/ }).click(),
    ]);
    await chooser.setFiles({ name: "reps.jsonl", mimeType: "text/plain", buffer });
    await page.getByText("390").waitFor();
    await button(page, "Trainer").click();
    await button(page, "Calibrate effort to my hands").click();
    await page.getByRole("table", { name: "Prediction errors" }).waitFor();
    await screenshot(page, "calibration.png");
    await button(page, "Use the Fitted Costs").dblclick();
    await page.reload();
    await button(page, "Calibrate effort to my hands").click();
    await page.getByText("Effort now uses costs of your own.").waitFor();
    await button(page, "Use the Usual Costs").click();
    await page.getByText("Effort now uses the usual costs.").waitFor();
  });
});
