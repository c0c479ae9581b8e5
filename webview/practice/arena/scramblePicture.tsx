import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { drawAlg, drawNet, type Palette } from "../../../core/picture/index.js";
import type { Attempt } from "../../../core/practice/index.js";
import {
  colourOn,
  findPuzzleDefinition,
  puzzleNamed,
  readAlg,
  WHITE_TOP,
  type Hold,
} from "../../../core/puzzle/index.js";
import { usePractice } from "../pageContext.js";

const WIDTH = 280;

export function ScramblePicture({
  attempt,
  hold,
}: {
  readonly attempt: Attempt;
  readonly hold: Hold;
}): JSX.Element | null {
  const { palette } = usePractice().mirror;
  const svg = useMemo(() => draw(attempt, hold, palette), [attempt.task, hold, palette]);
  const alt = `The scrambled ${attempt.task.otherPuzzle ? "puzzle" : "cube"}`;
  return svg ? (
    <img class="scramble-net" src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={alt} />
  ) : null;
}

function draw(
  { task: { otherPuzzle, scramble }, state: { cube, stickers } }: Attempt,
  hold: Hold,
  palette: Palette,
): string | undefined {
  if (!otherPuzzle) {
    const paints = stickers.map((home) => colourOn(cube.stickers[home]!.face, hold));
    return drawNet({ cube, paints, palette, size: WIDTH });
  }
  if (!findPuzzleDefinition(otherPuzzle)) return undefined;
  const { alg } = readAlg(scramble, puzzleNamed(otherPuzzle, "wca"));
  return drawAlg(alg, "effect", { view: "net", palette, hold: WHITE_TOP, size: WIDTH });
}
