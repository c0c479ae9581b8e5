// The address names the open job, as `#ID`. Without one, the page lists the visitor's jobs and the presets.
import { render } from "preact";
import { AlgsetPage } from "../../algset/algsetPage.js";
import { notify } from "../notices.js";
import { showPanel } from "../panel.js";
import { showShell } from "../shell.js";
import { readStored, writeStored } from "../stored.js";
import { OpenJob } from "./openJob.js";
import { findJob } from "./savedJobs.js";
import { StartPage } from "./startPage.js";

/** The job that was open when the visitor left. A job whose page died is not stored, so it cannot trap them. */
const LEFT_JOB_KEY = "algsets.left";

const root = showShell("algsets");
let opened: OpenJob | undefined;

reopenLeftJob();
showAddress();
addEventListener("hashchange", showAddress);
addEventListener("pagehide", () => writeStored(LEFT_JOB_KEY, opened && location.hash.slice(1)));

function reopenLeftJob(): void {
  const id = readStored(LEFT_JOB_KEY);
  writeStored(LEFT_JOB_KEY, undefined);
  if (location.hash === "" && typeof id === "string" && findJob(id)) history.replaceState(null, "", `#${id}`);
}

function showAddress(): void {
  render(null, root);
  opened?.close();
  opened = undefined;
  const id = location.hash.slice(1);
  const job = findJob(id);
  if (job) {
    showPanel("algsets", AlgsetPage, (post) => {
      const owner = (opened = new OpenJob(job, post));
      return (message) => owner.receive(message);
    });
  } else {
    render(<StartPage />, root);
    const text = "That job is not in this browser. To move a job between devices, use Save Job.";
    if (id !== "") notify({ kind: "warning", text });
  }
  root.scrollTop = 0;
}
