import { AlgsmithError } from "../../../core/util/index.js";

export const MEGABYTE = 1_000_000;

const PAGE_BYTES = 65_536;
const MAX_PAGES = 65_535;
const CACHE_LINE = 64;

/** A region of the shared memory, aligned to a cache line and zero-filled. */
export interface MemoryBlock {
  readonly address: number;
  readonly bytes: Uint8Array;
}

/** A first-fit allocator for the memory that all threads share. Kernels have no heap of their own. */
export class Arena {
  readonly memory: WebAssembly.Memory;
  private readonly capacity: number;
  /** In order of address. */
  private readonly blocks: MemoryBlock[] = [];
  /** The high-water mark. Memory above it was never written, so it needs no clearing and takes no physical memory. */
  private highWaterMark = PAGE_BYTES;

  constructor(
    private readonly megabytes: number,
    private readonly advice = "Raise the limit.",
  ) {
    const maximum = Math.max(1, Math.min(Math.floor((megabytes * MEGABYTE) / PAGE_BYTES), MAX_PAGES));
    this.capacity = maximum * PAGE_BYTES;
    try {
      this.memory = new WebAssembly.Memory({ initial: 1, maximum, shared: true });
    } catch {
      throw new AlgsmithError("The system would not set aside memory for the search.", "system");
    }
  }

  /** The first page is never handed out: kernels keep constants there, at addresses known when they are compiled. */
  get firstPage(): Uint8Array {
    return new Uint8Array(this.memory.buffer, 0, PAGE_BYTES);
  }

  get freeBytes(): number {
    return this.blocks.reduce((free, block) => free - block.bytes.length, this.capacity - PAGE_BYTES);
  }

  /** Returns undefined if the block does not fit under the memory limit. */
  allocate(length: number): MemoryBlock | undefined {
    let address = PAGE_BYTES;
    let index = 0;
    for (const block of this.blocks) {
      if (address + length <= block.address) break;
      address = Math.ceil((block.address + Math.max(block.bytes.length, 1)) / CACHE_LINE) * CACHE_LINE;
      index++;
    }
    if (address + length > this.capacity) return undefined;

    this.growTo(address + length);
    const bytes = new Uint8Array(this.memory.buffer, address, length);
    bytes.fill(0, 0, Math.max(0, this.highWaterMark - address));
    this.highWaterMark = Math.max(this.highWaterMark, address + length);
    const block = { address, bytes };
    this.blocks.splice(index, 0, block);
    return block;
  }

  free(block: MemoryBlock): void {
    const index = this.blocks.indexOf(block);
    if (index >= 0) this.blocks.splice(index, 1);
  }

  noRoomFor(length: number): AlgsmithError {
    const needed = Math.ceil(length / MEGABYTE);
    return new AlgsmithError(
      `The search needs another ${needed} MB, which its memory limit of ${this.megabytes} MB does not leave. ${this.advice}`,
      "limit",
    );
  }

  private growTo(end: number): void {
    const missing = end - this.memory.buffer.byteLength;
    if (missing <= 0) return;
    try {
      this.memory.grow(Math.ceil(missing / PAGE_BYTES));
    } catch {
      throw new AlgsmithError(
        `The system would not give the search another ${Math.ceil(missing / MEGABYTE)} MB.`,
        "system",
      );
    }
  }
}

export function wordsOf({ bytes }: MemoryBlock): Int32Array {
  return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
}
