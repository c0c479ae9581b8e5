import { placeExcerpt } from "../../../core/exchange/index.js";
import { movesText } from "../../../core/notation/index.js";
import {
  CubePuzzle,
  findPuzzleDefinition,
  movesOf,
  puzzleNamed,
  readAlg,
} from "../../../core/puzzle/index.js";
import { SCRAMBLE_TITLES, type ScrambleRequest } from "../../../core/scramble/index.js";
import { isSolveKind, namesScramble, normaliseStepName, type Sheet } from "../../../core/sheet/index.js";
import { AlgsmithError } from "../../../core/util/index.js";
import type { PlannedSearch } from "../../../protocol/search.js";
import type { ActionCursor } from "../actions/action.js";
import {
  endOfLine,
  indentOf,
  isInTable,
  lineAbove,
  takesNewLines,
  type DraftEdit,
  type PreparedSearch,
} from "./placing.js";
import { searchTargetAt } from "./searchTarget.js";

const SCRAMBLE_CHOICES = 5;
const NO_SCRAMBLE = "No scramble was made.";

export function prepareScramble({ sheet, range }: ActionCursor, request: ScrambleRequest): PreparedSearch {
  const { line } = range.end;
  const { otherPuzzle } = sheet.scopeAt(line)?.settings ?? {};
  const nonCube = otherPuzzle ? findPuzzleDefinition(otherPuzzle) && puzzleNamed(otherPuzzle) : undefined;
  if (otherPuzzle && !(nonCube?.scramble && request.kind === "standard"))
    throw new AlgsmithError(
      `Such scrambles are made for cubes only, and this is under @puzzle ${otherPuzzle}.`,
    );
  const written = sheet.lineText(line);
  const end = endOfLine(sheet, line);
  const puzzle = CubePuzzle.of(request.size);
  const drafts = (moves: string): DraftEdit[] => {
    if (!takesNewLines(sheet)) return [];
    const alg = readAlg(moves, nonCube ?? puzzle).alg;
    if (written.trimEnd().endsWith(":") && namesScramble(normaliseStepName(written)))
      return [{ edit: { range: end, newText: written.endsWith(" ") ? moves : ` ${moves}` }, writes: [alg] }];
    return ["Scramble:", "Setup:", "// Scramble:"].map((label) => ({
      edit: placeExcerpt(sheet, end, { size: request.size, otherPuzzle, text: `${label} ${moves}` }),
      holds: keepsCases(sheet, line),
      writes: label.startsWith("//") ? [] : [alg],
    }));
  };
  const job: PlannedSearch["job"] = nonCube
    ? { solver: "puzzle-scramble", puzzle: nonCube.name }
    : { solver: "scramble", request, count: 1 };
  const title = `${nonCube?.title ?? SCRAMBLE_TITLES[request.kind]} scramble`;
  return { title, puzzle, searches: [{ job }], whenNone: NO_SCRAMBLE, drafts };
}

/** The scramble goes above the case as a `Setup:`, which is not checked against the sheet's kind and starts no solve. */
export function prepareCaseScramble(cursor: ActionCursor): PreparedSearch {
  const subject = searchTargetAt(cursor);
  const { owner, alg } = subject.target;
  const { line } = (owner.head ?? owner).place;
  const request = {
    size: alg.puzzle.cube.size,
    kind: "case",
    case: movesText(movesOf(alg)),
    caseKind: subject.freedom?.kind ?? "exact",
  } as const;
  const labels = isInTable(owner) ? [] : subject.isPart ? ["// Setup:"] : ["Setup:", "// Setup:"];
  return {
    title: `Scrambles for ${subject.freedom?.title ?? "this case"}`,
    puzzle: CubePuzzle.of(request.size),
    searches: [{ job: { solver: "scramble", request, count: SCRAMBLE_CHOICES } }],
    whenNone: NO_SCRAMBLE,
    drafts: (moves) =>
      labels.map((label) => ({
        edit: lineAbove(line, `${indentOf(owner)}${label} ${moves}`),
        holds: keepsCases(cursor.sheet, line),
        writes: label.startsWith("//") ? [] : [readAlg(moves, alg.puzzle).alg],
      })),
  };
}

/** Returns a check that adding a scramble has not turned a set of algs into the steps of a solve. */
function keepsCases(sheet: Sheet, line: number): (edited: Sheet) => boolean {
  const isSolveIn = (each: Sheet): boolean => isSolveKind(each.scopeAt(line)?.settings.kind);
  return (edited) => isSolveIn(sheet) || !isSolveIn(edited);
}
