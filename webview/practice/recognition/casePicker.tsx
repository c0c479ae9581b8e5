import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { typedNamesOf, type NamedCase } from "../../../core/cases/index.js";
import { useDocumentEvent } from "../../ui/hooks.js";
import { consume, hasModifier } from "../../ui/keys.js";
import { CaseIcon } from "./pictures.js";

/** With more cases than this, a family is picked first. */
const MAX_BUTTONS = 72;

interface PickerProps {
  readonly label: string;
  readonly cases: readonly NamedCase[];
  readonly chosen?: NamedCase;
  /** For cases that everyone knows by name. */
  readonly hidesIcons?: boolean;
  readonly disabled?: boolean;
  /** Called at each letter of a name, and at a tap on a case. */
  readonly onInput?: () => void;
  readonly onPick: (named: NamedCase) => void;
}

/** Picks a case by a tap, or by typing its name. A name that starts another one, as OLL 2 does, needs Enter. */
export function CasePicker({
  label,
  cases,
  chosen,
  hidesIcons,
  disabled,
  onInput,
  onPick,
}: PickerProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const [family, setFamily] = useState<string>();
  const matching = (text: string): NamedCase[] =>
    cases.filter((named) => typedNamesOf(named).some((name) => name.startsWith(text)));
  const exactly = (text: string): NamedCase | undefined =>
    cases.find((named) => typedNamesOf(named).includes(text));

  function pick(named: NamedCase): void {
    if (disabled) return;
    setTyped("");
    if (!chosen) setFamily(undefined);
    onPick(named);
  }

  function tap(named: NamedCase): void {
    onInput?.();
    pick(named);
  }

  function openFamily(name: string): void {
    setFamily(name);
    setTyped("");
  }

  function type(text: string): void {
    const [matches, exact] = [matching(text), exactly(text)];
    if (matches.length === 0) return;
    onInput?.();
    if (exact && matches.length === 1) pick(exact);
    else setTyped(text);
  }

  useDocumentEvent("keydown", (event) => {
    const { key, target, repeat } = event;
    if (disabled || repeat || hasModifier(event) || (target as Element).matches("input, select")) return;
    const [first, second] = matching(typed);
    const meant = exactly(typed) ?? (second ? undefined : first);
    if (/^[a-z\d-]$/i.test(key)) type(typed + key.toLowerCase());
    else if (typed === "") return;
    else if (key === "Backspace") setTyped(typed.slice(0, -1));
    else if (key === "Enter" && meant) pick(meant);
    else if (key !== " " && key !== "Enter") return;
    consume(event);
  });

  const isLong = cases.length > MAX_BUTTONS;
  const matches = matching(typed);
  const shown = !isLong
    ? cases
    : typed
      ? matches.slice(0, MAX_BUTTONS)
      : cases.filter((named) => named.family === family);
  return (
    <div class="case-picker">
      <p class="muted" role="status">
        {typed === ""
          ? "Tap a case, or type its name."
          : `Typed ${typed}. Enter takes it, and Backspace takes it back.`}
      </p>
      {isLong && (
        <div role="group" aria-label="Families">
          {[...new Set(cases.map((named) => named.family))].map((each) => (
            <button aria-pressed={each === family} onClick={() => openFamily(each)}>
              {each}
            </button>
          ))}
        </div>
      )}
      <div role="group" aria-label={label}>
        {shown.map((named) => (
          <button
            key={named}
            aria-pressed={chosen && named === chosen}
            aria-disabled={disabled}
            class={matches.includes(named) ? undefined : "ruled-out"}
            onClick={() => tap(named)}
          >
            {!hidesIcons && <CaseIcon named={named} />}
            {named.name}
          </button>
        ))}
      </div>
    </div>
  );
}
