import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { FieldEdit, FromAlgset, JobDraft, ToAlgset } from "../../protocol/algsetPanel.js";
import type { Host } from "../ui/host.js";
import { withEdit } from "./draft.js";

/** Edits without a pause this long between them are one undo step. */
const PAUSE_MS = 400;

interface FileState {
  /** Undefined until the file arrives. */
  readonly draft?: JobDraft;
  readonly title: string;
  /** Why the file is not JSON. */
  readonly fault?: string;
}

export interface DraftFile extends FileState {
  readonly edit: (...edits: FieldEdit[]) => void;
  /** Posts a message, after flushing pending edits. */
  readonly post: (message: FromAlgset) => void;
}

/** The job as the user sees it: the file, and the edits that are on their way to it. */
export function useDraft(host: Host<ToAlgset, FromAlgset>): DraftFile {
  const [file, setFile] = useState<FileState>({ title: "" });
  const outbox = useRef({ edits: [] as FieldEdit[], sent: 0, timer: 0 }).current;

  function flush(): void {
    clearTimeout(outbox.timer);
    if (outbox.edits.length === 0) return;
    outbox.sent++;
    host.post({ type: "edit", edits: outbox.edits.splice(0) });
  }

  useLayoutEffect(() => {
    const unmounted = new AbortController();
    const { signal } = unmounted;
    // Ctrl goes down before the S of a save or the Z of an undo.
    addEventListener("keydown", (event) => (event.ctrlKey || event.metaKey) && flush(), {
      capture: true,
      signal,
    });
    for (const type of ["focusout", "blur", "pagehide"]) addEventListener(type, flush, { signal });
    const stopListening = host.listen((message) => {
      if (message.type === "unreadable") setFile((now) => ({ ...now, fault: message.message }));
      if (message.type !== "draft" || message.editsDone < outbox.sent) return;
      setFile({ draft: outbox.edits.reduce(withEdit, message.draft), title: message.title });
    });
    return () => {
      flush();
      unmounted.abort();
      stopListening();
    };
  }, []);

  return {
    ...file,
    edit(...edits): void {
      outbox.edits.push(...edits);
      clearTimeout(outbox.timer);
      outbox.timer = window.setTimeout(flush, PAUSE_MS);
      setFile((now) => ({ ...now, draft: edits.reduce(withEdit, now.draft ?? {}) }));
    },
    post(message): void {
      flush();
      host.post(message);
    },
  };
}
