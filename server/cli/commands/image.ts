import {
  caseStyleOf,
  drawAlg,
  drawForTerminal,
  paletteOf,
  type PaletteName,
  type PictureOptions,
} from "../../../core/picture/index.js";
import { caseSolvedBy, isCubeAlg, stateOf, type Alg, type Puzzle } from "../../../core/puzzle/index.js";
import { requireTurnable } from "../../library/input.js";
import {
  answerAlgs,
  readPuzzleOption,
  readsLines,
  rejectCubeOptions,
  readAlgInput,
  type AlgOptions,
} from "../algInput.js";
import { refuseCall } from "../output.js";
import { OutputFile, unlessForced, type ForceOption } from "../outputFile.js";

interface ImageOptions extends AlgOptions, ForceOption, Omit<PictureOptions, "palette"> {
  readonly palette?: PaletteName;
  readonly case?: boolean;
  readonly out?: string;
}

export async function image(words: readonly string[], options: ImageOptions): Promise<void> {
  const puzzle = readPuzzleOption(options);
  rejectCubeOptions(puzzle, {
    "--mask": options.mask,
    "--angle": options.angle,
    "--arrows": options.arrows,
    "--view isometric": options.view === "isometric",
    "--hold": options.hold && !puzzle.geometry?.takesHold,
  });
  const style = { ...options, palette: paletteOf(options.palette) };
  const subject = options.case ? "case" : "effect";
  const svgOf = (alg: Alg<Puzzle>): string => drawAlg(requireTurnable(alg, subject), subject, style);
  if (options.out !== undefined) {
    if (readsLines(words)) refuseCall("--out takes one alg, so it cannot be used with “-”");
    if (/\.(?:png|jpe?g|gif|webp|pdf)$/i.test(options.out))
      refuseCall(`the picture is an SVG, so it cannot be written as ${options.out}`);
    const file = await OutputFile.prepare(options.out, unlessForced(options));
    return file.write(`${svgOf(readAlgInput(words.join(" "), puzzle))}\n`);
  }
  const showsNet = process.stdout.isTTY && (options.view ?? "net") === "net";
  return answerAlgs(words, options, (alg) => (showsNet && isCubeAlg(alg) ? netOf(alg, style) : svgOf(alg)));
}

type Style = PictureOptions & Pick<ImageOptions, "case">;

function netOf(alg: Alg, style: Style): string {
  const state = style.case ? caseSolvedBy(stateOf(alg)) : stateOf(alg);
  const hold = style.hold ?? (style.case ? caseStyleOf(state).hold : undefined);
  return drawForTerminal(state, { ...style, hold, colourDepth: process.stdout.getColorDepth() });
}
