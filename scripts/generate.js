// Writes the files that are made from others. A test fails when one is out of date.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { grammar } from "./lib/grammar.js";
import { root } from "./lib/project.js";
import { referencePages } from "./lib/reference.js";

const files = {
  "syntaxes/alg.tmLanguage.json": `${JSON.stringify(grammar, null, 2)}\n`,
  ...(await referencePages()),
};
for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
