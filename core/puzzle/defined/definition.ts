// Parses the definition of a custom puzzle, whose moves are written as cycles of pieces.

import { identity, order, type Permutation } from "../../group/index.js";
import { toPlain, type Span } from "../../notation/index.js";
import { AlgsmithError, counted, quoted, type ErrorCode } from "../../util/index.js";
import { orientationsOf, type Piece, type PiecePuzzle } from "./piecePuzzle.js";

const DEFINITION_LIMITS = { moves: 200, places: 1000, order: 360, lineLength: 20_000 } as const;
const MAX_PROBLEMS = 20;

const MAX_NAME_LENGTH = 32;
const TOKEN = /[()]|[^\s(),]+/g;
const CYCLE_ENTRY = /^([\p{L}\p{N}_]+)(?:([+-])(\d{1,6}))?$/u;

export interface DefinitionProblem {
  /** The line and the column count from 0. */
  readonly line: number;
  readonly column: number;
  readonly length: number;
  readonly message: string;
}

export interface ReadDefinition {
  /** Undefined if there are problems. */
  readonly puzzle: PiecePuzzle | undefined;
  /** The first problem of each line that has any. */
  readonly problems: readonly DefinitionProblem[];
}

/** Reads one move a line, such as `R: (UR BR DR FR) (UFR-1 UBR+1 DBR-1 DFR+1)`. It never throws. */
export function readDefinition(lines: readonly string[]): ReadDefinition {
  const builder = new DefinitionBuilder();
  const problems: DefinitionProblem[] = [];
  for (const [line, written] of lines.entries()) {
    try {
      const move = readMoveLine(written);
      if (move) builder.add(move);
    } catch (error) {
      if (!(error instanceof DefinitionError)) throw error;
      const { start, end } = error.span;
      problems.push({ line, column: start, length: end - start, message: error.message });
      if (problems.length === MAX_PROBLEMS || error.code === "limit") break;
    }
  }
  if (problems.length === 0 && builder.moves.size === 0) {
    const message = "The definition has no moves. Write one a line, such as U: (UF UL UB UR).";
    problems.push({ line: 0, column: 0, length: 0, message });
  }
  return { puzzle: problems.length === 0 ? builder.puzzle() : undefined, problems };
}

interface MoveLine {
  readonly name: string;
  readonly span: Span;
  /** No cycle is empty or repeats its first piece at its end. */
  readonly cycles: readonly (readonly CycleEntry[])[];
}

interface CycleEntry {
  readonly name: string;
  readonly span: Span;
  /** The twist that a piece gains as it leaves this position. */
  readonly twist: number;
}

/**
 * Aborts the parsing of one line. With the code `limit`, the remaining lines are skipped too. `readDefinition` always
 * catches it.
 */
class DefinitionError extends AlgsmithError {
  constructor(
    readonly span: Span,
    message: string,
    code?: ErrorCode,
  ) {
    super(message, code);
  }
}

class DefinitionBuilder {
  private readonly pieces = new Map<string, Piece>();
  /** Each permutation covers only the places that were known by the end of its line. */
  readonly moves = new Map<string, Permutation>();
  private placeCount = 0;

  puzzle(): PiecePuzzle {
    const { pieces, placeCount } = this;
    const widened = (move: Permutation): Permutation => identity(placeCount).map((at) => move[at] ?? at);
    return {
      name: "custom",
      pieces: [...pieces.values()],
      placeCount,
      moves: new Map(Array.from(this.moves, ([name, move]) => [name, widened(move)])),
      pieceNamed: (name) => pieces.get(name),
    };
  }

  add({ name, span, cycles }: MoveLine): void {
    if (this.moves.has(name)) throw new DefinitionError(span, `The move ${name} is already defined.`);
    if (this.moves.size === DEFINITION_LIMITS.moves)
      throw new DefinitionError(span, `A puzzle may have at most ${DEFINITION_LIMITS.moves} moves.`, "limit");
    this.checkCycles(name, cycles);

    const move = identity(this.placeCount);
    for (const cycle of cycles) {
      cycle.forEach((entry, index) => {
        const from = this.pieceAt(entry);
        const to = this.pieceAt(cycle[(index + 1) % cycle.length]!);
        const count = from.orientations;
        for (let side = 0; side < count; side++)
          move[to.firstPlace + ((side + (entry.twist % count) + count) % count)] = from.firstPlace + side;
      });
    }
    if (order(move) > DEFINITION_LIMITS.order) {
      const message = `${name} takes more than ${DEFINITION_LIMITS.order} turns to come back, which is the limit.`;
      throw new DefinitionError(span, message);
    }
    this.moves.set(name, move);
  }

