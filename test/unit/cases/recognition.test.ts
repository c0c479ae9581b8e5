import assert from "node:assert/strict";
import {
  caseTitlesOf,
  knownCases,
  readCaseList,
  Recognition,
  RECOGNITION_KINDS,
  recognise,
  typedNamesOf,
} from "../../../core/cases/index.js";
import { inverseState, readAlg, stateOf } from "../../../core/puzzle/index.js";
import { useCli } from "../../support/cli.js";
import { cubingStickers } from "../support/cubing.js";

const AUFS = ["", "U", "U2", "U'"];
const namesIn = (text, kind) => readCaseList(text, kind).value.map(({ name }) => name);

describe("recognition", () => {
  const pll = new Recognition("pll");

  it("has PLL's 288 states in 22 cases, as cubing turns them", () => {
    const ours = pll.sights.map(({ named, state }) => `${named?.name} ${state.stickers}`);
    const algs = [...knownCases("pll").map(({ name, algs }) => [name, algs[0]]), [undefined, "R R'"]];
    const theirs = algs.flatMap(([name, alg]) =>
      AUFS.flatMap((before) =>
        AUFS.map((after) => `${name} ${cubingStickers(`(${before} ${alg} ${after})'`, 3)}`),
      ),
    );
    assert.deepEqual([ours.length, new Set(pll.sights.map(({ named }) => named)).size], [288, 22]);
    assert.deepEqual(new Set(ours), new Set(theirs));
  });

  it("identifies PLL by five side stickers, and by no four", () => {
    const sets = pll.identifyingSets().map((set) => pll.namesOf(set).join(" "));
    assert.deepEqual(sets.toSorted(), ["FUL FU FUR RU RUB", "FUL FU RUF RU RUB"]);
    const fours = pll.stickers.flatMap((a, index) =>
      pll.stickers.slice(0, index).map((b) => pll.stickers.filter((each) => each !== a && each !== b)),
    );
    assert.deepEqual([fours.length, fours.some((set) => pll.identifies(set))], [15, false]);
  });

  it("describes every set so that no two cases read alike, and shows each state as its own case", () => {
    for (const kind of RECOGNITION_KINDS) {
      const recognition = new Recognition(kind);
      const [stickers] = recognition.identifyingSets();
      const seen = new Map();
      for (const sight of recognition.sights) {
        const text = recognition.describe(sight, stickers);
        assert.equal(seen.has(text) ? seen.get(text) : sight.named, sight.named, `${kind}: ${text}`);
        seen.set(text, sight.named);
        assert.equal(recognise(inverseState(sight.state), kind)?.named, sight.named);
      }
    }
  }).timeout(120_000);

  it("names the look-alikes of a case, and what tells them apart", () => {
    const [nearest] = pll.confusionsOf(pll.cases.find(({ name }) => name === "Aa"));
    assert.deepEqual([nearest.other.named.name, pll.namesOf(nearest.stickers)], ["Gb", ["FU"]]);
    for (const text of pll.contrast(nearest)) assert.match(text, /^FU (?:same as|opposite) [FRU]+/);
    assert.notEqual(...pll.contrast(nearest));
  });

  it("needs fewer stickers for a few chosen cases", () => {
    const few = new Recognition("pll", readCaseList("Ua Ub", "pll").value);
    assert.deepEqual([few.sights.length, few.identifyingSets()[0].length < 5], [32, true]);
  });

  it("reads lists of names and families, and refuses what is neither", () => {
    assert.deepEqual(namesIn("g, T perm", "pll"), ["Ga", "Gb", "Gc", "Gd", "T"]);
    assert.deepEqual(namesIn("27 26", "oll"), ["26", "27"]);
    assert.deepEqual(namesIn("T 3, pi 12", "zbll"), ["T 3", "Pi 12"]);
    assert.deepEqual([namesIn("T", "zbll").length, namesIn(" ", "pll").length], [72, 0]);
    assert.match(readCaseList("Ga, Gx", "pll").message, /^“Gx” is no case or family of PLL/);
  });

  it("lets each case be typed by a name that no other has", () => {
    for (const kind of RECOGNITION_KINDS) {
      const names = new Recognition(kind).cases.map(typedNamesOf);
      assert.ok(
        names.every((own) => own.some((name) => /^[a-z\d-]+$/.test(name))),
        kind,
      );
      assert.equal(new Set(names.flat()).size, names.flatMap((own) => [...new Set(own)]).length, kind);
    }
  });

  it("gives every name of a case, the narrowest first", () => {
    const titlesOf = (alg) => caseTitlesOf(stateOf(readAlg(alg).alg));
    assert.deepEqual(titlesOf("r U R' U' r' F R F'"), [
      "ZBLL T 49",
      "OLLCP 24-4",
      "OLL 24",
      "COLL T 5",
      "CMLL T Left Bar",
    ]);
    assert.deepEqual([titlesOf("M2 U M2 U2 M2 U M2")[0], titlesOf("R U F")], ["PLL H", []]);
  });
});

describe("algsmith recognise", () => {
  const cli = useCli();

  it("prints the stickers that identify a set, and lists its states in JSON", () => {
    assert.match(
      cli.run(["recognise", "PLL"]).stdout,
      /^PLL: 288 states in 22 cases, solved included.\n.* are 5:\n/,
    );
    const { states, cases } = cli.json(["recognise", "pll", "Ga,", "Gb"]);
    assert.deepEqual([states.length, cases[0].confusedWith[0].case], [32, "PLL Gb"]);
  });

  it("refuses an unknown set or case, and a single case", () => {
    for (const args of [["f2l"], ["pll", "Q"], ["pll", "T"]])
      assert.equal(cli.run(["recognise", ...args]).status, 2);
  });
});
