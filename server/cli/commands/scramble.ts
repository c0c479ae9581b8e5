import type { ScrambleAim } from "../../../core/blindfold/index.js";
import { impliedKind, type ScrambleKind } from "../../../core/scramble/index.js";
import type { SearchJob } from "../../../protocol/search.js";
import { readPuzzleOption, readCubeOption, rejectCubeOptions } from "../algInput.js";
import { printLine, refuseCall } from "../output.js";
import { SearchSession, type SessionOptions } from "../searchSession.js";
import type { MethodOptions } from "./blindfold.js";

interface ScrambleOptions extends MethodOptions, SessionOptions, ScrambleAim {
  readonly count?: number;
  readonly seed?: string;
  readonly kind?: ScrambleKind;
  readonly length?: number;
  readonly case?: string;
}

export async function scramble(options: ScrambleOptions): Promise<void> {
  const { pairs, targets, breaks, parity } = options;
  const aim = { pairs, targets, breaks, parity };
  const isAimed = Object.values(aim).some((value) => value !== undefined);
  const { count, seed, length, case: chosen, kind = isAimed ? "bld" : impliedKind(options) } = options;
  if (isAimed && kind !== "bld")
    refuseCall(`--pairs, --targets, --breaks and --parity do not go with --kind ${kind}.`);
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
  const aimed = isAimed && (await (await import("./blindfold.js")).aimOf(aim, options));
  await SearchSession.run(options, aimed ? { ...job, ...aimed } : job, (event) => {
    if (event.type === "solutions") for (const { moves } of event.solutions) printLine(moves);
  });
}
