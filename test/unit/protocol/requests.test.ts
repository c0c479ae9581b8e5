import assert from "node:assert/strict";
import fc from "fast-check";
import { PRACTICE_PAGE_REQUESTS } from "../../../protocol/practice.js";
import { readParams } from "../../../protocol/requestTable.js";
import { REQUESTS, type Requests } from "../../../protocol/requests.js";

/** Any object will do for a method that has no params. */
const METHODS = (Object.keys(REQUESTS) as (keyof Requests)[]).filter(
  (each) => each !== "algsmith/prepareCheck",
);

describe("the params of the service's requests", () => {
  it("keep only the fields that the method takes", () => {
    const params = { uri: "a.alg", position: { line: 1, character: 2 } };
    assert.deepEqual(readParams(REQUESTS, "algsmith/stateAt", { ...params, more: 1 }), {
      ok: true,
      value: params,
    });
  });

  it("are refused with the method and the place of the fault", () => {
    const read = readParams(REQUESTS, "algsmith/stateAt", { uri: "", position: { line: -1, character: 0 } });
    assert.match(read.ok ? "" : read.message, /^algsmith\/stateAt, position\.line: /);
  });

  it("are refused without an exception when they are any other JSON", () => {
    const isRefused = (method: keyof Requests, json: unknown): boolean =>
      !readParams(REQUESTS, method, json).ok;
    fc.assert(fc.property(fc.constantFrom(...METHODS), fc.jsonValue(), isRefused), { seed: 1 });
  });

  it("let the Practice page ask only its own queries", () => {
    const allows = (table: object, query: object): boolean =>
      readParams(table as typeof REQUESTS, "algsmith/practice", query).ok;
    assert.ok(allows(PRACTICE_PAGE_REQUESTS, { type: "scramble", event: "3" }));
    assert.ok(!allows(PRACTICE_PAGE_REQUESTS, { type: "scramble", event: "multi", cubes: 71 }));
    assert.ok(!allows(PRACTICE_PAGE_REQUESTS, { type: "change", record: { type: "leave", id: "a" } }));
    assert.ok(!allows(PRACTICE_PAGE_REQUESTS, { type: "export" }));
    assert.ok(allows(REQUESTS, { type: "export" }));
  });
});
