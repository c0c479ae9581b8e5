// The searches for another way to do an alg, whose answers replace it or become an alternative.
import { dequal } from "dequal";
import { countedMoves, countMoves } from "../../../core/analysis/index.js";
import { isSolved } from "../../../core/cases/index.js";
import { inverse, isIdentity } from "../../../core/group/index.js";
import { movesText, splitAdjustments } from "../../../core/notation/index.js";
import {
  cubesOnlyMessage,
  followedBy,
  movesOf,
  readAlg,
  stateOf,
  stickerNamed,
} from "../../../core/puzzle/index.js";
import {
  escapeEditsForCells,
  fitEditToCell,
  isCaseKind,
  positionIn,
  rewriteAlg,
  textFor,
  type Sheet,
  type SheetAlg,
  type TransformTarget,
} from "../../../core/sheet/index.js";
import { AlgsmithError, counted, truncate } from "../../../core/util/index.js";
import type { AnswerPlacement, AnswerStyle, GeneralJob, SearchPlan } from "../../../protocol/search.js";
import { dataOfState } from "../../../protocol/values.js";
import { MAX_DEPTH } from "../../search/limits.js";
import { textEdit, type ActionCursor } from "../actions/action.js";
import { placeInSolve, statesAfterSteps } from "../solves/steps.js";
import { hasOwnSolver } from "./cursorContext.js";
import { isInTable, lineBelow, MAX_SOLUTIONS, type DraftEdit, type PreparedSearch } from "./placing.js";
import { searchTargetAt, selectionAt, withoutAufs, type SearchTarget } from "./searchTarget.js";
import { fullSearches } from "./solving.js";

/** Up to this many face turns, the general search finishes before the optimal solver has built its table. */
const MAX_FOR_GENERAL_SEARCH = 12;
const FACES = ["R", "U", "F", "L", "D", "B"];
/** How many of a scope's algs are sampled to learn how it writes AUFs. */
const SAMPLE_SIZE = 100;
const SAME_EFFECT = "the same effect";
const NO_EFFECT = "These moves change nothing, so they can be left out.";

export function prepareShorter(cursor: ActionCursor, exact?: boolean): PreparedSearch {
  if (hasOwnSolver(cursor)) return prepareNonCubeShorter(cursor);
  const subject = searchableSubject(cursor, exact);
  const { start, freedom, length } = subject;
  const names = movesForShorter(subject);
  const isFaceTurnsOnly = names === FACES;
  const longest = length - 1;
  const needsOptimalSolver =
    start.cube.size === 3 && isFaceTurnsOnly && !freedom && longest > MAX_FOR_GENERAL_SEARCH;
  const searches = needsOptimalSolver
    ? fullSearches(start, true)
    : [{ job: { ...jobFor(subject, names.join(" ")), depth: Math.min(longest, MAX_DEPTH) } }];
  const within = `${isFaceTurnsOnly ? "in face turns" : `in ⟨${names.join(", ")}⟩`}${freedom ? ", up to AUF" : ""}`;
  return {
    ...asOtherAlg(cursor, subject),
    ...shorterThan(length, freedom?.title, ` ${within}`),
    searches,
    longest,
  };
}

function prepareNonCubeShorter(cursor: ActionCursor): PreparedSearch {
  const { target, isWhole } = selectionAt(cursor);
  const { puzzle } = target.alg;
  const moves = movesOf(target.alg);
  if (!puzzle.solver!.goals[0].isExhaustive)
    throw new AlgsmithError(cubesOnlyMessage("Finding a shorter alg", puzzle));
  const start = inverse(puzzle.apply(moves));
  if (isIdentity(start)) throw new AlgsmithError(NO_EFFECT);
  const length = countMoves(moves, puzzle).stm;
  const job = {
    solver: "puzzle-solve",
    puzzle: puzzle.name,
    notation: puzzle.notations?.chosen,
    start,
    depth: length - 1,
  } as const;
  return {
    ...shorterThan(length),
    searches: [{ job: { ...job, find: "all", limit: MAX_SOLUTIONS } }],
    placements: isWhole ? ["alternative", "replace"] : ["replace"],
    drafts: (answer, placement) => algDrafts(cursor.sheet, target, answer, placement),
  };
}

function shorterThan(
  length: number,
  goal = SAME_EFFECT,
  within = "",
): Pick<SearchPlan, "title" | "whenNone" | "provesOptimal"> {
  return {
    title: `Shorter than ${counted(length, "move")}: ${goal}`,
    whenNone: `Proven shortest: nothing does this in fewer than ${counted(length, "move")}${within}.`,
    provesOptimal: true,
  };
}

export function prepareOtherMoves(cursor: ActionCursor, moves: string, exact?: boolean): PreparedSearch {
  const subject = searchableSubject(cursor, exact);
  const names = moves.match(/[^\s,<>⟨⟩]+/g) ?? [];
  const set = `⟨${truncate(names.join(", "), 60)}⟩`;
  return {
    ...asOtherAlg(cursor, subject),
    title: `In ${set}: ${subject.freedom?.title ?? SAME_EFFECT}`,
    searches: [{ job: jobFor(subject, moves) }],
    whenNone: `Nothing was found in ${set}.`,
  };
}

function searchableSubject(cursor: ActionCursor, exact: boolean | undefined): SearchTarget {
  const subject = searchTargetAt(cursor, exact);
  if (isSolved(subject.start)) throw new AlgsmithError(NO_EFFECT);
  return subject;
}

