// The named transforms that the editor and the command line offer, and chains of them.

import {
  amountText,
  isError,
  makeGroup,
  makeOperation,
  primeOf,
  print,
  sizeProblem,
  type Sequence,
} from "../notation/index.js";
import {
  AXES,
  isCube,
  isCubeAlg,
  movesOf,
  cubesOnlyMessage,
  readAlg,
  readHold,
  rotateOrientation,
  STANDARD_CUBE,
  UPRIGHT,
  type Alg,
  type Axis,
  type CubePuzzle,
  type Puzzle,
} from "../puzzle/index.js";
import { AlgsmithError, fail, ok, quoted, type Result } from "../util/index.js";
import { expand } from "./expand.js";
import { fold } from "./fold/fold.js";
import { invert, unniss } from "./invert.js";
import { reslice, rewide, unslice, unsliceToWide, unwide, unwideToSlice } from "./layers.js";
import { mirror } from "./mirror.js";
import { hasMoves, mapBetweenNotes } from "./rewrite.js";
import {
  compressRotations,
  degrip,
  isRotation,
  orientationAfter,
  removeRotations,
  rotateFirst,
  translate,
  translateToPointOfView,
} from "./rotations.js";
import { MERGE_RULES, simplify, simplifyBy } from "./simplify.js";
import { respell, toQuarterTurns } from "./spelling.js";
import { renameBySymmetry } from "./symmetry.js";
import { markPauses, unpause, untime } from "./timing.js";
import { removeAuf, trimCfop, trimRotations, trimSetup } from "./trim.js";

export interface Transform {
  (alg: Alg): Sequence;
  /** The axes that it reflects an alg along, so that the alg's label can be reflected too. */
  readonly mirrors?: readonly Axis[];
  /** The transform for other puzzles, which most lack. Its result is undefined if that cannot be written. */
  readonly onAnyPuzzle?: (alg: Alg<Puzzle>) => Sequence | undefined;
  /** The symmetries that another puzzle must have for it. */
  readonly symmetries?: readonly string[];
}

export function forAnyPuzzle(change: (alg: Alg<Puzzle>) => Sequence): Transform {
  return Object.assign((alg: Alg) => change(alg), { onAnyPuzzle: change });
}

/** Extends a cube's mirror or rotation to the other puzzles that have one of that name. */
function forSymmetry(name: string, onCube: Transform): Transform {
  return Object.assign(onCube, {
    symmetries: [name],
    onAnyPuzzle: (alg: Alg<Puzzle>) => renameBySymmetry(alg, name),
  });
}

export function canTransform({ onAnyPuzzle, symmetries = [] }: Transform, puzzle: Puzzle): boolean {
  return (
    isCube(puzzle) || (onAnyPuzzle !== undefined && symmetries.every((name) => puzzle.renamingFor?.(name)))
  );
}

/** Undefined if the alg's puzzle lacks the transform, or a name for one of the resulting moves. */
export function tryTransform(transform: Transform, alg: Alg<Puzzle>): Sequence | undefined {
  return isCubeAlg(alg) ? transform(alg) : transform.onAnyPuzzle?.(alg);
}

/** Throws an `AlgsmithError` where `tryTransform` has no result. */
export function applyTransform(transform: Transform, alg: Alg<Puzzle>): Sequence {
  const tree = tryTransform(transform, alg);
  if (!tree)
    throw new AlgsmithError(
      `The result would need a move that this notation of the ${alg.puzzle.title} has no name for.`,
    );
  return tree;
}

export interface NamedTransform {
  /** Its name on the command line. */
  readonly name: string;
  readonly title: string;
  readonly keepsEffect: boolean;
  readonly apply: Transform;
}

/** A transform that is written `name=argument`. */
export interface TransformWithArgument {
  readonly name: string;
  readonly title: string;
  readonly prompt: string;
  readonly example: string;
  readonly read: (argument: string, puzzle: CubePuzzle) => Result<Transform>;
}

const defineTransform =
  (keepsEffect: boolean) =>
  (name: string, title: string, apply: Transform): NamedTransform => ({ name, title, apply, keepsEffect });
const changesEffect = defineTransform(false);
const preservesEffect = defineTransform(true);

const inverting = forAnyPuzzle((alg) => invert(alg, alg.puzzle.reverse));
const mirroring = (...mirrors: Axis[]): Transform =>
  Object.assign((alg: Alg) => mirrors.reduce((tree, axis) => mirror({ ...alg, tree }, axis), alg.tree), {
    mirrors,
  });

