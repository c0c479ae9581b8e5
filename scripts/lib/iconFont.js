import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Font } from "fonteditor-core";
import { root } from "./project.js";

const CODICONS = join(root, "node_modules/@vscode/codicons/dist");
const SPACE = 0x20;

/**
 * The codicons that the pages may name, as a font a fraction of the size, and the CSS that prefers it. The whole font
 * stays behind it, and a browser fetches that only for an icon that was missed here.
 */
export function iconFontSubset(file) {
  const words = quotedWordsIn(join(root, "webview"));
  const icons = readFileSync(join(CODICONS, "codicon.css"), "utf8").matchAll(
    /\.codicon-([\w-]+):before \{ content: "\\(\w+)"/g,
  );
  const subset = [...icons].filter(([, name]) => words.has(name)).map(([, , hex]) => parseInt(hex, 16));
  const font = Font.create(readFileSync(join(CODICONS, "codicon.ttf")), { type: "ttf", subset });
  // A browser measures lines by the face that claims the space, and would fetch the whole font for that.
  const range = [SPACE, ...new Set(subset)].map((point) => `U+${point.toString(16)}`).join();
  return {
    contents: font.write({ type: "ttf", toBuffer: true }),
    css: `@font-face{font-family:codicon;font-display:block;src:url(${file});unicode-range:${range}}\n`,
  };
}

function quotedWordsIn(folder) {
  const sources = readdirSync(folder, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  return new Set(
    sources.flatMap((name) => readFileSync(join(folder, name), "utf8").match(/(?<=")[\w-]+/g) ?? []),
  );
}
