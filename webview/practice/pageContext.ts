// The state and services that the Practice page's tabs share: saved choices, queries, and saving solves.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import type { ClubClient } from "../../client/club.js";
import { BLIND_SIZES, MethodSettingsSchema, ScrambleAimSchema } from "../../core/blindfold/index.js";
import { RECOGNITION_KINDS } from "../../core/cases/index.js";
import {
  DeckSchema,
  InputSchema,
  type ContestOpening,
  type SolveRecord,
  type TimerInput,
} from "../../core/practice/index.js";
import { COLOURS, type Hold } from "../../core/puzzle/index.js";
import { fail, lenientObject, numberBetween, type Infer } from "../../core/util/index.js";
import { BlindScrambleSchema } from "../../protocol/blindfold.js";
import type { ContestRouteName } from "../../protocol/club.js";
import type { ClubInput } from "../../protocol/clubValues.js";
import { type FromPractice, type PRACTICE_PAGE_REQUESTS, type ToPractice } from "../../protocol/practice.js";
import { MAX_CUBES, type PageQueries, type PageQuery, type QueryOf } from "../../protocol/practiceQueries.js";
import { createRpcClient } from "../../protocol/rpc.js";
import { ColoursSchema, START_GOALS } from "../../protocol/search.js";
import type { Host } from "../ui/host.js";
import type { Mirror } from "../ui/live/useMirror.js";
import type { FinishedSolve } from "./backup.js";
import type { Recovery } from "./recovery.js";
import type { Devices } from "./useDevices.js";

export const TABS = [
  ["timer", "Timer"],
  ["progress", "Progress"],
  ["trainer", "Trainer"],
  ["recognition", "Recognition"],
  ["blindfold", "Blind"],
  ["compete", "Compete"],
] as const;

export const MIN_SECONDS = { goalSeconds: 1, botSeconds: 2 };
export const MAX_SECONDS = 3600;

/** The user's choices, which survive a reload. */
export type Choices = Infer<typeof ChoicesSchema>;
export const ChoicesSchema = lenientObject({
  tab: v.fallback(v.picklist(TABS.map(([tab]) => tab)), "timer"),
  list: v.fallback(v.string(), "3"),
  input: v.fallback(InputSchema, "timer"),
  inspects: v.fallback(v.boolean(), false),
  multiCubes: v.fallback(v.pipe(numberBetween(2, MAX_CUBES), v.integer()), 2),
  goalSeconds: v.fallback(numberBetween(MIN_SECONDS.goalSeconds, MAX_SECONDS), 20),
  botSeconds: v.fallback(numberBetween(MIN_SECONDS.botSeconds, MAX_SECONDS), 30),
  deck: v.fallback(v.nullable(DeckSchema), null),
  recognitionKind: v.fallback(v.picklist(RECOGNITION_KINDS), "pll"),
  /** The names of the cases to recognise, as typed. Blank means the whole set. */
  recognitionCases: v.fallback(v.string(), ""),
  /** The start that a solve's details show, and the colours that the user solves on. */
  startGoal: v.fallback(v.picklist(START_GOALS), "cross"),
  colours: v.fallback(ColoursSchema, [...COLOURS]),
  blindMode: v.fallback(v.picklist(["timer", "study", "method"]), "timer"),
  blindSize: v.fallback(v.picklist(BLIND_SIZES), 3),
  /** What overrides the blindfold sheets. */
  blindMethod: v.fallback(MethodSettingsSchema, {}),
  blindAim: v.fallback(ScrambleAimSchema, {}),
  /** The scramble whose memo is shown. `id` is that of an attempt at it. */
  study: v.fallback(v.object({ ...BlindScrambleSchema.entries, id: v.optional(v.string()) }), {
    size: 3,
    scramble: "",
    moves: "",
  }),
  /** Whose contests the Compete tab shows, if the user has a club. */
  venue: v.fallback(v.picklist(["club", "device"]), "club"),
  /** The club's room that the user is in. */
  room: v.fallback(v.nullable(v.string()), null),
});

