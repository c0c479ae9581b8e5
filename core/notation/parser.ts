import { fixAt, problemAt, type Fix, type Problem } from "./problem.js";
import { bareCommaProblem, moveProblem, removalFix, strayProblem } from "./slips.js";
import {
  isCloseBracket,
  isOpenBracket,
  areAdjacent,
  type Dialect,
  type Sign,
  type Source,
  type Token,
} from "./tokens.js";
import {
  isRepeatSpelling,
  makeSequence,
  MAX_DEPTH,
  type Move,
  type MovePair,
  type Node,
  type Operation,
  type Sequence,
  type Span,
} from "./tree.js";

const CLOSERS = { "(": ")", "[": "]" } as const;
const MAX_SIGN_DISTANCE = 100;
const MAX_PROBLEMS = 20;

/**
 * Recursive descent over tokens, loosest first:
 *
 *     sum        = conjugate ("+" sum)?
 *     conjugate  = commutator (":" conjugate)?
 *     commutator = slash ("," slash)?
 *     slash      = sequence ("/" sequence)?
 *     sequence   = item* times?
 */
export class Parser {
  readonly problems: Problem[] = [];
  private index = 0;
  /** The items of all the sequences that are being read, innermost last. */
  private readonly pending: Node[] = [];
  /** How many brackets are open. */
  private openBrackets = 0;
  /** The recursion depth: open brackets, setups and sums. */
  private depth = 0;
  private afterSetup = false;
  private abandoned = false;

  constructor(
    private readonly tokens: readonly Token[],
    private readonly source: Source,
    private readonly dialect: Dialect,
  ) {}

  alg(): Sequence {
    const tree = this.sum();
    const only = tree.items[0];
    if (only?.kind === "commutator") this.warnOfBareComma(only);
    return tree;
  }

  private sum(): Sequence {
    const left = this.conjugate();
    const plus = this.take("+");
    return plus ? this.operation("sum", left, plus, this.parseNested(plus, "sum")) : left;
  }

  private conjugate(): Sequence {
    const setup = this.commutator();
    const colon = this.take(":");
    if (!colon) return setup;
    this.afterSetup = true;
    return this.operation("conjugate", setup, colon, this.parseNested(colon, "conjugate"));
  }

  private commutator(): Sequence {
    const left = this.slash();
    const comma = this.take(",");
    if (!comma) return left;
    return this.operation("commutator", left, comma, this.secondHalf(",", "slash"));
  }

  private slash(): Sequence {
    const left = this.sequence();
    const slash = this.take("/");
    if (!slash) return left;
    return this.operation("slash", left, slash, this.secondHalf("/", "sequence"));
  }

  private secondHalf(separator: "," | "/", rule: "slash" | "sequence"): Sequence {
    const right = this[rule]();
    if (this.peek()?.kind !== separator) return right;
    const items = [...right.items];
    for (let extra = this.take(separator); extra; extra = this.take(separator)) {
      this.error(extra, "A commutator has only two halves.");
      for (const item of this[rule]().items) items.push(item);
    }
    return makeSequence(items, right.start);
  }

  private operation(kind: Operation["kind"], left: Sequence, sign: Sign, right: Sequence): Sequence {
    const missing = isEmpty(left) ? "before" : isEmpty(right) ? "after" : undefined;
    if (missing) this.error(sign, `Moves are missing ${missing} the “${sign.kind}”.`);
    const start = Math.min(left.start, sign.start);
    const end = Math.max(right.end, sign.end);
    if (this.openBrackets === 0 && (left.items.some(isNiss) || right.items.some(isNiss))) {
      this.error(sign, "Moves on the inverse scramble cannot be part of a commutator or a setup.");
    }
    const operation = { kind, left, right, start, end };
    const couldBeChoice = kind === "slash" && this.openBrackets === 0 && this.dialect.style !== "comms";
    return makeSequence([couldBeChoice ? { ...operation, couldBeChoice } : operation]);
  }

  private sequence(): Sequence {
    const start = this.peek()?.start ?? this.peek(-1)?.end ?? 0;
    const { pending } = this;
    const first = pending.length;
    for (let token = this.peek(); token && !this.endsSequence(token); token = this.peek()) {
      const count = this.trailingRepeatCount(token, first);
      this.index++;
      if (count === undefined) {
        const item = this.item(token);
        if (item) pending.push(item);
      } else {
        pending.push(this.repeat(makeSequence(this.takeItems(first)), count, token));
      }
    }
    return makeSequence(this.takeItems(first), start);
  }

  /**
   * Pops the pending items from `first` on. `slice` leaves no spare capacity, and `pop` is several times as quick as
   * `splice`.
   */
  private takeItems(first: number): Node[] {
    const items = this.pending.slice(first);
    while (this.pending.length > first) this.pending.pop();
    return items;
  }

