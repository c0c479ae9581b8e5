import { constants } from "node:buffer";
import { createHash } from "node:crypto";
import * as v from "valibot";
import { CaseResultSchema, RankedAlgSchema, type CaseResult } from "../../../../core/algset/index.js";
import type { HandsName } from "../../../../core/analysis/index.js";
import type { GeneratedSet } from "../../../../core/exchange/index.js";
import { CountSchema, fieldsOf, type Infer } from "../../../../core/util/index.js";
import { HandsNameSchema } from "../../../../protocol/values.js";
import type { Shard } from "../../../../service/search/algset/findAlgs.js";
import { fingerprintOf } from "../../../../service/search/algset/plan.js";
import { readJson } from "../../files.js";
import { fileFailure } from "../../output.js";

/** A shard is one share of a job's search. Its header has everything needed to merge it on another machine. */
export type ShardHeader = Infer<typeof ShardHeaderSchema>;
const ShardHeaderSchema = v.object({
  format: v.number(),
  index: CountSchema,
  count: CountSchema,
  title: v.string(),
  job: v.unknown(),
  hands: HandsNameSchema,
  fingerprint: v.string(),
  /** A checksum of the shard's numbers and results. */
  digest: v.string(),
});

/** In the file, null stands for a missing figure. */
const SavedCaseSchema = v.object({
  ...CaseResultSchema.entries,
  shortest: v.nullish(CountSchema),
  algs: v.array(v.object({ ...RankedAlgSchema.entries, effort: v.nullish(v.number()) })),
});
type SavedCase = Infer<typeof SavedCaseSchema>;

export interface ShardFile extends ShardHeader {
  readonly path: string;
  readonly results: readonly CaseResult[];
}

export const SHARD_VERSION = 1;

export function shardHeader(
  { algset, results, title }: GeneratedSet,
  shard: Shard,
  hands: HandsName,
): ShardHeader {
  const fingerprint = fingerprintOf(algset, hands);
  const digest = digestOf(shard, results);
  return { format: SHARD_VERSION, ...shard, title, job: algset.job, hands, fingerprint, digest };
}

/** Throws unless the file is an intact, finished shard. */
export async function readShard(path: string): Promise<ShardFile> {
  const refuse = (reason: string): never => {
    throw fileFailure("read", path, reason);
  };
  const { shard, cases, complete } = fieldsOf(await readJson(path, constants.MAX_STRING_LENGTH));
  if (!shard) return refuse("it is not a shard. Make one with “algsmith batch JOB --shard I/N”.");
  if (fieldsOf(shard).format !== SHARD_VERSION) refuse("it was written by another version of Algsmith");
  if (!v.is(ShardHeaderSchema, shard) || !v.is(v.array(SavedCaseSchema), cases))
    return refuse("it is damaged");
  const results = cases.map(resultOf);
  if (digestOf(shard, results) !== shard.digest) refuse("it is damaged");
  if (complete !== true)
    refuse(`shard ${shard.index}/${shard.count} was stopped early. Run it again to finish it.`);
  return { ...shard, path, results };
}

/** Preserves the order of each alg's fields, because the digest depends on it. */
function resultOf({ number, found, shortest, unsolvable, algs }: SavedCase): CaseResult {
  return {
    number,
    found,
    shortest: shortest ?? undefined,
    unsolvable,
    algs: algs.map((alg) => ({ ...alg, effort: alg.effort ?? undefined })),
  };
}

function digestOf({ index, count }: Shard, results: readonly CaseResult[]): string {
  const hash = createHash("sha256").update(JSON.stringify([index, count]));
  for (const { number, found, shortest, unsolvable, algs } of results) {
    hash.update(JSON.stringify([number, found, shortest, unsolvable, algs]));
  }
  return hash.digest("hex");
}
