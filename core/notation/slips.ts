// Builds the parser's diagnostics for mistyped moves and stray tokens, with their quick fixes.

import { quoted } from "../util/index.js";
import { fixAt, problemAt, type Fix, type Problem } from "./problem.js";
import { isCloseBracket, areAdjacent, type Count, type Source, type Stray, type Token } from "./tokens.js";
import { MAX_MOVES, type Move, type Operation, type Span } from "./tree.js";

/** The error or warning for one move, given the token before it. */
export function moveProblem(move: Move, before: Token | undefined, source: Source): Problem | undefined {
  const { name, suffix, start } = move;
  const error = source.names.nameError(name);
  if (error) return problemAt(move, "syntax", error);
  if (move.amount === 0) {
    return problemAt(move, "syntax", `${name}${suffix} does not turn anything.`);
  }
  if (Math.abs(move.amount) > MAX_MOVES) return problemAt(move, "limit", `${name} turns too many times.`);
  if (suffix === "1") {
    const span = { start, end: start + name.length + 1 };
    const message = `${name}1 is read as ${name}, but the 1 is usually a mistyped prime.`;
    return problemAt(move, "ambiguous", message, changeTo(span, `${name}'`), changeTo(span, name));
  }
  if (name.length > 1 && before?.kind === "move" && areAdjacent(before, move) && !/\d/.test(before.suffix)) {
    return ambiguousLayerCount(before, move, source);
  }
  return undefined;
}

/** Explains a token that has no place in an alg. */
export function strayProblem(token: Stray | Count, before: Token | undefined, source: Source): Problem {
  const written = source.written.slice(token.start, token.end);
  switch (token.kind) {
    case "word":
      if (token.text === "or")
        return problemAt(token, "syntax", "Alternatives are joined by “!”.", changeTo(token, "!"));
      return problemAt(
        token,
        "syntax",
        `${quoted(written)} is a word, not a move.`,
        fixAt(token, `Use the alg labelled ${quoted(written)}`, `$${written}`),
        fixAt(token, "Make it a remark", `(${written})`),
      );
    case "amount":
    case "times": {
      const takesAmount =
        token.kind === "amount" && (isCloseBracket(before) || (before?.kind === "move" && !before.suffix));
      const message = `${quoted(written)} has no move to belong to.`;
      if (!before || !takesAmount || areAdjacent(before, token)) return problemAt(token, "syntax", message);
      const joined = source.written.slice(before.start, before.end) + written;
      return problemAt(token, "syntax", message, changeTo({ start: before.start, end: token.end }, joined));
    }
    case "junk":
      return mistypedAmountProblem(token, before) ?? junkProblem(token, written, source);
  }
}

/** The warning for a commutator written without brackets: `A, B`. */
export function bareCommaProblem({ left, right, start, end }: Operation, { written }: Source): Problem {
  const between = { start: left.end, end: right.start };
  const last = right.items.findLast((item) => item.kind !== "note")?.end ?? end;
  const comma = written.slice(0, right.start).trimEnd().length - 1;
  const bracketed = `[${written.slice(start, left.end)}, ${written.slice(right.start, last)}]`;
  return problemAt(
    { start: comma, end: comma + 1 },
    "ambiguous",
    "This comma is read as a commutator. If it is one, put it in square brackets.",
    fixAt({ start, end: last }, "Make it a commutator: [A, B]", bracketed),
    fixAt(between, "Make it two alternatives: A ! B", " ! "),
    fixAt(between, "Make it one sequence: A B", " "),
  );
}

/** Deletes a token and the space before it. */
export function removalFix({ start, end }: Span, { written, text }: Source): Fix {
  const spaced = text[start - 1] === " " && !/[\w$([]/.test(text[end] ?? "");
  return fixAt({ start: spaced ? start - 1 : start, end }, `Remove ${quoted(written.slice(start, end))}`, "");
}

function changeTo(span: Span, text: string): Fix {
  return fixAt(span, `Change to ${text}`, text);
}

/** The error for `R;`, a likely typo of `R'` as the two keys are neighbours. */
function mistypedAmountProblem(token: Stray, before: Token | undefined): Problem | undefined {
  if (token.text !== ";" || before?.kind !== "move" || before.suffix || !areAdjacent(before, token))
    return undefined;
  return problemAt(
    token,
    "syntax",
    "This semicolon should be a prime, or the colon that ends a setup.",
    fixAt(token, `Change to ${before.name}'`, "'"),
    fixAt(token, "Change to a colon", ":"),
  );
}

function junkProblem(token: Stray, written: string, source: Source): Problem {
  if (token.text === "/*") {
    const end = { start: token.end, end: token.end };
    return problemAt(token, "syntax", "This comment is never closed.", fixAt(end, "Close it with */", " */"));
  }
  if (token.text === ".") {
    const fixes = [fixAt(token, "Change to a comma", ","), removalFix(token, source)];
    return problemAt(token, "syntax", "A dot is a pause only with a space on each side.", ...fixes);
  }
  if (token.text === ";") {
    const fixes = [fixAt(token, "Change to a colon", ":"), removalFix(token, source)];
    return problemAt(token, "syntax", "A setup ends with a colon, not a semicolon.", ...fixes);
  }
  const intendedMove = likelyMove(token.text, source);
  // Offer to remove only punctuation. Removing a letter or an arrow would just hide the mistake.
  const isPunctuation = !/[\p{L}\p{N}$>→=!]/u.test(written);
  const fixes = intendedMove
    ? [changeTo(token, intendedMove)]
    : isPunctuation
      ? [removalFix(token, source)]
      : [];
  return problemAt(token, "syntax", `${quoted(written)} is not a move.`, ...fixes);
}

/** Fixes the commonest typos: a doubled prime, `RW`, a prime before its move. */
function likelyMove(junk: string, { names }: Source): string | undefined {
  const fixed = junk
    .replace(/'{2,}/, "'")
    .replace("W", "w")
    .replace(/^'(\w+)$/, "$1'");
  const nameEnd = names.nameEnd(fixed, 0);
  return fixed !== junk && nameEnd > 0 && /^\d*'?$/.test(fixed.slice(nameEnd)) ? fixed : undefined;
}

function ambiguousLayerCount(before: Move, move: Move, { names, written }: Source): Problem | undefined {
  if (!names.claimsDigits(move.name)) return undefined;
  const span = { start: before.start, end: move.end };
  const [first, second] = [written.slice(before.start, before.end), written.slice(move.start, move.end)];
  const chosenReading = `${first} ${second}`;
  const otherReading = first + second.replace(/^\d+/, "$& ");
  const message = `${first}${second} is read as ${chosenReading}, but could be ${otherReading}.`;
  return problemAt(span, "ambiguous", message, changeTo(span, chosenReading), changeTo(span, otherReading));
}
