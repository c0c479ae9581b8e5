import { decodeBase64 } from "../core/util/index.js";
import type { FileReference } from "../protocol/fileCheck.js";

/** The rest of the memory is for the sheets that are open as text. */
const MAX_SHARE_OF_MEMORY = 1 / 4;

/** An LRU cache of the files that a client has sent as bytes, limited by memory. */
export class OpenFiles<File extends { readonly bytesInMemory: number }> {
  /** In the order of their last use. */
  private readonly byId = new Map<string, { readonly opened: Promise<File>; bytes: number }>();

  constructor(
    private readonly memoryBudget: number,
    private readonly open: (bytes: Uint8Array, name: string, memoryBudget: number) => Promise<File>,
  ) {}

  /** Throws an `AlgsmithError` for a file that cannot be read. */
  async get({ id, name, base64 }: FileReference): Promise<File | undefined> {
    let held = this.byId.get(id);
    if (base64 !== undefined)
      held ??= { opened: this.open(decodeBase64(base64), name, this.memoryBudget), bytes: 0 };
    if (!held) return undefined;
    this.byId.delete(id);
    this.byId.set(id, held);
    const file = await held.opened.catch((error: unknown) => {
      // The cause may pass, as when a browser could not load the reader's code.
      this.close(id);
      throw error;
    });
    held.bytes = file.bytesInMemory;
    let total = [...this.byId.values()].reduce((sum, { bytes }) => sum + bytes, 0);
    for (const [other, { bytes }] of this.byId) {
      if (total <= MAX_SHARE_OF_MEMORY * this.memoryBudget || other === id) continue;
      this.byId.delete(other);
      total -= bytes;
    }
    return file;
  }

  close(id: string): void {
    this.byId.delete(id);
  }
}
