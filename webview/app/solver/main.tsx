import * as v from "valibot";
import { SolverRuns } from "../../../client/solverRuns.js";
import { TABS, ToSolverSchema, type SolverRun, type SolverTab } from "../../../protocol/solver.js";
import { SolverPage } from "../../solver/solverPage.js";
import { downloadFile } from "../files.js";
import { showPanel } from "../panel.js";
import { runJob, startService } from "../service.js";
import { currentSettings, onSettingsChange } from "../settings.js";
import { readStored, writeStored } from "../stored.js";
import "./page.css";

/** A larger run would crowd the small store that all pages share. */
const MAX_STORED_SOLUTIONS = 500;

startService();
showPanel("solver", SolverPage, (post) => {
  const runs = new SolverRuns(runJob, post);
  const sendSettings = (): void => {
    const { palette, hands } = currentSettings();
    post({ type: "settings", palette, hands });
  };
  onSettingsChange(sendSettings);

  return (message) => {
    if (message.type === "ready") {
      post({ type: "noSheet" });
      sendSettings();
      for (const tab of TABS) {
        const stored = { type: "run", run: readStored(keyOf(tab)) };
        if (v.is(ToSolverSchema, stored)) post(stored);
      }
    } else if (message.type === "start") void runs.start(message.job, storeRun);
    else if (message.type === "cancel") runs.cancel(message.tab);
    else if (message.type === "insertScrambles")
      downloadFile("scrambles.txt", `${message.scrambles.join("\n")}\n`);
  };
});

/** Keeps the results of a run for the next visit. */
function storeRun(tab: SolverTab, run: SolverRun): void {
  const { length } = run.solutions;
  writeStored(keyOf(tab), length > 0 && length <= MAX_STORED_SOLUTIONS ? run : undefined);
}

function keyOf(tab: SolverTab): string {
  return `run.${tab}`;
}
