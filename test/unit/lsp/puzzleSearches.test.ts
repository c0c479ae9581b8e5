import assert from "node:assert/strict";
import { puzzles } from "cubing/puzzles";
import { searchActions } from "../../../service/language/search/actions.js";
import { planSearch } from "../../../service/language/search/questions.js";
import { useEngine } from "../../support/engine.js";
import { thrownBy } from "../../support/failures.js";
import { answered, inquired } from "../support/questions.js";
import { sheetAt } from "../support/text.js";

const HEAD = "@puzzle pyraminx\n";
const SCRAMBLE = "U L' R B U' R' L B' U R L' u b'";
const [SOLVE, SHORTER] = [{ type: "solve" }, { type: "shorter" }] as const;
const NEW_SCRAMBLE = { type: "scramble", request: { size: 3, kind: "standard" } } as const;

describe("searches in a sheet, on a puzzle with a solver of its own", function () {
  this.timeout(60_000);
  const shared = useEngine();
  const ask = (marked: string, question: object): ReturnType<typeof inquired> =>
    inquired(shared.engine, HEAD + marked, question);

  it("solves a whole scramble, and goes on after its steps", async () => {
    const oracle = (await puzzles.pyraminx!.kpuzzle()).defaultPattern();
    for (const [marked, done] of [
      [`Scramble: $0${SCRAMBLE}`, SCRAMBLE],
      [`Scramble: ${SCRAMBLE}\nR L' // V\nU$0 B`, `${SCRAMBLE} R L' U`],
      [`Scramble: ${SCRAMBLE}\nR L' // V\n$0`, `${SCRAMBLE} R L'`],
      [`Scramble: ${SCRAMBLE}\n\nR L'$0`, "R L'"],
    ] as const) {
      for (const type of ["solve", "optimal"]) {
        const { best, status } = await ask(marked, { type });
        assert.ok(oracle.applyAlg(`${done} ${best!.text}`).isIdentical(oracle), marked);
        assert.match(status, /^Proven shortest/);
      }
    }
  });

  it("writes a solution as the next line, or as a comment from the middle of one", () => {
    assert.equal(
      answered(`${HEAD}Scramble: R U$0`, SOLVE, "U' R'"),
      `${HEAD}Scramble: R U\nU' R' // solution$0`,
    );
    assert.equal(answered(`${HEAD}R U$0 L`, SOLVE, "U' R'"), `${HEAD}R U L\n// solution after R U: U' R'$0`);
  });

  it("finds a shorter alg, or proves that there is none", async () => {
    const marked = "Long: R U R' U' R U R' U'$0";
    assert.equal((await ask(marked, SHORTER)).best!.text, "U R U' R'");
    assert.equal(
      answered(HEAD + marked, SHORTER, "U R U' R'"),
      `${HEAD}Long: R U R' U' R U R' U'\n      U R U' R'$0`,
    );
    assert.match((await ask("R U R' U'$0", SHORTER)).status, /nothing does this in fewer than 4 moves/);
  });

  it("inserts a scramble without changing the puzzle", async () => {
    const { text } = (await ask("$0", NEW_SCRAMBLE)).best!;
    assert.match(text, /^([ULRB]'? ?){11}([ulrb]'? ?)*$/);
    assert.equal(answered(`${HEAD}$0`, NEW_SCRAMBLE, text), `${HEAD}Scramble: ${text}$0`);
  });

  it("offers its searches in the light bulb, and refuses what it cannot answer", () => {
    const titles = searchActions({ ...sheetAt(`${HEAD}R U L B$0`), hasPicker: true }).map(
      ({ title }) => title,
    );
    assert.deepEqual(titles, ["Solve the V from here", "Solve from here", "Find a shorter alg"]);
    for (const [marked, question, reason] of [
      ["R R'$0", SOLVE, /Pyraminx is solved here/],
      ["Scramble: R F U\nR$0", SOLVE, /has an error/],
      ["R R R$0", SHORTER, /change nothing/],
      ["R U R'$0", { type: "stage", stage: "cross" }, /the V is solved/],
      ["$0", { type: "scramble", request: { size: 3, kind: "ll" } }, /for cubes/],
    ] as const)
      assert.match(
        thrownBy(() => planSearch(sheetAt(HEAD + marked), question)),
        reason,
      );
  });

  it("refuses a state that cannot be solved", async () => {
    const start = Array.from({ length: 36 }, (_, sticker) => 35 - sticker);
    const { outcome } = await shared.search({ solver: "puzzle-solve", puzzle: "pyraminx", start });
    assert.equal(outcome, "refused");
  });
});
