// Generates the small edits that might fix an alg. `fixes.ts` tries them on the cube.
import {
  amountText,
  isCloseBracket,
  findAll,
  fixAt,
  isOpenBracket,
  primeOf,
  print,
  removalFix,
  scan,
  sourceOf,
  areAdjacent,
  type Fix,
  type Move,
  type Source,
  type Span,
  type Token,
} from "../../notation/index.js";
import type { CubePuzzle } from "../../puzzle/index.js";
import { invert } from "../../transform/index.js";
import { quoted } from "../../util/index.js";
import type { SheetAlg } from "../layout/block.js";
import { spanOf } from "../read/labels.js";

const OPERATORS = [",", ":"];
const BRACKETS = ["[", "]", "(", ")"];
const SIGN_NAMES: Readonly<Record<string, string>> = { ",": "a comma", ":": "a colon" };
const COMMON_MOVES = ["R", "U", "F", "D", "L", "B", "M", "E", "S", "r", "l", "u", "f", "d", "x", "y", "z"];

/** Edits that swap the halves of a commutator, or invert the whole alg. */
export function reversalEdits({ entry, place }: SheetAlg): Fix[] {
  if (entry.problems.length > 0) return [];
  const textOf = ({ start, end }: Span): string => place.text.slice(start, end);
  const swaps = findAll(entry.tree, "commutator").map(({ left, right }) => {
    const swapped = textOf(right) + textOf({ start: left.end, end: right.start }) + textOf(left);
    return fixAt({ start: left.start, end: right.end }, "Swap the halves of the commutator", swapped);
  });
  return [...swaps, fixAt(entry, "Invert the alg", print(invert(entry), primeOf(entry.tree)))];
}

/** Edits that split the alg into two alternatives at a slash, a comma, an arrow or a word. */
export function splitEdits(alg: SheetAlg): Fix[] {
  const joiners = scanAlg(alg).tokens.filter(({ kind }) => ["/", ",", "word", "junk"].includes(kind));
  return joiners.map((token) => fixAt(token, "Make it two alternatives", "!"));
}

/** Edits that drop, change or add one bracket or separator. */
export function* signEdits(alg: SheetAlg): Generator<Fix> {
  const { source, tokens } = scanAlg(alg);
  const takesOperators =
    alg.place.options.dialect.style === "comms" || tokens.some(({ kind }) => kind === "," || kind === ":");
  const signs = takesOperators ? [...OPERATORS, ...BRACKETS] : alg.entry.problems.length > 0 ? BRACKETS : [];
  const nameOf = (sign: string): string => SIGN_NAMES[sign] ?? quoted(sign);
  for (const token of tokens.filter(({ kind }) => kind !== "move")) {
    yield removalFix(token, source);
    for (const sign of signs)
      yield fixAt(token, `Change ${quoted(writtenOf(token, source))} to ${nameOf(sign)}`, sign);
  }
  for (const token of tokens) {
    for (const sign of signs) {
      const [side, offset] = sign === "[" || sign === "(" ? ["before", token.start] : ["after", token.end];
      yield insertionAt(offset, `Add ${nameOf(sign)} ${side} ${quoted(writtenOf(token, source))}`, sign);
    }
  }
}

/** Edits that change one move's amount, the commonest typo. The `;` of `R;` is replaced as a mistyped amount. */
export function amountEdits(alg: SheetAlg): Fix[] {
  const { source, tokens } = scanAlg(alg);
  return tokens.flatMap((move, index) => {
    if (move.kind !== "move") return [];
    const next = tokens[index + 1];
    const span =
      next?.kind === "junk" && !move.suffix && areAdjacent(move, next) ? spanOf([move, next])! : move;
    return spellingsOf(move.name, alg).map((text) => changeOf(span, text, source));
  });
}

