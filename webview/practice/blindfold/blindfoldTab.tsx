import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { BLIND_SIZES, type BlindSheet } from "../../../core/blindfold/index.js";
import { Cube } from "../../../core/puzzle/index.js";
import type { BlindSetup } from "../../../protocol/blindfold.js";
import { Segments, Select } from "../../ui/controls.js";
import { usePractice } from "../pageContext.js";
import { AttemptList } from "./attemptList.js";
import { BlindTimer } from "./blindTimer.js";
import { MethodForm } from "./methodForm.js";
import { Study } from "./study.js";
import "./blindfold.css";

const SIZES = BLIND_SIZES.map((size) => [size, Cube.ofSize(size).name] as const);
const MODES = [
  ["timer", "Timer", "Time memo and execution"],
  ["study", "Memo", "See the memo, the solve and the review of a scramble"],
  ["method", "Method", "Your sheets, hold and buffers, and which scrambles you want"],
] as const;

/** `sheets` is undefined until the host has read them. */
export function BlindfoldTab({
  sheets,
}: {
  readonly sheets: readonly BlindSheet[] | undefined;
}): JSX.Element {
  const { host, choices, choose } = usePractice();
  const { blindSize: size, blindMethod: chosen, blindMode } = choices;
  const [given, setGiven] = useState<string>();
  const setup = useMemo(
    (): BlindSetup | undefined => sheets && { size, sheets: [...sheets], chosen },
    [size, sheets, chosen],
  );
  useLayoutEffect(() => host.post({ type: "sheets", action: "load" }), []);
  if (!setup) return <p class="empty muted">Reading your sheets…</p>;

  // A sheet seldom says how the cube is held, and every letter depends on it.
  const isHoldKnown = [chosen, ...setup.sheets.map(({ settings }) => settings)].some(({ hold }) => hold);
  const mode = isHoldKnown ? blindMode : "method";
  const time = (scramble: string): void => {
    setGiven(scramble);
    choose({ blindMode: "timer" });
  };
  return (
    <div class="blindfold">
      {isHoldKnown && (
        <div class="toolbar modes">
          <Segments
            label="Mode"
            value={mode}
            choices={MODES}
            onChange={(next) => choose({ blindMode: next })}
          />
          <Select
            label="Cube"
            value={size}
            choices={SIZES}
            onChange={(blindSize) => {
              setGiven(undefined);
              choose({ blindSize });
            }}
          />
        </div>
      )}
      {mode === "method" ? (
        <MethodForm setup={setup} asksForHold={!isHoldKnown} />
      ) : (
        <div class="two-columns">
          {mode === "timer" ? (
            <BlindTimer key={size} {...{ setup, given }} onUsed={() => setGiven(undefined)} />
          ) : (
            <Study setup={setup} onTime={time} />
          )}
          <AttemptList size={size} />
        </div>
      )}
    </div>
  );
}
