import assert from "node:assert/strict";
import { applyTextEdits } from "../../../core/sheet/index.js";
import { ok, unwrap } from "../../../core/util/index.js";
import { findSolutions } from "../../../protocol/jobs.js";
import { PlanResults } from "../../../protocol/planResults.js";
import { createService } from "../../../service/service.js";
import { memoryPlatform } from "../../support/memoryPlatform.js";
import { endsSolved } from "../support/cubing.js";
import { after, SUPERFLIP } from "../support/solving.js";

describe("the service, on a platform with no files or threads", () => {
  const platform = memoryPlatform();

  it("plans a search in a sheet, runs it and writes the answer", async () => {
    const service = createService(platform);
    const [uri, text] = ["file:///a.alg", "Scramble: R U F' D2 L\n"];
    service.documents.open({ uri, version: 1, languageId: "alg", text });
    const range = { start: { line: 1, character: 0 }, end: { line: 1, character: 0 } };
    const question = { type: "optimal" };
    const plan = unwrap(await service.request("algsmith/planSearch", { uri, range, question }));
    const results = new PlanResults(plan);
    const onEvent = (event) => results.receive(event);
    results.finish(await service.runJob({ solver: "plan", plan, hands: "right" }, { onEvent }));
    assert.equal(results.status, "Proven shortest: 5 moves.");

    const { edits } = unwrap(
      await service.request("algsmith/placeAnswer", {
        uri,
        question,
        ranges: [range],
        searches: plan.searches,
        moves: results.found.at(-1).text,
        placement: "insert",
      }),
    );
    assert.match(applyTextEdits(text, edits), /\nL' D2 F U' R'/);
  });

  for (const [text, question, moves] of [
    ["Sune: R U R' U R U2 R'", { type: "other-moves", moves: "L U" }, "(U2) L U L' U L U2 L'"],
    ["Scramble: F", { type: "stage", stage: "cross" }, "F'"],
    ["@buffer UFR\nBP: [R' D' R, U]", { type: "commutator", cycle: "BP", hands: "right" }, "[R' D' R, U]"],
    ["@puzzle pyraminx\nScramble: R U", { type: "solve" }, "U' R'"],
  ]) {
    it(`knows its own plan for "${question.type}" again when it comes back as JSON`, async () => {
      const service = createService(platform);
      const ask = async (method, params) =>
        unwrap(JSON.parse(JSON.stringify(await service.request(method, { uri: "a.alg", ...params }))));
      service.documents.open({ uri: "a.alg", version: 1, languageId: "alg", text });
      const lines = text.split("\n");
      const end = { line: lines.length - 1, character: lines.at(-1).length };
      const range = { start: end, end };
      const { searches, placements } = await ask("algsmith/planSearch", { range, question });
      const answer = { question, ranges: [range], searches, moves, placement: placements[0] };
      const { edits } = await ask("algsmith/placeAnswer", answer);
      assert.ok(edits.some(({ newText }) => newText.includes(moves)));
    });
  }

  it("hears a cancel in the middle of a search", async () => {
    const stop = new AbortController();
    const onEvent = ({ depth, fraction }) => depth === 14 && fraction > 0 && stop.abort();
    const job = { solver: "optimal", start: after(SUPERFLIP) };
    const end = await createService(platform).runJob(job, { signal: stop.signal, onEvent });
    assert.deepEqual(end, ok("cancelled"));
  });

  it("ends a timed search, though no timer can fire while its kernel runs", async () => {
    // The superflip has nothing shorter than 20 moves, so the search cannot end by itself in less than hours.
    const job = { solver: "two-phase", start: after(SUPERFLIP), depth: 30, improveMs: 400 };
    const { search } = memoryPlatform();
    const withoutLargeTable = (job, listener) => search.run(job, listener, { megabytes: 50 });
    const solutions = await findSolutions(withoutLargeTable, job);
    assert.ok(endsSolved(`${SUPERFLIP} ${solutions.at(-1).moves}`));
  });

  it("keeps what the learning solver learnt for the next service", async () => {
    const algs = [{ name: "Sune", moves: "R U R' U R U2 R'", uri: "a.alg", line: 0 }];
    await createService(platform).runJob({ solver: "learning", task: { type: "teach", uri: "a.alg", algs } });
    const scramble = "R U2 R' U' R U' R'";
    const task = { type: "named", start: after(scramble), algs: [], wantsBest: false };
    const { runJob } = createService(memoryPlatform(platform.stored));
    const [{ moves }] = await findSolutions(runJob, { solver: "learning", task });
    assert.ok(endsSolved(`${scramble} ${moves}`));
  });
});
