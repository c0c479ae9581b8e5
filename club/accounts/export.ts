import { CLUB_LIST, type SolveRecord } from "../../core/practice/index.js";
import type { MemberCall } from "../context.js";
import { selectResults, timeOf } from "../contests/results.js";

/** A history file, as docs/formats.md describes it, with the account in its header. */
export async function exportHistory(call: MemberCall): Promise<string> {
  const { db, member } = call;
  const attempts = await selectResults(db).where("memberId", "=", member.id).orderBy("number").execute();
  const solves = attempts.map((attempt) => {
    const { id, openedAt, scramble, input, contest, reason, isStruck, isVerified, moves, bot } = attempt;
    const solve: SolveRecord = {
      type: "solve",
      id,
      list: CLUB_LIST,
      at: openedAt.getTime(),
      ...timeOf(attempt),
      scramble,
      input,
      moves: isVerified ? moves! : undefined,
    };
    return { ...solve, club: { contest, reason, isStruck, bot, sent: isVerified ? undefined : moves } };
  });
  const account = { club: call.address.href, handle: member.name, joinedAt: member.createdAt.getTime() };
  const header = { format: "algsmith-history", version: 1, records: solves.length, account };
  return [header, ...solves].map((line) => `${JSON.stringify(line)}\n`).join("");
}