function asOtherAlg(
  { sheet }: ActionCursor,
  subject: SearchTarget,
): Omit<PreparedSearch, "title" | "searches"> {
  const { target, freedom, isPart } = subject;
  const known = isPart
    ? [target.alg]
    : sheet.alternativesOf(target.owner).flatMap((each) => sheet.validAlg(each) ?? []);
  return {
    puzzle: target.alg.puzzle,
    wording: wordingFor(subject),
    placements: isPart ? ["replace"] : ["alternative", "replace"],
    isLoose: freedom !== undefined,
    known: known.map((alg) => movesText(freedom ? withoutAufs(countedMoves(alg)) : movesOf(alg))),
    drafts: (moves, placement) => algDrafts(sheet, target, moves, placement),
  };
}

function jobFor({ start, freedom, target }: SearchTarget, moves: string): GeneralJob {
  return {
    solver: "general",
    start: dataOfState(start),
    lowercase: target.alg.puzzle.lowercase,
    goal: freedom ? { caseOf: freedom.kind } : "solved",
    moves,
    adjusts: freedom !== undefined,
    find: "all",
    limit: MAX_SOLUTIONS,
  };
}

/** The move set for a shorter alg: the faces, and any inner-layer moves that the alg itself uses. */
function movesForShorter({ moves, target, start, freedom }: SearchTarget): readonly string[] {
  const { puzzle } = target.alg;
  const { size } = puzzle.cube;
  if (size === 2) {
    // R, U and F never move DBL, so they are not enough for a case whose open slot is there.
    const { index } = stickerNamed(start.cube, "DBL")!;
    return freedom && start.stickers[index] !== index ? FACES : FACES.slice(0, 3);
  }
  const kinds = size === 3 ? ["slice"] : ["slice", "wide"];
  const inner = moves.map(({ name }) => name).filter((name) => kinds.includes(puzzle.kindOf(name)));
  return inner.length === 0 ? FACES : [...FACES, ...new Set(inner)];
}

function wordingFor({ target, start, freedom }: SearchTarget): AnswerStyle {
  if (!freedom)
    return { effect: { from: dataOfState(start), to: dataOfState(followedBy(start, stateOf(target.alg))) } };
  const { blocks, settings } = target.owner.place.scope;
  const sample = blocks.slice(0, SAMPLE_SIZE).flatMap((block) => block.algs);
  const algs = [target.owner, ...sample.slice(0, SAMPLE_SIZE)];
  const endsWithAuf = ({ entry }: SheetAlg): boolean =>
    splitAdjustments(entry.tree).after.some(({ kind }) => kind === "group");
  return {
    brackets: algs.map(bracketsOf).find((each) => each !== undefined) ?? "()",
    omitsLastAuf: isCaseKind(settings.kind) && !algs.some(endsWithAuf),
  };
}

/** The brackets around the alg's AUF: empty if there are none, undefined if it has no AUF. */
function bracketsOf({ entry, place }: SheetAlg): string | undefined {
  const { before, core, after } = splitAdjustments(entry.tree);
  const group = [...before, ...after].find(({ kind }) => kind === "group");
  if (group) return place.text[group.start] === "[" ? "[]" : "()";
  const [first] = core.items;
  return first?.kind === "move" && first.name === "U" ? "" : undefined;
}

export function algDrafts(
  sheet: Sheet,
  { owner, alg }: TransformTarget,
  moves: string,
  placement: AnswerPlacement,
): DraftEdit[] {
  if (placement !== "replace") return alternativeDrafts(sheet, owner, moves);
  const rewrite = rewriteAlg(owner, [{ old: alg.tree, fresh: readAlg(moves, alg.puzzle).alg.tree }]);
  if (!rewrite) return [];
  const statesIn = (each: Sheet): unknown => {
    const there = each.algNear(positionIn(owner.place, owner.entry.start));
    return statesAfterSteps(there && placeInSolve(each, there)?.solve);
  };
  const holds = (edited: Sheet): boolean => dequal(statesIn(edited), statesIn(sheet));
  const edit = textEdit(owner.place, escapeEditsForCells(owner, rewrite.edits)[0]!);
  return [{ edit, holds, removes: [owner], writes: [{ ...alg, tree: rewrite.tree }] }];
}

/** Ways to add an alternative: on its own line under the others, unless they share a line or are in a table. */
export function alternativeDrafts(sheet: Sheet, owner: SheetAlg, moves: string): DraftEdit[] {
  // In a structured file such as JSON, other programs would read two algs in one string as one.
  if (owner.place.structure) return [];
  const alternatives = sheet.alternativesOf(owner);
  const [head, last] = [alternatives[0]!, alternatives.at(-1)!];
  const { alg } = readAlg(moves, owner.place.options.puzzle);
  const text = textFor(owner, alg.tree);
  const holds = (edited: Sheet): boolean => {
    const there = edited.algNear(positionIn(head.place, head.entry.start));
    return there !== undefined && edited.alternativesOf(there).length === alternatives.length + 1;
  };
  const { end, start } = last.entry;
  const beside = {
    edit: textEdit(last.place, fitEditToCell(last, { start: end, end, text: ` ! ${text}` })),
    holds,
    writes: [alg],
  };
  if (isInTable(last) || last.place.row.entries.length > 1) return [beside];
  const indent = " ".repeat(Math.max(2, positionIn(last.place, start).character));
  return [{ ...beside, edit: lineBelow(sheet, last.place.lastLine, indent + text) }, beside];
}
