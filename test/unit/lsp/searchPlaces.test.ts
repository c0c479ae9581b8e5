import assert from "node:assert/strict";
import { stateOf, stickerString } from "../../../core/puzzle/index.js";
import { stateOfData } from "../../../protocol/values.js";
import { readSettings } from "../../../protocol/settings.js";
import { searchActions } from "../../../service/language/search/actions.js";
import { stateAt } from "../../../service/language/search/cursorContext.js";
import { planSearch } from "../../../service/language/search/questions.js";
import { thrownBy } from "../../support/failures.js";
import { answered } from "../support/questions.js";
import { algOf, sheetAt } from "../support/text.js";

const SCRAMBLE = "D2 B2 L2 F2 U2 B2 F2 L' U2 R' B2 L' F' R U2 B2 F U";
const FMC = "R' U' F B U F2 D L' U' L2 U2 F R D2 F2 R' B2 R' U2 B2 L2 F2 R U2 R' U' F";
const SUNE = "R U R' U R U2 R'";
const OTHER_SUNE = "L U L' U L U2 L'";
const SOLVE = { type: "solve" };
const SHORTER = { type: "shorter" };
const stage = (name) => ({ type: "stage", stage: name });

describe("the state at a place in a sheet", () => {
  function here(marked) {
    const { sheet, position } = sheetAt(marked);
    return stateAt({ sheet, uri: "file:///a.alg", version: 1 }, position);
  }
  const check = (state, moves) =>
    assert.equal(stickerString(stateOfData(state)), stickerString(stateOf(algOf(moves))));

  it("is the moves up to the cursor on a plain line, with the alg's case", () => {
    const found = here("@hold yellow green\nMine: R U$0 F")!;
    check(found.state, "R U");
    check(found.case, "F' U' R'");
    assert.deepEqual(
      [found.label, found.hold, found.insertAt],
      ["Mine", "yellow green", { line: 1, character: 9 }],
    );
  });

  it("starts from the scramble in a solve, and carries on to a blank line", () => {
    check(here(`Scramble: ${SCRAMBLE}\nx2 D$0 R2 // cross`)!.state, `${SCRAMBLE} x2 D`);
    check(here(`Scramble: ${SCRAMBLE}\nx2 D R2 // cross\n$0`)!.state, `${SCRAMBLE} x2 D R2`);
    for (const label of ["Scramble: ", ""]) check(here(`${label}$0${SCRAMBLE}`)!.state, SCRAMBLE);
  });

  it("is on the cursor's side of an FMC solve", () => {
    const found = here(`${FMC}\nL D' R B // EO (4/4)\n(U' L2$0 D F2 U R) // DR (6/10)`)!;
    assert.equal(found.side, "inverse");
    check(found.state, `(L D' R B)' (${FMC})' U' L2`);
  });

  it("is unknown in prose, and at or after an error", () => {
    for (const marked of [
      "Some $0words",
      "R U (F$0",
      `Scramble: ${SCRAMBLE}\nD (R2 F // cross\nR U R'$0 // pair`,
    ])
      assert.equal(here(marked), null, marked);
  });
});

