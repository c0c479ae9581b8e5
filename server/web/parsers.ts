// The parsers that core/ uses for Markdown, HTML and YAML. See lazyParsers.ts.
export { decodeHTML } from "entities";
export { default as MarkdownIt } from "markdown-it";
export { defaultTreeAdapter, parseFragment } from "parse5";
export { isMap, isScalar, isSeq, parseDocument } from "yaml";
