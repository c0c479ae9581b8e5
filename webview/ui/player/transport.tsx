import type { JSX } from "preact";
import { IconButton, Select } from "../controls.js";
import { useKeys } from "../hooks.js";
import {
  playbackPosition,
  release,
  scrub,
  seek,
  SPEEDS,
  step,
  togglePlaying,
  type Player,
  type PlayerCommand,
} from "./player.js";
import type { PuzzleState } from "./timeline.js";
import "./player.css";

/** Each command, by the `code` of its key, with the name of that key. */
const SHORTCUTS: Readonly<Record<string, readonly [keys: string, command: PlayerCommand]>> = {
  Home: ["Home", (player) => seek(player, 0)],
  ArrowLeft: ["←", (player) => step(player, -1)],
  Space: ["Space", togglePlaying],
  ArrowRight: ["→", (player) => step(player, 1)],
  End: ["End", (player) => seek(player, Infinity)],
};

interface TransportProps {
  readonly player: Player<PuzzleState>;
  readonly onCommand: (command: PlayerCommand) => void;
  readonly onSpeed: (speed: number) => void;
}

/** The scrubber and the buttons of a player. Their keys work from anywhere in the page. */
export function Transport({ player, onCommand, onSpeed }: TransportProps): JSX.Element {
  const { index, timeline, status, speed } = player;
  const { length } = timeline.moves;
  const position = playbackPosition(player);
  const [playIcon, playLabel] = status === "playing" ? ["debug-pause", "Pause"] : ["play", "Play"];
  const button = (code: string, icon: string, label: string, disabled: boolean): JSX.Element => {
    const [keys, command] = SHORTCUTS[code]!;
    const onClick = (): void => onCommand(command);
    return <IconButton {...{ icon, label, keys, disabled, onClick }} primary={code === "Space"} />;
  };

  useKeys(({ code }) => {
    const command = SHORTCUTS[code]?.[1];
    if (command) onCommand(command);
    return command !== undefined;
  });

  return (
    <div class="transport">
      <input
        type="range"
        class="scrubber"
        aria-label="Position in the alg"
        aria-valuetext={`Move ${index} of ${length}`}
        max={length}
        step="any"
        value={position}
        disabled={length === 0}
        style={{ "--done": length === 0 ? 0 : position / length }}
        onInput={({ currentTarget: { valueAsNumber } }) => onCommand((now) => scrub(now, valueAsNumber))}
        onChange={() => onCommand(release)}
        onPointerUp={() => onCommand(release)}
      />
      <span class="transport-count">
        {index.toLocaleString("en")} / {length.toLocaleString("en")}
      </span>
      <div class="transport-buttons">
        {button("Home", "debug-reverse-continue", "Go to start", index === 0)}
        {button("ArrowLeft", "chevron-left", "Step back", index === 0)}
        {button("Space", playIcon, playLabel, length === 0)}
        {button("ArrowRight", "chevron-right", "Step forward", index === length)}
        {button("End", "debug-continue", "Go to end", index === length)}
      </div>
      <Select
        label="Speed"
        value={speed}
        choices={SPEEDS.map((each) => [each, `${each}×`])}
        onChange={onSpeed}
      />
    </div>
  );
}
