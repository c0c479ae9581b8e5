// Finds other ways to read an alg. A failing alg is not reported if one of them passes.
import { parse, type Node } from "../../notation/index.js";
import { movesOf, stateAfter, type CubeState } from "../../puzzle/index.js";
import type { SheetAlg } from "../layout/block.js";
import { firstIndex } from "../../util/index.js";
import type { Entry } from "../read/entry.js";
import { withoutPads } from "../read/structure.js";
import type { BlockAnalysis } from "./blockAnalysis.js";

/** A tag such as `(RU)` or `[F]`. `(U)` and `[y]` are adjustments, not tags. */
const TAG = /^[([](?![Uxyz][)\]])[A-Za-z]{1,4}[)\]]$/;
const ROTATION = /(?<![\p{L}\d])[xz][2'’]?(?![\p{L}\d])/u;
const MAX_WRAPPED_LINES = 4;
const MAX_NEIGHBOURING_TEXT = 200;

/** The moves at either end of an alg that may as well be text: a tag in brackets, or the `B` of `B tier`. */
export function doubtfulEndsOf({ entry, place: { row } }: SheetAlg): Node[] {
  const items = entry.tree.items.filter(({ kind }) => kind !== "note");
  const textOf = ({ start, end }: Node): string => withoutPads(row.visible.slice(start, end));
  const last = items.at(-1);
  if (!last || items.length < 2) return [];
  const startsNote =
    textOf(last).length === 1 && /^ \p{L}{2}/u.test(row.visible.slice(last.end, entry.cell.end));
  return [items[0]!, last].filter((item) => TAG.test(textOf(item)) || (item === last && startsNote));
}

/**
 * The states that other readings of an alg give: without a doubtful end, joined to the other lines of its cell, or
 * after a rotation that its row mentions.
 */
export function otherReadingsOf(analysis: BlockAnalysis, index: number): CubeState[] {
  const source = analysis.block.algs[index]!;
  const alg = analysis.algAt(index);
  const { items } = alg.tree;
  const ends = doubtfulEndsOf(source).map(({ start }) => start);
  const readings = [...ends.map((start) => [start]), ...(ends.length > 1 ? [ends] : [])].map((omitted) =>
    items.filter(({ start }) => !omitted.includes(start)),
  );
  const lines = linesOfCell(source);
  if (lines.length > 1) readings.push(lines.flatMap(({ tree }) => tree.items));
  const rotation = rotationBeside(source);
  if (rotation) readings.push([...parse(rotation, source.place.options.dialect).tree.items, ...items]);
  return readings.map((each) =>
    stateAfter(movesOf({ ...alg, tree: { ...alg.tree, items: each } }), alg.puzzle),
  );
}

/** The lines of a cell, if they are few and could be one alg wrapped. */
function linesOfCell({ entry: { cell }, place: { row } }: SheetAlg): readonly Entry[] {
  const count = cell.parts?.length ?? 0;
  const first = firstIndex(row.entries, ({ start }) => start >= cell.start);
  const lines = count <= MAX_WRAPPED_LINES ? row.entries.slice(first, first + count) : [];
  const isPlain = (line: Entry): boolean => line.problems.length + line.references.length === 0;
  return lines.every((line) => line.cell === cell && isPlain(line)) ? lines : [];
}

function rotationBeside({ entry, place: { row } }: SheetAlg): string | undefined {
  const index = firstIndex(row.entries, ({ start }) => start >= entry.start);
  const from = Math.max(row.entries[index - 1]?.end ?? 0, entry.start - MAX_NEIGHBOURING_TEXT);
  const to = Math.min(row.entries[index + 1]?.start ?? Infinity, entry.end + MAX_NEIGHBOURING_TEXT);
  // In a cell of its own, `x'` is read as an alg.
  const before = row.entries[index - 1];
  const start = before && before.end - before.start <= 2 ? before.start : from;
  return ROTATION.exec(`${row.visible.slice(start, entry.start)} ${row.visible.slice(entry.end, to)}`)?.[0];
}
