import * as v from "valibot";
import { fail, ok, tagged, type Infer, type Result } from "../core/util/index.js";

/** One method of a table of requests. Results come from our own code, so they have a type but no schema. */
export interface RequestSpec<Params extends v.GenericSchema = v.GenericSchema, Value = unknown> {
  readonly params: Params;
  /** Never set: it only carries the type. */
  readonly result?: Value;
}

export type RequestTable = Readonly<Record<string, RequestSpec>>;

/** The types of the params and the result of each method. */
export type RequestsOf<Table extends RequestTable> = {
  [Method in keyof Table]: {
    params: Infer<Table[Method]["params"]>;
    result: Required<Table[Method]>["result"];
  };
};

/** `request({ uri: v.string() }).returns<Result>()` */
export function request<Entries extends v.ObjectEntries>(
  params: Entries,
): ReturnType<typeof requestOf<v.ObjectSchema<Entries, undefined>>> {
  return requestOf(v.object(params));
}

/** Like `request`, for params that have a schema of their own. */
export function requestOf<Params extends v.GenericSchema>(
  params: Params,
): { returns<Value>(): RequestSpec<Params, Value> } {
  return { returns: () => ({ params }) };
}

/** Checks a request from another process. Fields that its method does not take are dropped. */
export function readParams<Table extends RequestTable, Method extends keyof Table & string>(
  table: Table,
  method: Method,
  params: unknown,
): Result<RequestsOf<Table>[Method]["params"]> {
  if (!Object.hasOwn(table, method)) return fail(`There is no request ${method}.`);
  // A `v.check` may rely on the limits before it, so it must not run once one of those has failed.
  const parsed = v.safeParse(table[method]!.params, params, { abortEarly: true });
  if (parsed.success) return ok(parsed.output as RequestsOf<Table>[Method]["params"]);
  const [issue] = parsed.issues;
  return fail(`${method}, ${v.getDotPath(issue) ?? "params"}: ${issue.message}`);
}

/** A JSON-RPC message, wrapped to travel among a page's one-way messages. See rpc.ts. */
export type RpcMessage = Infer<typeof RpcMessageSchema>;
export const RpcMessageSchema = tagged("rpc", {
  /** Unique to each client, and echoed in the responses. */
  session: v.number(),
  message: v.object({ jsonrpc: v.string() }),
});
