import type { JSX } from "preact";
import { holdName, HOLDS, MASK_NAMES, MASK_TITLES, readMask, type Hold } from "../../core/puzzle/index.js";
import { Checkbox, ErrorMessage, Select, type Choices } from "../ui/controls.js";
import { isCubeState } from "../ui/player/timeline.js";
import type { PartProps, PreviewOptions } from "./options.js";

const HOLD_CHOICES = HOLDS.map((hold) => [holdName(hold), holdTitle(hold)] as const);
const MASK_CHOICES = MASK_NAMES.map((name) => [name, MASK_TITLES[name]] as const);
const PALETTE_CHOICES = [
  [null, "As in settings"],
  ["standard", "Standard"],
  ["colour-blind", "Colour-blind"],
] as const;

export function Appearance(props: PartProps & { readonly usualHold: Hold }): JSX.Element {
  const { model, options, choose, usualHold } = props;
  const { subject } = model;
  const takesMask = isCubeState(subject);
  const takesHold = takesMask || subject.puzzle.geometry?.takesHold;
  const isMaskWrong = options.customMask.trim() !== "" && readMask(options.customMask) === undefined;
  const automatic = `Automatic (${holdName(usualHold).replace(" ", ", ")})`;
  const select = <Name extends keyof PreviewOptions>(
    name: Name,
    label: string,
    choices: Choices<PreviewOptions[Name]>,
  ): JSX.Element => (
    <label>
      {label}
      <Select {...{ label, choices }} value={options[name]} onChange={(value) => choose({ [name]: value })} />
    </label>
  );
  return (
    <section class="drawer appearance" aria-label="Appearance">
      {takesHold && select("hold", "Hold", [[null, automatic], ...HOLD_CHOICES])}
      {takesMask && select("mask", "Mask", [...MASK_CHOICES, ["custom", "Custom…"]])}
      {takesMask && options.mask === "custom" && (
        <label>
          Pieces
          <input
            type="text"
            placeholder="UF UFR FR"
            spellcheck={false}
            aria-invalid={isMaskWrong}
            value={options.customMask}
            onInput={({ currentTarget }) => choose({ customMask: currentTarget.value })}
          />
        </label>
      )}
      {takesMask && options.mask === "custom" && isMaskWrong && (
        <ErrorMessage>Name the pieces to keep in colour by their faces, such as UF UFR FR.</ErrorMessage>
      )}
      {model.alg?.solve?.side && options.mask === "none" && (
        <Checkbox checked={options.focuses} onChange={(focuses) => choose({ focuses })}>
          Colour only what an EO or DR needs
        </Checkbox>
      )}
      {select("palette", "Palette", PALETTE_CHOICES)}
      <Checkbox checked={options.hints} onChange={(hints) => choose({ hints })}>
        Hint stickers for the hidden faces
      </Checkbox>
    </section>
  );
}

function holdTitle(hold: Hold): string {
  const name = holdName(hold);
  return `${name.charAt(0).toUpperCase()}${name.slice(1).replace(" ", " top, ")} front`;
}
