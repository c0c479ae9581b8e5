import type { JSX } from "preact";
import type { Palette } from "../../core/picture/index.js";
import { holdName, readHold, WHITE_TOP } from "../../core/puzzle/index.js";
import type { CursorState } from "../../protocol/solver.js";
import { Button } from "../ui/button.js";
import { Segments, Select } from "../ui/controls.js";
import { HoldSelect, SizeSelect } from "../ui/cubeSelects.js";
import { FormRow, TextField } from "../ui/fields.js";
import { useCommonHost } from "../ui/page.js";
import { Painter, SizeAndHold, type PaintingModel } from "../ui/painter/painter.js";
import { blankPainting } from "../ui/painter/painting.js";
import { bind, type FormProps, type Inputs } from "./inputs.js";
import { ScrambleBox } from "./scrambleBox.js";
import { readingOf } from "./start.js";

export interface Sources {
  /** Where the cursor is now. */
  readonly cursor: CursorState | null;
  readonly painter: PaintingModel;
}

interface StateFormProps extends FormProps, Sources {
  readonly palette: Palette;
  readonly problem: string | undefined;
}

const SOURCES = [
  ["cursor", "Cursor", "The cube at the cursor in your sheet"],
  ["scramble", "Scramble", "Type moves, or paste a sticker string"],
  ["stickers", "Stickers", "Paint the cube"],
] as const;

/** Where the cube to solve comes from. */
export function StateForm(props: StateFormProps): JSX.Element {
  const { inputs, change } = props;
  const { hasEditor } = useCommonHost();
  const Source = { cursor: FromCursor, scramble: FromScramble, stickers: FromStickers }[inputs.source];
  const areChoicesBelow = !hasEditor && inputs.source === "scramble";
  return (
    <>
      <FormRow label="State">
        <Segments
          label="State"
          value={inputs.source}
          choices={SOURCES.filter(([source]) => hasEditor || source !== "cursor")}
          onChange={(source) => change({ source, pinned: null, showsNet: true })}
        />
        {!areChoicesBelow && <SourceChoices {...props} />}
      </FormRow>
      <Source {...props} />
      {areChoicesBelow && (
        <FormRow label="Cube">
          <SourceChoices {...props} />
        </FormRow>
      )}
    </>
  );
}

function SourceChoices({ inputs, change, cursor, painter }: StateFormProps): JSX.Element | null {
  if (inputs.source === "scramble") {
    return (
      <div class="row-controls">
        <SizeSelect value={inputs.size} onChange={(size) => change({ size })} />
        <HoldSelect
          value={readHold(inputs.hold) ?? WHITE_TOP}
          onChange={(hold) => change({ hold: holdName(hold) })}
        />
      </div>
    );
  }
  if (inputs.source === "stickers") {
    if (!inputs.showsNet) {
      return (
        <button class="link" onClick={() => change({ showsNet: true })}>
          Edit the Stickers
        </button>
      );
    }
    const { cube, hold } = painter.painting;
    return (
      <div class="row-controls">
        <SizeAndHold {...painter} />
        <Button tooltip="Clear the stickers" onClick={() => painter.show(blankPainting(cube, hold))}>
          Blank
        </Button>
      </div>
    );
  }
  const cursorState = inputs.pinned ?? cursor;
  if (!cursorState?.case) return null;
  return (
    <Select<Inputs["reading"]>
      label="What to solve"
      value={readingOf(cursorState, inputs.reading)}
      choices={[
        ["case", "The case that the alg solves"],
        ["moves", "The cube after the moves"],
      ]}
      onChange={(reading) => change({ reading })}
    />
  );
}

function FromCursor({ inputs: { pinned }, change, cursor }: StateFormProps): JSX.Element {
  const cursorState = pinned ?? cursor;
  const hasMoved = pinned && cursor && JSON.stringify(pinned) !== JSON.stringify(cursor);
  return (
    <FormRow label="">
      <span class="whereabouts">
        {cursorState?.label && <strong>{cursorState.label} </strong>}
        {cursorState?.place ?? "Put the cursor in an alg or a solve."}
        {cursorState?.side === "inverse" && ", on the inverse scramble"}
      </span>
      {hasMoved && (
        <button class="link" title={cursor.place} onClick={() => change({ pinned: null })}>
          Go On from the Cursor
        </button>
      )}
    </FormRow>
  );
}

function FromScramble(form: StateFormProps): JSX.Element {
  const problem = form.inputs.scramble.trim() === "" ? undefined : form.problem;
  if (!useCommonHost().hasEditor) return <ScrambleBox {...bind(form, "scramble")} problem={problem} />;
  return (
    <FormRow label="" problem={problem}>
      <TextField
        label="Scramble"
        placeholder="Moves, or a sticker string"
        {...bind(form, "scramble")}
        problem={problem}
      />
    </FormRow>
  );
}

function FromStickers({ inputs, painter, palette }: StateFormProps): JSX.Element | null {
  if (!inputs.showsNet) return null;
  const keepFromPlayer = (event: KeyboardEvent): void => {
    if (event.defaultPrevented) event.stopPropagation();
  };
  return (
    <div class="painting" onKeyDown={keepFromPlayer}>
      <Painter {...painter} palette={palette} />
    </div>
  );
}