describe("search actions in the light bulb", () => {
  const titles = (marked, hasPicker = true) =>
    searchActions({ ...sheetAt(marked), hasPicker }).map(({ title }) => title);

  it("offer the stage that comes next, on any side of the cube", () => {
    const solve = ["Solve from here", "Solve optimally from here"];
    assert.deepEqual(titles(`Scramble: ${SCRAMBLE}$0`), ["Solve cross from here", ...solve]);
    for (const [steps, next] of [
      [`${SCRAMBLE}\nU R2`, "pair"],
      [`${SCRAMBLE}\nU' R F2 B r2 F' B2`, "SB"],
      [`${SCRAMBLE}\nU' R F2 B r2 F' B2 M' U r U' r U' r U R2 M`, "CMLL"],
    ])
      assert.equal(titles(`Scramble: ${steps}$0`)[0], `Solve ${next} from here`);
    assert.equal(titles(`Scramble: ${FMC}$0`)[0], "Find the next step: EO");
    assert.equal(titles(`Scramble: ${FMC}\nL D' R B // EO (4/4)$0`)[0], "Find the next step: DR");
  });

  it("offer other algs for an alg, and for moves selected in a solve", () => {
    const others = ["Find a shorter alg", "Find this case in other moves…"];
    assert.deepEqual(titles(`Sune: $0${SUNE}`), [...others, "Make a scramble for this case"]);
    assert.deepEqual(titles("R U F D L$0"), [...others, "Solve from here"]);
    assert.deepEqual(titles(`Scramble: ${SCRAMBLE}\n$0R U F D$0 L`), others);
  });

  it("stay out of prose, short algs, mistakes and other editors", () => {
    for (const marked of ["Some $0words", "R U$0", "R U F D (L$0"]) assert.deepEqual(titles(marked), []);
    assert.deepEqual(titles(`${SUNE}$0`, false), []);
  });
});