  private endsSequence({ kind }: Token): boolean {
    if (kind === ")" || kind === "]") return this.openBrackets > 0;
    return kind === "," || kind === ":" || kind === "/" || kind === "+";
  }

  /** The count of a `* 4`, or in `comms` an `x2`, that ends the sequence and repeats all of it. */
  private trailingRepeatCount(token: Token, firstItem: number): number | undefined {
    const isX = this.dialect.style === "comms" && token.kind === "move" && isRepeatSpelling(token, 2);
    if (!isX && token.kind !== "times") return undefined;
    let ahead = 1;
    while (this.peek(ahead)?.kind === "note") ahead++;
    const next = this.peek(ahead);
    if (next && (!this.endsSequence(next) || (isX && !isCloseBracket(next) && next.kind !== "+")))
      return undefined;
    const items = this.pending.slice(firstItem);
    if (items.every((item) => item.kind === "note") || items.some(isNiss)) return undefined;
    return token.kind === "move" ? token.amount : token.count;
  }

  private item(token: Token): Node | undefined {
    switch (token.kind) {
      case "move":
        return this.moveOrPair(token);
      case "note":
        return token;
      case "reference":
        return this.withRepeat(token);
      case "(":
      case "[":
        return token.kind === "(" && this.dialect.style === "fmc"
          ? this.niss(token, token)
          : this.group(token);
      case "^": {
        const open = this.take("(");
        if (open) return this.niss(token, open);
        this.error(token, "Moves on the inverse scramble are written ^(R U).");
        return undefined;
      }
      case "word":
      case "junk":
      case "amount":
      case "times":
        this.report(strayProblem(token, this.peek(-2), this.source));
        return undefined;
      default:
        this.error(
          token,
          `This “${token.kind}” closes a bracket that was never opened.`,
          removalFix(token, this.source),
        );
        return undefined;
    }
  }

  private moveOrPair(first: Move): Node {
    this.checkMove(first, this.peek(-2));
    const kind = pairingAt(this.tokens, this.index - 1, this.dialect, this.openBrackets > 0);
    if (!kind) return first;
    if (this.peek()!.kind !== "move") this.index++;
    const second = this.tokens[this.index++] as Move;
    this.checkMove(second, first);
    const joiner = this.source.written.slice(first.end, second.start);
    return { kind, first, second, joiner, start: first.start, end: second.end };
  }

  private group(open: Sign): Node {
    const bracket = open.kind === "(" ? "(" : "[";
    const body = this.bracketed(open, CLOSERS[bracket]);
    return this.withRepeat({ kind: "group", bracket, body, start: open.start, end: this.peek(-1)!.end });
  }

  private niss(first: Sign, open: Sign): Node {
    const body = this.bracketed(open, ")");
    const span = { start: first.start, end: this.peek(-1)!.end };
    if (this.openBrackets > 0)
      this.error(span, "Moves on the inverse scramble cannot stand inside a bracket.");
    return { kind: "niss", marker: first === open ? "" : "^", body, ...span };
  }

  private bracketed(open: Sign, closer: ")" | "]"): Sequence {
    this.openBrackets++;
    const body = this.parseNested(open, "sum");
    this.openBrackets--;
    const close = this.peek();
    if (!close) {
      const end = this.tokens.findLast((token) => token.kind !== "note")!.end;
      this.error(
        open,
        `This “${open.kind}” is never closed.`,
        fixAt({ start: end, end }, `Add “${closer}”`, closer),
      );
      return body;
    }
    this.index++;
    if (close.kind !== closer) {
      const message = `This “${close.kind}” closes a “${open.kind}”.`;
      this.error(close, message, fixAt(close, `Change to “${closer}”`, closer));
    }
    return body;
  }

  /** Wraps a bracket or a reference in the repeat that follows it, if one does. */
  private withRepeat(body: Node): Node {
    const next = this.peek();
    let count: number | undefined;
    if (next?.kind === "times" || (next?.kind === "amount" && areAdjacent(body, next))) count = next.count;
    if (
      next?.kind === "move" &&
      body.kind === "group" &&
      isRepeatSpelling(next, areAdjacent(body, next) ? 2 : 3)
    ) {
      count = next.amount;
    }
    if (!next || count === undefined) return body;
    this.index++;
    return this.repeat(body, count, next);
  }

  private repeat(body: Node, count: number, { start, end }: Span): Node {
    const { written } = this.source;
    // The colon of `R:U:x2` and the comma of `R, U, x2` are read as spaces.
    const suffix = written.slice(body.end, start).replace(/[:,：，、]/, " ") + written.slice(start, end);
    return { kind: "repeat", body, count, suffix, start: body.start, end };
  }

