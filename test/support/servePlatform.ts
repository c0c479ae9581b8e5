import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import type { Page } from "playwright-core";
import { BROWSER, ENGINE_WORKERS } from "../../scripts/lib/bundle.js";
import { kernels } from "../../scripts/lib/engine.js";
import { temporaryFolder } from "../../scripts/lib/project.js";
import { ISOLATION_HEADERS, serveStatic } from "../../scripts/lib/staticServer.js";
import type * as PlatformPage from "./platformPage.js";

declare global {
  const platformPage: typeof PlatformPage;
}

/** Serves platformPage.ts at two origins: a `plain` one, and one that is cross-origin `isolated`. */
export async function servePlatform() {
  const outdir = temporaryFolder("platform");
  await build({ ...ENGINE_WORKERS, outdir });
  await build({
    ...BROWSER,
    entryPoints: ["test/support/platformPage.ts"],
    globalName: "platformPage",
    outdir,
  });
  writeFileSync(join(outdir, "engine/kernels.wasm"), await kernels());
  writeFileSync(join(outdir, "index.html"), '<!DOCTYPE html><script src="platformPage.js"></script>');
  const plain = await serveStatic({ "/": outdir });
  const isolated = await serveStatic({ "/": outdir }, { headers: ISOLATION_HEADERS });
  return {
    plain: plain.url,
    isolated: isolated.url,
    close: () => Promise.all([plain.close(), isolated.close()]),
  };
}

export function runInPage(page: Page, job: object, options: PlatformPage.RunOptions = {}) {
  return page.evaluate(([job, options]) => platformPage.run(job, options), [job, options]);
}
