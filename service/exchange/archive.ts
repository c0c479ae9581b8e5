import { SaxesParser } from "saxes";
import { AlgsmithError } from "../../core/util/index.js";
import { TextFile } from "./encoding.js";
import { copyZip, listEntries, passwordError, unpackEntry, type ZipEntry } from "./zip.js";

/** The limit for all parts that are read, together. Pictures are never unpacked. */
const MAX_UNPACKED_BYTES = 100 * 1024 * 1024;
/** A workbook's elements are nested about ten deep. */
const MAX_DEPTH = 100;
const SINGLE_BYTE_DECLARATION = /^<\?xml[^>]*encoding=["']((?:windows|iso-8859)-\d+)/i;

export type Attributes = Readonly<Record<string, string>>;

/** Names have no namespace prefix, as programs differ in those. `end` is the offset just after the tag. */
export interface XmlListener {
  readonly open?: (name: string, attributes: Attributes, end: number) => void;
  readonly text?: (text: string) => void;
  readonly close?: (name: string, end: number) => void;
}

/** A zip file of XML parts, read within a limit. */
export class Archive {
  private unpackedBytes = 0;
  private readonly entries: readonly ZipEntry[];
  private readonly entriesByPath: ReadonlyMap<string, ZipEntry>;

  constructor(private readonly bytes: Uint8Array) {
    this.entries = listEntries(bytes);
    this.entriesByPath = new Map(this.entries.map((entry) => [entry.path.toLowerCase(), entry]));
  }

  has(path: string): boolean {
    return this.entriesByPath.has(path.toLowerCase());
  }

  read(path: string, listener: XmlListener): void {
    parseXml(this.textOf(path).text, path, listener);
  }

  textOf(path: string): TextFile {
    const entry = this.entryAt(path);
    if (entry.isEncrypted) throw passwordError();
    this.unpackedBytes += entry.size;
    if (this.unpackedBytes > MAX_UNPACKED_BYTES)
      throw new AlgsmithError("it unpacks to more than 100 MB. Split it up.", "limit");
    const bytes = unpackEntry(this.bytes, entry);
    // The standard allows only UTF-16 and UTF-8, but some scripts write their system's code page.
    if (bytes.subarray(0, 4).includes(0)) return new TextFile(bytes, "utf-16");
    const asUtf8 = new TextFile(bytes, "utf-8");
    if (asUtf8.warning === undefined) return asUtf8;
    return new TextFile(bytes, SINGLE_BYTE_DECLARATION.exec(asUtf8.text)?.[1] ?? "windows-1252");
  }

  /** The zip file with new contents for some of its parts, by path. */
  copyWith(parts: ReadonlyMap<string, Uint8Array>): Uint8Array {
    const replacements = new Map([...parts].map(([path, contents]) => [this.entryAt(path), contents]));
    return copyZip(this.bytes, this.entries, replacements);
  }

  private entryAt(path: string): ZipEntry {
    const entry = this.entriesByPath.get(path.toLowerCase());
    if (!entry) throw new Error(`${path} is missing`);
    return entry;
  }
}

export function parseXml(xml: string, path: string, listener: XmlListener): void {
  const parser = new SaxesParser({ fileName: path, xmlns: false });
  let depth = 0;
  parser.on("opentag", ({ name, attributes }) => {
    if (++depth > MAX_DEPTH) throw new Error(`${path} is nested too deeply`);
    listener.open?.(localName(name), attributes, parser.position);
  });
  parser.on("text", (content) => listener.text?.(content));
  parser.on("cdata", (content) => listener.text?.(content));
  parser.on("closetag", ({ name }) => {
    depth--;
    listener.close?.(localName(name), parser.position);
  });
  parser.write(xml).close();
}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}
