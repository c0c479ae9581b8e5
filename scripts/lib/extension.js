import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { manifest, root, temporaryFolder } from "./project.js";

/**
 * Builds the extension as it is shipped, in a temporary folder, and returns that folder.
 * The checkout is only read, so any number of builds and test runs can go on at once.
 */
export async function stageExtension() {
  const folder = temporaryFolder("extension");
  await bundle(join(folder, "dist"));
  for (const name of manifest.files.filter((name) => !/^!?dist\b/.test(name))) {
    if (existsSync(join(root, name))) cpSync(join(root, name), join(folder, name), { recursive: true });
    else console.warn(`package.json lists ${name} in "files", but there is none.`);
  }
  if (!manifest.repository) {
    const readme = join(folder, "README.md");
    writeFileSync(readme, withoutRelativeLinks(readFileSync(readme, "utf8")));
  }
  const shipped = { ...manifest, scripts: undefined, devDependencies: undefined, exports: undefined };
  writeFileSync(join(folder, "package.json"), JSON.stringify(shipped, null, 2));
  return folder;
}

/** Builds the extension and writes its VSIX to `packagePath`. */
export async function packageExtension(packagePath) {
  const { createVSIX } = await import("@vscode/vsce"); // Slow to load, and only needed here.
  await createVSIX({
    cwd: await stageExtension(),
    packagePath,
    dependencies: false,
    allowMissingRepository: true,
    allowUnusedFilesPattern: true,
  });
}

/** vsce points these at the repository. Without one they would lead nowhere. */
function withoutRelativeLinks(markdown) {
  return markdown.replace(/(!?)\[([^\]]*)\]\((?!\w+:)[^)]*\)/g, (_link, isPicture, text) =>
    isPicture ? "" : text,
  );
}
