// Reads each row of a solve: its moves, step name, move count and insertion marker.
import type { Span } from "../../notation/index.js";
import { followedBy, upright, type Alg, type CubeState } from "../../puzzle/index.js";
import type { PlacedRow, SheetAlg } from "../layout/block.js";
import type { Effect } from "../analysis/effect.js";
import type { BlockAnalysis } from "../analysis/blockAnalysis.js";
import { markerDefinedBy } from "../read/markers.js";
import { namesAside, namesScramble, normaliseStepName } from "../read/solveWords.js";
import { withoutPads } from "../read/structure.js";

/** `(5/12)`, or `(6-1/12)` with the cancellation spelt out. */
export interface StatedCount extends Span {
  readonly moves: number;
  readonly total: number;
}

/** An alg with all that its own row says about it. */
export interface SolveLine {
  readonly source: SheetAlg;
  /** As much of the alg as could be read. */
  readonly alg: Alg;
  /** Undefined if the alg has an error, or is too long to be part of a solve. */
  readonly effect: Effect | undefined;
  readonly comment: Span | undefined;
  /** Its label and its comment, as `normaliseStepName` spells them. */
  readonly names: readonly string[];
  readonly count: StatedCount | undefined;
  /** The insertion marker that it defines. */
  readonly marker: string | undefined;
  readonly namedAs: "scramble" | "aside" | undefined;
  readonly isLikeScramble: boolean;
  readonly hintsAtNiss: boolean;
  /** Whether a `(switch)` above has put its moves on the inverse scramble. */
  readonly isSwitched?: boolean;
}

const COUNT = /[([] *(-?\d{1,3})(?: *([-+]) *(\d{1,2}))? *\/ *(\d{1,3}) *[)\]]/;
/** Ways of using the inverse scramble that parentheses do not show. */
const UNWRITTEN_NISS =
  /pre-?moves?|\b(?:on|to) (?:the )?inv|^\W*inverse|(?<!^\W*|\()\bswitch|\bswitch(?!\)|\W*$)/i;
const PADDING = "R' U' F";
const MAX_LINE_MOVES = 1000;
const MIN_SCRAMBLE_MOVES = { 2: 8, other: 14 };

/** The lines of a block, and in their places the rows that hold only prose. */
export function solveLinesOf(analysis: BlockAnalysis): readonly (SolveLine | PlacedRow)[] {
  return analysis.memo("solve lines", () => {
    let index = 0;
    const all = analysis.block.rows.flatMap((place): (SolveLine | PlacedRow)[] => {
      const lines = place.row.entries.map((_, position) => lineAt(analysis, index++, position));
      // Moves that a sentence mentions are no step of the solve.
      const steps = lines.filter(
        ({ source, isLikeScramble }) => !source.entry.isQuoted || isLikeScramble || source.entry.start < 3,
      );
      return steps.length === 0 ? [place] : scrambleFirst(steps);
    });
    return withScramblesUnwrapped(all, analysis.cube.size > 3 ? continuesScramble : endsPaddedScramble);
  });
}

export function isProse(line: SolveLine | PlacedRow): line is PlacedRow {
  return "row" in line;
}

export function roleNamedBy(names: readonly string[]): SolveLine["namedAs"] {
  return names.some(namesScramble) ? "scramble" : names.some(namesAside) ? "aside" : undefined;
}

export function hintsAtNiss(text: string): boolean {
  return UNWRITTEN_NISS.test(text);
}

/** Where a row says that the solver switches sides, or -1. */
export function switchIn({ row }: PlacedRow): number {
  return row.visible.search(/\(switch\)|^\W*(?:switch|niss)\W*$/i);
}

export function hasCount(text: string): boolean {
  return text.includes("/") && COUNT.test(text);
}

/** Long, with nothing but moves, and leaving the cube well mixed, which no last-layer alg does. */
export function looksLikeScramble({ entry }: SheetAlg, effect: Effect | undefined): boolean {
  if (!effect) return false;
  const { size } = effect.after.cube;
  if (effect.length < MIN_SCRAMBLE_MOVES[size === 2 ? 2 : "other"] || !isMixed(effect.after)) return false;
  const moves = entry.tree.items.filter((item) => item.kind !== "note" || item.role === "marker");
  // A blindfold scramble ends in up to two wide moves.
  const spelling = (index: number): RegExp =>
    size > 3 || index >= moves.length - 2 ? /^\d*[RUFDLB]w?$|^[rufdlb]$/ : /^[RUFDLB]$/;
  const isPlain = moves.every((item, index) => item.kind === "move" && spelling(index).test(item.name));
  return isPlain && !entry.isAlternative && isMixed(upright(effect.after));
}

/** Whether fewer than two stickers in five are at home. */
export function isMixed({ stickers }: CubeState): boolean {
  let solvedStickers = 0;
  for (let place = 0; place < stickers.length; place++) if (stickers[place] === place) solvedStickers++;
  return 5 * solvedStickers < 2 * stickers.length;
}

