import type { Algset, Colouring } from "../../../core/algset/index.js";
import type { JobRun } from "../engine/run.js";
import { isOutsideGroup, orbitsOf, strandedPlaces } from "../general/problem.js";

const MAX_PIECES_NAMED = 4;

/** The reason, by index, for each case that no subgroup can solve at any depth. A case without a proof is not listed. */
export async function findUnsolvableCases(algset: Algset, run: JobRun): Promise<Map<number, string>> {
  const { cases, subgroups } = algset.problem();
  let reasons = new Map(subgroups.length === 0 ? [] : cases.map((_, index) => [index, [] as string[]]));
  for (const subgroup of subgroups.keys()) {
    const whyUnsolvable = createUnsolvableTest(algset, subgroup, run);
    const remaining: typeof reasons = new Map();
    for (const [index, earlier] of reasons) {
      const reason = await whyUnsolvable(cases[index]!);
      if (reason !== undefined) remaining.set(index, [...earlier, reason]);
    }
    reasons = remaining;
  }
  return new Map([...reasons].map(([index, each]) => [index, [...new Set(each)].join(" ")]));
}

/**
 * Returns a test that gives the reason why a subgroup cannot solve a state. Every subgroup contains the adjustments.
 */
function createUnsolvableTest(
  algset: Algset,
  subgroup: number,
  run: JobRun,
): (state: Colouring) => Promise<string | undefined> {
  const { goal, puzzle, job } = algset;
  const moves = algset.problem().subgroups[subgroup]!.moves.map(({ effect }) => effect);
  const orbits = orbitsOf(moves);
  const written = job.subgroups![subgroup]!.moves?.match(/[^\s,<>⟨⟩]+/g);
  const triggers = job.subgroups![subgroup]!.triggers?.length ? " with its triggers" : "";
  const name = written ? `⟨${written.join(", ")}⟩${triggers}` : "The puzzle's moves";
  return async (state) => {
    const stranded = strandedPlaces(state, goal, orbits);
    if (stranded.length > 0) {
      const names = puzzle.pieces
        .filter(({ firstPlace, orientations }) =>
          stranded.some((place) => place >= firstPlace && place < firstPlace + orientations),
        )
        .map((piece) => piece.name);
      const listed = names.slice(0, MAX_PIECES_NAMED).join(", ");
      return `${name} cannot solve what is at ${listed}${names.length > MAX_PIECES_NAMED ? " and more" : ""}.`;
    }
    const isOutside = await isOutsideGroup({ moves, starts: [state], targets: [goal] }, orbits, run);
    return isOutside ? `${name} cannot make this arrangement of the pieces.` : undefined;
  };
}
