// Reads algs, states and puzzles from arguments or standard input.

import { createInterface } from "node:readline";
import { pipeline, Transform } from "node:stream";
import type { Dialect, Severity } from "../../core/notation/index.js";
import {
  cubesOnlyMessage,
  readMoveSet,
  type Alg,
  type CubePuzzle,
  type CubeState,
  type Puzzle,
} from "../../core/puzzle/index.js";
import { AlgsmithError, type ErrorCode } from "../../core/util/index.js";
import { requireAlg, requireCube, requirePuzzle, requireState } from "../library/input.js";
import type { PuzzleOptions } from "../library/options.js";
import { exitCodeOf, printable, printLine, raiseExitCode, type JsonOption, refuseCall } from "./output.js";

export type AlgOptions = PuzzleOptions & JsonOption;

/** In bytes: room for the longest alg, with times. */
const MAX_LINE_BYTES = 2_000_000;
const NEWLINE = 0x0a;
const CARRIAGE_RETURN = 0x0d;

/** Prints the answer for one alg, or for `-` one answer for each line of standard input. */
export function answerAlgs(
  words: readonly string[],
  options: AlgOptions,
  answer: (alg: Alg<Puzzle>) => string,
): Promise<void> {
  const puzzle = readPuzzleOption(options);
  return answerEach(words, options, (text) => printLine(answer(readAlgInput(text, puzzle))));
}

/** Calls `answer` on the joined words. If they are just `-`, calls it on each line of standard input instead. */
export async function answerEach(
  words: readonly string[],
  { json }: JsonOption,
  answer: (text: string) => void | Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  const readsStdin = readsLines(words);
  const texts = readsStdin ? inputLines(signal) : [words.join(" ")];
  for await (const text of texts) {
    if (signal?.aborted) return;
    try {
      if (Buffer.byteLength(text) > MAX_LINE_BYTES)
        throw new AlgsmithError(`This line is longer than ${MAX_LINE_BYTES / 1e6} MB.`);
      await answer(text);
    } catch (error) {
      if (!(error instanceof AlgsmithError)) throw error;
      const message = printable(error.message);
      if (json) printLine(JSON.stringify({ error: message }));
      if (!readsStdin) throw error;
      if (!json) printLine(`error: ${message}`);
      raiseExitCode(exitCodeOf(error));
    }
  }
}

export function readsLines(words: readonly string[]): boolean {
  return words.length === 1 && words[0] === "-";
}

export function readPuzzleOption(options: AlgOptions): Puzzle {
  return withInputName("--puzzle", () => requirePuzzle(options), "usage");
}

/** Reads `--puzzle` for a command that needs a cube. */
export function readCubeOption(options: AlgOptions): CubePuzzle {
  return withInputName("--puzzle", () => requireCube("This command", options), "usage");
}

export function checkMovesOption(moves: string | undefined, puzzle: CubePuzzle): void {
  const problem = moves && readMoveSet(moves, puzzle).problem;
  if (problem) refuseCall(`--moves: ${problem}`);
}

/** Rejects cube-only options on other puzzles. `given` maps each such flag to its value. */
export function rejectCubeOptions(puzzle: Puzzle, given: Readonly<Record<string, unknown>>): void {
  const option = Object.keys(given).find((flag) => given[flag] !== undefined && given[flag] !== false);
  if (option && !puzzle.cube) refuseCall(cubesOnlyMessage(option, puzzle));
}

export function readAlgInput<On extends Puzzle>(text: string, puzzle: On, style?: Dialect["style"]): Alg<On> {
  return requireAlg(text, puzzle, { style, onWarning });
}

/** Prefixes any error from `read` with the name of the input. */
export function withInputName<Value>(input: string, read: () => Value, code?: ErrorCode): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof AlgsmithError
      ? new AlgsmithError(`${input}: ${error.message}`, code ?? error.code)
      : error;
  }
}

/** Reads a scramble, printing its warnings, or a sticker string. */
export function readStateInput(text: string, puzzle: CubePuzzle): CubeState {
  return requireState(text, puzzle, { onWarning });
}

function onWarning(severity: Severity, message: string): void {
  process.stderr.write(`${severity}: ${printable(message)}\n`);
}

/** The lines of standard input. An overlong line is cut to one byte over the limit. */
async function* inputLines(signal?: AbortSignal): AsyncGenerator<string> {
  const input = pipeline(process.stdin, truncateLongLines(), () => undefined);
  try {
    yield* createInterface({ input, crlfDelay: Infinity, signal });
  } finally {
    process.stdin.destroy();
  }
}

function truncateLongLines(): Transform {
  let lineLength = 0;
  const isKept = (byte: number): boolean => {
    lineLength = byte === NEWLINE || byte === CARRIAGE_RETURN ? 0 : lineLength + 1;
    return lineLength <= MAX_LINE_BYTES + 1;
  };
  return new Transform({ transform: (chunk: Buffer, _, done) => done(null, chunk.filter(isKept)) });
}
