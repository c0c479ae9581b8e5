import { AlgsmithError, fieldsOf } from "../core/util/index.js";
import type { AppendLog, Storage } from "./platform.js";

export interface DamagedLine {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

export interface JournalFormat {
  readonly name: string;
  readonly version: number;
  /** Whether a parsed line is a valid record. */
  readonly isValid: (value: unknown) => boolean;
}

export interface JournalReader<Entry> {
  add(entry: Entry): unknown;
  /** The journal is about to be read from its start. */
  clear(): unknown;
}

export interface JournalLine {
  /** `newer` is the header of a version that this one cannot read. */
  readonly kind: "blank" | "header" | "newer" | "record" | "damaged";
  readonly value?: unknown;
}

/**
 * An append-only file of JSON records, one a line. Each append is a single write that starts on a new line, so two
 * processes never interleave, and a crash in mid-write damages only its own records.
 */
export class Journal<Entry> {
  readonly log: AppendLog;
  /** Where copies of damaged lines go. */
  readonly damagedLog: AppendLog;
  readonly damaged: DamagedLine[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    storage: Storage,
    name: string,
    private readonly format: JournalFormat,
    private readonly reader: JournalReader<Entry>,
  ) {
    this.log = storage.journal(name);
    this.damagedLog = storage.journal(`${name}.damaged`);
  }

  /** Reads what any process has added since the last time. A journal of a newer format is refused. */
  catchUp(): Promise<void> {
    return this.enqueue(() => this.readNew());
  }

  /** Reads everything again, for a reader that holds entries which were never stored. */
  reload(): Promise<void> {
    return this.enqueue(() => {
      this.log.rewind();
      this.clear();
      return this.readNew();
    });
  }

  /** Settles once the entries are stored. */
  append(entries: readonly Entry[]): Promise<void> {
    return this.enqueue(async () => {
      await this.readNew();
      const header = this.log.bytes === 0 ? [headerOf(this.format)] : [];
      await this.log.append(
        `\n${[...header, ...entries].map((entry) => JSON.stringify(entry)).join("\n")}\n`,
      );
      await this.readNew();
    });
  }

  /** Deletes the journal, unless it has a newer format. */
  remove(): Promise<void> {
    return this.enqueue(async () => {
      await this.readNew();
      await Promise.all([this.log.remove(), this.damagedLog.remove()]);
      await this.readNew();
    });
  }

  /** Copies damaged lines to `damagedLog`, and returns those that were not there yet. */
  saveDamagedLines(): Promise<DamagedLine[]> {
    return this.enqueue(async () => {
      if (this.damaged.length === 0) return [];
      const saved = new Set<string>();
      this.damagedLog.rewind();
      await this.damagedLog.readNew({ onLine: (text) => saved.add(text), onRestart: () => saved.clear() });
      const fresh = this.damaged.filter(({ text }) => !saved.has(text));
      if (fresh.length > 0) await this.damagedLog.append(fresh.map(({ text }) => `${text}\n`).join(""));
      return fresh;
    });
  }

  private enqueue<Value>(task: () => Promise<Value>): Promise<Value> {
    const done = this.queue.then(task);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private readNew(): Promise<void> {
    return this.log.readNew({
      onLine: (text, number) => this.readLine(text.trim(), number),
      onRestart: () => this.clear(),
    });
  }

  private clear(): void {
    this.damaged.length = 0;
    this.reader.clear();
  }

  private readLine(text: string, number: number): void {
    const { kind, value } = parseJournalLine(text, this.format);
    if (kind === "newer") {
      const message = `${this.log.location}: it is from a newer version of Algsmith, so it is left as it is.`;
      throw new AlgsmithError(message, "newer-format");
    }
    if (kind === "record") this.reader.add(value as Entry);
    if (kind === "damaged") this.damaged.push({ number, text });
  }
}

export function headerOf({ name, version }: JournalFormat): { format: string; version: number } {
  return { format: name, version };
}

export function parseJournalLine(line: string, { name, version, isValid }: JournalFormat): JournalLine {
  const text = line.trim();
  if (text === "") return { kind: "blank" };
  // A failed parse is slow, and a file of another kind would have one in every line.
  const value = text.startsWith("{") ? parseJson(text) : undefined;
  const fields = fieldsOf(value);
  if (fields.format === name) return { kind: fields.version === version ? "header" : "newer", value };
  return { kind: isValid(value) ? "record" : "damaged", value };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
