// The tables as the migrations leave them, with the columns that our own queries use.
import type { ColumnType, Generated, Kysely, Selectable } from "kysely";
import type { ClubContest, ClubEvent, ClubInput, OpenAttempt } from "../../protocol/clubValues.js";
import type { RoundContest } from "../rules/rounds.js";
import type { Standing } from "../rules/standing.js";

/** A connection pool, or a transaction. */
export type Database = Kysely<Tables>;

export type Member = Selectable<Tables["member"]>;
export type Attempt = Selectable<Tables["attempt"]>;

/** Written as text, and read parsed. */
type Json<Value> = ColumnType<Value, string | Extract<Value, null>, string>;

export interface Tables {
  club: { secret: string; name: Generated<string>; isOpen: Generated<boolean>; isPublic: Generated<boolean> };
  member: {
    id: string;
    /** The handle as the member typed it, and in lower case. */
    name: string;
    username: string;
    /** better-auth needs one, so each member has a made-up address. */
    email: string;
    createdAt: Date;
    isOwner: boolean;
    isSuspended: boolean;
  };
  session: { userId: string; expiresAt: Date };
  /** The tokens of reset links. `value` is the member's id. */
  verification: { value: string; expiresAt: Date };
  deviceCode: { expiresAt: Date };
  invitation: { token: string; makesOwner: boolean; usesLeft: number; expiresAt: Date };
  round: {
    id: string;
    contest: RoundContest;
    event: ClubEvent;
    /** Null until the first attempt opens. */
    scramble: string | null;
    opensAt: Date;
    closesAt: Date;
  };
  entrant: { roundId: string; memberId: string; phase: string | null };
  attempt: {
    id: string;
    /** Rises with each attempt, even if the clock is set back. */
    number: Generated<number>;
    memberId: string;
    roundId: string | null;
    contest: ClubContest;
    event: ClubEvent;
    input: ClubInput;
    scramble: string;
    bot: Json<OpenAttempt["bot"]>;
    openedAt: Date;
    readyAt: Date | null;
    closedAt: Date | null;
    /** As submitted. Null if the attempt was closed without a submission. */
    moves: string | null;
    ms: Generated<number>;
    penalty: Generated<number>;
    reason: string | null;
    isVerified: Generated<boolean>;
    isStruck: Generated<boolean>;
    /** What counts: the time with its penalty, or null for a DNF or a struck result. */
    result: number | null;
  };
  /** Derived from the ranked attempts, in the transaction that changes them. */
  standing: Omit<Standing, "pending"> & {
    memberId: string;
    event: ClubEvent;
    input: ClubInput;
    pending: Json<Standing["pending"]>;
  };
  room: { id: string; event: ClubEvent; roundId: string | null; usedAt: Date };
  seat: { roomId: string; memberId: string; seenAt: Date };
}
