import { sql } from "kysely";
import { LAPSES_AFTER_MS } from "../../core/practice/index.js";
import { AlgsmithError } from "../../core/util/index.js";
import type { ClubChallenge } from "../../protocol/clubValues.js";
import { requireMember, withMembersLocked } from "../accounts/members.js";
import type { Handlers, MemberCall } from "../context.js";
import { challengeOutcome, isOver, whyNotOpen } from "../rules/rounds.js";
import { MAX_ATTEMPT_MS } from "../rules/verdict.js";
import { selectResults, showResult } from "./results.js";
import { createRound, loadRounds } from "./rounds.js";

const MAX_SETTLED_SHOWN = 8;

export const CHALLENGE_HANDLERS = {
  async challenge({ handle, event }, call) {
    const { db, member, viewer } = call;
    const rival = await requireMember(db, handle);
    if (rival.id === member.id) throw new AlgsmithError("You cannot challenge yourself.");
    if (rival.isSuspended) throw new AlgsmithError(`${rival.name} is suspended.`);
    const pair = [member.id, rival.id];
    return withMembersLocked(db, pair, async (transaction) => {
      const inbox = await loadInbox({ ...call, db: transaction });
      const unsettled = inbox.find((each) => each.rival === rival.name && each.outcome === null);
      if (unsettled) return { id: unsettled.id };
      const [opensAt, closesAt] = [new Date(viewer.now), new Date(viewer.now + LAPSES_AFTER_MS)];
      return { id: await createRound(transaction, { contest: "challenge", event, opensAt, closesAt }, pair) };
    });
  },
} satisfies Partial<Handlers>;

/** A challenge is judged here, when it is read, so it lapses even while the club is not running. */
export async function loadInbox(call: MemberCall): Promise<ClubChallenge[]> {
  const { db, member, viewer } = call;
  const listed = await listChallenges(call);
  if (listed.length === 0) return [];
  const ids = listed.map(({ id }) => id);
  // Rounds are read first. If one ends in between, it shows as unsettled, and never as won against a missing result.
  const rounds = await loadRounds(db, ids, member.id);
  const rows = await selectResults(db).where("roundId", "in", ids).execute();

  const challenges = listed.map(({ id, rival }): ClubChallenge => {
    const round = rounds.get(id)!;
    const [own, theirs] = [true, false].map((isOwn) => {
      const row = rows.find(({ roundId, memberId }) => roundId === id && (memberId === member.id) === isOwn);
      return row && showResult(viewer, row, rounds);
    });
    return {
      ...{ id, rival },
      lapsesAt: round.closesAt.getTime(),
      mayOpen: whyNotOpen(round, viewer.now) === undefined,
      own: own ?? null,
      theirs: theirs ?? null,
      outcome: isOver(round, viewer.now)
        ? challengeOutcome(own?.time ?? undefined, theirs?.time ?? undefined)
        : null,
    };
  });
  const settled = challenges.filter(({ outcome }) => outcome !== null).slice(0, MAX_SETTLED_SHOWN);
  return [...challenges.filter(({ outcome }) => outcome === null), ...settled];
}

/** The member's challenges that may be unsettled, and the last few before them. The newest comes first. */
async function listChallenges({
  db,
  member,
  viewer,
}: MemberCall): Promise<{ id: string; rival: string | null }[]> {
  const rival = sql<string | null>`(
    select name from entrant as other join member on member.id = other."memberId"
    where other."roundId" = round.id and member.id <> ${member.id}
  )`;
  const challenges = db
    .selectFrom("entrant")
    .innerJoin("round", "round.id", "entrant.roundId")
    .select(["round.id", rival.as("rival")])
    .where((where) => where.and({ memberId: member.id, contest: "challenge" }))
    .orderBy("opensAt", "desc");
  const settledBefore = new Date(viewer.now - MAX_ATTEMPT_MS);
  return [
    ...(await challenges.where("closesAt", ">=", settledBefore).execute()),
    ...(await challenges.where("closesAt", "<", settledBefore).limit(MAX_SETTLED_SHOWN).execute()),
  ];
}
