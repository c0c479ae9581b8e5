import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "../../scripts/lib/project.js";
import { builtExtension } from "./extension.js";

/** Call in a `describe`: its tests run the built command line in a folder and a home of their own. */
export function useCli() {
  const cli = {
    path: "",
    folder: "",
    run(args, input = "", variables = {}) {
      const env = { ...process.env, ALGSMITH_HOME: join(cli.folder, "home"), ...variables };
      const options = { cwd: cli.folder, env, input, encoding: "utf8", maxBuffer: 2 ** 28 } as const;
      const { status, stdout, stderr } = spawnSync(process.execPath, [cli.path, ...args], options);
      return { status, stdout, stderr };
    },
    json(args, input = "") {
      return JSON.parse(cli.run([...args, "--json"], input).stdout);
    },
    write(name, contents) {
      writeFileSync(join(cli.folder, name), contents);
      return name;
    },
  };
  before("build the command line", async function () {
    this.timeout(120_000);
    cli.path = join(await builtExtension(), "dist", "cli.js");
    cli.folder = temporaryFolder("cli");
  });
  return cli;
}
