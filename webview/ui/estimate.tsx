import type { JSX } from "preact";
import {
  countedMoves,
  ergonomicsOf,
  HANDS,
  nameOfHands,
  type Ergonomics,
  type Hands,
  type HandsName,
} from "../../core/analysis/index.js";
import { moveText, type Move } from "../../core/notation/index.js";
import type { Alg } from "../../core/puzzle/index.js";
import { Icon, Select } from "./controls.js";
import { formatFigure } from "./figures.js";
import "./estimate.css";

const MAX_ESTIMATED_MOVES = 1000;
const MAX_SHOWN_MOVES = 120;

export const TOO_LONG = `An alg of more than ${formatFigure(MAX_ESTIMATED_MOVES)} moves gets no estimate.`;

export interface AlgEstimate {
  readonly moves: readonly Move[];
  /** Undefined for an alg of more than `MAX_ESTIMATED_MOVES` moves. */
  readonly ergonomics: Ergonomics | undefined;
}

export function estimateOf(alg: Alg, hands: Hands): AlgEstimate {
  const moves = countedMoves(alg);
  return {
    moves,
    ergonomics: moves.length > MAX_ESTIMATED_MOVES ? undefined : ergonomicsOf(moves, alg.puzzle, hands),
  };
}

/** The moves, with a mark at each regrip. A move's tooltip says how it is turned. */
export function Fingering({ moves, ergonomics }: AlgEstimate): JSX.Element {
  const { regrips = [], steps = [] } = ergonomics ?? {};
  return (
    <p class="fingering">
      {moves.slice(0, MAX_SHOWN_MOVES).map((move, index) => {
        const step = steps.find((each) => each.index === index);
        const hands = regrips.filter(({ before }) => before === index).map(({ hand }) => hand);
        const regrip = `Regrip with ${handText(hands.length > 1 ? "both" : hands[0]!)}`;
        return (
          <>
            <span title={step && `${step.technique}, ${handText(step.hand)}`}>
              {hands.length > 0 && (
                <span class="regrip" role="img" title={regrip} aria-label={regrip}>
                  <Icon name="debug-restart" />
                </span>
              )}
              {moveText({ ...move, time: undefined })}
            </span>{" "}
          </>
        );
      })}
      {moves.length > MAX_SHOWN_MOVES && `…${formatFigure(moves.length - MAX_SHOWN_MOVES)} more`}
    </p>
  );
}

function handText(hand: "left" | "right" | "both"): string {
  return hand === "both" ? "both hands" : `the ${hand} hand`;
}

const HANDS_TITLES: Readonly<Record<HandsName, string>> = {
  right: "Right-handed",
  left: "Left-handed",
  "one-handed-left": "Left hand alone",
  "one-handed-right": "Right hand alone",
};

interface HandsSelectProps {
  readonly hands: Hands;
  readonly onChange: (name: HandsName) => void;
}

export function HandsSelect({ hands, onChange }: HandsSelectProps): JSX.Element {
  const choices = HANDS.map((each) => [each, HANDS_TITLES[each]] as const);
  return <Select label="Hands" value={nameOfHands(hands)} choices={choices} onChange={onChange} />;
}
