import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import { phaseTimes, resultText, type Chart, type SolvePhase } from "../../core/practice/index.js";
import "uplot/dist/uPlot.min.css";

/** Design tokens, for the phases in order and for the lines of a chart. */
const COLOURS = ["--text", "--blue", "--green", "--purple", "--cyan", "--yellow", "--red"];

const HEIGHT = 210;
/** The steps between ticks on the axis of solve numbers: 1, 2, 5, 10, 20 and so on. */
const TICK_STEPS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power, 2 * power, 5 * power]);

interface ChartProps {
  readonly label: string;
  readonly chart: Chart;
  /** Draws the first line as points. */
  readonly startsWithDots?: boolean;
}

export function LineChart({ label, chart, startsWithDots }: ChartProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = frame.current!;
    // A canvas cannot use CSS variables, so each colour is looked up at every draw.
    const colour = (name: string) => (): string => getComputedStyle(element).getPropertyValue(name);
    const axis = {
      stroke: colour("--text"),
      grid: { stroke: "#8883", width: 1 },
      ticks: { show: false },
    };
    const series = chart.lines.map(({ name }, index): uPlot.Series => {
      const stroke = colour(COLOURS[index % COLOURS.length]!);
      const dots = { paths: () => null, alpha: 0.55, points: { show: true, size: 4, fill: stroke } };
      const value = (_: uPlot, seconds: number | null): string =>
        resultText(seconds === null ? NaN : Math.round(1000 * seconds));
      const style = startsWithDots && index === 0 ? dots : { points: { show: chart.numbers.length < 3 } };
      return { label: name, stroke, width: 2, value, ...style };
    });
    const size = (): { width: number; height: number } => ({ width: element.clientWidth, height: HEIGHT });
    const axes = [
      { ...axis, size: 28, incrs: TICK_STEPS },
      { ...axis, size: 44 },
    ];
    const plot = new uPlot(
      { ...size(), scales: { x: { time: false } }, axes, series: [{ label: "solve" }, ...series] },
      [[...chart.numbers], ...chart.lines.map(({ seconds }) => [...seconds])],
      element,
    );
    const sizes = new ResizeObserver(() => plot.setSize(size()));
    const themes = new MutationObserver(() => plot.redraw());
    sizes.observe(element);
    themes.observe(document.body, { attributes: true });
    const scheme = matchMedia("(prefers-color-scheme: dark)");
    scheme.onchange = () => plot.redraw();
    return () => {
      scheme.onchange = null;
      for (const observer of [sizes, themes]) observer.disconnect();
      plot.destroy();
    };
  }, [chart]);
  return <div ref={frame} class="chart" role="img" aria-label={label} />;
}

/** A bar of a solve's phases, with widths in proportion to time. The pale part is recognition. */
export function SplitBar({ phases }: { readonly phases: readonly SolvePhase[] }): JSX.Element {
  return (
    <div class="split-bar" role="list" aria-label="Splits">
      {phaseTimes(phases).map(
        ({ name, caseName, ms, recognitionMs, moves }, index) =>
          moves > 0 && (
            <div
              role="listitem"
              title={`${caseName ?? name}: ${resultText(ms)}`}
              style={{
                flexGrow: ms,
                "--colour": `var(${COLOURS[index]!})`,
                "--looking": `${(100 * recognitionMs) / (ms || 1)}%`,
              }}
            >
              <span>{name}</span>
              <span>{resultText(ms)}</span>
            </div>
          ),
      )}
    </div>
  );
}
