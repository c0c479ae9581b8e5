// The values that the club's API takes and gives. Dates are milliseconds since 1970.
import * as v from "valibot";
import { CONTESTS, PHASE_NAMES } from "../core/practice/index.js";
import { numberBetween, type Infer } from "../core/util/index.js";

export const MIN_PASSWORD_LENGTH = 10;
export const MAX_PASSWORD_LENGTH = 128;
export const MAX_MOVES_LENGTH = 50_000;
export const MAX_SEATS = 8;

/** By the WCA's ids. */
export const CLUB_EVENTS = ["333"] as const;
export type ClubEvent = (typeof CLUB_EVENTS)[number];

/** Only these report their moves. */
export const CLUB_INPUTS = ["keyboard", "smart"] as const;
export type ClubInput = (typeof CLUB_INPUTS)[number];
export const ClubInputSchema = v.picklist(CLUB_INPUTS);

const ContestSchema = v.picklist([...CONTESTS, "race"]);
export type ClubContest = Infer<typeof ContestSchema>;

export const IdSchema = v.pipe(v.string(), v.uuid("It is not an id of this club."), v.toLowerCase());
export const TokenSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,100}$/, "The link or code is mangled."));
export const DaySchema = v.pipe(v.string(), v.isoDate("A day is written as 2026-12-31."));
export const BotLevelSchema = numberBetween(1000, 3_600_000);
/** A racer's phase from their first turn, until what they build tells the method. */
export const FIRST_PHASE = "Solving";
export const PhaseNameSchema = v.picklist([FIRST_PHASE, ...PHASE_NAMES]);

export const HandleSchema = v.pipe(
  v.string(),
  v.trim(),
  v.normalize("NFKC"),
  v.regex(
    /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]{1,23}$/u,
    "A handle is 2 to 24 letters, digits, dots, dashes or underscores, and starts with a letter or a digit.",
  ),
  // Some letters and marks show as nothing, and would let one handle pass for another.
  v.check(
    (handle) => !/\p{Default_Ignorable_Code_Point}/u.test(handle),
    "A handle has no invisible characters.",
  ),
);

export const PasswordSchema = v.pipe(
  v.string(),
  v.nonEmpty("Give your password."),
  v.maxLength(MAX_PASSWORD_LENGTH, `A password has at most ${MAX_PASSWORD_LENGTH} characters.`),
);
export const NewPasswordSchema = v.pipe(
  PasswordSchema,
  v.minLength(MIN_PASSWORD_LENGTH, `A password has at least ${MIN_PASSWORD_LENGTH} characters.`),
);

export const ClubNameSchema = v.pipe(
  v.string(),
  v.trim(),
  v.regex(/^[^\p{Cc}\p{Cs}]{1,60}$/u, "A club's name is one line of 1 to 60 characters."),
);

/** Brackets are refused, because repeats could expand a short text into a million moves. */
export const MovesSchema = v.pipe(
  v.string(),
  v.maxLength(MAX_MOVES_LENGTH, `The moves take more than ${MAX_MOVES_LENGTH} characters.`),
  v.regex(/^[\w' @]*$/, "Moves are written plainly, each with its time, as in R@0 U'@120."),
);

export type ClubInfo = Infer<typeof ClubSchema>;
export const ClubSchema = v.object({
  name: v.string(),
  /** Anyone may join. */
  isOpen: v.boolean(),
  /** Anyone may see boards and profiles. */
  isPublic: v.boolean(),
  me: v.nullable(v.object({ handle: v.string(), isOwner: v.boolean() })),
});

export type ClubMember = Infer<typeof MemberSchema>;
export const MemberSchema = v.object({ handle: v.string(), isOwner: v.boolean(), isSuspended: v.boolean() });

export type ClubLink = Infer<typeof LinkSchema>;
export const LinkSchema = v.object({ link: v.string(), expiresAt: v.number() });

const TIME = { ms: v.number(), penalty: v.number() };

export type OpenAttempt = Infer<typeof OpenAttemptSchema>;
export const OpenAttemptSchema = v.object({
  id: v.string(),
  contest: ContestSchema,
  input: ClubInputSchema,
  scramble: v.string(),
  openedAt: v.number(),
  /** How long ago the inspection began. Negative while there is still time to scramble a smart cube. */
  inspectedMs: v.number(),
  bot: v.nullable(v.object({ ...TIME, moves: v.string() })),
});

export type ClubResult = Infer<typeof ClubResultSchema>;
export const ClubResultSchema = v.object({
  id: v.string(),
  handle: v.string(),
  contest: ContestSchema,
  input: ClubInputSchema,
  openedAt: v.number(),
  /** Null while the viewer may not see it. */
  time: v.nullable(v.object(TIME)),
  /** Why the time has a penalty. */
  reason: v.nullable(v.string()),
  isStruck: v.boolean(),
  hasReplay: v.boolean(),
});

export type ClubReplay = Infer<typeof ReplaySchema>;
export const ReplaySchema = v.object({
  ...ClubResultSchema.entries,
  scramble: v.string(),
  moves: v.string(),
});

/** A member's figures in one pool, from ranked attempts. Times are in milliseconds. */
export type ClubStanding = Infer<typeof StandingSchema>;
export const StandingSchema = v.object({
  handle: v.string(),
  input: ClubInputSchema,
  rating: v.nullable(v.object({ points: v.number(), margin: v.number(), windows: v.number() })),
  isOnBoard: v.boolean(),
  attempts: v.number(),
  bestSingle: v.nullable(v.number()),
  bestAverage: v.nullable(v.number()),
  /** The results that do not yet make up an average. A DNF is null. */
  window: v.array(v.nullable(v.number())),
});

export const DailyBoardSchema = v.object({ day: DaySchema, results: v.array(ClubResultSchema) });

export type ClubProfile = Infer<typeof ProfileSchema>;
export const ProfileSchema = v.object({
  ...MemberSchema.entries,
  standings: v.array(StandingSchema),
  /** The newest first. */
  results: v.array(ClubResultSchema),
  hasMore: v.boolean(),
});

export type ClubChallenge = Infer<typeof ChallengeSchema>;
const ChallengeSchema = v.object({
  id: v.string(),
  /** Null if the rival has deleted their account. */
  rival: v.nullable(v.string()),
  lapsesAt: v.number(),
  mayOpen: v.boolean(),
  own: v.nullable(ClubResultSchema),
  theirs: v.nullable(ClubResultSchema),
  /** Null until it is settled. `lapsed` means that nobody solved. */
  outcome: v.nullable(v.picklist(["won", "lost", "drawn", "lapsed"])),
});

export type ClubHome = Infer<typeof HomeSchema>;
export const HomeSchema = v.object({
  open: v.nullable(OpenAttemptSchema),
  standings: v.array(StandingSchema),
  isDailyTaken: v.boolean(),
  duels: v.array(v.object({ own: ClubResultSchema, bot: v.object(TIME) })),
  /** Every unsettled one, and then the latest of the others. */
  challenges: v.array(ChallengeSchema),
});

export type ClubRoom = Infer<typeof RoomSchema>;
export const RoomSchema = v.object({
  /** Those in the latest race, by their result, and then the others. */
  seats: v.array(
    v.object({
      handle: v.string(),
      isPresent: v.boolean(),
      isRacing: v.boolean(),
      phase: v.nullable(v.string()),
      result: v.nullable(ClubResultSchema),
    }),
  ),
  /** The latest race. `startsInMs` is 0 once it has started. */
  race: v.nullable(
    v.object({ id: v.string(), startsInMs: v.number(), mayOpen: v.boolean(), isRunning: v.boolean() }),
  ),
});
