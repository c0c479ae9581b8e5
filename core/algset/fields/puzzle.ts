// Reads the fields that describe the puzzle: its name or definition, its pieces and their equivalences.

import { identity } from "../../group/index.js";
import {
  readDefinition,
  standardPuzzle,
  whyNoPuzzle,
  type Piece,
  type PiecePuzzle,
} from "../../puzzle/index.js";
import { quoted } from "../../util/index.js";
import { mergeColours, type Colouring } from "../algset.js";
import { textOf, type AlgsetJob, type JobProblem } from "../job.js";
import type { Field, FieldToken } from "./field.js";

/** `definition` is ignored for a standard puzzle, so it can stay in the file while another puzzle is tried. */
export function readPuzzle(
  { puzzle: name, definition }: Partial<AlgsetJob>,
  problems: JobProblem[],
): PiecePuzzle | undefined {
  if (name === undefined) return undefined;
  if (name.trim().toLowerCase() !== "custom") {
    const puzzle = standardPuzzle(name);
    if (!puzzle) problems.push({ path: ["puzzle"], message: whyNoPuzzle(name) });
    return puzzle;
  }
  const read = readDefinition(textOf(definition).split("\n"));
  for (const { message, line, column, length } of read.problems) {
    problems.push({ path: ["definition"], message, at: { line: line + 1, column: column + 1, length } });
  }
  return read.puzzle;
}

function readPiece(field: Field, token: FieldToken, puzzle: PiecePuzzle): Piece | undefined {
  const piece = puzzle.pieceNamed(token.text);
  if (piece) return piece;
  const names = puzzle.pieces.map(({ name }) => name);
  const sameIgnoringCase = names.find((name) => name.toLowerCase() === token.text.toLowerCase());
  const hint = sameIgnoringCase
    ? `Did you mean ${quoted(sameIgnoringCase)}?`
    : `Pieces have names like ${names.slice(0, 5).join(", ")}.`;
  field.report(`There is no piece ${quoted(token.text)}. ${hint}`, token);
  return undefined;
}

export function readPieces(field: Field, puzzle: PiecePuzzle): Piece[] {
  return field.items().flatMap((token) => readPiece(field, token, puzzle) ?? []);
}

/** Reads lines such as `{UF UB}` (interchangeable) and `1: UFR` (twist ignored) into the goal's colouring. */
export function readEquivalences(field: Field, puzzle: PiecePuzzle): Colouring {
  const colours = identity(puzzle.placeCount);
  for (const line of field.lines()) {
    const [prefix] = field.tokens(/^[^\s:{}]*\s*:/g, line);
    const modulus = prefix && readModulus(field, prefix);
    let set: { brace: FieldToken; first?: Piece } | undefined;
    for (const token of field.tokens(/[{}]|[^\s,{}]+/g, skipPrefix(prefix, line))) {
      if (token.text === "{") {
        if (set) field.report("This “{” is not closed before the next one.", set.brace);
        set = { brace: token };
      } else if (token.text === "}") {
        if (!set) field.report("This “}” closes nothing.", token);
        set = undefined;
      } else {
        const piece = readPiece(field, token, puzzle);
        if (!piece) continue;
        const { name, firstPlace, orientations } = piece;
        const period = modulus ?? orientations;
        if (orientations % period !== 0) {
          field.report(
            `${period} does not divide ${orientations}, the number of orientations of ${name}.`,
            token,
          );
          continue;
        }
        const first = set ? (set.first ??= piece) : piece;
        if (first.orientations !== orientations) {
          field.report(
            `${name} and ${first.name} are different kinds of piece, so they cannot be interchangeable.`,
            token,
          );
          continue;
        }
        for (let side = 0; side < orientations; side++)
          mergeColours(colours, firstPlace + side, first.firstPlace + (side % period));
      }
    }
    if (set) field.report("This “{” is not closed on its line.", set.brace);
  }
  return colours;
}

function skipPrefix(prefix: FieldToken | undefined, { text, start }: FieldToken): FieldToken {
  const length = prefix?.text.length ?? 0;
  return { text: text.slice(length), start: start + length };
}

function readModulus(field: Field, prefix: FieldToken): number | undefined {
  if (/^[1-9]\d*\s*:$/.test(prefix.text)) return parseInt(prefix.text);
  field.report("Before the colon goes the number of orientations to tell apart, as in “1: UF UB”.", prefix);
  return undefined;
}
