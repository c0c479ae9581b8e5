import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { useCli } from "../../support/cli.js";
import { inverseOf } from "../../support/solving.js";
import { endsSolved } from "../support/cubing.js";
import { problemsIn } from "../support/text.js";

const SCRAMBLE = "R U F' D2 L B2 R'";
const UA = "M2 U M U2 M' U M2";
const SHEET = `# PLL
@kind pll
Ua: ${UA} // two-handed

# A solve
Scramble: ${SCRAMBLE}

# Corners
@buffer UFR
BP: [R' D' R, U]

# FMC
@kind fmc
Scramble: B L2 [R' D' R, U] L' D R2 F'
Skeleton: F R2 D' L L2 B'
`;

describe("`algsmith search`", () => {
  const cli = useCli();
  before(() => cli.write("a.alg", SHEET));
  const answers = (what, place, ...flags) =>
    cli.json(["search", what, `a.alg:${place}`, ...flags]).answers.map(({ moves }) => moves);
  const errorOf = (...args) => {
    const { status, stdout, stderr } = cli.run(["search", ...args]);
    return `${status} ${stdout}${stderr.trim()}`;
  };

  it("solves from the cursor, proves the shortest, and leaves the file alone", () => {
    assert.ok(endsSolved(`${SCRAMBLE} ${answers("solve", 6)[0]}`));
    const { stdout, stderr } = cli.run(["search", "optimal", "a.alg:6", "--limit", "1"]);
    assert.equal(stdout, `${inverseOf(SCRAMBLE)}\n`);
    assert.match(stderr, /Proven shortest: 7 moves/);
    assert.equal(readFileSync(join(cli.folder, "a.alg"), "utf8"), SHEET);
  });

  it("tries every colour for a cross", () => {
    const found = cli.json(["search", "step", "a.alg:6", "--goal", "cross", "--limit", "99"]).answers;
    assert.equal(new Set(found.map(({ remark }) => remark)).size, 6);
  });

  it("finds other algs and scrambles for a case", () => {
    const found = answers("other-moves", 3, "--moves", "R U", "--exact");
    assert.ok(found.length > 0);
    for (const moves of found) assert.ok(/^[RU2' ]+$/.test(moves) && endsSolved(`${moves} (${UA})'`), moves);
    const [scramble] = answers("case-scramble", 3);
    const aufs = ["", "U", "U2", "U'"];
    assert.ok(aufs.some((first) => aufs.some((last) => endsSolved(`${scramble} ${first} ${UA} ${last}`))));
    assert.match(errorOf("shorter", "a.alg:6"), /^1 Shorter.* Proven shortest: nothing .*fewer than 7 moves/);
  });

  it("finds commutators, insertions and a solution by the sheet's algs", () => {
    assert.ok(endsSolved(`${answers("commutator", 10)[0]} [U, R' D' R]`));
    assert.ok(endsSolved(`B L2 [R' D' R, U] L' D R2 F' ${answers("insertions", 15)[0]}`));
    assert.ok(endsSolved(`${UA} ${answers("named", 3)[0]}`));
  });

  it("gives the lines that complete a section", () => {
    const text = readFileSync("examples/pll.alg", "utf8").replace(/^H:.*\n(?:\s+\S.*\n)*/m, "");
    const line = text.trimEnd().split("\n").length;
    const { stdout } = cli.run(["search", "missing", `${cli.write("pll.alg", text)}:${line}`]);
    assert.match(stdout, /^H: M2 U M2 U2 M2 U M2\n(?: {3}\S.*\n){2}$/);
    assert.deepEqual(problemsIn(text + stdout), []);
  });

  it("prints the algs found so far when Ctrl+C stops the search for missing cases", async () => {
    const text = "# ZBLL\n@kind zbll\nT 49: r U R' U' r' F R F'\n";
    const showsProgress = "--import=data:text/javascript,process.stderr.isTTY=true";
    const args = [showsProgress, cli.path, "search", "missing", `${cli.write("zbll.alg", text)}:3`];
    const env = { ...process.env, ALGSMITH_HOME: join(cli.folder, "home") };
    const child = spawn(process.execPath, args, { cwd: cli.folder, env });
    let [stdout, stderr] = ["", ""];
    child.stdout.on("data", (chunk) => (stdout += chunk));
    child.stderr.on("data", (chunk) => {
      if (/[1-9]\d* found/.test((stderr += chunk)) && !child.killed) child.kill("SIGINT");
    });
    assert.equal((await once(child, "close"))[0], 130);
    const unsolved = Number(/stopped with no alg yet for (\d+)/.exec(stderr)?.[1] ?? 0);
    assert.equal(stdout.match(/^T \d+: /gm).length + unsolved, 71);
    assert.deepEqual(problemsIn(text + stdout), []);
  }).timeout(120_000);

  it("says which missing pairs it did not search for", () => {
    const grid = "@kind comms\n@buffer UFR\n\tUBL\tUBR\tRDF\nUBL\t\t\t[R' D' R, U2]\nUBR\nRDF\n";
    const { stdout, stderr } = cli.run(["search", "missing", `${cli.write("grid.alg", grid)}:4`]);
    assert.equal(stdout.trim().split("\n").length, 4);
    assert.match(stderr, /left out 372 missing pairs/);
  });

  it("names the place of what it cannot do", () => {
    assert.match(errorOf("solve", "a.alg:1"), /^1 error: a.alg:1: There is no alg here/);
    assert.match(
      errorOf("missing", `${cli.write("b.alg", "R U")}:1`),
      /^1 error: b.alg:1: this section is no known set/,
    );
    assert.match(errorOf("solve", "a.alg:99"), /^2 error: a.alg has no line 99/);
    assert.match(errorOf("solve", "a.alg"), /^2 .*Give a file and a line/);
    cli.run(["convert", "a.alg", "a.xlsx"]);
    assert.match(errorOf("solve", "a.xlsx:1"), /^2 error: a.xlsx has no lines/);
  });

  it("warns that the alg is wrong, and refuses wrong options and a step of a Pyraminx", () => {
    const wrong = cli.write("wrong.alg", `# PLL\n@kind pll\nUb: ${UA}`);
    assert.match(errorOf("case-scramble", `${wrong}:3`), /warning: wrong.alg:3: This solves Ua, not Ub/);
    assert.match(errorOf("other-moves", "a.alg:3", "--moves", "R Q"), /^2 error: --moves: /);
    const pyraminx = cli.write("pyraminx.alg", "@puzzle pyraminx\nScramble: R U");
    assert.match(errorOf("step", `${pyraminx}:2`), /^1 error: .* no cross, pair or block comes next/);
  });

  it("estimates an algset without generating it", () => {
    const job = cli.write("a.algset.json", readFileSync("test/fixtures/formats/job.algset.json"));
    const { seconds, megabytes } = cli.json(["batch", job, "--estimate"]);
    assert.ok(seconds > 0 && megabytes > 0);
  });
});
