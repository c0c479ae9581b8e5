// Stands in for the packages of parsers.ts in the web app's service: they would be a third of its first download, and
// no spreadsheet needs them. core/ cannot wait for an import, so work that finds them missing is begun again.
import type * as Parsers from "./parsers.js";

class ParsersNotLoaded extends Error {}

function notLoaded(): never {
  throw new ParsersNotLoaded();
}

let MarkdownIt: typeof Parsers.MarkdownIt = notLoaded as never;
export { MarkdownIt as default };
export let decodeHTML: typeof Parsers.decodeHTML = notLoaded;
export let parseFragment: typeof Parsers.parseFragment = notLoaded;
export let parseDocument: typeof Parsers.parseDocument = notLoaded;

// These are used only on what a parser has returned.
export let defaultTreeAdapter: typeof Parsers.defaultTreeAdapter;
export let isMap: typeof Parsers.isMap;
export let isScalar: typeof Parsers.isScalar;
export let isSeq: typeof Parsers.isSeq;

/** If `work` needs the parsers, calls `undo`, loads them, and runs it again. */
export async function withParsers<Value>(work: () => Promise<Value>, undo: () => void): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof ParsersNotLoaded)) throw error;
  }
  undo();
  const parsers = await import("./parsers.js");
  ({ MarkdownIt, decodeHTML, parseFragment, parseDocument, defaultTreeAdapter, isMap, isScalar, isSeq } =
    parsers);
  return work();
}
