// Invitations and reset links.
import { sql } from "kysely";
import { AlgsmithError } from "../../core/util/index.js";
import { accountLink } from "../../protocol/clubLinks.js";
import type { ClubLink } from "../../protocol/clubValues.js";
import type { Club } from "../context.js";
import { RESET_LINK_MS } from "./auth.js";
import { requireMember } from "./members.js";

const INVITATION_MS = 7 * 86_400_000;

export async function createInvitation(
  { db, clock, address }: Club,
  usesLeft: number,
  makesOwner = false,
): Promise<ClubLink> {
  const [token, expiresAt] = [crypto.randomUUID(), clock() + INVITATION_MS];
  await db
    .insertInto("invitation")
    .values({ token, makesOwner, usesLeft, expiresAt: new Date(expiresAt) })
    .execute();
  return { link: accountLink(address, { invitation: token }), expiresAt };
}

/** The link that makes the owner, unless there is one. */
export async function createOwnerLink(club: Club): Promise<string | undefined> {
  const owner = await club.db
    .selectFrom("member")
    .select("id")
    .where("isOwner", "=", true)
    .executeTakeFirst();
  return owner ? undefined : (await createInvitation(club, 1, true)).link;
}

/** Takes one use of an invitation for `join`, and gives it back if that fails. */
export async function useInvitation(
  { db, clock }: Club,
  token: string,
  join: (makesOwner: boolean) => Promise<void>,
): Promise<void> {
  const invitation = db.updateTable("invitation").where("token", "=", token);
  const taken = await invitation
    .set({ usesLeft: sql`"usesLeft" - 1` })
    .where("usesLeft", ">", 0)
    .where("expiresAt", ">", new Date(clock()))
    .returning("makesOwner")
    .executeTakeFirst();
  if (!taken) {
    const message = "This invitation has been used up, or has expired. Ask the club's owner for a new one.";
    throw new AlgsmithError(message, "forbidden");
  }
  await join(taken.makesOwner).catch(async (error: unknown) => {
    await invitation.set({ usesLeft: sql`"usesLeft" + 1` }).execute();
    throw error;
  });
  // Each start has printed one, and they may lie in a log.
  if (taken.makesOwner) await db.deleteFrom("invitation").where("makesOwner", "=", true).execute();
}

/** Any earlier link for the member stops working. */
export async function createResetLink({ db, auth, address, clock }: Club, handle: string): Promise<ClubLink> {
  const member = await requireMember(db, handle);
  await db.deleteFrom("verification").where("value", "=", member.id).execute();
  const reset = await auth.createResetToken(member);
  return { link: accountLink(address, { reset }), expiresAt: clock() + RESET_LINK_MS };
}
