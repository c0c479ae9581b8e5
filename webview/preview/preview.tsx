import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { paletteOf } from "../../core/picture/index.js";
import { CubePuzzle, readHold } from "../../core/puzzle/index.js";
import type { FromPreview, ToPreview } from "../../protocol/preview.js";
import { Checkbox, IconButton, ErrorMessage } from "../ui/controls.js";
import { DEFAULT_SETTINGS, useFrames, useKeys, useLastMessages } from "../ui/hooks.js";
import type { Host } from "../ui/host.js";
import { KeyMap } from "../ui/keyboard/keyMap.js";
import { useKeyboardCube } from "../ui/keyboard/useKeyboardCube.js";
import { MoveStrip } from "../ui/player/moveStrip.js";
import { needsTicks, seek, tick } from "../ui/player/player.js";
import { isCubeState } from "../ui/player/timeline.js";
import { Transport } from "../ui/player/transport.js";
import { Analysis, useAnalysed } from "./analysis/analysis.js";
import { Appearance } from "./appearance.js";
import { Header } from "./header.js";
import {
  applyPlayerCommand,
  emptyModel,
  indexInAlg,
  withAlg,
  withCursorAt,
  withMode,
  withoutTriedMoves,
  withTriedMove,
} from "./model.js";
import { readPreviewState, defaultHold, type PreviewOptions } from "./options.js";
import { PreviewStage } from "./stage.js";
import "./preview.css";

export function Preview({ host }: { readonly host: Host<ToPreview, FromPreview> }): JSX.Element {
  const [saved] = useState(() => readPreviewState(host.saved));
  const [options, setOptions] = useState<PreviewOptions>(saved);
  const [isWriting, setWriting] = useState(false);
  const [model, update] = useState(() => emptyModel(saved.mode, saved.speed));
  const [failure, setFailure] = useState<string>();
  const messages = useLastMessages(host, (message) => {
    setFailure(message.type === "failed" ? `The sheet could not be read: ${message.reason}` : undefined);
    if (message.type === "alg") update((now) => withAlg(now, message.alg, message.index));
    if (message.type === "cursorMoved") update((now) => withCursorAt(now, message.index));
    if (message.type === "mode") update((now) => withMode(now, message.mode));
  });
  const { palette } = messages.palette ?? DEFAULT_SETTINGS;
  const { hands } = messages.hands ?? DEFAULT_SETTINGS;
  const { alg, mode, subject, player, branch, isLeading } = model;
  const problem = failure ?? alg?.error ?? undefined;
  const { moves } = player.timeline;
  const cube = isCubeState(subject) ? subject.cube : undefined;
  // A custom puzzle has no shape, and leaves the model with a bare cube.
  const isShapeless = alg?.otherPuzzle === "custom";
  const choose = (change: Partial<PreviewOptions>): void => setOptions((now) => ({ ...now, ...change }));

  useLayoutEffect(() => {
    host.save({ ...options, mode, speed: player.speed, ...(alg && { place: alg.place }) });
  }, [options, mode, player.speed, alg]);

  // The editor highlights the move that the panel has reached.
  const reached = indexInAlg(model);
  useLayoutEffect(() => {
    if (alg && isLeading) host.post({ type: "moveReached", revision: alg.revision, index: reached });
  }, [alg, isLeading, reached]);

  useFrames(needsTicks(player), (seconds) =>
    update((now) => ({ ...now, player: tick(now.player, seconds) })),
  );

  const reach = useKeyboardCube(CubePuzzle.of(cube?.size ?? 3, alg?.lowercase), (move) => {
    if (!cube || isShapeless) return;
    if (isWriting) host.post({ type: "writeMove", text: move.text });
    else update((now) => withTriedMove(now, move));
  });

  useKeys(({ code }) => {
    if (code !== "Backspace" && code !== "Escape") return false;
    update((now) => withoutTriedMoves(now, code === "Backspace" ? 1 : Infinity));
    return true;
  });

  const pick = useCallback(
    (index: number) => {
      update((now) => applyPlayerCommand(now, (before) => seek(before, index)));
      if (alg && index <= (branch ?? index)) host.post({ type: "movePicked", revision: alg.revision, index });
    },
    [alg, branch],
  );

  function chooseWriting(wanted: boolean): void {
    setWriting(wanted);
    // Switch to alg mode: case mode always ends solved, so written moves would seem to do nothing.
    if (wanted) update((now) => withMode(withoutTriedMoves(now), "alg"));
  }

  const automaticHold = useMemo(() => defaultHold(model), [alg, mode, subject]);
  const analysed = useAnalysed(cube && options.analysis ? alg : undefined);
  const namedPalette = options.palette && paletteOf(options.palette);
  const parts = { model, update, options, choose };

  if (isShapeless) return <p class="invitation">A custom puzzle has no shape to show.</p>;
  return (
    <main class="preview">
      <Header {...parts} />
      {options.drawer === "appearance" && <Appearance {...parts} usualHold={automaticHold} />}
      {cube && options.drawer === "keyboard" && (
        <section class="drawer" aria-label="Keyboard cube">
          <KeyMap size={cube.size} reach={reach} />
          <Checkbox checked={isWriting} onChange={chooseWriting}>
            Write moves into the sheet
          </Checkbox>
        </section>
      )}
      <PreviewStage
        {...parts}
        hold={readHold(options.hold ?? "") ?? automaticHold}
        palette={namedPalette ?? palette}
        cycles={
          options.arrows && !alg?.solve && branch === undefined && analysed?.text === alg?.text
            ? analysed?.cycles
            : undefined
        }
      >
        {cube && isWriting && (
          <IconButton
            icon="edit"
            label="Stop writing into the sheet"
            pressed
            onClick={() => setWriting(false)}
          />
        )}
        {branch !== undefined && (
          <IconButton
            icon="discard"
            label="Back to the alg"
            keys="Esc"
            onClick={() => update(withoutTriedMoves)}
          />
        )}
      </PreviewStage>
      <footer>
        {problem !== undefined && <ErrorMessage>{problem}</ErrorMessage>}
        {moves.length > 0 && (
          <MoveStrip moves={moves} index={player.index} extraFrom={branch} onPick={pick} />
        )}
        {moves.length === 0 && problem === undefined && (
          <p class="invitation">Put the cursor on an alg{cube && ", or turn the cube with the keyboard"}.</p>
        )}
        <Transport
          player={player}
          onCommand={(command) => update((now) => applyPlayerCommand(now, command))}
          onSpeed={(speed) => update((now) => ({ ...now, player: { ...now.player, speed } }))}
        />
      </footer>
      {cube && <Analysis {...parts} analysed={analysed} defaultHands={hands} />}
    </main>
  );
}