  private checkCycles(moveName: string, cycles: MoveLine["cycles"]): void {
    const seen = new Set<Piece>();
    for (const cycle of cycles) {
      const first = this.pieceAt(cycle[0]!);
      for (const entry of cycle) {
        const piece = this.pieceAt(entry);
        if (seen.has(piece))
          throw new DefinitionError(entry.span, `${quoted(piece.name)} is in the move ${moveName} twice.`);
        seen.add(piece);
        if (piece.orientations === first.orientations) continue;
        throw new DefinitionError(
          entry.span,
          `${quoted(piece.name)} has ${counted(piece.orientations, "orientation")} and ${quoted(first.name)} has ` +
            `${first.orientations}, so they cannot share a cycle. A piece has one for each capital in its name.`,
        );
      }
    }
  }

  /** Creates the piece on its first mention. */
  private pieceAt({ name, span }: CycleEntry): Piece {
    const known = this.pieces.get(name);
    if (known) return known;
    const orientations = orientationsOf(name);
    if (this.placeCount + orientations > DEFINITION_LIMITS.places) {
      const most = counted(DEFINITION_LIMITS.places, "orientation");
      throw new DefinitionError(span, `The pieces of a puzzle may have at most ${most} in all.`, "limit");
    }
    const piece = { name, firstPlace: this.placeCount, orientations };
    this.pieces.set(name, piece);
    this.placeCount += orientations;
    return piece;
  }
}

/** Returns undefined for a blank line or a comment. */
function readMoveLine(line: string): MoveLine | undefined {
  const { lineLength } = DEFINITION_LIMITS;
  if (line.length > lineLength) {
    const message = `A line may have at most ${counted(lineLength, "character")}.`;
    throw new DefinitionError({ start: lineLength, end: line.length }, message);
  }
  const text = toPlain(line).split("//", 1)[0]!.trimEnd();
  const start = text.search(/\S/);
  if (start < 0) return undefined;
  const colon = text.indexOf(":");
  if (colon < 0) {
    const message = "A move is a name, a colon and its cycles, such as U: (UF UL UB UR).";
    throw new DefinitionError({ start, end: text.length }, message);
  }
  const name = text.slice(start, colon).trimEnd();
  const span = { start, end: start + Math.max(1, name.length) };
  const error = validateMoveName(name);
  if (error) throw new DefinitionError(span, error);
  const cycles = readCycles(text, colon + 1);
  if (cycles.length === 0)
    throw new DefinitionError(span, `The move ${name} has no cycles. Write them like (UF UL UB UR).`);
  return { name, span, cycles };
}

function validateMoveName(name: string): string | undefined {
  if (name === "") return "The move's name is missing before the colon.";
  if (name.length > MAX_NAME_LENGTH) return tooLongMessage(name);
  if (/\d$/.test(name)) return `${quoted(name)} ends in a digit, which would be read as a number of turns.`;
  if (!/^[\p{L}\d]+$/u.test(name) || /[\ud800-\udfff]/.test(name))
    return `${quoted(name)} cannot name a move: use only letters and digits.`;
  return undefined;
}

function readCycles(text: string, from: number): CycleEntry[][] {
  const cycles: CycleEntry[][] = [];
  let open: { span: Span; entries: CycleEntry[] } | undefined;
  for (const { 0: token, index } of text.slice(from).matchAll(TOKEN)) {
    const span = { start: from + index, end: from + index + token.length };
    if (token === "(") {
      if (open) break;
      open = { span, entries: [] };
    } else if (token === ")") {
      if (!open) throw new DefinitionError(span, "This “)” closes a bracket that was never opened.");
      if (open.entries.length === 0)
        throw new DefinitionError({ start: open.span.start, end: span.end }, "This cycle has no pieces.");
      // `(a b+1 a)` is `(a b+1)`.
      if (open.entries.length > 1 && open.entries[0]!.name === open.entries.at(-1)!.name) open.entries.pop();
      cycles.push(open.entries);
      open = undefined;
    } else if (open) {
      open.entries.push(readEntry(token, span));
    } else {
      const message = `${quoted(token)} is outside any cycle. Put each cycle between ( and ).`;
      throw new DefinitionError(span, message);
    }
  }
  if (open) throw new DefinitionError(open.span, "This “(” is never closed.");
  return cycles;
}

function readEntry(token: string, span: Span): CycleEntry {
  const [, name, sign, digits] = CYCLE_ENTRY.exec(token) ?? [];
  if (name === undefined) {
    const message = `${quoted(token)} is not a piece. Write a name and any twist with no space, such as UFR or UFR-1.`;
    throw new DefinitionError(span, message);
  }
  if (name.length > MAX_NAME_LENGTH) throw new DefinitionError(span, tooLongMessage(name));
  return { name, span, twist: Number(digits ?? 0) * (sign === "-" ? -1 : 1) };
}

function tooLongMessage(name: string): string {
  return `${quoted(name)} is too long: a name may have ${MAX_NAME_LENGTH} characters.`;
}
