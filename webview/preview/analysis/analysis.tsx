import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { cyclesOf, nameOfHands, withName, type Hands } from "../../../core/analysis/index.js";
import { isError } from "../../../core/notation/index.js";
import { CubePuzzle, readAlg, stateOf } from "../../../core/puzzle/index.js";
import type { PreviewAlg } from "../../../protocol/preview.js";
import { Icon } from "../../ui/controls.js";
import { useDebounced } from "../../ui/hooks.js";
import type { PartProps } from "../options.js";
import { ErgonomicsTopic, MovesTopic, PiecesTopic, StructureTopic, type AnalysedAlg } from "./topics.js";
import "./analysis.css";

interface AnalysisProps extends PartProps {
  readonly analysed: AnalysedAlg | undefined;
  /** From the user's settings. */
  readonly defaultHands: Hands;
}

export function Analysis({ model, options, choose, analysed, defaultHands }: AnalysisProps): JSX.Element {
  const { analysis: isOpen, arrows } = options;
  const hands = useMemo(
    () => (options.hands ? withName(defaultHands, options.hands) : defaultHands),
    [options.hands, defaultHands],
  );

  // Memoised, because the preview renders on every frame of a turn.
  const topics = useMemo(
    () =>
      analysed && (
        <div class="topics">
          <PiecesTopic
            analysed={analysed}
            arrows={arrows}
            onArrows={(chosen) => choose({ arrows: chosen })}
          />
          <ErgonomicsTopic
            alg={analysed.alg}
            hands={hands}
            onHands={(chosen) => choose({ hands: chosen === nameOfHands(defaultHands) ? null : chosen })}
          />
          <MovesTopic alg={analysed.alg} />
          <StructureTopic alg={analysed.alg} />
        </div>
      ),
    [analysed, arrows, hands, defaultHands],
  );

  return (
    <section class={isOpen ? "analysis open" : "analysis"} aria-label="Analysis">
      <h2>
        <button aria-expanded={isOpen} onClick={() => choose({ analysis: !isOpen })}>
          <Icon name={isOpen ? "chevron-down" : "chevron-right"} />
          Analysis
        </button>
      </h2>
      {isOpen && (
        <div class="analysis-body" tabIndex={0} onKeyDown={keepScrollingKeys}>
          {topics ?? (
            <p class="invitation">
              {model.alg?.error ? "An alg with an error has no analysis." : "There is no alg to analyse."}
            </p>
          )}
        </div>
      )}
    </section>
  );
}

/** Lets Home and End scroll the analysis. Elsewhere in the preview they control the player. */
function keepScrollingKeys(event: KeyboardEvent): void {
  if (event.code === "Home" || event.code === "End") event.stopPropagation();
}

/** Longer than the gap between the keys of one move, so that the cube turns first and typing is never held up. */
const DEBOUNCE_MS = 150;

/** Analyses the alg after a debounce. Until then, it returns the previous analysis. */
export function useAnalysed(shown: PreviewAlg | undefined): AnalysedAlg | undefined {
  const [analysed, setAnalysed] = useState<AnalysedAlg>();
  const inputs = [shown?.text, shown?.size, shown?.lowercase];
  useDebounced(() => setAnalysed(shown && analyse(shown)), analysed ? DEBOUNCE_MS : 0, inputs);
  return shown && analysed;
}

function analyse({ text, size, lowercase }: PreviewAlg): AnalysedAlg | undefined {
  if (!text) return undefined;
  const { alg, problems } = readAlg(text, CubePuzzle.of(size, lowercase));
  if (problems.some(isError)) return undefined;
  const state = stateOf(alg);
  return { text, alg, state, cycles: cyclesOf(state) };
}
