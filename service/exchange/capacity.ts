// Running out of heap cannot be caught, so a sheet's memory use is estimated from its text before it is read.

import type { Source } from "../../core/exchange/index.js";
import { problemAt, type Problem } from "../../core/notation/index.js";
import type { SheetFormat } from "../../core/sheet/index.js";
import { AlgsmithError } from "../../core/util/index.js";

/** The heap that a cell with an alg takes, working memory included. */
export const BYTES_PER_CELL = 4900;
const CHARACTERS_PER_CELL = 60;
/** For each character of a cell beyond `CHARACTERS_PER_CELL`. */
const BYTES_PER_CHARACTER = 90;
/** For a line or a cell that is empty, or is not read. */
export const BYTES_PER_BREAK = 200;

const BREAKS = { csv: asciiSet("\n\r\t!,;"), other: asciiSet("\n\r\t\v!|") };
const CARRIAGE_RETURN = 13;
const RUNTIME = "WorkerGlobalScope" in globalThis ? "the browser" : "Node";
const TOO_MANY = `more lines, cells and moves than fit in the memory that ${RUNTIME} allows`;

/** Roughly the memory that this text takes as a sheet. It is the sum of what its lines take. */
export function bytesAsSheet(text: string, format: SheetFormat): number {
  const breaks = format === "csv" ? BREAKS.csv : BREAKS.other;
  let bytes = BYTES_PER_BREAK;
  let cellLength = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === CARRIAGE_RETURN && text[index + 1] === "\n") continue;
    const isBreak = code < breaks.length && breaks[code] === 1;
    cellLength = isBreak ? 0 : cellLength + 1;
    if (isBreak) bytes += BYTES_PER_BREAK;
    else if (cellLength === 1) bytes += BYTES_PER_CELL;
    else if (cellLength > CHARACTERS_PER_CELL) bytes += BYTES_PER_CHARACTER;
  }
  return bytes;
}

/** `copies` is how many times the sheet's own memory the work takes. */
export function fitsInMemory({ text, format }: Source, memoryBudget: number, copies = 1): boolean {
  return copies * bytesAsSheet(text, format) <= memoryBudget;
}

/** A csTimer export takes up to forty times its size while it is read. */
export function maxExportBytes(memoryBudget: number): number {
  return Math.min(400e6, Math.floor(memoryBudget / 40e6) * 1e6);
}

export function outOfMemoryProblem(): Problem {
  return problemAt(
    { start: 0, end: 0 },
    "limit",
    `This file has ${TOO_MANY}, so it is not read. Split it up.`,
  );
}

export function outOfMemoryError(): AlgsmithError {
  return new AlgsmithError(`the sheet has ${TOO_MANY}. Split it up.`, "limit");
}

function asciiSet(characters: string): Uint8Array {
  return Uint8Array.from({ length: 128 }, (_, code) =>
    Number(characters.includes(String.fromCharCode(code))),
  );
}
