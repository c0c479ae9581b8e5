import * as v from "valibot";
import type { StepOnAxis } from "../core/fmc/index.js";
import { parse, print } from "../core/notation/index.js";
import {
  CubePuzzle,
  findPuzzleDefinition,
  MAX_SIZE,
  puzzleNamed,
  type Lowercase,
  type Turn,
} from "../core/puzzle/index.js";
import { isBefore, type TextPosition, type TextRange } from "../core/sheet/index.js";
import { CountSchema, tagged, type Infer } from "../core/util/index.js";
import { AxisIdSchema, StepNameSchema } from "./fmc.js";
import { PackedMovesSchema, type AnyTurn, type NamedTurn } from "./moves.js";
import {
  HandsSchema,
  LowercaseSchema,
  PaletteSchema,
  PositionSchema,
  SideSchema,
  SizeSchema,
} from "./values.js";

/** What the preview can play at a position in a sheet. */
export interface Playable {
  /** The version of the document that the ranges refer to. */
  readonly version: number;
  readonly size: number;
  readonly lowercase: Lowercase;
  /** The `@hold` in force, as `holdName` spells it. */
  readonly hold: string | null;
  /** The `@puzzle` name of a puzzle that is not a cube. `size` and `lowercase` then do not apply. */
  readonly otherPuzzle?: string | undefined;
  readonly alg: PlayableAlg<AnyTurn> | null;
}

export interface PlayableAlg<Kind extends AnyTurn = Turn> {
  readonly range: TextRange;
  readonly label: string | null;
  /** The alg as `readAlg` reads it outside its sheet; null when it has an error. */
  readonly text: string | null;
  /** Expanded, so several moves may share one range. Moves that could not be read are left out. */
  readonly moves: readonly PlayableMove<Kind>[];
  /** The message of the alg's first error. */
  readonly error: string | null;
  /** For a part of a solve. `moves` are then those of the whole solve, and `range` and `text` those of the part. */
  readonly solve: PlayableSolve<Kind> | null;
}

export interface PlayableSolve<Kind extends AnyTurn = Turn> {
  /** The moves that come before `moves`: any premoves, and the scramble or its inverse. */
  readonly setup: readonly NamedTurn<Kind>[];
  /** In FMC, the scramble that `moves` are turned on. */
  readonly side: "normal" | "inverse" | null;
  /** In FMC, the step that the line is about. */
  readonly focus?: StepOnAxis;
  /** How many moves are done where `range` starts, and where it ends. */
  readonly from: number;
  readonly to: number;
}

export interface PlayableMove<Kind extends AnyTurn = Turn> extends NamedTurn<Kind> {
  readonly range: TextRange;
}

/** `alg` starts from a solved cube; `case` starts from the case and ends solved. */
export type PreviewMode = Infer<typeof PreviewModeSchema>;
export const PreviewModeSchema = v.picklist(["alg", "case"]);

export type PreviewPlace = Infer<typeof PreviewPlaceSchema>;
export const PreviewPlaceSchema = v.object({ uri: v.string(), ...PositionSchema.entries });

/** As in `PlayableSolve`. */
export type PreviewSolve = Infer<typeof PreviewSolveSchema>;
const PreviewSolveSchema = v.object({
  setup: PackedMovesSchema,
  side: SideSchema,
  focus: v.optional(v.object({ step: StepNameSchema, axis: AxisIdSchema })),
});

/** An alg, or with no moves just the puzzle that a sheet is about. */
export type PreviewAlg = Infer<typeof PreviewAlgSchema>;
const PreviewAlgSchema = v.pipe(
  v.object({
    /** Identifies one alg in one version of a document, so that stale replies can be ignored. */
    revision: CountSchema,
    place: PreviewPlaceSchema,
    size: SizeSchema,
    lowercase: LowercaseSchema,
    otherPuzzle: v.optional(v.string()),
    hold: v.nullable(v.string()),
    label: v.nullable(v.string()),
    /** Self-contained notation for `readAlg`; null when the alg has an error. */
    text: v.nullable(v.string()),
    error: v.nullable(v.string()),
    moves: PackedMovesSchema,
    solve: v.nullable(PreviewSolveSchema),
  }),
  v.check(({ size, otherPuzzle, moves, solve }) =>
    [...moves.distinct, ...(solve?.setup.distinct ?? [])].every(({ turn }) =>
      canTurn(turn, size, otherPuzzle),
    ),
  ),
);

/** In both directions, `index` is how many moves of the alg have been done. */
export type ToPreview = Infer<typeof ToPreviewSchema>;
export const ToPreviewSchema = v.variant("type", [
  tagged("alg", { alg: PreviewAlgSchema, index: CountSchema }),
  tagged("cursorMoved", { index: CountSchema }),
  tagged("mode", { mode: PreviewModeSchema }),
  tagged("palette", { palette: PaletteSchema }),
  tagged("hands", { hands: HandsSchema }),
  tagged("failed", { reason: v.string() }),
]);

export type FromPreview = Infer<typeof FromPreviewSchema>;
export const FromPreviewSchema = v.variant("type", [
  tagged("ready"),
  tagged("moveReached", { revision: CountSchema, index: CountSchema }),
  tagged("movePicked", { revision: CountSchema, index: CountSchema }),
  tagged("writeMove", { text: v.pipe(v.string(), v.check(isOneMove)) }),
]);

function canTurn(turn: AnyTurn, size: number, otherPuzzle = ""): boolean {
  if (findPuzzleDefinition(otherPuzzle))
    return "name" in turn && !puzzleNamed(otherPuzzle).nameError(turn.name);
  return "axis" in turn && turn.first <= turn.last && turn.last < size;
}

function isOneMove(text: string): boolean {
  const { tree, problems } = parse(text, { names: CubePuzzle.of(MAX_SIZE) });
  return (
    problems.length === 0 && tree.items.length === 1 && tree.items[0]!.kind === "move" && print(tree) === text
  );
}

/**
 * How many moves are done at the cursor. A move is done if the cursor is inside it or at its end; a repeated move
 * counts at its first occurrence. Between moves, everything before the next written move is done.
 */
export function movesDoneAt(
  { range, moves, solve }: Pick<PlayableAlg<AnyTurn>, "range" | "moves" | "solve">,
  cursor: TextPosition,
): number {
  if (solve)
    return solve.from + movesDoneAt({ range, moves: moves.slice(solve.from, solve.to), solve: null }, cursor);
  if (!isBefore(cursor, range.end)) return moves.length;
  if (!isBefore(range.start, cursor)) return 0;

  const isTouched = ({ start, end }: TextRange): boolean => isBefore(start, cursor) && !isBefore(end, cursor);
  let index = moves.findIndex((move) => isTouched(move.range));
  if (index >= 0) {
    // The moves of a reference all share its range.
    while (index < moves.length && isTouched(moves[index]!.range)) index++;
    return index;
  }
  const next = moves.findIndex((move) => !isBefore(move.range.start, cursor));
  return next < 0 ? moves.length : next;
}