export interface Practice {
  readonly host: PracticeHost;
  readonly ask: Ask;
  readonly callClub: ClubClient<ContestRouteName>;
  /** Increases when the user signs in to the club or out of it. */
  readonly clubRevision: number;
  /** Resolves to undefined on failure. The page then keeps the solve, and tries again later. */
  readonly save: (solve: Omit<FinishedSolve, "at">) => Promise<SolveRecord | undefined>;
  /** Saves a list, or an edit to a solve. */
  readonly change: (record: PageQueries["change"]["params"]["record"]) => Promise<void>;
  readonly choices: Choices;
  readonly choose: (changes: Partial<Choices>) => void;
  /** The smart cube's current state. */
  readonly mirror: Mirror;
  readonly hold: Hold;
  readonly devices: Devices;
  readonly recovery: Recovery;
  /** Increases whenever the history may have changed. */
  readonly revision: number;
  readonly refresh: () => void;
  /** Undefined puts the last problem away. */
  readonly report: (problem: string | undefined) => void;
}

export const PracticeContext = createContext<Practice | undefined>(undefined);

export function usePractice(): Practice {
  return useContext(PracticeContext)!;
}

/** The input to use for a puzzle. A smart cube is only a 3x3x3, and the keyboard only turns cubes. */
export function inputFor({ input }: Choices, size: number | null): TimerInput {
  return size === null || (input === "smart" && size !== 3) ? "timer" : input;
}

/** Gives the input for a contest that needs moves. If that is a smart cube which is not connected, it says so instead. */
export function useContestInput(): () => ClubInput | undefined {
  const { host, choices, mirror, report } = usePractice();
  return () => {
    if (choices.input !== "smart") return "keyboard";
    if (mirror.status.link.phase === "connected") return "smart";
    const where = host.hasEditor ? ", in the Smart Cube panel" : "";
    report(`Connect your smart cube first${where}, or choose another input.`);
    return undefined;
  };
}

export type PracticeHost = Host<ToPractice, FromPractice>;

/** Sends a query to the server. A failure is reported to the user, and resolves to undefined. */
export type Ask = <Type extends keyof PageQueries>(
  query: QueryOf<Type> & { readonly type: Type },
) => Promise<PageQueries[Type]["result"] | undefined>;

export function createClients(
  host: PracticeHost,
  recovery: Recovery,
  onFailure: (reason: string) => void,
): Pick<Practice, "ask" | "callClub"> {
  const rpc = createRpcClient<typeof PRACTICE_PAGE_REQUESTS>((message) => host.post(message));
  host.listen((message) => message.type === "rpc" && rpc.receive(message));
  const server = host.hasEditor ? "The language server" : "Algsmith";
  return {
    async ask(query) {
      const answered = await rpc
        .request("algsmith/practice", query as PageQuery)
        .catch((error: unknown) => fail(`${server} did not answer: ${(error as Error).message}`));
      if (answered.ok && query.type === "open") recovery.opening = answered.value as ContestOpening;
      if (answered.ok) return answered.value as never;
      onFailure(answered.message);
      return undefined;
    },
    callClub: (route, params) =>
      rpc
        .request("algsmith/club", { route, params })
        .catch((error: unknown) =>
          fail(`The club could not be asked: ${(error as Error).message}`, "system"),
        ) as never,
  };
}

/** Runs a query whenever `inputs` change. The previous result is kept until the new one arrives. */
export function useQuery<Result>(
  get: () => Promise<Result | undefined> | undefined,
  inputs: readonly unknown[],
): Result | undefined {
  const [answer, setAnswer] = useState<Result>();
  useLayoutEffect(() => {
    let isCurrent = true;
    void Promise.resolve(get()).then((result) => isCurrent && setAnswer(() => result));
    return () => void (isCurrent = false);
  }, [...inputs]);
  return answer;
}
