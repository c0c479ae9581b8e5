// Works out which moves the 3D preview plays for a cursor position.

import { focusBetween } from "../../../core/fmc/index.js";
import {
  invertCubeMove,
  isError,
  movesText,
  moveText,
  type Move,
  type Span,
} from "../../../core/notation/index.js";
import {
  holdName,
  movesOf,
  scrambleMovesOf,
  STANDARD_CUBE,
  type Puzzle,
} from "../../../core/puzzle/index.js";
import {
  branchThrough,
  extendSkeleton,
  isLabelledScramble,
  movesIn,
  NO_MOVES,
  offsetIn,
  premovesFor,
  rangeIn,
  stepsBefore,
  type ScrambleSide,
  type Sheet,
  type SheetAlg,
  type Skeleton,
  type SkeletonItem,
  type SolveStep,
  type TextPosition,
} from "../../../core/sheet/index.js";
import { faceTurns, printStandalone } from "../../../core/transform/index.js";
import type { AnyTurn, NamedTurn } from "../../../protocol/moves.js";
import type { Playable, PlayableAlg, PlayableSolve } from "../../../protocol/preview.js";
import type { Document } from "../documents.js";
import { caseLabel } from "../names.js";
import { placeInSolve } from "../solves/steps.js";

export function playableAt({ sheet, version }: Document, position: TextPosition): Playable {
  const scope = sheet.scopeAt(position.line);
  const { cube, lowercase } = scope?.puzzle ?? STANDARD_CUBE;
  const { hold, otherPuzzle } = scope?.settings ?? {};
  const alg = sheet.algNear(position);
  return {
    version,
    size: cube.size,
    lowercase,
    hold: hold ? holdName(hold) : null,
    ...(otherPuzzle && { otherPuzzle }),
    alg: !alg ? null : otherPuzzle ? playableByName(sheet, alg) : playableAlg(sheet, alg, position),
  };
}

/** Only for an alg of a cube. */
export function playableAlg(sheet: Sheet, alg: SheetAlg, position: TextPosition): PlayableAlg {
  return (
    playableSolve(sheet, alg, position) ??
    playableLine(sheet, alg, (move) => alg.place.scope.puzzle.turnOf(move))
  );
}

/** For puzzles other than cubes. A step continues from the scramble and the steps above it. */
function playableByName(sheet: Sheet, alg: SheetAlg): PlayableAlg<AnyTurn> {
  const turnOn =
    ({ notations }: Puzzle) =>
    ({ name, amount }: Move): AnyTurn => ({ name: notations?.plainName(name) ?? name, amount });
  const line = playableLine(sheet, alg, turnOn(sheet.asWritten(alg).puzzle));
  const earlier = stepsBefore(alg).map((step) => sheet.validAlgOnAnyPuzzle(step));
  if ((earlier.length === 0 && !isLabelledScramble(alg)) || !earlier.every((step) => step !== undefined))
    return line;
  const setup = earlier.flatMap((step) =>
    scrambleMovesOf(step).map((move) => ({ text: moveText(move), turn: turnOn(step.puzzle)(move) })),
  );
  return { ...line, solve: { setup, side: null, from: 0, to: line.moves.length } };
}

function playableLine<Kind extends AnyTurn>(
  sheet: Sheet,
  sheetAlg: SheetAlg,
  turnOf: (move: Move) => Kind,
): PlayableAlg<Kind> {
  const { entry, place } = sheetAlg;
  const alg = sheet.asWritten(sheetAlg);
  const errors = sheet.readingProblems(sheetAlg).filter(isError);
  const moves = errors.some(({ code }) => code === "limit") ? [] : movesOf(alg);
  return {
    range: rangeIn(place, entry),
    label: caseLabel(sheetAlg),
    text: errors.length > 0 ? null : printStandalone(alg),
    moves: moves
      .filter(({ name }) => !alg.puzzle.nameError(name))
      .map((move) => ({
        text: moveText({ ...move, time: undefined }),
        turn: turnOf(move),
        range: rangeIn(place, move),
      })),
    error: errors[0]?.message ?? null,
    solve: null,
  };
}

/** Consecutive moves of a line on the same NISS side: the normal scramble or its inverse. */
interface Part extends Span {
  readonly side: ScrambleSide;
}

/**
 * The branch of a solve under the cursor, played on the cursor's NISS side. Earlier moves on the other side become
 * premoves, and playback stops at the next switch of side.
 */
