// better-auth, which does all hashing, sessions and cookies. Only our own routes call it; its routes are not served.
import { betterAuth } from "better-auth";
import { APIError } from "better-auth/api";
import { bearer, deviceAuthorization, username } from "better-auth/plugins";
import { AlgsmithError } from "../../core/util/index.js";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "../../protocol/clubValues.js";
import type { Database } from "../database/tables.js";

const DAY_SECONDS = 86_400;
export const RESET_LINK_MS = 1000 * DAY_SECONDS;

/** What a member is told, by better-auth's code for a refusal. */
const REFUSALS: Readonly<Record<string, string>> = {
  INVALID_USERNAME_OR_PASSWORD: "The handle or the password is wrong.",
  INVALID_PASSWORD: "The password is wrong.",
  INVALID_TOKEN: "This reset link has been used, or has expired. Ask the club's owner for a new one.",
  invalid_request: "That code is not waiting for an answer. Sign in from the editor again.",
  invalid_grant: "That code is not waiting for an answer. Sign in from the editor again.",
  expired_token: "That code has expired. Sign in from the editor again.",
  access_denied: "The sign-in was denied in the browser.",
};

export type Auth = ReturnType<typeof createAuth>;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The plugins decide the type.
export function createAuth(db: Database, address: URL, secret: string) {
  /** By member. better-auth hands a reset token only to the function that would mail it. */
  const resetTokens = new Map<string, string>();
  const auth = betterAuth({
    database: { db, type: "postgres" },
    baseURL: address.origin,
    secret,
    telemetry: { enabled: false },
    logger: { disabled: true },
    user: {
      modelName: "member",
      additionalFields: {
        isOwner: { type: "boolean", required: true },
        isSuspended: { type: "boolean", required: true },
      },
    },
    session: { expiresIn: 30 * DAY_SECONDS },
    emailAndPassword: {
      enabled: true,
      minPasswordLength: MIN_PASSWORD_LENGTH,
      maxPasswordLength: MAX_PASSWORD_LENGTH,
      resetPasswordTokenExpiresIn: RESET_LINK_MS / 1000,
      revokeSessionsOnPasswordReset: true,
      sendResetPassword: ({ user, token }) => Promise.resolve(void resetTokens.set(user.id, token)),
    },
    advanced: {
      cookiePrefix: "algsmith-club",
      useSecureCookies: address.protocol === "https:",
      defaultCookieAttributes: { path: address.pathname },
      ipAddress: { disableIpTracking: true },
    },
    plugins: [
      // `HandleSchema` has checked the handle.
      username({
        displayUsername: false,
        minUsernameLength: 1,
        maxUsernameLength: 100,
        usernameValidator: () => true,
      }),
      bearer(),
      deviceAuthorization({ expiresIn: "15m", interval: "2s" }),
    ],
  });

  async function createResetToken({ id, email }: { id: string; email: string }): Promise<string> {
    await auth.api.requestPasswordReset({ body: { email } });
    const token = resetTokens.get(id);
    resetTokens.delete(id);
    if (!token) throw new AlgsmithError("Another reset link was made at the same moment.", "conflict");
    return token;
  }

  return { api: auth.api, options: auth.options, createResetToken };
}

/** better-auth's code for an error, if it is one of its refusals. */
export function authCodeOf(error: unknown): string | undefined {
  return error instanceof APIError ? (error.body?.code ?? (error.body?.error as string)) : undefined;
}

/** For a `catch`: throws a refusal of better-auth in our own words, and anything else as it is. */
export function rethrowPlainly(error: unknown): never {
  const message = REFUSALS[authCodeOf(error) ?? ""];
  throw message ? new AlgsmithError(message) : error;
}