describe("writing an answer", () => {
  it("adds the next step of a solve, on the blank line that the cursor is on", () => {
    const expected = `Scramble: ${SCRAMBLE}\nx2 D R2 // cross$0`;
    for (const end of ["$0", "\n$0"])
      assert.equal(answered(`Scramble: ${SCRAMBLE}${end}`, stage("cross"), "x2 D R2"), expected);
  });

  it("makes a comment of a step that would change the steps below it", () => {
    assert.equal(
      answered(`Scramble: ${SCRAMBLE}$0\nx2 D R2 // cross`, stage("cross"), "z2 D L2"),
      `Scramble: ${SCRAMBLE}\n// cross: z2 D L2$0\nx2 D R2 // cross`,
    );
    assert.equal(answered("R U$0 F", { type: "solve" }, "U' R'"), "R U F\n// solution after R U: U' R'$0");
  });

  it("counts an FMC step after cancelling, and keeps it on its side", () => {
    const eo = `${FMC}\nL D' R B // EO (4/4)`;
    assert.equal(answered(`${eo}$0`, SOLVE, "B2 U"), `${eo}\nB2 U // finish (1/5)$0`);
    const niss = `${eo}\n(U' L2 D F2 U R) // DR (6/10)`;
    assert.equal(answered(`${niss}$0`, SOLVE, "U2 F2"), `${niss}\n(U2 F2) // finish (2/12)$0`);
  });

  it("starts a new branch in the middle of an FMC attempt, or at its end where it would take over the next line", () => {
    const [eo, dr, other] = [
      `${FMC}\nU D R' F // EO (4/4)`,
      "D2 L' D' F2 U2 R' U' // DR",
      "D2 L' D' F2 U2 R' U",
    ];
    assert.equal(
      answered(`${eo}$0\n${dr} (7/11)`, SOLVE, other),
      `${eo}\n${other} // finish (7/11)$0\n${dr} (7/11)`,
    );
    assert.equal(answered(`${eo}$0\nD2 L'`, SOLVE, other), `${eo}\nD2 L'\n\n${other} // finish (7/11)$0`);
  });

  it("mends the counts that a shorter step outdates", () => {
    assert.equal(
      answered(
        `${FMC}\nR2 U2 R2 U2 R2 U2 R2 U2$0 // start (8/8)\nF R // more (2/10)\nD // last (1/11)`,
        SHORTER,
        "U2 R2 U2 R2",
      ),
      `${FMC}\nU2 R2 U2 R2$0 // start (4/4)\nF R // more (2/6)\nD // last (1/7)`,
    );
  });

  it("puts an alternative where the case has its others", () => {
    const add = (marked, format?) => answered(marked, SHORTER, OTHER_SUNE, { format });
    assert.equal(add(`Sune: ${SUNE}$0 // mine\nNext`), `Sune: ${SUNE} // mine\n      ${OTHER_SUNE}$0\nNext`);
    assert.equal(add(`${SUNE}$0 // mine`), `${SUNE} ! ${OTHER_SUNE}$0 // mine`);
    assert.equal(add(`| Sune | ${SUNE}$0 | easy |`), `| Sune | ${SUNE} ! ${OTHER_SUNE}$0 | easy |`);
    assert.equal(add(`Sune,${SUNE}$0,easy`, "csv"), `Sune,${SUNE} ! ${OTHER_SUNE}$0,easy`);
    assert.equal(
      add("```alg\nSune: " + SUNE + "$0\n```", "fenced"),
      "```alg\nSune: " + `${SUNE}\n      ${OTHER_SUNE}$0` + "\n```",
    );
  });

  it("replaces an alg in its own primes, and mends its count", () => {
    assert.equal(
      answered("Sune: R U R’ U R U R’ R U R’$0 (10 htm) // mine", SHORTER, SUNE, { placement: "replace" }),
      "Sune: R U R’ U R U2 R’$0 (7 htm) // mine",
    );
  });

  it("puts a scramble among cases without making them a solve", () => {
    const setup = "R U2 R' U' R U' R'";
    assert.equal(
      answered(`# OLL\n27: ${SUNE}$0`, { type: "case-scramble" }, setup),
      `# OLL\nSetup: ${setup}$0\n27: ${SUNE}`,
    );
    const scramble = (size) => ({ type: "scramble", request: { size, kind: "standard" } });
    assert.equal(answered("Scramble:$0", scramble(3), SCRAMBLE), `Scramble: ${SCRAMBLE}$0`);
    assert.equal(answered("$0", scramble(4), "Rw U"), "@puzzle 4x4x4\nScramble: Rw U$0");
    assert.equal(
      answered(`# OLL\n$0\n27: ${SUNE}`, scramble(3), SCRAMBLE),
      `# OLL\nSetup: ${SCRAMBLE}$0\n27: ${SUNE}`,
    );
  });

  it("follows an alg that has moved, and refuses one that has changed", () => {
    const marked = `Sune: ${SUNE}$0`;
    assert.equal(
      answered(marked, SHORTER, OTHER_SUNE, { now: `New\nS: ${SUNE}$0` }),
      `New\nS: ${SUNE}\n   ${OTHER_SUNE}$0`,
    );
    assert.match(
      answered(marked, SHORTER, OTHER_SUNE, { now: "Sune: F R U R' U' F'$0" }),
      /have changed since/,
    );
  });

  it("refuses what the sheet's checks would mark", () => {
    assert.match(
      answered(`# OLL\n27: ${SUNE}$0`, SHORTER, "R U F D L B R U"),
      /would bring a problem.*disturbs/,
    );
  });
});

describe("questions that make no sense", () => {
  it("are refused with the cause", () => {
    for (const [marked, question, cause] of [
      ["Some $0words", { type: "solve" }, /no alg here/],
      ["R U (F$0", { type: "solve" }, /has an error/],
      ["$0R U F", { type: "optimal" }, /solved here\. Start the search after/],
      ["@puzzle 4\nRw U$0", stage("dr"), /3x3x3, and this is a 4x4x4/],
      ["(R U R' U')6$0", SHORTER, /change nothing/],
      [`${FMC}\nL (D) R$0 B // EO (4/4)`, SHORTER, /one side/],
    ])
      assert.match(
        thrownBy(() => planSearch(sheetAt(marked), question)),
        cause,
      );
  });
});

describe("the search settings", () => {
  it("are kept within bounds, and left to the engine when malformed", () => {
    const limits = (search) => readSettings({ search }).search;
    assert.deepEqual(limits({ threads: 2.5, memory: 1e9 }), { threads: 2, megabytes: 4000 });
    assert.deepEqual(limits({ threads: 0, memory: "much" }), { threads: undefined, megabytes: undefined });
  });
});
