import { existsSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { layerOf, objectionInSheet, objectionToFile, objectionToPackage } from "./architecture.js";
import { findChain, resolveImport } from "./importGraph.js";

/** ESLint rules that keep the code to docs/dev/architecture.md. */
export const architecture = {
  rules: {
    "import-direction": { meta: { type: "problem", schema: [] }, create: importDirection },
    "no-cycle": { meta: { type: "problem", schema: [] }, create: noCycle },
  },
};

function importDirection(context) {
  const file = projectPath(context, context.filename);
  const layer = layerOf(file);
  if (!layer) {
    const message = "This folder is not part of the architecture. See scripts/lint/architecture.js.";
    return { Program: () => context.report({ loc: { line: 1, column: 0 }, message }) };
  }
  return onImport((node, specifier) => {
    const path = /^[./]/.test(specifier) && projectPath(context, resolveImport(context.filename, specifier));
    const message = path
      ? (objectionToFile(layer, path) ?? objectionInSheet(file, path))
      : objectionToPackage(file, specifier);
    if (message) context.report({ node, message });
  });
}

/** The usual plugins pass over imports of types, which tangle a design as much as any other. */
function noCycle(context) {
  return onImport((node, specifier) => {
    if (!specifier.startsWith(".")) return;
    const chain = findChain(resolveImport(context.filename, specifier), context.filename);
    if (!chain) return;
    const cycle = [context.filename, ...chain].map((file) => projectPath(context, file));
    context.report({ node, message: `Import cycle: ${cycle.join(" → ")}.` });
  });
}

function onImport(check) {
  const visit = ({ source }) => {
    // Of a template, the fixed start is enough to tell the folder or the package.
    const specifier = source?.value ?? source?.quasis?.[0].value.cooked;
    if (specifier) check(source, specifier);
  };
  return {
    ImportDeclaration: visit,
    ImportExpression: visit,
    ExportAllDeclaration: visit,
    ExportNamedDeclaration: visit,
    TSImportType: visit,
  };
}

function projectPath(context, file) {
  let root = context.cwd;
  while (!existsSync(join(root, "package.json")) && root !== dirname(root)) root = dirname(root);
  return relative(root, file).replaceAll(sep, "/");
}
