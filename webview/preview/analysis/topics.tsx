// The four sections of the preview's analysis: pieces, ergonomics, moves and structure.

import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import {
  cycleGroups,
  formatCycle,
  generatorsOf,
  impactOf,
  METRICS,
  parityText,
  profileOf,
  structureOf,
  subgroupOf,
  summariseCycles,
  type Ergonomics,
  type Hands,
  type HandsName,
  type MoveCounts,
  type PieceCycle,
  type AlgStructure,
  type Cycles,
} from "../../../core/analysis/index.js";
import { moveText, print } from "../../../core/notation/index.js";
import { Cube, moveFor, movesOf, orderOf, type Alg, type CubeState } from "../../../core/puzzle/index.js";
import { Checkbox } from "../../ui/controls.js";
import { estimateOf, Fingering, HandsSelect, TOO_LONG } from "../../ui/estimate.js";
import { counted, formatFigure, METRIC_MEANINGS } from "../../ui/figures.js";
import { fitsArrows } from "./arrows.js";

export interface AnalysedAlg {
  readonly text: string;
  readonly alg: Alg;
  /** A solved cube after the alg. */
  readonly state: CubeState;
  readonly cycles: Cycles;
}

interface PiecesProps {
  readonly analysed: AnalysedAlg;
  readonly arrows: boolean;
  readonly onArrows: (arrows: boolean) => void;
}

/** Enough for every wing or centre of a 4x4x4. A longer list is collapsed. */
const MAX_NAMES = 24;

export function PiecesTopic({ analysed: { state, cycles }, arrows, onArrows }: PiecesProps): JSX.Element {
  const { stickers, pieces, distance } = useMemo(() => impactOf(state), [state]);
  const control = fitsArrows(cycles) ? (
    <Checkbox checked={arrows} onChange={onArrows}>
      Arrows
    </Checkbox>
  ) : (
    <span class="aside">Too many for arrows</span>
  );
  return (
    <Topic title="Pieces" control={control}>
      <dl>
        {cycleGroups(cycles.cycles).map(({ title, members }) => (
          <Fact name={title}>
            <CycleList cube={cycles.cube} members={members} />
          </Fact>
        ))}
        <Fact name="Parity">{parityText(cycles.parity)}</Fact>
        <Fact name="Order" meaning="How many times the alg must be done until the cube is as it was">
          {formatFigure(orderOf(state))}
        </Fact>
        <Fact name="Moved">
          {pieces > 0 ? `${counted(pieces, "piece")}, ${counted(stickers, "sticker")}` : "nothing"}
        </Fact>
        {pieces > 0 && (
          <Fact name="Distance" meaning="From where each sticker starts to where it ends, in sticker widths">
            mean {formatFigure(distance.mean, 1)}, largest {formatFigure(distance.largest, 1)}, total{" "}
            {formatFigure(distance.total, 1)}
          </Fact>
        )}
      </dl>
    </Topic>
  );
}

function CycleList({ cube, members }: { cube: Cube; members: readonly PieceCycle[] }): JSX.Element {
  const names = members.flatMap(({ stickers }) => stickers).length;
  const texts = members.map((cycle) => formatCycle(cube, cycle));
  const list = (
    <>
      {(names === members.length ? [texts.join(", ")] : texts).map((line) => (
        <p class="cycle">{line}</p>
      ))}
    </>
  );
  if (names <= MAX_NAMES) return list;
  return (
    <details>
      <summary>{summariseCycles(members)}</summary>
      {list}
    </details>
  );
}

interface ErgonomicsProps {
  readonly alg: Alg;
  readonly hands: Hands;
  readonly onHands: (name: HandsName) => void;
}

export function ErgonomicsTopic({ alg, hands, onHands }: ErgonomicsProps): JSX.Element {
  const estimate = useMemo(() => estimateOf(alg, hands), [alg, hands]);
  const { ergonomics } = estimate;
  return (
    <Topic title="Ergonomics" control={<HandsSelect hands={hands} onChange={onHands} />}>
      {ergonomics && (
        <dl>
          <Fact name="Effort" meaning="In plain U flicks">
            {formatFigure(ergonomics.effort, 1)}, or about {formatFigure(ergonomics.seconds, 2)} s
          </Fact>
          <Fact name="Comfort" meaning="How easy the average move is">
            {formatFigure(ergonomics.comfort, 1)} out of 10
          </Fact>
          <Fact name="Regrips">{ergonomics.regrips.length || "none"}</Fact>
          <Fact name="Fingering" meaning="Point at a move to see how it is turned">
            <Fingering {...estimate} />
          </Fact>
          <Fact name="Left hand">{describeHand("left", ergonomics)}</Fact>
          <Fact name="Right hand">{describeHand("right", ergonomics)}</Fact>
        </dl>
      )}
      <p class="aside">{ergonomics ? "An estimate, from a model of a practised cuber's hands." : TOO_LONG}</p>
    </Topic>
  );
}

function describeHand(hand: "left" | "right", { balance, fingerUse }: Ergonomics): string {
  const fingers = Object.entries(fingerUse[hand])
    .filter(([, turns]) => turns > 0)
    .sort(([, a], [, b]) => b - a)
    .map(([finger, turns]) => `${finger}\u00a0${turns}`);
  return fingers.length > 0 ? `${Math.round(100 * balance[hand])}%: ${fingers.join(", ")}` : "no turns";
}