/** A scramble may take several lines. They are joined into the first. */
function withScramblesUnwrapped(
  lines: readonly (SolveLine | PlacedRow)[],
  continues: (first: SolveLine, next: SolveLine) => boolean,
): (SolveLine | PlacedRow)[] {
  const joined: (SolveLine | PlacedRow)[] = [];
  for (const line of lines) {
    const last = joined.at(-1);
    if (last && !isProse(last) && !isProse(line) && continues(last, line)) {
      const { alg, effect } = last;
      const after = followedBy(effect!.after, line.effect!.after);
      joined[joined.length - 1] = {
        ...last,
        isLikeScramble: true,
        alg: { ...alg, tree: { ...alg.tree, items: [...alg.tree.items, ...line.alg.tree.items] } },
        effect: { ...effect!, after, length: effect!.length + line.effect!.length },
      };
    } else joined.push(line);
  }
  return joined;
}

function writtenOf({ source: { entry, place } }: SolveLine): string {
  return place.row.visible.slice(entry.start, entry.end);
}

export function hasFmcPadding(line: SolveLine): boolean {
  return /^R' U' F .* R' U' F(?![2'])/.test(writtenOf(line));
}

/** Whether `next` completes a wrapped FMC scramble, which starts and ends with `R' U' F`. */
function endsPaddedScramble(first: SolveLine, next: SolveLine): boolean {
  const textOf = (line: SolveLine): string => withoutPads(writtenOf(line)).replaceAll("’", "'");
  if (first.namedAs !== "scramble" || next.names.length > 0 || !first.effect || !next.effect) return false;
  const [start, end] = [textOf(first), textOf(next)];
  return start.startsWith(PADDING) && !start.endsWith(PADDING) && end.endsWith(PADDING);
}

/** Whether `next` continues a big cube's scramble, whose first line may look like a 3x3x3's. */
function continuesScramble(first: SolveLine, next: SolveLine): boolean {
  const length = first.effect?.length ?? 0;
  const isLong = length >= MIN_SCRAMBLE_MOVES.other && length < MAX_LINE_MOVES;
  const mayBeScramble = isLong && (first.names.length === 0 || first.namedAs === "scramble");
  return (
    mayBeScramble && next.names.length === 0 && next.isLikeScramble && next.source.place.blanksAbove === 0
  );
}

/** Moves a row's scramble first, as a JSON record or an HTML tag may list it after the solution. */
function scrambleFirst(lines: SolveLine[]): SolveLine[] {
  const isScramble = ({ source }: SolveLine): boolean =>
    /scramble|setup/i.test(source.entry.cell.field ?? "");
  return lines.toSorted((a, b) => Number(isScramble(b)) - Number(isScramble(a)));
}

function lineAt(analysis: BlockAnalysis, index: number, position: number): SolveLine {
  const source = analysis.block.algs[index]!;
  const { entry, place } = source;
  const { entries, comments, visible: text } = place.row;
  const [start, end] = [position === 0 ? 0 : entry.start, entries[position + 1]?.start ?? text.length];
  const comment = comments.find((each) => each.start >= entry.end && each.start < end);
  const written = [
    entry.cell.field ?? entry.labels[0]?.text,
    comment ? text.slice(comment.start, comment.end) : remarkAtEndOf(text.slice(entry.start, entry.end)),
  ];
  const names = written.flatMap((name) => (name && normaliseStepName(name)) || []);
  const effect = analysis.effects[index];
  return {
    source,
    isLikeScramble: looksLikeScramble(source, effect) && effect!.length <= MAX_LINE_MOVES,
    alg: analysis.algAt(index),
    effect: effect && effect.length <= MAX_LINE_MOVES ? effect : undefined,
    comment,
    names,
    namedAs: roleNamedBy(names),
    hintsAtNiss: hintsAtNiss(text.slice(start, end)),
    count: countIn(text, { start, end }),
    marker: place.options.markers && position === 0 ? markerDefinedBy(text) : undefined,
  };
}

/** The `(PLL)` of `R U R' (PLL)`. */
function remarkAtEndOf(step: string): string | undefined {
  const remark = /\([^()]{2,30}\)$/.exec(withoutPads(step).slice(-40))?.[0];
  return remark && /[^()\s\d'’RUFDLBMESrufdlbwxyz/+-]/.test(remark) ? remark : undefined;
}

function countIn(text: string, { start, end }: Span): StatedCount | undefined {
  const match = COUNT.exec(text.slice(start, end));
  if (!match) return undefined;
  const [whole, written, sign = "+", change = "0", total] = match;
  return {
    start: start + match.index,
    end: start + match.index + whole.length,
    moves: Number(written) + Number(sign + change),
    total: Number(total),
  };
}
