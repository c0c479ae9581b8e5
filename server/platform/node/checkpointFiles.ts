import { createHash } from "node:crypto";
import { mkdir, open, readdir, readFile, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { AlgsmithError } from "../../../core/util/index.js";
import { CHECKPOINT_VERSION, type Checkpoint, type CheckpointCache } from "../../../service/platform.js";
import { describeFileError } from "./fileErrors.js";
import { replaceFile } from "./replaceFile.js";

export interface CheckpointLimits {
  readonly files: number;
  readonly bytes: number;
}

const EXTENSION = ".checkpoint";
const HEADER = /^algsmith checkpoint (\d+)\b/;
const HEADER_BYTES = 128;
/** Room for the shards of a large job on a shared disk. */
const LIMITS: CheckpointLimits = { files: 200, bytes: 500e6 };

/** Checkpoints on disk. A file is a line with the format and the SHA-256 of its key and the rest, then JSON. */
export class CheckpointFiles implements CheckpointCache {
  readonly saveEveryMs = 15_000;
  readonly folder: string;

  constructor(
    home: string,
    private readonly limits = LIMITS,
  ) {
    this.folder = join(home, "checkpoints");
  }

  /** Returns undefined if the file is missing, unreadable, damaged or of another format. */
  async read(key: string): Promise<Checkpoint | undefined> {
    const path = this.pathOf(key);
    const text = await readFile(path, "utf8").catch(() => "");
    const body = text.slice(text.indexOf("\n") + 1);
    if (!text.startsWith(headerFor(key, body))) return undefined;
    await utimes(path, new Date(), new Date()).catch(() => undefined);
    return JSON.parse(body) as Checkpoint;
  }

  /** Writes atomically, and deletes the least recently used checkpoints to make room. */
  async write(key: string, checkpoint: Checkpoint): Promise<void> {
    const path = this.pathOf(key);
    const body = JSON.stringify(checkpoint);
    try {
      if (await isOfNewerFormat(path)) throw new Error("a newer version of Algsmith has one for this job");
      await mkdir(this.folder, { recursive: true });
      await replaceFile(path, headerFor(key, body) + body);
      await this.evictOldFiles(path);
    } catch (error) {
      throw new AlgsmithError(`in ${this.folder}: ${describeFileError(error)}`, "system");
    }
  }

  /** Notes that a stopped run of `job` wrote this output, so that the run that resumes it may replace it. */
  async markPartial(job: string, output: Uint8Array | string): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    await writeFile(this.markOf(job, output), "");
  }

  async isPartial(job: string, output: Uint8Array): Promise<boolean> {
    return (await stat(this.markOf(job, output)).catch(() => undefined)) !== undefined;
  }

  private markOf(job: string, output: Uint8Array | string): string {
    return this.pathOf(`partial-${createHash("sha256").update(job).update(output).digest("hex")}`);
  }

  private pathOf(key: string): string {
    return join(this.folder, key + EXTENSION);
  }

  /** Temporary files that a killed process left behind are evicted like checkpoints. */
  private async evictOldFiles(newest: string): Promise<void> {
    const files = [];
    for (const name of (await readdir(this.folder)).filter((each) => each.includes(EXTENSION))) {
      const path = join(this.folder, name);
      const found = await stat(path).catch(() => undefined);
      if (found?.isFile()) files.push({ path, size: found.size, usedAt: found.mtimeMs });
    }
    let bytes = 0;
    for (const [index, { path, size }] of files.sort((a, b) => b.usedAt - a.usedAt).entries()) {
      bytes += size;
      const isSurplus = index >= this.limits.files || bytes > this.limits.bytes;
      if (isSurplus && path !== newest && !(await isOfNewerFormat(path))) await rm(path, { force: true });
    }
  }
}

function headerFor(key: string, body: string): string {
  return `algsmith checkpoint ${CHECKPOINT_VERSION} ${createHash("sha256").update(key).update(body).digest("hex")}\n`;
}

async function isOfNewerFormat(path: string): Promise<boolean> {
  const file = await open(path).catch(() => undefined);
  try {
    const start = await file?.read(Buffer.alloc(HEADER_BYTES));
    return Number(HEADER.exec(String(start?.buffer))?.[1]) > CHECKPOINT_VERSION;
  } finally {
    await file?.close();
  }
}
