// The steps of a big cube's reduction. Their algs may mix the outer layers, so each is checked by what stays in one colour.

import type { Permutation } from "../group/index.js";
import { fail, groupBy, ok } from "../util/index.js";
import type { PuzzleCaseSet, PuzzleKind } from "./caseSet.js";
import type { Cube, Sticker } from "./cube.js";
import { regionOf } from "./pieces.js";

const L2E: PuzzleKind = {
  name: "l2e",
  title: "L2E",
  headingWords: / (l2e|last (two|2) (edges|dedges|tredges)) /,
  isNeverInferred: true,
};
const CENTRES: PuzzleKind = {
  name: "centres",
  title: "L2C",
  headingWords: / (l2c|last (two|2) cent(re|er)s) /,
  isNeverInferred: true,
};

export const BIG_CUBE_KINDS = [L2E, CENTRES];

export function createBigCubeSets(cube: Cube): PuzzleCaseSet[] {
  const blocksWith = (faces: number): Sticker[][] => {
    const stickers = cube.stickers.filter(
      (sticker) => regionOf(cube, sticker).filter(Boolean).length === faces,
    );
    return [...groupBy(stickers, (sticker) => regionOf(cube, sticker).join()).values()];
  };
  const [centres, edges] = [blocksWith(1), blocksWith(2)];
  const countMixed = (blocks: readonly Sticker[][], position: Permutation): number =>
    blocks.filter((block) => {
      const sides = new Set(block.map(({ face }) => face));
      const colours = new Set(block.map(({ face, index }) => face + cube.stickers[position[index]!]!.face));
      return colours.size > sides.size;
    }).length;

  return [
    {
      ...L2E,
      examine(position) {
        if (countMixed(centres, position) > 0) return fail("mixes the centres");
        const unpaired = countMixed(edges, position);
        return unpaired > 2 ? fail(`unpairs ${unpaired} edges`) : ok([]);
      },
    },
    {
      ...CENTRES,
      examine(position) {
        const mixed = countMixed(centres, position);
        return mixed > 2 ? fail(`mixes ${mixed} centres`) : ok([]);
      },
    },
  ];
}
