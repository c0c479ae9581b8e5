import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { manifest } from "../../../scripts/lib/project.js";
import { fixAll } from "../../../service/language/fixAll.js";
import { CURSOR, TEMPLATES } from "../../../src/templates/templates.js";
import { documentOf, lensesIn, textOf } from "../coverage/support.js";
import { algsIn, problemsIn } from "../support/text.js";

const sheetOf = (id) =>
  TEMPLATES.find((each) => each.id === id)
    .text()
    .replace(CURSOR, "");

describe("the templates", () => {
  it("have no problem, but for the one that is meant to", () => {
    for (const { id } of TEMPLATES.filter(({ id }) => id !== "mistakes"))
      assert.deepEqual(problemsIn(sheetOf(id)), [], id);
  });

  it("start with a title that makes a plain file name, and is not read as an alg", () => {
    for (const { id } of TEMPLATES) {
      const [title] = sheetOf(id).split("\n");
      assert.match(title, /^[\w -]*$/, id);
      assert.equal(algsIn(sheetOf(id)).length, algsIn(sheetOf(id).slice(title.length)).length, id);
    }
  });

  it("hold whole sets", () => {
    for (const [id, count] of Object.entries({ f2l: 41, oll: 57, pll: 21, coll: 42, cmll: 42 }))
      assert.equal(lensesIn(documentOf(sheetOf(id)))[0], `1 ${id.toUpperCase()}: ${count} of ${count}`);
    assert.equal(algsIn(sheetOf("two-look")).length, 16);
  });

  it("show three mistakes, of which Fix All Mistakes fixes two and offers to fix the third", () => {
    const document = documentOf(sheetOf("mistakes"));
    const { edits, fixed, errorsLeft, unsafeFixes } = fixAll(document);
    assert.deepEqual([edits.length, fixed, errorsLeft], [2, 2, 1]);
    for (const { range, newText } of [...edits, ...unsafeFixes]) document.sheet.edit(range, newText);
    assert.match(textOf(document.sheet), /^Ub: M2 U' M U2 M' U' M2$/m);
    assert.deepEqual(problemsIn(textOf(document.sheet)), []);
  });

  it("are what the walkthrough and the home link to, like their commands and pages", () => {
    const { commands, walkthroughs, viewsWelcome } = manifest.contributes;
    const { steps } = walkthroughs[0];
    for (const { media } of steps) assert.ok(existsSync(media.markdown), media.markdown);
    for (const text of [
      ...steps.map(({ description }) => description),
      ...viewsWelcome.map(({ contents }) => contents),
    ]) {
      const links = [...text.matchAll(/\(command:([\w.]+)(?:\?(.*?))?\)/g)];
      assert.ok(links.length > 0);
      for (const [, id, query] of links) {
        assert.ok(
          commands.some(({ command }) => command === id),
          id,
        );
        if (query) assert.ok(sheetOf(JSON.parse(decodeURIComponent(query))[0]));
      }
    }
  });
});