const ROTATIONS = ["x", "y", "z"] as const;
const SLICES = ["M", "E", "S"] as const;

/** The named transforms, the most used first. */
export const TRANSFORMS: readonly NamedTransform[] = [
  changesEffect("invert", "Invert", inverting),
  changesEffect("mirror", "Mirror", forSymmetry("mirror", mirroring(0))),
  preservesEffect("simplify", "Simplify", forAnyPuzzle(simplify)),
  preservesEffect("expand", "Expand", forAnyPuzzle(expand)),
  preservesEffect("fold", "Fold", fold),
  preservesEffect("degrip", "Move rotations to the end", (alg) => degrip(alg)),
  preservesEffect("rotations-first", "Move rotations to the front", rotateFirst),
  changesEffect("remove-auf", "Remove AUF", removeAuf),
  changesEffect("unniss", "Write out NISS", unniss),
  changesEffect("mirror-s", "Mirror front to back", mirroring(2)),
  changesEffect("mirror-e", "Mirror top to bottom", forSymmetry("mirror-e", mirroring(1))),
  changesEffect("mirror-c", "Mirror left to right and front to back", mirroring(0, 2)),
  preservesEffect("to-sign", "Write Rw as r", (alg) => respell(alg, "lowercase")),
  preservesEffect("to-wca", "Write r as Rw", (alg) => respell(alg, "w")),
  preservesEffect("unwide", "Replace wide turns by rotations", unwide),
  preservesEffect("unwide-slice", "Replace wide turns by slices", unwideToSlice),
  preservesEffect("rewide", "Merge into wide turns", rewide),
  preservesEffect("unslice", "Replace slices by rotations", unslice),
  preservesEffect("unslice-wide", "Replace slices by wide turns", unsliceToWide),
  preservesEffect("reslice", "Merge into slices", (alg) => reslice(alg)),
  preservesEffect("compress-rotations", "Compress rotations", compressRotations),
  preservesEffect("quarter-turns", "Write in quarter turns", toQuarterTurns),
  changesEffect("trim-cfop", "Trim U and y from both ends", trimCfop),
  changesEffect("trim-setup", "Remove the setup", trimSetup),
  changesEffect("remove-rotations", "Remove rotations", removeRotations),
  changesEffect("remove-starting-rotations", "Remove starting rotations", (alg) =>
    trimRotations(alg, "start"),
  ),
  changesEffect("remove-ending-rotations", "Remove ending rotations", (alg) => trimRotations(alg, "end")),
  ...([1, 0, 2] as const).flatMap((axis) =>
    [1, -1, 2].map((amount) => {
      const rotation = ROTATIONS[axis] + amountText(amount);
      return changesEffect(
        `offset-${rotation}`,
        `Rename as after ${rotation}`,
        forSymmetry(rotation, (alg) => translate(alg, rotateOrientation(UPRIGHT, { axis, amount }))),
      );
    }),
  ),
  changesEffect("translate-pov", "Rename as the holder sees them", translateToPointOfView),
  preservesEffect("untime", "Remove times", untime),
  preservesEffect("pause", "Mark pauses", markPauses),
  preservesEffect("unpause", "Remove pauses", unpause),
  preservesEffect("simplify-undo", "Cancel R R'", (alg) => simplifyBy(alg, MERGE_RULES.undo)),
  preservesEffect("simplify-doubles", "Merge R R", (alg) => simplifyBy(alg, MERGE_RULES.doubles)),
  preservesEffect("simplify-triples", "Merge R R R", (alg) => simplifyBy(alg, MERGE_RULES.triples)),
  preservesEffect("simplify-merge", "Merge R R2", (alg) => simplifyBy(alg, MERGE_RULES.merge)),
  ...AXES.map((axis) =>
    preservesEffect(`reslice-${SLICES[axis].toLowerCase()}`, `Merge into ${SLICES[axis]} slices`, (alg) =>
      reslice(alg, axis),
    ),
  ),
  ...AXES.map((axis) =>
    preservesEffect(`degrip-${ROTATIONS[axis]}`, `Move ${ROTATIONS[axis]} rotations to the end`, (alg) =>
      degrip(alg, axis),
    ),
  ),
];

