// The pieces that boards, profiles and contests are drawn from.
import type { ComponentChildren, JSX } from "preact";
import { performanceText, resultText } from "../../core/practice/index.js";
import type { Result } from "../../core/util/index.js";
import type { ClubContest, ClubInput, ClubResult } from "../../protocol/clubValues.js";
import { ErrorMessage } from "../ui/controls.js";
import { useClub } from "./clubContext.js";
import "../ui/fields.css";
import "./club.css";

export const CONTEST_NAMES: Readonly<Record<ClubContest, string>> = {
  ranked: "Ranked",
  duel: "Duel",
  daily: "Daily",
  challenge: "Challenge",
  race: "Race",
};

export const INPUT_NAMES: Readonly<Record<ClubInput, string>> = {
  keyboard: "On screen",
  smart: "Smart cube",
};

export function Handle({ handle }: { readonly handle: string }): JSX.Element {
  const { browse } = useClub();
  return (
    <button class="link" title={handle} onClick={() => browse({ handle })}>
      <bdi>{handle}</bdi>
    </button>
  );
}

/** A time, which opens its replay if the viewer may see that. */
export function Time({ result }: { readonly result: ClubResult }): JSX.Element {
  const { browse } = useClub();
  const { id, time, reason, isStruck, hasReplay } = result;
  if (!time) return <span class="muted">hidden</span>;
  const text = isStruck ? "struck" : performanceText(time);
  if (!hasReplay) return <span title={reason ?? undefined}>{text}</span>;
  return (
    <button class="link" title="Watch the replay" onClick={() => browse({ attempt: id })}>
      {text}
    </button>
  );
}

export function bestText(ms: number | null): string {
  return resultText(ms ?? NaN);
}

export function dateText(at: number): string {
  return new Date(at).toLocaleString(undefined, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

interface AnsweredProps<Value> {
  readonly answer: Result<Value> | undefined;
  readonly children: (value: Value) => ComponentChildren;
}

/** Draws an answer of the club, or says that it is awaited or has failed. */
export function Answered<Value>({ answer, children }: AnsweredProps<Value>): JSX.Element {
  if (!answer) return <p class="muted">Asking the club…</p>;
  return answer.ok ? <>{children(answer.value)}</> : <ErrorMessage>{answer.message}</ErrorMessage>;
}