  private parseNested(at: Span, rule: "sum" | "conjugate"): Sequence {
    if (this.depth >= MAX_DEPTH) {
      this.abandon(problemAt(at, "limit", `Brackets and setups may be nested at most ${MAX_DEPTH} deep.`));
      return makeSequence([], at.end);
    }
    this.depth++;
    const inside = this[rule]();
    this.depth--;
    return inside;
  }

  private warnOfBareComma(commutator: Operation): void {
    const { bareCommas, style } = this.dialect;
    if (bareCommas || style === "comms" || this.afterSetup || this.problems.length > 0) return;
    this.report(bareCommaProblem(commutator, this.source));
  }

  private checkMove(move: Move, before: Token | undefined): void {
    const problem = moveProblem(move, before, this.source);
    if (problem) this.report(problem);
  }

  private error(at: Span, message: string, ...fixes: Fix[]): void {
    this.report(problemAt(at, "syntax", message, ...fixes));
  }

  /** Records a problem. The last place is reserved for an error, so that warnings cannot make an alg look valid. */
  private report(problem: Problem): void {
    const maxProblems = problem.code === "ambiguous" ? MAX_PROBLEMS - 1 : MAX_PROBLEMS;
    if (!this.abandoned && this.problems.length < maxProblems) this.problems.push(problem);
  }

  private abandon(problem: Problem): void {
    if (!this.abandoned) this.problems.push(problem);
    this.abandoned = true;
    this.index = this.tokens.length;
  }

  private peek(ahead = 0): Token | undefined {
    return this.tokens[this.index + ahead];
  }

  private take(kind: Sign["kind"]): Sign | undefined {
    const token = this.peek();
    if (token?.kind !== kind) return undefined;
    this.index++;
    return token;
  }
}

function isNiss({ kind }: Node): boolean {
  return kind === "niss";
}

function isEmpty({ items }: Sequence): boolean {
  return items.every((item) => item.kind === "note");
}

/**
 * Whether the move at `index` pairs with the next: `UD'` and `U+D'` are turned together, and `L / r` is a choice. In
 * other positions `+` is a sum and `/` a commutator.
 */
function pairingAt(
  tokens: readonly Token[],
  index: number,
  dialect: Dialect,
  isInBracket: boolean,
): MovePair["kind"] | undefined {
  const first = tokens[index] as Move;
  const next = tokens[index + 1];
  if (next?.kind === "move")
    return isLonePair(tokens, index) && areOpposite(first, next, dialect) ? "together" : undefined;
  const second = tokens[index + 2];
  if (second?.kind !== "move") return undefined;
  if (next?.kind === "/") {
    const isInSetup = nearestSign(tokens, index + 1, 1, [":", ",", "+"]) === ":";
    return isInSetup || (!isInBracket && dialect.style !== "comms") ? "either" : undefined;
  }
  if (next?.kind !== "+" || !areOpposite(first, second, dialect)) return undefined;
  const hasComma = (direction: 1 | -1): boolean =>
    nearestSign(tokens, index + 1, direction, [",", "/"]) !== undefined;
  const isSpaced = first.end + 1 < second.start;
  return !hasComma(-1) || (!isSpaced && !hasComma(1)) ? "together" : undefined;
}

/** `UD'` standing alone, as opposed to two neighbours in `RUD'R'`. */
function isLonePair(tokens: readonly Token[], index: number): boolean {
  return areJoined(tokens, index) && !areJoined(tokens, index - 1) && !areJoined(tokens, index + 1);
}

function areJoined(tokens: readonly Token[], index: number): boolean {
  const [first, second] = [tokens[index], tokens[index + 1]];
  return first?.kind === "move" && second?.kind === "move" && areAdjacent(first, second);
}

function areOpposite(first: Move, second: Move, { names }: Dialect): boolean {
  return first.name !== second.name && names.areParallel(first.name, second.name);
}

/** The closest of these signs in one direction, within the same bracket. */
function nearestSign(
  tokens: readonly Token[],
  from: number,
  direction: 1 | -1,
  kinds: readonly Sign["kind"][],
): Token["kind"] | undefined {
  let nesting = 0;
  for (let distance = 1; distance <= MAX_SIGN_DISTANCE && nesting >= 0; distance++) {
    const token = tokens[from + distance * direction];
    if (isOpenBracket(token)) nesting += direction;
    else if (isCloseBracket(token)) nesting -= direction;
    else if (nesting === 0 && kinds.some((kind) => kind === token?.kind)) return token?.kind;
  }
  return undefined;
}
