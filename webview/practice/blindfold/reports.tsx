import type { JSX } from "preact";
import {
  GROUP_TITLES,
  groupsIn,
  memoSummary,
  sourceText,
  turnedText,
  type MemoReport,
  type Review,
  type SolveReport,
} from "../../../core/blindfold/index.js";
import { resultText } from "../../../core/practice/index.js";
import { ErrorMessage } from "../../ui/controls.js";
import { CopyButton } from "../../ui/copyButton.js";
import { usePractice } from "../pageContext.js";
import { Table } from "../table.js";

export function MemoView({ memo }: { readonly memo: MemoReport }): JSX.Element {
  const hasBreaks = groupsIn(memo).some(([, { breaks }]) => breaks.length > 0);
  return (
    <>
      <h2>Memo</h2>
      <dl class="memo">
        {groupsIn(memo).map(([name, { buffer, pairs, twists, flips }]) => (
          <>
            <dt>
              {GROUP_TITLES[name]} <span class="muted">{buffer}</span>
            </dt>
            <dd>
              {pairs.map((pair) => (
                <span class="pair">
                  <strong>{pair.buffer ? `(${pair.buffer}) ${pair.letters}` : pair.letters}</strong>
                  {pair.word}{" "}
                </span>
              ))}
              <span>{turnedText(twists, flips) || (pairs.length === 0 && "solved")}</span>
            </dd>
          </>
        ))}
      </dl>
      <p class="muted">
        {memoSummary(memo)} {hasBreaks && "A * marks a cycle break."}
      </p>
    </>
  );
}

export function SolveView({
  solve,
  sheetCount,
}: {
  readonly solve: SolveReport;
  readonly sheetCount: number;
}): JSX.Element {
  const { host } = usePractice();
  const rows = solve.steps.map((step) => {
    const { name, alg, place = step.replaces } = step;
    const source = sourceText(step, sheetCount > 1);
    return [
      name,
      <span class="moves">{alg}</span>,
      place && host.hasEditor ? (
        <button class="link" onClick={() => host.post({ type: "showAlg", ...place })}>
          {source}
        </button>
      ) : (
        <span class={step.replaces ? undefined : "muted"}>{source}</span>
      ),
    ];
  });
  return (
    <>
      <h2>
        Solve <CopyButton label="Copy the solution" text={solve.solution} />
      </h2>
      <Table label="Solve" head={["targets", "alg", "from"]} rows={rows} />
    </>
  );
}

export function ReviewView({ review: { steps, mistake } }: { readonly review: Review }): JSX.Element {
  const rows = steps.map(({ name, start, moves, ms }, index) => [
    `${index + 1}. ${name}`,
    <span class="moves">{moves}</span>,
    ms === undefined ? `turn ${start}` : resultText(ms),
  ]);
  return (
    <>
      <h2>Review</h2>
      {mistake ? (
        <ErrorMessage>
          {mistake.message} See turn {mistake.move}.
        </ErrorMessage>
      ) : (
        <p role="status">The turns solve the cube.</p>
      )}
      {rows.length > 0 && (
        <Table
          label="Algs"
          head={["algs", "turns", steps[0]!.ms === undefined ? "from" : "time"]}
          rows={rows}
        />
      )}
    </>
  );
}
