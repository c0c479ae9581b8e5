import {
  areEqual,
  compose,
  inverse,
  power,
  StabiliserChain,
  type Permutation,
} from "../../../group/index.js";
import {
  findAll,
  fixAt,
  makeMove,
  moveText,
  negateMove,
  problemAt,
  type Problem,
  type Sequence,
  withAmount,
  type Move,
  type MoveInverter,
} from "../../../notation/index.js";
import { mapValues } from "../../../util/index.js";
import type { PuzzleCaseSet } from "../../caseSet.js";
import { isFace } from "../../geometry.js";
import type { Geometry, Sweep } from "../../looks.js";
import { moveNameEnd } from "../../moveName.js";
import { colourOn } from "../../orientation.js";
import type { MoveKind, Puzzle, Renaming } from "../../puzzle.js";
import { mergeAmounts, PuzzleMoves, type MoveByName } from "../moves.js";
import { effectOf, puzzleFromShape, type Shape, type ShapedPuzzle, type ShapeMove } from "./shaped.js";
import { reflectionOf, rotationsOf, stickersIn } from "./solid.js";

/** A puzzle that is a solid cut into layers, any of which can always be turned. */
export class SolidPuzzle extends PuzzleMoves implements Puzzle {
  readonly name: string;
  readonly title: string;
  readonly adjustment: string;
  readonly shape: ShapedPuzzle;
  readonly homeFaces: readonly number[];
  readonly geometry: Geometry;
  readonly reverse: MoveInverter = negateMove;
  readonly caseSets: readonly PuzzleCaseSet[] = [];
  private readonly moves: Readonly<Record<string, ShapeMove>>;
  private rotations: readonly Permutation[] | undefined;
  private group: StabiliserChain | undefined;

  constructor(
    { name, title }: Pick<Puzzle, "name" | "title">,
    private readonly design: Shape,
  ) {
    const { faces, stickers } = design.solid;
    const { colours } = design.style;
    const moves = { ...design.moves, ...design.sheetMoves };
    super({
      name,
      pieces: [],
      placeCount: stickers.length,
      moves: new Map(Object.entries(mapValues(moves, (move) => effectOf(design, move)))),
      aliases: new Map(Object.entries({ ...design.aliases, ...design.sheetAliases })),
      pieceNamed: () => undefined,
    });
    this.name = name;
    this.title = title;
    this.moves = moves;
    this.adjustment = design.adjustment;
    this.shape = puzzleFromShape(name, design);
    this.homeFaces = stickers.map(({ face }) => faces.indexOf(face));
    this.geometry = {
      takesHold: !colours,
      facetsOf: (state, hold) =>
        state.map((home, place) => {
          const face = stickers[home]!.face.name;
          const colour = !colours && isFace(face) ? colourOn(face, hold) : colours![face];
          return { place, outline: stickers[place]!.corners, colour };
        }),
      sweepsOf: (move) => this.sweepsOf(this.ownName(move.name), move.amount),
    };
  }

  /** The rotations of the whole puzzle, the identity first. */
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
    const move = this.moves[this.ownName(name)]!;
    if (!("axis" in move)) return "face";
    // A layer that reaches the far side is the whole puzzle; one that passes the centre is wide.
    if (move.to !== undefined) return "slice";
    if (move.from === -Infinity) return "rotation";
    return move.from < 0 ? "wide" : "face";
  }

  turnKey(move: MoveByName): string {
    return `${this.ownName(move.name)} ${this.shortestAmount(move)}`;
  }

  merge(first: Move, second: Move): Move[] | undefined {
    return mergeAmounts(first, second, this);
  }

  otherAmounts(move: Move): Move[] {
    return this.powersOf({ name: move.name, amount: 1 })
      .filter(({ amount }) => amount !== this.shortestAmount(move))
      .map(({ amount }) => withAmount(move, amount));
  }

  apply(moves: readonly MoveByName[]): Permutation {
    return this.stateAfter(moves);
  }

  whyUnsolvable(state: Permutation): string | undefined {
    this.group ??= StabiliserChain.of([...this.puzzle.moves.values()]);
    return this.group.has(state) ? undefined : `No turns of a ${this.title} can solve this state.`;
  }

  /** Some write `[R]` for a rotation. `[U]` is too common as an adjustment to doubt. */
  findAmbiguity(tree: Sequence): Problem | undefined {
    for (const group of findAll(tree, "group")) {
      const [move, another] = group.body.items;
      if (group.bracket !== "[" || move?.kind !== "move" || another) continue;
      if (move.name === this.adjustment || this.nameError(`${move.name}v`)) continue;
      const [turn, rotation] = [moveText(move), moveText({ ...move, name: `${move.name}v` })];
      const message = `[${turn}] is read as a turn, but may mean a rotation of the whole puzzle, which is ${rotation}.`;
      const fixes = [rotation, turn].map((text) => fixAt(group, `Change to ${text}`, text));
      return problemAt(group, "ambiguous", message, ...fixes);
    }
    return undefined;
  }

  renamingFor(symmetry: string): Renaming | undefined {
    const motion = this.motionNamed(symmetry);
    return motion && { imageOf: (move) => this.imageOf(move, this.ownName(move.name), motion) };
  }

  /** The names that a renamed alg may use, those of the moves first. */
  protected get writtenNames(): string[] {
    return Object.keys(this.moves);
  }

  private motionNamed(symmetry: string): Permutation | undefined {
    if (symmetry === "mirror") return reflectionOf(this.shape.solid, this.design.mirror);
    const [rotation] = /^[xyz]/.test(symmetry) ? this.read(symmetry).moves : [];
    return rotation && this.effectOf(rotation);
  }

  /** The move that does, once the puzzle has been through `motion`, what `move` did before. */
  private imageOf(move: Move, ownName: string, motion: Permutation): Move[] | undefined {
    const wanted = compose(compose(inverse(motion), this.puzzle.moves.get(ownName)!), motion);
    const names = this.writtenNames;
    for (const name of [move.name, ...names].filter((each) => !this.nameError(each))) {
      const sign = [1, -1].find((amount) => areEqual(this.effectOf({ name, amount }), wanted));
      if (sign) return [sign > 0 ? { ...move, name } : this.reverse({ ...move, name })];
    }
    const parts = this.partsOf(ownName, move.amount);
    const images = parts?.map(({ name, amount }) => this.imageOf(makeMove(name, amount, move), name, motion));
    return images?.every((image) => image !== undefined) ? images.flat() : undefined;
  }

  /** The turns of a compound move, by their own names. */
  private partsOf(ownName: string, amount: number): MoveByName[] | undefined {
    const move = this.moves[ownName]!;
    if (!("sequence" in move)) return undefined;
    const times = this.shortestAmount({ name: ownName, amount });
    const turns =
      times > 0 ? move.sequence : move.sequence.map((turn) => ({ ...turn, amount: -turn.amount })).reverse();
    return Array.from({ length: Math.abs(times) }, () => turns).flat();
  }

  private sweepsOf(ownName: string, amount: number): Sweep[] {
    const move = this.moves[ownName]!;
    if (!("axis" in move))
      return this.partsOf(ownName, amount)?.flatMap((part) => this.sweepsOf(part.name, part.amount)) ?? [];
    return [
      {
        axis: move.axis,
        angle: (-2 * Math.PI * amount) / move.steps,
        places: stickersIn(this.shape.solid, move).map(({ index }) => index),
        effect: power(this.puzzle.moves.get(ownName)!, amount),
      },
    ];
  }
}
