import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import {
  describeRelation,
  nameOfHands,
  profileOf,
  relationOf,
  withName,
  type Hands,
} from "../../core/analysis/index.js";
import { drawCase, type Palette } from "../../core/picture/index.js";
import { caseSolvedBy, CubePuzzle, readAlg, readHold, stateOf, type Alg } from "../../core/puzzle/index.js";
import { readField } from "../../core/util/index.js";
import {
  ComparisonSchema,
  type ComparedAlg,
  type Comparison,
  type FromCompare,
  type ToCompare,
} from "../../protocol/compare.js";
import { HandsNameSchema } from "../../protocol/values.js";
import { Icon } from "../ui/controls.js";
import { estimateOf, Fingering, HandsSelect, TOO_LONG } from "../ui/estimate.js";
import { counted, formatFigure } from "../ui/figures.js";
import { useLastMessages, useSavedState } from "../ui/hooks.js";
import type { Host } from "../ui/host.js";
import { svgDataUrl } from "../ui/png.js";
import { bestOf, COUNTS, ESTIMATES, type ComparisonMeasure, type Measured } from "./measures.js";
import "./compare.css";

export function Compare({ host }: { readonly host: Host<ToCompare, FromCompare> }): JSX.Element {
  const [{ comparison, hands: chosenHands }, change] = useSavedState(host, (saved) => ({
    comparison: readField(saved, "comparison", ComparisonSchema),
    hands: readField(saved, "hands", HandsNameSchema),
  }));
  const { settings } = useLastMessages(host, (message) => {
    if (message.type === "comparison") change({ comparison: message.comparison });
  });

  if (!settings) return <main />;
  if (!comparison)
    return (
      <main class="empty-page">Select two or more algs in a sheet, and run Algsmith: Compare Algs.</main>
    );
  const { uri, fileName, algs } = comparison;
  const hands = chosenHands ? withName(settings.hands, chosenHands) : settings.hands;
  return (
    <main class="compare">
      <header class="title-bar">
        <h1 title={fileName}>
          {counted(algs.length, "alg")} <small>{fileName}</small>
        </h1>
        <HandsSelect
          hands={hands}
          onChange={(chosen) =>
            change({ hands: chosen === nameOfHands(settings.hands) ? undefined : chosen })
          }
        />
      </header>
      {noticesOf(comparison).map((notice) => (
        <p class="notice" role="status">
          <Icon name="info" />
          {notice}
        </p>
      ))}
      <ComparisonTable
        algs={algs}
        palette={settings.palette}
        hands={hands}
        onPick={({ range, source }) => host.post({ type: "algPicked", uri, start: range.start, source })}
      />
    </main>
  );
}

function noticesOf({ algs, leftOut, unreadable }: Comparison): string[] {
  return [
    leftOut > 0 &&
      `These are the first ${algs.length} of the ${formatFigure(algs.length + leftOut)} algs selected.`,
    unreadable > 0 &&
      `${counted(unreadable, "alg")} with an error ${unreadable === 1 ? "is" : "are"} left out.`,
  ].filter((notice) => notice !== false);
}

interface TableProps {
  readonly algs: readonly ComparedAlg[];
  readonly palette: Palette;
  readonly hands: Hands;
  readonly onPick: (alg: ComparedAlg) => void;
}

const PICTURE_SIZE = 96;

/** The comparison, with a column for each alg. */
function ComparisonTable({ algs, palette, hands, onPick }: TableProps): JSX.Element {
  const parsedAlgs = useMemo(
    () => algs.map(({ text, size, lowercase }) => readAlg(text, CubePuzzle.of(size, lowercase)).alg),
    [algs],
  );
  const relations = useMemo(
    () => parsedAlgs.slice(1).map((alg) => describeRelation(relationOf(parsedAlgs[0]!, alg))),
    [parsedAlgs],
  );
  const pictures = useMemo(
    () => parsedAlgs.map((alg, index) => pictureOf(alg, algs[index]!.hold, palette)),
    [parsedAlgs, palette],
  );
  const columns = useMemo(
    () => parsedAlgs.map((alg) => ({ profile: profileOf(alg), ...estimateOf(alg, hands) })),
    [parsedAlgs, hands],
  );

  return (
    <div class="scroller" tabIndex={0} role="region" aria-label="Comparison">
      <table style={{ "--algs": algs.length }}>
        <thead>
          <tr>
            <td />
            {algs.map((alg, index) => (
              <th scope="col">
                <button title="Go to this alg" onClick={() => onPick(alg)}>
                  <img
                    src={pictures[index]}
                    alt=""
                    width={PICTURE_SIZE}
                    height={PICTURE_SIZE}
                    draggable={false}
                  />
                  <span class="name">{alg.label ?? `Alg ${index + 1}`}</span>
                  <small>line {alg.range.start.line + 1}</small>
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">Moves</th>
            {columns.map((column) => (
              <td>
                <Fingering {...column} />
              </td>
            ))}
          </tr>
          <tr>
            <th scope="row" title="How the case that it solves relates to that of the first alg">
              Relation
            </th>
            <td />
            {relations.map((relation) => (
              <td>{relation}</td>
            ))}
          </tr>
        </tbody>
        <tbody>{ESTIMATES.map((measure) => measureRow(measure, columns))}</tbody>
        <tbody>{COUNTS.map((measure) => measureRow(measure, columns))}</tbody>
      </table>
      <p class="footnote">
        Effort, seconds, comfort and regrips (<Icon name="debug-restart" />) are estimates.
        {columns.some(({ ergonomics }) => !ergonomics) && ` ${TOO_LONG}`}
      </p>
    </div>
  );
}

function measureRow(measure: ComparisonMeasure, columns: readonly Measured[]): JSX.Element {
  const { name, meaning, decimals, isMoreBetter, of } = measure;
  const values = columns.map(of);
  const best = bestOf(values, isMoreBetter);
  return (
    <tr>
      <th scope="row" title={meaning}>
        {name}
      </th>
      {values.map((value) => (
        <td>
          {value === undefined ? "–" : formatFigure(value, decimals)}
          {value !== undefined && value === best && (
            <span class="best" role="img" title="Best" aria-label="best">
              <Icon name="check" />
            </span>
          )}
        </td>
      ))}
    </tr>
  );
}

function pictureOf(alg: Alg, hold: string | null, palette: Palette): string {
  const svg = drawCase(caseSolvedBy(stateOf(alg)), {
    palette,
    size: PICTURE_SIZE,
    hold: readHold(hold ?? ""),
  });
  return svgDataUrl(svg);
}
