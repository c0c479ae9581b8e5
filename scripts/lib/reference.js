import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "prettier";
import { manifest, root } from "./project.js";

const { commands, configuration, keybindings } = manifest.contributes;
const PAGES = { "commands.md": commandsPage, "settings.md": settingsPage };
const NOTICE = "<!-- `npm run generate` writes this page from package.json. -->";
const MOST_CHOICES = 6;

/** The text of each generated page of the manual, by its path. */
export async function referencePages() {
  const pages = Object.entries(PAGES).map(async ([name, page]) => [
    `docs/${name}`,
    await format([NOTICE, ...page()].join("\n\n"), { parser: "markdown" }),
  ]);
  return Object.fromEntries(await Promise.all(pages));
}

function commandsPage() {
  const manual = readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md") && !(name in PAGES))
    .map((name) => ({ name, text: readFileSync(join(root, "docs", name), "utf8") }));
  const rows = commands.map(({ command, title }) => {
    const key = keybindings.find((each) => each.command === command)?.key;
    const keys = key?.replace(/\b\w/g, (letter) => letter.toUpperCase());
    return [keys ? `${title} (\`${keys}\`)` : title, `\`${command}\``, pagesAbout(title, manual)];
  });
  return [
    "# Commands",
    "Press F1 and type `Algsmith`. Commands that need a sheet are listed only while one is open. Keybindings use the ids.",
    table(["Command", "Id", "Described in"], rows),
  ];
}

function pagesAbout(title, manual) {
  const name = title.replace("…", "");
  const pages = manual.filter(({ text }) =>
    text.replace(/\s+/g, " ").replaceAll("Algsmith: ", "").includes(`**${name}`),
  );
  if (pages.length === 0) throw new Error(`No page of the manual names the command “${title}”.`);
  return pages.map((page) => `[${/^# (.*)/.exec(page.text)[1]}](${page.name})`).join(", ");
}

function settingsPage() {
  const sections = configuration.flatMap(({ title, properties }) => {
    const rows = Object.entries(properties).map(([name, setting]) => [
      `\`${name}\``,
      `\`${JSON.stringify(setting.default)}\``,
      [setting.markdownDescription ?? setting.description, ...limitsOf(setting)].join(" "),
    ]);
    return [`## ${title}`, table(["Setting", "Default", "Means"], rows)];
  });
  return [
    "# Settings",
    "These are the editor's. A sheet has [settings of its own](sheets.md#sections-and-settings). A workspace cannot set those marked “User only”.",
    ...sections,
  ];
}

function limitsOf({ enum: choices, minimum, maximum, scope }) {
  return [
    choices?.length <= MOST_CHOICES && `One of ${choices.map((choice) => `\`${choice}\``).join(", ")}.`,
    maximum !== undefined && `From ${minimum} to ${maximum}.`,
    scope === "application" && "User only.",
  ].filter(Boolean);
}

function table(heads, rows) {
  return [heads, heads.map(() => "-"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
