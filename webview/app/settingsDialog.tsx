// The web app's settings, in a modal dialog. The shell loads this file when it is first asked for.
import { render, type ComponentChildren, type JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Palette, PaletteName } from "../../core/picture/index.js";
import { COLOURS } from "../../core/puzzle/index.js";
import { fieldsOf, withCommas, type Fields } from "../../core/util/index.js";
import { readSettings } from "../../protocol/settings.js";
import { Button } from "../ui/button.js";
import { ErrorMessage, IconButton, Segments, Select } from "../ui/controls.js";
import { HandsSelect } from "../ui/estimate.js";
import { CLUB_ADDRESS } from "./clubAddress.js";
import { changeSettings, onSettingsChange, settingsSection } from "./settings.js";
import "./settingsDialog.css";

const PALETTES = [
  ["standard", "Standard"],
  ["colour-blind", "Colour-blind"],
] as const;

const MEGABYTE_CHOICES = [100, 200, 400, 1000, 2000, 4000];

export function showSettings(): void {
  if (document.querySelector("dialog.settings[open]")) return;
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = "settings";
  dialog.ariaLabel = "Settings";
  // The contents fill the dialog, so a click on the dialog itself is on its backdrop.
  dialog.onclick = ({ target }) => target === dialog && dialog.close();
  // The page behind listens for its shortcuts on the document.
  dialog.onkeydown = dialog.onkeyup = dialog.onpaste = (event: Event) => event.stopPropagation();
  dialog.onclose = () => {
    render(null, dialog);
    dialog.remove();
  };
  render(<SettingsForm onClose={() => dialog.close()} />, dialog);
  dialog.showModal();
}

function SettingsForm({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const [section, setSection] = useState(settingsSection);
  const [isStored, setStored] = useState(true);
  useLayoutEffect(() => onSettingsChange(() => setSection(settingsSection())), []);
  const change = (changes: Fields): void => setStored(changeSettings(changes));
  const { palette, hands, search } = readSettings(section);

  return (
    <div>
      <div class="settings-title">
        <h2>Settings</h2>
        <IconButton icon="close" label="Close" keys="Escape" onClick={onClose} />
      </div>
      {!isStored && (
        <ErrorMessage>
          The browser's storage is full or turned off, so these settings last only until you leave this page.
        </ErrorMessage>
      )}
      <Setting title="Colours" help="Choose a sticker to match it to your own cube.">
        <Segments<PaletteName>
          label="Colours"
          choices={PALETTES}
          value={section.palette === "colour-blind" ? "colour-blind" : "standard"}
          onChange={(name) => change({ palette: name })}
        />
        <CustomColours
          palette={palette}
          custom={fieldsOf(section.customColours)}
          onChange={(customColours) => change({ customColours })}
        />
      </Setting>
      <Setting title="Hands" help="How you turn, for estimates of effort.">
        <HandsSelect hands={hands} onChange={(chosen) => change({ hands: chosen })} />
      </Setting>
      <Setting
        title="Search memory"
        help="The most that a search may use. More makes deep searches quicker, but a phone may close a page that takes too much."
      >
        <MemorySelect
          megabytes={search.megabytes}
          onChange={(memory) => change({ search: { ...fieldsOf(section.search), memory } })}
        />
      </Setting>
      <p class="settings-about">
        Your files, solves and settings stay on this device
        {CLUB_ADDRESS && ", except for the solves that you make for the club"}.{" "}
        <a href="third-party-notices.txt" target="_blank">
          Third-party notices
        </a>
      </p>
    </div>
  );
}

interface SettingProps {
  readonly title: string;
  readonly help: string;
  readonly children: ComponentChildren;
}

function Setting({ title, help, children }: SettingProps): JSX.Element {
  return (
    <section>
      <h3>{title}</h3>
      <p class="muted">{help}</p>
      {children}
    </section>
  );
}

interface CustomColoursProps {
  /** With the custom colours already in it. */
  readonly palette: Palette;
  readonly custom: Fields;
  readonly onChange: (custom: Fields) => void;
}

function CustomColours({ palette, custom, onChange }: CustomColoursProps): JSX.Element {
  return (
    <div class="settings-colours">
      {COLOURS.map((colour) => (
        <input
          type="color"
          aria-label={`Colour of the ${colour} stickers`}
          title={`Colour of the ${colour} stickers`}
          value={palette[colour]}
          onChange={({ currentTarget }) => onChange({ ...custom, [colour]: currentTarget.value })}
        />
      ))}
      <Button disabled={Object.keys(custom).length === 0} onClick={() => onChange({})}>
        Reset
      </Button>
    </div>
  );
}

interface MemorySelectProps {
  /** Undefined leaves the choice to the engine. */
  readonly megabytes: number | undefined;
  readonly onChange: (megabytes: number | undefined) => void;
}

function MemorySelect({ megabytes, onChange }: MemorySelectProps): JSX.Element {
  const sizes = [...new Set([...MEGABYTE_CHOICES, ...(megabytes ? [megabytes] : [])])].sort((a, b) => a - b);
  const choices = sizes.map((size) => [size, `${withCommas(size)} MB`] as const);
  return (
    <Select<number | undefined>
      label="Search memory"
      value={megabytes}
      choices={[[undefined, "Automatic, to suit this device"], ...choices]}
      onChange={onChange}
    />
  );
}
