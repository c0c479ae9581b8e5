import { decodeBase64 } from "../../../core/util/index.js";
import type { WorkbookReference } from "../../../protocol/workbook.js";
import type { OpenWorkbook } from "./openWorkbook.js";

/** The rest of the memory is for the sheets that are open as text. */
const MAX_SHARE_OF_MEMORY = 1 / 4;

/** An LRU cache of the workbooks that the editor has open, limited by memory. */
export class Workbooks {
  /** In the order of their last use. */
  private readonly byId = new Map<string, { readonly opened: Promise<OpenWorkbook>; bytes: number }>();

  constructor(private readonly memoryBudget: number) {}

  /** Throws an `AlgsmithError` for a file that cannot be read. */
  async get({ id, name, base64 }: WorkbookReference): Promise<OpenWorkbook | undefined> {
    let held = this.byId.get(id);
    if (base64 !== undefined) held ??= { opened: this.open(base64, name), bytes: 0 };
    if (!held) return undefined;
    this.byId.delete(id);
    this.byId.set(id, held);
    const workbook = await held.opened;
    held.bytes = workbook.bytesInMemory;
    let total = [...this.byId.values()].reduce((sum, { bytes }) => sum + bytes, 0);
    for (const [other, { bytes }] of this.byId) {
      if (total <= MAX_SHARE_OF_MEMORY * this.memoryBudget || other === id) continue;
      this.byId.delete(other);
      total -= bytes;
    }
    return workbook;
  }

  close(id: string): void {
    this.byId.delete(id);
  }

  /** Imported on demand, to keep the xlsx libraries out of start-up. */
  private async open(base64: string, name: string): Promise<OpenWorkbook> {
    const { OpenWorkbook } = await import("./openWorkbook.js");
    return new OpenWorkbook(decodeBase64(base64), name, this.memoryBudget);
  }
}