function playableSolve(sheet: Sheet, alg: SheetAlg, position: TextPosition): PlayableAlg | undefined {
  const { solve, step = solve?.steps[0] } = placeInSolve(sheet, alg) ?? {};
  const scramble = solve?.scramble;
  if (!solve || !scramble?.effect || !step?.isReadable) return undefined;
  const { puzzle } = step;
  const toNamedTurn = (move: Move): NamedTurn => ({
    text: moveText({ ...move, time: undefined }),
    turn: puzzle.turnOf(move),
  });

  const isScramble = alg === scramble.source;
  const part = partAt(step, isScramble ? 0 : offsetIn(alg.place, position));
  const { side } = part;
  const skeleton = skeletonAround(step, part);
  const items = skeleton[side].filter(({ node }) => node.kind === "move");
  const isInPart = ({ node, source }: SkeletonItem): boolean =>
    source === alg && part.start <= node.start && node.end <= part.end;
  const from = Math.max(0, items.findIndex(isInPart));
  const to = items.findLastIndex(isInPart) + 1;

  const scrambling = movesOf(scramble.alg);
  const setup = [
    ...premovesFor(skeleton[oppositeSide(side)], puzzle),
    ...(side === "normal" ? scrambling : faceTurns(scrambling, puzzle).map(invertCubeMove).reverse()),
  ];
  return {
    range: rangeIn(alg.place, isScramble ? alg.entry : part),
    label: labelOf(alg, isScramble ? undefined : step),
    text: movesText(isScramble ? scrambling : movesIn(items.slice(from, to))),
    moves: items.map(({ node, source }) => ({
      ...toNamedTurn(node as Move),
      range: rangeIn(source.place, node),
    })),
    error: null,
    solve: {
      setup: setup.map(toNamedTurn),
      side: solve.isFmc ? side : null,
      from,
      to,
      ...(!isScramble && focusOf(step)),
    },
  };
}

function focusOf({ solve, stateBefore, state }: SolveStep): Pick<PlayableSolve, "focus"> {
  const focus = solve.isFmc && stateBefore && state?.cube.size === 3 && focusBetween(stateBefore, state);
  return focus ? { focus } : {};
}

function partAt(step: SolveStep, offset: number): Part {
  const { source, alg } = step.line;
  const { start, end } = source.entry;
  const isOnInverse = step.skeleton.inverse.some((item) => item.source === source);
  if (step.role === "insertion") return { start, end, side: isOnInverse ? "inverse" : "normal" };
  const parts: Part[] = [];
  for (const item of alg.tree.items) {
    const last = parts.at(-1);
    const side = item.kind === "niss" ? "inverse" : "normal";
    if (last && (last.side === side || item.kind === "note"))
      parts[parts.length - 1] = { ...last, end: item.end };
    else if (item.kind !== "note") parts.push({ side, start: item.start, end: item.end });
  }
  return parts.findLast((part) => part.start <= offset) ?? parts[0] ?? { start, end, side: "normal" };
}

/** Everything up to the end of the part, and then the moves that follow on its side. */
function skeletonAround(step: SolveStep, { side, end }: Part): Skeleton {
  if (step.role === "insertion") return step.skeleton;
  const upToEnd = (items: readonly SkeletonItem[]): SkeletonItem[] =>
    items.filter(({ node }) => node.end <= end);
  const movesUpToEnd = { normal: upToEnd(step.own.normal), inverse: upToEnd(step.own.inverse) };
  let skeleton = extendSkeleton(step.parent?.skeleton ?? NO_MOVES, movesUpToEnd);
  if (movesUpToEnd[oppositeSide(side)].length < step.own[oppositeSide(side)].length) return skeleton;
  for (const next of branchThrough(step).slice(step.path.length)) {
    if (!next.isReadable || next.own[oppositeSide(side)].length > 0) break;
    skeleton = extendSkeleton(skeleton, next.own);
  }
  return skeleton;
}

function labelOf({ entry, place }: SheetAlg, step: SolveStep | undefined): string {
  if (!step) return "Scramble";
  const { comment } = step.line;
  const commentText = comment && place.text.slice(comment.start + 2, comment.end).trim();
  return commentText || (entry.labels[0]?.text ?? "Solve");
}

function oppositeSide(side: ScrambleSide): ScrambleSide {
  return side === "normal" ? "inverse" : "normal";
}
