import { sizeProblem } from "./flatten.js";
import { Parser } from "./parser.js";
import { fixAt, problemAt, type Problem } from "./problem.js";
import { scan, sourceOf } from "./scan.js";
import { moveProblem } from "./slips.js";
import { outsideBrackets, areAdjacent, type Dialect, type Source, type Token } from "./tokens.js";
import { makeSequence, MAX_MOVES, type Move, type Sequence } from "./tree.js";

export interface Parsed {
  /** Whatever could be read, even when there are problems. */
  readonly tree: Sequence;
  readonly problems: readonly Problem[];
}

/** Reads `text` as one alg. It never throws, and a colon is never a label. */
export function parse(text: string, dialect: Dialect): Parsed {
  const source = sourceOf(text, dialect.names);
  return parseTokens(withoutJoiningColons(scan(source)), source, dialect);
}

export function parseTokens(tokens: readonly Token[], source: Source, dialect: Dialect): Parsed {
  if (areSpacedMoves(tokens, source, dialect)) return { tree: makeSequence(tokens.slice()), problems: [] };
  const isList = isCommaList(tokens);
  const parser = new Parser(isList ? tokens.filter((token) => token.kind !== ",") : tokens, source, dialect);
  const tree = parser.alg();
  const problems = isList ? [commaListProblem(tokens, source), ...parser.problems] : parser.problems;
  const sizeError = !problems.some(({ code }) => code === "limit") && sizeProblem(tree);
  return { tree, problems: sizeError ? [sizeError] : problems.sort((a, b) => a.start - b.start) };
}

/** Fast path: most algs are valid moves with spaces between them, and need no parser. */
function areSpacedMoves(
  tokens: readonly Token[],
  source: Source,
  { style }: Dialect,
): tokens is readonly Move[] {
  let end = -1;
  for (const token of tokens) {
    if (token.kind !== "move" || token.start === end || moveProblem(token, undefined, source)) return false;
    end = token.end;
  }
  return (
    tokens.length <= MAX_MOVES &&
    (style !== "comms" || !/^x\d/i.test(source.text.slice(tokens.at(-1)?.start)))
  );
}

/** `R:U:R':U'` is a plain sequence: three or more single moves joined by colons, outside brackets. */
export function withoutJoiningColons(tokens: Token[]): Token[] {
  const colons = outsideBrackets(tokens, (token) => token.kind === ":");
  const joining = new Set<Token>();
  for (let colonIndex = 0; colonIndex + 1 < colons.length; colonIndex++) {
    const first = colons[colonIndex]! - 1;
    if (tokens[first]?.kind !== "move") continue;
    let last = first;
    while (tokens[last + 1]?.kind === ":" && tokens[last + 2]?.kind === "move") last += 2;
    const chain = tokens.slice(first, last + 1);
    const unspaced = chain.every((token, index) => index === 0 || areAdjacent(chain[index - 1], token));
    const standsAlone = !continuesAlg(tokens[first - 1]) && !continuesAlg(tokens[last + 1]);
    if (chain.length >= 5 && (unspaced || standsAlone)) {
      for (const token of chain) if (token.kind === ":") joining.add(token);
    }
    colonIndex += Math.max(0, (last - first) / 2 - 1);
  }
  return joining.size === 0 ? tokens : tokens.filter((token) => !joining.has(token));
}

/** `R, U, R', U'`: single moves with a comma after each, which no commutator looks like. */
export function isCommaList(tokens: readonly Token[]): boolean {
  if (tokens[1]?.kind !== "," || tokens[3]?.kind !== ",") return false;
  const active = tokens.filter((token) => token.kind !== "note");
  return (
    active.length % 2 === 1 && active.every(({ kind }, index) => kind === (index % 2 === 0 ? "move" : ","))
  );
}

function commaListProblem(tokens: readonly Token[], { written }: Source): Problem {
  const span = { start: tokens[0]!.start, end: tokens.at(-1)!.end };
  const parts = tokens
    .filter((token) => token.kind !== ",")
    .map(({ start, end }) => written.slice(start, end));
  const message = "These commas are read as spaces. Elsewhere a comma makes a commutator.";
  return problemAt(span, "ambiguous", message, fixAt(span, "Remove the commas", parts.join(" ")));
}

function continuesAlg(token: Token | undefined): boolean {
  return token !== undefined && token.kind !== "note" && token.kind !== "junk" && token.kind !== ":";
}
