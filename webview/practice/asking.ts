import { useLayoutEffect, useState } from "preact/hooks";
import type { FromPractice, ToPractice } from "../../protocol/practice.js";
import {
  resultFor,
  type Answered,
  type PageQueries,
  type PageQuery,
  type QueryOf,
} from "../../protocol/practiceQueries.js";
import type { Host } from "../ui/host.js";

export type PracticeHost = Host<ToPractice, FromPractice>;

/** Gives nothing when the query failed, which has then been reported. */
export type Ask = <Type extends keyof PageQueries>(
  query: QueryOf<Type> & { readonly type: Type },
) => Promise<PageQueries[Type]["result"] | undefined>;

export function askerFor(host: PracticeHost, onFailure: (reason: string) => void): Ask {
  const waiting = new Map<number, (answered: Answered) => void>();
  let lastId = 0;
  host.listen((message) => message.type === "answer" && waiting.get(message.id)?.(message.answered));
  return async <Type extends keyof PageQueries>(query: QueryOf<Type> & { readonly type: Type }) => {
    const id = ++lastId;
    const answered = await new Promise<Answered>((resolve) => {
      waiting.set(id, resolve);
      host.post({ type: "ask", id, query: query as PageQuery });
    });
    waiting.delete(id);
    if (!("failure" in answered)) return resultFor<Type>(query, answered);
    onFailure(answered.failure);
    return undefined;
  };
}

/** The latest answer, asked for again whenever `inputs` change. The last one stays until then. */
export function useAnswer<Result>(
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
