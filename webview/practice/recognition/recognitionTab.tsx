import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  KIND_TITLES,
  readCaseList,
  Recognition,
  RECOGNITION_KINDS,
  type NamedCase,
} from "../../../core/cases/index.js";
import { resultText } from "../../../core/practice/index.js";
import { ErrorMessage, Segments, Select } from "../../ui/controls.js";
import { TextField } from "../../ui/fields.js";
import { counted } from "../../ui/figures.js";
import { usePractice, useQuery } from "../pageContext.js";
import { Table } from "../table.js";
import { Drill } from "./drill.js";
import { Guide } from "./guide.js";
import "./recognition.css";

const MAX_ROWS = 100;
const KINDS = RECOGNITION_KINDS.map((kind) => [kind, KIND_TITLES[kind]] as const);
const MODES = [
  ["drill", "Drill", "Name random cases against the clock"],
  ["guide", "Guide", "See which stickers tell the cases apart"],
] as const;

export function RecognitionTab(): JSX.Element {
  const { ask, choices, choose } = usePractice();
  const { recognitionKind: kind, recognitionCases: typed } = choices;
  const [mode, setMode] = useState<(typeof MODES)[number][0]>("drill");
  const [repCount, setRepCount] = useState(0);
  const whole = useMemo(() => new Recognition(kind), [kind]);
  const list = useMemo(() => readCaseList(typed, kind), [typed, kind]);
  const chosen = list.ok && list.value.length > 1 ? list.value : [];
  const deckKey = [kind, ...chosen.map(({ name }) => name)].join();
  const recognition = useMemo(() => (chosen.length > 0 ? new Recognition(kind, chosen) : whole), [deckKey]);
  const problem = !list.ok ? list.message : list.value.length === 1 ? "Name at least two cases." : undefined;
  const { cases } = recognition;

  const round = useQuery(async () => {
    const schedule = await ask({ type: "schedule", keys: cases.map(repKeyOf), input: "timer" });
    return schedule && { recognition, repCount, schedule };
  }, [recognition, repCount]);
  const schedule = round?.recognition === recognition ? round.schedule : undefined;

  async function saveRep(named: NamedCase, ms: number | null): Promise<void> {
    await ask({ type: "rep", key: repKeyOf(named), input: "timer", ms });
    setRepCount((count) => count + 1);
  }

  const rows = cases
    .flatMap((named, index) => (schedule?.times[index] ? { named, times: schedule.times[index] } : []))
    .sort((a, b) => b.times.medianMs - a.times.medianMs);
  return (
    <div class="recognition">
      <div class="toolbar">
        <Segments label="Mode" value={mode} choices={MODES} onChange={setMode} />
        <Select
          label="Set"
          value={kind}
          choices={KINDS}
          onChange={(recognitionKind) => choose({ recognitionKind, recognitionCases: "" })}
        />
        <TextField
          label="Cases"
          placeholder="All cases, or names"
          value={typed}
          problem={problem}
          suggestions={[...new Set(whole.cases.map(({ family }) => family))]}
          onChange={(recognitionCases) => choose({ recognitionCases })}
        />
        <span class="muted">{counted(cases.length, "case")}</span>
      </div>
      {problem && <ErrorMessage>{problem}</ErrorMessage>}
      {mode === "guide" && <Guide key={deckKey} recognition={recognition} />}
      {mode === "drill" && (
        <Drill
          key={deckKey}
          recognition={recognition}
          due={schedule && { named: cases[schedule.next]!, round: round!.repCount }}
          onAnswer={(named, ms) => void saveRep(named, ms)}
        />
      )}
      {mode === "drill" && rows.length > 0 && (
        <Table
          label="Recognition times"
          head={["slowest cases", "right", "best", "median"]}
          rows={rows
            .slice(0, MAX_ROWS)
            .map(({ named, times }) => [
              named.title,
              times.count,
              resultText(times.bestMs),
              resultText(times.medianMs),
            ])}
        />
      )}
    </div>
  );
}

/** Recognition times are saved as the trainer's reps are, under keys of their own. */
function repKeyOf({ kind, name }: NamedCase): string {
  return `recognise ${kind} ${name}`;
}
