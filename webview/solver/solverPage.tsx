import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { fieldsOf } from "../../core/util/index.js";
import type { ScrambleJob, SolveJob } from "../../protocol/search.js";
import {
  applyRunEvent,
  tabOf,
  type FmcTabJob,
  type FromSolver,
  type SolverPreset,
  type SolverRun,
  type SolverTab,
  type ToSolver,
} from "../../protocol/solver.js";
import { DEFAULT_SETTINGS, useLastMessages, useSavedState } from "../ui/hooks.js";
import type { Host } from "../ui/host.js";
import { undoStepOf } from "../ui/keys.js";
import { usePainting } from "../ui/painter/painter.js";
import { checkPainting, dataOfPainting, paintingOfData } from "../ui/painter/painting.js";
import { FmcTab } from "./fmc/fmcTab.js";
import { readInputs } from "./inputs.js";
import { ScramblesTab } from "./scramblesTab.js";
import { SolveTab } from "./solveTab.js";
import { Tabs } from "../ui/tabs.js";
import "./solver.css";
import "./results.css";
import "./viewer.css";

interface Runs {
  readonly solve?: SolverRun<SolveJob>;
  readonly fmc?: SolverRun<FmcTabJob>;
  readonly scrambles?: SolverRun<ScrambleJob>;
}

const TAB_TITLES: readonly (readonly [SolverTab, string])[] = [
  ["solve", "Solver"],
  ["fmc", "Fewest moves"],
  ["scrambles", "Scrambles"],
];

export function SolverPage({ host }: { readonly host: Host<ToSolver, FromSolver> }): JSX.Element {
  const [inputs, change] = useSavedState(host, readInputs);
  const painter = usePainting(fieldsOf(host.saved).painting);
  const [runs, setRuns] = useState<Runs>({});
  const messages = useLastMessages(host, receive);
  const { palette, hands } = messages.settings ?? DEFAULT_SETTINGS;
  const cursor = messages.cursor?.here ?? null;
  const post = (message: FromSolver): void => host.post(message);

  function receive(message: ToSolver): void {
    if (message.type === "followCursor") change({ pinned: null });
    else if (message.type === "noSheet")
      change(({ source }) => (source === "cursor" ? { source: "scramble" } : {}));
    else if (message.type === "run") setRuns((now) => ({ ...now, [tabOf(message.run.job)]: message.run }));
    else if (message.type === "event") {
      const { tab, event } = message;
      setRuns((now) => (now[tab] ? { ...now, [tab]: applyRunEvent<unknown>(now[tab], event) } : now));
    } else if (message.type === "show") {
      change({ tab: message.tab });
      if (message.preset) show(message.preset);
    }
  }

  function show(preset: SolverPreset): void {
    const painting = paintingOfData(preset);
    if (painting) {
      painter.show(painting);
      change({ source: "stickers", showsNet: checkPainting(painting).kind !== "possible" });
    } else {
      // The field says what is wrong with a string that cannot even be painted.
      change({ source: "scramble", scramble: preset.stickers });
    }
  }

  useLayoutEffect(() => host.save({ painting: dataOfPainting(painter.painting) }), [painter.painting]);

  const shared = { inputs, change, palette, post };
  return (
    <main class={`solver-page ${inputs.tab}-tab`} onKeyDown={keepUndoInFields}>
      <Tabs titles={TAB_TITLES} current={inputs.tab} onChange={(tab) => change({ tab })} />
      {inputs.tab === "solve" && <SolveTab {...shared} {...{ hands, cursor, painter }} run={runs.solve} />}
      {inputs.tab === "fmc" && <FmcTab {...shared} run={runs.fmc} />}
      {inputs.tab === "scrambles" && <ScramblesTab {...shared} run={runs.scrambles} />}
    </main>
  );
}

/** The painter listens for undo in the whole page. */
function keepUndoInFields(event: KeyboardEvent): void {
  if (
    undoStepOf(event) &&
    event.target instanceof Element &&
    event.target.matches("input[type=text], textarea")
  )
    event.stopPropagation();
}
