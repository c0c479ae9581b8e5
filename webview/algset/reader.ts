import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Hands } from "../../core/analysis/index.js";
import type { Palette } from "../../core/picture/index.js";
import type { JobDraft } from "../../protocol/algsetPanel.js";
import type { RpcMessage } from "../../protocol/requestTable.js";
import { createRpcClient, type RpcClient } from "../../protocol/rpc.js";
import type {
  AlgsetCard,
  AlgsetListing,
  READER_REQUESTS,
  ReaderRequests,
  DraftReading,
} from "../algsetReader/jobReader.js";
import { useDebounced } from "../ui/hooks.js";

interface RunningWorker {
  readonly worker: Worker;
  readonly rpc: RpcClient<typeof READER_REQUESTS>;
  /** Rejects if the worker's script fails to run. */
  readonly crash: Promise<never>;
  isReading: boolean;
}

/** The client of the worker that lists and draws cases, which can take seconds. */
export class JobReaderClient {
  private running: RunningWorker | undefined;

  /** A `read` terminates the worker if it is still reading. Requests that were pending then never settle. */
  async ask<Method extends keyof ReaderRequests>(
    method: Method,
    params: ReaderRequests[Method]["params"],
  ): Promise<ReaderRequests[Method]["result"]> {
    const script = await workerScript();
    if (method === "read" && this.running?.isReading) this.stop();
    const running = (this.running ??= this.start(script));
    if (method === "read") running.isReading = true;
    try {
      return await Promise.race([running.rpc.request(method, params), running.crash]);
    } finally {
      if (method === "read") running.isReading = false;
    }
  }

  private start(script: string): RunningWorker {
    const worker = new Worker(script);
    const rpc = createRpcClient<typeof READER_REQUESTS>((message) => worker.postMessage(message));
    worker.onmessage = ({ data }: MessageEvent<RpcMessage>) => rpc.receive(data);
    const crash = new Promise<never>((_, reject) => {
      worker.onerror = ({ message }) => {
        this.stop();
        reject(new Error(message));
      };
    });
    return { worker, rpc, crash, isReading: false };
  }

  stop(): void {
    this.running?.worker.terminate();
    this.running = undefined;
  }
}

/** A reader whose worker ends with the component. */
export function useJobReader(): JobReaderClient {
  const [reader] = useState(() => new JobReaderClient());
  useLayoutEffect(() => () => reader.stop(), []);
  return reader;
}

let loadedScript: Promise<string> | undefined;

/** The worker's script as a blob, since a webview cannot start a worker from an extension's file. */
function workerScript(): Promise<string> {
  const pageScript = document.querySelector<HTMLScriptElement>("script[type=module][src]")!.src;
  return (loadedScript ??= fetch(new URL("algsetReader.js", pageScript))
    .then(async (response) => {
      if (!response.ok) throw new Error(`a part of Algsmith could not be loaded (${response.status}).`);
      return URL.createObjectURL(await response.blob());
    })
    .catch((error: unknown) => {
      loadedScript = undefined;
      throw error;
    }));
}

const TYPING_PAUSE_MS = 200;
const MAX_CARDS_KEPT = 1000;

export interface Readings {
  /** The latest reading, which may be of an earlier draft. */
  readonly reading: DraftReading | undefined;
  readonly isCurrent: boolean;
  /** The last valid listing, so that the cases stay in view while a field is half typed. */
  readonly listing: AlgsetListing | undefined;
}

export function useReading(
  reader: JobReaderClient,
  draft: JobDraft,
  palette: Palette,
  hands: Hands,
): Readings {
  const [readings, setReadings] = useState<Partial<Pick<Readings, "reading" | "listing">>>({});
  const lastId = useRef(0);
  const text = JSON.stringify(draft);
  const failed = ({ message }: Error): DraftReading => {
    const problems = [{ path: [], message: `The job could not be read: ${message}` }];
    return { draft, problems, pieces: [], listing: undefined };
  };
  const read = async (): Promise<void> => {
    const reading = await reader.ask("read", { id: ++lastId.current, draft, palette, hands }).catch(failed);
    setReadings(({ listing }) => ({ reading, listing: reading.listing ?? listing }));
  };
  useDebounced(read, lastId.current === 0 ? 0 : TYPING_PAUSE_MS, [text, palette, hands]);
  const { reading, listing } = readings;
  return { reading, listing, isCurrent: JSON.stringify(reading?.draft) === text };
}

interface Cards {
  readonly get: (number: number) => AlgsetCard | undefined;
  /** Requests these cards. Only the latest request counts, so fast scrolling builds up no backlog. */
  readonly want: (numbers: readonly number[]) => void;
}

/** Cards of an earlier listing stand in until they are drawn again, which keeps the list from flickering. */
export function useCards(reader: JobReaderClient, { id }: AlgsetListing): Cards {
  const cards = useRef(new Map<number, AlgsetCard & { readonly id: number }>()).current;
  const queue = useMemo(() => ({ wanted: [] as readonly number[], isBusy: false }), [id]);
  const [, setDrawn] = useState<object>();

  async function drawWanted(): Promise<void> {
    const numbers = queue.wanted.filter((number) => cards.get(number)?.id !== id);
    if (queue.isBusy || numbers.length === 0) return;
    queue.isBusy = true;
    const drawn = await reader.ask("cards", { id, numbers }).finally(() => (queue.isBusy = false));
    if (cards.size > MAX_CARDS_KEPT)
      for (const number of cards.keys()) if (!queue.wanted.includes(number)) cards.delete(number);
    for (const card of drawn) cards.set(card.number, { ...card, id });
    setDrawn({});
    if (drawn.length > 0) await drawWanted();
  }

  const want = useCallback(
    (numbers: readonly number[]) => {
      queue.wanted = numbers;
      void drawWanted();
    },
    [id],
  );
  return { get: (number) => cards.get(number), want };
}
