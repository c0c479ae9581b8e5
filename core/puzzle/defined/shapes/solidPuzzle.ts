import { StabiliserChain, type Permutation } from "../../../group/index.js";
import { negateMove } from "../../../notation/index.js";
import { isFace } from "../../geometry.js";
import { moveNameEnd } from "../../moveName.js";
import { colourOn } from "../../orientation.js";
import type { Geometry, MoveKind, Puzzle, Sweep } from "../../puzzle.js";
import { PuzzleMoves, type MoveByName } from "../moves.js";
import { stickersFromPlaces } from "../piecePuzzle.js";
import { puzzleFromShape, type Shape, type ShapedPuzzle } from "./shaped.js";
import { rotationsOf, stickersIn } from "./solid.js";

/** A puzzle that is a solid cut into layers, any of which can always be turned. */
export class SolidPuzzle extends PuzzleMoves implements Puzzle {
  readonly name: string;
  readonly title: string;
  readonly adjustment: string;
  readonly shape: ShapedPuzzle;
  readonly homeFaces: readonly number[];
  readonly geometry: Geometry;
  readonly reverse = negateMove;
  private rotations: readonly Permutation[] | undefined;
  private group: StabiliserChain | undefined;

  constructor(
    { name, title }: Pick<Puzzle, "name" | "title">,
    private readonly design: Shape,
  ) {
    const shape = puzzleFromShape(name, design);
    super(shape);
    const { faces, stickers } = design.solid;
    const { colours } = design.style;
    this.name = name;
    this.title = title;
    this.adjustment = design.adjustment;
    this.shape = shape;
    this.homeFaces = stickers.map(({ face }) => faces.indexOf(face));
    this.geometry = {
      polygons: stickers.map(({ corners }) => corners),
      takesHold: !colours,
      homeColours: (hold) =>
        stickers.map(({ face }) =>
          !colours && isFace(face.name) ? colourOn(face.name, hold) : colours![face.name]!,
        ),
      sweepsOf: (move) => this.sweepsOf(move),
    };
  }

  get symmetries(): readonly Permutation[] {
    return (this.rotations ??= rotationsOf(this.shape.solid));
  }

  /**
   * Cube move names are scanned too, so that one that this puzzle lacks is an error instead of turning its alg into
   * prose.
   */
  override nameEnd(text: string, offset: number): number {
    const cubeEnd = text[offset] === "(" ? offset : moveNameEnd(text, offset);
    return Math.max(super.nameEnd(text, offset), cubeEnd);
  }

  /** In `R3Rw` the digit is an amount, because no move name of these puzzles starts with a digit. */
  override claimsDigits(): boolean {
    return false;
  }

  kindOf(name: string): MoveKind {
    if (this.nameError(name)) return /^[xyz]$/.test(name) ? "rotation" : "face";
    const move = this.design.moves[this.ownName(name)]!;
    if (!("axis" in move)) return "face";
    // A layer that reaches the far side is the whole puzzle; one that passes the centre is wide.
    if (move.to !== undefined) return "slice";
    if (move.from === -Infinity) return "rotation";
    return move.from < 0 ? "wide" : "face";
  }

  turnKey(move: MoveByName): string {
    return `${this.ownName(move.name)} ${this.shortestAmount(move)}`;
  }

  apply(moves: readonly MoveByName[]): Permutation {
    return stickersFromPlaces(this.shape, this.stateAfter(moves));
  }

  whyUnsolvable(state: Permutation): string | undefined {
    this.group ??= StabiliserChain.of(
      Array.from(this.shape.moves.keys(), (name) => this.apply([{ name, amount: 1 }])),
    );
    return this.group.has(state) ? undefined : `No turns of a ${this.title} can solve this state.`;
  }

  private sweepsOf({ name, amount }: MoveByName): Sweep[] {
    const move = this.design.moves[this.ownName(name)]!;
    if ("effect" in move) return [];
    if ("axis" in move) {
      const angle = (-2 * Math.PI * amount) / move.steps;
      const stickers = stickersIn(this.shape.solid, move).map(({ index }) => index);
      return [{ axis: move.axis, angle, stickers }];
    }
    const times = this.shortestAmount({ name, amount });
    const turns =
      times > 0 ? move.sequence : move.sequence.map((turn) => ({ ...turn, amount: -turn.amount })).reverse();
    return Array.from({ length: Math.abs(times) }, () => turns.flatMap((turn) => this.sweepsOf(turn))).flat();
  }
}
