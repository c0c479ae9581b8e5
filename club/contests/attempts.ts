// Opening and closing attempts. Each change runs under its member's lock.
import { sql } from "kysely";
import { resultOf } from "../../core/practice/index.js";
import { AlgsmithError } from "../../core/util/index.js";
import type { RouteParams } from "../../protocol/club.js";
import { createBotSolve, drawScramble } from "../../service/practice/opponents.js";
import { withMembersLocked } from "../accounts/members.js";
import type { Call, Handlers, MemberCall } from "../context.js";
import type { Attempt, Database } from "../database/tables.js";
import { whyNotOpen } from "../rules/rounds.js";
import { computeStanding, finiteOrNull } from "../rules/standing.js";
import { forfeit, judge, MAX_ATTEMPT_MS, type Verdict } from "../rules/verdict.js";
import { showOpenAttempt, showReplay, showResults, timeOf } from "./results.js";
import { ensureDaily, loadRound, takeScramble, type Round } from "./rounds.js";

export const ATTEMPT_HANDLERS = {
  async open(params, call) {
    const attempt = await openAttempt(params, call);
    const shown = showOpenAttempt(call, attempt);
    if (attempt.closedAt) throw new AlgsmithError("That attempt is over.", "conflict");
    return shown;
  },

  async ready({ id }, { db, member, viewer }) {
    await db
      .updateTable("attempt")
      .set({ readyAt: new Date(viewer.now) })
      .where((where) => where.and({ id, memberId: member.id, readyAt: null }))
      .execute();
    return null;
  },

  async submit({ id, moves }, call) {
    const { db, member, viewer } = call;
    const closed = await withMembersLocked(db, [member.id], async (transaction) => {
      const attempt = await findAttempt(transaction, id);
      if (attempt?.memberId !== member.id) throw new AlgsmithError("You have no such attempt.", "not-found");
      if (attempt.closedAt) return attempt;
      return close(transaction, attempt, { ...judge(attempt, moves, viewer.now), moves }, viewer.now);
    });
    if (closed.moves !== null && closed.moves !== moves)
      throw new AlgsmithError("That attempt has had its one submission.", "conflict");
    return (await showResults(call, [{ ...closed, handle: member.name }]))[0]!;
  },

  replay: ({ id }, call) => showReplay(call, id),

  async strike({ id, isStruck }, { db }) {
    const attempt = await findAttempt(db, id);
    if (!attempt?.closedAt) throw new AlgsmithError("There is no such result.", "not-found");
    await withMembersLocked(db, [attempt.memberId], (transaction) =>
      store(transaction, attempt, { isStruck }),
    );
    return null;
  },
} satisfies Partial<Handlers>;

export function findOpenAttempt(db: Database, memberId: string): Promise<Attempt | undefined> {
  return db
    .selectFrom("attempt")
    .selectAll()
    .where((where) => where.and({ memberId, closedAt: null }))
    .executeTakeFirst();
}

/** Makes a DNF of each attempt that has been open too long. It runs before each request, so no timer is needed. */
export async function closeOverdue({ db, viewer: { now } }: Call): Promise<void> {
  const overdue = await db
    .selectFrom("attempt")
    .select(["id", "memberId"])
    .where("closedAt", "is", null)
    .where("openedAt", "<", new Date(now - MAX_ATTEMPT_MS))
    .execute();
  for (const { id, memberId } of overdue) {
    await withMembersLocked(db, [memberId], async (transaction) => {
      const open = await findOpenAttempt(transaction, memberId);
      if (open?.id === id)
        await close(transaction, open, forfeit("It was not finished within an hour."), now);
    });
  }
}

/** Gives the earlier attempt if the request is a repeat. */
async function openAttempt(params: RouteParams<"open">, call: MemberCall): Promise<Attempt> {
  const { id, event, input, entry } = params;
  const { db, member, clock, runJob } = call;
  const drawn = await drawScramble(runJob);
  const bot = entry.contest === "duel" ? await createBotSolve(drawn, entry.botMs, runJob) : undefined;
  const ownRoundId = "round" in entry ? entry.round : undefined;
  const roundId = entry.contest === "daily" ? await ensureDaily(db, event, clock()) : ownRoundId;

  return withMembersLocked(db, [member.id], async (transaction) => {
    const open = await findOpenAttempt(transaction, member.id);
    const earlier = open?.roundId && open.roundId === roundId ? open : await findAttempt(transaction, id);
    if (earlier) return earlier;

    const round = roundId === undefined ? undefined : await enter(transaction, roundId, params, call);
    if (open) await close(transaction, open, forfeit("Another attempt was opened."), clock());
    const scramble = round ? await takeScramble(transaction, round.id, drawn) : drawn;
    // A race starts at one moment for all, however late a member's page asks for the scramble.
    const openedAt = round?.contest === "race" ? round.opensAt : new Date(clock());
    return transaction
      .insertInto("attempt")
      .values({
        ...{ id, event, input, scramble, openedAt, roundId },
        memberId: member.id,
        contest: entry.contest,
        bot: bot ? JSON.stringify(bot) : null,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}

/** Throws unless the member may open an attempt in the round. */
async function enter(
  transaction: Database,
  roundId: string,
  { entry: { contest } }: RouteParams<"open">,
  { member, clock }: MemberCall,
): Promise<Round> {
  const round = await loadRound(transaction, roundId, member.id);
  if (round?.contest !== contest) throw new AlgsmithError(`There is no such ${contest}.`, "not-found");
  const refusal = whyNotOpen(round, clock());
  if (refusal) throw new AlgsmithError(refusal, "conflict");
  return round;
}

function findAttempt(db: Database, id: string): Promise<Attempt | undefined> {
  return db.selectFrom("attempt").selectAll().where("id", "=", id).executeTakeFirst();
}

function close(transaction: Database, attempt: Attempt, verdict: Verdict, now: number): Promise<Attempt> {
  return store(transaction, attempt, { ...verdict, closedAt: new Date(now) });
}

/** Changes an attempt's result, and its member's standing with it. */
async function store(
  transaction: Database,
  attempt: Attempt,
  changes: Partial<Omit<Attempt, "bot">>,
): Promise<Attempt> {
  const changed = { ...attempt, ...changes };
  const result = finiteOrNull(resultOf(timeOf(changed)));
  await transaction
    .updateTable("attempt")
    .set({ ...changes, result })
    .where("id", "=", attempt.id)
    .execute();
  if (attempt.contest === "ranked") await updateStanding(transaction, attempt);
  return { ...changed, result };
}

async function updateStanding(transaction: Database, { memberId, event, input }: Attempt): Promise<void> {
  const pool = { memberId, event, input };
  const { results } = await transaction
    .selectFrom("attempt")
    .select(sql<(number | null)[]>`json_agg(result order by number)`.as("results"))
    .where((where) => where.and(pool))
    // Written out, so that the planner can use the partial index.
    .where(sql<boolean>`contest = 'ranked' and "closedAt" is not null`)
    .executeTakeFirstOrThrow();
  const standing = computeStanding(results);
  const figures = { ...standing, pending: JSON.stringify(standing.pending) };
  await transaction
    .insertInto("standing")
    .values({ ...pool, ...figures })
    .onConflict((conflict) => conflict.columns(["memberId", "event", "input"]).doUpdateSet(figures))
    .execute();
}
