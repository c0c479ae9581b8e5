import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import writeFileAtomic from "write-file-atomic";
import { manifest, root } from "./project.js";

const SOURCE = join(root, "native-wasm");

const FLAGS = [
  ["-O3", "--converge", "--noAssert"],
  ["--runtime", "stub", "--use", "abort="],
  // The warning is about vectors that cross to JavaScript, and fires for those that cross between files.
  ["--enable", "simd,threads", "--disableWarning", "112"],
  [
    "--importMemory",
    "--sharedMemory",
    "--noExportMemory",
    "--initialMemory",
    "1",
    "--maximumMemory",
    "65536",
  ],
].flat();

/** The files of the search engine's folder for Node, by name. */
export async function engineFiles() {
  const { outputFiles } = await build({
    entryPoints: [join(root, "server/platform/node/threadMain.ts")],
    absWorkingDir: root,
    bundle: true,
    platform: "node",
    target: "node20",
    write: false,
  });
  return { "kernels.wasm": await kernels(), "thread.cjs": outputFiles[0].contents };
}

export async function writeEngine(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, contents] of Object.entries(files ?? (await engineFiles()))) {
    await writeFileAtomic(join(folder, name), contents);
  }
}

/** Compiling takes seconds, so the result is kept for as long as its sources stay the same. */
export async function kernels() {
  const hash = createHash("sha256").update(`${manifest.devDependencies.assemblyscript} ${FLAGS}`);
  for (const name of readdirSync(SOURCE, { recursive: true }).sort()) {
    if (name.endsWith(".ts")) hash.update(name).update(readFileSync(join(SOURCE, name)));
  }
  const cached = join(root, "node_modules/.cache/kernels", `${hash.digest("hex")}.wasm`);
  if (!existsSync(cached)) {
    mkdirSync(dirname(cached), { recursive: true });
    await writeFileAtomic(cached, await compile());
  }
  return readFileSync(cached);
}

async function compile() {
  const { main } = await import("assemblyscript/asc");
  let binary;
  const { error, stderr } = await main(
    ["index.ts", "--baseDir", SOURCE, "--outFile", "kernels.wasm", ...FLAGS],
    {
      writeFile: (_name, contents) => void (binary = contents),
    },
  );
  if (error) throw new Error(`native-wasm/ does not compile:\n${stderr}`);
  return binary;
}
