import { readdirSync, readFileSync } from "node:fs";

export const PAGES = readdirSync("docs").filter((name) => name.endsWith(".md"));

export const page = (name) => readFileSync(`docs/${name}`, "utf8");

export const everyPage = PAGES.map(page).join("\n");

/** The fenced blocks of one language, in all of the manual. */
export function blocksIn(language) {
  return [...everyPage.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(
    (match) => match[1],
  );
}
