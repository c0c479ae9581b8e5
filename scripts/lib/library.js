import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { bundleLibrary } from "./bundle.js";
import { root } from "./project.js";

const SOURCE = join(root, "server/library");

/** Adds the library and its types to a build. The extension has no use for them. */
export async function addLibrary(outdir) {
  await bundleLibrary(outdir);
  mkdirSync(join(outdir, "types"));
  for (const [name, text] of declarations("index"))
    writeFileSync(join(outdir, "types", `${name}.d.ts`), text);
}

/** Those of a file and all that they import, by name. Public types stand alone, so that `core` is free to change. */
function declarations(name, found = new Map()) {
  const fileName = join(SOURCE, `${name}.ts`);
  const { outputText, diagnostics } = ts.transpileDeclaration(readFileSync(fileName, "utf8"), {
    fileName,
    compilerOptions: { stripInternal: true },
  });
  if (diagnostics.length > 0) throw new Error(`${fileName}: ${diagnostics[0].messageText}`);
  found.set(name, outputText);
  for (const { fileName: path } of ts.preProcessFile(outputText).importedFiles) {
    const sibling = /^\.\/(\w+)\.js$/.exec(path)?.[1];
    if (!sibling) throw new Error(`The public types of ${fileName} depend on ${path}.`);
    if (!found.has(sibling)) declarations(sibling, found);
  }
  return found;
}
