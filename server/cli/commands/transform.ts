import {
  applyTransform,
  printLike,
  readTransformChain,
  repeatUntilStable,
} from "../../../core/transform/index.js";
import { AlgsmithError, catchFailure } from "../../../core/util/index.js";
import { answerAlgs, readPuzzleOption, type AlgOptions } from "../algInput.js";
import { refuseCall } from "../output.js";

interface TransformOptions extends AlgOptions {
  readonly fixpoint?: boolean;
}

export function transform(chain: string, words: readonly string[], options: TransformOptions): Promise<void> {
  const puzzle = readPuzzleOption(options);
  const read = catchFailure(() => readTransformChain(chain, puzzle));
  if (!read.ok) refuseCall(`${read.message} See “algsmith transform --help”.`);
  const steps = read.value;
  return answerAlgs(words, options, (alg) => {
    const tree = options.fixpoint ? repeatUntilStable(steps, alg) : applyTransform(steps, alg);
    if (!tree) throw new AlgsmithError(`${chain} keeps changing this alg, so --fixpoint has no result`);
    return printLike(alg, tree);
  });
}
