// The syntax tree of an alg, and helpers to build and walk it.

/** How deeply brackets, setups and references may nest. */
export const MAX_DEPTH = 64;
/** The most moves that one alg may expand to. */
export const MAX_MOVES = 100_000;

/** Offsets into the parsed text; `end` is exclusive. A node that a transform made keeps the span of its origin. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Move extends Span {
  readonly kind: "move";
  /** As written, without the amount: `R`, `3Rw`, `(Rr)`. */
  readonly name: string;
  /** Signed turns as written, so `R2'` is -2. */
  readonly amount: number;
  /** The spelling of the amount: `'`, `2'`, `'2`, `i`. */
  readonly suffix: string;
  readonly time: MoveTime | undefined;
}

export interface MoveTime {
  readonly ms: number;
  readonly unit: "" | "ms";
}

/** A whole alg, or any list of things done one after another. */
export interface Sequence extends Span {
  readonly kind: "sequence";
  readonly items: readonly Node[];
}

/** Brackets and nothing more: `[R, U]` is a group that holds a commutator. */
export interface Group extends Span {
  readonly kind: "group";
  readonly bracket: "(" | "[";
  readonly body: Sequence;
}

/** `(R U)3`, `(R U)'`, `$sexy'`, or a trailing `* 4`. A negative count repeats the inverse. */
export interface Repeat extends Span {
  readonly kind: "repeat";
  readonly body: Node;
  readonly count: number;
  /** Everything written after the body, spaces included. */
  readonly suffix: string;
}

/** `A, B` is A B A' B'; `A: B` is A B A'; `A/B` is A B A2 B' A; `A + B` is A B. */
export interface Operation extends Span {
  readonly kind: "commutator" | "conjugate" | "slash" | "sum";
  readonly left: Sequence;
  readonly right: Sequence;
  /** Set on a slash in a position where `L / r` would be read as a choice. */
  readonly couldBeChoice?: true;
}

/** Two moves turned at once (`UD'`, `U+D'`), or a choice of either (`L / r`). */
export interface MovePair extends Span {
  readonly kind: "together" | "either";
  readonly first: Move;
  readonly second: Move;
  readonly joiner: string;
}

/** Moves turned on the inverse scramble. Only ever an item of the outermost sequence. */
export interface Niss extends Span {
  readonly kind: "niss";
  readonly marker: "^" | "";
  readonly body: Sequence;
}

export interface Reference extends Span {
  readonly kind: "reference";
  readonly label: string;
}

/** Text with no effect on the cube. A `break` is a backslash and the line break after it; a `marker` is the place of an FMC insertion. */
export interface Note extends Span {
  readonly kind: "note";
  readonly role: "comment" | "remark" | "pause" | "regrip" | "break" | "marker";
  readonly text: string;
}

export type Node = Move | Sequence | Group | Repeat | Operation | MovePair | Niss | Reference | Note;

export function makeMove(name: string, amount: number, span: Span = { start: 0, end: 0 }): Move {
  const { start, end } = span;
  return { kind: "move", name, amount, suffix: amountText(amount), time: undefined, start, end };
}

/** Returns the move with a new amount. If the amount is unchanged, so is the spelling. */
export function withAmount(move: Move, amount: number): Move {
  const { name, time, start, end } = move;
  return amount === move.amount
    ? move
    : { kind: "move", name, amount, suffix: amountText(amount), time, start, end };
}

/**
 * Inverts a move on a cube. A half turn stays as written: it is its own inverse, and its prime is a fingertrick hint.
 */
export function invertCubeMove(move: Move): Move {
  return Math.abs(move.amount) === 2 ? move : withAmount(move, -move.amount);
}

/** Inverts a move on any puzzle: `R2` becomes `R2'`, as four turns need not make a revolution. */
export function negateMove(move: Move): Move {
  return withAmount(move, -move.amount);
}

/** Gives the move that undoes another: `invertCubeMove` on a cube, and `negateMove` elsewhere. */
export type MoveInverter = (move: Move) => Move;

export function amountText(amount: number): string {
  if (Math.abs(amount) === 1) return amount < 0 ? "'" : "";
  return amount < 0 ? `${-amount}'` : String(amount);
}

export function makeSequence(items: readonly Node[], whenEmpty = 0): Sequence {
  return {
    kind: "sequence",
    items,
    start: items.length > 0 ? items[0]!.start : whenEmpty,
    end: items.length > 0 ? items[items.length - 1]!.end : whenEmpty,
  };
}

export function makeGroup(bracket: Group["bracket"], items: readonly Node[]): Group {
  const body = makeSequence(items);
  return { kind: "group", bracket, body, start: body.start, end: body.end };
}

export function makeOperation(
  kind: Operation["kind"],
  left: readonly Node[],
  right: readonly Node[],
): Operation {
  const [first, second] = [makeSequence(left), makeSequence(right)];
  return { kind, left: first, right: second, start: first.start, end: second.end };
}

export function isOperation(node: Node): node is Operation {
  return "left" in node;
}

/** Whether a node is spelt like `x3`, which parses as a rotation but in some places means "three times". */
export function isRepeatSpelling(node: Node, minCount: number): boolean {
  return node.kind === "move" && (node.name === "x" || node.name === "X") && node.amount >= minCount;
}

export function childrenOf(node: Node): readonly Node[] {
  switch (node.kind) {
    case "sequence":
      return node.items;
    case "group":
    case "repeat":
    case "niss":
      return [node.body];
    case "commutator":
    case "conjugate":
    case "slash":
    case "sum":
      return [node.left, node.right];
    case "together":
    case "either":
      return [node.first, node.second];
    case "move":
    case "reference":
    case "note":
      return [];
  }
}

/** Every node of one kind, in written order. */
export function findAll<Kind extends Node["kind"]>(root: Node, kind: Kind): (Node & { kind: Kind })[] {
  const found: Node[] = [];
  const visit = (node: Node): void => {
    if (node.kind === kind) found.push(node);
    if (node.kind !== "move") childrenOf(node).forEach(visit);
  };
  visit(root);
  return found as (Node & { kind: Kind })[];
}

export interface AdjustedAlg {
  readonly before: readonly Node[];
  readonly core: Sequence;
  readonly after: readonly Node[];
}

/** Sets apart the `(U)` and `[y]` at either end of an alg. They are turned, but not counted as part of it. */
export function splitAdjustments(tree: Sequence): AdjustedAlg {
  const { items } = tree;
  const isCore = (item: Node): boolean => item.kind !== "note" && !isAdjustment(item);
  const first = items.findIndex(isCore);
  const last = items.findLastIndex(isCore);
  if (first < 0 || (first === 0 && last === items.length - 1)) return { before: [], core: tree, after: [] };
  return {
    before: items.slice(0, first),
    core: makeSequence(items.slice(first, last + 1)),
    after: items.slice(last + 1),
  };
}

function isAdjustment(node: Node): boolean {
  if (node.kind !== "group" || node.body.items.length === 0) return false;
  return node.body.items.every((item) => item.kind === "move" && /^[UxyzXYZ]$/.test(item.name));
}
