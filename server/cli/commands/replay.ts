// `algsmith replay`: decodes a smart cube's saved Bluetooth traffic into moves.

import { movesText } from "../../../core/notation/index.js";
import { readCapture, replayTraffic, timedMoves } from "../../../core/smartcube/index.js";
import { printLine, warn } from "../output.js";
import { readJson, withFileName } from "../files.js";

const MAX_BYTES = 50e6;

export async function replayCapture(path: string, { times }: { times?: boolean }): Promise<void> {
  const capture = await readJson(path, MAX_BYTES);
  const events = await withFileName("read", path, () => replayTraffic(readCapture(capture)));

  const moves = timedMoves(events.filter((event) => event.type === "turn"));
  printLine(movesText(times ? moves : moves.map((move) => ({ ...move, time: undefined }))));
  let turns = 0;
  for (const event of events) {
    if (event.type === "turn") turns++;
    if (event.type === "state" && event.cause === "lost")
      warn(`turns were lost by turn ${turns}, and could not be recovered.`);
  }
}
