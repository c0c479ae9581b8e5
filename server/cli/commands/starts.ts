// `algsmith solve --colours`: the start of a solve on each colour.
import type { HandsName } from "../../../core/analysis/index.js";
import { holdName, WHITE_TOP, type Colour, type Hold, type SearchGoal } from "../../../core/puzzle/index.js";
import { AlgsmithError } from "../../../core/util/index.js";
import { rowsOfStarts } from "../../../protocol/jobs.js";
import { START_GOALS } from "../../../protocol/search.js";
import { dataOfState } from "../../../protocol/values.js";
import {
  checkMovesOption,
  readCubeOption,
  readsLines,
  readStateInput,
  type AlgOptions,
} from "../algInput.js";
import { printLine, refuseCall } from "../output.js";
import { SearchSession, type SessionOptions } from "../searchSession.js";

export interface StartsOptions extends AlgOptions, SessionOptions {
  readonly moves?: string;
  readonly goal?: SearchGoal | undefined;
  readonly depth?: number;
  readonly limit?: number;
  readonly hands: HandsName;
  readonly hold?: Hold;
}

export function solveStarts(
  words: readonly string[],
  colours: readonly Colour[],
  options: StartsOptions,
): Promise<void> {
  const { moves, depth, limit, hands, hold = WHITE_TOP, json } = options;
  const puzzle = readCubeOption(options);
  checkMovesOption(moves, puzzle);
  const wanted = options.goal === "any-block" ? "first-block" : options.goal;
  if (wanted && !START_GOALS.some((name) => name === wanted))
    refuseCall(`--colours needs a goal that starts a solve: ${START_GOALS.join(", ")}.`);

  return SearchSession.answerEach(words, options, async (text, session) => {
    const state = readStateInput(text, puzzle);
    const goal =
      START_GOALS.find((name) => name === wanted) ?? (state.cube.size === 2 ? "first-face" : "cross");
    const rules = { goal, colours: [...colours], hold: holdName(hold), moves, depth, limit, hands };
    const found = await session.solutionsOf({ solver: "starts", start: dataOfState(state), ...rules });
    if (found.length === 0) throw new AlgsmithError("There is no solution on any of those colours.");
    const starts = rowsOfStarts(found).map((row) => {
      const [{ colour, rotation, length }] = row;
      return {
        colour: colour!,
        rotation: rotation!,
        length,
        solutions: row.map(({ moves, effort }) => ({ moves, effort })),
      };
    });
    if (json) {
      printLine(JSON.stringify({ starts }));
      return;
    }
    const rows = starts.map(({ colour, rotation, length, solutions }) => {
      const algs = length === 0 ? "already done" : solutions.map(({ moves }) => moves).join("  |  ");
      return `${colour.padEnd(8)}${(rotation || "-").padEnd(7)}${String(length).padEnd(4)}${algs}`;
    });
    printLine(rows.join(readsLines(words) ? "\t" : "\n"));
  });
}
