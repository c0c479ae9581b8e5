import { stateOf } from "../../../core/puzzle/index.js";
import {
  cellsIn,
  cycleNames,
  disturbanceOf,
  fieldSpan,
  isSolveKind,
  offsetIn,
  pairNames,
  pathFrom,
  readCycle,
  targetNames,
  expectedCycles,
  type PairCell,
  type TextPosition,
  type Sheet,
  type SheetAlg,
} from "../../../core/sheet/index.js";
import { catchFailure } from "../../../core/util/index.js";

/** The cycle at a position, as sticker names, with the cell and the alg that the sheet has for it. */
export interface CycleAtCursor {
  readonly cycle: string;
  readonly cell?: PairCell;
  readonly alg?: SheetAlg | undefined;
}

const MAX_NAMING_LINE_LENGTH = 40;

/** Finds the cycle at a position. Tries the letter-pair cell, then the alg, then a line such as `UF UB DF`. */
export function cycleAt(sheet: Sheet, position: TextPosition): CycleAtCursor | undefined {
  const scope = sheet.scopeAt(position.line);
  if (!scope || scope.settings.otherPuzzle || isSolveKind(scope.settings.kind)) return undefined;
  const cells = cellsIn(sheet, [scope]).filter(
    ({ place, algs }) =>
      place.line <= position.line && position.line <= (algs.at(-1)?.place ?? place).lastLine,
  );
  const nearestAlg = sheet.algNear(position);
  const cell = cellAmong(cells, position, nearestAlg);
  if (cell?.pair?.topic.buffer) {
    const { stickers } = pairNames(cell.pair.id, targetNames(cell.pair, scope));
    const alg = cell.algs.find((each) => each === nearestAlg) ?? cell.algs[0];
    return { cycle: `${cycleNames(scope, [cell.pair.topic.buffer])} ${stickers}`, cell, alg };
  }
  if (nearestAlg?.place.grid && !cell?.algs.includes(nearestAlg)) return undefined;
  const cycle = nearestAlg && cycleOfAlg(sheet, nearestAlg);
  if (cycle) return { cycle, alg: nearestAlg };

  const line = sheet.lineText(position.line);
  if (line.length > MAX_NAMING_LINE_LENGTH || cells.length > 0) return undefined;
  const isReadable = nearestAlg && sheet.validAlg(nearestAlg) && nearestAlg.entry.labels.length > 0;
  if (isReadable) return undefined;
  const request = catchFailure(() => readCycle(line.replace(/[:=]?\s*$/, ""), scope));
  return request.ok ? { cycle: cycleNames(scope, request.value.stickers) } : undefined;
}

function cellAmong(
  cells: readonly PairCell[],
  position: TextPosition,
  nearestAlg: SheetAlg | undefined,
): PairCell | undefined {
  const isUnderCursor = ({ place, column }: PairCell): boolean => {
    const [{ start, end }, offset] = [fieldSpan(place, column), offsetIn(place, position)];
    return start <= offset && offset <= end;
  };
  if (cells[0]?.place.grid) return cells.find(isUnderCursor);
  return cells.find(({ algs }) => nearestAlg && algs.includes(nearestAlg)) ?? cells[0];
}

/** The cycle that the alg's label asks for, or else the cycle that the alg performs. */
function cycleOfAlg(sheet: Sheet, alg: SheetAlg): string | undefined {
  const { scope } = alg.place;
  const analysis = sheet.analysesOf(scope).findLast(({ block }) => block.firstLine <= alg.place.line)!;
  const wanted = expectedCycles(analysis, scope)[analysis.block.algs.indexOf(alg)];
  if (wanted?.length === 3) return cycleNames(scope, wanted);
  const validAlg = sheet.validAlg(alg);
  const disturbance = validAlg && disturbanceOf(stateOf(validAlg));
  if (!disturbance?.cycled || disturbance.pieces.length < 3) return undefined;
  const path = pathFrom(disturbance.state, wanted?.[0] ?? disturbance.pieces[0]!);
  return path.length === 3 ? cycleNames(scope, path) : undefined;
}
