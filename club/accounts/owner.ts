// The routes of the club's owner.
import { AlgsmithError } from "../../core/util/index.js";
import type { Handlers } from "../context.js";
import { createInvitation, createResetLink } from "./links.js";
import { requireMember } from "./members.js";

export const OWNER_HANDLERS = {
  async changeSettings(changes, { db }) {
    if (Object.keys(changes).length > 0) await db.updateTable("club").set(changes).execute();
    return null;
  },

  invite: ({ uses }, call) => createInvitation(call, uses),

  async revokeInvitations(_, { db }) {
    await db.deleteFrom("invitation").execute();
    return null;
  },

  resetLink: ({ handle }, call) => createResetLink(call, handle),

  async suspend({ handle, isSuspended }, { db }) {
    const { id, isOwner } = await requireMember(db, handle);
    if (isOwner) throw new AlgsmithError("The owner cannot be suspended.");
    await db.updateTable("member").set({ isSuspended }).where("id", "=", id).execute();
    if (isSuspended) await db.deleteFrom("session").where("userId", "=", id).execute();
    return null;
  },
} satisfies Partial<Handlers>;
