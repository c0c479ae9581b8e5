import assert from "node:assert/strict";
import {
  AlgLibrary,
  coverageOf,
  coverageText,
  createMethod,
  sourceText,
  STEP_KINDS,
} from "../../../core/blindfold/index.js";
import { Sheet } from "../../../core/sheet/index.js";
import { blindSheetOf, completeSheet, generate, solveInCubing, solverFor } from "../../support/blindfold.js";

const setupFor = (...requests) =>
  requests
    .map((request) => `(${generate(request)})'`)
    .reverse()
    .join(" ");
const stepsOf = async (scramble, text) =>
  (await solverFor(3, [blindSheetOf(text)])(scramble)).steps.map(
    (step) => `${step.name}: ${sourceText(step, false)}`,
  );
const problemsIn = (text) =>
  new Sheet(text, "sheet", "algs.alg").findings
    .filter(({ problem }) => problem.code !== "cancels")
    .map(({ place, problem }) => `${place.line + 1}: ${problem.message}`);

describe("a blindfold solve", function () {
  this.timeout(300_000);

  it("solves 1,000 scrambles in cubing with only the algs of a complete sheet", async () => {
    const text = completeSheet();
    assert.deepEqual(
      problemsIn(text).filter((line) => !/same|Same/.test(line)),
      [],
    );
    const steps = await solveInCubing(1000, 3, [blindSheetOf(text)]);
    assert.deepEqual([...new Set(steps.map(({ source }) => source))], ["sheet"]);
  });

  for (const [title, size, settings] of [
    [
      "other buffers, another hold and another swap",
      3,
      { buffers: "LUB DF", hold: "yellow red", swap: "UB LU" },
    ],
    ["floating and no swap", 3, { buffers: "UFR UBL UF UB", swap: "none" }],
    ["a 4x4x4", 4, {}],
    ["a 5x5x5", 5, { hold: "blue orange" }],
  ]) {
    it(`solves 1,000 scrambles in cubing with ${title}`, async () => {
      const steps = await solveInCubing(1000, size, [], settings);
      for (const buffer of settings.buffers?.split(" ") ?? [])
        assert.ok(steps.some((step) => step.buffer === buffer));
    });
  }

  it("uses the user's alg or its inverse, and says which wrong one it replaces", async () => {
    const text = [
      "@kind comms",
      "@buffer UFR",
      "BP = [R' D' R, U]",
      "AP = [U2, R' D' R]",
      "PA = [U2, R' D' R]",
    ].join("\n");
    assert.deepEqual(await stepsOf(setupFor("UFR UBR RDF"), text), ["BP: line 3"]);
    assert.deepEqual(await stepsOf(setupFor("UFR RDF UBR"), text), ["PB: inverse of line 3"]);
    assert.deepEqual(await stepsOf(setupFor("UFR UBL RDF"), text), ["AP: generated, since line 4 is wrong"]);
    assert.deepEqual(await stepsOf(setupFor("UFR UBL DFR"), text), ["AV: generated"]);
  });

  it("turns the cube back after an alg that ends rotated", async () => {
    const text = "@kind comms\n@buffer UFR\nBP = y [F' D' F, U]";
    assert.deepEqual(await stepsOf(setupFor("UFR UBR RDF"), text), ["BP: line 3"]);
    assert.deepEqual(await stepsOf(setupFor("UFR RDF UBR"), text), ["PB: inverse of line 3"]);
  });

  it("does parity and a twist in one alg if the sheet has it", async () => {
    const request = "UFR RDF, UF UR [LUB]";
    assert.deepEqual(await stepsOf(setupFor(request), ""), ["parity P: generated", "twist UBL: generated"]);
    assert.deepEqual(await stepsOf(setupFor(request), `# LTCT\nRDF [LUB] = ${generate(request)}`), [
      "parity P, twist UBL: line 2",
    ]);
  });
});

describe("a blindfold sheet", function () {
  this.timeout(60_000);
  const TARGETS = ["UBL", "UBR", "LDF", "RDF", "DBR", "BDL"];
  const parities = (swap) => TARGETS.map((target) => `${target} = ${generate(`UFR ${target}, ${swap}`)}`);

  it("gives its buffer and private letters without any setting", () => {
    const targets = Object.entries({ UBR: "あ", UFL: "い", RDF: "う", LDF: "え", DBR: "お", BDL: "か" });
    const lines = targets.flatMap(([a, first]) =>
      targets
        .filter(([b]) => b !== a)
        .map(([b, second]) => `${first}${second} = ${generate(`UBL ${a} ${b}`)}`),
    );
    const { buffers, letters } = blindSheetOf(lines.join("\n")).settings;
    assert.deepEqual([buffers, letters.RDF, letters.BDL, letters.FUL], ["UBL", "う", "か", "FUL"]);
  });

  it("gives its parity swap, and counts its parity algs", () => {
    const sheet = blindSheetOf(["# Parity", ...parities("UB UL")].join("\n"));
    const method = createMethod(3, sheet.settings);
    assert.equal(sheet.settings.swap, "UB UL");
    const texts = coverageOf(method, new AlgLibrary(method.cube, [sheet]), STEP_KINDS).map(coverageText);
    assert.deepEqual(texts.slice(2), [
      "6 of 21 parity targets",
      "0 of 252 LTCT cases",
      "0 of 14 twists",
      "0 of 11 flips",
    ]);
  });

  it("has its parity, LTCT, twist and flip algs checked against their labels", () => {
    const text = [
      "# Parity",
      ...parities("UF UR"),
      `DFR = ${generate("UFR RDF, UF UR")}`,
      `RDF [BUL]: ${generate("UFR RDF, UF UR [LUB]")}`,
      `LDF [LUB] = ${generate("UFR LDF, UF UR [LUB]")}`,
      "# Flips",
      `UB = ${generate("UF UB")}`,
      `DR = ${generate("UF DL")}`,
      "# Twists",
      `UBL UBR = ${generate("UFR UBL")}`,
    ].join("\n");
    const problems = problemsIn(text).filter((line) => line.includes("names"));
    assert.deepEqual(
      problems.map((line) => parseInt(line)),
      [8, 9, 13, 15],
    );
    assert.match(problems[0], /This swaps UF with UR and DFR with RUF, which is not what DFR names/);
    assert.match(problems[2], /This flips UF and DL, which is not what DR names/);
  });

  it("gives each pair its word from a grid, which is never read as algs", () => {
    const grid = [
      "| | A | B | L | U |",
      "| B | Bad | Bubble | BLUR | Bus |",
      "| F | Fax | FBI | Flu | FUR |",
      "| R | Rad | R2 D2 | Rule | Rum |",
    ];
    const text = ["@kind comms", ...grid].join("\n");
    assert.deepEqual(new Sheet(text).algs, []);
    const { words } = blindSheetOf(text).settings;
    assert.deepEqual([words.BL, words.RB, words.FA], ["BLUR", "R2 D2", "Fax"]);
    const short = ",A,B,F,H,L,N,V\nO,Oar,Orb,Off,Oh,Oil,On,Ova\nV,Vase,Verb,Vif,Vah,Veil,Van,Viva\n";
    assert.equal(blindSheetOf(short, "words.csv").settings.words.OF, "Off");
    const list = "Pair,Word\nAB,Abacus\nAD,Adder\nOF,Off\nBL,BLUR\nVN,Van Gogh\n";
    assert.equal(blindSheetOf(list, "words.csv").settings.words.VN, "Van Gogh");
  });
});
