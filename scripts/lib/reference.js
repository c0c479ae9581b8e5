import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "prettier";
import { manifest, root } from "./project.js";

const { commands, configuration, keybindings } = manifest.contributes;
const PAGES = { "commands.md": commandsPage, "settings.md": settingsPage };
const NOT_GUIDES = ["README.md", "tutorial.md"];
const NOTICE = "<!-- `npm run generate` writes this page from package.json. -->";
const MAX_LISTED_CHOICES = 6;

/** The text of each generated page of the manual, by its path. */
export async function referencePages() {
  const pages = Object.entries(PAGES).map(async ([name, page]) => [
    `docs/reference/${name}`,
    await format([NOTICE, ...page()].join("\n\n"), { parser: "markdown" }),
  ]);
  return Object.fromEntries(await Promise.all(pages));
}

function commandsPage() {
  const guides = pagesIn("docs", "../").filter(({ name }) => !NOT_GUIDES.includes(name));
  const reference = pagesIn("docs/reference", "").filter(({ name }) => !(name in PAGES));
  const rows = commands.map(({ command, title }) => {
    const key = keybindings.find((each) => each.command === command)?.key;
    const keys = key?.replace(/\b\w/g, (letter) => letter.toUpperCase());
    const links = linksAbout(title, guides) || linksAbout(title, reference);
    if (!links) throw new Error(`No page of the manual names the command “${title}”.`);
    return [keys ? `${title} (\`${keys}\`)` : title, `\`${command}\``, links];
  });
  return [
    "# Commands",
    "To run a command, press F1 and type its name. Commands that need a sheet are listed only while one is open, and those that act on a smart cube once you have opened its panel. [Keybindings](editor.md#keybindings-of-your-own) use the ids.",
    table(["Command", "Id", "Described in"], rows),
  ];
}

/** The pages directly in a folder. `prefix` leads there from the generated pages. */
function pagesIn(folder, prefix) {
  return readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => ({ name, link: prefix + name, text: readFileSync(join(root, folder, name), "utf8") }));
}

/** Links to the pages that name a command in bold. */
function linksAbout(title, pages) {
  return pages
    .filter(({ text }) => text.replace(/\s+/g, " ").includes(`**${title}**`))
    .map(({ text, link }) => `[${/^# (.*)/.exec(text)[1]}](${link})`)
    .join(", ");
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
    "Change these in VS Code's Settings. A workspace cannot change those marked “User only”. A sheet also has [settings of its own](sheets.md#sections-and-settings).",
    ...sections,
  ];
}

function limitsOf({ enum: choices, minimum, maximum, scope }) {
  return [
    choices?.length <= MAX_LISTED_CHOICES && `One of ${choices.map((choice) => `\`${choice}\``).join(", ")}.`,
    maximum !== undefined && `From ${minimum} to ${maximum}.`,
    scope === "application" && "User only.",
  ].filter(Boolean);
}

function table(heads, rows) {
  return [heads, heads.map(() => "-"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
