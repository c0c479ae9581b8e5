// The goals that a user can ask the solver for, such as `cross` or `dr`, and their sticker patterns.

import { compose, inverse } from "../group/index.js";
import { fail, mapValues, ok, quoted, type Result } from "../util/index.js";
import { Cube, solved, type CubeState } from "./cube.js";
import { dot, FACE_FRAMES, FACES } from "./geometry.js";
import { visibleByHome } from "./masks.js";
import { asHeld, ORIENTATIONS } from "./orientation.js";
import { isStickerName, PIECE_SETS, SLOTS, stickerNamed, type PieceSet } from "./pieces.js";
import {
  allowMoves,
  crossWith,
  effectsOf,
  IGNORED,
  isStepDone,
  patternOf,
  solvedColour,
  SOLVING_STEPS,
  type SolvingStep,
  type StepPattern,
} from "./steps.js";

interface NamedGoal {
  readonly title: string;
  /** A function returns alternative steps: completing any of them reaches the goal. */
  readonly step: SolvingStep | ((held: CubeState) => SolvingStep[]);
  /** The rotations that the cube may end with. */
  readonly rotations?: string;
  /** The one size of cube that it is for. */
  readonly onlySize?: number;
  /** The moves to search in, unless the user names others. All faces by default. */
  readonly moves?: string;
  /** Whether the first block, rather than the centres, determines which side is down. */
  readonly isRoux?: boolean;
  /** The equivalent step on a 2x2x2, if there is one. */
  readonly on2x2x2?: SolvingStep;
}

const ALL_SLOTS = Object.values(SLOTS);

const GOALS = {
  solved: { title: "Solved", step: SOLVING_STEPS.solved, rotations: "x y" },
  cross: { title: "Cross", step: SOLVING_STEPS.cross, rotations: "y" },
  "x-cross": { title: "X-cross", step: () => ALL_SLOTS.map((slot) => crossWith(slot)), rotations: "y" },
  "xx-cross": { title: "XX-cross", step: crossesWithTwoPairs, rotations: "y" },
  pair: pairGoal("One more F2L pair"),
  "pair-fr": pairGoal("Front right pair", SLOTS.FR),
  "pair-fl": pairGoal("Front left pair", SLOTS.FL),
  "pair-bl": pairGoal("Back left pair", SLOTS.BL),
  "pair-br": pairGoal("Back right pair", SLOTS.BR),
  f2l: { title: "F2L", step: SOLVING_STEPS.f2l, rotations: "y" },
  oll: { title: "OLL", step: SOLVING_STEPS.oll, rotations: "y", on2x2x2: SOLVING_STEPS.oll },
  coll: { title: "COLL", step: SOLVING_STEPS.coll, rotations: "y", on2x2x2: SOLVING_STEPS.coll },
  eo: { title: "EO", step: SOLVING_STEPS.eo, onlySize: 3 },
  "eo-line": { title: "EO-line", step: SOLVING_STEPS.eoLine, onlySize: 3 },
  "eo-cross": { title: "EOCross", step: SOLVING_STEPS.eoCross, onlySize: 3 },
  dr: { title: "DR", step: SOLVING_STEPS.dr, onlySize: 3 },
  htr: { title: "HTR", step: SOLVING_STEPS.htr, onlySize: 3 },
  "first-block": { title: "Roux first block", step: SOLVING_STEPS.firstBlock, isRoux: true },
  "any-block": { title: "First block, anywhere", step: firstBlocksAnywhere, onlySize: 3 },
  "second-block": { title: "Roux second block", step: SOLVING_STEPS.secondBlock, isRoux: true },
  cmll: { title: "CMLL", step: SOLVING_STEPS.cmll, isRoux: true, on2x2x2: SOLVING_STEPS.cmll },
  eolr: { title: "EOLR", step: SOLVING_STEPS.eolr, isRoux: true, onlySize: 3, moves: "M U" },
  lse: { title: "LSE", step: SOLVING_STEPS.solved, rotations: "x y" },
  "first-face": {
    title: "First face",
    step: SOLVING_STEPS.firstFace,
    on2x2x2: SOLVING_STEPS.firstFace,
    rotations: "x y",
    onlySize: 2,
    moves: "U R F",
  },
} satisfies Record<string, NamedGoal>;

export type GoalName = keyof typeof GOALS;
export const GOAL_NAMES = Object.keys(GOALS) as readonly GoalName[];
export const GOAL_TITLES = mapValues(GOALS, ({ title }) => title);

/** What a search must reach, on the cube as it is held. A custom goal lists the names of the pieces to solve. */
export type SearchGoal = GoalName | { readonly pieces: readonly string[] };

/** Reads a goal's name or title however it is capitalised or hyphenated (`XCross`), or piece names: `DF DFR`. */
export function readGoal(text: string): SearchGoal | undefined {
  const words = text.split(/[\s,]+/).filter((word) => word !== "");
  const pieces = words.length > 0 && words.every(isStickerName) ? { pieces: words } : undefined;
  if (pieces && words.length > 1) return pieces;
  // `DR` alone is the goal. The edge can be spelt `RD`.
  const letters = (spelling: string): string => spelling.toLowerCase().replace(/[\s_-]/g, "");
  return GOAL_NAMES.find((name) => [name, GOAL_TITLES[name]].map(letters).includes(letters(text))) ?? pieces;
}

