import { AlgsmithError } from "../../../core/util/index.js";
import type { AppendLog, LogReader, Storage } from "../../../service/platform.js";
import { describeStorageError, makingRoom, withDatabase, type Database } from "./database.js";

export const DATABASE_STORAGE: Storage = { journal: (name) => new DatabaseLog(name) };

/**
 * A journal in IndexedDB. Each append is one record, written in one transaction, so tabs never interleave. Records are
 * numbered by their time, so a journal that is removed and begun again does not have the old one's numbers.
 */
class DatabaseLog implements AppendLog {
  readonly location: string;
  bytes = 0;
  private lineCount = 0;
  /** The number of the last record that was read. */
  private last: number | undefined;

  constructor(private readonly name: string) {
    this.location = `${name} in this browser's storage`;
  }

  async readNew(reader: LogReader): Promise<void> {
    const { name, last } = this;
    const [isSameJournal, keys, texts] = await this.use((database) => {
      const { store, done } = database.transaction("journals");
      const unread = this.after(last);
      const hasLast = last === undefined || store.count([name, last]);
      return Promise.all([hasLast, store.getAllKeys(unread), store.getAll(unread), done]);
    });
    if (!isSameJournal) {
      this.rewind();
      reader.onRestart();
      return this.readNew(reader);
    }
    const encoder = new TextEncoder();
    for (const [record, text] of texts.entries()) {
      const lines = text.split("\n");
      lines.forEach((line, index) => reader.onLine(line, this.lineCount + index + 1));
      this.lineCount += lines.length - 1;
      this.bytes += encoder.encode(text).length;
      this.last = keys[record]![1];
    }
  }

  rewind(): void {
    this.bytes = this.lineCount = 0;
    this.last = undefined;
  }

  append(text: string): Promise<void> {
    return this.use(
      makingRoom(async (database) => {
        const { store, done } = database.transaction("journals", "readwrite", { durability: "strict" });
        const addAfterLast = async (): Promise<unknown> => {
          const last = await store.openKeyCursor(this.after(), "prev");
          return store.add(text, [this.name, Math.max(Date.now(), last ? last.key[1] + 1 : 0)]);
        };
        await Promise.all([addAfterLast(), done]);
      }),
    );
  }

  remove(): Promise<void> {
    return this.use((database) => database.delete("journals", this.after()));
  }

  private after(number = -1): IDBKeyRange {
    return IDBKeyRange.bound([this.name, number], [this.name, Infinity], true);
  }

  private use<Value>(work: (database: Database) => Promise<Value>): Promise<Value> {
    return withDatabase(work).catch((error: unknown) => {
      throw new AlgsmithError(`${this.location}: ${describeStorageError(error)}`, "system");
    });
  }
}
