import assert from "node:assert/strict";
import { deepenJob } from "../../../core/algset/index.js";
import { readDraft, replacementFor } from "../../../client/jobText.js";
import { algsetOf, ocllJob } from "../../support/algsets.js";

describe("a job's file", () => {
  const TEXT = '{\n\t"puzzle": "3x3x3",\n\t"subgroups": [{ "moves": "R U", "depth": 9 }]\n}\n';
  const edited = (text, ...edits) => {
    const { start, end, text: middle } = replacementFor(text, edits);
    return text.slice(0, start) + middle + text.slice(end);
  };

  it("keeps its layout when the form changes a field", () => {
    assert.equal(edited(TEXT, { path: ["subgroups", 0, "depth"], value: 12 }), TEXT.replace("9", "12"));
    assert.equal(edited(TEXT, { path: ["keep"] }), TEXT);
    assert.equal(edited(TEXT, { path: ["subgroups"] }), '{\n\t"puzzle": "3x3x3"\n}\n');
  });

  it("may start empty", () => {
    assert.deepEqual(readDraft(edited("", { path: ["picture", "view"], value: "net" })), {
      draft: { picture: { view: "net" } },
    });
  });

  it("says where it is not JSON", () => {
    assert.deepEqual(readDraft('{"a": 1 "b": 2}'), { offset: 8, reason: "comma expected" });
    assert.deepEqual(readDraft("[]"), { offset: 0, reason: "a job is an object, in braces" });
  });
});

describe("a deeper job", () => {
  it("picks the cases, and adds to each way of giving a depth", () => {
    const depths = [{ depth: 9 }, ...[3, "3", "=", "+", "--", "---"].map((search) => ({ prune: 5, search }))];
    const job = ocllJob(0, { subgroups: depths.map((depth) => ({ moves: "R U", ...depth })) });
    const [before, after] = [job, deepenJob(deepenJob(job, [1, 2, 5], 0), [2, 5], 2)].map(algsetOf);
    assert.deepEqual(
      after.cases.map(({ number }) => number),
      [2, 5],
    );
    assert.deepEqual(
      after.problem().subgroups.map(({ depth }) => depth),
      before.problem().subgroups.map(({ depth }) => depth + 2),
    );
  });
});
