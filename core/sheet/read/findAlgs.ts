// Finds the algs in a cell: with their labels, or quoted among words.

import {
  isCloseBracket,
  countLikelyMoves,
  isCommaList,
  isOpenBracket,
  resemblance,
  STICKER_NAME,
  areAdjacent,
  type Span,
  type Token,
} from "../../notation/index.js";
import type { Cell } from "./entry.js";
import { spanOf, splitLabel, type LabelledAlg } from "./labels.js";
import type { ParseOptions } from "./parseOptions.js";
import { KEY_FIELD } from "./structure.js";

/** The row around some tokens, which helps to tell an alg from prose. */
export interface RowContext {
  readonly options: ParseOptions;
  readonly cells: readonly Cell[];
  /** The whole row, as it is scanned. */
  readonly plain: string;
}

export type FoundAlg = LabelledAlg & Partial<QuotedAlg>;

const NAME_FIELD = /^(?:name|label|title|case|id|subset|group)$/i;
/** `B (UR)` heads a row or a column of commutators. */
const LETTER_AND_STICKER = new RegExp(String.raw`^(?:[A-Z] \(${STICKER_NAME}\)|${STICKER_NAME} \([A-Z]\))$`);
const NONE: readonly never[] = [];

/** The algs among the tokens of a cell, with their labels. Prose has none, unless it quotes some. */
export function findAlgs(
  tokens: Token[],
  text: string,
  cell: Cell,
  isAfterLabel: boolean,
  row: RowContext,
): readonly FoundAlg[] {
  const { isAllProse, findsQuotedAlgs, inSolve, inGrid } = row.options;
  if (isAllProse || cell.field === KEY_FIELD) return NONE;
  const startsWithHash = tokens[0]?.kind === "junk" && tokens[0].text === "#" && cell.column === 0;
  if (findsQuotedAlgs && !inSolve && startsWithHash) return NONE;
  const labelled = splitLabel(tokens, text, inGrid ? "grid" : isAfterLabel ? "after-label" : "alone");
  // After a label, a capital that is not a move is a typo or an abbreviation, not a second label.
  const isLetterFirst =
    labelled?.label && /^[A-Z]['2]? $/.test(text.slice(labelled.alg[0]!.start, labelled.alg[1]?.start));
  if (
    findsQuotedAlgs &&
    (!labelled || hasWordsAround(isLetterFirst ? labelled.alg.slice(1) : labelled.alg))
  ) {
    const quoted = findQuotedAlgs(labelled?.label ? labelled.alg : tokens, text, inSolve);
    const label = labelled?.label;
    if (labelled && quoted.length === 0 && inGrid && cell.column > 0) return [labelled];
    if (label) return quoted.map((alg) => ({ ...alg, label }));
    // In a row that already has a label, a short word beside the moves may abbreviate more moves.
    return isAfterLabel && cell.column > 0
      ? quoted.map((alg) => ({ ...alg, isQuoted: alg.isQuoted || isShortWord(alg.label ?? alg.note, text) }))
      : quoted;
  }
  return labelled && !isFalsePositive(labelled, text, cell, row) ? [labelled] : NONE;
}

/** Whether text that parses as moves is really a name, a heading or prose. */
function isFalsePositive({ label, alg }: LabelledAlg, text: string, cell: Cell, row: RowContext): boolean {
  const { cells, options } = row;
  if (!options.puzzle.cube && cell !== cells.at(-1) && isCaseName(alg)) return true;
  if (alg.length > 12) return false;
  if (alg.length <= 2 && NAME_FIELD.test(cell.field ?? "")) return true;
  const written = text.slice(alg[0]!.start, alg.at(-1)!.end);
  if (written.includes("'") || written.includes("$")) return false;
  const isWholeMove = options.puzzle.wholeMoveEnd?.(written, 0) === written.length;
  if (isWholeMove && cell === cells.at(-1) && (label ?? cells.length > 1)) return false;
  if (cells.length > 1 && LETTER_AND_STICKER.test(written)) return true;
  if (isCommaList(alg) || (options.findsQuotedAlgs && /^[a-z]{2,}(?: [a-z]{2,})+$/.test(written)))
    return true;
  // In `S1 - 5`, to the left of its alg, the move is the name.
  const isName = options.findsQuotedAlgs && label && label.start > alg[0]!.start;
  if (isName && alg.length === 1 && cell !== cells.at(-1)) return true;
  if (label || written.includes(" ") || /^alg/i.test(cell.field ?? "") || isLoneStep(alg, cell, row))
    return false;
  if (!/[A-Z\d]/.test(written) || resemblance(alg, text) === "nearly") return true;
  // A lone letter is a name in a table or in notes, and E, F, Y or Z (PLLs) is one anywhere. `U2` to the left of an alg
  // names its case.
  const isCaption = options.findsQuotedAlgs
    ? written.length === 1 || cells.length === 1
    : /^[EFYZ]$/.test(written);
  const isInTable = isCaption || cells.length > 1 || (options.inGrid && cell.column === 0);
  const isLastHalfTurn = written.endsWith("2") && cell === cells.at(-1) && cell !== cells[0];
  return alg.length === 1 && isInTable && !isLastHalfTurn;
}

/** `8 / Star`, `Sledge y Sledge` or `R' unsexy R`: words, with slashes, rotations and a turn or two among them. */
function isCaseName(tokens: readonly Token[]): boolean {
  const turns = tokens.filter((token) => token.kind === "move" && !/^[/xyz]$/.test(token.name));
  return turns.length <= 2 && tokens.some(({ kind }) => kind === "word");
}

/** Whether a single move is a step of a solve: `y // inspection`, or in a solve any move on a line of its own. */
function isLoneStep(
  [only, ...others]: readonly Token[],
  cell: Cell,
  { cells, options, plain }: RowContext,
): boolean {
  const hasLines = (cell.parts?.length ?? 0) > 2;
  if (only?.kind !== "move" || others.length > 0 || (cell !== cells[0] && !hasLines)) return false;
  if (options.inSolve && (cells.length === 1 || hasLines)) return true;
  return /^[xyz]$/.test(only.name) && plain.slice(only.end).trimStart().startsWith("//");
}

/** Whether the span is one short word. */
function isShortWord(span: Span | undefined, text: string): boolean {
  return span !== undefined && /^\p{L}[\p{L}\d']{0,5}$/u.test(text.slice(span.start, span.end));
}

/** An alg among words. */
interface QuotedAlg extends LabelledAlg {
  /** False when the words are only a name before it, or a note that is set apart from it. */
  readonly isQuoted: boolean;
  readonly note: Span | undefined;
}

const MIN_MOVES = 4;
const MAX_NAME_TOKENS = 5;
const MAX_TOKENS = 2000;
/** Words after an alg that change how it is performed. */
const QUALIFIER =
  /\b(?:rev|inv|mirror|twice|thrice|times|repeat|then|until|again|sexy|sledge|and|or)|\.\.|…/i;

/** Whether the tokens have a word among them, or start or end with something that is no part of an alg. */
function hasWordsAround(tokens: readonly Token[]): boolean {
  let [first, last] = [0, tokens.length - 1];
  while (tokens[first]?.kind === "note") first++;
  while (tokens[last]?.kind === "note") last--;
  return isStrayAt(tokens, first) || isStrayAt(tokens, last) || tokens.some(separatesAlgs);
}

/** The runs of moves in a cell that has words in it too. In a solve, a line's first run may be of any length. */
function findQuotedAlgs(tokens: readonly Token[], text: string, inSolve: boolean): QuotedAlg[] {
  if (tokens.length > MAX_TOKENS) return [];
  const runs = findRuns(tokens).filter(({ first, end }) => {
    const isStep = inSolve && first === 0 && !startsSentence(tokens, end, text);
    const run = tokens.slice(first, end);
    const moves = countLikelyMoves(run, text);
    // A diagram drawn in text has more signs than moves, and a part of a word has neither capitals nor spaces.
    const isDiagram = run.filter(({ kind }) => kind === "junk").length > moves;
    const isInWord = !isStep && /^[a-z]+$/.test(text.slice(run[0]!.start, run.at(-1)!.end));
    return moves >= (isStep ? 1 : MIN_MOVES) && !isDiagram && !isInWord && (isStep || !isCommaList(run));
  });
  const isOnlyRun = runs.length === 1;
  return runs.map(({ first, end }) => {
    const [before, after] = [tokens.slice(0, first), tokens.slice(end)];
    const note = isOnlyRun ? spanOf(after) : undefined;
    const isNamed = isOnlyRun && before.length <= MAX_NAME_TOKENS;
    const noteText = note ? text.slice(note.start, note.end) : "";
    const isSetApart = !QUALIFIER.test(noteText) && (after.length <= 3 || !/^[\p{L},.]/u.test(noteText));
    const hasMoreMoves = countLikelyMoves(after, text) > 1 || countLikelyMoves(before, text) > 1;
    return {
      alg: tokens.slice(first, end),
      label: isNamed ? spanOf(withoutLastSigns(before)) : undefined,
      colon: undefined,
      note,
      isQuoted: !isNamed || !isSetApart || hasMoreMoves,
    };
  });
}

/** The token ranges between words, trimmed of punctuation, numbers and unmatched brackets. */
function findRuns(tokens: readonly Token[]): { first: number; end: number }[] {
  const runs = [];
  for (let start = 0; start < tokens.length; start++) {
    let [first, end] = [start, start];
    while (end < tokens.length && !separatesAlgs(tokens[end]!)) end++;
    start = end;
    end = endBeforeNumber(tokens, first, end);
    // `Edge case 2: R U …` has its alg after the colon.
    const colon =
      first > 0 ? tokens.slice(first, Math.min(first + 3, end)).findIndex(({ kind }) => kind === ":") : -1;
    first += colon + 1;
    while (first < end) {
      const depth = bracketBalance(tokens.slice(first, end));
      const [head, tail] = [tokens[first], tokens[end - 1]];
      const isStrayHead = isCloseBracket(head) || (depth > 0 && first > 0 && isOpenBracket(head));
      const isStrayTail = isOpenBracket(tail) || (depth < 0 && isCloseBracket(tail));
      if (isStrayHead || isStrayAt(tokens, first)) first++;
      else if (isStrayTail || isStrayAt(tokens, end - 1)) end--;
      else break;
    }
    if (first < end) runs.push({ first, end });
  }
  return runs;
}

function separatesAlgs(token: Token): boolean {
  if (isMistypedMove(token)) return false;
  return (
    token.kind === "word" ||
    (token.kind === "junk" &&
      /^(?:[-=]*>|[→⇒=#"“”<]|\.{2,}|…|[A-Z]{3,}\d*)$|\p{Lo}|[a-z]{3}/u.test(token.text))
  );
}

/** Whether a token at either end of a run is punctuation or a number. */
function isStrayAt(tokens: readonly Token[], index: number): boolean {
  const token = tokens[index];
  if (token?.kind === "amount")
    return !(areAdjacent(tokens[index - 1], token) && isCloseBracket(tokens[index - 1]));
  return token !== undefined && /^(?:junk|[,:/+^])$/.test(token.kind) && !isMistypedMove(token);
}

/** `RW`, typed with the shift key still down. */
function isMistypedMove(token: Token): boolean {
  return (token.kind === "word" || token.kind === "junk") && /^[RUFDLB]?W['2]{0,2}$/.test(token.text);
}

/** Where a number and its unit start at the end of a run that goes on in words, as in `… 3 LL pairs`; or else the end. */
function endBeforeNumber(tokens: readonly Token[], first: number, end: number): number {
  for (let index = end - 1; end < tokens.length && index > Math.max(first, end - 4); index--)
    if (tokens[index]!.kind === "amount" && !areAdjacent(tokens[index - 1], tokens[index])) return index;
  return end;
}

/** Whether the first move is really a word of a sentence, as in `U turn first` or `F2: red and blue`. */
function startsSentence(tokens: readonly Token[], end: number, text: string): boolean {
  const next = tokens[end];
  if (end === 1 && next?.kind === ":") return true;
  return end === 1 && next?.kind === "word" && !/['2]/.test(text.slice(tokens[0]!.start, tokens[0]!.end));
}

function bracketBalance(tokens: readonly Token[]): number {
  return tokens.reduce(
    (depth, token) => depth + Number(isOpenBracket(token)) - Number(isCloseBracket(token)),
    0,
  );
}

function withoutLastSigns(tokens: readonly Token[]): readonly Token[] {
  const isSign = (token: Token): boolean =>
    token.kind === "junk" ? !/[\p{L}\p{N}]/u.test(token.text) : /^[,:/+]$/.test(token.kind);
  return tokens.slice(0, tokens.findLastIndex((token) => !isSign(token)) + 1);
}
