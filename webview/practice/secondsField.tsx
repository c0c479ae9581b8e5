import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TextField } from "../ui/fields.js";
import { MAX_SECONDS, MIN_SECONDS, usePractice } from "./pageContext.js";

interface SecondsFieldProps {
  readonly label: string;
  readonly choice: keyof typeof MIN_SECONDS;
}

export function SecondsField({ label, choice }: SecondsFieldProps): JSX.Element {
  const { choices, choose } = usePractice();
  const [text, setText] = useState(String(choices[choice]));
  const min = MIN_SECONDS[choice];
  const isValid = (typed: string): boolean => Number(typed) >= min && Number(typed) <= MAX_SECONDS;

  function change(typed: string): void {
    setText(typed);
    if (isValid(typed)) choose({ [choice]: Number(typed) });
  }

  const problem = isValid(text) ? undefined : `Give seconds, from ${min} to ${MAX_SECONDS}.`;
  return (
    <span class="seconds" title={problem}>
      <span aria-hidden>{label}</span>
      <TextField label={label} value={text} placeholder="" isNumber problem={problem} onChange={change} /> s
    </span>
  );
}
