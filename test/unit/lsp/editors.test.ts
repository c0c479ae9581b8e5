import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { join } from "node:path";
import {
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver/node";
import { useCli } from "../../support/cli.js";

const TEXT = [
  "# PLL",
  "## Edges",
  "*U_a*: R U' R U R U R U' R' U' R2",
  "H: M2 U M2 U2 M2 U M2 Q",
  "# Other",
  "@",
].join("\n");
const URI = "file:///a.alg";
const OURS = { experimental: { algsmithCommands: true } };

const at = (line, character) => ({ position: { line, character } });
const actionsAt = ({ position }, only?) => ({
  range: { start: position, end: position },
  context: { diagnostics: [], only },
});

describe("the language server in any editor", () => {
  const cli = useCli();
  const stops = [];
  afterEach(() => stops.splice(0).forEach((stop) => stop()));

  /** Starts a server for an editor with these capabilities. */
  async function connect(capabilities) {
    const env = { ...process.env, ALGSMITH_HOME: join(cli.folder, "home") };
    const server = spawn(process.execPath, [cli.path, "lsp"], { env });
    const connection = createMessageConnection(
      new StreamMessageReader(server.stdout),
      new StreamMessageWriter(server.stdin),
    );
    stops.push(
      () => connection.dispose(),
      () => server.kill(),
    );
    connection.listen();
    await connection.sendRequest("initialize", { processId: null, rootUri: null, capabilities });
    return connection;
  }

  /** Opens the sheet in a new server, and gives a way to ask about it. */
  async function editorWith(capabilities) {
    const connection = await connect(capabilities);
    const textDocument = { uri: URI, languageId: "alg", version: 1, text: TEXT };
    await connection.sendNotification("textDocument/didOpen", { textDocument });
    return (method, params = {}) =>
      connection.sendRequest(`textDocument/${method}`, { textDocument, ...params });
  }

  it("hovers in the format that the editor prefers", async () => {
    const hover = async (contentFormat) =>
      (await (await editorWith({ textDocument: { hover: { contentFormat } } }))("hover", at(2, 9))).contents;
    const markdown = await hover(["markdown", "plaintext"]);
    assert.equal(markdown.kind, "markdown");
    assert.match(markdown.value, /U\\_a.*Order \*\*3\*\*/s);
    for (const formats of [["plaintext", "markdown"], undefined]) {
      const { kind, value } = await hover(formats);
      assert.equal(kind, "plaintext");
      assert.match(value, /U_a.*RTM\nOrder 3\n/s);
      assert.doesNotMatch(value, /\*\*|`|\\/);
    }
  });

  it("nests symbols only for an editor that can", async () => {
    const nesting = await editorWith({
      textDocument: { documentSymbol: { hierarchicalDocumentSymbolSupport: true } },
    });
    const [pll] = await nesting("documentSymbol");
    assert.deepEqual([pll.name, pll.children[0].name], ["PLL", "Edges"]);

    const flat = await (await editorWith({}))("documentSymbol");
    assert.deepEqual(
      flat.map(({ containerName, location, children }) => [
        containerName,
        location.uri,
        location.range.start.line,
        children,
      ]),
      [
        [undefined, 0],
        ["PLL", 1],
        ["Edges", 2],
        ["Edges", 3],
        [undefined, 4],
      ].map(([container, line]) => [container, URI, line, undefined]),
    );
  });

  it("gives only the kinds of action that are asked for", async () => {
    const ask = await editorWith({});
    const kinds = async (only) =>
      (await ask("codeAction", actionsAt(at(2, 9), only))).map(({ kind }) => kind);
    const all = await kinds(undefined);
    assert.ok(all.includes("refactor.rewrite.mirror"));
    const atMistake = await ask("codeAction", actionsAt(at(3, 23), ["quickfix"]));
    assert.deepEqual([...new Set(atMistake.map(({ kind }) => kind))], ["quickfix"]);
    assert.deepEqual(await ask("codeAction", actionsAt(at(3, 23), ["refactor"])), []);
    assert.deepEqual(await kinds(["refactor.rewrite.invert"]), ["refactor.rewrite.invert"]);
    assert.deepEqual(
      await kinds(["refactor.rewrite"]),
      all.filter((kind) => kind.startsWith("refactor.rewrite")),
    );
    assert.deepEqual(await kinds(["refactor", "quickfix"]), all);
    assert.deepEqual(await kinds(["source.fixAll", "refactor.re"]), []);
  });

  it("refuses an invalid job, and names the field at fault", async () => {
    const connection = await connect(OURS);
    const job = { solver: "two-phase", start: { size: 3, stickers: [0, 0] } };
    assert.deepEqual(await connection.sendRequest("algsmith/search", { job, token: 1 }), {
      ok: false,
      code: "invalid",
      message: "job, start: A state must have each sticker of its cube once.",
    });
  });

  it("sends commands to our own extension alone", async () => {
    async function commandsFor(capabilities) {
      const ask = await editorWith(capabilities);
      const answers = await Promise.all([
        ask("completion", at(5, 1)),
        ask("codeLens"),
        ...[at(2, 9), at(3, 23)].map((place) => ask("codeAction", actionsAt(place))),
      ]);
      return JSON.stringify(answers).match(/(?<="command":")[^"]+/g) ?? [];
    }
    const ours = await commandsFor(OURS);
    for (const command of ["editor.action.triggerSuggest", "algsmith.showMissing", "algsmith.transform"])
      assert.ok(ours.includes(command), command);
    assert.deepEqual(await commandsFor({}), []);
  });
});
