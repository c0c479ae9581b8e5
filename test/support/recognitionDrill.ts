import assert from "node:assert/strict";
import { readCaseList, Recognition } from "../../core/cases/index.js";
import { eventually } from "./eventually.js";

/** The name of the case that the recognition drill shows, worked out from its picture's description of the colours. */
export async function shownCase(page, kind = "pll", cases = ""): Promise<string> {
  const recognition = new Recognition(kind, readCaseList(cases, kind).value);
  const picture = page.getByRole("region", { name: "Question" }).getByRole("img");
  const name = await eventually(async () => {
    assert.equal(await page.getByRole("button", { name: "Show Me" }).count(), 1);
    const text = await picture.getAttribute("alt", { timeout: 1000 });
    return recognition.sights.find((sight) => recognition.describe(sight, recognition.stickers) === text)
      .named.name;
  });
  // The drill takes a quicker answer for a double click.
  await new Promise((resolve) => setTimeout(resolve, 200));
  return name;
}
