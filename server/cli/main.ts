import { CommanderError } from "commander";
import { readFileSync } from "node:fs";
import { AlgsmithError } from "../../core/util/index.js";
import { EXIT, fileFailure, raiseExitCode, reportFailure } from "./output.js";
import { createProgram } from "./program.js";

// This file runs as dist/cli.js.
const manifest = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")) as {
  version: string;
};

// A reader such as `head` may close the pipe before the output ends.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") reportFailure(fileFailure("write", "the output", error));
  process.exit();
});

// Node's own exit code for a crash is 1, which here means "mistakes found".
process.on("uncaughtException", (error) => {
  process.stderr.write(`error: Algsmith has a bug. Please report this:\n${error.stack ?? error.message}\n`);
  process.exit(EXIT.wrongCall);
});

// Pass the arguments explicitly: under Electron, commander would mistake the script's path for a command.
createProgram(manifest.version)
  .parseAsync(process.argv.slice(2), { from: "user" })
  .catch((error: unknown) => {
    if (error instanceof CommanderError) raiseExitCode(error.exitCode === 0 ? EXIT.ok : EXIT.wrongCall);
    else if (error instanceof AlgsmithError) reportFailure(error);
    else throw error;
  });
