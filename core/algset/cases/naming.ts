import { CASE_KINDS, definitionOf, recognise, type CaseKind } from "../../cases/index.js";
import { areEqual, compose, inverse, type Permutation } from "../../group/index.js";
import {
  cubeStateOf,
  isDefinedCube,
  isInTopLayer,
  pieceKindOf,
  type DefinedCube,
  type Piece,
  type PiecePuzzle,
  type SolvingStep,
  type Vector,
} from "../../puzzle/index.js";
import type { Colouring, NamedEffect } from "../algset.js";

/** What a goal asks of some pieces: everything, only their orientation, or nothing. */
type Requirement = "solved" | "oriented" | "ignored";

const TOP_CORNER: Vector = [1, 1, 1];
const TOP_EDGE: Vector = [0, 1, 1];

/**
 * Returns a function that names the case that a setup's effect leaves. Only a kind that distinguishes the same
 * cases as the job may name them, so a ZBLL case is never called after its OLL, nor a COLL case after its setup's
 * edges.
 */
export function createCaseNamer(
  puzzle: PiecePuzzle,
  goal: Colouring,
  pre: readonly NamedEffect[],
  post: readonly NamedEffect[],
): ((effect: Permutation) => string | undefined) | undefined {
  if (!isDefinedCube(puzzle)) return undefined;
  const auf = puzzle.moves.get("U")!;
  const isAufFree =
    pre.some(({ effect }) => areEqual(effect, auf)) &&
    post.some(({ effect }) => areEqual(compose(goal, effect), compose(goal, auf)));
  const kinds = isAufFree ? kindsFor(puzzle, goal) : [];
  if (kinds.length === 0) return undefined;
  return (effect) => {
    const after = cubeStateOf(puzzle, inverse(effect));
    for (const kind of kinds) {
      const recognised = recognise(after, kind);
      if (recognised) return recognised.named.title;
    }
    return undefined;
  };
}

/** The case sets whose last step asks the same of the top corners and edges as the job's goal does. */
function kindsFor(puzzle: DefinedCube, goal: Colouring): readonly CaseKind[] {
  const { cube, pieces, stickersAt } = puzzle;
  const groups = { corners: [] as Piece[], edges: [] as Piece[], lower: [] as Piece[] };
  for (const piece of pieces) {
    const sticker = cube.stickers[stickersAt[piece.firstPlace]![0]!]!;
    const kind = pieceKindOf(cube, sticker);
    if (kind === "centre") continue;
    groups[!isInTopLayer(cube, sticker) ? "lower" : kind === "corner" ? "corners" : "edges"].push(piece);
  }
  const [corners, edges] = [requirementOfGoal(groups.corners, goal), requirementOfGoal(groups.edges, goal)];
  const lower = groups.lower.filter(({ name }) => edges !== "ignored" || (name !== "DF" && name !== "DB"));
  if (!corners || !edges || requirementOfGoal(lower, goal) !== "solved") return [];
  if (cube.size === 2) return corners === "solved" ? ["cll", "eg"] : corners === "oriented" ? ["oll"] : [];
  // The first kind that recognises a case names it, so the kinds that preserve the most pieces go first.
  const kinds = CASE_KINDS.toReversed().filter((kind) => {
    const { cases, size, to } = definitionOf(kind);
    const isComparable = cases && size === undefined && to.length === 1;
    return (
      isComparable &&
      requirementOfStep(to[0], TOP_CORNER) === corners &&
      requirementOfStep(to[0], TOP_EDGE) === edges
    );
  });
  if (!kinds.includes("pll")) return kinds;
  // PLL goes first, so that a PLL job does not wait for the large catalogue of ZBLL, which includes it.
  return [...new Set<CaseKind>(["pll", ...kinds]), ...(cube.size % 2 === 0 ? (["parity"] as const) : [])];
}

function requirementOfStep({ solved, oriented }: SolvingStep, region: Vector): Requirement {
  if (solved?.(region)) return "solved";
  return oriented?.some((includes) => includes(region)) ? "oriented" : "ignored";
}

function requirementOfGoal(pieces: readonly Piece[], goal: Colouring): Requirement | undefined {
  const colours = pieces.flatMap(({ firstPlace, orientations }) =>
    goal.slice(firstPlace, firstPlace + orientations),
  );
  if (colours.every((colour) => goal.indexOf(colour) === goal.lastIndexOf(colour))) return "solved";
  const count = new Set(colours).size;
  if (count === 1) return "ignored";
  return count === pieces[0]!.orientations ? "oriented" : undefined;
}
