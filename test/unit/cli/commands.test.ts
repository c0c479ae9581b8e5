import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import {
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver/node";
import { useCli } from "../../support/cli.js";

describe("the command line", () => {
  const cli = useCli();

  describe("check", () => {
    it("reports each problem with its place and the whole mended alg", () => {
      const file = cli.write("a.csv", 'a,"R U\nF U"\nb,"[R, U"\n');
      const problem = {
        line: 3,
        column: 4,
        cell: "B2",
        severity: "error",
        code: "syntax",
        message: "This “[” is never closed.",
      };
      assert.deepEqual(cli.json(["check", file]), [
        {
          file,
          algs: 3,
          judged: 0,
          named: 0,
          problems: [{ ...problem, fixes: [{ title: "Add “]”", text: "[R, U]", safe: false }] }],
        },
      ]);
      const { status, stdout } = cli.run(["check", file]);
      assert.equal(status, 1);
      assert.match(stdout, /^a\.csv:3:4: error: B2: This “\[” is never closed\. \[syntax\]/);
    });

    it("passes with only warnings, and goes on past a file it cannot read", () => {
      const file = cli.write("b.alg", "R1 U");
      assert.equal(cli.run(["check", file]).status, 0);
      const { status, stdout, stderr } = cli.run([
        "check",
        "missing.alg",
        cli.write("c.alg", Buffer.from([1, 0, 0, 9, 9, 9, 9, 9, 9])),
        file,
      ]);
      assert.equal(status, 2);
      assert.match(
        stderr,
        /^error: cannot read missing\.alg: there is no such file.*\nerror: cannot read c\.alg: it is not a text file\n$/,
      );
      assert.match(stdout, /b\.alg: 1 alg, 0 errors, 1 warning/);
    });

    it("fixes a file in the encoding that it was saved in", () => {
      const encodings = [
        (text) => Buffer.from(`\ufeff${text}`),
        (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
        (text) => Buffer.from(text, "utf16le").swap16(),
        (text) => Buffer.from(text.replace("’", "\x92"), "latin1"),
      ];
      for (const encode of encodings) {
        const file = cli.write("d.alg", encode("# Zoé\r\n[R’, U\r\n"));
        assert.deepEqual(cli.json(["check", "--unsafe-fixes", file]), [
          { file, algs: 1, judged: 1, named: 0, fixed: 1, problems: [] },
        ]);
        assert.deepEqual(readFileSync(join(cli.folder, file)), encode("# Zoé\r\n[R’, U]\r\n"));
      }
    });

    it("refuses a file over 20 MB", () => {
      const [{ problems }] = cli.json(["check", cli.write("e.alg", "R U\n".repeat(5_300_000))]);
      assert.deepEqual(
        problems.map(({ code }) => code),
        ["limit"],
      );
    });

    it("refuses a file that would fill the heap, and goes on to the next", () => {
      const files = [cli.write("many.alg", "R U\n".repeat(200_000)), cli.write("few.alg", "R U\n")];
      const { stdout } = cli.run(["check", ...files], "", { NODE_OPTIONS: "--max-old-space-size=64" });
      assert.match(stdout, /^many\.alg:1:1: error: .*fit in the memory.*\[limit\]$/m);
      assert.match(stdout, /^few\.alg: 1 alg/m);
    });

    it("finds nothing wrong in the examples", () => {
      const reports = cli.json([
        "check",
        ...readdirSync("examples").map((name) => resolve("examples", name)),
      ]);
      assert.ok(reports.length > 2 && reports.every(({ algs }) => algs > 0));
      assert.deepEqual(
        reports.flatMap(({ problems }) => problems),
        [],
      );
    });
  });

  describe("info", () => {
    it("describes an alg", () => {
      const { effort, cycles, ...facts } = cli.json(["info", "[R]"]);
      assert.ok(effort > 0 && effort < 2);
      assert.match(cycles[0], /^Corners: UFR → /);
      assert.deepEqual(facts, {
        moves: "R",
        cases: [],
        facelets: "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB",
        cubies: {
          cp: [4, 1, 2, 0, 7, 5, 6, 3],
          co: [2, 0, 0, 1, 1, 0, 0, 2],
          ep: [8, 1, 2, 3, 11, 5, 6, 7, 4, 9, 10, 0],
          eo: Array(12).fill(0),
          so: [0, 1, 2, 3, 4, 5],
        },
        metrics: { htm: 1, qtm: 1, stm: 1, qstm: 1, etm: 1, rtm: 0 },
        metricsAfterCancelling: { htm: 1, qtm: 1, stm: 1, qstm: 1, etm: 1, rtm: 0 },
        order: 4,
        case: null,
      });
    });

    it("also counts after cancelling, in the last column of a line", () => {
      const [alg, counts] = ["[R: [R D R', U2]]", "9 HTM, 12 QTM, 9 STM, 12 QSTM, 9 ETM, 0 RTM"];
      assert.match(cli.run(["info", alg]).stdout, new RegExp(`^count +10 HTM.*\ncancelled ${counts}$`, "m"));
      const columns = cli.run(["info", "-"], alg).stdout.trim().split("\t");
      assert.deepEqual([columns[2], columns.at(-1)], ["3", counts]);
    });

    it("names the case", () => {
      const algs = "M2 U M U2 M' U M2\nR U R' U R U2 R'\n";
      assert.deepEqual(
        cli
          .run(["info", "-", "--json"], algs)
          .stdout.trim()
          .split("\n")
          .map((line) => JSON.parse(line).case),
        ["PLL Ua", "OLL 27"],
      );
    });

    it("never reads a colon as a label, and takes the puzzle", () => {
      const { moves, facelets } = cli.json(["info", "F: 3Rw U", "--puzzle", "4x4x4"]);
      assert.deepEqual([moves, facelets.length], ["F 3Rw U F'", 96]);
    });

    it("answers a bad line and goes on", () => {
      const { status, stdout } = cli.run(["info", "-", "--json"], "R U\r\nR Q\nR U R' U'\n");
      const answers = stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
      assert.deepEqual(
        answers.map(({ order, error }) => order ?? error),
        [105, "column 3: “Q” is not a move.", 6],
      );
      assert.equal(status, 1);
    });
  });

  describe("transform", () => {
    it("refuses an endless line of input, and goes on to the next", () => {
      const { stdout, status } = cli.run(["transform", "invert", "-"], `${"R ".repeat(1_100_000)}\nR U\n`);
      assert.equal(stdout, "error: This line is longer than 2 MB.\nU' R'\n");
      assert.equal(status, 1);
    });

    it("chains steps, for one alg or one a line", () => {
      assert.equal(cli.run(["transform", "mirror,invert", "R U"]).stdout, "U L\n");
      assert.equal(
        cli
          .run(["transform", "expand,simplify", "-", "--fixpoint"], "[R: R U]\n$a\n")
          .stdout.replace(/:.*/, ""),
        "R2 U R'\nerror\n",
      );
    });

    it("says when steps never settle", () => {
      const { status, stderr } = cli.run(["transform", "invert", "R U", "--fixpoint"]);
      assert.deepEqual([status, /keeps changing/.test(stderr)], [1, true]);
    });
  });

  describe("image", () => {
    it("prints SVG or writes it to a file", () => {
      const { stdout } = cli.run(["image", "R U R' U R U2 R'", "--case", "--mask", "oll"]);
      assert.match(stdout, /^<svg .*<\/svg>\n$/);
      assert.notEqual(cli.run(["image", "R U R' U R U2 R'", "--mask", "oll"]).stdout, stdout);
      cli.run(["image", "R U R' U R U2 R'", "--case", "--mask", "oll", "--out", "a.svg"]);
      assert.equal(readFileSync(join(cli.folder, "a.svg"), "utf8"), stdout);
    });
  });

  it("exits with 2 and one clear message for a wrong call", () => {
    const calls = [
      ["frob"],
      ["info"],
      ["info", "R", "--frob"],
      ["info", "R", "--puzzle", "22x22x22"],
      ["transform", "frob", "R"],
    ];
    calls.push(
      ["image", "R", "--view", "frob"],
      ["image", "R", "--mask", "frob"],
      ["image", "R", "--out", "no/such/a.svg"],
      ["image", "R", "--out", "a.png"],
    );
    for (const call of calls) {
      const { status, stdout, stderr } = cli.run(call);
      assert.deepEqual([status, stdout], [2, ""], call.join(" "));
      assert.match(stderr, /^error: .*\n(\(Did.*\n)?$/);
    }
  });

  it("serves any editor over standard input and output", async () => {
    const server = spawn(process.execPath, [cli.path, "lsp", "--stdio"]);
    const connection = createMessageConnection(
      new StreamMessageReader(server.stdout),
      new StreamMessageWriter(server.stdin),
    );
    try {
      const published = new Promise((done) =>
        connection.onNotification("textDocument/publishDiagnostics", done),
      );
      connection.listen();
      await connection.sendRequest("initialize", { processId: null, rootUri: null, capabilities: {} });
      const textDocument = { uri: "file:///a.alg", languageId: "alg", version: 1, text: "R U Q\nR U" };
      await connection.sendNotification("textDocument/didOpen", { textDocument });
      assert.match(JSON.stringify(await published), /“Q” is not a move/);
      const answer = await connection.sendRequest("textDocument/hover", {
        textDocument,
        position: { line: 1, character: 0 },
      });
      assert.match(JSON.stringify(answer), /Order 105/);
      assert.doesNotMatch(JSON.stringify(answer), /data:image/);

      // As Helix does: its settings have no section, and its cursor is one character wide.
      await connection.sendNotification("workspace/didChangeConfiguration", { settings: { metric: "qtm" } });
      await connection.sendNotification("workspace/didChangeConfiguration", { settings: {} });
      const range = { start: { line: 1, character: 0 }, end: { line: 1, character: 1 } };
      const ask = async (method, more = {}) =>
        JSON.stringify(await connection.sendRequest(method, { textDocument, range, ...more }));
      assert.match(await ask("textDocument/inlayHint"), /2 QTM/);
      assert.match(await ask("textDocument/codeAction", { context: { diagnostics: [] } }), /Invert: U' R'/);
    } finally {
      connection.dispose();
      server.kill();
    }
  });
});
