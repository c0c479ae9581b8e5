// The zip format, after PKWARE's APPNOTE.TXT. Libraries that run in a browser unpack and pack every entry anew, and trust
// the sizes that a file states. Here an entry is unpacked only on request, and those that stay are copied as they were.
// A plain `Error` means that the file is damaged.

import crc32 from "crc-32";
import { deflateSync, Inflate } from "fflate";
import { AlgsmithError } from "../../core/util/index.js";

export interface ZipEntry {
  readonly path: string;
  /** In bytes, once unpacked. */
  readonly size: number;
  readonly isEncrypted: boolean;
  readonly method: number;
  readonly crc: number;
  readonly packedSize: number;
  /** Where the entry's local header starts. */
  readonly offset: number;
  /** The fixed part of its record in the central directory. */
  readonly header: Uint8Array;
  readonly name: Uint8Array;
  /** Each with its id and length, and without the zip64 field. */
  readonly extraFields: readonly Uint8Array[];
}

type Field = readonly [bytes: 2 | 4, value: number];

const SIGNATURES = {
  local: 0x04034b50,
  central: 0x02014b50,
  end: 0x06054b50,
  locator64: 0x07064b50,
  end64: 0x06064b50,
};
/** The bytes in each record, before its fields of varying length. */
const SIZES = { local: 30, central: 46, end: 22, locator64: 20 };
const FLAGS = { encrypted: 0x41, utf8Name: 0x800 };
const [STORED, DEFLATE] = [0, 8];
const VERSION_WITH_DEFLATE = 20;
const ZIP64_FIELD = 1;
/** In place of a size or an offset, this says that the zip64 field has it. */
const MAX_UINT32 = 0xffffffff;
const MAX_UINT16 = 0xffff;
/** Deflate expands about a thousandfold at most, so one step unpacks to no more than 17 MB. */
const INFLATE_STEP_BYTES = 16_384;

export function passwordError(): AlgsmithError {
  return new AlgsmithError("it is protected by a password. Save a copy without one.");
}

export function listEntries(zip: Uint8Array): ZipEntry[] {
  const { count, start } = findDirectory(zip);
  const entries: ZipEntry[] = [];
  for (let at = start; entries.length < count;) {
    const header = slice(zip, at, SIZES.central);
    if (readUint(header, 0, 4) !== SIGNATURES.central)
      throw new Error("invalid central directory file header signature");
    const name = slice(zip, at + SIZES.central, readUint(header, 28, 2));
    const extra = slice(zip, at + SIZES.central + name.length, readUint(header, 30, 2));
    entries.push(readEntry(header, name, extra));
    at += SIZES.central + name.length + extra.length + readUint(header, 32, 2);
  }
  return entries;
}

/** Stops as soon as the entry gives more than its stated size, which the caller is to check first. */
export function unpackEntry(zip: Uint8Array, entry: ZipEntry): Uint8Array {
  const { path, method, size } = entry;
  if (method !== STORED && method !== DEFLATE) throw new Error(`unsupported compression method: ${method}`);
  const packed = packedData(zip, entry);
  const contents = new Uint8Array(size);
  let length = 0;
  const append = (chunk: Uint8Array): void => {
    if (length + chunk.length > size) throw new Error(`too many bytes in ${path}`);
    contents.set(chunk, length);
    length += chunk.length;
  };
  if (method === STORED) append(packed);
  else {
    const inflate = new Inflate(append);
    for (let at = 0; at < packed.length; at += INFLATE_STEP_BYTES)
      inflate.push(packed.subarray(at, at + INFLATE_STEP_BYTES), at + INFLATE_STEP_BYTES >= packed.length);
  }
  if (length < size) throw new Error(`not enough bytes in ${path}`);
  if (checksum(contents) !== entry.crc) throw new Error(`${path} has a wrong checksum`);
  return contents;
}

/** A copy of a zip file, with new contents for some of its entries. */
export function copyZip(
  zip: Uint8Array,
  entries: readonly ZipEntry[],
  replacements: ReadonlyMap<ZipEntry, Uint8Array>,
): Uint8Array {
  if (entries.length >= MAX_UINT16 || entries.some(({ size }) => size >= MAX_UINT32))
    throw new AlgsmithError("it has too many parts, or too large a part, to be written again", "limit");
  if (entries.some(({ isEncrypted }) => isEncrypted)) throw passwordError();
  if (entries.reduce((sum, { packedSize }) => sum + packedSize, 0) > zip.length)
    throw new Error("its parts overlap");

  const body: Uint8Array[] = [];
  const directory: Uint8Array[] = [];
  let offset = 0;
  for (const entry of entries) {
    const { header, name } = entry;
    const contents = replacements.get(entry);
    const data = contents ? deflateSync(contents) : packedData(zip, entry);
    const { method, crc, size } = contents
      ? { method: DEFLATE, crc: checksum(contents), size: contents.length }
      : entry;
    const [madeBy, attributes] = [header.subarray(4, 6), header.subarray(36, 42)];
    const [flags, modified] = [readUint(header, 8, 2) & FLAGS.utf8Name, readUint(header, 12, 4)];
    const common = concat([
      writeFields([2, VERSION_WITH_DEFLATE], [2, flags], [2, method], [4, modified]),
      writeFields([4, crc], [4, data.length], [4, size], [2, name.length]),
    ]);
    const extra = concat(entry.extraFields);
    body.push(writeFields([4, SIGNATURES.local]), common, writeFields([2, 0]), name, data);
    directory.push(
      writeFields([4, SIGNATURES.central]),
      madeBy,
      common,
      writeFields([2, extra.length], [4, 0]),
    );
    directory.push(attributes, writeFields([4, offset]), name, extra);
    offset += SIZES.local + name.length + data.length;
  }
  const listing = concat(directory);
  const count: Field = [2, entries.length];
  const counts = writeFields([4, SIGNATURES.end], [4, 0], count, count);
  return concat([...body, listing, counts, writeFields([4, listing.length], [4, offset], [2, 0])]);
}

