import assert from "node:assert/strict";
import { ThreeStyleSheet } from "../../../core/exchange/index.js";
import { Cube, stateOf, stickerNamed } from "../../../core/puzzle/index.js";
import { applyTextEdits, knownAlgsIn, Sheet } from "../../../core/sheet/index.js";
import { finderActions } from "../../../service/language/search/actions.js";
import { cycleAt } from "../../../service/language/finders/cycles.js";
import { fillPairs, missingPairs } from "../../../service/language/finders/missingPairs.js";
import { coverageAt } from "../../../service/language/grids/missing.js";
import { planSearch } from "../../../service/language/search/questions.js";
import { useEngine } from "../../support/engine.js";
import { thrownBy } from "../../support/failures.js";
import { TWO_LOOK, TWO_LOOK_SHEET } from "../../support/finders.js";
import { inverseOf } from "../../support/solving.js";
import { endsSolved } from "../support/cubing.js";
import { answered, inquired, planAt } from "../support/questions.js";
import { algOf, algsIn, problemsIn, sheetAt } from "../support/text.js";

const COMMS = "@kind comms\n@buffer UFR\n";
const RIGHT = "[R' D' R, U]";
const ADDRESS = { uri: "file:///a.alg", line: 0, level: null, topic: null };

describe("commutators in a sheet", () => {
  const cycleIn = (marked, format?) => {
    const { sheet, position } = sheetAt(marked, format);
    return cycleAt(sheet, position)?.cycle;
  };
  const questionFor = (cycle) => ({ type: "commutator", cycle, hands: "right" });
  const written = (marked, { format = undefined, cycle = cycleIn(marked, format), moves = RIGHT } = {}) =>
    answered(marked, questionFor(cycle), moves, { format }).replace("$0", "");

  it("are offered on a cycle, a letter pair, a cell and an alg", () => {
    const places = [
      "UFR UBR RDF$0",
      "ufr → ubr → rdf:$0",
      `${COMMS}BP$0`,
      `${COMMS}UBR RDF: $0`,
      `${COMMS}UBR RDF: R U$0`,
      `${COMMS}\tUBL\tRDF\nUBR\t\t$0`,
      `@kind comms\n@buffer UFR\n@order column\n\tUBL\tUBR\nRDF\t\t$0`,
      `UFR UBR RDF: ${RIGHT}$0`,
    ];
    for (const marked of places) assert.equal(cycleIn(marked), "UFR UBR RDF", marked);
    assert.equal(cycleIn(`${RIGHT}$0`), "UBR RDF UFR");
    for (const marked of [
      "R U R' U'$0",
      "Hello there$0",
      "BP$0",
      `${COMMS}\tUBL\tRDF\n$0UBR\t\t`,
      `Scramble: R U\n${RIGHT}$0 // comm`,
    ])
      assert.equal(cycleIn(marked), undefined, marked);
  });

  it("go where they were asked for", () => {
    assert.equal(written("UFR UBR RDF$0"), `UFR UBR RDF: ${RIGHT}`);
    assert.equal(written(`${COMMS}BP:$0`), `${COMMS}BP: ${RIGHT}`);
    assert.equal(
      written(`${COMMS},UBL,RDF\nUBR,,$0`, { format: "csv" }),
      `${COMMS},UBL,RDF\nUBR,,"${RIGHT}"`,
    );
    assert.equal(written("$0", { cycle: "UFR BP" }), `UFR UBR RDF: ${RIGHT}`);
  });

  it("replace a wrong alg, and stand beside a right one", () => {
    assert.equal(written(`${COMMS}UBR RDF: [U, R' D' R]$0 // old`), `${COMMS}UBR RDF: ${RIGHT} // old`);
    assert.equal(written(`${COMMS}UBR RDF: [R U, $0`), `${COMMS}UBR RDF: ${RIGHT} `);
    assert.equal(
      written(`${COMMS}UBR RDF: ${RIGHT}$0`, { moves: "[R: [U', R D R']]" }),
      `${COMMS}UBR RDF: ${RIGHT}\n         [R: [U', R D R']]`,
    );
  });

  it("go beside a memory word, over a note, and as a comment if they twist", () => {
    const list = `${COMMS}AP: [R' D' R, U2]\n`;
    const lines = {
      "BP (bump):$0": `BP (bump): ${RIGHT}`,
      "BP: TODO$0": `BP: ${RIGHT}`,
      "BP$0 // bump": `BP: ${RIGHT} // bump`,
    };
    for (const [line, expected] of Object.entries(lines)) assert.equal(written(list + line), list + expected);
    const moves = "[(R' D' R D)2, U]";
    assert.equal(written(`${list}$0`, { cycle: "UFR UBR", moves }), `${list}// UFR UBR: ${moves}`);
    assert.equal(cycleIn(`${COMMS}AP,apple,"[R' D' R, U2]"\nBP,bump,"${RIGHT}$0"`, "csv"), "UFR UBR RDF");
  });

  it("go to the pair's own cell from elsewhere", () => {
    assert.equal(
      written(`${COMMS}\tUBL\t$0RDF\nUBR`, { cycle: "BP" }),
      `${COMMS}\tUBL\tRDF\nUBR\t\t${RIGHT}`,
    );
  });

  it("say what is wrong with a cycle", () => {
    const causes = {
      "UFR RUF UBL": /same piece/,
      "UFR BN": /UBR and RUB are on the same piece/,
      "UFR BZ": /nor two of the letters/,
      BP: /needs a buffer/,
      "UFr UBl DFl": /3x3x3 has no sticker UFr/,
    };
    for (const [cycle, cause] of Object.entries(causes))
      assert.match(
        thrownBy(() => planSearch(sheetAt("$0"), questionFor(cycle))),
        cause,
      );
    assert.match(
      thrownBy(() => planSearch(sheetAt("@puzzle skewb\nR$0"), questionFor("UFR UBR UBL"))),
      /cubes/,
    );
  });
});