export function MovesTopic({ alg }: { readonly alg: Alg }): JSX.Element {
  const profile = useMemo(() => profileOf(alg), [alg]);
  const { counts, countsAfterCancelling, adjustments, generators, turnsPerSecond } = profile;
  const cancels = METRICS.some((metric) => counts[metric] !== countsAfterCancelling[metric]);
  const row = (name: string, values: MoveCounts): JSX.Element => (
    <tr>
      <th scope="row">{name}</th>
      {METRICS.map((metric) => (
        <td>{formatFigure(values[metric])}</td>
      ))}
    </tr>
  );
  return (
    <Topic title="Moves">
      <table>
        <tr>
          <td />
          {METRICS.map((metric) => (
            <th scope="col" title={METRIC_MEANINGS[metric]}>
              {metric.toUpperCase()}
            </th>
          ))}
        </tr>
        {row("Count", counts)}
        {cancels && row("Cancelled", countsAfterCancelling)}
      </table>
      <dl>
        <Fact name="Turns">
          {formatFigure(profile.outerMoves)} outer, {formatFigure(profile.innerMoves)} inner
        </Fact>
        <Fact name="Besides">
          {counted(profile.rotations, "rotation")}, {counted(profile.pauses, "pause")}
          {adjustments > 0 && `, ${counted(adjustments, "uncounted adjustment")}`}
        </Fact>
        {generators.length > 0 && (
          <Fact name="Generators" meaning="The most used first">
            <code>{generators.join(" ")}</code>
          </Fact>
        )}
        <Fact name="Smallest cube">{Cube.ofSize(profile.smallestSize).name.replaceAll("x", "×")}</Fact>
        {turnsPerSecond !== undefined && (
          <Fact name="Speed">{formatFigure(turnsPerSecond, 2)} turns per second</Fact>
        )}
      </dl>
    </Topic>
  );
}

export function StructureTopic({ alg }: { readonly alg: Alg }): JSX.Element {
  const structure = useMemo(() => structureOf(alg), [alg]);
  const { folded, otherFoldings, depth } = structure;
  return (
    <Topic title="Structure">
      <dl>
        {depth > 0 && (
          <Fact name="Folded">
            {[folded, ...otherFoldings].map((form) => (
              <code>{print(form)}</code>
            ))}
          </Fact>
        )}
        <Fact name="Made of">{describeParts(structure)}</Fact>
        <Fact name="Subgroup" meaning="Every position that the alg's turns can reach">
          <Subgroup alg={alg} />
        </Fact>
      </dl>
    </Topic>
  );
}

function describeParts({ commutators, conjugates, repeats, depth }: AlgStructure): string {
  if (depth === 0) return "plain moves";
  const parts = Object.entries({ commutator: commutators, conjugate: conjugates, repeat: repeats })
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => counted(count, noun));
  return `${parts.join(", ")}; depth ${depth}`;
}

function Subgroup({ alg }: { readonly alg: Alg }): JSX.Element {
  const { puzzle } = alg;
  const generators = useMemo(() => generatorsOf(movesOf(alg), puzzle), [alg]);
  const names = generators
    .map((turn) => moveFor(turn, puzzle))
    .map((move) => moveText(move).replace("'", ""))
    .join(", ");
  // Most edits leave the generators as they were.
  const { positions, tellsCentresApart } = useMemo(
    () => subgroupOf(generators, puzzle.cube),
    [names, puzzle],
  );
  return (
    <>
      <code>⟨{names}⟩</code>
      {positions === undefined ? (
        <p class="aside">These turns move too many stickers to count their positions.</p>
      ) : (
        <p>
          {formatPositions(positions)}
          {tellsCentresApart && <span class="aside">, telling centres of one colour apart</span>}
        </p>
      )}
    </>
  );
}

/** Writes numbers up to the 3x3x3's group order in full, and larger ones in scientific notation. */
function formatPositions(positions: bigint): JSX.Element {
  const exponent = String(positions).length - 1;
  if (exponent < 20) return <>{counted(positions, "position")}</>;
  return (
    <span title={formatFigure(positions)}>
      about {formatFigure(Number(positions) / 10 ** exponent, 2)} × 10<sup>{exponent}</sup> positions
    </span>
  );
}

interface TopicProps {
  readonly title: string;
  /** Sits at the end of the title's line. */
  readonly control?: ComponentChildren;
  readonly children: ComponentChildren;
}

function Topic({ title, control, children }: TopicProps): JSX.Element {
  return (
    <section class="topic" aria-label={title}>
      <div class="topic-title">
        <h3>{title}</h3>
        {control}
      </div>
      {children}
    </section>
  );
}

interface FactProps {
  readonly name: string;
  /** What the name means, for a tooltip. */
  readonly meaning?: string;
  readonly children: ComponentChildren;
}

/** One row of a `<dl>`. */
function Fact({ name, meaning, children }: FactProps): JSX.Element {
  return (
    <>
      <dt title={meaning}>{name}</dt>
      <dd>{children}</dd>
    </>
  );
}
