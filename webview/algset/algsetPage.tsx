import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { CaseResult } from "../../core/algset/index.js";
import type { AlgsetRun, FromAlgset, JobDraft, ToAlgset } from "../../protocol/algsetPanel.js";
import { useWakeLock } from "../practice/arena/useWakeLock.js";
import { Button } from "../ui/button.js";
import { IconButton, ErrorMessage } from "../ui/controls.js";
import { runKeys } from "../ui/fields.js";
import { DEFAULT_SETTINGS, useLastMessages, type LastMessages } from "../ui/hooks.js";
import type { Host } from "../ui/host.js";
import { useCommonHost } from "../ui/page.js";
import { Tabs } from "../ui/tabs.js";
import { useCompactLayout } from "./compactLayout.js";
import { nameOf } from "./draft.js";
import { hasSameCases } from "./findings.js";
import { FormContext } from "./jobFields.js";
import { JobForm } from "./jobForm.js";
import { Launcher, useLaunch } from "./launcher.js";
import { useJobReader, useReading } from "./reader.js";
import { Results } from "./results.js";
import { useDraft, type DraftFile } from "./useDraft.js";
import "./algset.css";
import "./results.css";
import "./compactLayout.css";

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

const TABS = [
  ["cases", "Cases"],
  ["job", "Job"],
] as const;

function Editor({ host, draft, title, edit, post, messages, results }: EditorProps): JSX.Element {
  const { palette } = messages.palette ?? DEFAULT_SETTINGS;
  const { hands } = messages.hands ?? DEFAULT_SETTINGS;
  const run = messages.run?.run ?? undefined;
  const reader = useJobReader();
  const { reading, isCurrent, listing } = useReading(reader, draft, palette, hands);
  const isCompact = useCompactLayout();
  const [tab, setTab] = useState<"cases" | "job">("cases");
  const launch = useLaunch({ reading, isCurrent, messages, post, onStarted: () => setTab("cases") });
  // An editor's panel may hold no wake lock.
  useWakeLock(!host.hasEditor && launch.isRunning);
  const problems = reading?.problems ?? [];
  useLayoutEffect(() => {
    if (problems.length > 0) setTab("job");
  }, [problems.length > 0]);

  const titleBar = <TitleBar name={nameOf(draft, title)} post={post} />;
  const launcher = <Launcher {...launch} {...{ reading, isCurrent }} />;
  return (
    <main
      class={isCompact ? `algset-page compact shows-${tab}` : "algset-page"}
      onKeyDown={runKeys(launch.onStart, launch.onCancel)}
    >
      {isCompact && titleBar}
      {isCompact && <Tabs titles={TABS} current={tab} onChange={setTab} />}
      <section class="job" aria-label="Job">
        {!isCompact && titleBar}
        <FormContext.Provider value={{ draft, edit, problems }}>
          <JobForm palette={palette} pieces={reading?.pieces ?? []}>
            {!isCompact && launcher}
          </JobForm>
        </FormContext.Provider>
      </section>
      {listing ? (
        <Results
          {...{ host, reader, listing, results, draft, edit, post, isCompact }}
          run={run && hasSameCases(listing.job, run.job) ? run : undefined}
          isWriting={messages.writing?.isWriting ?? false}
          isStale={reading?.listing !== listing}
        />
      ) : (
        <p class="placeholder">{reading && "The cases appear here once the job is valid."}</p>
      )}
      {isCompact && launcher}
    </main>
  );
}

function TitleBar({ name, post }: { readonly name: string } & Pick<DraftFile, "post">): JSX.Element {
  return useCommonHost().hasEditor ? (
    <header class="title-bar">
      <h1>{name}</h1>
      <Button
        icon="library"
        tooltip="Replace this job by a preset"
        onClick={() => post({ type: "usePreset" })}
      >
        Presets…
      </Button>
      <IconButton icon="json" label="Open as Text" onClick={() => post({ type: "openText" })} />
    </header>
  ) : (
    <header class="title-bar">
      <IconButton icon="arrow-left" label="All algsets" onClick={() => post({ type: "close" })} />
      <h1>{name}</h1>
      <Button
        icon="desktop-download"
        tooltip="Download the job and its favourites, to open on another device or in the editor"
        onClick={() => post({ type: "downloadJob" })}
      >
        Save Job
      </Button>
    </header>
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
