import type { Hands } from "../../../core/analysis/index.js";
import { readSwapRequest } from "../../../core/finders/index.js";
import { print, SEVERITIES } from "../../../core/notation/index.js";
import {
  cubesOnlyMessage,
  readAlg,
  STANDARD_CUBE,
  type CubePuzzle,
  type Sticker,
} from "../../../core/puzzle/index.js";
import {
  coveragesOf,
  cycleNames,
  fitEditToCell,
  pairOf,
  readCycle,
  slotEdit,
  slotsOf,
  textFor,
  type Coverage,
  type PairSlot,
  type SectionScope,
  type Sheet,
  type SheetAlg,
} from "../../../core/sheet/index.js";
import { AlgsmithError } from "../../../core/util/index.js";
import type { AnswerPlacement } from "../../../protocol/search.js";
import { textEdit, type ActionCursor } from "../actions/action.js";
import { linesRange } from "../outline.js";
import { alternativeDrafts } from "../search/otherAlgs.js";
import {
  lastLineOfCase,
  lineBelow,
  MAX_SOLUTIONS,
  takesNewLines,
  type DraftEdit,
  type PreparedSearch,
} from "../search/placing.js";
import { cycleAt } from "./cycles.js";

type Destination = Pick<PreparedSearch, "placements" | "drafts">;

/**
 * Prepares a commutator search. The answer is written at the cursor if the cursor is on the same cycle, or else in the
 * cell for its letter pair, or else on a new line.
 */
export function prepareCommutator(
  { sheet, range }: ActionCursor,
  typed: string,
  hands: Hands,
  moves?: string,
): PreparedSearch {
  const scope = sheet.scopeAt(range.end.line);
  const rules = scope ?? { settings: {}, checks: {}, puzzle: STANDARD_CUBE };
  const puzzleHere = scope?.blocks[0]?.options.puzzle;
  if (puzzleHere && !puzzleHere.cube)
    throw new AlgsmithError(cubesOnlyMessage("Finding commutators", puzzleHere));
  const { cube, lowercase } = rules.puzzle;
  const job = { solver: "commutators", size: cube.size, lowercase, moves, hands } as const;
  const searchFor = (cycle: string, title: string): Omit<PreparedSearch, "placements" | "drafts"> => ({
    title,
    puzzle: rules.puzzle,
    searches: [{ job: { ...job, cycles: [cycle], count: MAX_SOLUTIONS } }],
    ranking: "effort",
    takesMoves: true,
    whenNone: `No commutator was found${moves ? " in those moves" : ""}.`,
  });
  const swaps = readSwapRequest(typed, cube);
  if (swaps) {
    const stickers = [...swaps.corners, ...swaps.edges, ...(swaps.twisted ? [swaps.twisted] : [])];
    const names = cycleNames({ puzzle: STANDARD_CUBE }, stickers);
    return {
      ...searchFor(names, `Parity algs for ${names}`),
      ...onLine(sheet, rules.puzzle, range.end.line, names),
    };
  }
  const request = readCycle(typed, rules);
  const cycle = cycleNames(rules, request.stickers);

  const here = cycleAt(sheet, range.end);
  const isAtCursor = here?.cycle === cycle;
  const found = scope && slotFor(sheet, scope, request.stickers);
  const slot = isAtCursor
    ? here.cell && { id: here.cell.pair!.id, cells: [here.cell], mirror: undefined }
    : found?.slot;
  const alg = isAtCursor ? here.alg : slot?.cells[0]?.algs[0];
  const { placements, drafts } = alg
    ? besideAlg(sheet, alg)
    : slot
      ? inSlot(sheet, rules.puzzle, found?.coverage, slot)
      : onLine(sheet, rules.puzzle, range.end.line, isAtCursor ? undefined : cycle);
  const title = request.stickers.length === 3 ? cycle.replaceAll(" ", " → ") : cycle.replace(" ", " and ");
  return {
    ...searchFor(cycle, `Commutators for ${title}`),
    placements,
    known: alg && sheet.alternativesOf(alg).map(({ entry }) => print(entry.tree)),
    drafts: (...answer) => drafts(...answer).map((draft) => ({ ...draft, mayRepeat: true })),
  };
}

function slotFor(
  sheet: Sheet,
  scope: SectionScope,
  cycle: readonly Sticker[],
): { coverage: Coverage; slot: PairSlot } | undefined {
  const pair = cycle.length === 3 ? pairOf(scope.puzzle.cube, cycle) : undefined;
  const coverage = pair && coveragesOf(sheet).find(({ tally }) => tally.topic.key === pair.topic.key);
  const slot = coverage && slotsOf(sheet, coverage).get(pair.id);
  return slot && { coverage, slot };
}

/** By default the answer replaces a wrong alg, and becomes an alternative to a correct alg. */
function besideAlg(sheet: Sheet, alg: SheetAlg): Destination {
  const isWrong = sheet.findings.some((each) => each.alg === alg && SEVERITIES[each.problem.code] !== "hint");
  const { start, end } = alg.entry;
  const drafts = (moves: string, placement: AnswerPlacement): DraftEdit[] => {
    if (placement === "alternative") return alternativeDrafts(sheet, alg, moves);
    const found = readAlg(moves, alg.place.scope.puzzle).alg;
    const edit = textEdit(alg.place, fitEditToCell(alg, { start, end, text: textFor(alg, found.tree) }));
    return [{ edit, removes: [alg], writes: [found] }];
  };
  return { placements: isWrong ? ["replace", "alternative"] : ["alternative", "replace"], drafts };
}

function inSlot(
  sheet: Sheet,
  puzzle: CubePuzzle,
  coverage: Coverage | undefined,
  slot: PairSlot,
): Destination {
  const drafts = (moves: string): DraftEdit[] => {
    const edit = slotEdit(sheet, { coverage }, slot, moves);
    return edit.ok ? [{ edit: edit.value, writes: [readAlg(moves, puzzle).alg] }] : [];
  };
  return { placements: [slot.cells[0]?.content === "prose" ? "replace" : "insert"], drafts };
}

/** Without a `label`, the line's own text becomes the label. */
function onLine(sheet: Sheet, puzzle: CubePuzzle, line: number, label: string | undefined): Destination {
  const written = sheet.lineText(line);
  const drafts = (moves: string): DraftEdit[] => {
    if (!takesNewLines(sheet)) return [];
    const text = `${label ?? written.replace(/\s*[:=]?\s*$/, "")}: ${moves}`;
    const alg = sheet.algsBetween(line, line).at(-1);
    // The comment is the fallback, since a twist or a flip would be reported as a mistake among 3-cycles.
    return [text, `// ${text}`].map((each) => ({
      edit:
        label === undefined || written.trim() === ""
          ? { range: linesRange(sheet, line, line), newText: each }
          : lineBelow(sheet, alg ? lastLineOfCase(sheet, alg) : line, each),
      // A line such as `UF UB DF` names a cycle, but is read as moves until it gets its alg.
      removes: label === undefined ? sheet.algsBetween(line, line) : [],
      writes: each === text ? [readAlg(moves, puzzle).alg] : [],
    }));
  };
  return { placements: ["insert"], drafts };
}
