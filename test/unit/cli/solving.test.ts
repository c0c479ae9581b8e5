import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { useCli } from "../../support/cli.js";
import { cubingStickers } from "../support/cubing.js";

const RANDOM = "L' U R' D R B' D2 R U' F L' R2 B2 R U2 D2 R F2 B2 R2 U F' D B L2 U'";
const SUNE = "R U R' U R U2 R'";
/** Leaves no room for a large table. */
const SMALL = ["--memory", "60"];
const AS_TERMINAL = { NODE_OPTIONS: "--import=data:text/javascript,process.stderr.isTTY=true" };

const coloursAfter = (alg, size = 3) =>
  cubingStickers(alg, size)
    .map((place) => "URFDLB"[Math.floor(place / size ** 2)])
    .join("");
const isSolvedBy = (alg, size = 3) =>
  new RegExp(`^((.)\\2{${size ** 2 - 1}})+$`).test(coloursAfter(alg, size));
const lengthOf = (alg) => alg.split(" ").length;

describe("the command line's searches", function () {
  this.timeout(60_000);
  const cli = useCli();

  /** `watch` is called with the process and its output so far, at the start and whenever there is more. */
  async function run(args, { input = "", env = {}, watch = undefined } = {}) {
    const child = spawn(process.execPath, [cli.path, ...args], {
      env: { ...process.env, ALGSMITH_HOME: join(cli.folder, "home"), ...env },
      timeout: 50_000,
      killSignal: "SIGKILL",
    });
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) {
      child[name].setEncoding("utf8").on("data", (text) => {
        output[name] += text;
        watch?.(child, output);
      });
    }
    if (watch) child.stdin.write(input);
    else child.stdin.end(input);
    const [status] = await once(child, "close");
    return { status, ...output, lines: output.stdout.split("\n").slice(0, -1) };
  }

  async function linesOf(args, options?) {
    const { status, stderr, lines } = await run([...args, ...SMALL], options);
    assert.deepEqual([status, stderr], [0, ""]);
    return lines;
  }

  async function assertFails(args, exitCode, message, options?) {
    const { status, stdout, stderr } = await run(args, options);
    assert.deepEqual([status, stdout], [exitCode, ""], args.join(" "));
    assert.match(stderr, /^error: .*\n$/);
    assert.match(stderr, message);
  }

  it("take moves on the inverse scramble as premoves", async () => {
    assert.deepEqual(await linesOf(["solve", "R U F ^(D)", "--optimal"]), ["F' U' R' D"]);
    const [solution] = await linesOf(["solve", "^(L B) R U ^(D2 F) F"]);
    assert.ok(isSolvedBy(`F' D2 B' L' R U F ${solution}`), solution);
  });

  const interruptingAt = (stream, pattern) => (child, output) => {
    if (pattern.test(output[stream]) && !child.killed) child.kill("SIGINT");
  };

  describe("solve", () => {
    it("answers scrambles and sticker strings line by line, and goes on after a bad one", async () => {
      const stickers = coloursAfter(RANDOM);
      const flipped = [...coloursAfter("")];
      [flipped[7], flipped[19]] = [flipped[19], flipped[7]];
      const states = [
        RANDOM,
        stickers,
        stickers.replace(/.{9}/g, "$& "),
        "M E x",
        "",
        "R Q",
        flipped.join(""),
        stickers.slice(1),
      ];
      const { status, stderr, lines } = await run(["solve", "-", ...SMALL], { input: states.join("\r\n") });
      assert.deepEqual([status, stderr, lines.length], [1, "", states.length]);
      for (const line of lines.slice(0, 3))
        assert.ok(isSolvedBy(`${RANDOM} ${line}`) && lengthOf(line) <= 20, line);
      assert.ok(isSolvedBy(`M E x ${lines[3]}`));
      assert.equal(lines[4], "");
      assert.match(lines[5], /^error: column 3: /);
      assert.match(lines[6], /^error: An edge is flipped/);
      assert.match(lines[7], /^error: A 3x3x3 has 54 stickers, not 53/);
    });

    it("finds the shortest solutions, and says when there is none", async () => {
      assert.deepEqual(await linesOf(["solve", `${SUNE} ${SUNE} (${SUNE})'`, "--optimal"]), [
        "R U2 R' U' R U' R'",
      ]);
      const checkers = "R2 L2 U2 D2 F2 B2";
      const all = await linesOf(["solve", checkers, "--all"]);
      assert.equal(new Set(all).size, 6);
      assert.ok(all.every((line) => lengthOf(line) === 6 && isSolvedBy(`${checkers} ${line}`)));
      const [both] = await linesOf(["solve", "-", "--limit", "2"], { input: checkers });
      assert.equal(both.split("\t").filter((each) => all.includes(each)).length, 2);
      await assertFails(["solve", SUNE, "--optimal", "--depth", "6"], 1, /no solution of at most 6 moves/);
    });

    it("keeps to chosen moves, goals, starts and cubes", async () => {
      assert.deepEqual(await linesOf(["solve", "R L' x'", "--moves", "M U"]), ["M'"]);
      assert.deepEqual(await linesOf(["solve", `${SUNE} F`, "--goal", "cross"]), ["F'"]);
      assert.deepEqual(
        await linesOf(["solve", "R U", "--goal", "DR", "--starts-with", "U2"]).then(
          ([line]) => line.split(" ")[0],
        ),
        "U2",
      );
      assert.deepEqual(await linesOf(["solve", "U R U' R' U2", "--moves", "R U", "--auf"]), [
        "(U2) R U R' (U')",
      ]);
      const [pocket] = await linesOf(["solve", coloursAfter(RANDOM, 2)]);
      assert.ok(isSolvedBy(`${RANDOM} ${pocket}`, 2) && lengthOf(pocket) <= 11, pocket);
      assert.deepEqual(await linesOf(["solve", "Rw U", "--puzzle", "4x4x4"]), ["U' Rw'"]);
      await assertFails(["solve", "F", "--moves", "R U"], 1, /R, U/);
    });

    it("lists every solution to a depth, by length or by effort", async () => {
      const args = ["solve", "R U R'", "--goal", "f2l", "--moves", "R U F", "--depth", "7"];
      const byLength = await linesOf([...args, "--all"]);
      assert.deepEqual(byLength.map(lengthOf), byLength.map(lengthOf).sort());
      assert.deepEqual([lengthOf(byLength[0]), lengthOf(byLength.at(-1))], [3, 7]);
      assert.deepEqual(
        (await linesOf([...args, "--limit", "2"])).map(lengthOf),
        byLength.slice(0, 2).map(lengthOf),
      );
      const { solution, length, solutions } = JSON.parse(
        (await linesOf([...args, "--all", "--rank", "effort", "--json"]))[0],
      );
      assert.deepEqual([solution, length], ["R U' R'", 3]);
      assert.deepEqual(solutions.map(({ moves }) => moves).sort(), byLength.toSorted());
      assert.ok(solutions.slice(1).every(({ effort }, index) => effort >= solutions[index].effort));
    });

    it("goes from one state to another", async () => {
      const [line] = await linesOf(["solve", RANDOM, "--target", coloursAfter(SUNE)]);
      assert.equal(coloursAfter(`${RANDOM} ${line}`), coloursAfter(SUNE));
    });

    it("shows progress on a terminal, and prints the best so far on Ctrl+C", async () => {
      const watch = interruptingAt("stderr", /best so far has \d+ moves/);
      const { status, lines, stderr } = await run(["solve", RANDOM, "--improve", "100", ...SMALL], {
        env: AS_TERMINAL,
        watch,
      });
      assert.deepEqual([status, lines.length], [130, 1]);
      assert.ok(isSolvedBy(`${RANDOM} ${lines[0]}`));
      assert.ok(stderr.endsWith("\r\x1b[K"));
    });

    it("says on Ctrl+C what it has ruled out", async () => {
      const watch = interruptingAt("stderr", /% of 1\d\./);
      const { status, stdout, stderr } = await run(["solve", RANDOM, "--optimal", "--memory", "20"], {
        env: AS_TERMINAL,
        watch,
      });
      assert.deepEqual([status, stdout], [130, ""]);
      assert.match(stderr, /error: Stopped before a solution was found. None has fewer than 1\d moves.\n$/);
    });

    it("stops waiting for input on Ctrl+C", async () => {
      const { status, lines } = await run(["solve", "-", ...SMALL], {
        input: "R\n",
        watch: interruptingAt("stdout", /\n/),
      });
      assert.deepEqual([status, lines], [130, ["R'"]]);
    });
  });

  describe("scramble", () => {
    it("gives the states that the seed fixes, whatever the count", async () => {
      const args = ["scramble", "--kind", "ll", "--seed", "Zürich 🧊"];
      const [three, two] = [
        await linesOf([...args, "--count", "3"]),
        await linesOf([...args, "--count", "2"]),
      ];
      assert.equal(new Set(three).size, 3);
      assert.deepEqual(two, three.slice(0, 2));
      assert.equal(coloursAfter(two[1]), "FULUUUUURFLURRRRRRBFUFFFFFFDDDDDDDDDLBRLLLLLLBRUBBBBBB");
    });

    it("takes the kind from --case or --length", async () => {
      assert.deepEqual(
        (await linesOf(["scramble", "--length", "7", "--puzzle", "5x5x5"])).map(lengthOf),
        [7],
      );
      const [scramble] = await linesOf(["scramble", "--case", "T perm"]);
      assert.equal(cli.json(["info", `(${scramble})'`]).case, "PLL T");
    });

    it("ends quietly when its reader leaves", async () => {
      const watch = (child) => child.stdout.destroy();
      const { status, stderr } = await run(["scramble", "--count", "100000000", ...SMALL], { watch });
      assert.deepEqual([status, stderr], [0, ""]);
    });
  });

  describe("tables", () => {
    it("lists and clears tables, and nothing else in their folder", async () => {
      const env = { ALGSMITH_HOME: join(cli.folder, "listed") };
      assert.deepEqual(await run(["tables", "list"], { env }), {
        status: 0,
        stdout: "",
        stderr: "",
        lines: [],
      });
      const [table, note] = ["old-v1.table", "note.txt"].map((name) =>
        join(env.ALGSMITH_HOME, "tables", name),
      );
      mkdirSync(join(env.ALGSMITH_HOME, "tables"), { recursive: true });
      for (const path of [table, note]) writeFileSync(path, Buffer.alloc(1_500_000));
      assert.deepEqual((await run(["tables", "list"], { env })).lines, [`old-v1    1.5 MB  ${table}`]);
      assert.deepEqual((await run(["tables", "clear"], { env })).lines, ["Freed 1.5 MB."]);
      assert.deepEqual(
        [table, note].map((path) => existsSync(path)),
        [false, true],
      );
    });

    it("solves where no table can be kept, but will not build one there", async () => {
      const readOnly = join(cli.folder, "read-only");
      mkdirSync(readOnly);
      chmodSync(readOnly, 0o555);
      const homes = [[join(cli.folder, cli.write("a file", "")), /not a folder/]];
      // Neither root nor Windows heeds the mode.
      if (process.getuid?.()) homes.push([readOnly, /permission denied/]);
      for (const [home, cause] of homes) {
        const env = { ALGSMITH_HOME: home };
        const { status, lines } = await run(["solve", SUNE, "--optimal", ...SMALL], { env });
        assert.deepEqual([status, lines], [0, ["R U2 R' U' R U' R'"]]);
        await assertFails(["tables", "build", "optimal"], 2, cause, { env });
      }
    });
  });

  it("refuses a wrong call with its cause", async () => {
    const CALLS = [
      ["solve R --memory 1", /memory limit of 1 MB/],
      ["tables build optimal --memory 50", /memory limit of 50 MB/],
      ["tables build quick", /two-phase, optimal/],
      ["solve R --threads 0", /--threads.*from 1 to/],
      ["solve R --depth x", /--depth.*whole number/],
      ["solve R --goal nirvana", /--goal.*cross, x-cross/],
      ["solve - --moves RQ", /--moves: “RQ” is not a move/],
      ["solve R --target Q", /--target: column 1/],
      ["solve R --improve 1 --optimal", /--improve.*cannot be used with.*--optimal/],
      ["scramble --kind zz", /--kind.*standard, moves/],
      ["scramble --kind zbll --puzzle 4x4x4", /4x4x4 has no scramble of the kind “zbll”/],
      ["scramble --kind ll --case Ua", /--case does not go with --kind ll/],
    ];
    for (const [call, cause] of CALLS) await assertFails(call.split(" "), 2, cause);
  });
});
