import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { coverageText, type MethodSettings, type ScrambleAim } from "../../../core/blindfold/index.js";
import { colourOn, holdName, HOLDS, WHITE_TOP } from "../../../core/puzzle/index.js";
import type { BlindSetup } from "../../../protocol/blindfold.js";
import { Button } from "../../ui/button.js";
import { ErrorMessage, IconButton, Segments, Select } from "../../ui/controls.js";
import { FormRow, TextRow } from "../../ui/fields.js";
import { counted } from "../../ui/figures.js";
import { usePractice, useQuery } from "../pageContext.js";

const HOLD_CHOICES = HOLDS.map(
  (hold) => [holdName(hold), `${colourOn("U", hold)} top, ${colourOn("F", hold)} front`] as const,
);
const PARITIES = [
  [undefined, "Either"],
  [true, "With"],
  [false, "Without"],
] as const;

interface FormProps {
  readonly setup: BlindSetup;
  /** On the first visit, when neither the user nor a sheet has given the hold. */
  readonly asksForHold: boolean;
}

export function MethodForm({ setup, asksForHold }: FormProps): JSX.Element {
  const { host, ask, choose } = usePractice();
  const { sheets, chosen } = setup;
  const [firstHold, setFirstHold] = useState(holdName(WHITE_TOP));
  const answer = useQuery(() => ask({ type: "blindMethod", ...setup }), [setup]);
  const { used, coverage } = answer?.ok ? answer.value : { used: chosen, coverage: [] };
  const change = (changes: MethodSettings): void => choose({ blindMethod: { ...chosen, ...changes } });
  return (
    <div class="method">
      <h2>Your sheets</h2>
      <p class="muted">
        Your algs, buffers, letters and words are read from them. Without one, you get Speffz and generated
        algs.
      </p>
      {sheets.map(({ name, algs, settings: { words = {} } }, sheet) => (
        <div class="toolbar">
          <strong>{name}</strong>
          <span class="muted">
            {counted(algs.length, "alg")}, {counted(Object.keys(words).length, "word")}
          </span>
          <IconButton
            icon="close"
            label={`Remove ${name}`}
            onClick={() => host.post({ type: "removeSheet", name, sheet })}
          />
        </div>
      ))}
      <div>
        <Button icon="add" onClick={() => host.post({ type: "sheets", action: "add" })}>
          Add a Sheet…
        </Button>
      </div>
      {coverage.length > 0 && (
        <ul aria-label="Coverage">
          {coverage.map((each) => (
            <li>
              {coverageText(each)}
              {each.kind === "pair" && each.count > 0 && ", counting inverses"}
            </li>
          ))}
        </ul>
      )}

      <h2>How you solve</h2>
      <FormRow label="Hold">
        <Select
          label="Hold"
          value={asksForHold ? firstHold : (chosen.hold ?? used.hold)}
          choices={HOLD_CHOICES}
          onChange={(hold) => (asksForHold ? setFirstHold(hold!) : change({ hold }))}
        />
      </FormRow>
      <TextRow
        label="Buffers"
        placeholder={used.buffers ?? ""}
        value={chosen.buffers ?? ""}
        onChange={(buffers) => change({ buffers })}
      />
      <TextRow
        label="Parity swap"
        placeholder={used.swap ?? ""}
        value={chosen.swap ?? ""}
        onChange={(swap) => change({ swap })}
      />
      <TextRow
        label="Break order"
        placeholder="Targets that you prefer, such as UBR UL"
        value={chosen.breakOrder ?? ""}
        onChange={(breakOrder) => change({ breakOrder })}
      />
      {answer?.ok === false && <ErrorMessage>{answer.message}</ErrorMessage>}
      {asksForHold ? (
        <div>
          <Button primary onClick={() => change({ hold: firstHold })}>
            That Is How I Solve
          </Button>
        </div>
      ) : (
        setup.size === 3 && <AimForm />
      )}
    </div>
  );
}

function AimForm(): JSX.Element {
  const { choices, choose } = usePractice();
  const { pairs = "", targets = "", breaks = "", parity } = choices.blindAim;
  const change = (changes: ScrambleAim): void => choose({ blindAim: { ...choices.blindAim, ...changes } });
  return (
    <>
      <h2>Aimed scrambles</h2>
      <TextRow
        label="Pairs"
        placeholder="AB DV, or slowest or newest"
        suggestions={["slowest", "newest"]}
        value={pairs}
        onChange={(text) => change({ pairs: text })}
      />
      <TextRow
        label="Targets"
        placeholder="Any, or such as 18-22"
        value={targets}
        onChange={(text) => change({ targets: text })}
      />
      <TextRow
        label="Breaks"
        placeholder="Any, or such as 0-1"
        value={breaks}
        onChange={(text) => change({ breaks: text })}
      />
      <FormRow label="Parity">
        <Segments
          label="Parity"
          value={parity}
          choices={PARITIES}
          onChange={(chosen) => change({ parity: chosen })}
        />
      </FormRow>
    </>
  );
}
