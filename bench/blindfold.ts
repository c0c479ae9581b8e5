import { blindSheetOf, completeSheet, scrambles, solverFor, stateFrom } from "../test/support/blindfold.js";
import { AlgLibrary, createMethod, reportMemo } from "../core/blindfold/index.js";
import { figure, type Row } from "./measure.js";

const COUNT = 2000;
const MAX_MS = 5;

export async function blindfold(): Promise<Row[]> {
  const sheet = blindSheetOf(completeSheet());
  const method = createMethod(3, sheet.settings);
  const [library, solve] = [new AlgLibrary(method.cube, [sheet]), solverFor(3, [sheet])];
  const texts = [...scrambles(COUNT, 3, crypto.randomUUID())];
  const before = process.cpuUsage();
  for (const text of texts) {
    reportMemo(stateFrom(text), method, library);
    await solve(text);
  }
  const { user, system } = process.cpuUsage(before);
  const ms = (user + system) / 1000 / COUNT;
  return [
    {
      work: "A memo and its solve, from a complete sheet",
      ours: figure(ms, "ms"),
      target: `${MAX_MS} ms`,
      met: ms < MAX_MS,
    },
  ];
}
