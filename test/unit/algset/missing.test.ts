import assert from "node:assert/strict";
import { jobsForCases } from "../../../core/algset/index.js";
import { CASE_KINDS, casesOf } from "../../../core/cases/index.js";
import { applyTextEdits, Sheet } from "../../../core/sheet/index.js";
import { catchFailure } from "../../../core/util/index.js";
import { missingJobs, placeMissing } from "../../../service/language/algset/missingCases.js";
import { generated } from "../../support/algsets.js";
import { useEngine } from "../../support/engine.js";
import { cubingStickers } from "../support/cubing.js";

const OPP_PARITY = "2R2 U2 2R2 Uw2 2R2 Uw2";
const ADDRESS = { uri: "file:///a.alg", line: 0, level: null, topic: null };
const [H, UA, UB, Z] = [
  "M2 U M2 U2 M2 U M2",
  "M2 U M U2 M' U M2",
  "M2 U' M U2 M' U' M2",
  "M' U M2 U M2 U M' U2 M2",
];

function withAlgs(text, algs, format = "sheet") {
  const placed = catchFailure(() => placeMissing(new Sheet(text, format, "pll"), ADDRESS, algs));
  return placed.ok ? applyTextEdits(text, placed.value.edits) : placed.message;
}

describe("missing cases", () => {
  const shared = useEngine();

  it("get their well-known alg first, and generated ones as alternatives", async () => {
    const text = `# EPLL\nUa: ${UA}\nUb: ${UB}\nZ: TODO\n`;
    const { jobs } = missingJobs(new Sheet(text), ADDRESS);
    const { algs } = (await shared.search({ solver: "missing-cases", jobs, hands: "right" })).events.at(-1);
    const chosen = algs.filter(({ name }) => ["H", "Z"].includes(name));
    assert.deepEqual(chosen.map(({ moves }) => moves).sort(), [Z, H]);
    const filled = new Sheet(withAlgs(text, chosen));
    assert.deepEqual([filled.findings, filled.algs.filter(({ head }) => head).length], [[], 4]);
    assert.match(filled.text, new RegExp(`^Z: ${Z}\n {3}\\S.*\n {3}\\S`, "m"));
    assert.match(withAlgs(`Ua,${UA}\nUb,${UB}\nZ,\n`, chosen, "csv"), new RegExp(`^Z,${Z} ! .+ ! .+$`, "m"));
  }).timeout(120_000);

  it("each have a job, but for OLL parity, which is too deep", () => {
    const sizes = { cll: 2, eg: 2, parity: 4 };
    for (const kind of CASE_KINDS.filter((each) => each !== "ll")) {
      const names = casesOf(kind, sizes[kind] ?? 3).map(({ name }) => name);
      const covered = jobsForCases(kind, sizes[kind] ?? 3, names).flatMap((job) => [...job.names.values()]);
      assert.deepEqual(
        names.filter((name) => !covered.includes(name)),
        kind === "parity" ? ["OLL parity"] : [],
        kind,
      );
    }
  });

  for (const [kind, text, total] of [
    ["OLL", "@kind oll\n27: R U R' U R U2 R'\n", 57],
    ["F2L", "@kind f2l\nU R U' R'\n", 41],
    ["CLL", "@puzzle 2x2x2\n@kind cll\nR U R' U R U2 R'\n", 42],
  ] as const) {
    it(`of ${kind} are generated and written into a sheet that passes the checks`, async () => {
      const { count, jobs } = missingJobs(new Sheet(text), ADDRESS);
      assert.equal(count, total - 1);
      const [{ job, cases }] = jobs;
      const { results } = await generated(shared.engine, job);
      const algs = cases.map(({ number, name }) => ({
        name,
        moves: results.find((result) => result.number === number).algs[0].moves,
      }));
      const filled = new Sheet(withAlgs(text, algs));
      assert.equal(missingJobs(filled, ADDRESS).count, 0);
      assert.deepEqual(
        filled.findings.map(({ problem }) => problem.message),
        [],
      );
    });
  }

  it("of 4x4x4 parity are searched for with inner slices and wide turns", async () => {
    const { events } = await shared.search({
      solver: "missing-cases",
      hands: "right",
      jobs: jobsForCases("parity", 4, ["Opp"]).map(({ job, names }) => ({
        // The job's own depth takes too long for a test, and this case has a seven-move alg.
        job: { ...job, subgroups: [{ ...job.subgroups[0], depth: 7 }] },
        cases: [...names].map(([number, name]) => ({ number, name })),
      })),
    });
    const { algs } = events.find(({ type }) => type === "missingAlgs");
    assert.deepEqual(
      algs.map(({ name }) => name),
      ["Opp"],
    );
    assert.match(algs[0].moves, /2R2/);

    const solved = cubingStickers("", 4);
    const faces = (stickers) => stickers.map((sticker) => Math.floor(sticker / 16)).join();
    const aufs = ["", "U", "U2", "U'"];
    const results = aufs.flatMap((before) =>
      aufs.map((after) => faces(cubingStickers(`${OPP_PARITY} ${before} ${algs[0].moves} ${after}`, 4))),
    );
    assert.ok(results.includes(faces(solved)), algs[0].moves);
  });

  describe("are written like their neighbours", () => {
    const algs = [{ name: "Ub", moves: UB }];
    for (const [title, format, before, added, after] of [
      [
        "in a padded list",
        "sheet",
        `# PLL\n- H perm:    ${H}\n- Ua perm:   ${UA} // mine\n`,
        `- Ub perm:   ${UB}\n`,
        `- Z perm:    ${Z}\n`,
      ],
      [
        "after a name in brackets",
        "sheet",
        `(H Perm) ${H}\n(U Perm) ${UA}\n`,
        `(Ub Perm) ${UB}\n`,
        `(Z Perm) ${Z}\n`,
      ],
      [
        "before a name in brackets",
        "sheet",
        `${H} (H perm)\n${UA} (Ua perm)\n`,
        `${UB} (Ub perm)\n`,
        `${Z} (Z perm)\n`,
      ],
      ["with a name where they have none", "sheet", `${H}\n${UA}\n`, `PLL Ub: ${UB}\n`, `${Z}\n`],
      [
        "below alternatives",
        "sheet",
        `# PLL\nH: ${H}\nUa: ${UA}\n    R U' R U R U R U' R' U' R2\n`,
        `Ub: ${UB}\n`,
        "",
      ],
      ["but unticked", "sheet", `# PLL\n- [x] H: ${H}\n`, `- [ ] Ub: ${UB}\n`, ""],
      ["as a second section", "sheet", `# PLL\n\n## H\n${H}\n`, `\n## Ub\n${UB}\n`, ""],
      ["in a table", "csv", `PLL,Alg,Note\nH,${H},\nUa,${UA},mine\n`, `Ub,${UB},\n`, `Z,${Z},\n`],
      ["as sections", "sheet", `# PLL\n\n## H\n${H}\n\n## Ua\n${UA}\n`, `\n## Ub\n${UB}\n`, ""],
    ]) {
      it(title, () => assert.equal(withAlgs(before + after, algs, format), before + added + after));
    }
  });

  describe("go into the place that is kept for them", () => {
    const algs = [{ name: "Ub", moves: UB }];
    const list = (line) => `# PLL\n${line}\nH: ${H}\nUa: ${UA}\n`;
    const csv = (line) => `No,PLL,Alg,Note\n1,H,${H},\n${line}\n3,Ua,${UA},mine\n`;
    const table = (line) => `# PLL\n| Case | Alg |\n|---|---|\n| H | \`${H}\` |\n${line}\n`;
    const sections = (lines) => `# PLL\n\n## Ub perm${lines}\n\n## H perm\n${H}\n`;
    for (const [write, before, after] of [
      [list, "Ub:", `Ub: ${UB}`],
      [list, "Ub", `Ub: ${UB}`],
      [list, "Ub: TODO", `Ub: ${UB}`],
      [list, "- **Ub perm** = ???", `- **Ub perm** = ${UB}`],
      [list, "Ub: // from the video", `Ub: ${UB} // from the video`],
      [list, "Ub: ask my coach", `Ub: ${UB} // ask my coach`],
      [csv, "2,Ub,,hard", `2,Ub,${UB},hard`],
      [csv, "2,Ub", `2,Ub,${UB}`],
      [csv, '2,Ub,"later, maybe",', `2,Ub,"${UB} // later, maybe",`],
      [table, "| Ub | - |", `| Ub | \`${UB}\` |`],
      [sections, "", `\n${UB}`],
    ]) {
      it(`${write.name}: ${before}`, () =>
        assert.equal(withAlgs(write(before), algs, write === csv ? "csv" : "sheet"), write(after)));
    }

    it("also under a name that is a move, among cases that have no place yet", () => {
      const text = `# PLL\nZ:\nH: ${H}\nUa: ${UA}\n`;
      assert.equal(
        withAlgs(text, [...algs, { name: "Z", moves: Z }]),
        `# PLL\nZ: ${Z}\nH: ${H}\nUa: ${UA}\nUb: ${UB}\n`,
      );
    });

    it("but not into a sentence or a comment that mentions them", () => {
      for (const line of ["Ub is the mirror of Ua.", "// Ub: later"])
        assert.equal(withAlgs(list(line), algs), `${list(line)}Ub: ${UB}\n`);
    });
  });

  it("take the next number of a list, and the rest of it counts on", () => {
    const algs = [
      { name: "Ua", moves: UA },
      { name: "Ub", moves: UB },
    ];
    const other = "\n# Notes\n1. Practise\n2. Rest\n";
    assert.equal(
      withAlgs(`# PLL\n1. H: ${H}\n2. Z: ${Z}\n${other}`, algs),
      `# PLL\n1. H: ${H}\n2. Ua: ${UA}\n3. Ub: ${UB}\n4. Z: ${Z}\n${other}`,
    );
    assert.equal(
      withAlgs(`# PLL\n1. H: ${H}\n1. Z: ${Z}\n`, algs),
      `# PLL\n1. H: ${H}\n1. Ua: ${UA}\n1. Ub: ${UB}\n1. Z: ${Z}\n`,
    );
  });

  it("keep to a column, also below the longest label", () => {
    const text = `@kind pll\nH:  ${H}\nUa: ${UA}\n`;
    assert.equal(withAlgs(text, [{ name: "Z", moves: Z }]), `${text}Z:  ${Z}\n`);
  });

  it("are not written when they have turned up meanwhile, or when the alg is wrong", () => {
    const text = `@kind pll\nH: ${H}\nUa: ${UA}\n`;
    assert.match(withAlgs(text, [{ name: "Ua", moves: UA }]), /^None of their cases is missing/);
    assert.match(withAlgs(text, [{ name: "Ub", moves: Z }]), /^There is no place/);
  });
});