/** The end record points to the central directory, and only its own comment may follow it. */
function findDirectory(zip: Uint8Array): { count: number; start: number } {
  const last = zip.length - SIZES.end;
  for (let end = last; end >= Math.max(0, last - MAX_UINT16); end--) {
    if (readUint(zip, end, 4) !== SIGNATURES.end) continue;
    if (readUint(zip, end + 20, 2) !== last - end) throw new Error("Invalid comment length");
    const locator = end - SIZES.locator64;
    const isZip64 = locator >= 0 && readUint(zip, locator, 4) === SIGNATURES.locator64;
    const at = isZip64 ? readUint(zip, locator + 8, 8) : end;
    if (isZip64 && readUint(zip, at, 4) !== SIGNATURES.end64)
      throw new Error("invalid zip64 end of central directory record signature");
    const [disk, count, start] = isZip64
      ? [readUint(zip, at + 16, 4), readUint(zip, at + 32, 8), readUint(zip, at + 48, 8)]
      : [readUint(zip, at + 4, 2), readUint(zip, at + 10, 2), readUint(zip, at + 16, 4)];
    if (disk !== 0) throw new Error("multi-disk zip files are not supported");
    return { count, start };
  }
  throw new Error("End of central directory record signature not found");
}

function readEntry(header: Uint8Array, name: Uint8Array, extra: Uint8Array): ZipEntry {
  const path = new TextDecoder().decode(name).replaceAll("\\", "/");
  if (/^(?:[a-z]:|\/)/i.test(path)) throw new Error(`absolute path: ${path}`);
  if (path.split("/").includes("..")) throw new Error(`invalid relative path: ${path}`);

  const extraFields: Uint8Array[] = [];
  let zip64: Uint8Array | undefined;
  for (let at = 0; at + 4 <= extra.length;) {
    const field = slice(extra, at, 4 + readUint(extra, at + 2, 2));
    if (readUint(field, 0, 2) === ZIP64_FIELD) zip64 ??= field.subarray(4);
    else extraFields.push(field);
    at += field.length;
  }
  // The zip64 field holds only those of the three that overflow, in this order.
  let overflows = 0;
  const readWide = (at: number): number => {
    const value = readUint(header, at, 4);
    return zip64 && value === MAX_UINT32 ? readUint(zip64, 8 * overflows++, 8) : value;
  };
  const [size, packedSize, offset] = [readWide(24), readWide(20), readWide(42)];
  const isEncrypted = (readUint(header, 8, 2) & FLAGS.encrypted) !== 0;
  const [method, crc] = [readUint(header, 10, 2), readUint(header, 16, 4)];
  return { path, size, isEncrypted, method, crc, packedSize, offset, header, name, extraFields };
}

function packedData(zip: Uint8Array, { path, offset, packedSize }: ZipEntry): Uint8Array {
  if (offset + SIZES.local <= zip.length && readUint(zip, offset, 4) === SIGNATURES.local) {
    const start = offset + SIZES.local + readUint(zip, offset + 26, 2) + readUint(zip, offset + 28, 2);
    if (start + packedSize <= zip.length) return zip.subarray(start, start + packedSize);
  }
  throw new Error(`${path} is not where it is listed`);
}

function checksum(bytes: Uint8Array): number {
  return crc32.buf(bytes) >>> 0;
}

function slice(bytes: Uint8Array, start: number, length: number): Uint8Array {
  if (start + length > bytes.length) throw new Error("unexpected end of a zip record");
  return bytes.subarray(start, start + length);
}

/** Every number in a zip file is little-endian. */
function readUint(bytes: Uint8Array, start: number, length: 2 | 4 | 8): number {
  return slice(bytes, start, length).reduceRight((value, byte) => 256 * value + byte, 0);
}

function writeFields(...fields: Field[]): Uint8Array {
  return Uint8Array.from(
    fields.flatMap(([length, value]) => Array.from({ length }, (_, index) => value >>> (8 * index))),
  );
}

function concat(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
