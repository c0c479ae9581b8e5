import { keepShape } from "./keepShape.js";
import { problemAt, type Problem } from "./problem.js";
import {
  makeMove,
  MAX_MOVES,
  invertCubeMove,
  type Move,
  type Node,
  type Operation,
  type Reference,
  type MoveInverter,
  type Sequence,
} from "./tree.js";

/** Finds the alg that a `$reference` names. */
export type Resolver = (label: string) => Sequence | undefined;

export const NO_REFERENCES: Resolver = () => undefined;

/**
 * Expands a tree into its moves, in turning order. Each move keeps the span of its source text, and a choice (`L / r`)
 * gives its first move. Never call this on an alg with a `limit` problem: it may expand to billions of moves.
 */
export function flatten(
  root: Node,
  resolve: Resolver = NO_REFERENCES,
  reverse: MoveInverter = invertCubeMove,
): Move[] {
  const flattener = new Flattener(resolve, reverse);
  flattener.emit(root, false);
  for (const body of flattener.onInverse.reverse()) flattener.emit(body, true);
  return flattener.moves;
}

/** Whether a sequence is one quarter turn. In `A/B`, the doubled A is then written and counted as one half turn. */
function isSingleQuarterTurn(sequence: Sequence): sequence is Sequence & { items: [Move] } {
  const [only] = sequence.items;
  return sequence.items.length === 1 && only?.kind === "move" && Math.abs(only.amount) === 1;
}

class Flattener {
  readonly moves: Move[] = [];
  /** The NISS parts. They are emitted last, inverted and in reverse order. */
  readonly onInverse: Sequence[] = [];

  constructor(
    private readonly resolve: Resolver,
    private readonly reverse: MoveInverter,
  ) {}

  emit(node: Node, backwards: boolean): void {
    switch (node.kind) {
      case "move":
        this.moves.push(backwards ? this.reverse(node) : node);
        break;
      case "sequence":
        this.emitAll(node.items, backwards);
        break;
      case "group":
        this.emit(node.body, backwards);
        break;
      case "together":
        this.emitAll([node.first, node.second], backwards);
        break;
      case "either":
        this.emit(node.first, backwards);
        break;
      case "niss":
        this.onInverse.push(node.body);
        break;
      case "reference":
        this.emitReference(node, backwards);
        break;
      case "repeat":
        this.emitRepeatedly(node.body, node.count, backwards);
        break;
      case "note":
        break;
      default:
        this.emitOperation(node, backwards);
    }
  }

  private emitAll(nodes: readonly Node[], backwards: boolean): void {
    for (let index = 0; index < nodes.length; index++)
      this.emit(nodes[backwards ? nodes.length - 1 - index : index]!, backwards);
  }

  private emitOperation({ kind, left, right }: Operation, backwards: boolean): void {
    switch (kind) {
      case "sum":
        this.emitAll([left, right], backwards);
        break;
      case "conjugate":
        this.emit(left, false);
        this.emit(right, backwards);
        this.emit(left, true);
        break;
      case "commutator": {
        const [a, b] = backwards ? [right, left] : [left, right];
        this.emit(a, false);
        this.emit(b, false);
        this.emit(a, true);
        this.emit(b, true);
        break;
      }
      case "slash":
        this.emit(left, backwards);
        this.emit(right, false);
        this.emitAll(
          isSingleQuarterTurn(left) ? [this.doubled(left.items[0], left)] : [left, left],
          backwards,
        );
        this.emit(right, true);
        this.emit(left, backwards);
    }
  }

  private doubled({ name, amount }: Move, span: Sequence): Move {
    const twice = makeMove(name, 2, span);
    return amount < 0 ? this.reverse(twice) : twice;
  }

  private emitRepeatedly(body: Node, count: number, backwards: boolean): void {
    if (count === 0) return;
    const { moves } = this;
    const start = moves.length;
    this.emit(body, count < 0 !== backwards);
    const end = start + (moves.length - start) * Math.abs(count);
    for (let index = start; moves.length < end; index++) moves.push(moves[index]!);
  }

  private emitReference({ label, start, end }: Reference, backwards: boolean): void {
    const target = this.resolve(label);
    if (target)
      this.emitAll(
        flatten(target, this.resolve, this.reverse).map((move) => ({ ...move, start, end })),
        backwards,
      );
  }
}

keepShape(new Flattener(NO_REFERENCES, invertCubeMove));

/**
 * The number of moves in the expanded alg, found without expanding it. An empty part that is repeated counts as one
 * move, since expanding it 2^64 times would still never end.
 */
export function expandedLength(node: Node, lengthOfLabel?: (label: string) => number): number {
  switch (node.kind) {
    case "move":
    case "either":
      return 1;
    case "together":
      return 2;
    case "note":
      return 0;
    case "reference":
      return Math.max(1, lengthOfLabel?.(node.label) ?? 0);
    case "sequence": {
      let length = 0;
      for (const item of node.items) length += expandedLength(item, lengthOfLabel);
      return length;
    }
    case "group":
    case "niss":
      return expandedLength(node.body, lengthOfLabel);
    case "repeat":
      return node.count === 0
        ? 0
        : Math.max(1, expandedLength(node.body, lengthOfLabel)) * Math.abs(node.count);
    default: {
      const left = Math.max(1, expandedLength(node.left, lengthOfLabel));
      const right = Math.max(1, expandedLength(node.right, lengthOfLabel));
      if (node.kind === "slash") return (isSingleQuarterTurn(node.left) ? 3 : 4) * left + 2 * right;
      return (node.kind === "sum" ? left : 2 * left) + (node.kind === "commutator" ? 2 * right : right);
    }
  }
}

export function sizeProblem(tree: Node, length = expandedLength(tree)): Problem | undefined {
  if (length <= MAX_MOVES) return undefined;
  return problemAt(tree, "limit", `This alg expands to more than ${MAX_MOVES.toLocaleString("en")} moves.`);
}
