import type { Stats } from "node:fs";
import { access, constants, readFile, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { AlgsmithError } from "../../core/util/index.js";
import { replaceFile } from "../platform/node/replaceFile.js";
import { fileFailure } from "./output.js";

/** Throws if the existing file must not be overwritten. */
export type OverwriteGuard = (readContents: () => Promise<Buffer>) => Promise<void>;

export interface ForceOption {
  readonly force?: boolean;
}

/** A guard for a new file. Without `--force`, an existing file is replaced only if it is empty or `isDisposable`. */
export function unlessForced(
  { force }: ForceOption,
  isDisposable?: (contents: Buffer) => Promise<boolean>,
): OverwriteGuard {
  return async (readContents) => {
    if (force) return;
    const contents = await readContents();
    if (contents.length > 0 && !(await isDisposable?.(contents)))
      throw new AlgsmithError("it exists already. Choose another name, or add --force to replace it.");
  };
}

/** A guard for an edit: the file must still hold the bytes that the edit was computed from. */
export function unlessChanged(original: Uint8Array): OverwriteGuard {
  return async (readContents) => {
    if (!(await readContents()).equals(original))
      throw new AlgsmithError("another program changed it in the meantime. Run the command again.");
  };
}

/** Every command writes its files through this class. A file is written whole, or left as it was. */
export class OutputFile {
  /** Checks that the file can be written, before the work is done. */
  static async prepare(path: string, guard: OverwriteGuard): Promise<OutputFile> {
    const file = new OutputFile(path, guard);
    await file.check().catch(file.fail);
    return file;
  }

  private constructor(
    readonly path: string,
    private readonly guard: OverwriteGuard,
  ) {}

  async write(contents: Uint8Array | string): Promise<void> {
    const existing = await this.stat();
    const written =
      existing && isStream(existing)
        ? writeFile(this.path, contents)
        : replaceFile(this.path, contents, () => this.check());
    await written.catch(this.fail);
  }

  /** Whether a stricter guard would let the file be written too. */
  passes(guard: OverwriteGuard): Promise<boolean> {
    return this.check(guard).then(
      () => true,
      () => false,
    );
  }

  private async check(guard = this.guard): Promise<void> {
    const existing = await this.stat();
    if (!existing) return access(dirname(this.path), constants.W_OK);
    if (existing.isDirectory()) throw new AlgsmithError("it is a folder");
    if (isStream(existing)) return;
    // Renaming would replace a read-only file too, and `access` lets root write anything.
    if ((existing.mode & 0o222) === 0) throw new AlgsmithError("it is read-only");
    await access(this.path, constants.W_OK);
    await guard(() => readFile(this.path));
  }

  private stat(): Promise<Stats | undefined> {
    return stat(this.path).catch(() => undefined);
  }

  private readonly fail = (error: unknown): never => {
    throw fileFailure("write", this.path, error);
  };
}

/** A pipe or a device, such as /dev/stdout, has no contents to lose and must not be replaced by a file. */
function isStream(file: Stats): boolean {
  return file.isFIFO() || file.isCharacterDevice();
}
