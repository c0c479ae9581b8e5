import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/button.js";
import { ErrorMessage, IconButton } from "../ui/controls.js";
import { isTouchScreen, NOTATION_INPUT } from "../ui/touch.js";

interface ScrambleBoxProps {
  readonly value: string;
  readonly problem: string | undefined;
  readonly onChange: (value: string) => void;
}

/** The web app's field for a scramble. It wraps, so that a phone shows all of the moves. */
export function ScrambleBox({ value, problem, onChange }: ScrambleBoxProps): JSX.Element {
  const [isRefused, setRefused] = useState(false);

  function enter(text: string): void {
    setRefused(false);
    onChange(text);
  }

  async function paste(): Promise<void> {
    try {
      enter((await navigator.clipboard.readText()).trim());
    } catch {
      setRefused(true);
    }
  }

  return (
    <div class="scramble-box">
      <textarea
        {...NOTATION_INPUT}
        aria-label="Scramble"
        aria-invalid={problem !== undefined}
        aria-description={problem}
        placeholder="Type or paste a scramble, such as R U R' F2"
        autocapitalize="characters"
        enterkeyhint="go"
        autofocus={!isTouchScreen() && value === ""}
        rows={2}
        value={value}
        onInput={({ currentTarget }) => enter(currentTarget.value)}
      />
      {value !== "" && <IconButton icon="close" label="Clear the scramble" onClick={() => enter("")} />}
      {value === "" && (
        <Button icon="clippy" onClick={() => void paste()}>
          Paste
        </Button>
      )}
      {isRefused && (
        <ErrorMessage>The browser would not read the clipboard. Paste into the field.</ErrorMessage>
      )}
      {problem && <ErrorMessage>{problem}</ErrorMessage>}
    </div>
  );
}
