// The built club in a process of its own, as its owner runs it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buildClubServer } from "../../scripts/lib/club.js";
import { root, temporaryFolder } from "../../scripts/lib/project.js";

let built: Promise<string> | undefined;
let home: string | undefined;

/** Built once a run, below club/ so that it finds its packages. Its folder `web` is empty. */
export function builtClub(): Promise<string> {
  return (built ??= (async () => {
    const folder = join(root, "club/.cache", String(process.pid));
    process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
    await buildClubServer(folder);
    mkdirSync(join(folder, "web"));
    return folder;
  })());
}

/** Rejects with its output if it ends before it is running. */
export async function startClubProcess(database, { env = {}, args = [] as string[] } = {}) {
  const place = { DATABASE_URL: database.url ?? "", ALGSMITH_CLUB_DATA: database.folder ?? "" };
  const child = spawn(process.execPath, [join(await builtClub(), "main.js"), ...args], {
    env: {
      PATH: process.env.PATH,
      PORT: "0",
      ALGSMITH_HOME: (home ??= temporaryFolder("home")),
      ...place,
      ...env,
    },
  });
  const killAtExit = () => child.kill("SIGKILL");
  process.prependOnceListener("exit", killAtExit);
  const exited = once(child, "exit").finally(() => process.off("exit", killAtExit));
  let output = "";
  await new Promise<void>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (text) => /Ctrl\+C/.test((output += text)) && resolve());
    child.on("close", () => reject(new Error(output)));
  });
  return {
    address: new URL(
      `http://${(/listens on ([\d.]+:\d+)/.exec(output) ?? /running at http:..([\d.:]+)/.exec(output))![1]}/`,
    ),
    /** The link that it printed, for the owner or for a reset. */
    link: /^ {2}(http\S+)$/m.exec(output)?.[1],
    output: () => output,
    /** Gives the exit status. */
    async stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
