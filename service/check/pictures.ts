// Draws what a wrong alg does, beside what it should do.
import { caseOf, definitionOf, examine, type CaseKind } from "../../core/cases/index.js";
import { drawCase, drawCube, drawNet, paintsOf, type Palette } from "../../core/picture/index.js";
import {
  isLastLayerCase,
  samePoint,
  solved,
  YELLOW_TOP,
  type CubeState,
  type Hold,
  type Sticker,
} from "../../core/puzzle/index.js";
import {
  caseKeys,
  disturbanceOf,
  pathFrom,
  type Aim,
  type AlgTarget,
  type Finding,
  type Sheet,
} from "../../core/sheet/index.js";
import type { ProblemPicture } from "../../protocol/fileCheck.js";
import { casePicture } from "../language/annotations/describeAlg.js";
import { placeInSolve } from "../language/solves/steps.js";

const SIZE = 160;

interface Style {
  readonly palette: Palette;
  readonly size: number;
  readonly hold: Hold | undefined;
}

export function problemPictures(sheet: Sheet, { alg, target }: Finding, palette: Palette): ProblemPicture[] {
  if (!alg) return [];
  const style = { palette, size: SIZE, hold: alg.place.scope.settings.hold };
  if (target && "expectation" in target && target.expectation.aim) {
    const { aim } = target.expectation;
    return aim.type === "case" ? casePictures(target, aim, style) : cyclePictures(target, aim.cycle, style);
  }
  const valid = sheet.validAlgOnAnyPuzzle(alg);
  if (!valid) return [];
  const inSolve = placeInSolve(sheet, alg);
  const caption = !inSolve ? "Solves" : inSolve.step ? "Before this step" : "Scrambled";
  return [{ caption, svg: casePicture(sheet, alg, valid, style) }];
}

function casePictures(
  { analysis, index }: AlgTarget,
  { kind, key }: Extract<Aim, { type: "case" }>,
  style: Style,
): ProblemPicture[] {
  const pictures: ProblemPicture[] = [];
  const after = analysis.effects[index]?.after;
  if (after) {
    const { isValid, caseState } = examine(kind, after);
    // The usual view of a case would hide the pieces that the alg should have kept.
    const view = isLastLayerCase(caseState) ? "top" : "net";
    const svg = isValid
      ? drawCaseOfKind(kind, caseState, style)
      : drawCube(caseState, { ...style, view, hold: style.hold ?? YELLOW_TOP });
    pictures.push({ caption: "Solves", svg });
  }
  if (key === undefined) return pictures;
  // A case without a name is known from an alternative that solves it.
  const alternative = analysis.effects[caseKeys(analysis, kind).indexOf(key)]?.after;
  const wanted =
    caseOf(kind, analysis.cube.size, key)?.state ?? (alternative && examine(kind, alternative).caseState);
  return wanted
    ? [...pictures, { caption: "Should solve", svg: drawCaseOfKind(kind, wanted, style) }]
    : pictures;
}

function drawCaseOfKind(kind: CaseKind, state: CubeState, style: Style): string {
  return drawCase(state, { ...definitionOf(kind).picture, ...style, hold: style.hold ?? YELLOW_TOP });
}

function cyclePictures(
  { analysis, index }: AlgTarget,
  cycle: readonly Sticker[] | undefined,
  style: Style,
): ProblemPicture[] {
  const pictures: ProblemPicture[] = [];
  const home = solved(analysis.cube);
  const after = analysis.effects[index]?.after;
  if (after) {
    const { state, pieces, cycled } = disturbanceOf(after);
    const start = [...(cycle ?? []), ...pieces].find((sticker) => isOnPieces(sticker, pieces));
    const path = cycled && start ? pathFrom(state, start).slice(0, 3) : [];
    pictures.push({ caption: "Does", svg: drawPieces(cycled ? home : state, pieces, path, style) });
  }
  return cycle
    ? [...pictures, { caption: "Should do", svg: drawPieces(home, cycle, cycle, style) }]
    : pictures;
}

/** A net in which only some pieces have their colours. The last leg of a cycle has no arrow, or its inverse would look the same. */
function drawPieces(
  state: CubeState,
  pieces: readonly Sticker[],
  path: readonly Sticker[],
  style: Style,
): string {
  const { cube } = state;
  const paints = paintsOf(state, style).map((paint, place) =>
    isOnPieces(cube.stickers[place]!, pieces) ? paint : "masked",
  );
  return drawNet({ ...style, cube, paints }, path);
}

function isOnPieces(sticker: Sticker, pieces: readonly Sticker[]): boolean {
  return pieces.some(({ piece }) => samePoint(piece, sticker.piece));
}
