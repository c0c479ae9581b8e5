// Boards, profiles, and a member's own overview.
import { sql, type SelectQueryBuilder, type Selectable } from "kysely";
import { dayOf } from "../../core/practice/index.js";
import type { ClubStanding } from "../../protocol/clubValues.js";
import { requireMember, showMember } from "../accounts/members.js";
import type { Handlers } from "../context.js";
import type { Database, Tables } from "../database/tables.js";
import { findOpenAttempt } from "./attempts.js";
import { loadInbox } from "./challenges.js";
import { selectResults, showOpenAttempt, showResults } from "./results.js";
import { dailyRoundId, loadRound } from "./rounds.js";

const MAX_BOARD_ROWS = 500;
const PAGE_SIZE = 25;
const MAX_DUELS_SHOWN = 5;

type StandingRow = Selectable<Tables["standing"]> & { readonly handle: string };

export const BOARD_HANDLERS = {
  async home(_, call) {
    const { db, member, viewer } = call;
    const open = await findOpenAttempt(db, member.id);
    const daily = await loadRound(db, dailyRoundId("333", dayOf(viewer.now)), member.id);
    const duels = await selectResults(db)
      .where("memberId", "=", member.id)
      .where("contest", "=", sql.lit("duel"))
      .orderBy("number", "desc")
      .limit(MAX_DUELS_SHOWN)
      .execute();
    return {
      standings: await standingsOf(db, member.id),
      isDailyTaken: daily !== undefined && daily.viewerAttempt !== "none",
      duels: (await showResults(call, duels)).map((own, index) => ({ own, bot: duels[index]!.bot! })),
      challenges: await loadInbox(call),
      open: open ? showOpenAttempt(call, open) : null,
    };
  },

  async ratingBoard({ event, input }, { db }) {
    const rows = await selectStandings(db)
      .where((where) => where.and({ event, input, isOnBoard: true, isSuspended: false }))
      .orderBy("points", "desc")
      .orderBy("username")
      .limit(MAX_BOARD_ROWS)
      .execute();
    return rows.map(showStanding);
  },

  async dailyBoard({ event, day: asked }, call) {
    const day = asked ?? dayOf(call.viewer.now);
    const rows = await selectResults(call.db)
      .where((where) => where.and({ roundId: dailyRoundId(event, day), isSuspended: false }))
      .orderBy("result")
      .orderBy("closedAt")
      .limit(MAX_BOARD_ROWS)
      .execute();
    return { day, results: await showResults(call, rows) };
  },

  async profile({ handle, before }, call) {
    const { db } = call;
    const member = await requireMember(db, handle);
    const rows = await selectResults(db)
      .where("memberId", "=", member.id)
      .$if(before !== undefined, (all) =>
        all.where("number", "<", db.selectFrom("attempt").select("number").where("id", "=", before!)),
      )
      .orderBy("number", "desc")
      .limit(PAGE_SIZE + 1)
      .execute();
    return {
      ...showMember(member),
      standings: await standingsOf(db, member.id),
      results: await showResults(call, rows.slice(0, PAGE_SIZE)),
      hasMore: rows.length > PAGE_SIZE,
    };
  },
} satisfies Partial<Handlers>;

function selectStandings(db: Database): SelectQueryBuilder<Tables, "standing" | "member", StandingRow> {
  return db
    .selectFrom("standing")
    .innerJoin("member", "member.id", "standing.memberId")
    .selectAll("standing")
    .select("member.name as handle");
}

async function standingsOf(db: Database, memberId: string): Promise<ClubStanding[]> {
  return (await selectStandings(db).where("memberId", "=", memberId).orderBy("input").execute()).map(
    showStanding,
  );
}

function showStanding({ points, margin, windows, pending, ...figures }: StandingRow): ClubStanding {
  return { ...figures, rating: points === null ? null : { points, margin, windows }, window: pending };
}
