import { isBuiltin } from "node:module";

/** A folder of core/ imports only from the levels before its own. */
const CORE_LEVELS = [
  ["util"],
  ["group"],
  ["notation"],
  ["puzzle"],
  ["transform"],
  ["analysis"],
  ["picture"],
  ["cases"],
  ["fmc"],
  ["scramble", "finders", "smartcube"],
  ["algset"],
  ["sheet"],
  ["exchange", "practice", "blindfold"],
].map((level) => level.map((name) => `core/${name}`));

/** Data flows one way through core/sheet. Its loose files, but for these three, are helpers that any stage may use. */
const SHEET_STAGES = "read layout analysis solves infer check sheet cellName fix edit coverage index".split(
  " ",
);

/** Every folder of source, and what it may import besides itself. */
const LAYERS = {
  ...Object.fromEntries(
    CORE_LEVELS.flatMap((level, index) =>
      level.map((folder) => [folder, CORE_LEVELS.slice(0, index).flat()]),
    ),
  ),
  protocol: ["core"],
  "native-wasm": [],
  service: ["core", "protocol"],
  "server/platform": ["core", "protocol", "service"],
  "server/lsp": ["core", "protocol", "service", "server/platform"],
  "server/web": ["core", "protocol", "service", "server/platform"],
  "server/library": ["core", "protocol", "service", "server/platform"],
  "server/cli": ["core", "protocol", "service", "server"],
  client: ["core", "protocol"],
  src: ["core", "protocol", "client"],
  webview: ["core", "protocol", "client"],
  club: ["core", "protocol", "service", "server/platform"],
};

/** Packages that only some folders may import. The first match decides. */
const CONFINED_PACKAGES = [
  { pattern: /^node:/, folders: ["server/platform/node", "server/cli", "src/node", "club"] },
  { pattern: /^(?:fastify|@fastify\/.+|better-auth|kysely|pg|@electric-sql\/pglite)$/, folders: ["club"] },
  { pattern: /^(?:vscode|vscode-languageclient)$/, folders: ["src"] },
  { pattern: /^vscode-languageserver$/, folders: ["server/lsp", "server/cli"] },
  { pattern: /^vscode-languageserver-.+$/, folders: ["service", "server", "src"] },
  { pattern: /^(?:three|preact|vscode-webview|@vscode\/codicons)$/, folders: ["webview"] },
  // The tests' oracles are independent only while no source uses them.
  { pattern: /^(?:cubing|min2phase\.js|gan-web-bluetooth)$/, folders: ["test", "bench"] },
];

/** The layer of a path, written from the project's root with forward slashes. */
export function layerOf(path) {
  return Object.keys(LAYERS).find((layer) => isInside(path, layer));
}

/** Why `layer` may not import the file at `path`, if it may not. */
export function objectionToFile(layer, path) {
  const allowed = [layer, ...LAYERS[layer]];
  if (!allowed.some((folder) => isInside(path, folder)))
    return `${layer}/ may not import ${path}, only ${listed(allowed)}.`;
  const folder = /^core\/\w+/.exec(path)?.[0];
  if (!folder || folder === layer || path === `${folder}/index.ts`) return undefined;
  return `Import from ${folder}/index.ts, and not from the files behind it.`;
}

/** Why one file of core/sheet may not import another, if it may not. */
export function objectionInSheet(from, path) {
  const stageOf = (file) => /^core\/sheet\/(\w+)/.exec(file)?.[1];
  const [own, other] = [from, path].map(stageOf);
  if (!own || !other || SHEET_STAGES.indexOf(other) <= SHEET_STAGES.indexOf(own)) return undefined;
  return `In core/sheet, ${own} comes before ${other}, and may not import from it.`;
}

/** Why the file at `from` may not import from the package `specifier`, if it may not. */
export function objectionToPackage(from, specifier) {
  if (isInside(from, "native-wasm")) return "native-wasm/ may import only itself.";
  const name = isBuiltin(specifier) ? `node:${specifier}` : /^(?:@[^/]*\/)?[^/]*/.exec(specifier)[0];
  const folders = CONFINED_PACKAGES.find(({ pattern }) => pattern.test(name))?.folders;
  if (!folders || folders.some((folder) => isInside(from, folder))) return undefined;
  return `Only ${listed(folders)} may import ${specifier}.`;
}

function isInside(path, folder) {
  return `${path}/`.startsWith(`${folder}/`);
}

function listed(folders) {
  return new Intl.ListFormat("en-GB").format(folders.map((folder) => `${folder}/`));
}
