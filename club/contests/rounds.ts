// Rounds in the database. rules/rounds.ts says what their state allows.
import { sql } from "kysely";
import { dayOf } from "../../core/practice/index.js";
import type { ClubEvent } from "../../protocol/clubValues.js";
import type { Database, Tables } from "../database/tables.js";
import type { RoundState } from "../rules/rounds.js";

const DAY_MS = 86_400_000;

export type Round = RoundState & { readonly id: string; readonly event: ClubEvent };

/** By id. They lack their scrambles, which only the opening of an attempt reads. */
export async function loadRounds(
  db: Database,
  ids: readonly string[],
  viewerId = "",
): Promise<Map<string, Round>> {
  if (ids.length === 0) return new Map();
  const attempts = sql`from attempt where attempt."roundId" = round.id`;
  const entrants = sql`from entrant where entrant."roundId" = round.id`;
  const rounds = await db
    .selectFrom("round")
    .select(["id", "contest", "event", "opensAt", "closesAt"])
    .select([
      sql<boolean>`exists (select ${attempts} and "closedAt" is null)`.as("hasOpenAttempt"),
      sql<boolean>`exists (
        select ${entrants} and not exists (select ${attempts} and attempt."memberId" = entrant."memberId")
      )`.as("hasWaitingEntrant"),
      sql<boolean>`exists (select ${entrants} and "memberId" = ${viewerId})`.as("viewerIsEntrant"),
      sql<RoundState["viewerAttempt"]>`coalesce((
        select case when "closedAt" is null then 'open' else 'finished' end ${attempts} and "memberId" = ${viewerId}
      ), 'none')`.as("viewerAttempt"),
    ])
    .where("id", "in", [...new Set(ids)])
    .execute();
  return new Map(rounds.map((round) => [round.id, round]));
}

export async function loadRound(db: Database, id: string, viewerId: string): Promise<Round | undefined> {
  return (await loadRounds(db, [id], viewerId)).get(id);
}

/** Makes a challenge or a race, and returns its id. */
export async function createRound(
  transaction: Database,
  round: Omit<Tables["round"], "id" | "scramble">,
  memberIds: readonly string[],
): Promise<string> {
  const roundId = crypto.randomUUID();
  await transaction
    .insertInto("round")
    .values({ ...round, id: roundId })
    .execute();
  await transaction
    .insertInto("entrant")
    .values(memberIds.map((memberId) => ({ roundId, memberId })))
    .execute();
  return roundId;
}

export function dailyRoundId(event: ClubEvent, day: string): string {
  return `daily ${event} ${day}`;
}

/** Makes today's daily unless it exists, and returns its id. */
export async function ensureDaily(db: Database, event: ClubEvent, now: number): Promise<string> {
  const id = dailyRoundId(event, dayOf(now));
  const midnight = now - (now % DAY_MS);
  await db
    .insertInto("round")
    .values({
      id,
      contest: "daily",
      event,
      opensAt: new Date(midnight),
      closesAt: new Date(midnight + DAY_MS),
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return id;
}

/** The round's scramble. The first attempt to open gives it `drawn`. */
export async function takeScramble(transaction: Database, id: string, drawn: string): Promise<string> {
  const { scramble } = await transaction
    .updateTable("round")
    .set({ scramble: sql`coalesce(scramble, ${drawn})` })
    .where("id", "=", id)
    .returning("scramble")
    .executeTakeFirstOrThrow();
  return scramble!;
}
