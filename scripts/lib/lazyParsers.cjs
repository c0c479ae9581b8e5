// Stands in for the packages of server/web/parsers.ts in the command line's bundle. Loading them takes a tenth of a
// short command's time, and only Markdown, HTML and YAML need them.
const load = () => require("./libraries/parsers.js");

module.exports = function MarkdownIt(...options) {
  return new (load().MarkdownIt)(...options);
};

const NAMES = "decodeHTML defaultTreeAdapter parseFragment isMap isScalar isSeq parseDocument".split(" ");
for (const name of NAMES) Object.defineProperty(module.exports, name, { get: () => load()[name] });
