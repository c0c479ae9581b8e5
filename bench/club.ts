// The built club under load, on each database. Times are by the clock, and the members share the machine with it.
import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { root } from "../scripts/lib/project.js";
import { runPostgresProgram } from "../scripts/lib/postgres.js";
import {
  DATABASES,
  emptyDatabase,
  joinBy,
  postJson,
  PASSWORD,
  visitor,
  type Visitor,
} from "../test/support/club.js";
import { startClubProcess } from "../test/support/clubProcess.js";
import { inverseOf } from "../test/support/solving.js";
import { readAccountLink } from "../protocol/clubLinks.js";
import { figure, median, seededRandom, type Row } from "./measure.js";

const MEMBERS = 200;
const SOLVES_EACH = 5000;
const ROUNDS = 3;
const [MAX_SUBMISSION_MS, MAX_BOARD_MS] = [100, 50];
/** Makes a solve of about 60 moves, as a person's is. */
const PADDING = "R U R' U' ".repeat(6) + "F R' F' R R' F R F' ".repeat(2);

/** Earlier ranked attempts for every member, of 8 to 40 s. Their first real one brings their standings up to date. */
const HISTORY = `
  insert into attempt (id, "memberId", contest, event, input, scramble, "openedAt", "closedAt", moves, ms, result, "isVerified")
  select gen_random_uuid(), member.id, 'ranked', '333', 'keyboard', 'R U', now(), now(), 'U''@0 R''@9', ms, ms, true
  from generate_series(1, ${SOLVES_EACH}) as number, member,
    lateral (select 8000 + abs(hashtext(member.id)) % 30000 + abs(hashtext(member.id || number)) % 2000 as ms) as time
  order by number`;

export async function club(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const kind of DATABASES) rows.push(...(await measure(kind)));
  return rows;
}

async function measure(kind: string): Promise<Row[]> {
  const database = await emptyDatabase(kind);
  // The benchmark stands in for the proxy, so that each member has an address, as the rate limits expect.
  const env = { ALGSMITH_CLUB_URL: "http://127.0.0.1/" };
  const empty = await startClubProcess(database, { env });
  const owner = await joinBy(empty.link!, "owner", empty.address);
  const { invitation } = readAccountLink((await owner.call("invite", { uses: MEMBERS })).link);
  const cookies: string[] = [];
  for (let number = 0; number < MEMBERS; number++) {
    const body = { handle: `m${number}`, password: PASSWORD, invitation };
    const response = await postJson(empty.address, "members", body, {
      "x-forwarded-for": `192.0.2.${number}`,
    });
    cookies.push(response.headers.getSetCookie()[0]!.split(";")[0]!);
  }
  await empty.stop();
  await addHistory(database);

  const full = await startClubProcess(database, { env });
  try {
    const members = cookies.map((cookie, number) => visitor(full.address, { cookie }, `m${number}`));
    const random = seededRandom(1);
    const times = (await Promise.all(members.map((member) => solveForAWhile(member, random)))).flat();
    const slow = times.sort((a, b) => a - b)[Math.ceil(0.95 * times.length) - 1]!;
    const board = await timeOfRead(members, "ratingBoard", (standings) => standings.length === MEMBERS);
    const profile = await timeOfRead(
      members,
      "profile",
      ({ standings }) => standings[0].attempts > SOLVES_EACH,
    );
    return [
      {
        work: `${kind}: ${MEMBERS} members solving, 95% of submissions`,
        ours: `${figure(slow, "ms")}, median ${figure(median(times), "ms")}, slowest ${figure(times.at(-1)!, "ms")}`,
        target: figure(MAX_SUBMISSION_MS, "ms"),
        met: slow <= MAX_SUBMISSION_MS,
      },
      {
        work: "  the ladder over a million solves",
        ours: figure(board, "ms"),
        target: figure(MAX_BOARD_MS, "ms"),
        met: board <= MAX_BOARD_MS,
      },
      { work: "  a profile", ours: figure(profile, "ms") },
    ];
  } finally {
    await full.stop();
  }
}

async function addHistory({ url, folder }: { url?: string; folder?: string }): Promise<void> {
  if (url) return runPostgresProgram("psql", [url, "-c", HISTORY, "-c", "checkpoint"]);
  const { PGlite } = createRequire(join(root, "club/"))("@electric-sql/pglite");
  const pglite = await PGlite.create(join(folder!, "database"));
  await pglite.exec(HISTORY);
  await pglite.close();
}

/** Opens an attempt, spends 8 to 20 s on it, submits, and at once opens the next. Gives each submission's time. */
async function solveForAWhile(member: Visitor, random: (limit: number) => number): Promise<number[]> {
  const times: number[] = [];
  await delay(random(10_000));
  for (let round = 0; round < ROUNDS; round++) {
    const { id, scramble } = await member.open();
    const ms = 6000 + random(12_000);
    const turns = (PADDING + inverseOf(scramble)).split(" ");
    const moves = turns
      .map((turn, index) => `${turn}@${Math.round((ms * index) / (turns.length - 1))}`)
      .join(" ");
    await delay(2000 + ms);
    const start = performance.now();
    const { time } = await member.call("submit", { id, moves });
    times.push(performance.now() - start);
    if (time.ms !== ms || time.penalty !== 0) throw new Error(`An honest solve got ${JSON.stringify(time)}.`);
  }
  return times;
}

/** The median of 21 reads. */
async function timeOfRead(members: Visitor[], route: string, isRight: (answer) => boolean): Promise<number> {
  const times: number[] = [];
  for (const member of members.slice(0, 21)) {
    const start = performance.now();
    const answer = await member.call(route, { input: "keyboard", handle: member.handle });
    times.push(performance.now() - start);
    if (!isRight(answer)) throw new Error(`The answer to ${route} is wrong.`);
  }
  return median(times);
}
