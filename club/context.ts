import type { CLUB_ROUTES, RouteName, RouteParams, RouteResult } from "../protocol/club.js";
import type { RunJob } from "../protocol/jobs.js";
import type { Auth } from "./accounts/auth.js";
import type { Database, Member } from "./database/tables.js";
import type { Viewer } from "./rules/visibility.js";

/** What lasts as long as the server. */
export interface Club {
  readonly db: Database;
  readonly auth: Auth;
  /** Where members reach the club, with its closing slash. */
  readonly address: URL;
  readonly clock: () => number;
  readonly runJob: RunJob;
}

/** One request. Its viewer's `now` is when the last of it arrived. */
export interface Call<Caller = Member | undefined> extends Club {
  readonly member: Caller;
  readonly viewer: Viewer;
  /** The request's cookie or token. */
  readonly headers: Headers;
  /** Adds the cookies that better-auth has set to the response. */
  readonly sendCookies: (answer: { readonly headers: Headers }) => void;
}

export type MemberCall = Call<Member>;

/** A handler runs only once its route's `access` is granted and its params are valid. */
export type Handlers = {
  readonly [Name in RouteName]: (
    params: RouteParams<Name>,
    call: (typeof CLUB_ROUTES)[Name]["access"] extends "member" | "owner" ? MemberCall : Call,
  ) => Promise<RouteResult<Name>>;
};
