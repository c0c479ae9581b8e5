import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import { Generation } from "../../../client/generation.js";
import { fail, ok } from "../../../core/util/index.js";
import { ocllJob } from "../../support/algsets.js";

describe("an algset's run", () => {
  const casesEvent = (...counts) => ({
    type: "cases",
    cases: counts.map((found, index) => ({ number: index + 1, found, algs: [] })),
  });

  /** Starts a run whose searches the test answers by hand. */
  function start() {
    const [searches, posted, remembered] = [[], [], []];
    const search = (job, listener) => new Promise<never>((end) => searches.push({ job, ...listener, end }));
    const generation = new Generation(
      search,
      (message) => posted.push(message),
      (state) => remembered.push(state),
    );
    void generation.start(ocllJob(9), "right");
    return { generation, searches, posted, remembered };
  }

  it("keeps what was shown when a cancel leaves only an older checkpoint", async () => {
    const { generation, searches, posted } = start();
    searches[0].onEvent(casesEvent(9, 1));
    generation.cancel();
    searches[0].end(ok("cancelled"));
    await setImmediate();
    assert.deepEqual(posted.at(-1).run.end, ok("cancelled"));

    assert.equal(searches[1].job.start, "recall");
    searches[1].onEvent(casesEvent(4, 2));
    assert.deepEqual(
      Array.from(generation.results.values(), ({ found }) => found),
      [9, 2],
    );
    assert.deepEqual(posted.at(-1).cases, [{ number: 2, found: 2, algs: [] }]);
  });

  it("is not remembered as running once it has passed a limit", async () => {
    const { searches, remembered } = start();
    searches[0].end(fail("There are too many algs.", "limit"));
    await setImmediate();
    assert.equal(remembered.at(-1).isRunning, false);
  });

  it("stays remembered as running when it is disposed of, and does nothing more", async () => {
    const { generation, searches, posted, remembered } = start();
    generation.dispose();
    assert.ok(searches[0].signal.aborted);
    searches[0].onEvent(casesEvent(1));
    searches[0].end(ok("cancelled"));
    await setImmediate();
    assert.deepEqual([searches.length, posted.length, remembered.at(-1).isRunning], [1, 1, true]);
  });
});
