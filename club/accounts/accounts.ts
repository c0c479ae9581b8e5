// The routes by which members join, sign in, and look after their own accounts.
import { sql } from "kysely";
import { AlgsmithError } from "../../core/util/index.js";
import type { Call, Handlers } from "../context.js";
import { authCodeOf, rethrowPlainly } from "./auth.js";
import { exportHistory } from "./export.js";
import { useInvitation } from "./links.js";
import { findMember, showMember } from "./members.js";

const EDITOR = "algsmith-editor";

export const ACCOUNT_HANDLERS = {
  async health(_, { db }) {
    await sql`select 1`.execute(db);
    return { status: "ok" };
  },

  async club(_, { db, member }) {
    const club = await db.selectFrom("club").select(["name", "isOpen", "isPublic"]).executeTakeFirstOrThrow();
    return { ...club, me: member ? showMember(member) : null };
  },

  async members(_, { db }) {
    return (await db.selectFrom("member").selectAll().orderBy("username").execute()).map(showMember);
  },

  async join({ handle, password, invitation }, call) {
    const join = (isOwner: boolean): Promise<void> => createMember(call, handle, password, isOwner);
    const { isOpen } = await call.db.selectFrom("club").select("isOpen").executeTakeFirstOrThrow();
    if (invitation !== undefined) await useInvitation(call, invitation, join);
    else if (isOpen) await join(false);
    else throw new AlgsmithError("You need an invitation link from the club's owner.", "forbidden");
    return null;
  },

  async signIn({ handle, password }, { auth, db, sendCookies }) {
    const answer = await auth.api
      .signInUsername({ body: { username: handle, password }, returnHeaders: true })
      .catch(rethrowPlainly);
    if ((await findMember(db, handle))?.isSuspended)
      throw new AlgsmithError("The club's owner has suspended this account.", "forbidden");
    sendCookies(answer);
    return null;
  },

  async signOut(_, { auth, headers, sendCookies }) {
    sendCookies(await auth.api.signOut({ headers, returnHeaders: true }));
    return null;
  },

  async resetPassword({ token, password }, { auth }) {
    await auth.api.resetPassword({ body: { token, newPassword: password } }).catch(rethrowPlainly);
    return null;
  },

  async changePassword({ current, password }, { auth, headers, sendCookies }) {
    const body = { currentPassword: current, newPassword: password, revokeOtherSessions: true };
    sendCookies(await auth.api.changePassword({ body, headers, returnHeaders: true }).catch(rethrowPlainly));
    return null;
  },

  async deviceCode(_, { auth }) {
    const code = await auth.api.deviceCode({ body: { client_id: EDITOR } });
    return { deviceCode: code.device_code, userCode: code.user_code, intervalMs: 1000 * code.interval };
  },

  async deviceToken({ deviceCode }, { auth }) {
    const grant_type = "urn:ietf:params:oauth:grant-type:device_code";
    try {
      const granted = await auth.api.deviceToken({
        body: { grant_type, device_code: deviceCode, client_id: EDITOR },
      });
      return { token: granted.access_token };
    } catch (error) {
      const isWaiting = ["authorization_pending", "slow_down"].includes(authCodeOf(error) ?? "");
      return isWaiting ? { token: null } : rethrowPlainly(error);
    }
  },

  async answerDevice({ userCode, isApproved }, { auth: { api }, headers }) {
    // Looking a code up claims it for this member.
    await api.deviceVerify({ query: { user_code: userCode }, headers }).catch(rethrowPlainly);
    const request = { body: { userCode }, headers };
    await (isApproved ? api.deviceApprove(request) : api.deviceDeny(request)).catch(rethrowPlainly);
    return null;
  },

  exportAccount: async (_, call) => ({ text: await exportHistory(call) }),

  async deleteAccount({ password }, { auth, db, member, headers, sendCookies }) {
    await auth.api.verifyPassword({ body: { password }, headers }).catch(rethrowPlainly);
    await db.deleteFrom("member").where("id", "=", member.id).execute();
    sendCookies(await auth.api.signOut({ headers, returnHeaders: true }));
    return null;
  },
} satisfies Partial<Handlers>;

async function createMember(call: Call, handle: string, password: string, isOwner: boolean): Promise<void> {
  const email = `${crypto.randomUUID()}@members.invalid`;
  const body = { name: handle, username: handle, email, password, isOwner, isSuspended: false };
  try {
    call.sendCookies(await call.auth.api.signUpEmail({ body, returnHeaders: true }));
  } catch (error) {
    // Of two who ask for a handle at once, the second is stopped only by the unique index.
    const holder = await findMember(call.db, handle);
    if (!holder || holder.email === email) throw error;
    throw new AlgsmithError(`The handle ${handle} is taken.`, "conflict");
  }
}
