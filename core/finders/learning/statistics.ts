import { counted } from "../../util/index.js";
import type { LearningTally } from "./records.js";

/** `tried` counts the states that the solver was given, in training too, and `solved` those that it solved itself. */
export interface LearningStatistics extends LearningTally {
  readonly states: number;
  /** Only the lengths that some solution has. */
  readonly lengths: readonly { readonly length: number; readonly states: number }[];
  readonly sheets: readonly { readonly uri: string; readonly algs: number }[];
  readonly file: string;
  readonly bytes: number;
}

export function statisticsLines(statistics: LearningStatistics): string[] {
  const { states, lengths, tried, solved, sheets, file, bytes } = statistics;
  return [
    `It knows ${counted(states, "state")}.`,
    ...lengths.map((each) => `  ${counted(each.length, "move")}: ${each.states}`),
    ...(tried > 0
      ? [`It has found its own way for ${solved} of ${tried} (${Math.round((100 * solved) / tried)}%).`]
      : []),
    ...sheets.map(({ uri, algs }) => `It was taught ${counted(algs, "alg")} from ${uri}`),
    `Its memory takes ${Math.ceil(bytes / 1000)} kB in ${file}`,
  ];
}