describe("whole sheets of commutators", () => {
  const shared = useEngine();
  const cube = Cube.ofSize(3);
  const corners = ThreeStyleSheet.of(cube, stickerNamed(cube, "UFR"));
  const easiest = new Map();
  before(async () => {
    const job = {
      solver: "commutators",
      size: 3,
      cycles: corners.cycles,
      moves: "R U D",
      hands: "right",
      count: 1,
    };
    const { solutions } = await shared.search(job);
    corners.cycles.forEach((cycle, index) => easiest.set(cycle, solutions[index].moves));
  });

  it("are searched for only where the grid has a cell", () => {
    const text = "@kind comms\n@buffer UFR\n\tUBL\tUBR\tRDF\nUBL\t\t\t[R' D' R, U2]\nUBR\nRDF\n";
    const { cycles, placeless } = missingPairs(new Sheet(text), ADDRESS);
    assert.deepEqual([cycles.length, placeless], [4, 372]);
  });

  function filled(text, format?) {
    const sheet = new Sheet(text, format);
    const { cycles, occupied } = missingPairs(sheet, ADDRESS);
    const result = fillPairs(
      sheet,
      ADDRESS,
      cycles.map((cycle) => ({ cycle, moves: easiest.get(cycle) })),
    );
    const after = applyTextEdits(text, result.edits);
    return { after, count: result.count, occupied, has: coverageAt(new Sheet(after, format), ADDRESS).count };
  }

  it("are made for a buffer, and pass the checks", () => {
    const text = corners.text([...easiest.values()]);
    assert.deepEqual(problemsIn(text), []);
    assert.equal(coverageAt(new Sheet(text), ADDRESS).count, 378);
    assert.match(text, /^## UBR \(B\)\nUBR UBL \(BA\): \[/m);
    assert.deepEqual(algsIn("BD (UBR UFL): R\nUF UB (UL): R\nR U (RU): F"), [
      "BD (UBR UFL) = R",
      "UF UB (UL) = R",
      "R U R U F U' R' U' R'",
    ]);
    const counts = [
      [3, "UF"],
      [4, "UFr"],
      [4, "Ubl"],
    ].map(
      ([size, name]) =>
        ThreeStyleSheet.of(Cube.ofSize(size), stickerNamed(Cube.ofSize(size), name)).cycles.length,
    );
    assert.deepEqual(counts, [440, 506, 440]);
  });

  it("complete a list in its own style, from a single line", () => {
    const { after, count, has } = filled(`${COMMS}- BP = ${RIGHT} // mine\n`);
    assert.deepEqual([count, has, problemsIn(after)], [377, 378, []]);
    assert.ok(after.includes(`- BP = ${RIGHT} // mine\n`));
    assert.match(after, /^- AB = \[.*\]\n- AD = \[/m);
  });

  it("complete a list in which a pair has its mirror's alg", () => {
    const { count, occupied } = filled(
      `${COMMS}@order row\nBP: ${easiest.get("UFR RDF UBR")}\nAP: [R' D' R, U2]\nAB: later\n`,
    );
    assert.deepEqual([count, occupied], [375, 2]);
  });

  it("complete a grid that has only its letters", () => {
    const letters = [..."ABDEFGHIKLNOPQRSTUVWX"];
    const { after, count, has } = filled(`${COMMS}\t${letters.join("\t")}\n${letters.join("\n")}\n`);
    assert.deepEqual([count, has, problemsIn(after)], [378, 378, []]);
  });

  it("complete a grid with short rows, and leave what is wrong, noted or implied", () => {
    const targets = [...new Set(corners.cycles.map((cycle) => cycle.split(" ")[1]))];
    const starts = { UBL: ",,R U,learn later", UBR: `,,,"${easiest.get("UFR UBR UFL")}"` };
    const text = `${COMMS},${targets.join()}\n${targets.map((name) => name + (starts[name] ?? "")).join("\n")}`;
    const { after, count, occupied, has } = filled(text, "csv");
    assert.deepEqual([count, occupied, has], [374, 2, 376]);
    assert.match(after, /^UBL,,R U,learn later,/m);
    assert.deepEqual(problemsIn(after, "csv"), problemsIn(text, "csv"));
  });
});

describe("the other finders in a sheet", () => {
  const shared = useEngine();
  const SETTINGS = { reach: 4, wantsBest: false, megabytes: 1 };
  const FIVE = "R' D' R U R' D R U' L D L' U2 L D' L' U2";

  async function taken(marked, question) {
    const { best } = await inquired(shared.engine, marked, question);
    return answered(marked, question, best.text, { solution: best.solution });
  }

  it("write insertions with their markers, counts and solution", async () => {
    const scramble = `B L2 ${FIVE} ${inverseOf("F R2 D' L")}`;
    const marked = `# FMC\nScramble: ${scramble}\nF R2 D' L // start (4/4)\n(B L2) // 5c (2/6)$0`;
    assert.deepEqual(
      finderActions({ ...sheetAt(marked), hasPicker: true }).map(({ title }) => title),
      ["Find insertions for 5c"],
    );
    const text = (await taken(marked, { type: "insertions" })).replace("$0", "");
    assert.deepEqual(problemsIn(text), []);
    const [, solution, length] =
      /\nSkeleton: .*\[1\].*\n\[1\] = .* \(\d+(?:-\d+)?\/\d+\)\nSkeleton: .*\[2\].*\n\[2\] = .*\nSolution: (.*) \((\d+)\)$/.exec(
        text,
      );
    assert.ok(endsSolved(`${scramble} ${solution}`));
    assert.equal(solution.split(" ").length, Number(length));
  });

  it("take a marker that is free, below the other branches", async () => {
    const marked = `Scramble: ${RIGHT} F' L2 B\nSkeleton: B' L2 F$0\n\nSkeleton: B' [1] L2\n[1] = U\n\n# Next`;
    assert.match(
      await taken(marked, { type: "insertions" }),
      /\[1\] = U\n\nSkeleton: .*\[2\].*\n\[2\] = .*\nSolution: .*\$0\n\n# Next$/,
    );
  });

  it("write them below moves that are code or a quotation", async () => {
    const lines = [`Scramble: \`${RIGHT} B2 L' D R2 F'\``, "`F R2 D' L B2` // 3c (5/5)$0"];
    assert.match(
      await taken(`# FMC\n\n${lines.join("\n\n")}`, { type: "insertions" }),
      /\nSolution: .*\(11\)/,
    );
    assert.match(
      await taken(`# FMC\n> ${lines.join("\n> ").replaceAll("`", "")}`, { type: "insertions" }),
      /\n> Solution: .*\(11\)/,
    );
  });

  it("find the moves that a skeleton merely lacks, and say when there is no skeleton", async () => {
    assert.match(
      await taken("Scramble: R U F D\nSkeleton: D'$0", { type: "insertions" }),
      /\nSolution: D' F' U' R' \(4\)/,
    );
    assert.match(
      thrownBy(() => planSearch(sheetAt("R U$0"), { type: "insertions" })),
      /There is no skeleton here/,
    );
  });

  it("explain a solve as a sheet that passes the checks and ends solved", async () => {
    for (const [size, scramble] of [
      [3, "x D2 B2 L2 F2 U2 B2 F2 L' U2 R' B2 L' F' R U2 B2 F U R"],
      [2, "R U F2"],
    ]) {
      const state = stateOf(algOf(scramble, size));
      for (const known of [scramble, undefined]) {
        const { events } = await shared.search({
          solver: "explain",
          start: { size, stickers: state.stickers },
          scramble: known,
          hands: "right",
        });
        const { text } = events.find(({ type }) => type === "sheet");
        assert.deepEqual(problemsIn(text), []);
        const [, given, steps] = /^Scramble: (.*?)\n(.*)/ms.exec(text);
        for (const start of [given, scramble]) assert.ok(endsSolved(`${start}\n${steps}`, size), text);
      }
    }
  });

  it("solve by name, and write the names as the step's", async () => {
    assert.deepEqual(problemsIn(TWO_LOOK_SHEET), []);
    const algs = knownAlgsIn(new Sheet(TWO_LOOK_SHEET), "file:///mine.alg");
    const marked = `Scramble: ${inverseOf(`U ${TWO_LOOK.Sune} U2 ${TWO_LOOK.Ua}`)}$0`;
    assert.match(
      await taken(marked, { type: "named", algs, settings: SETTINGS }),
      /\nU R U R' .* \/\/ \(U\) Sune, then \(U2\) Ua\$0$/,
    );
    assert.equal(
      await taken("Scramble: R U$0", { type: "learnt", settings: SETTINGS }),
      "Scramble: R U\nU' R' // solution$0",
    );
    assert.match(planAt("Scramble: R$0", { type: "learnt", settings: SETTINGS }).whenNone, /knows no way/);
  });

  it("know the named and the recognised algs, and not the wrong ones, setups or steps", () => {
    const text = `# Mine\nSune: ${TWO_LOOK.Sune}\n  ${TWO_LOOK.Sune} U U'\n${TWO_LOOK.Ua}\nR U F\nSetup: R U\n# PLL\n@kind pll\nT: R U R'\n# Solve\nScramble: R U\nfinish: U' R'`;
    assert.deepEqual(
      knownAlgsIn(new Sheet(text), "").map(({ name, line }) => `${line} ${name}`),
      ["1 Sune", "2 Sune", "3 PLL Ua"],
    );
  });
});
