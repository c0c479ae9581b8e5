// A throwaway PostgreSQL server for the club's tests and benchmark.
import { spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, readdirSync, realpathSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { installWithApt } from "./apt.js";
import { findOnPath, isWindows, programFromEnvironment, run } from "./processes.js";
import { temporaryFolder } from "./project.js";

const ADVICE = `The club's tests need PostgreSQL, and none could be found or installed.
Install it (\`sudo apt-get install postgresql\`, \`brew install postgresql\`, or from conda-forge),
or set ALGSMITH_POSTGRES to the folder that has its program initdb.`;

const DEBIAN_FOLDER = "/usr/lib/postgresql";
const START_MS = 30_000;
const NOBODY = 65_534;

/** The folder of PostgreSQL's programs, which are installed if there are none. */
export function ensurePostgres() {
  if (!findPostgres()) installWithApt("PostgreSQL", ["postgresql"]);
  const folder = findPostgres();
  if (!folder) throw new Error(ADVICE);
  return folder;
}

function findPostgres() {
  const extension = isWindows ? ".exe" : "";
  const initdb = `initdb${extension}`;
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const programs = [
    ...findOnPath(initdb),
    ...versions.map((each) => join(DEBIAN_FOLDER, each, "bin", initdb)),
  ];
  return (
    programFromEnvironment("ALGSMITH_POSTGRES") ??
    programs
      .filter(existsSync)
      .map((program) => dirname(realpathSync(program)))
      .find((folder) => existsSync(join(folder, `psql${extension}`)))
  );
}

/** It listens on loopback, has a random password, and ends with this process. */
export async function startPostgres() {
  const programs = ensurePostgres();
  const folder = temporaryFolder("postgres");
  const [data, passwordFile, password] = [join(folder, "data"), join(folder, "password"), randomUUID()];
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const options = { ...user, cwd: folder, stdio: "pipe" };
  writeFileSync(passwordFile, password);
  const initArgs = [
    "-D",
    data,
    "-U",
    "club",
    "--pwfile",
    passwordFile,
    "-A",
    "scram-sha-256",
    "-E",
    "UTF8",
    "--no-locale",
    "--no-sync",
  ];
  run(join(programs, "initdb"), initArgs, options);
  const port = await freePort();

  let child;
  async function start() {
    const args = ["-D", data, "-p", port, "-h", "127.0.0.1", "-k", ""];
    child = spawn(join(programs, "postgres"), args, { ...options, stdio: "ignore" });
    child.unref();
    const deadline = Date.now() + START_MS;
    while (spawnSync(join(programs, "pg_isready"), ["-h", "127.0.0.1", "-p", port]).status !== 0) {
      if (child.exitCode !== null || Date.now() > deadline) throw new Error("PostgreSQL did not start.");
      await delay(50);
    }
  }

  /** SIGQUIT ends it without a checkpoint, so its next start is a recovery from a crash. */
  async function crash() {
    child.ref();
    child.kill("SIGQUIT");
    await once(child, "exit");
  }

  await start();
  process.prependOnceListener("exit", () => child.kill("SIGQUIT"));
  return { url: `postgres://club:${password}@127.0.0.1:${port}/`, start, crash };
}

/** Makes an empty database on the server at `url`, and returns its address. */
export function createDatabase(url) {
  const name = `club_${randomUUID().slice(0, 8)}`;
  runPostgresProgram("psql", [`${url}postgres`, "-c", `create database ${name}`]);
  return url + name;
}

export function runPostgresProgram(name, args) {
  run(join(ensurePostgres(), name), args, { stdio: "pipe" });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return String(port);
}
