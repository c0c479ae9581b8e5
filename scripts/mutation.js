// Breaks the club's fairness rules one at a time with Stryker, and runs the club's tests against each break.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensureClubDependencies } from "./lib/dependencies.js";
import { startPostgres } from "./lib/postgres.js";
import { main, npm, run } from "./lib/processes.js";
import { root } from "./lib/project.js";

/** They are large and seldom wanted, so they are no dependencies of ours. Stryker's runner needs an older mocha. */
const TOOLS = ["@stryker-mutator/core@9.6.1", "@stryker-mutator/mocha-runner@9.6.1", "mocha@11.7.5"];

const CONFIG = {
  mutate: ["club/rules/*.ts", "club/contests/{attempts,results,rounds,challenges,races}.ts"],
  // Most strings are messages, or names of columns without which no query runs.
  mutator: { excludedMutations: ["StringLiteral"] },
  testRunner: "mocha",
  mochaOptions: { spec: ["rules", "attempts", "rounds"].map((name) => `test/club/${name}.test.ts`) },
  testRunnerNodeArgs: ["--import=tsx", "--no-experimental-require-module"],
  ignorePatterns: ["dist", ".cache", "docs"],
  disableTypeChecks: false,
  tsconfigFile: "none",
  tempDirName: ".cache/stryker",
  reporters: ["clear-text", "progress-append-only", "json"],
  jsonReporter: { fileName: ".cache/mutation/report.json" },
  clearTextReporter: { logTests: false, reportTests: false },
  concurrency: 2,
  timeoutMS: 20_000,
};

await main(async () => {
  ensureClubDependencies();
  const tools = join(root, ".cache/mutation");
  mkdirSync(tools, { recursive: true });
  writeFileSync(join(tools, "package.json"), "{}");
  npm(["install", "--ignore-scripts", "--no-audit", "--no-fund", ...TOOLS], { cwd: tools });
  writeFileSync(join(tools, "stryker.json"), JSON.stringify(CONFIG));
  const env = { ...process.env, ALGSMITH_TEST_DATABASE_URL: (await startPostgres()).url };
  const stryker = join(tools, "node_modules/@stryker-mutator/core/bin/stryker.js");
  run(process.execPath, [stryker, "run", join(tools, "stryker.json"), ...process.argv.slice(2)], {
    name: "Stryker",
    env,
  });
});
