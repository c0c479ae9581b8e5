import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { drawNet, type Palette } from "../../../core/picture/index.js";
import { colourOn, COLOURS, Cube, FACES, WHITE_TOP, type Face } from "../../../core/puzzle/index.js";
import { PICTURE_SIZE } from "../../../protocol/pictures.js";
import { Icon, IconButton } from "../controls.js";
import { CopyButton } from "../copyButton.js";
import { HoldSelect, SizeSelect } from "../cubeSelects.js";
import { useDocumentEvent, useKeys } from "../hooks.js";
import { consume, undoStepOf } from "../keys.js";
import { PictureActions } from "../pictureActions.js";
import { NOTATION_INPUT } from "../touch.js";
import { Net } from "./net.js";
import { brushForKey } from "./netKeys.js";
import {
  BLANK,
  blankPainting,
  checkPainting,
  countOf,
  createPaintHistory,
  paintingOfData,
  paintsIn,
  paintStickers,
  readPainting,
  recordChange,
  redoChange,
  undoChange,
  type Brush,
  type PaintHistory,
  type Painting,
  type PaintingVerdict,
} from "./painting.js";
import "./painter.css";

/** A painting and its undo history. The page owns it, so that it can validate or replace the painting. */
export interface PaintingModel {
  readonly painting: Painting;
  readonly history: PaintHistory;
  readonly update: (change: (history: PaintHistory) => PaintHistory) => void;
  /** Replaces the painting, in one step that can be undone. */
  readonly show: (painting: Painting) => void;
}

/** Starts from a saved painting, or else from a blank 3x3x3. */
export function usePainting(saved: unknown): PaintingModel {
  const [history, update] = useState(() =>
    createPaintHistory(paintingOfData(saved) ?? blankPainting(Cube.ofSize(3), WHITE_TOP)),
  );
  const show = (next: Painting): void => update((now) => recordChange(now, () => next));
  return { painting: history.present, history, update, show };
}

export function SizeAndHold({ painting, show }: PaintingModel): JSX.Element {
  return (
    <>
      <SizeSelect
        value={painting.cube.size}
        onChange={(size) => show(blankPainting(Cube.ofSize(size), painting.hold))}
      />
      <HoldSelect value={painting.hold} onChange={(hold) => show({ ...painting, hold })} />
    </>
  );
}

/** Text in the field that is not a sticker string, or not yet. */
interface Draft {
  readonly text: string;
  readonly problem: string;
}

const ICONS: Readonly<Record<PaintingVerdict["kind"], string>> = {
  possible: "pass",
  unfinished: "edit",
  impossible: "error",
};

/** An editor for a cube's colours: brushes, the net, undo, the sticker string, and why a cube is impossible. */
export function Painter(props: PaintingModel & { readonly palette: Palette }): JSX.Element {
  const { painting, history, update, show, palette } = props;
  const { cube, hold, stickers } = painting;
  const [brush, setBrush] = useState<Brush>("U");
  const [draft, setDraft] = useState<Draft>();
  const verdict = useMemo(() => checkPainting(painting), [painting]);
  const { kind, message } = draft ? ({ kind: "impossible", message: draft.problem } as const) : verdict;

  useLayoutEffect(() => setDraft(undefined), [painting]);
  useUndoKeys(update);
  useKeys(({ key }) => {
    const typed = brushForKey(key, hold);
    if (typed) setBrush(typed);
    return typed !== undefined;
  });

  function enter(text: string): void {
    const result = readPainting(text, hold);
    setDraft(result.ok ? undefined : { text, problem: result.message });
    if (result.ok) show(result.value);
  }

  // A whole sticker string replaces the cube, wherever the focus or the caret is.
  useDocumentEvent("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (isTextField(event.target) && !readPainting(text, hold).ok) return;
    event.preventDefault();
    enter(text);
  });

  return (
    <section class="painter" aria-label="Painter">
      <Brushes {...{ painting, palette, brush }} onChoose={setBrush} />
      <Net
        {...{ painting, palette, brush }}
        suspects={verdict.kind === "impossible" ? verdict.suspects : []}
        onPaint={(places, used, stroke) =>
          update((now) => recordChange(now, (before) => paintStickers(before, places, used), stroke))
        }
      >
        <IconButton
          icon="discard"
          label="Undo"
          keys="Ctrl+Z"
          disabled={history.past.length === 0}
          onClick={() => update(undoChange)}
        />
        <IconButton
          icon="redo"
          label="Redo"
          keys="Ctrl+Y"
          disabled={history.future.length === 0}
          onClick={() => update(redoChange)}
        />
        <PictureActions
          name="net"
          svg={() => drawNet({ cube, paints: paintsIn(painting), palette, size: PICTURE_SIZE })}
        />
      </Net>
      <p class={`verdict ${kind}`} role="status">
        <Icon name={ICONS[kind]} />
        <span>{message}</span>
      </p>
      <div class="sticker-string">
        <input
          type="text"
          aria-label="Sticker string"
          title="Sticker string: the faces U R F D L B, row by row"
          placeholder="Paste a sticker string"
          aria-invalid={draft !== undefined}
          {...NOTATION_INPUT}
          value={draft?.text ?? stickers}
          onInput={({ currentTarget }) => enter(currentTarget.value)}
          onKeyDown={({ key }) => key === "Escape" && setDraft(undefined)}
        />
        <CopyButton label="Copy the sticker string" text={stickers} />
      </div>
    </section>
  );
}

function useUndoKeys(update: PaintingModel["update"]): void {
  useDocumentEvent("keydown", (event) => {
    const step = undoStepOf(event);
    if (!step || event.altKey) return;
    if (isTextField(event.target) && event.target.ariaInvalid === "true") return; // A draft has its own undo.
    consume(event);
    update(step === "redo" ? redoChange : undoChange);
  });
}

function isTextField(target: EventTarget | null): target is HTMLInputElement {
  return target instanceof HTMLInputElement;
}

interface BrushesProps {
  readonly painting: Painting;
  readonly palette: Palette;
  readonly brush: Brush;
  readonly onChoose: (brush: Brush) => void;
}

/** The six colours, each with how many more stickers it needs, and the eraser. */
function Brushes({ painting, palette, brush, onChoose }: BrushesProps): JSX.Element {
  const { cube, hold } = painting;

  const colourBrush = (face: Face): JSX.Element => {
    const colour = colourOn(face, hold);
    const left = cube.size ** 2 - countOf(painting, face);
    const tally = left < 0 ? `${-left} too many` : `${left} left`;
    return (
      <button
        class="brush"
        aria-label={`${colour}, ${tally}`}
        title={`Paint ${colour} (${colour.charAt(0).toUpperCase()}): ${tally}`}
        aria-pressed={brush === face}
        onClick={() => onChoose(face)}
      >
        <span class="swatch" style={{ background: palette[colour] }} />
        <span class={left < 0 ? "tally over" : "tally"}>
          {left === 0 ? <Icon name="check" /> : left < 0 ? `+${-left}` : left}
        </span>
      </button>
    );
  };

  return (
    <div class="brushes" role="group" aria-label="Colour to paint">
      {COLOURS.map((colour) => colourBrush(FACES.find((face) => colourOn(face, hold) === colour)!))}
      <button
        class="brush"
        aria-label="Eraser"
        title="Erase (.)"
        aria-pressed={brush === BLANK}
        onClick={() => onChoose(BLANK)}
      >
        <span class="swatch">
          <Icon name="eraser" />
        </span>
      </button>
    </div>
  );
}
