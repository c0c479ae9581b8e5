import { CubePuzzle, stickerName, type Cube, type Sticker } from "../puzzle/index.js";
import { kindAt, pairNames, pairsOf, placeOf, targetNames, targetsIn, topicTitle } from "../sheet/index.js";

/** A sheet with every letter pair of one buffer, in a section for each first target. */
export class ThreeStyleSheet {
  readonly puzzle: CubePuzzle;
  readonly cycles: string[];
  private readonly head: string[];
  private readonly pairs: readonly { section: string; letters: string; stickers: string }[];

  /** Undefined for pieces that Speffz has no letters for. */
  static of(cube: Cube, buffer: Sticker): ThreeStyleSheet | undefined {
    return placeOf(cube, buffer) < 0 ? undefined : new ThreeStyleSheet(cube, buffer);
  }

  private constructor(cube: Cube, buffer: Sticker) {
    const topic = { type: "pairs", key: "", cube, kind: kindAt(cube, buffer), buffer } as const;
    const targets = targetNames({ topic, lettering: "speffz" }, { settings: {} });
    this.pairs = pairsOf(topic).map((id) => {
      const { sticker, letter } = targets[targetsIn(id)[0]]!;
      return { section: `${sticker} (${letter})`, ...pairNames(id, targets) };
    });
    const name = stickerName(cube, buffer);
    const puzzleLines = cube.size === 3 ? [] : [`@puzzle ${cube.name}`];
    this.head = [`# ${topicTitle(topic)}`, ...puzzleLines, "@kind comms", `@buffer ${name}`];
    this.puzzle = CubePuzzle.of(cube.size);
    this.cycles = this.pairs.map(({ stickers }) => `${name} ${stickers}`);
  }

  /** Takes an alg for each of `cycles`. A pair that has none keeps its label. */
  text(algs: readonly (string | undefined)[]): string {
    const lines = this.pairs.flatMap(({ section, letters, stickers }, index) => [
      ...(section === this.pairs[index - 1]?.section ? [] : ["", `## ${section}`]),
      `${stickers} (${letters}): ${algs[index] ?? ""}`.trimEnd(),
    ]);
    return [...this.head, ...lines, ""].join("\n");
  }
}
