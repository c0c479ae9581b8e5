import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { AlgsmithError } from "../../../core/util/index.js";
import type { FileSummary } from "../../../protocol/fileCheck.js";
import { notify } from "../notices.js";
import { request } from "../service.js";
import { askAbout } from "./askAbout.js";
import { EXAMPLE } from "./example.js";
import { fileOfTab, loadFile, loadTicks, saveFile, setFileOfTab, type Ticks } from "./savedFiles.js";
import type { SheetFile } from "./sheetFile.js";

export interface OpenFile {
  readonly file: SheetFile;
  readonly summary: FileSummary;
  /** As they were when the file was opened. */
  readonly ticks: Ticks;
}

export type OpenAction = (read: () => SheetFile | Promise<SheetFile>) => void;

export interface FileOpener {
  /** A file that cannot be read leaves this as it was. */
  readonly current: OpenFile | undefined;
  /** What is being waited for. */
  readonly pending: "restoring" | "checking" | undefined;
  readonly error: string | undefined;
  /** Calls `read` at once. The last call wins over any that is still at work. */
  readonly open: OpenAction;
  readonly close: () => void;
  readonly dismissError: () => void;
}

type State = Partial<Pick<FileOpener, "current" | "pending" | "error">>;

export function useOpenFile(): FileOpener {
  const [{ current, pending, error }, setState] = useState<State>({});
  const calls = useRef(0);

  const open = async (read: Parameters<OpenAction>[0], kind: State["pending"]): Promise<void> => {
    const call = ++calls.current;
    setState((now) => ({ current: now.current, pending: kind }));
    try {
      const opened = await checkFile(await read());
      if (call !== calls.current) return;
      setState({ current: opened });
      setFileOfTab(opened.file.id);
      saveFile(opened.file).catch(warnOfStorage);
    } catch (thrown) {
      if (call !== calls.current) return;
      if (kind === "restoring") setFileOfTab(undefined);
      setState((now) => ({ current: now.current, error: (thrown as Error).message }));
    }
  };

  useLayoutEffect(() => {
    const id = fileOfTab();
    if (id === undefined) void warmUp();
    else void open(() => reopen(id), "restoring");
  }, []);

  return {
    current,
    pending,
    error,
    open: (read) => void open(read, "checking"),
    close() {
      calls.current++;
      setFileOfTab(undefined);
      setState({});
    },
    dismissError: () => setState((now) => ({ ...now, error: undefined })),
  };
}

export async function reopen(id: string): Promise<SheetFile> {
  const file = await loadFile(id).catch(() => undefined);
  if (!file) throw new AlgsmithError("This browser no longer has that file. Choose it again.", "system");
  return file;
}

export function warnOfStorage(error: unknown): void {
  const cause = (error as Error).name === "QuotaExceededError" ? "has no room" : "refuses";
  notify({
    kind: "warning",
    text: `This browser ${cause} to keep the file and your ticks. A reload will lose them.`,
  });
}

async function checkFile(file: SheetFile): Promise<OpenFile> {
  const [summary, ticks] = await Promise.all([
    askAbout(file, "algsmith/checkFile", {}).catch((error: unknown) => {
      throw new AlgsmithError(
        `Could not read ${file.name}: ${(error as Error).message.replace(/\.?$/, ".")}`,
      );
    }),
    loadTicks(file.id).catch(() => ({})),
  ]);
  return { file, summary, ticks };
}

/** Loads and compiles the checker while the visitor reads. A failure shows when a real check meets it. */
function warmUp(): Promise<unknown> {
  return Promise.allSettled([
    request("algsmith/prepareCheck", {}),
    askAbout(EXAMPLE, "algsmith/checkFile", {}),
  ]);
}
