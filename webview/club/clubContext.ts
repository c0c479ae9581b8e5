// What the club's views share, in the Practice page and in the web app's Club page.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { ClubClient } from "../../client/club.js";
import type { Palette } from "../../core/picture/index.js";
import type { Result } from "../../core/util/index.js";
import type { ContestRouteName } from "../../protocol/club.js";
import type { ClubInfo } from "../../protocol/clubValues.js";

export interface ClubAccess {
  readonly call: ClubClient<ContestRouteName>;
  readonly address: URL;
  readonly info: ClubInfo;
  readonly palette: Palette;
  /** Increases whenever the club's answers may have changed. */
  readonly revision: number;
  readonly refresh: () => void;
  /** Shows a profile or a replay in place of the current view. */
  readonly browse: (place: Place) => void;
}

export type Place = { readonly handle: string } | { readonly attempt: string };

export const ClubContext = createContext<ClubAccess | undefined>(undefined);

export function useClub(): ClubAccess {
  return useContext(ClubContext)!;
}

/** Asks whenever `inputs` change. The previous answer is kept until the new one arrives. */
export function useAnswer<Value>(
  ask: () => Promise<Result<Value>> | undefined,
  inputs: readonly unknown[],
): Result<Value> | undefined {
  const [answer, setAnswer] = useState<Result<Value>>();
  useLayoutEffect(() => {
    let isCurrent = true;
    void Promise.resolve(ask()).then((result) => isCurrent && setAnswer(result));
    return () => void (isCurrent = false);
  }, [...inputs]);
  return answer;
}
