import { AlgsmithError } from "../../core/util/index.js";
import type { ClubMember } from "../../protocol/clubValues.js";
import type { Database, Member } from "../database/tables.js";

export function findMember(db: Database, handle: string): Promise<Member | undefined> {
  return db.selectFrom("member").selectAll().where("username", "=", handle.toLowerCase()).executeTakeFirst();
}

export async function requireMember(db: Database, handle: string): Promise<Member> {
  const member = await findMember(db, handle);
  if (!member) throw new AlgsmithError(`This club has no member ${handle}.`, "not-found");
  return member;
}

export function showMember({ name, isOwner, isSuspended }: Member): ClubMember {
  return { handle: name, isOwner, isSuspended };
}

/** Runs `work` in a transaction that no other one for these members overlaps, in any process. */
export function withMembersLocked<Value>(
  db: Database,
  ids: readonly string[],
  work: (transaction: Database) => Promise<Value>,
): Promise<Value> {
  return db.transaction().execute(async (transaction) => {
    // Locks are taken in one order, so that two transactions cannot wait for each other.
    await transaction
      .selectFrom("member")
      .select("id")
      .where("id", "in", ids)
      .orderBy("id")
      .forNoKeyUpdate()
      .execute();
    return work(transaction);
  });
}
