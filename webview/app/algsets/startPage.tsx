import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { formatJob, readDraft } from "../../../client/jobText.js";
import { newJob } from "../../../core/algset/index.js";
import { fieldsOf } from "../../../core/util/index.js";
import { Button } from "../../ui/button.js";
import { IconButton } from "../../ui/controls.js";
import { counted, joinStatus } from "../../ui/figures.js";
import { useDocumentEvent } from "../../ui/hooks.js";
import { pickFile } from "../files.js";
import { attempt, notify } from "../notices.js";
import { downloadJob, importJob, nameOfSaved } from "./jobFiles.js";
import { PresetCards } from "./presetCards.js";
import { addJob, deleteJob, listJobs, onJobsChange, saveJob, type SavedJob } from "./savedJobs.js";
import { forgetRun } from "./savedRun.js";
import "./startPage.css";

/** The first screen: the visitor's own jobs, and the ways to start another. */
export function StartPage(): JSX.Element {
  const [jobs, setJobs] = useState(listJobs);
  useLayoutEffect(() => onJobsChange(() => setJobs(listJobs())), []);
  useDocumentEvent("dragover", (event) => event.preventDefault());
  useDocumentEvent("drop", (event) => {
    event.preventDefault();
    openFile(event.dataTransfer?.files[0]);
  });

  return (
    <main class="algsets-start">
      <header>
        <h1>Generate an algset</h1>
        <p>
          Algsmith lists every case of a set, searches for algs on this device, and ranks them by how well
          they turn.
        </p>
        <div class="start-actions">
          <Button icon="add" onClick={() => showJob(addJob("New algset", formatJob(newJob())))}>
            Blank Job
          </Button>
          <Button
            icon="folder-opened"
            tooltip="Open a .algset.json file"
            onClick={() => void pickFile(".json").then(openFile)}
          >
            Open a Job…
          </Button>
        </div>
      </header>
      {jobs.length > 0 && (
        <section aria-label="Your algsets">
          <h2>Your algsets</h2>
          <ul class="cards">
            {jobs.map((job) => (
              <JobCard key={job.id} job={job} />
            ))}
          </ul>
        </section>
      )}
      <PresetCards onPick={({ name, job }) => showJob(addJob(name, formatJob(job)))} />
    </main>
  );
}

function JobCard({ job }: { readonly job: SavedJob }): JSX.Element {
  const name = nameOfSaved(job);
  const reading = readDraft(job.text);
  const favourites = Object.keys(fieldsOf("draft" in reading && reading.draft.favourites)).length;
  const changed = new Date(job.changedAt).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });

  function remove(): void {
    deleteJob(job.id);
    forgetRun(job.id);
    notify({
      text: `“${name}” of ${changed} was deleted.`,
      action: { label: "Undo", run: () => saveJob(job) },
    });
  }

  return (
    <li class="job-card">
      <a href={`#${job.id}`}>
        <b>{name}</b>{" "}
        <small>{joinStatus(favourites > 0 ? counted(favourites, "favourite") : "", changed)}</small>
      </a>
      <IconButton icon="desktop-download" label={`Save ${name}`} onClick={() => downloadJob(job)} />
      <IconButton icon="trash" label={`Delete ${name}`} onClick={remove} />
    </li>
  );
}

function openFile(file: File | undefined): void {
  if (file) void attempt(`open ${file.name}`, async () => showJob(await importJob(file)));
}

function showJob(id: string): void {
  location.assign(`#${id}`);
}
