// The club server's HTTP API. The server's routes and OpenAPI page, and the client, all come from these tables.
import * as v from "valibot";
import type { Infer } from "../core/util/index.js";
import {
  BotLevelSchema,
  CLUB_EVENTS,
  ClubInputSchema,
  ClubNameSchema,
  ClubResultSchema,
  ClubSchema,
  DailyBoardSchema,
  DaySchema,
  HandleSchema,
  HomeSchema,
  IdSchema,
  LinkSchema,
  MemberSchema,
  MovesSchema,
  NewPasswordSchema,
  OpenAttemptSchema,
  PasswordSchema,
  PhaseNameSchema,
  ProfileSchema,
  ReplaySchema,
  RoomSchema,
  StandingSchema,
  TokenSchema,
} from "./clubValues.js";

export interface ClubRoute {
  readonly method: "GET" | "POST" | "PUT" | "DELETE";
  /** Below `api/`. A `:name` in it is one of the params. The others go in the query of a GET, or else in the body. */
  readonly path: string;
  /** Who may call it. A `reader` is a member, or anyone if the club is public. */
  readonly access: "anyone" | "reader" | "member" | "owner";
  readonly summary: string;
  readonly params: v.ObjectSchema<v.ObjectEntries, undefined>;
  readonly result: v.GenericSchema;
}

const NO_PARAMS = v.object({});
const NO_RESULT = v.null();
const BY_ID = v.object({ id: IdSchema });
const EventSchema = v.optional(v.picklist(CLUB_EVENTS), "333");

/** What an attempt is for. A `round` is the id of a challenge or a race. */
export type Entry = Infer<typeof EntrySchema>;
const EntrySchema = v.variant("contest", [
  v.object({ contest: v.picklist(["ranked", "daily"]) }),
  v.object({ contest: v.literal("duel"), botMs: BotLevelSchema }),
  v.object({ contest: v.picklist(["challenge", "race"]), round: IdSchema }),
]);

/** The routes that the Practice page may use. */
export const CONTEST_ROUTES = {
  club: {
    method: "GET",
    path: "club",
    access: "anyone",
    summary: "The club's name and settings, and who is signed in",
    params: NO_PARAMS,
    result: ClubSchema,
  },
  home: {
    method: "GET",
    path: "home",
    access: "member",
    summary: "Your open attempt, ratings, daily, duels and challenges",
    params: NO_PARAMS,
    result: HomeSchema,
  },
  open: {
    method: "POST",
    path: "attempts",
    access: "member",
    summary: "Open an attempt, which makes any other open one a DNF. The same `id` gives the same attempt.",
    params: v.object({ id: IdSchema, event: EventSchema, input: ClubInputSchema, entry: EntrySchema }),
    result: OpenAttemptSchema,
  },
  ready: {
    method: "POST",
    path: "attempts/:id/ready",
    access: "member",
    summary: "Say that the smart cube is scrambled, which starts the inspection",
    params: BY_ID,
    result: NO_RESULT,
  },
  submit: {
    method: "POST",
    path: "attempts/:id/submission",
    access: "member",
    summary: "Send an attempt's timed moves, or none to give up. The same moves again give the same result.",
    params: v.object({ id: IdSchema, moves: MovesSchema }),
    result: ClubResultSchema,
  },
  replay: {
    method: "GET",
    path: "attempts/:id",
    access: "reader",
    summary: "A finished attempt, with its scramble and moves",
    params: BY_ID,
    result: ReplaySchema,
  },
  strike: {
    method: "PUT",
    path: "attempts/:id/strike",
    access: "owner",
    summary: "Make a result count as a DNF, or undo that",
    params: v.object({ id: IdSchema, isStruck: v.boolean() }),
    result: NO_RESULT,
  },
  ratingBoard: {
    method: "GET",
    path: "boards/ratings",
    access: "reader",
    summary: "The highest ratings of one pool",
    params: v.object({ event: EventSchema, input: ClubInputSchema }),
    result: v.array(StandingSchema),
  },
  dailyBoard: {
    method: "GET",
    path: "boards/daily",
    access: "reader",
    summary: "The results of a daily scramble, by default today's",
    params: v.object({ event: EventSchema, day: v.optional(DaySchema) }),
    result: DailyBoardSchema,
  },
  members: {
    method: "GET",
    path: "members",
    access: "member",
    summary: "Every member",
    params: NO_PARAMS,
    result: v.array(MemberSchema),
  },
  profile: {
    method: "GET",
    path: "members/:handle",
    access: "reader",
    summary: "A member's ratings and latest results, or those before the attempt `before`",
    params: v.object({ handle: HandleSchema, before: v.optional(IdSchema) }),
    result: ProfileSchema,
  },
  challenge: {
    method: "POST",
    path: "challenges",
    access: "member",
    summary: "Challenge a member. An unsettled challenge between you two is returned instead of a new one.",
    params: v.object({ handle: HandleSchema, event: EventSchema }),
    result: BY_ID,
  },
  createRoom: {
    method: "POST",
    path: "rooms",
    access: "member",
    summary: "Make a room for live races",
    params: v.object({ event: EventSchema }),
    result: BY_ID,
  },
  visitRoom: {
    method: "POST",
    path: "rooms/:id/visit",
    access: "member",
    summary: "Take or keep a seat, tell your phase, and see the room. Call it twice a second.",
    params: v.object({ id: IdSchema, phase: v.optional(PhaseNameSchema) }),
    result: RoomSchema,
  },
  startRace: {
    method: "POST",
    path: "rooms/:id/races",
    access: "member",
    summary: "Start the countdown of a race for those who are in the room",
    params: BY_ID,
    result: NO_RESULT,
  },
  leaveRoom: {
    method: "DELETE",
    path: "rooms/:id/seat",
    access: "member",
    summary: "Give up your seat",
    params: BY_ID,
    result: NO_RESULT,
  },
} as const satisfies Record<string, ClubRoute>;

