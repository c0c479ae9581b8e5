import { isMap, isScalar, isSeq, parseDocument, type Scalar } from "yaml";
import type { Line } from "../line.js";
import { ESCAPE_PAD } from "../structure.js";
import { linesOfString, stringAt } from "./json.js";
import { MAX_DEPTH, NO_TEXT, readRecords, type DataValue } from "./records.js";
import { RowBuilder, type TextPiece } from "./rowBuilder.js";

/** Matches a commutator such as `[R U, D]`, which YAML would parse as a list of two strings. */
const COMMUTATOR = /^\[[\w'’ :[\]]+,[\w'’ :[\]]+\]$/;

const MOVES = /(?:[RUFDLBMESrufdlb]\w?\W*){3}/;

/** Undefined for invalid YAML, which unquoted algs often cause. */
export function readYaml(source: string): Line[] | undefined {
  let quotesMoves = false as boolean;
  const valueOf = (node: unknown, depth: number): DataValue => {
    if (isScalar(node) && node.type === "QUOTE_SINGLE") quotesMoves ||= MOVES.test(node.source ?? "");
    if (isScalar(node)) return { type: "text", lines: linesOfString(pieceOf(node, source)) };
    if (depth > MAX_DEPTH || !(isSeq(node) || isMap(node))) return NO_TEXT;
    const [start, end] = node.range!;
    if (isMap(node)) {
      const pairs = node.items.flatMap(({ key, value }) =>
        isScalar(key) ? { key: pieceOf(key, source), value: valueOf(value, depth + 1) } : [],
      );
      return { type: "map", pairs };
    }
    const text = source.slice(start, Math.min(end, start + 200));
    if (COMMUTATOR.test(text) && !/[[ ]'/.test(text)) return { type: "text", lines: [{ start, text }] };
    return { type: "list", items: node.items.map((item) => valueOf(item, depth + 1)) };
  };
  const { contents, errors } = parseDocument(source, {
    uniqueKeys: false,
    schema: "failsafe",
    prettyErrors: false,
  });
  if (errors.length > 0) return undefined;
  const root = valueOf(contents, 0);
  // A prime would end a string in single quotes.
  return readRecords(root, new RowBuilder(source, quotesMoves ? /['"\\\n#:[\],]/ : /["\\\n#:[\],]/));
}

function pieceOf({ type, range }: Scalar, source: string): TextPiece {
  const [start, end] = range!;
  if (type === "QUOTE_DOUBLE") return stringAt(source, start, end - start);
  if (type === "QUOTE_SINGLE")
    return { start: start + 1, text: source.slice(start + 1, end - 1).replaceAll("''", `'${ESCAPE_PAD}`) };
  const first = type === "PLAIN" ? start : source.indexOf("\n", start) + 1;
  const text = source.slice(first, Math.max(first, end));
  // Only a literal block keeps its line breaks.
  return { start: first, text: type === "BLOCK_LITERAL" ? text : text.replaceAll("\n", " ") };
}
