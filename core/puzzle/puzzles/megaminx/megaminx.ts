import { makeMove, matchAt, negateMove, type Move, type MoveInverter } from "../../../notation/index.js";
import type { PuzzleCaseSet, PuzzleKind } from "../../caseSet.js";
import { createKeptSet } from "../../defined/shapes/keptPieces.js";
import type { SolidSticker } from "../../defined/shapes/solid.js";
import { SolidPuzzle } from "../../defined/shapes/solidPuzzle.js";
import type { Picker, PuzzleDefinition } from "../../puzzle.js";
import { buildShape } from "./shape.js";

const PLL: PuzzleKind = { name: "pll", title: "PLL", headingWords: / (mega|[ce])?plls? / };
const OLL: PuzzleKind = { name: "oll", title: "OLL", headingWords: / (mega)?oc?lls? / };

const LAST_LAYER: PuzzleKind = {
  name: "ll",
  title: "last-layer",
  headingWords: / (ll|last layer|[ce][op]|(corner|edge) (orientation|permutation)) /,
  isNeverInferred: true,
};

const SCRAMBLE_MOVE = /[RD](?:\+\+|--)/y;
/** `FR` is a face where it stands alone, and two moves within `FRUR'`. */
const UNSPACED_PAIR = /(?<=[\w'])[FD][RL](?!v)|[FD][RL](?!v)[\d']*[A-Za-z]/y;
const [SCRAMBLE_LINES, PAIRS_PER_LINE] = [7, 5];

export const MEGAMINX: PuzzleDefinition = {
  name: "megaminx",
  title: "Megaminx",
  aliases: ["mega"],
  hint: / mega[op]ll |五魔方|メガミンクス/,
  signature: /R(?:\+\+|--) ?D(?:\+\+|--)/,
  kinds: [PLL, OLL, LAST_LAYER],
  hasShape: true,
  scramblingHold: "white on top and green in front",
  create: () => new Megaminx(),
};

class Megaminx extends SolidPuzzle {
  override readonly caseSets: readonly PuzzleCaseSet[];
  override readonly reverse: MoveInverter = (move) =>
    isScrambleMove(move)
      ? { ...move, name: move.name[0]! + (move.name.endsWith("+") ? "--" : "++") }
      : negateMove(move);

  constructor() {
    super(MEGAMINX, buildShape());
    const turned = this.apply([{ name: "U", amount: 1 }]);
    const isKept = ({ index }: SolidSticker): boolean => turned[index] === index;
    const isTop = ({ face }: SolidSticker): boolean => face.name === "U";
    this.caseSets = [
      createKeptSet(this, PLL, { isKept, isOriented: isTop }),
      createKeptSet(this, OLL, { isKept, lookOf: (sticker) => (isTop(sticker) ? "U" : "") }),
      createKeptSet(this, LAST_LAYER, { isKept }),
    ];
  }

  wholeMoveEnd(text: string, offset: number): number {
    return offset + (matchAt(SCRAMBLE_MOVE, text, offset)?.[0].length ?? 0);
  }

  override nameEnd(text: string, offset: number): number {
    return matchAt(UNSPACED_PAIR, text, offset) ? offset + 1 : super.nameEnd(text, offset);
  }

  override merge(first: Move, second: Move): Move[] | undefined {
    if (!isScrambleMove(first)) return super.merge(first, second);
    return this.reverse(first).name === second.name ? [] : undefined;
  }

  override otherAmounts(move: Move): Move[] {
    return isScrambleMove(move) ? [this.reverse(move)] : super.otherAmounts(move);
  }

  /** Each line ends with a turn of U in the direction of its last move. */
  readonly scramble = (pick: Picker): Move[] =>
    Array.from({ length: SCRAMBLE_LINES }, () => {
      const line = Array.from("RD".repeat(PAIRS_PER_LINE), (face) =>
        makeMove(face + (pick(2) ? "++" : "--"), 1),
      );
      return [...line, makeMove("U", line.at(-1)!.name === "D++" ? 1 : -1)];
    }).flat();
}

function isScrambleMove({ name }: Move): boolean {
  return /[+-]$/.test(name);
}
