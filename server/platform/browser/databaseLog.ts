import { AlgsmithError } from "../../../core/util/index.js";
import type { AppendLog, LogReader, Storage } from "../../../service/platform.js";
import { database, describeStorageError, isStorageFull } from "./database.js";

export const DATABASE_STORAGE: Storage = { journal: (name) => new DatabaseLog(name) };

/** A journal in IndexedDB. Each append is one record, written in one transaction, so tabs never interleave. */
class DatabaseLog implements AppendLog {
  readonly location: string;
  bytes = 0;
  private lineCount = 0;
  /** The last record that was read. A journal that no longer has it was removed or replaced. */
  private last: { readonly number: number; readonly text: string } | undefined;

  constructor(private readonly name: string) {
    this.location = `${name} in this browser's storage`;
  }

  async readNew(reader: LogReader): Promise<void> {
    const { last } = this;
    const texts = await this.use(async () => (await database()).getAll("journals", this.from(last?.number)));
    if (last && texts.shift() !== last.text) {
      this.rewind();
      reader.onRestart();
      return this.readNew(reader);
    }
    for (const text of texts) {
      const lines = text.split("\n");
      lines.forEach((line, index) => reader.onLine(line, this.lineCount + index + 1));
      this.lineCount += lines.length - 1;
      this.bytes += text.length;
      this.last = { number: (this.last?.number ?? -1) + 1, text };
    }
  }

  rewind(): void {
    this.bytes = this.lineCount = 0;
    this.last = undefined;
  }

  append(text: string): Promise<void> {
    return this.use(async () => {
      try {
        await this.add(text);
      } catch (error) {
        if (!isStorageFull(error)) throw error;
        // Tables can be built again, and a solve cannot.
        await (await database()).clear("tables");
        await this.add(text);
      }
    });
  }

  remove(): Promise<void> {
    return this.use(async () => (await database()).delete("journals", this.from()));
  }

  private async add(text: string): Promise<void> {
    const { store, done } = (await database()).transaction("journals", "readwrite", { durability: "strict" });
    const addAfterLast = async (): Promise<unknown> => {
      const last = await store.openKeyCursor(this.from(), "prev");
      return store.add(text, [this.name, last ? last.key[1] + 1 : 0]);
    };
    await Promise.all([addAfterLast(), done]);
  }

  private from(number = 0): IDBKeyRange {
    return IDBKeyRange.bound([this.name, number], [this.name, Infinity]);
  }

  private use<Value>(work: () => Promise<Value>): Promise<Value> {
    return work().catch((error: unknown) => {
      throw new AlgsmithError(`${this.location}: ${describeStorageError(error)}`, "system");
    });
  }
}
