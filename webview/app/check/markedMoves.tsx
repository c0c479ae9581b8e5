// An alg with the moves that a fix changes marked.
import { diffArrays, type ArrayChange } from "diff";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { FileProblem } from "../../../protocol/fileCheck.js";

/** A move or any other sign, with the spaces after it. */
const TOKEN = /(?:\d*\p{L}w?\d*['’]?\d*|\S)\s*/gu;

/** Marks what `fixed` takes out, or else the part that the problem is about, unless that is all of it. */
export function WrittenMoves({
  problem,
  fixed,
}: {
  readonly problem: FileProblem;
  readonly fixed: string | undefined;
}): JSX.Element {
  const { text, span, code } = problem;
  const parts = useMemo(() => {
    if (fixed !== undefined)
      return changesBetween(fixed, text).map((change) =>
        change.removed ? null : change.added ? marked("mark", change) : change.value.join(""),
      );
    const isPart = code === "syntax" || span.end - span.start < text.length / 2;
    return isPart && span.start < span.end
      ? [text.slice(0, span.start), <mark>{text.slice(span.start, span.end)}</mark>, text.slice(span.end)]
      : text;
  }, [problem, fixed]);
  return <code>{parts}</code>;
}

/** Marks what is new. What a fix takes out is marked in the alg as written, above. */
export function FixedMoves({
  written,
  fixed,
}: {
  readonly written: string;
  readonly fixed: string;
}): JSX.Element {
  const parts = useMemo(
    () =>
      changesBetween(written, fixed).map((change) =>
        change.removed ? null : change.added ? marked("ins", change) : change.value.join(""),
      ),
    [written, fixed],
  );
  return <code>{parts}</code>;
}

/** What both have is spaced as in `after`. */
function changesBetween(before: string, after: string): ArrayChange<string>[] {
  // The added space lets the last move match one that has others after it.
  const tokensOf = (text: string): string[] => `${text} `.match(TOKEN) ?? [];
  return diffArrays(tokensOf(before), tokensOf(after), { comparator: (a, b) => a.trim() === b.trim() });
}

function marked(Tag: "mark" | "ins", { value }: ArrayChange<string>): JSX.Element {
  const text = value.join("");
  const moves = text.trimEnd();
  return (
    <>
      <Tag>{moves}</Tag>
      {text.slice(moves.length)}
    </>
  );
}
