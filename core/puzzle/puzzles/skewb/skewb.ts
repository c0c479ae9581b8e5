import type { Move } from "../../../notation/index.js";
import { getOrCompute } from "../../../util/index.js";
import type { PuzzleCaseSet, PuzzleKind } from "../../caseSet.js";
import type { MoveByName } from "../../defined/moves.js";
import { createKeptSet, type KeptPieces } from "../../defined/shapes/keptPieces.js";
import { pieceOfSticker } from "../../defined/piecePuzzle.js";
import { SolidPuzzle } from "../../defined/shapes/solidPuzzle.js";
import type { Notation, Notations, Picker, PuzzleDefinition } from "../../puzzle.js";
import { buildShape } from "./shape.js";
import { SkewbSolver } from "./solver.js";

const L2L: PuzzleKind = { name: "l2l", title: "L2L", headingWords: / (l2l|last (two|2) layers|sarahs?|ns) / };

/** The WCA's moves, and their names in published algs. */
const WCA_MOVES: Readonly<Record<string, string>> = { R: "r", U: "B", L: "l", B: "b" };

const ADVICE = {
  either:
    "R, L and B turn other corners in WCA scrambles than in published algs, and nothing here says which is meant. " +
    "This is read as in algs. Set the notation to wca or algs.",
  neither:
    "This has the WCA's U and a move of published algs, so it is not clear which corners R, L and B turn.",
};

export const SKEWB: PuzzleDefinition = {
  name: "skewb",
  title: "Skewb",
  hint: /斜转/,
  kinds: [L2L],
  hasShape: true,
  scramblingHold: "white on top and green on the front left",
  create: () => new Skewb(undefined, new Map()),
};

class Skewb extends SolidPuzzle {
  override readonly caseSets: readonly PuzzleCaseSet[];
  readonly notations: Notations;
  readonly solver: SkewbSolver;
  readonly scramble: (pick: Picker) => Move[];

  constructor(chosen: Notation | undefined, instances: Map<Notation, Skewb>) {
    const isWca = chosen === "wca";
    super(SKEWB, { ...buildShape(), sheetAliases: isWca ? WCA_MOVES : { U: "B" } });
    const keeping = (names: RegExp): KeptPieces => ({
      isKept: ({ index }) => names.test(pieceOfSticker(this.shape, index)!.name),
      isHeldAnyWay: true,
    });
    // Authors differ on which centre is in front, and so on which one an alg with `z` moves.
    const [layer, itsCorners] = [keeping(/^D/), keeping(/^D./)];
    this.caseSets = [createKeptSet(this, L2L, itsCorners)];
    this.solver = new SkewbSolver(this, isWca ? Object.keys(WCA_MOVES) : Object.values(WCA_MOVES), layer);
    const puzzleFor = (notation: Notation): Skewb =>
      getOrCompute(instances, notation, () => new Skewb(notation, instances));
    this.scramble = (pick) => puzzleFor("wca").solver.scramble(pick);
    this.notations = {
      chosen,
      advice: ADVICE,
      candidatesFor,
      puzzleFor,
      plainName: (name) => this.ownName(name),
    };
  }

  protected override get writtenNames(): string[] {
    return this.notations.chosen === "wca" ? [...Object.keys(WCA_MOVES), "x", "y", "z"] : super.writtenNames;
  }
}

function candidatesFor(moves: readonly MoveByName[]): Notation[] {
  const has = (names: RegExp): boolean => moves.some(({ name }) => names.test(name));
  const [isWca, isAlgs, isDisputed] = [has(/^U$/), has(/^[^RULBxyz]/), has(/^[RLB]$/)];
  if (isWca && isAlgs) return isDisputed ? [] : ["algs"];
  return isWca ? ["wca"] : isAlgs ? ["algs"] : ["algs", "wca"];
}
