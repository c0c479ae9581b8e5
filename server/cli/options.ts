// The options that several commands share.

import { Option, type Command } from "commander";
import { HANDS } from "../../core/analysis/index.js";
import { AXIS_IDS, FMC_STEP_NAMES, NISS_RULES, type NissRule } from "../../core/fmc/index.js";
import { NOTATIONS, PUZZLE_NAMES } from "../../core/puzzle/index.js";
import { DEFAULT_CHAIN_LIMITS, MAX_CHAIN_LIMITS } from "../../protocol/fmc.js";
import { MAX_THREADS } from "../../service/search/limits.js";
import * as parse from "./arguments.js";

export function choice(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices);
}

export function withPuzzleOptions(command: Command): Command {
  const puzzles = `a cube from 2x2x2 to 21x21x21; some commands also take ${PUZZLE_NAMES.join(", ")}`;
  return command
    .option("--puzzle <name>", puzzles, "3x3x3")
    .addOption(choice("--lowercase <reading>", "what r means on a 4x4x4 and up", ["wide", "slice"]))
    .addOption(choice("--notation <name>", "which corners R, L and B turn on a Skewb", NOTATIONS));
}

/** What these options do not say comes from the sheets. */
export function withMethodOptions(command: Command): Command {
  return command
    .option("--sheet <file>", "your algs, letters and words; give it once for each file", parse.repeated)
    .option("--hold <colours>", "the top and front while you solve (default: white green)", parse.hold)
    .option("--buffers <stickers>", 'your buffers, and any that you float to: "UFR UF UB"')
    .option("--break-order <stickers>", "the targets that you prefer at a cycle break")
    .option("--swap <edges>", 'the edges that your parity alg swaps, or none (default: "UF UR")')
    .addOption(encodingOption());
}

export function withEngineOptions(command: Command): Command {
  const threads = parse.integerIn(1, MAX_THREADS);
  return command
    .option("--threads <count>", "how many threads to use (default: one for each core)", threads)
    .option("--memory <MB>", "the most memory to use for tables (default: 1000)", parse.positiveInteger);
}

export function handsOption(): Option {
  return choice("--hands <hands>", "whose effort ranks the algs", HANDS);
}

export function encodingOption(): Option {
  return new Option("--encoding <name>", "how the text is encoded, such as windows-1251 (default: detected)");
}

export function nissOption(usual: NissRule): Option {
  return choice("--niss <when>", "when a step may switch to the inverse scramble", NISS_RULES).default(usual);
}

export function stepOptions(niss: NissRule): Option[] {
  return [
    choice("--step <step>", "the step, if not the one that comes next", FMC_STEP_NAMES),
    choice("--axis <axis>", "only on this axis", AXIS_IDS.toReversed()),
    nissOption(niss),
  ];
}

/** The limits of a solution by way of EO and DR. */
export function limitOptions(): Option[] {
  const limit = (name: "eo" | "dr"): Option =>
    new Option(`--${name} <moves>`, `the most moves up to the end of the ${name.toUpperCase()}`)
      .argParser(parse.integerIn(0, MAX_CHAIN_LIMITS[name]))
      .default(DEFAULT_CHAIN_LIMITS[name]);
  const seconds = new Option("--seconds <seconds>", "the longest to look for a shorter solution");
  return [
    limit("eo"),
    limit("dr"),
    nissOption(DEFAULT_CHAIN_LIMITS.niss),
    seconds.argParser(parse.seconds).default(DEFAULT_CHAIN_LIMITS.seconds),
  ];
}
