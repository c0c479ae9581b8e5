import type { ComponentChildren, JSX } from "preact";
import { FMC_STEP_NAMES, FMC_STEPS } from "../../../core/fmc/index.js";
import { MAX_CHAIN_LIMITS, type ChainLimits } from "../../../protocol/fmc.js";
import { Segments, Select, type Choices } from "../../ui/controls.js";
import { FormRow } from "../../ui/fields.js";
import { NOTATION_INPUT } from "../../ui/touch.js";
import { bind, type FormProps } from "../inputs.js";
import { splitPasted } from "./attempt.js";

const TASKS = [
  ["steps", "Steps", "The next steps, each with its best finish"],
  ["solve", "Solve", "A whole solution by way of EO and DR"],
  ["review", "Review", "What you missed at each EO and DR"],
  ["insertions", "Insertions", "Finish a skeleton, or shorten a solution"],
] as const;
const STEPS = [
  [null, "Next step"],
  ...FMC_STEP_NAMES.map((step) => [step, capitalised(FMC_STEPS[step].title)] as const),
] as const;
const NISS_CHOICES = [
  ["never", "No NISS"],
  ["before", "NISS before a step"],
  ["within", "NISS within a step"],
] as const;
const SECONDS = [1, 10, 60, 600].map((seconds) => [seconds, `For ${seconds} s`] as const);

/** `children` go below the attempt's lines. */
export function FmcForm({
  children,
  ...form
}: FormProps & { readonly children: ComponentChildren }): JSX.Element {
  const { fmcTask: task, fmcLimits: limits } = form.inputs;
  const hasScramble = form.inputs.fmcScramble.trim() !== "";
  const limit = <Name extends keyof ChainLimits>(
    name: Name,
    label: string,
    choices: Choices<ChainLimits[Name]>,
  ): JSX.Element => (
    <Select
      {...{ label, choices }}
      value={limits[name]}
      onChange={(value) => form.change({ fmcLimits: { ...limits, [name]: value } })}
    />
  );
  return (
    <div class="form">
      <LinesRow
        label="Scramble"
        placeholder="Type or paste a scramble"
        {...bind(form, "fmcScramble")}
        onChange={(fmcScramble) => form.change(splitPasted(fmcScramble) ?? { fmcScramble })}
      />
      <LinesRow
        label="Moves"
        placeholder="Choose a step below, or type your own. Moves in parentheses are on the inverse scramble."
        {...bind(form, "fmcLines")}
        onChange={(fmcLines) => form.change((!hasScramble && splitPasted(fmcLines)) || { fmcLines })}
      />
      {children}
      <FormRow label="Find">
        <Segments label="Find" choices={TASKS} {...bind(form, "fmcTask")} />
        {task === "steps" && <Select label="Step" choices={STEPS} {...bind(form, "fmcStep")} />}
        {task !== "insertions" && limit("niss", "NISS", NISS_CHOICES)}
        {task === "solve" && (
          <>
            {limit("eo", "Most moves to EO", lengthsUpTo("eo"))}
            {limit("dr", "Most moves to DR", lengthsUpTo("dr"))}
            {limit("seconds", "Time", SECONDS)}
          </>
        )}
      </FormRow>
    </div>
  );
}

interface LinesRowProps {
  readonly label: string;
  readonly placeholder: string;
  readonly value: string;
  readonly problem: string | undefined;
  readonly onChange: (value: string) => void;
}

function LinesRow({ label, placeholder, value, problem, onChange }: LinesRowProps): JSX.Element {
  return (
    <FormRow {...{ label, problem }}>
      <textarea
        {...NOTATION_INPUT}
        {...{ placeholder, value }}
        aria-label={label}
        aria-invalid={problem !== undefined}
        aria-description={problem}
        rows={Math.max(2, value.split("\n").length)}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </FormRow>
  );
}

function lengthsUpTo(step: "eo" | "dr"): Choices<number> {
  return Array.from({ length: MAX_CHAIN_LIMITS[step] }, (_, index) => [
    index + 1,
    `${step.toUpperCase()} in ${index + 1}`,
  ]);
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