export const CLUB_ROUTES = {
  ...CONTEST_ROUTES,
  health: {
    method: "GET",
    path: "health",
    access: "anyone",
    summary: "Answers 200 while the database does",
    params: NO_PARAMS,
    result: v.object({ status: v.literal("ok") }),
  },
  join: {
    method: "POST",
    path: "members",
    access: "anyone",
    summary: "Join the club, and get a session cookie",
    params: v.object({
      handle: HandleSchema,
      password: NewPasswordSchema,
      invitation: v.optional(TokenSchema),
    }),
    result: NO_RESULT,
  },
  signIn: {
    method: "POST",
    path: "session",
    access: "anyone",
    summary: "Get a session cookie",
    params: v.object({ handle: HandleSchema, password: PasswordSchema }),
    result: NO_RESULT,
  },
  signOut: {
    method: "DELETE",
    path: "session",
    access: "member",
    summary: "End this session",
    params: NO_PARAMS,
    result: NO_RESULT,
  },
  resetPassword: {
    method: "POST",
    path: "password-reset",
    access: "anyone",
    summary: "Set a new password by the token of a reset link, and end the member's sessions",
    params: v.object({ token: TokenSchema, password: NewPasswordSchema }),
    result: NO_RESULT,
  },
  deviceCode: {
    method: "POST",
    path: "device/code",
    access: "anyone",
    summary: "Start signing in an editor, whose `userCode` a member must approve in a browser",
    params: NO_PARAMS,
    result: v.object({ deviceCode: TokenSchema, userCode: TokenSchema, intervalMs: v.number() }),
  },
  deviceToken: {
    method: "POST",
    path: "device/token",
    access: "anyone",
    summary: "The editor's bearer token, or null while its code waits for an answer",
    params: v.object({ deviceCode: TokenSchema }),
    result: v.object({ token: v.nullable(TokenSchema) }),
  },
  answerDevice: {
    method: "POST",
    path: "device/answer",
    access: "member",
    summary: "Approve or deny an editor's code",
    params: v.object({ userCode: TokenSchema, isApproved: v.boolean() }),
    result: NO_RESULT,
  },
  changePassword: {
    method: "PUT",
    path: "account/password",
    access: "member",
    summary: "Change your password, and end your other sessions",
    params: v.object({ current: PasswordSchema, password: NewPasswordSchema }),
    result: NO_RESULT,
  },
  exportAccount: {
    method: "GET",
    path: "account/export",
    access: "member",
    summary: "Your account and all your attempts, as a history file that Algsmith can merge",
    params: NO_PARAMS,
    result: v.object({ text: v.string() }),
  },
  deleteAccount: {
    method: "POST",
    path: "account/deletion",
    access: "member",
    summary: "Delete your account and all your attempts",
    params: v.object({ password: PasswordSchema }),
    result: NO_RESULT,
  },
  changeSettings: {
    method: "PUT",
    path: "club",
    access: "owner",
    summary: "Rename the club, let anyone join, or let anyone see boards and profiles",
    params: v.object({
      name: v.optional(ClubNameSchema),
      isOpen: v.optional(v.boolean()),
      isPublic: v.optional(v.boolean()),
    }),
    result: NO_RESULT,
  },
  invite: {
    method: "POST",
    path: "invitations",
    access: "owner",
    summary: "Make a link by which this many people can join",
    params: v.object({ uses: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1000)) }),
    result: LinkSchema,
  },
  revokeInvitations: {
    method: "DELETE",
    path: "invitations",
    access: "owner",
    summary: "Make every invitation link invalid",
    params: NO_PARAMS,
    result: NO_RESULT,
  },
  resetLink: {
    method: "POST",
    path: "members/:handle/reset-link",
    access: "owner",
    summary: "Make a link by which a member sets a new password",
    params: v.object({ handle: HandleSchema }),
    result: LinkSchema,
  },
  suspend: {
    method: "PUT",
    path: "members/:handle/suspension",
    access: "owner",
    summary: "Sign a member out, keep them out and take them off the boards, or undo that",
    params: v.object({ handle: HandleSchema, isSuspended: v.boolean() }),
    result: NO_RESULT,
  },
} as const satisfies Record<string, ClubRoute>;

export type RouteName = keyof typeof CLUB_ROUTES;
export type ContestRouteName = keyof typeof CONTEST_ROUTES;
/** As a client gives them, and as the server's handler gets them. */
export type RouteInput<Name extends RouteName> = v.InferInput<(typeof CLUB_ROUTES)[Name]["params"]>;
export type RouteParams<Name extends RouteName> = Infer<(typeof CLUB_ROUTES)[Name]["params"]>;
export type RouteResult<Name extends RouteName> = Infer<(typeof CLUB_ROUTES)[Name]["result"]>;
