import { join } from "node:path";
import { packageAndInstall } from "../../scripts/lib/codeServer.js";
import { stageExtension } from "../../scripts/lib/extension.js";
import { manifest } from "../../scripts/lib/project.js";

let built: Promise<string> | undefined;
let installed: string | undefined;

/** A folder that holds the extension as it is shipped, `dist/cli.js` included. Built once a run. */
export function builtExtension(): Promise<string> {
  return (built ??= stageExtension());
}

/** An extensions folder with the packaged VSIX installed in it. Made once a run. */
export function installedExtension(): string {
  return (installed ??= packageAndInstall());
}

/** The folder into which the VSIX was unpacked. */
export function installedExtensionFolder(): string {
  const { publisher, name, version } = manifest;
  return join(installedExtension(), `${publisher}.${name}-${version}`);
}
