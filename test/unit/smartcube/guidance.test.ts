import assert from "node:assert/strict";
import { Guidance } from "../../../client/guidance.js";
import { STANDARD_CUBE } from "../../../core/puzzle/index.js";

describe("guidance", () => {
  function setUp() {
    const searches: { signal: AbortSignal; answer: (path?: string) => void }[] = [];
    const findPath = (signal: AbortSignal) =>
      new Promise<string | undefined>((answer) => searches.push({ signal, answer }));
    const guidance = new Guidance(findPath, 1, () => undefined);
    const turn = (name: string) => guidance.follow(STANDARD_CUBE.turnOf({ name, amount: 1 }));
    const answer = async (index: number, path?: string) => searches[index]!.answer(path);
    return { guidance, searches, turn, answer };
  }

  it("undoes a wrong turn, and searches again after too many", async () => {
    const { guidance, searches, turn, answer } = setUp();
    void guidance.start();
    await answer(0, "R U y");
    turn("R");
    turn("F");
    assert.deepEqual(guidance.view, { done: ["R"], left: ["F'", "U"], detour: 1 });
    turn("L");
    assert.deepEqual([guidance.view, guidance.isActive, searches.length], [undefined, true, 2]);
  });

  it("drops a search that a turn has overtaken, and ends when a search fails", async () => {
    const { guidance, searches, turn, answer } = setUp();
    void guidance.start();
    turn("R");
    await answer(0, "U");
    assert.deepEqual([guidance.view, searches[0]!.signal.aborted], [undefined, true]);
    await answer(1, undefined);
    assert.ok(!guidance.isActive);
  });
});
