import assert from "node:assert/strict";
import fc from "fast-check";
import { bytesAsSheet } from "../../../service/exchange/capacity.js";
import { diagnosticsOf } from "../../../service/language/diagnostics.js";
import { Documents, OpenSheet } from "../../../service/language/documents.js";
import { SEEDED } from "../support/writtenAlgs.js";

const algs = (count) =>
  Array.from({ length: count }, (_, index) => `a${index}: R U${" F".repeat(index)}`).join("\n");
const lines = (first, last) => ({ start: { line: first, character: 0 }, end: { line: last, character: 0 } });

describe("open sheets in a small heap", () => {
  let documents;
  beforeEach(() => (documents = new Documents(bytesAsSheet(algs(10), "sheet"))));
  const open = (uri, text) => documents.open({ uri, version: 1, languageId: "alg", text });
  function shown(uri) {
    const { sheet, unread } = documents.get(uri);
    return [sheet.algs.length, diagnosticsOf({ sheet, unread }).some(({ code }) => code === "limit")];
  }

  it("leaves one that does not fit unread until it shrinks", () => {
    open("a.alg", algs(12));
    assert.deepEqual(shown("a.alg"), [0, true]);
    documents.change("a.alg", 2, [{ range: lines(0, 3), text: "" }]);
    assert.deepEqual(shown("a.alg"), [9, false]);
  });

  it("gives a sheet what the others leave, and keeps those working", () => {
    open("a.alg", algs(6));
    open("b.alg", algs(6));
    assert.deepEqual([...shown("a.alg"), ...shown("b.alg")], [6, false, 0, true]);
    documents.close("a.alg");
    documents.change("b.alg", 2, []);
    assert.deepEqual(shown("b.alg"), [6, false]);
  });

  it("counts an edited sheet as it would a fresh one", () => {
    const text = fc.string({ unit: fc.constantFrom("R ", "\n", "\t", "!", "x".repeat(40)) });
    fc.assert(
      fc.property(text, fc.array(fc.tuple(fc.nat(5), fc.nat(3), text)), (first, edits) => {
        const held = new OpenSheet(first, "sheet", "", Infinity);
        for (const [line, count, text] of edits) held.change({ range: lines(line, line + count), text });
        assert.equal(held.bytes, bytesAsSheet(held.within(Infinity).sheet.text, "sheet"));
      }),
      SEEDED,
    );
  });
});