export interface GoalPatterns {
  /** The position, with its stickers named after the sides that the goal wants them on. */
  readonly held: CubeState;
  /** The goal is reached when any one pattern matches. */
  readonly patterns: readonly StepPattern[];
  /** Replaces `patterns` after a free turn of U, which is not an AUF on a cube that has been tipped over. */
  readonly afterAuf?: StepPattern;
}

/** The patterns of a goal for one position. Fails if the goal does not apply to that cube. */
export function patternsFor(goal: SearchGoal, state: CubeState): Result<GoalPatterns> {
  if (typeof goal !== "string") return piecePatterns(goal.pieces, state);
  if (!GOAL_NAMES.includes(goal)) return fail(`${quoted(goal)} is not a goal.`);
  const { cube } = state;
  const { title, step, rotations = "", onlySize, isRoux, on2x2x2 }: NamedGoal = GOALS[goal];
  if (cube.size === 2 && goal !== "solved") {
    return on2x2x2
      ? ok(patternsOnAnySide(on2x2x2, rotations || "y", state))
      : fail(`${title} is no goal for a ${cube.name}, which has only corners.`);
  }
  if (onlySize && cube.size !== onlySize)
    return fail(`${title} is a goal for a ${Cube.ofSize(onlySize).name}, not a ${cube.name}.`);
  const held = isRoux ? heldByFirstBlock(state) : asHeld(state);
  const steps = typeof step === "function" ? step(held) : [step];
  return ok({ held, patterns: steps.map((each) => allowMoves(patternOf(each, cube), rotations, cube)) });
}

/** The moves to search for a goal in, unless the user names others. Empty means all faces. */
export function usualMovesFor(goal: GoalName): string {
  const { moves = "" }: NamedGoal = GOALS[goal];
  return moves;
}

function crossesWithTwoPairs(): SolvingStep[] {
  return ALL_SLOTS.flatMap((first, index) =>
    ALL_SLOTS.slice(index + 1).map((second) => crossWith(first, second)),
  );
}

/** A Roux first block in each of its 24 places, among its own centres. */
function firstBlocksAnywhere(): SolvingStep[] {
  return ORIENTATIONS.map(({ faceAt }) => {
    const [right, up] = [FACE_FRAMES[faceAt.R].normal, FACE_FRAMES[faceAt.U].normal];
    const isInBlock: PieceSet = (region) => PIECE_SETS.firstBlock([dot(region, right), dot(region, up), 0]);
    return { solved: isInBlock };
  });
}

/** The goal of solving `slot`, or any unsolved slot if none is given, while keeping the solved slots. */
function pairGoal(title: string, slot?: PieceSet): NamedGoal {
  const step = (held: CubeState): SolvingStep[] => {
    const kept = ALL_SLOTS.filter((each) => isStepDone({ solved: each }, held));
    const wanted = slot ? [slot] : ALL_SLOTS.filter((each) => !kept.includes(each));
    return wanted.length > 0 ? wanted.map((each) => crossWith(each, ...kept)) : [SOLVING_STEPS.f2l];
  };
  return { title, step, rotations: "y" };
}

/**
 * The goal of solving named pieces. Fixed centres must be solved too, unless the goal names any. Even cubes are not
 * reoriented.
 */
function piecePatterns(names: readonly string[], state: CubeState): Result<GoalPatterns> {
  const { cube } = state;
  if (names.length === 0) return fail("The goal names no piece.");
  const stickersOf = (pieces: readonly string[]): readonly boolean[] =>
    visibleByHome({ pieces }, solved(cube));
  const unknown = names.find((name) => !stickersOf([name]).includes(true));
  if (unknown !== undefined) return fail(`A ${cube.name} has no piece ${quoted(unknown)}.`);

  const named = stickersOf(names);
  const centres = FACES.flatMap((face) => stickerNamed(cube, face) ?? []);
  const anchors = centres.some(({ index }) => named[index]) ? [] : centres;
  const colours = cube.stickers.map((sticker) =>
    named[sticker.index] || anchors.includes(sticker) ? solvedColour(cube, sticker) : IGNORED,
  );
  const held = centres.length > 0 ? asHeld(state) : state;
  return ok({ held, patterns: [{ colours, targets: [colours] }] });
}

/** A 2x2x2 has no centres to say which colour belongs on the bottom. */
function patternsOnAnySide(step: SolvingStep, rotations: string, state: CubeState): GoalPatterns {
  const { cube } = state;
  const { colours, targets } = allowMoves(patternOf(step, cube), rotations, cube);
  const tips = effectsOf("x0 x1 x2 x3 z1 z3", cube);
  const patterns = tips.map((tip) => ({ colours: compose(colours, inverse(tip)), targets }));
  return { held: asHeld(state), patterns };
}

/** Orients a Roux solve. The M slice may be offset, so a finished first block decides which side is down. */
function heldByFirstBlock(state: CubeState): CubeState {
  const { cube } = state;
  const byCentres = asHeld(state);
  const turns = effectsOf("x0 x1 x2 x3", cube);
  const renamed = turns.map((turn) => ({ cube, stickers: compose(inverse(turn), byCentres.stickers) }));
  return renamed.find((each) => isStepDone(SOLVING_STEPS.firstBlock, each)) ?? byCentres;
}
