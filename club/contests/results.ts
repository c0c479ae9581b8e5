// Every attempt that leaves the server is shown through this file, which asks `maySee` about each part of it.
import type { SelectQueryBuilder } from "kysely";
import { DNF, type Performance } from "../../core/practice/index.js";
import { AlgsmithError } from "../../core/util/index.js";
import type { ClubReplay, ClubResult, OpenAttempt } from "../../protocol/clubValues.js";
import type { Call } from "../context.js";
import type { Attempt, Database, Tables } from "../database/tables.js";
import { inspectionStart } from "../rules/verdict.js";
import { maySee, type Viewer } from "../rules/visibility.js";
import { loadRounds, type Round } from "./rounds.js";

export type ResultRow = Attempt & { readonly handle: string };

/** Finished attempts, with their members' handles. */
export function selectResults(db: Database): SelectQueryBuilder<Tables, "attempt" | "member", ResultRow> {
  return db
    .selectFrom("attempt")
    .innerJoin("member", "member.id", "attempt.memberId")
    .selectAll("attempt")
    .select("member.name as handle")
    .where("closedAt", "is not", null);
}

export async function showResults({ db, viewer }: Call, rows: readonly ResultRow[]): Promise<ClubResult[]> {
  const roundIds = rows.flatMap(({ roundId }) => roundId ?? []);
  const rounds = await loadRounds(db, roundIds, viewer.memberId);
  return rows.map((row) => showResult(viewer, row, rounds));
}

/** `rounds` must have been loaded for this viewer. */
export function showResult(viewer: Viewer, row: ResultRow, rounds: ReadonlyMap<string, Round>): ClubResult {
  const { id, handle, contest, input, memberId, roundId } = row;
  const subject = { memberId, isFinished: row.closedAt !== null, round: roundOf(roundId, rounds) };
  const showsTime = maySee(viewer, { ...subject, part: "time" });
  return {
    ...{ id, handle, contest, input },
    openedAt: row.openedAt.getTime(),
    time: showsTime ? timeOf(row) : null,
    reason: showsTime ? row.reason : null,
    isStruck: showsTime && row.isStruck,
    hasReplay: row.isVerified && maySee(viewer, { ...subject, part: "solution" }),
  };
}

export async function showReplay(call: Call, id: string): Promise<ClubReplay> {
  const row = await selectResults(call.db).where("attempt.id", "=", id).executeTakeFirst();
  const [result] = await showResults(call, row ? [row] : []);
  if (!row || !result?.hasReplay)
    throw new AlgsmithError("That solve has no replay, or its scramble is still a secret.", "not-found");
  return { ...result, scramble: row.scramble, moves: row.moves! };
}

export function showOpenAttempt({ viewer, clock }: Call, attempt: Attempt): OpenAttempt {
  const { id, contest, input, scramble, bot, memberId } = attempt;
  if (!maySee(viewer, { part: "solution", memberId, isFinished: false, round: undefined }))
    throw new AlgsmithError("Another attempt has that id.", "conflict");
  const inspectedMs = clock() - inspectionStart(attempt);
  return { id, contest, input, scramble, bot, openedAt: attempt.openedAt.getTime(), inspectedMs };
}

/** A struck result counts as a DNF. */
export function timeOf({ ms, penalty, isStruck }: Pick<Attempt, "ms" | "penalty" | "isStruck">): Performance {
  return { ms, penalty: isStruck ? DNF : penalty };
}

/** Throws if the round was not loaded, since an attempt without one is no secret. */
function roundOf(id: string | null, rounds: ReadonlyMap<string, Round>): Round | undefined {
  if (id !== null && !rounds.has(id)) throw new Error(`The round ${id} was not loaded.`);
  return id === null ? undefined : rounds.get(id);
}
