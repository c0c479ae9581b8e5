import { readFileSync } from "node:fs";
import { dirname, posix, resolve } from "node:path";

const NAMED_IMPORT = /^import \{([^}]*)\} from "(\.[^"]*\/index\.js)";/gm;
const RE_EXPORT = /^export \{([^}]*)\} from "([^"]*)";/gm;

/**
 * An esbuild plugin that imports each name from the file behind an `index.ts`. The command line runs a module only
 * when a command needs it, but going through an index would run all of that folder: 80 ms more for `transform`.
 */
export const bypassIndexes = {
  name: "bypass-indexes",
  setup(bundler) {
    bundler.onLoad({ filter: /\.tsx?$/ }, ({ path }) => ({
      loader: "default",
      contents: readFileSync(path, "utf8").replace(NAMED_IMPORT, (_, list, index) => {
        const files = filesByName(resolve(dirname(path), index.replace(/js$/, "ts")));
        const importOf = (item) =>
          `import { ${item} } from "${posix.dirname(index)}/${files.get(item.split(" ")[0])}";`;
        return valuesIn(list).map(importOf).join(" ");
      }),
    }));
  },
};

function filesByName(index) {
  const statements = [...readFileSync(index, "utf8").matchAll(RE_EXPORT)];
  return new Map(statements.flatMap(([, list, file]) => valuesIn(list).map((name) => [name, file])));
}

function valuesIn(list) {
  return list
    .split(",")
    .map((item) => item.trim())
    .filter((item) => item !== "" && !item.startsWith("type "));
}
