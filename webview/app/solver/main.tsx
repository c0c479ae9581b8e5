import { SolverRuns } from "../../../client/solverRuns.js";
import { SolverPage } from "../../solver/solverPage.js";
import { showPanel } from "../panel.js";
import { runJob } from "../service.js";

showPanel("solver", SolverPage, (post) => {
  const runs = new SolverRuns(runJob, post);
  return (message) => {
    if (message.type === "ready") post({ type: "noSheet" });
    else if (message.type === "start") void runs.start(message.job);
    else if (message.type === "cancel") runs.cancel(message.tab);
  };
});
