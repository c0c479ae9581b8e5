// Finds parity algs, which swap two corners and two edges: a well-known PLL inside a setup.
import { effortOf, type Hands } from "../../analysis/index.js";
import { knownCases } from "../../cases/index.js";
import { movesText, type Move } from "../../notation/index.js";
import {
  isLeadingSticker,
  movesOf,
  orientationOf,
  readAlg,
  STANDARD_CUBE,
  stateAfter,
  UPRIGHT,
  type CubePuzzle,
  type Sticker,
} from "../../puzzle/index.js";
import { mergeSameLayers } from "../../transform/index.js";
import type { MoveWord } from "../alphabet.js";
import { ORBIT_SIZE, StickerOrbit } from "../orbit.js";
import { CORNERS, EDGES, FACE_TURNS, motionOf, TURN_MOTIONS } from "../position.js";
import { getCommutatorFinder, type FoundCommutator } from "./finder.js";

/** Stickers of a 3x3x3. On a larger cube, an edge stands for all its pieces. */
export interface SwapRequest {
  readonly corners: readonly [Sticker, Sticker];
  readonly edges: readonly [Sticker, Sticker];
  /** For LTCT: the sticker of a third corner that goes to U or D. */
  readonly twisted?: Sticker | undefined;
}

/** Two corner places and then two edge places, numbered as in `motionOf`. */
type Swaps = readonly number[];

/** The easiest to turn come first, since the first shortest setup is the one that is kept. */
const SETUP_FACES = "UDRFLB";

let knownSwaps: readonly { readonly moves: readonly Move[]; readonly key: number }[] | undefined;

/** The algs that make the swaps, the easiest first. `allowed` limits their moves. */
export function findSwapAlgs(
  request: SwapRequest,
  puzzle: CubePuzzle,
  hands: Hands,
  allowed?: readonly Move[],
): FoundCommutator[] {
  const { corners, edges, twisted } = request;
  if (twisted) return findTwistingAlgs(request, twisted, puzzle, hands, allowed);
  const isAllowed = ({ name }: Move): boolean => allowed?.some((move) => move.name === name) ?? true;
  const setups = shortestSetups(
    [
      ...corners.map((each) => CORNERS.placeOf(each)),
      ...edges.map((each) => ORBIT_SIZE + EDGES.placeOf(each)),
    ],
    FACE_TURNS.letters.filter((letter) => isAllowed(FACE_TURNS.moves[letter]!)),
  );
  const found = (knownSwaps ??= listKnownSwaps()).flatMap(({ moves, key }) => {
    const word = setups.get(key);
    if (!word || !moves.every(isAllowed)) return [];
    const [setup, undo] = [FACE_TURNS.movesOf(word), FACE_TURNS.movesOf(FACE_TURNS.inverse(word))];
    const text = word.length > 0 ? `[${movesText(setup)}: ${movesText(moves)}]` : movesText(moves);
    return rated(text, [...setup, ...moves, ...undo], puzzle, hands);
  });
  const easiestFirst = found.sort((a, b) => a.effort - b.effort || a.text.length - b.text.length);
  const spelt = easiestFirst.map(({ moves }) => movesText(moves));
  return easiestFirst.filter((_, index) => spelt.indexOf(spelt[index]!) === index);
}

