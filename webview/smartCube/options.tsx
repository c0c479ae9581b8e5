import type { ComponentChildren, JSX } from "preact";
import { RECORDING_OPTIONS, type RecordingOption, type SmartCubeSettings } from "../../protocol/smartCube.js";
import { Checkbox } from "../ui/controls.js";

interface OptionsProps {
  readonly settings: SmartCubeSettings;
  readonly onChange: (option: RecordingOption, isOn: boolean) => void;
  /** The choice of hold. */
  readonly children: ComponentChildren;
}

export function RecordingOptions({ settings, onChange, children }: OptionsProps): JSX.Element {
  const texts: Record<RecordingOption, string> = {
    endOnPause: `A ${settings.pauseSeconds} s pause ends an alg`,
    gesture: "D D D D starts and stops",
    keepTimes: "Keep the times of moves",
    keepPauses: "Mark pauses with a dot",
  };
  return (
    <div class="options">
      <div class="hold">
        <span aria-hidden>I hold it with</span>
        {children}
      </div>
      {RECORDING_OPTIONS.map((option) => (
        <Checkbox checked={settings[option]} onChange={(isOn) => onChange(option, isOn)}>
          {texts[option]}
        </Checkbox>
      ))}
    </div>
  );
}