/** Edits to one move: change its amount, drop it, replace it, or add one. */
export function* moveEdits(alg: SheetAlg): Generator<Fix> {
  const { source, tokens } = scanAlg(alg);
  const { puzzle } = alg.place.options;
  const written = tokens.filter((token) => token.kind === "move");
  const names = [...new Set([...written.map(({ name }) => name), ...COMMON_MOVES])].filter(
    (name) => !puzzle.nameError(name),
  );
  const candidateMoves = names.flatMap((name) => spellingsOf(name, alg));
  const changeable = tokens.filter(({ kind }) => kind === "move" || kind === "junk" || kind === "word");

  yield* amountEdits(alg);
  for (const token of changeable)
    yield token === tokens[0]
      ? fixAt({ start: token.start, end: tokens[1]?.start ?? token.end }, removalFix(token, source).title, "")
      : removalFix(token, source);
  for (const token of changeable) {
    const isGlued =
      token.kind !== "move" && written.some((move) => areAdjacent(move, token) || areAdjacent(token, move));
    if (!isGlued) for (const move of candidateMoves) yield changeOf(token, move, source);
  }
  for (const [index, token] of tokens.entries()) {
    const startsSequence = token.kind === "move" && tokens[index - 1]?.kind !== "move";
    const text = writtenOf(token, source);
    // Adding a turn beside one of the same layer would only repeat an amount edit.
    const merges = (move: string, other: Token | undefined): boolean =>
      other?.kind === "move" && move.replace(/[2'’]+$/, "") === other.name;
    for (const move of candidateMoves.filter((each) => !merges(each, token))) {
      if (startsSequence) yield insertionAt(token.start, `Add ${move} before ${text}`, `${move} `);
      if ((token.kind === "move" || token === tokens.at(-1)) && !merges(move, tokens[index + 1]))
        yield insertionAt(token.end, `Add ${move} after ${text}`, ` ${move}`);
    }
  }
}

/** Whether a fix would delete a word or a sign, which may be the writer's note, or change how alternatives are joined. */
export function touchesNotes(alg: SheetAlg, fix: Fix): boolean {
  const { tokens } = scanAlg(alg);
  const replaced = tokens.filter(({ start, end }) => start < fix.end && fix.start < end);
  if (fix.text === "!" || replaced.some(({ kind }) => kind === "word")) return true;
  const strays = replaced.filter(
    (token) => token.kind !== "move" && !isOpenBracket(token) && !isCloseBracket(token),
  );
  // Changing `R*` to `R` would lose its footnote.
  const isDropped = (stray: Token): boolean =>
    fix.text.trim() === alg.place.row.visible.slice(fix.start, stray.start).trim();
  return strays.some(isDropped);
}

function spellingsOf(name: string, { entry }: SheetAlg): string[] {
  const prime = primeOf(entry.tree);
  return [1, -1, 2].map((amount) => name + amountText(amount).replace("'", prime));
}

function insertionAt(offset: number, title: string, text: string): Fix {
  return fixAt({ start: offset, end: offset }, title, text);
}

function changeOf(token: Span, move: string, source: Source): Fix {
  return fixAt(token, `Change ${writtenOf(token, source)} to ${move}`, move);
}

function scanAlg({ entry, place }: SheetAlg): { source: Source; tokens: Token[] } {
  const source = sourceOf(place.row.visible.slice(0, entry.end), place.options.puzzle);
  return { source, tokens: scan(source, entry.start).filter(({ kind }) => kind !== "note") };
}

function writtenOf({ start, end }: Span, { written }: Source): string {
  return written.slice(start, end);
}

/** Equal for sequences that differ only in how parallel turns are spelt, ordered and merged: `L' R` and `R2 L' R'`. */
export function turnsKey(moves: readonly Move[], puzzle: CubePuzzle): string {
  const runs: { axis: number; layers: number[] }[] = [];
  for (const move of moves) {
    const { axis, first, last, amount } = puzzle.turnOf(move);
    if (runs.at(-1)?.axis !== axis) runs.push({ axis, layers: Array<number>(puzzle.cube.size).fill(0) });
    const { layers } = runs.at(-1)!;
    for (let layer = first; layer <= last; layer++) layers[layer] = (layers[layer]! + amount) & 3;
    if (layers.every((quarters) => quarters === 0)) runs.pop();
  }
  return runs.map(({ axis, layers }) => `${axis}:${layers.join("")}`).join(" ");
}
