import type { JSX } from "preact";
import type { PreviewMode } from "../../protocol/preview.js";
import { IconButton, Segments } from "../ui/controls.js";
import { isCubeState } from "../ui/player/timeline.js";
import { sideShown, withMode, withSide, type NissSide } from "./model.js";
import type { PartProps, PreviewOptions } from "./options.js";

export function Header({ model, update, options: { drawer }, choose }: PartProps): JSX.Element {
  const { alg, mode, subject } = model;
  const side = sideShown(model);
  const toggle = (name: PreviewOptions["drawer"]): { pressed: boolean; onClick: () => void } => ({
    pressed: drawer === name,
    onClick: () => choose({ drawer: drawer === name ? null : name }),
  });
  return (
    <header class="title-bar">
      <h1 title={alg?.label ?? undefined}>
        {alg?.label}{" "}
        <small>{isCubeState(subject) ? subject.cube.name.replaceAll("x", "×") : subject.puzzle.title}</small>
      </h1>
      {side && (
        <Segments<NissSide>
          label="Scramble"
          value={side}
          choices={[
            ["normal", "Normal", "The position on the normal scramble"],
            ["inverse", "Inverse", "The position on the inverse scramble"],
          ]}
          onChange={(chosen) => update((now) => withSide(now, chosen))}
        />
      )}
      {!alg?.solve && (
        <Segments<PreviewMode>
          label="Show"
          value={mode}
          choices={[
            ["alg", "Alg", `What the alg does to a solved ${isCubeState(subject) ? "cube" : "puzzle"}`],
            ["case", "Case", "The case that the alg solves"],
          ]}
          onChange={(chosen) => update((now) => withMode(now, chosen))}
        />
      )}
      {isCubeState(subject) && (
        <IconButton icon="record-keys" label="Keyboard cube" {...toggle("keyboard")} />
      )}
      <IconButton icon="settings" label="Appearance" {...toggle("appearance")} />
    </header>
  );
}