export const TRANSFORMS_WITH_ARGUMENT: readonly TransformWithArgument[] = [
  {
    name: "conjugate",
    title: "Add a setup",
    prompt: "The setup moves",
    example: "R U",
    read(argument, puzzle) {
      const { alg: setup, problems } = readAlg(argument, puzzle);
      const error = problems.find(isError);
      if (error) return fail(error.message);
      return hasMoves(setup.tree) ? ok((alg) => conjugate(alg, setup.tree)) : fail("The setup has no moves.");
    },
  },
  {
    name: "translate",
    title: "Rename for another hold",
    prompt: "Rotations, or the faces or colours that come to the top and the front",
    example: "z2 y",
    read(argument, puzzle) {
      const { alg: written, problems } = readAlg(argument, puzzle);
      const moves = problems.some(isError) ? [] : movesOf(written);
      const areRotations = moves.length > 0 && moves.every((move) => isRotation(move, puzzle));
      const orientation = areRotations ? orientationAfter(moves, puzzle) : readHold(argument);
      if (!orientation)
        return fail(
          `${quoted(argument)} is neither rotations, such as z2 y, nor a hold, such as DR or “yellow green”.`,
        );
      return ok((alg) => translate(alg, orientation));
    },
  },
];

/** Parses `mirror,conjugate=[R, U]` as one transform. Throws an `AlgsmithError` if it is invalid. */
export function readTransformChain(text: string, puzzle: Puzzle): Transform {
  const transforms = splitChain(text).map((step) =>
    readTransform(step, isCube(puzzle) ? puzzle : STANDARD_CUBE),
  );
  if (!transforms.every((step) => canTransform(step, puzzle))) {
    const names = TRANSFORMS.filter(({ apply }) => canTransform(apply, puzzle)).map(({ name }) => name);
    throw new AlgsmithError(
      `${cubesOnlyMessage("This transform", puzzle)} These work on it: ${names.join(", ")}.`,
    );
  }
  const onAnyPuzzle = (alg: Alg<Puzzle>): Sequence | undefined =>
    transforms.reduce<Sequence | undefined>(
      (tree, step) => tree && tryTransform(step, { ...alg, tree }),
      alg.tree,
    );
  return Object.assign((alg: Alg) => onAnyPuzzle(alg)!, {
    ...(transforms.every((step) => step.onAnyPuzzle) && { onAnyPuzzle }),
    mirrors: transforms.flatMap(({ mirrors = [] }) => mirrors),
    symmetries: transforms.flatMap(({ symmetries = [] }) => symmetries),
  });
}

const MAX_ROUNDS = 50;

/** Repeats a transform until the alg stops changing. Returns undefined if it never does, as with `invert`. */
export function repeatUntilStable(transform: Transform, alg: Alg<Puzzle>): Sequence | undefined {
  const seen = [print(alg.tree)];
  let tree = applyTransform(transform, alg);
  while (seen.length < MAX_ROUNDS && !sizeProblem(tree)) {
    const text = print(tree);
    if (seen.includes(text)) return text === seen.at(-1) ? tree : undefined;
    seen.push(text);
    tree = applyTransform(transform, { ...alg, tree });
  }
  return undefined;
}

/** A transformed tree as text, with the prime that the original's writer uses. */
export function printLike(original: Alg<Puzzle>, tree: Sequence): string {
  return print(tree, primeOf(original.tree));
}

function readTransform(text: string, puzzle: CubePuzzle): Transform {
  const [, before = "", argument] = /^([^=]*)(?:=(.*))?$/s.exec(text)!;
  const name = before.trim();
  const plain = TRANSFORMS.find((step) => step.name === name);
  if (plain && argument !== undefined) throw new AlgsmithError(`${name} takes no “=”.`);
  if (plain) return plain.apply;
  const step = TRANSFORMS_WITH_ARGUMENT.find((each) => each.name === name);
  if (!step) throw new AlgsmithError(`${quoted(name)} is not a step.`);
  if (argument === undefined) throw new AlgsmithError(`${name} needs more: ${name}=${step.example}.`);
  const transform = step.read(argument, puzzle);
  if (!transform.ok) throw new AlgsmithError(`${name}: ${transform.message}`);
  return transform.value;
}

/** Splits at the commas outside brackets. */
function splitChain(text: string): string[] {
  const steps = [""];
  let depth = 0;
  for (const character of text) {
    depth += "([".includes(character) ? 1 : ")]".includes(character) ? -1 : 0;
    if (character === "," && depth === 0) steps.push("");
    else steps.push(steps.pop()! + character);
  }
  return steps;
}

function conjugate(alg: Alg, setup: Sequence): Sequence {
  return mapBetweenNotes(unniss(alg), (items) => [
    makeGroup("[", [makeOperation("conjugate", unniss({ tree: setup }).items, items)]),
  ]);
}
