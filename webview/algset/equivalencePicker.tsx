import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Palette } from "../../core/picture/index.js";
import {
  colourOn,
  isDefinedCube,
  pieceOfSticker,
  standardPuzzle,
  YELLOW_TOP,
  type DefinedCube,
  type Sticker,
} from "../../core/puzzle/index.js";
import { Button } from "../ui/button.js";
import { PickableCube } from "../ui/pickableCube.js";

interface PickerProps {
  readonly puzzle: string;
  readonly pieces: readonly string[];
  readonly palette: Palette;
  readonly onAdd: (line: string) => void;
}

/** Pieces are picked on the cube or by name, and become a line of the equivalences. */
export function EquivalencePicker({ puzzle: name, pieces, palette, onAdd }: PickerProps): JSX.Element {
  const [picked, setPicked] = useState<readonly string[]>([]);
  const puzzle = standardPuzzle(name);
  const toggle = (piece: string): void =>
    setPicked((now) => (now.includes(piece) ? now.filter((each) => each !== piece) : [...now, piece]));

  function add(line: string): void {
    if (picked.length > 0) onAdd(line);
    setPicked([]);
  }

  function cubeOf(defined: DefinedCube): JSX.Element {
    const { cube } = defined;
    const pieceOf = ({ index }: Sticker): string => pieceOfSticker(defined, index)!.name;
    const paints = cube.stickers.map((sticker) =>
      picked.includes(pieceOf(sticker)) ? colourOn(sticker.face, YELLOW_TOP) : "masked",
    );
    const onPick = (sticker: Sticker): void => toggle(pieceOf(sticker));
    return <PickableCube label="The picked pieces" {...{ cube, paints, palette, onPick }} />;
  }

  return (
    <div class="equivalence-picker" role="group" aria-label="Pieces to pick">
      {puzzle && isDefinedCube(puzzle) && cubeOf(puzzle)}
      <div class="segments">
        {pieces.map((piece) => (
          <button aria-pressed={picked.includes(piece)} onClick={() => toggle(piece)}>
            {piece}
          </button>
        ))}
      </div>
      <div class="row-controls">
        <Button
          tooltip="Any of the picked pieces may stand for another"
          onClick={() => add(`{${picked.join(" ")}}`)}
        >
          Interchangeable
        </Button>
        <Button
          tooltip="The picked pieces may be twisted or flipped"
          onClick={() => add(`1: ${picked.join(" ")}`)}
        >
          Any orientation
        </Button>
      </div>
    </div>
  );
}
