// Usage: node scripts/test.js [--corpus | SUITE [FILE... | part of a test's title]]
import { existsSync, readdirSync } from "node:fs";
import { constants } from "node:os";
import { basename, join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { parseArgs } from "node:util";
import { ensureClubDependencies } from "./lib/dependencies.js";
import { ensureCodeServer } from "./lib/installCodeServer.js";
import { ensurePostgres } from "./lib/postgres.js";
import { main, npm, run, startNpm } from "./lib/processes.js";
import { root } from "./lib/project.js";

const SUITES = {
  typecheck: () => npm(["run", "--silent", "typecheck"]),
  async editor(filters) {
    const { runEditorSuite } = await import("./lib/editorSuite.js");
    await runEditorSuite(select("editor", filters));
  },
  lint: () => npm(["run", "--silent", "lint"]),
  unit: (filters) => mocha(select("unit", filters)),
  club: (filters) => mocha(select("club", filters), ["--exit"]),
  async ui(filters) {
    const selection = select("ui", filters);
    const { ensureChromium } = await import("./lib/chromium.js");
    ensureChromium();
    ensureCodeServer();
    mocha(selection, ["--reporter=spec", "--timeout=120000", "--slow=30000", "--exit"]);
  },
};

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { corpus: { type: "boolean" } },
    allowPositionals: true,
  });
  const [only, ...filters] = positionals;
  const names = Object.keys(SUITES);
  if (only && !names.includes(only)) throw new Error(`There is no suite "${only}". Try ${names.join(", ")}.`);
  ensureClubDependencies();
  await (only ? SUITES[only](filters) : runAll(values));
});

/** A starved workbench loses keys and focus, so only the static checks run beside it, at the lowest priority. */
async function runAll({ corpus }) {
  const { PRIORITY_LOW } = constants.priority;
  const start = (script, priority) => startNpm(["run", "--silent", script], priority);
  const passed = [];
  const failed = [];
  const report = async (name, suite) => ((await passes(name, suite)) ? passed : failed).push(name);

  ensurePostgres();
  const typecheck = start("typecheck", PRIORITY_LOW);
  const lint = start("lint", PRIORITY_LOW);
  await report("editor", () => SUITES.editor([]));
  await report("ui", () => SUITES.ui([]));

  const unit = start("test:unit");
  const corpusTests = corpus && start("test:corpus");
  await report("unit", unit);
  if (corpusTests) await report("corpus", corpusTests);
  await report("club", () => SUITES.club([]));
  await report("typecheck", typecheck);
  await report("lint", lint);

  if (failed.length > 0) throw new Error(`Failed: ${failed.join(", ")}.`);
  console.log(`\nPassed: ${passed.join(", ")}.`);
}

async function passes(name, suite) {
  console.log(`\n== ${name} ==`);
  try {
    await suite();
    return true;
  } catch (error) {
    console.error(error.message);
    return false;
  } finally {
    console.log(`== ${name}: over, ${Math.round(performance.now() / 1000)} s into the run ==`);
    await setImmediate(); // Lets a Ctrl+C be heard before the next suite starts.
  }
}

/** A filter that ends in `.ts` picks a file, by path or by name; the others spell part of a title. */
function select(suite, filters) {
  const folder = join(root, "test", suite);
  const all = (existsSync(folder) ? readdirSync(folder, { recursive: true }) : [])
    .filter((file) => file.endsWith(".test.ts"))
    .map((file) => join(folder, file))
    .sort();
  if (all.length === 0) throw new Error(`There are no tests in test/${suite}.`);

  const picked = filters.filter(isFileName).flatMap((name) => {
    const matches = all.filter((file) => file === resolve(name) || basename(file) === name);
    if (matches.length === 0) throw new Error(`${name} is not a test file of test/${suite}.`);
    return matches;
  });
  const grep = filters.filter((filter) => !isFileName(filter)).join(" ");
  return { files: picked.length > 0 ? picked : all, grep };
}

function isFileName(filter) {
  return filter.endsWith(".ts");
}

function mocha({ files, grep }, options = []) {
  const args = [...options, "--fail-zero", ...(grep ? ["--grep", grep] : []), ...files];
  run(process.execPath, [join(root, "node_modules/mocha/bin/mocha.js"), ...args], { name: "mocha" });
}
