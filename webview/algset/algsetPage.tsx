import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { CaseResult } from "../../core/algset/index.js";
import type { AlgsetRun, FromAlgset, JobDraft, ToAlgset } from "../../protocol/algsetPanel.js";
import { endedAs } from "../../protocol/jobs.js";
import { Button } from "../ui/button.js";
import { IconButton, ErrorMessage } from "../ui/controls.js";
import { RunButton, runKeys } from "../ui/fields.js";
import { DEFAULT_SETTINGS, useLastMessages, type LastMessages } from "../ui/hooks.js";
import type { Host } from "../ui/host.js";
import { hasSameCases, hasSameSearch } from "./findings.js";
import { FormContext } from "./jobFields.js";
import { JobForm } from "./jobForm.js";
import { JobReaderClient, useReading } from "./reader.js";
import { Results } from "./results.js";
import { caseCountText, forecastText } from "./runStatus.js";
import { useDraft, type DraftFile } from "./useDraft.js";
import "./algset.css";
import "./results.css";

type AlgsetHost = Host<ToAlgset, FromAlgset>;

export function AlgsetPage({ host }: { readonly host: AlgsetHost }): JSX.Element {
  const file = useDraft(host);
  const [found, setFound] = useState<Found>({ results: new Map() });
  const messages = useLastMessages(host, (message) => setFound((now) => collectResults(now, message)));

  if (file.fault !== undefined) {
    return (
      <main class="empty-page unreadable">
        <h1>This file is not JSON</h1>
        <ErrorMessage>{file.fault}</ErrorMessage>
        <Button primary onClick={() => file.post({ type: "openText" })}>
          Open as Text
        </Button>
      </main>
    );
  }
  if (!file.draft) return <main />;
  return <Editor {...file} {...{ host, messages }} draft={file.draft} results={found.results} />;
}

interface EditorProps extends DraftFile {
  readonly draft: JobDraft;
  readonly host: AlgsetHost;
  readonly messages: LastMessages<ToAlgset>;
  readonly results: Found["results"];
}

function Editor({ host, draft, title, edit, post, messages, results }: EditorProps): JSX.Element {
  const { palette } = messages.palette ?? DEFAULT_SETTINGS;
  const { hands } = messages.hands ?? DEFAULT_SETTINGS;
  const { estimate } = messages;
  const run = messages.run?.run ?? undefined;
  const [reader] = useState(() => new JobReaderClient());
  const { reading, isCurrent, listing } = useReading(reader, draft, palette, hands);
  const [wantsStart, setWantsStart] = useState(false);
  const job = isCurrent ? reading?.listing?.job : undefined;
  const isRunning = run !== undefined && !run.end;
  const canSearch = job !== undefined && (job.subgroups ?? []).length > 0;
  const resumes =
    job !== undefined && run !== undefined && endedAs(run.end, "cancelled") && hasSameSearch(job, run.job);
  const isEstimated = job !== undefined && estimate !== undefined && hasSameSearch(job, estimate.job);

  useEffect(() => {
    if (canSearch && !isRunning && !isEstimated) host.post({ type: "estimate", job });
  }, [job, isRunning]);
  // Enter may come before what was typed has been read.
  useLayoutEffect(() => {
    if (!wantsStart || !isCurrent) return;
    setWantsStart(false);
    if (canSearch) post(resumes ? { type: "resume" } : { type: "generate", job });
  }, [wantsStart, isCurrent]);

  const onStart = canSearch || !isCurrent ? () => setWantsStart(true) : undefined;
  const onCancel = (): void => post({ type: "cancel" });
  return (
    <main class="algset-page" onKeyDown={runKeys(onStart, onCancel)}>
      <section class="job" aria-label="Job">
        <header class="title-bar">
          <h1>{typeof draft.name === "string" && draft.name.trim() ? draft.name : title}</h1>
          <Button
            icon="library"
            tooltip="Replace this job by a preset"
            onClick={() => post({ type: "usePreset" })}
          >
            Presets…
          </Button>
          <IconButton icon="json" label="Open as Text" onClick={() => post({ type: "openText" })} />
        </header>
        <FormContext.Provider value={{ draft, edit, problems: reading?.problems ?? [] }}>
          <JobForm palette={palette} pieces={reading?.pieces ?? []}>
            <div class="launcher">
              <RunButton {...{ isRunning, onStart, onCancel }}>{resumes ? "Resume" : "Generate"}</RunButton>
              <p role="status" aria-busy={!isCurrent}>
                <strong>{caseCountText(reading)}</strong>{" "}
                <small>{forecastText(reading, isEstimated ? estimate : undefined)}</small>
              </p>
            </div>
          </JobForm>
        </FormContext.Provider>
      </section>
      {listing ? (
        <Results
          {...{ host, reader, listing, results, draft, edit, post }}
          run={run && hasSameCases(listing.job, run.job) ? run : undefined}
          isStale={reading?.listing !== listing}
        />
      ) : (
        <p class="placeholder">{reading && "The cases appear here once the job is valid."}</p>
      )}
    </main>
  );
}

/** The results of one run, by case number. */
interface Found {
  readonly runId?: AlgsetRun["id"];
  readonly results: ReadonlyMap<number, CaseResult>;
}

function collectResults(found: Found, message: ToAlgset): Found {
  if (message.type === "run" && message.run?.id !== found.runId)
    return { runId: message.run?.id, results: new Map() };
  if (message.type !== "cases") return found;
  const results = new Map(found.results);
  for (const result of message.cases) results.set(result.number, result);
  return { ...found, results };
}
