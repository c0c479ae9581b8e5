import type { JSX } from "preact";
import { secondsText } from "../../core/smartcube/index.js";
import type { RecorderView, RecordedAlgView, DuplicateAlg } from "../../protocol/smartCube.js";
import { Button } from "../ui/button.js";
import { counted, formatFigure, joinStatus } from "../ui/figures.js";
import type { SmartCubeHost } from "./useBluetooth.js";

type WithHost<View> = View & { readonly host: SmartCubeHost };

/** The alg that is being turned, or else the last one. */
export function RecorderCard({ host, isRecording, moves, take }: WithHost<RecorderView>): JSX.Element | null {
  if (take && moves === "") return <RecordedAlgCard host={host} {...take} />;
  if (!isRecording) return null;
  return (
    <section class="card" aria-label="Recording">
      {moves === "" ? (
        <p class="muted">Turn the cube. The moves appear at the cursor.</p>
      ) : (
        <p class="moves">{moves}</p>
      )}
    </section>
  );
}

function RecordedAlgCard({ host, ...alg }: WithHost<RecordedAlgView>): JSX.Element {
  const { spellings, chosen, caseName, ms, turnCount, twin } = alg;
  const spell = (index: number): void => host.post({ type: "spell", index });
  const pace = ms > 0 ? `${formatFigure((1000 * (turnCount - 1)) / ms, 1)} a second` : "";
  return (
    <section class="card" aria-label="The last recording">
      <div class="heading" role="status">
        <h1>{caseName ?? "Recorded"}</h1>
        <p>{joinStatus(secondsText(ms), counted(turnCount, "turn"), pace)}</p>
      </div>
      <div class="spellings" role="group" aria-label="Spellings">
        {spellings.map(({ text, effort }, index) => (
          <button aria-pressed={index === chosen} disabled={chosen === null} onClick={() => spell(index)}>
            <span class="moves">{text}</span>
            <span class="muted" title="Effort: lower is easier">
              {formatFigure(effort, 1)}
            </span>
          </button>
        ))}
      </div>
      {twin && (
        <p class="twin">
          <span>
            {duplicateText(twin)} <span class="moves">{twin.text}</span>
          </span>
          <Button onClick={() => host.post({ type: "act", action: "showTwin" })}>Show</Button>
        </p>
      )}
    </section>
  );
}

function duplicateText({ line, label, ms }: DuplicateAlg): string {
  return `Already on line ${line}${label ? `, as ${label}` : ""}${ms === null ? "" : `, in ${secondsText(ms)}`}:`;
}
