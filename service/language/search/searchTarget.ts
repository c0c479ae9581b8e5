import { countedMoves, countMoves } from "../../../core/analysis/index.js";
import {
  caseOf,
  examine,
  isNothingToSolve,
  KIND_TITLES,
  recognise,
  type CaseKind,
} from "../../../core/cases/index.js";
import { findAll, makeSequence, type Move } from "../../../core/notation/index.js";
import {
  caseSolvedBy,
  cubesOnlyMessage,
  movesOf,
  stateOf,
  type Alg,
  type CubeState,
} from "../../../core/puzzle/index.js";
import {
  isCaseKind,
  isSolveKind,
  type Sheet,
  type SheetAlg,
  type TransformTarget,
} from "../../../core/sheet/index.js";
import { hasMarker } from "../../../core/transform/index.js";
import { AlgsmithError } from "../../../core/util/index.js";
import type { ActionCursor } from "../actions/action.js";
import { isCubeTarget, targetsAt } from "../actions/targets.js";
import { NO_ALG_HERE } from "./cursorContext.js";

/** The alg, or part of an alg, for which a search looks for alternatives. */
export interface SearchTarget {
  /** The alg, without the remarks at its ends. */
  readonly target: TransformTarget<Alg>;
  /** The position that it solves. */
  readonly start: CubeState;
  /** Whether it is a selection or a step, which cannot have alternatives. */
  readonly isPart: boolean;
  /** If set, another alg need only solve this case, not have the same effect. */
  readonly freedom:
    { readonly kind: CaseKind; readonly title: string; readonly start: CubeState } | undefined;
  /** The alg's moves, without AUFs if `freedom` is set. */
  readonly moves: readonly Move[];
  /** In slice turns. */
  readonly length: number;
}

/** One alg or a part of it, without the remarks at its ends. */
export function selectionAt(cursor: ActionCursor): { target: TransformTarget; isWhole: boolean } {
  const { targets, unreadable } = targetsAt(cursor);
  if (unreadable.length > 0) throw new AlgsmithError("This alg has an error, which must be fixed first.");
  if (targets.length === 0) throw new AlgsmithError(NO_ALG_HERE);
  if (targets.length > 1) throw new AlgsmithError("Select only one alg, or a part of one.");
  const target = movesOnly(targets[0]!);
  const { owner, alg } = target;
  if (hasMarker(alg.tree) || findAll(alg.tree, "niss").length > 0)
    throw new AlgsmithError("The moves must be on one side of the scramble, with no marker among them.");

  const isWhole =
    alg.tree.items.filter(isActive).length === owner.entry.tree.items.filter(isActive).length &&
    owner.entry.tree.items.includes(alg.tree.items[0]!);
  return { target, isWhole };
}

export function searchTargetAt(cursor: ActionCursor, exact = false): SearchTarget {
  const { target, isWhole } = selectionAt(cursor);
  if (!isCubeTarget(target)) throw new AlgsmithError(cubesOnlyMessage("This search", target.alg.puzzle));
  const { owner, alg } = target;
  const isPart = !isWhole || isSolveKind(owner.place.scope.settings.kind);
  // If other moves continue from the alg, a replacement must have exactly the same effect.
  const isContinued = isPart || isReferredTo(cursor.sheet, owner);
  const after = stateOf(alg);
  const freedom = exact || isContinued ? undefined : freedomOf(owner, after);
  const moves = freedom ? withoutAufs(countedMoves(alg)) : movesOf(alg);
  const start = freedom?.start ?? caseSolvedBy(after);
  return { target, start, isPart, freedom, moves, length: countMoves(moves, alg.puzzle).stm };
}

export function withoutAufs(moves: readonly Move[]): Move[] {
  const isCore = ({ name }: Move): boolean => name !== "U";
  return moves.slice(moves.findIndex(isCore), moves.findLastIndex(isCore) + 1);
}

/** The case that an alg solves, by the sheet's kind, or by recognition if the sheet has none. */
function freedomOf({ place }: SheetAlg, after: CubeState): SearchTarget["freedom"] {
  const { settings } = place.scope;
  const kind = settings.kind ?? recognise(after)?.named.kind;
  if (settings.keep || !isCaseKind(kind)) return undefined;
  const { isValid, key, caseState } = examine(kind, after);
  if (!isValid || isNothingToSolve(key)) return undefined;
  const title = caseOf(kind, after.cube.size, key)?.title ?? `this ${KIND_TITLES[kind]} case`;
  return { kind, title, start: caseState };
}

/** Trims the notes at both ends. If what remains is one NISS group, such as `(R U)`, unwraps it. */
function movesOnly({ owner, alg }: TransformTarget): TransformTarget {
  const { items } = alg.tree;
  const active = items.slice(items.findIndex(isActive), items.findLastIndex(isActive) + 1);
  const [only] = active;
  const tree = makeSequence(active.length === 1 && only?.kind === "niss" ? only.body.items : active);
  return { owner, alg: { ...alg, tree } };
}

function isActive({ kind }: { readonly kind: string }): boolean {
  return kind !== "note";
}

function isReferredTo({ blocks }: Sheet, { entry }: SheetAlg): boolean {
  return entry.labels.some(({ text }) => blocks.some(({ referencedLabels }) => referencedLabels.has(text)));
}
