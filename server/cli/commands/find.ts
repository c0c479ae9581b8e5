import type { Hands } from "../../../core/analysis/index.js";
import { insertionLines } from "../../../core/finders/index.js";
import { readSides, solutionOf } from "../../../core/fmc/index.js";
import { movesText } from "../../../core/notation/index.js";
import { STANDARD_CUBE } from "../../../core/puzzle/index.js";
import { AlgsmithError, truncate } from "../../../core/util/index.js";
import { NOTHING_SHORTER } from "../../../protocol/finders.js";
import type { DetailedSolution } from "../../../protocol/search.js";
import { dataOfState } from "../../../protocol/values.js";
import {
  checkMovesOption,
  readAlgInput,
  readCubeOption,
  readsLines,
  readStateInput,
  withInputName,
  type AlgOptions,
} from "../algInput.js";
import { printLine, type JsonOption } from "../output.js";
import { SearchSession } from "../searchSession.js";

interface CommutatorOptions extends AlgOptions {
  readonly moves?: string;
  readonly count: number;
  readonly hands: Hands;
}

export function findCommutators(words: readonly string[], options: CommutatorOptions): Promise<void> {
  const { moves, count, hands, json } = options;
  const puzzle = readCubeOption(options);
  checkMovesOption(moves, puzzle);
  const rules = { size: puzzle.cube.size, lowercase: puzzle.lowercase, moves, hands, count };

  return SearchSession.answerEach(words, options, async (cycle, session) => {
    const found = await session.solutionsOf({ solver: "commutators", cycles: [cycle], ...rules });
    if (found.length === 0) {
      const within = moves ? ` in ${truncate(moves, 60)}` : "";
      throw new AlgsmithError(`No commutator was found for that${within}.`);
    }
    const commutators = found.map(({ moves: alg, length, effort }) => ({ alg, length, effort }));
    if (json) printLine(JSON.stringify({ commutators }));
    else printLine(commutators.map(({ alg }) => alg).join(readsLines(words) ? "\t" : "\n"));
  });
}

export function findInsertions(scramble: string, skeleton: string, { json }: JsonOption): Promise<void> {
  const scrambled = dataOfState(withInputName("the scramble", () => readStateInput(scramble, STANDARD_CUBE)));
  const alg = withInputName("the skeleton", () => readAlgInput(skeleton, STANDARD_CUBE, "fmc"));
  const moves = solutionOf(readSides(alg));
  const job = { solver: "insertions", scrambled, skeleton: movesText(moves), count: 1 } as const;
  return SearchSession.during({}, async (session) => {
    const found: DetailedSolution[] = [];
    const outcome = await session.run(
      job,
      (event) => event.type === "solutions" && found.push(...event.solutions),
    );
    const [best] = found.sort((a, b) => a.length - b.length);
    if (!best?.insertions && outcome === "cancelled")
      throw new AlgsmithError("Stopped before a solution was found.", "interrupted");
    if (!best?.insertions) throw new AlgsmithError(NOTHING_SHORTER);
    const { moves: solution, length, insertions } = best;
    if (json) printLine(JSON.stringify({ solution, length, insertions }));
    else printLine(insertionLines(insertions, solution).join("\n"));
  });
}
