import { impliedKind, type ScrambleKind } from "../../../core/scramble/index.js";
import type { SearchJob } from "../../../protocol/search.js";
import { readPuzzleOption, readCubeOption, rejectCubeOptions, type AlgOptions } from "../algInput.js";
import { printLine, refuseCall } from "../output.js";
import { SearchSession, type SessionOptions } from "../searchSession.js";

interface ScrambleOptions extends AlgOptions, SessionOptions {
  readonly count?: number;
  readonly seed?: string;
  readonly kind?: ScrambleKind;
  readonly length?: number;
  readonly case?: string;
}

export async function scramble(options: ScrambleOptions): Promise<void> {
  const { count, seed, length, case: chosen, kind = impliedKind(options) } = options;
  if (chosen !== undefined && kind !== "case") refuseCall(`--case does not go with --kind ${kind}.`);
  const puzzle = readPuzzleOption(options);
  const request = { kind, length, case: chosen };
  const job: SearchJob = puzzle.scramble
    ? { solver: "puzzle-scramble", puzzle: puzzle.name, count, seed }
    : { solver: "scramble", request: { size: readCubeOption(options).cube.size, ...request }, count, seed };
  rejectCubeOptions(puzzle, {
    "--case": chosen,
    "--length": length,
    [`--kind ${kind}`]: kind !== "standard",
  });
  await SearchSession.run(options, job, (event) => {
    if (event.type === "solutions") for (const { moves } of event.solutions) printLine(moves);
  });
}
