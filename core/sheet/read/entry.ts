import type { Problem, Reference, Sequence, Span } from "../../notation/index.js";
import type { ColonReading } from "./labels.js";

export interface Cell extends Span {
  /**
   * The column index. Tabs, bars and table cells start a new column. Other tags and code spans only start a new cell.
   */
  readonly column: number;
  /** The cell's lines, split at `<br>` and at line breaks inside quotes. Undefined if it can have neither. */
  readonly parts?: readonly Span[] | undefined;
  /** The name of the JSON field or HTML attribute that holds it. */
  readonly field?: string | undefined;
}

export interface Label extends Span {
  readonly text: string;
  /** Set when the label has a cell, or a line of a cell, to itself. */
  readonly cell?: Cell;
}

/** Parses an entry's tree again after it has been dropped to save memory. */
export type TreeSource = (indexInRow: number) => Sequence;

export type EntryFields = Omit<Entry, "startsWithNote" | "endsInNote" | "borrowTree">;

/** One written alg. Its span covers its remarks, but not its label or a `//` comment. */
export class Entry implements Span {
  readonly start: number;
  readonly end: number;
  readonly problems: readonly Problem[];
  readonly references: readonly Reference[];
  readonly cell: Cell;
  /** The alg's own label first, then the cells to its left, nearest first. */
  readonly labels: readonly Label[];
  readonly colon: ColonReading | undefined;
  /** Whether it is another way to solve the case of the entry before it. */
  readonly isAlternative: boolean;
  /** Whether it was picked out of a sentence, or has words after it that may change its meaning. */
  readonly isQuoted: boolean;
  readonly startsWithNote: boolean;
  readonly endsInNote: boolean;
  private cachedTree: Sequence | undefined;
  /** Undefined once the tree is kept permanently. */
  private source: TreeSource | undefined;

  constructor(
    fields: EntryFields,
    source: TreeSource,
    private readonly indexInRow: number,
  ) {
    const { tree } = fields;
    this.start = fields.start;
    this.end = fields.end;
    this.problems = fields.problems;
    this.references = fields.references;
    this.cell = fields.cell;
    this.labels = fields.labels;
    this.colon = fields.colon;
    this.isAlternative = fields.isAlternative;
    this.isQuoted = fields.isQuoted;
    this.startsWithNote = hasNoteAt(tree, 0);
    this.endsInNote = hasNoteAt(tree, -1);
    this.cachedTree = tree;
    this.source = isWorthDropping(fields) ? source : undefined;
  }

  /** Reading this keeps the tree permanently, so it is always the same object. */
  get tree(): Sequence {
    this.cachedTree ??= this.source!(this.indexInRow);
    this.source = undefined;
    return this.cachedTree;
  }

  /**
   * Returns the tree and drops it, unless `tree` has been read. Most algs of a long sheet are applied once and never
   * inspected, and a commutator's tree takes more memory than the rest of its entry.
   */
  borrowTree(): Sequence {
    const tree = this.cachedTree ?? this.tree;
    if (this.source) this.cachedTree = undefined;
    return tree;
  }
}

/** Whether the first or last item is a note, also looking inside a commutator that has no brackets. */
function hasNoteAt(tree: Sequence, end: 0 | -1): boolean {
  const item = tree.items.at(end);
  const inner = item?.kind === "commutator" ? (end === 0 ? item.left : item.right) : undefined;
  return (inner?.kind === "sequence" ? inner.items.at(end) : item)?.kind === "note";
}

/** A tree of plain moves is cheap to keep, as algs share their move nodes. */
function isWorthDropping({ tree, problems, references }: EntryFields): boolean {
  return (
    problems.length === 0 &&
    references.length === 0 &&
    tree.items.some(({ kind }) => kind !== "move" && kind !== "note")
  );
}
