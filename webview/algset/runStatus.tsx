import type { JSX } from "preact";
import { numberRanges, type RankMetric } from "../../core/algset/index.js";
import type { AlgsetCost, AlgsetRun, FromAlgset, AlgsetOutput } from "../../protocol/algsetPanel.js";
import { endedAs } from "../../protocol/jobs.js";
import type { DraftReading } from "../algsetReader/jobReader.js";
import { Button } from "../ui/button.js";
import { ErrorMessage, Icon, IconButton, Warning } from "../ui/controls.js";
import { CopyButton } from "../ui/copyButton.js";
import { counted, durationText, formatFigure, joinStatus } from "../ui/figures.js";
import { useCommonHost } from "../ui/page.js";
import { ProgressBar } from "../ui/progressBar.js";
import { METRICS, type RunTotals } from "./findings.js";

export function caseCountText(reading: DraftReading | undefined): string {
  if (!reading) return "Counting…";
  if (!reading.listing) return counted(reading.problems.length, "problem");
  const { numbers, total } = reading.listing;
  return `${numbers.length < total ? `${formatFigure(numbers.length)} of ` : ""}${counted(total, "case")}`;
}

/** What to expect of starting the job. */
export function forecastText(reading: DraftReading | undefined, cost: AlgsetCost | undefined): string {
  if (reading?.listing && !reading.listing.job.subgroups?.length) return "Add a subgroup to search for algs.";
  if (!cost) return "";
  const { seconds, megabytes } = cost;
  const time =
    seconds < 1 ? "Under a second" : seconds > 100 * 3600 ? "Over 100 hours" : `About ${roughly(seconds)}`;
  return `${time}, ${megabytes > 100_000 ? "over 100 GB" : `${formatFigure(Math.max(1, megabytes))} MB`}`;
}

/** Formats a duration coarsely, as suits an estimate. */
function roughly(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 3600 ? `${Math.round(seconds / 60)} min` : durationText(seconds);
}

interface SummaryProps {
  readonly run: AlgsetRun;
  readonly tally: RunTotals;
  readonly count: number;
  readonly isOutdated: boolean;
  readonly metrics: readonly RankMetric[];
  readonly rank: RankMetric;
  readonly showsFailedOnly: boolean;
  readonly isWriting: boolean;
  readonly onRank: (rank: RankMetric) => void;
  readonly onFailedOnly: (isOn: boolean) => void;
  readonly onOutput: (output: AlgsetOutput) => void;
  /** Undefined if the trainer does not know the puzzle. */
  readonly onDrill: (() => void) | undefined;
  readonly post: (message: FromAlgset) => void;
}

const FILE_OUTPUTS = [
  ["xlsx", "xlsx", "Save as a workbook with pictures"],
  ["csv", "CSV", "Save as CSV"],
  ["html", "Print", "Save as a printable page"],
] as const;
const SHEET_OUTPUT = ["sheet", "Text", "Save as an alg sheet, which is plain text"] as const;

/** The run's progress, and the actions on its results. */
export function Summary(props: SummaryProps): JSX.Element {
  const { run, tally, count, isOutdated, metrics, rank, onRank } = props;
  const { end, progress, notices } = run;
  return (
    <header class="summary">
      {!end && <ProgressBar fraction={progress?.fraction} />}
      <div class="summary-line">
        <p role="status" aria-busy={!end}>
          <strong>
            {formatFigure(tally.solved)} of {counted(count, "case")} solved
          </strong>{" "}
          <small>{statusOf(run, tally)}</small>
        </p>
        {tally.solved > 0 && <Outputs {...props} />}
      </div>
      <div class="summary-line">
        <div class="segments averages" role="group" aria-label="Rank by">
          {metrics.map((metric) => (
            <button
              aria-pressed={metric === rank}
              title={`${METRICS[metric].meaning}. Click to rank by it. The figure is the average of the best algs.`}
              onClick={() => onRank(metric)}
            >
              {METRICS[metric].title}{" "}
              <b>{tally.averages[metric] === undefined ? "–" : formatFigure(tally.averages[metric], 2)}</b>
            </button>
          ))}
        </div>
        {tally.lacking.length > 0 && !isOutdated && <Failures {...props} />}
      </div>
      {end?.ok === false && <ErrorMessage>{end.message}</ErrorMessage>}
      {[...notices, ...(isOutdated ? ["The job has changed since this search."] : [])].map((notice) => (
        <Warning>{notice}</Warning>
      ))}
    </header>
  );
}

function Outputs({ isWriting, onOutput, onDrill }: SummaryProps): JSX.Element {
  const { hasEditor } = useCommonHost();
  return (
    <div class="tools outputs">
      {hasEditor && (
        <Button icon="go-to-file" onClick={() => onOutput("sheet")}>
          Open as a Sheet
        </Button>
      )}
      <div class="segments" role="group" aria-label="Save as" aria-busy={isWriting}>
        {!hasEditor && <Icon name={isWriting ? "loading codicon-modifier-spin" : "desktop-download"} />}
        {(hasEditor ? FILE_OUTPUTS : [SHEET_OUTPUT, ...FILE_OUTPUTS]).map(([output, text, tooltip]) => (
          <button title={tooltip} onClick={() => onOutput(output)}>
            {text}
          </button>
        ))}
      </div>
      {!hasEditor && onDrill && (
        <Button icon="watch" tooltip="Practise these algs in the trainer" onClick={onDrill}>
          Drill
        </Button>
      )}
    </div>
  );
}

function Failures({ tally, showsFailedOnly, onFailedOnly, post }: SummaryProps): JSX.Element {
  const { failed, unsolvable, lacking } = tally;
  return (
    <div class="tools failures">
      <span>
        {joinStatus(
          failed.length > 0 ? `${formatFigure(failed.length)} failed` : "",
          unsolvable.length > 0 ? `${formatFigure(unsolvable.length)} unsolvable` : "",
        )}
      </span>
      <IconButton
        icon="filter"
        label="Show only the failed cases"
        pressed={showsFailedOnly}
        onClick={() => onFailedOnly(!showsFailedOnly)}
      />
      <CopyButton label="Copy the failed cases as #…" text={`#${numberRanges(lacking)}`} />
      {failed.length > 0 && (
        <Button
          icon="fold-down"
          tooltip="Search the failed cases two moves deeper"
          onClick={() => post({ type: "searchDeeper", numbers: failed })}
        >
          Search Deeper
        </Button>
      )}
    </div>
  );
}

function statusOf({ end, progress, seconds, extraDepth }: AlgsetRun, { found }: RunTotals): string {
  const algs = counted(found, "alg");
  const deeper = extraDepth > 0 ? `some searched ${extraDepth} deeper` : "";
  if (endedAs(end, "done"))
    return joinStatus(seconds === undefined || deeper ? algs : `${algs} in ${durationText(seconds)}`, deeper);
  if (end) return joinStatus("Stopped", algs);
  if (!progress) return "Starting…";
  const { depth, algsPerSecond, secondsLeft } = progress;
  return joinStatus(
    depth > 0 ? `Depth ${depth}` : "",
    algs,
    `${formatFigure(algsPerSecond)} a second`,
    secondsLeft === undefined ? "" : `${roughly(secondsLeft)} left`,
  );
}
