// Live races. Pages poll and all state is in the database, so a member who drops out, or reaches another process, just
// goes on polling.
import { AlgsmithError } from "../../core/util/index.js";
import { MAX_SEATS, type ClubRoom } from "../../protocol/clubValues.js";
import type { Handlers, MemberCall } from "../context.js";
import type { Database, Tables } from "../database/tables.js";
import { whyNotOpen } from "../rules/rounds.js";
import { isTooLateToStart } from "../rules/verdict.js";
import { selectResults, showResult } from "./results.js";
import { createRound, loadRounds } from "./rounds.js";

const COUNTDOWN_MS = 4000;
/** How long after the start a member may still ask for the scramble. Any later, even a smart cube's solve is a DNF. */
const LATE_ENTRY_MS = 80_000;
/** A member who has not polled for this long is away. The others may then take the seat, and start the next race. */
const AWAY_MS = 15_000;

type Room = Tables["room"];

export const RACE_HANDLERS = {
  async createRoom({ event }, { db, viewer }) {
    const id = crypto.randomUUID();
    await db
      .insertInto("room")
      .values({ id, event, usedAt: new Date(viewer.now) })
      .execute();
    return { id };
  },

  async visitRoom({ id, phase }, call) {
    const { db, member } = call;
    const room = await withRoomLocked(db, id, async (transaction, locked) => {
      await takeSeat(locked, { ...call, db: transaction });
      return locked;
    });
    if (phase && room.roundId) {
      await db
        .updateTable("entrant")
        .set({ phase })
        .where((where) => where.and({ roundId: room.roundId!, memberId: member.id }))
        .execute();
    }
    return showRoom(room, call);
  },

  startRace: ({ id }, call) =>
    withRoomLocked(call.db, id, async (transaction, room) => {
      const { member, viewer, clock } = call;
      const present = await presentIn(transaction, id, viewer.now);
      if (!present.includes(member.id)) throw new AlgsmithError("You are not in that room.", "forbidden");
      // Two members may press Start together.
      if ((await showRoom(room, { ...call, db: transaction })).race?.isRunning) return null;
      if (present.length < 2) throw new AlgsmithError("A race needs at least two members in the room.");
      if (present.length > MAX_SEATS) throw new AlgsmithError(`A race takes at most ${MAX_SEATS} members.`);

      const opensAt = new Date(clock() + COUNTDOWN_MS);
      const closesAt = new Date(opensAt.getTime() + LATE_ENTRY_MS);
      const race = { contest: "race", event: room.event, opensAt, closesAt } as const;
      const roundId = await createRound(transaction, race, present);
      await transaction.updateTable("room").set({ roundId, usedAt: opensAt }).where("id", "=", id).execute();
      return null;
    }),

  async leaveRoom({ id }, { db, member }) {
    await db
      .deleteFrom("seat")
      .where((where) => where.and({ roomId: id, memberId: member.id }))
      .execute();
    return null;
  },
} satisfies Partial<Handlers>;

function withRoomLocked<Value>(
  db: Database,
  id: string,
  work: (transaction: Database, room: Room) => Promise<Value>,
): Promise<Value> {
  return db.transaction().execute(async (transaction) => {
    const rooms = transaction.selectFrom("room").selectAll().where("id", "=", id);
    const room = await rooms.forNoKeyUpdate().executeTakeFirst();
    if (!room) throw new AlgsmithError("This club has no such room. Ask for a new link.", "not-found");
    return work(transaction, room);
  });
}

/** A member of the running race gets back in even if their seat has been taken. */
async function takeSeat(room: Room, call: MemberCall): Promise<void> {
  const { db, member, viewer } = call;
  const present = await presentIn(db, room.id, viewer.now);
  if (present.length >= MAX_SEATS && !present.includes(member.id)) {
    const { seats } = await showRoom(room, call);
    if (!seats.some(({ handle, isRacing }) => handle === member.name && isRacing))
      throw new AlgsmithError(`The room is full: it has ${MAX_SEATS} seats.`, "conflict");
  }
  const seenAt = new Date(viewer.now);
  await db
    .insertInto("seat")
    .values({ roomId: room.id, memberId: member.id, seenAt })
    .onConflict((conflict) => conflict.columns(["roomId", "memberId"]).doUpdateSet({ seenAt }))
    .execute();
}

async function presentIn(db: Database, roomId: string, now: number): Promise<string[]> {
  const seats = await db
    .selectFrom("seat")
    .select("memberId")
    .where("roomId", "=", roomId)
    .where("seenAt", ">", new Date(now - AWAY_MS))
    .execute();
  return seats.map(({ memberId }) => memberId);
}

async function showRoom({ id, roundId }: Room, { db, viewer, clock }: MemberCall): Promise<ClubRoom> {
  const present = await presentIn(db, id, viewer.now);
  const rounds = await loadRounds(db, roundId ? [roundId] : [], viewer.memberId);
  const [round] = rounds.values();
  const rows = round ? await selectResults(db).where("roundId", "=", round.id).execute() : [];
  const members = await db
    .selectFrom("member")
    .leftJoin("entrant", (join) =>
      join.onRef("entrant.memberId", "=", "member.id").on("entrant.roundId", "=", roundId ?? ""),
    )
    .leftJoin("attempt", (join) =>
      join.onRef("attempt.memberId", "=", "member.id").onRef("attempt.roundId", "=", "entrant.roundId"),
    )
    .select(["member.id", "name", "phase", "entrant.roundId as entered", "input", "openedAt", "readyAt"])
    .where((where) =>
      where.or([
        where("entrant.roundId", "is not", null),
        where("member.id", "=", where.fn.any(where.val(present))),
      ]),
    )
    .orderBy("result")
    .orderBy("closedAt")
    .orderBy("entrant.roundId")
    .orderBy("username")
    .execute();

  const now = clock();
  const seats = members.map(({ id: memberId, name, phase, entered, input, openedAt, readyAt }) => {
    const row = rows.find((each) => each.memberId === memberId);
    // Someone who lets the inspection run out must not hold up the next race.
    const mayFinish = input
      ? phase !== null || !isTooLateToStart({ input, openedAt: openedAt!, readyAt }, now)
      : entered !== null && now < round!.closesAt.getTime();
    return {
      handle: name,
      isPresent: present.includes(memberId),
      isRacing: mayFinish && !row,
      phase,
      result: row ? showResult(viewer, row, rounds) : null,
    };
  });
  const race = round && {
    id: round.id,
    startsInMs: Math.max(0, round.opensAt.getTime() - now),
    mayOpen: round.viewerAttempt === "open" || whyNotOpen(round, now) === undefined,
    isRunning: seats.some(({ isPresent, isRacing }) => isPresent && isRacing),
  };
  return { seats, race: race ?? null };
}
