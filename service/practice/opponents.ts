// What a contest sets against the user: a scramble and a bot. The club server uses these too.
import { timeBotSolution, verifySolve, type Performance } from "../../core/practice/index.js";
import { movesOf, readAlg, stateOf } from "../../core/puzzle/index.js";
import { seededRandom } from "../../core/scramble/index.js";
import { AlgsmithError } from "../../core/util/index.js";
import type { RunJob } from "../../protocol/jobs.js";
import { dataOfState } from "../../protocol/values.js";
import { findBestMoves } from "./handlers.js";

/** Without a seed, the state comes from the system's secure source. */
export function drawScramble(runJob: RunJob, seed?: string): Promise<string> {
  return findBestMoves({ solver: "scramble", request: { size: 3, kind: "standard" }, seed }, { runJob });
}

export async function createBotSolve(
  scramble: string,
  levelMs: number,
  runJob: RunJob,
): Promise<Performance> {
  const start = dataOfState(stateOf(readAlg(scramble).alg));
  const solution = await findBestMoves({ solver: "two-phase", start, improveMs: 50 }, { runJob });
  const bot = timeBotSolution(movesOf(readAlg(solution).alg), levelMs, seededRandom(crypto.randomUUID()));
  const verified = verifySolve(scramble, bot, 3);
  if (!verified.ok) throw new AlgsmithError(`The bot's solve does not count. ${verified.message}`);
  return bot;
}
