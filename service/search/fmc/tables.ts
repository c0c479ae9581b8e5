import {
  FMC_STEP_NAMES,
  movesFor,
  RZP_DISTANCES,
  type FmcStepName,
  type Frame,
} from "../../../core/fmc/index.js";
import type { Move } from "../../../core/notation/index.js";
import { UPRIGHT } from "../../../core/puzzle/index.js";
import { getOrCompute, mapValues } from "../../../core/util/index.js";
import { wordsOf } from "../engine/arena.js";
import type { Engine } from "../engine/engine.js";
import type { TableDefinition } from "../engine/run.js";
import { smallTwoPhaseTable } from "../twoPhase/tables.js";
import { LETTERS } from "./chain.js";

type MoveMasks = Record<keyof ReturnType<typeof movesFor>, number>;

const masksByFrame = new Map<Frame, Partial<Record<FmcStepName, MoveMasks>>>();

/** The moves of a step, as the kernels' sets of bits. */
export function masksFor(step: FmcStepName, frame: Frame): MoveMasks {
  const maskOf = (moves: readonly Move[]): number =>
    LETTERS.wordOf(moves).reduce((mask, letter) => mask | (1 << letter), 0);
  return (getOrCompute(masksByFrame, frame, () => ({}))[step] ??= mapValues(movesFor(step, frame), maskOf));
}

/** The pruning tables of the steps up to FR. They are quick to build, so they are not saved. */
export function stepTable(engine: Engine): TableDefinition {
  return {
    name: "fmc-steps",
    title: "table of FMC steps",
    version: 1,
    bytes: engine.constant("STEP_TABLE_BYTES"),
    isCached: false,
    async build(block, run) {
      const small = await run.table(smallTwoPhaseTable(engine));
      const masks = FMC_STEP_NAMES.map((step) => masksFor(step, UPRIGHT));
      wordsOf(block).set(masks.flatMap(({ usable, neutral }) => [usable, neutral]));
      for (const { corners, edges } of RZP_DISTANCES)
        block.bytes[engine.constant("RZP_DISTANCES") + 16 * corners + edges] = 1;
      await run.spread({
        kernel: "buildStepTable",
        args: [small.address, block.address],
        count: engine.constant("STEP_TABLES"),
      });
    },
  };
}

/** The pruning table for the steps that end a DR: leaving the slice, and the finish. */
export function finishTable(engine: Engine): TableDefinition {
  return {
    name: "fmc-finish",
    title: "table of DR finishes",
    version: 1,
    bytes: engine.constant("FINISH_TABLE_BYTES"),
    isCached: true,
    async build({ address }, run, onProgress) {
      const small = await run.table(smallTwoPhaseTable(engine));
      await run.spread({ kernel: "startFinishTable", args: [address] });
      const depths = engine.constant("FINISH_HORIZON") - 1;
      for (let depth = 1; depth <= depths; depth++) {
        await run.spread({
          kernel: "deepenFinishTable",
          args: [small.address, address, depth],
          count: engine.constant("ORDER_CLASSES"),
        });
        // The later depths take much the longer.
        onProgress((depth / depths) ** 4);
      }
    },
  };
}
