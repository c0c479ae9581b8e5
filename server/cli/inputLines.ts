import { createInterface } from "node:readline";
import { pipeline, Transform } from "node:stream";

/** In bytes: room for the longest alg, with times. */
export const LONGEST_LINE = 2_000_000;
const NEWLINE = 0x0a;
const CARRIAGE_RETURN = 0x0d;

/** The lines of standard input. Of one that is too long, only enough is kept to show that it is. */
export async function* inputLines(signal?: AbortSignal): AsyncGenerator<string> {
  const input = pipeline(process.stdin, cuttingLongLines(), () => undefined);
  try {
    yield* createInterface({ input, crlfDelay: Infinity, signal });
  } finally {
    process.stdin.destroy();
  }
}

function cuttingLongLines(): Transform {
  let lineLength = 0;
  const isKept = (byte: number): boolean => {
    lineLength = byte === NEWLINE || byte === CARRIAGE_RETURN ? 0 : lineLength + 1;
    return lineLength <= LONGEST_LINE + 1;
  };
  return new Transform({ transform: (chunk: Buffer, _, done) => done(null, chunk.filter(isKept)) });
}
