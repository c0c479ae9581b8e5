// The web app's HTML pages and its manifest.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tsImport } from "tsx/esm/api";
import { root } from "./project.js";

export const { APP_PAGES, pagesOf } = await tsImport("../../webview/app/pages.ts", import.meta.url);

const DESCRIPTION =
  "Check and fix your sheet of Rubik's cube algs, time your solves, and search for new algs. It works offline, and no file leaves your device.";

/** Nothing may be loaded from, or sent to, another origin. */
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** `assets` is the folder of the page's script, and `imports` are the files that the script needs in order to start. */
export function pageHtml({ name, title }, assets, imports, hasClub) {
  const bar = coloursOf("surface");
  const preloads = imports.map((file) => `<link rel="modulepreload" href="${assets}${file}">`);
  return `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
    <title>${title} · Algsmith</title>
    <meta name="description" content="${DESCRIPTION}">
    <meta name="color-scheme" content="light dark">${hasClub ? '\n    <meta name="algsmith-club" content="api/">' : ""}
    <meta name="theme-color" content="${bar.light}" media="(prefers-color-scheme: light)">
    <meta name="theme-color" content="${bar.dark}" media="(prefers-color-scheme: dark)">
    <link rel="manifest" href="manifest.json">
    <link rel="icon" href="icon.svg">
    <link rel="apple-touch-icon" href="apple-touch-icon.png">
    <link rel="stylesheet" href="${assets}${name}.css">
    <script type="module" src="${assets}${name}.js"></script>
    ${preloads.join("\n    ")}
  </head>
  <body>
    <header class="app-bar"></header>
    <div class="app-page"><noscript>Algsmith runs on your own device, and needs JavaScript.</noscript></div>
  </body>
</html>
`;
}

/** Has no `id`, so that each copy of the app is known by its own address. */
export function webManifest(icons, pages) {
  const manifest = {
    name: "Algsmith",
    short_name: "Algsmith",
    description: DESCRIPTION,
    start_url: "./",
    scope: "./",
    display: "standalone",
    theme_color: coloursOf("surface").dark,
    background_color: coloursOf("background").dark,
    icons: icons
      .filter(({ purpose }) => purpose)
      .map(({ name, size, purpose }) => ({
        src: name,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose,
      })),
    shortcuts: pages.slice(1).map(({ title, file }) => ({ name: title, url: file })),
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

/** A design token's value in each theme. */
function coloursOf(token) {
  const css = readFileSync(join(root, "webview/ui/tokens.css"), "utf8");
  const [light, dark] = css
    .match(new RegExp(`--${token}:[^;]*`, "g"))
    .flatMap((declaration) => declaration.match(/#\w+/g) ?? []);
  return { light, dark };
}
