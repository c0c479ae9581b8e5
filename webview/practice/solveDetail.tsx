import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  countsInStatistics,
  DNF,
  performanceText,
  PLUS_TWO,
  type SolvePhase,
  type SolveRecord,
} from "../../core/practice/index.js";
import { Button } from "../ui/button.js";
import { IconButton, ErrorMessage, Segments } from "../ui/controls.js";
import { CopyButton } from "../ui/copyButton.js";
import { TextField } from "../ui/fields.js";
import { joinStatus } from "../ui/figures.js";
import { useKeys } from "../ui/hooks.js";
import { SplitBar } from "./charts.js";
import { useQuery, usePractice } from "./pageContext.js";
import { PhaseTable, Replay } from "./replay.js";
import { StartsCard } from "./startsCard.js";

interface SolveProps {
  readonly solve: SolveRecord;
}

interface DetailProps {
  readonly id: string;
  readonly onClose: () => void;
}

const PENALTIES = [
  [0, "OK"],
  [PLUS_TWO, "+2"],
  [DNF, "DNF"],
] as const;

export function SolveDetail({ id, onClose }: DetailProps): JSX.Element {
  const { host, ask, change, revision, mirror } = usePractice();
  const found = useQuery(() => ask({ type: "solve", id }), [revision]);
  const [comment, setComment] = useState<string>();
  const [isDeleting, setDeleting] = useState(false);
  useKeys(({ code }) => code === "Escape" && (onClose(), true));
  if (!found) return <section class="detail" />;

  const { solve, size } = found;
  const when = new Date(solve.at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const isVerified = solve.moves !== undefined && !solve.fault && size !== null;
  return (
    <section class="detail" aria-label="Solve" ref={reveal}>
      <div class="toolbar">
        <IconButton icon="arrow-left" label="Back to the timer" keys="Escape" onClick={onClose} />
        <div class="heading">
          <h1>{performanceText(solve)}</h1>
          <p>
            {joinStatus(
              solve.at > 0 ? when : "",
              solve.step ? `${solve.step} only` : "",
              isVerified ? "verified by its moves" : "",
            )}
          </p>
        </div>
        <Penalties solve={solve} />
        {isVerified && !solve.step && (
          <Button
            icon={host.hasEditor ? "go-to-file" : "desktop-download"}
            onClick={() => host.post({ type: "actOn", action: "reconstruct", id })}
          >
            {host.hasEditor ? "Open as a Sheet" : "Download as a Sheet"}
          </Button>
        )}
        {isDeleting ? (
          <Button primary onClick={() => void change({ type: "edit", id, isDeleted: true }).then(onClose)}>
            Delete It
          </Button>
        ) : (
          <IconButton icon="trash" label="Delete the solve" onClick={() => setDeleting(true)} />
        )}
      </div>
      {!countsInStatistics(solve) && <ErrorMessage>{solve.fault} It counts for nothing.</ErrorMessage>}
      <p class="moves">
        {solve.scramble} <CopyButton label="Copy the scramble" text={solve.scramble} />
      </p>
      <div class="comment" onChange={() => void change({ type: "edit", id, comment })}>
        <TextField
          label="Comment"
          placeholder="Comment"
          value={comment ?? solve.comment ?? ""}
          onChange={setComment}
        />
      </div>
      {size !== null && size <= 3 && !solve.step && solve.scramble.trim() !== "" && (
        <StartsCard scramble={solve.scramble} size={size} />
      )}
      {solve.phases && <SplitBar phases={solve.phases} />}
      <div class="detail-columns">
        {solve.phases && <ComparedPhases id={id} phases={solve.phases} />}
        {size !== null && <Replay {...{ solve, size }} palette={mirror.palette} />}
      </div>
    </section>
  );
}

/** In a narrow page, the list that the solve was chosen from is far below. */
function reveal(detail: HTMLElement | null): void {
  detail?.parentElement!.scrollTo({ top: 0 });
}

export function Penalties({ solve: { id, penalty } }: SolveProps): JSX.Element {
  const { change } = usePractice();
  return (
    <Segments
      label="Penalty"
      value={penalty}
      choices={PENALTIES}
      onChange={(chosen) => void change({ type: "edit", id, penalty: chosen })}
    />
  );
}

function ComparedPhases({
  id,
  phases,
}: {
  readonly id: string;
  readonly phases: readonly SolvePhase[];
}): JSX.Element {
  const { ask } = usePractice();
  const needed = useQuery(() => ask({ type: "needed", id }), [id]);
  return <PhaseTable phases={phases} needed={(index) => (needed ? (needed[index] ?? "–") : "…")} />;
}
