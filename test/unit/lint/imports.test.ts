import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { ESLint } from "eslint";
import { root, temporaryFolder } from "../../../scripts/lib/project.js";

const CORE_STACK =
  "util group notation puzzle transform analysis picture cases scramble,finders,smartcube algset sheet exchange,practice"
    .split(" ")
    .map((level) => level.split(",").map((name) => `core/${name}`));
const CORE = CORE_STACK.flat();
const SERVER = ["server/platform", "server/lsp", "server/library", "server/cli"];
const FOLDERS = [...CORE, "protocol", "native-wasm", "service", ...SERVER, "src", "webview"];

describe("the linter", () => {
  describe("on imports between folders", () => {
    const mayImport = {
      protocol: CORE,
      "native-wasm": [],
      service: [...CORE, "protocol"],
      "server/platform": [...CORE, "protocol", "service"],
      "server/lsp": [...CORE, "protocol", "service", "server/platform"],
      "server/library": [...CORE, "protocol", "service", "server/platform"],
      "server/cli": [...CORE, "protocol", "service", ...SERVER],
      src: [...CORE, "protocol"],
      webview: [...CORE, "protocol"],
    };
    CORE_STACK.forEach((level, index) => {
      for (const folder of level) mayImport[folder] = CORE_STACK.slice(0, index).flat();
    });

    for (const folder of FOLDERS) {
      it(`lets ${folder} import what the architecture allows, and nothing else`, async () => {
        const targets = [...FOLDERS, "test", "bench", "scripts", "dist"];
        const fileIn = (target) => `${target}/${target === folder ? "b" : "index"}.js`;
        const text = targets.map((target) => `import "./${posix.relative(folder, fileIn(target))}";`);
        const indexes = Object.fromEntries(CORE.map((each) => [`${each}/index.ts`, "export {};"]));
        const problems = await lint({ ...indexes, [`${folder}/a.ts`]: text.join("\n") });
        const accepted = targets.filter((_, index) => !problems.some(({ line }) => line === index + 1));
        assert.deepEqual(new Set(accepted), new Set([folder, ...mayImport[folder]]));
      });
    }

    it("keeps the files of a folder of core behind its index", async () => {
      const problems = await lint({ "src/a.ts": 'import "../core/group/b.js";' });
      assert.match(problems[0]?.message ?? "", /^Import from core\/group\/index.ts/);
    });

    it("lets a stage of core/sheet import only the stages before it", async () => {
      const text = ["../read/b.js", "../lists.js", "../check/b.js", "../sheet.js"].map(
        (path) => `import "${path}";`,
      );
      const problems = await lint({ "core/sheet/infer/a.ts": text.join("\n") });
      assert.deepEqual(
        problems.map(({ line }) => line),
        [3, 4],
      );
    });

    for (const form of [
      'import type { B } from "../../src/b.js";',
      'export { b } from "../../src/b.js";',
      'export * from "../../src/b.js";',
      'await import("../../src/b.js");',
      "await import(`../../src/${name}.js`);",
      'type B = import("../../src/b.js").B;',
      'import "../../src/b.js";',
    ]) {
      it(`sees ${form}`, async () => {
        const [problem] = await lint({ "core/group/a.ts": form });
        assert.match(problem?.message ?? "", /^core\/group\/ may not import src\b/);
      });
    }

    it("refuses source in a folder that has no place", async () => {
      for (const file of ["core/misc/a.ts", "core/a.ts", "server/a.ts", "core/groups/a.ts"]) {
        const [problem] = await lint({ [file]: "export {};" });
        assert.match(problem?.message ?? "", /not part of the architecture/, file);
      }
    });

    it("lets tests import anything", async () => {
      const text = 'import "cubing/alg"; import "vscode"; import "../../server/cli/b.js";';
      assert.deepEqual(await lint({ "test/unit/a.test.ts": text }), []);
    });
  });

  describe("on packages", () => {
    const importers = {
      vscode: ["src"],
      "vscode-languageclient/node": ["src"],
      "vscode-languageserver/node": ["server/lsp", "server/cli"],
      "vscode-languageserver-types": ["service", ...SERVER, "src"],
      three: ["webview"],
      "three/addons/controls/OrbitControls.js": ["webview"],
      "node:fs": ["server/cli"],
      "fs/promises": ["server/cli"],
      "cubing/alg": [],
      "min2phase.js": [],
      "gan-web-bluetooth": [],
    };
    for (const [specifier, expected] of Object.entries(importers)) {
      it(`allows ${specifier} in ${expected.join(", ") || "no source"}`, async () => {
        const files = Object.fromEntries(
          FOLDERS.map((folder) => [`${folder}/a.ts`, `import "${specifier}";`]),
        );
        const problems = await lint(files);
        const accepted = FOLDERS.filter((folder) => !problems.some(({ file }) => file === `${folder}/a.ts`));
        assert.deepEqual(accepted, expected);
      });
    }

    it("allows Node's modules in the parts for Node, and not in those for a browser", async () => {
      const folders = ["server/platform/node", "server/platform/browser", "src/node", "src/browser"];
      const problems = await lint(
        Object.fromEntries(folders.map((folder) => [`${folder}/a.ts`, 'import "node:fs";'])),
      );
      assert.deepEqual(
        problems.map(({ file }) => file),
        ["server/platform/browser/a.ts", "src/browser/a.ts"],
      );
    });
  });

  describe("on cycles", () => {
    it("names every file of one, even when only types go round", async () => {
      const problems = await lint({
        "webview/a.ts": 'import type { B } from "./ui/b.js";',
        "webview/ui/b.tsx": 'export type { C as B } from "./c.js";',
        "webview/ui/c.ts": 'export type C = import("../a.js").A;',
        "webview/outside.ts": 'import "./a.js";',
      });
      assert.deepEqual(
        problems.map(({ file }) => file),
        ["webview/a.ts", "webview/ui/b.tsx", "webview/ui/c.ts"],
      );
      assert.equal(
        problems[0]?.message,
        "Import cycle: webview/a.ts → webview/ui/b.tsx → webview/ui/c.ts → webview/a.ts.",
      );
    });

    it("accepts two routes to one file", async () => {
      const files = {
        "src/a.ts": 'import "./b.js"; import "./c.js";',
        "src/b.ts": 'import "./c.js";',
        "src/c.ts": '// import "./a.js";',
      };
      assert.deepEqual(await lint(files), []);
    });
  });
});

/** What the project's own configuration says about the imports of a made-up project. */
async function lint(files: Record<string, string>) {
  const cwd = temporaryFolder("lint");
  for (const [file, text] of Object.entries({ ...files, "package.json": "{}" })) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), text);
  }
  const eslint = new ESLint({
    cwd,
    overrideConfigFile: join(root, "eslint.config.js"),
    overrideConfig: { languageOptions: { parserOptions: { projectService: false } } },
    ruleFilter: ({ ruleId }) => ruleId.startsWith("architecture/"),
  });
  const results = await eslint.lintFiles(Object.keys(files));
  return Object.keys(files).flatMap((file) =>
    results
      .find(({ filePath }) => filePath === join(cwd, file))!
      .messages.map(({ ruleId, severity, line, message }) => {
        assert.ok(ruleId && severity === 2, message);
        return { file, line, message };
      }),
  );
}
