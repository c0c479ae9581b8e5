import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { compileFunction } from "node:vm";
import { Ajv } from "ajv";
import { build } from "esbuild";
import { readSettings } from "../../../protocol/settings.js";
import { EXTENSION_HOST } from "../../../scripts/lib/bundle.js";
import { manifest } from "../../../scripts/lib/project.js";
import { assertHasAll, RELEASED } from "./support.js";

const { commands, configuration, keybindings } = manifest.contributes;
const SCHEMAS = Object.assign({}, ...configuration.map(({ properties }) => properties));

/** Stands in for any object, function or class of the editor. `known` has the members that matter. */
function stub(known: object = {}): object {
  const members = {
    then: undefined,
    // Every sheet is of a cube.
    otherPuzzle: undefined,
    [Symbol.iterator]: () => [].values(),
    [Symbol.toPrimitive]: () => "",
    ...known,
  };
  return new Proxy(function () {}, {
    get: (_, key) => (Object.hasOwn(members, key) ? members[key] : stub()),
    apply: () => stub(),
    construct: () => stub(),
    set: () => true,
  });
}

/** Activates the extension with a sheet open. Returns its commands by id, and the context keys that it sets. */
async function activate() {
  const handlers = new Map<string, (argument: unknown) => unknown>();
  const contextKeys = new Set<string>();
  const vscode = stub({
    commands: stub({
      registerCommand: (id, handler) => (handlers.set(id, handler), stub()),
      executeCommand: (id, key) => (id === "setContext" && contextKeys.add(key), Promise.resolve()),
    }),
    window: stub({ activeTextEditor: stub({ document: stub({ languageId: "alg" }) }) }),
  });
  const { outputFiles } = await build({
    ...EXTENSION_HOST,
    entryPoints: ["src/node/main.ts"],
    external: ["vscode", "vscode-languageclient"],
    // So that the client is loaded through `require`, which gives the stub.
    supported: { "dynamic-import": false },
    write: false,
  });
  const nodeRequire = createRequire(import.meta.url);
  // esbuild copies a module's own members and keeps its prototype, so the stub must be the prototype.
  const require = (id: string) => (id.startsWith("vscode") ? Object.create(vscode) : nodeRequire(id));
  const module = { exports: {} as { activate(context: object): unknown } };
  compileFunction(outputFiles[0].text, ["require", "module"])(require, module);
  module.exports.activate(stub());
  return { handlers, contextKeys };
}

describe("the extension of 0.1.0", () => {
  let extension: Awaited<ReturnType<typeof activate>>;
  before(async () => (extension = await activate()));

  it("registers every command, and lists it in the palette", () => {
    assertHasAll(extension.handlers.keys(), RELEASED.commands, "the extension");
    const listed = RELEASED.commands.filter((id) => id !== "algsmith.solveNextStage");
    assertHasAll(
      commands.map(({ command }) => command),
      listed,
      "the manifest",
    );
  });

  for (const [id, argument] of Object.entries<object>(RELEASED.commandArguments)) {
    it(`reads the arguments of ${id}`, async () => {
      const read = new Set<unknown>();
      const watched = new Proxy(argument, { get: (target, key) => (read.add(key), target[key]) });
      // The stub's answers mean nothing, so the command may fail once it has read its arguments.
      await Promise.race([
        Promise.allSettled([extension.handlers.get(id)!(watched)]),
        new Promise(setImmediate),
      ]);
      assertHasAll(read, Object.keys(argument), id);
    });
  }

  it("binds the same keys, and sets the context keys", () => {
    const describeBinding = ({ command, key, mac }) => `${command} ${key} ${mac}`;
    assertHasAll(keybindings.map(describeBinding), RELEASED.keybindings.map(describeBinding), "the manifest");
    assertHasAll(extension.contextKeys, RELEASED.contextKeys, "the extension");
  });

  for (const [name, values] of Object.entries<unknown[]>(RELEASED.settings)) {
    it(`takes every value of ${name}`, () => {
      assert.ok(SCHEMAS[name], "the manifest lacks it");
      const isValid = new Ajv({ strict: false, validateFormats: false }).compile(SCHEMAS[name]);
      assert.deepEqual(
        values.filter((value) => !isValid(value)),
        [],
      );

      // The editor's side reads these two groups itself.
      if (/^algsmith\.(smartCube\.|sheetFiles$)/.test(name)) return;
      const path = name.split(".").slice(1);
      const effectOf = (value: unknown) =>
        JSON.stringify(readSettings(path.reduceRight((inner, key) => ({ [key]: inner }), value)));
      const tried = values.length > 1 ? values : [...values, undefined];
      assert.equal(new Set(tried.map(effectOf)).size, tried.length, "two values have the same effect");
    });
  }
});
