import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { listPresets } from "../../../core/algset/index.js";
import { ensureGnuParallel } from "../../../scripts/lib/gnuParallel.js";
import { ocllJob, pllJob } from "../../support/algsets.js";
import { useCli } from "../../support/cli.js";

/** The `@kind` that each preset's sheet gets, and a depth that is quick. */
const PRESET_SHEETS = {
  OCLL: ["oll", 13],
  OLL: ["oll", 11],
  PLL: ["pll", 13],
  COLL: ["coll", 11],
  OLLCP: ["ollcp", 11],
  CMLL: ["cmll", 10],
  "2GLL": ["zbll", 15],
  ZBLL: ["zbll", 12],
  F2L: ["f2l", 7],
  ZBLS: ["zbls", 8],
  VLS: ["wv", 9],
  WV: ["wv", 9],
  EOLR: ["none", 7],
  CLL: ["cll", 9],
  EG: ["eg", 8],
  L4E: [undefined, 7],
  L2L: [undefined, 7],
  "Megaminx OCLL": ["none", 11],
};

const SHOWS_PROGRESS = "--import=data:text/javascript,process.stderr.isTTY=true";

describe("algsmith batch", () => {
  const cli = useCli();
  const homeBefore = process.env.ALGSMITH_HOME;
  before(() => (process.env.ALGSMITH_HOME = join(cli.folder, "home")));
  after(() => (homeBefore ? (process.env.ALGSMITH_HOME = homeBefore) : delete process.env.ALGSMITH_HOME));

  const jobFile = (name, job) => cli.write(`${name}.algset.json`, JSON.stringify(job));
  const read = (name) => readFileSync(join(cli.folder, name), "utf8");
  const mistakesIn = (reports) =>
    reports.flatMap(({ file, problems }) =>
      problems
        .filter(({ severity }) => severity !== "hint")
        .map(({ line, message }) => `${file}:${line}: ${message}`),
    );

  function assertFails(args, exitCode, message) {
    const { status, stdout, stderr } = cli.run(["batch", ...args]);
    assert.deepEqual([status, stdout], [exitCode, ""], stderr);
    assert.match(stderr, message);
  }

  it("runs a preset with no job file", () => {
    const names = cli.json(["batch", "--preset", "ocll", "--keep", "1"]).cases.map(({ name }) => name);
    assert.deepEqual(
      names,
      [21, 22, 23, 24, 25, 26, 27].map((number) => `OLL ${number}`),
    );
    assert.match(cli.run(["batch", "--preset", "ZZ"]).stderr, /there is no preset “ZZ”. There are .*PLL/);
    assert.match(cli.run(["batch"]).stderr, /either a job's file or --preset/);
  });

  it("prints JSON, quietly, and leaves no checkpoint of a quick job", () => {
    const { status, stdout, stderr } = cli.run([
      "batch",
      jobFile("ocll", ocllJob(15)),
      "--json",
      "--keep",
      "1",
    ]);
    assert.deepEqual([status, stderr], [0, ""]);
    const { cases } = JSON.parse(stdout);
    assert.deepEqual(
      cases.map(({ algs }) => algs.length),
      [1, 1, 1, 1, 1, 1, 1],
    );
    const { number, name, setup, found, algs } = cases[0];
    assert.deepEqual([number, name, setup, found > 1], [1, "OLL 26", "R U R' U R U2 R'", true]);
    assert.deepEqual(Object.keys(algs[0]), ["before", "moves", "after", "stm", "sqtm", "esq", "effort"]);
    assert.ok(!existsSync(join(cli.folder, "home", "checkpoints")));
  });

  it("writes a sheet that passes the checks, for every preset", function () {
    this.timeout(180_000);
    const sheets = listPresets().map(({ name, job }) => {
      const [kind, depth] = PRESET_SHEETS[name];
      const file = jobFile(name, {
        ...job,
        subgroups: job.subgroups.map((each) => ({
          ...each,
          depth: Math.min(each.depth, each.triggers ? 6 : depth),
        })),
      });
      assert.equal(cli.run(["batch", file, "--keep", "4", "--out", `${name}.alg`]).status, 0);
      assert.equal(/^@kind (.*)/m.exec(read(`${name}.alg`))?.[1], kind, name);
      return `${name}.alg`;
    });
    const reports = cli.json(["check", ...sheets]);
    assert.deepEqual(mistakesIn(reports), []);
    for (const { file, algs } of reports)
      assert.equal(algs, read(file).match(/ \/\/ (?:effort|stm) /g).length, file);
  });

  it("writes the format that --out names", () => {
    const job = jobFile("formats", ocllJob(9, { keep: 2 }));
    for (const extension of ["xlsx", "csv", "html", "json"]) {
      assert.equal(
        cli.run(["batch", job, "--out", `set.${extension}`]).stdout,
        `set.${extension}: 7 cases, 6 algs\n`,
      );
    }
    const reports = cli.json(["check", "set.xlsx", "set.csv"]);
    assert.deepEqual([mistakesIn(reports), reports.map(({ algs }) => algs)], [[], [6, 6]]);
    assert.match(read("set.xlsx"), /xl\/media\/.*\.png/);
    assert.equal(read("set.html").match(/<svg/g).length, 3);
    assert.equal(JSON.parse(read("set.json")).cases.length, 7);
  });

  it("refuses a faulty job or call before any search", () => {
    const endless = jobFile("endless", pllJob("R U F", 26));
    const faulty = jobFile("faulty", pllJob("R U Q", 26, { equivalences: "{UF XY}" }));
    assertFails(
      [faulty],
      1,
      /^error: faulty\.algset\.json: equivalences, column 5: .*\nerror: faulty\.algset\.json: subgroups\[0\]\.moves, column 5: .*\n$/,
    );
    assertFails(
      [cli.write("broken.json", '{\n"puzzle" 3}')],
      2,
      /broken\.json: it is not valid JSON in line 2/,
    );
    assertFails([endless, "--out", "set.pdf"], 2, /set\.pdf: its extension must be/);
    assertFails([endless, "--out", "nowhere/set.alg"], 2, /there is no such file or folder/);
    assertFails([endless, "--out", endless], 2, /it is being read/);
    assertFails([endless, "--shard", "5/4"], 2, /Give I\/N/);
  });

  for (const signal of ["SIGINT", "SIGTERM"] as const) {
    it(`shows a bar on a terminal, keeps what was found at ${signal}, and resumes`, async () => {
      const job = jobFile("long", pllJob("R U F", 24, { keep: signal.length }));
      const stoppedRun = async (...options) => {
        const child = spawn(
          process.execPath,
          [SHOWS_PROGRESS, cli.path, "batch", job, "--json", ...options],
          { cwd: cli.folder, timeout: 50_000, killSignal: "SIGKILL" },
        );
        const output = { stdout: "", stderr: "" };
        child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
        child.stderr.setEncoding("utf8").on("data", (text) => {
          output.stderr += text;
          if (/[█░]{20} \d+%.* [1-9]\d*\/21 cases/.test(output.stderr) && !child.killed) child.kill(signal);
        });
        const [status] = await once(child, "close");
        const { complete, cases } = JSON.parse(output.stdout);
        assert.deepEqual([status, complete, cases.some(({ algs }) => algs.length > 0)], [130, false, true]);
        return output.stderr;
      };
      assert.match(await stoppedRun(), /The same command resumes\.\n$/);
      if (signal === "SIGTERM") assert.match(await stoppedRun(), /^Resuming an earlier run at \d+%/);
      else assert.doesNotMatch(await stoppedRun("--afresh"), /Resuming/);
    });
  }

  it("replaces its own partial result when it resumes, and never a complete one by a partial one", async () => {
    const job = jobFile("stopped", pllJob("R U F", 24, { keep: 2 }));
    const saved = () => readFileSync(join(cli.folder, "stopped.alg"), "utf8");
    const stoppedRun = async (...options) => {
      const args = [SHOWS_PROGRESS, cli.path, "batch", job, "--out", "stopped.alg", ...options];
      const env = { ...process.env, ALGSMITH_HOME: join(cli.folder, "home") };
      const child = spawn(process.execPath, args, { cwd: cli.folder, env });
      let stderr = "";
      child.stderr.setEncoding("utf8").on("data", (text) => {
        if (/[█░]{20} \d+%/.test((stderr += text)) && !child.killed) child.kill("SIGINT");
      });
      const [status] = await once(child, "close");
      return { status, stderr };
    };
    assert.equal((await stoppedRun()).status, 130);
    const resumed = await stoppedRun();
    assert.deepEqual([resumed.status, /warning|error/.test(resumed.stderr)], [130, false]);

    const edited = `${saved()}// my notes\n`;
    cli.write("stopped.alg", edited);
    assert.equal((await stoppedRun()).status, 2);
    assert.match((await stoppedRun("--force")).stderr, /stopped\.alg is left as it was/);
    assert.equal(saved(), edited);
  });

  describe("shards", () => {
    const SHARDS = ["part-1.json", "part-2.json", "part-3.json"];
    before("make them with GNU Parallel", function () {
      this.timeout(300_000);
      const command = [process.execPath, cli.path, "batch", jobFile("pll", pllJob("R U F", 15, { keep: 3 }))];
      const options = ["--shard", "{}/3", "--threads", "1", "--out", "part-{}.json"];
      execFileSync(
        ensureGnuParallel(),
        ["--quote", "--halt", "now,fail=1", ...command, ...options, ":::", "1", "2", "3"],
        { cwd: cli.folder, env: { ...process.env, PARALLEL_HOME: cli.folder } },
      );
    });

    it("share out the algs, and merge to exactly the unsharded result", () => {
      const counts = SHARDS.map((name) =>
        JSON.parse(read(name)).cases.reduce((sum, { found }) => sum + found, 0),
      );
      assert.ok(Math.max(...counts) < 2 * Math.min(...counts), String(counts));
      for (const options of [[], ["--json", "--keep", "2"]]) {
        const whole = cli.run(["batch", "pll.algset.json", ...options]);
        assert.equal(whole.status, 0);
        assert.deepEqual(cli.run(["batch", "merge", ...SHARDS.toReversed(), ...options]), whole);
      }
    });

    it("are refused by name when missing, repeated, foreign, unfinished or damaged", () => {
      const [first, second, third] = SHARDS;
      const refuses = (last, message) => assertFails(["merge", first, third, ...last], 2, message);
      const edited = (from, to) => [cli.write("edited.json", read(second).replace(from, to))];
      cli.run(["batch", "pll.algset.json", "--shard", "2/3", "--hands", "left", "--out", "left.json"]);
      cli.run(["batch", "pll.algset.json", "--shard", "2/30", "--out", "small.json"]);
      refuses([], /shard 2\/3 is missing/);
      refuses([second, second], /shard 2\/3 is given twice, as part-2\.json and as part-2\.json/);
      refuses(["left.json"], /left\.json is a shard of another job than part-1\.json/);
      refuses(["small.json"], /small\.json is one of 30 shards/);
      refuses(["pll.algset.json"], /pll\.algset\.json: it is not a shard/);
      refuses(edited('"complete":true', '"complete":false'), /edited\.json: shard 2\/3 was stopped early/);
      refuses(edited('"found":', '"found":1'), /edited\.json: it is damaged/);
      refuses([second, "--keep", "4"], /kept only 3/);
    });
  });
});
