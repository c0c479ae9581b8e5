import { firstIndex } from "../../util/index.js";
import type { Block, SheetAlg } from "./block.js";
import type { LayoutContext } from "./context.js";
import { addressOf } from "./grid.js";

/** Text that may name an alg. Inference decides whether it does, by comparing it with what the alg solves. */
export interface NameCandidate {
  /** The text's position relative to the alg, such as `label` or `heading`. A slot is trusted or ignored as a whole. */
  readonly slot: string;
  readonly text: string;
  /** The identity of this piece of text, shared by all the algs that it would name. */
  readonly owner: unknown;
  /** Whether it is a label as the manual describes them, which needs less evidence than other text. */
  readonly isLabel?: boolean;
}

/** One place where authors put names. Returns an alg's candidate names there, likeliest first. */
type Layout = (alg: SheetAlg) => readonly NameCandidate[];

const NO_NAMES: readonly NameCandidate[] = [];
const OPENING_BRACKET = /^[([]([^()[\]]{1,40})[)\]]/;
const CLOSING_BRACKET = /[([]([^()[\]]{1,40})[)\]]$/;
const MAX_CELLS_TO_THE_RIGHT = 6;
const MAX_CAPTION_LENGTH = 80;
const namesByContext = new WeakMap<LayoutContext, readonly NameCandidate[]>();

/** Every layout, starting with the nearest to the alg. */
const LAYOUTS: readonly Layout[] = [
  // The headings of a cell's row and column.
  ({ entry, place: { row, grid } }) => {
    const address = grid && addressOf(entry.cell, row, row.visible, grid);
    if (!address) return NO_NAMES;
    return [
      { slot: "grid", text: `${address.row.name} ${address.column.name}`, owner: entry.cell, isLabel: true },
    ];
  },

  // `Ua: M2 U …`, and the cells to the left of the alg.
  ({ entry }) =>
    entry.labels.map((label) => {
      const column = label.cell?.column ?? entry.cell.column;
      const slot = column === entry.cell.column ? "label" : `column ${column} for ${entry.cell.column}`;
      return { slot, text: label.text, owner: label, isLabel: true };
    }),

  // `(Ua perm) M2 U …` and `M2 U … (Ua perm)`
  ({ entry, place: { row } }) => {
    if (!entry.startsWithNote && !entry.endsInNote) return NO_NAMES;
    const written = row.visible.slice(entry.start, entry.end);
    const found = {
      "bracket before": entry.startsWithNote && OPENING_BRACKET.exec(written)?.[1],
      "bracket after": entry.endsInNote && CLOSING_BRACKET.exec(written.slice(-50))?.[1],
    };
    return Object.entries(found).flatMap(([slot, text]) => (text ? { slot, text, owner: entry } : []));
  },

  // `M2 U … // Ua`
  ({ entry, place: { row } }) => {
    const comment = row.comments.find(({ start }) => start >= entry.end && start - entry.end < 100);
    if (!comment) return NO_NAMES;
    return [{ slot: "comment", text: row.visible.slice(comment.start, comment.end), owner: comment }];
  },

  // `M2 U …, Ua`
  ({ entry, place: { row, grid } }) => {
    if (row.texts.length === 0 || grid) return NO_NAMES;
    const first = firstIndex(row.texts, ({ start }) => start >= entry.cell.end);
    return row.texts.slice(first, first + MAX_CELLS_TO_THE_RIGHT).map((label) => ({
      slot: `column ${label.cell.column} after ${entry.cell.column}`,
      text: label.text,
      owner: label,
    }));
  },

  // A row of names, with the algs for each case in the column below it.
  ({ entry, place: { context, grid } }) => {
    if (context.captions.length === 0 || grid) return NO_NAMES;
    return context.captions.flatMap(({ texts }) => {
      const above = texts.length > 1 && texts.find(({ cell }) => cell.column === entry.cell.column);
      return above ? { slot: "cell above", text: above.text, owner: above } : [];
    });
  },

  // A name on a line of its own above the algs for its case, perhaps with a picture or a note in between.
  ({ place: { context, grid } }) => {
    if (context.captions.length === 0 || grid) return NO_NAMES;
    return context.captions.flatMap(({ texts, comments, visible }): NameCandidate[] =>
      // A row of a table names several cases, each for its own column.
      texts.some(({ cell }) => cell.column !== texts[0]!.cell.column && cell.field === undefined)
        ? []
        : [...texts.slice(0, 6), ...comments]
            .filter(({ start, end }) => end - start <= MAX_CAPTION_LENGTH)
            .map((span) => ({ slot: "line above", text: visible.slice(span.start, span.end), owner: span })),
    );
  },

  // A heading for each case: `### Ua`, or `### Right Bar` under `## Pi`.
  ({ place: { context, grid } }) => {
    const { title, outerTitle } = context;
    if (title === "" || grid) return NO_NAMES;
    if (!namesByContext.has(context)) {
      const both =
        outerTitle === "" ? [] : [{ slot: "two headings", text: `${outerTitle} ${title}`, owner: title }];
      namesByContext.set(context, [{ slot: "heading", text: title, owner: title }, ...both]);
    }
    return namesByContext.get(context)!;
  },
];

/** Every text that may name an alg. */
export function findNameCandidates(alg: SheetAlg): NameCandidate[] {
  const names: NameCandidate[] = [];
  for (const layout of LAYOUTS) for (const name of layout(alg)) names.push(name);
  return names;
}

/** Ways in which a file may put the algs for one case together, the tightest first. */
export const GROUPINGS: Readonly<Record<string, (alg: SheetAlg) => unknown>> = {
  alternatives: (alg) => alg.head ?? alg,
  label: (alg) => (alg.head ?? alg).entry.labels[0] ?? alg.place,
  run: (alg) => alg.place.context.captions,
};

/** The indexes of a block's algs, in the groups that have more than one. A group's algs follow one another. */
export function groupsIn({ algs }: Block, grouping: string): number[][] {
  const keyOf = GROUPINGS[grouping]!;
  const groups: number[][] = [];
  for (let first = 0, end = 1; first < algs.length; first = end++) {
    while (end < algs.length && keyOf(algs[end]!) === keyOf(algs[first]!)) end++;
    if (end - first > 1) groups.push(Array.from({ length: end - first }, (_, offset) => first + offset));
  }
  return groups;
}

/** An alg's two headings in a grid, in the order of its targets, or else its nearest label. An alternative has its head's. */
export function labelOf(alg: SheetAlg): string | undefined {
  const { entry, place } = alg.head ?? alg;
  const address = place.grid && addressOf(entry.cell, place.row, place.text, place.grid);
  if (!address) return entry.labels[0]?.text;
  const names = [address.row.name, address.column.name];
  const { order = "row" } = place.scope.settings;
  return (order === "row" ? names : names.reverse()).join(" ");
}