/** A commutator breaks into the twisted corner, and a parity alg solves it. */
function findTwistingAlgs(
  { corners: [buffer, target], edges }: SwapRequest,
  twisted: Sticker,
  puzzle: CubePuzzle,
  hands: Hands,
  allowed?: readonly Move[],
): FoundCommutator[] {
  const { cube } = STANDARD_CUBE;
  const home = cube.stickersOfPiece(twisted).find((sticker) => isLeadingSticker(cube, sticker))!;
  const scaled = [buffer, target, twisted].map(({ piece, normal }) => {
    const [x, y, z] = piece.map((coordinate) => Math.sign(coordinate) * (puzzle.cube.size - 1));
    return puzzle.cube.stickerAt([x!, y!, z!], normal)!;
  });
  const orbit = StickerOrbit.of(puzzle.cube, scaled[0]!);
  const cycle = getCommutatorFinder(orbit, puzzle, hands, allowed).best(
    scaled.map((each) => orbit.placeOf(each)),
  );
  if (!cycle) return [];
  return findSwapAlgs({ corners: [buffer, home], edges }, puzzle, hands, allowed)
    .map(({ text, moves }) => rated(`${cycle.text} ${text}`, [...cycle.moves, ...moves], puzzle, hands))
    .sort((a, b) => a.effort - b.effort);
}

function rated(text: string, written: readonly Move[], puzzle: CubePuzzle, hands: Hands): FoundCommutator {
  const moves = mergeSameLayers(written, puzzle);
  return { text, moves, effort: effortOf(moves, puzzle, hands) };
}

/** The known PLLs that are two swaps after some AUF. They turn no slice, so they suit every size of cube. */
function listKnownSwaps(): { moves: Move[]; key: number }[] {
  const algs = knownCases("pll").flatMap(({ algs }) =>
    algs.flatMap((alg) => ["", "U", "U'", "U2"].map((auf) => `${alg} ${auf}`)),
  );
  return algs.flatMap((text) => {
    const moves = mergeSameLayers(movesOf(readAlg(text).alg), STANDARD_CUBE);
    const after = stateAfter(moves, STANDARD_CUBE);
    const isPlain = moves.every(({ name }) => ["face", "rotation"].includes(STANDARD_CUBE.kindOf(name)));
    if (!isPlain || orientationOf(after) !== UPRIGHT) return [];
    const motion = motionOf(after.stickers);
    const corners = CORNERS.pieces.filter((place) => motion[place] !== place);
    const edges = EDGES.pieces.map((place) => ORBIT_SIZE + place).filter((place) => motion[place] !== place);
    if (corners.length !== 2 || edges.length !== 2) return [];
    return { moves, key: keyOf([corners[0]!, motion[corners[0]!]!, edges[0]!, motion[edges[0]!]!]) };
  });
}

/** A shortest setup from these swaps to each of the 11,088 pairs of swaps, by its key. */
function shortestSetups(start: Swaps, letters: MoveWord): Map<number, MoveWord> {
  const rank = (letter: number): number => SETUP_FACES.indexOf(FACE_TURNS.moves[letter]!.name);
  const ordered = letters.toSorted((a, b) => rank(a) - rank(b));
  const setups = new Map<number, MoveWord>([[keyOf(start), []]]);
  const queue = [start];
  for (const swaps of queue) {
    const word = setups.get(keyOf(swaps))!;
    for (const letter of ordered) {
      const next = swaps.map((place) => TURN_MOTIONS[letter]![place]!);
      if (setups.has(keyOf(next))) continue;
      setups.set(keyOf(next), [...word, letter]);
      queue.push(next);
    }
  }
  return setups;
}

/** Equal for all the ways to write the same swaps. */
function keyOf([a, b, c, d]: Swaps): number {
  return (
    keyOfSwap(CORNERS, a!, b!) * 3 * ORBIT_SIZE ** 2 + keyOfSwap(EDGES, c! - ORBIT_SIZE, d! - ORBIT_SIZE)
  );
}

function keyOfSwap(orbit: StickerOrbit, a: number, b: number): number {
  const { pieceOf, pieces } = orbit;
  if (pieceOf[a]! > pieceOf[b]!) return keyOfSwap(orbit, b, a);
  const sides = ORBIT_SIZE / pieces.length;
  const twist = (orbit.twistAt(b) - orbit.twistAt(a) + sides) % sides;
  return (pieceOf[a]! * ORBIT_SIZE + pieceOf[b]!) * 3 + twist;
}
