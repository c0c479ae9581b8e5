import type { Hands } from "../../../core/analysis/index.js";
import { movesText } from "../../../core/notation/index.js";
import { applyScramble, scrambleMovesOf } from "../../../core/puzzle/index.js";
import { dataOfState } from "../../../protocol/values.js";
import { isStickerString } from "../../library/input.js";
import { readAlgInput, readCubeOption, readStateInput, type AlgOptions } from "../algInput.js";
import { SearchSession } from "../searchSession.js";

interface ExplainOptions extends AlgOptions {
  readonly hands: Hands;
}

export function explain(words: readonly string[], options: ExplainOptions): Promise<void> {
  const { hands } = options;
  const puzzle = readCubeOption(options);
  return SearchSession.answerEach(words, options, async (text, session) => {
    const alg = isStickerString(text) ? undefined : readAlgInput(text, puzzle);
    const start = dataOfState(alg ? applyScramble(alg) : readStateInput(text, puzzle));
    const scramble = alg && movesText(scrambleMovesOf(alg));
    const job = { solver: "explain", start, scramble, lowercase: puzzle.lowercase, hands } as const;
    await session.run(job, (event) => event.type === "sheet" && process.stdout.write(event.text));
  });
}
